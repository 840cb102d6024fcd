"""A whole set of rules, compiled for one kit and one number of players."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from punchboard.kit.model import Kit
from punchboard.kit.nodes import MapNode, Node, ScalarNode, source_of
from punchboard.kit.tables import column_key
from punchboard.language import card_texts, endings, lasting, turn_taking, turns
from punchboard.language.compiler import Compiler, Definition, Step, Workshop
from punchboard.language.declarations import ROUND_NUMBER, Declarations
from punchboard.language.document import RulesDocument, is_built_in, sentence_of, sentences_in
from punchboard.language.expressions import compile_expression
from punchboard.language.guards import renew
from punchboard.language.linking import link
from punchboard.language.machine import PAUSE, SWITCH, Signal, pause
from punchboard.language.model import Design, SpaceInfo
from punchboard.language.offering import Branch
from punchboard.language.scope import Scope, Vocabulary
from punchboard.language.setting import reset_values
from punchboard.language.state import Activation, GameState, Routine
from punchboard.language.steps import compile_step
from punchboard.language.strategy import ANYTHING_ELSE, strategy_key
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr, as_truth
from punchboard.play.parts import MISSING_PART, Parts, card_reader
from punchboard.play.text.phrases import Match, Phrase
from punchboard.problems import Fault, KitError, Problems, Source, excerpt

_ANNOUNCED = re.compile(r"\s*announce\s+(?:an?\s+)?(.+?)(?:\s+of\s.*)?\.?\s*", re.IGNORECASE)
_MOST_PASSES = 5


@dataclass(frozen=True)
class Program:
    vocabulary: Vocabulary
    start: Hashable  # the position before the set-up
    endings: tuple[str, ...]
    has_strategy: bool
    phrases: dict[Phrase, Definition]
    said: dict[Design | SpaceInfo, list[Match]]  # the sentences of each card that are played
    own_options: dict[tuple[Source, str], list[Branch]]


def compile_program(
    kit: Kit,
    parts: Parts,
    document: RulesDocument,
    players: int,
    problems: Problems,
    each_step: Callable[[Compiler, Step], None] = compile_step,
) -> Program:
    """Raises KitError if the rules have faults. Otherwise any warnings go into `problems`."""
    learnt: dict[str, Expr] = {}
    try:
        # What a value that starts as `none` holds is learnt from the steps that set it, which may come after its use.
        for passes_left in reversed(range(_MOST_PASSES)):
            found = Problems()
            declared = Declarations(kit, parts, document, players, learnt, found)
            workshop, main = _compile_steps(document, declared, found, each_step, is_last_pass=not passes_left)
            if not (workshop.learnt and passes_left):
                break
            learnt |= workshop.learnt
        if not found.errors:
            texts = card_texts.CardTexts(workshop, card_reader(parts))
            texts.compile_all()
            _check_needs(kit, workshop, document.named("needs"))
            _warn_of_neglect(kit, workshop, declared)
    except Fault as fault:
        found.fault(fault, document.source)
    except RecursionError:
        found.error("limit", "A sentence or a term is nested too deeply.", document.source, "Give a part of it a name.")
    except KitError:
        pass
    Problems(sorted(found, key=lambda problem: (problem.file or "", problem.line or 0))).raise_errors()
    problems.extend(found)
    link(workshop.routines, declared.vocabulary)
    declared.start.stack.append(Activation(main, declared.layout.players[0]))
    names = tuple(routine.name for routine in workshop.endings.values())
    if workshop.is_won_outright and endings.OUTRIGHT_WIN not in names:
        names += (endings.OUTRIGHT_WIN,)
    return Program(
        declared.vocabulary,
        declared.start.frozen(exact=True),
        names,
        bool(workshop.strategy_used),
        workshop.phrases,
        texts.said,
        workshop.own_options,
    )


def _compile_steps(
    document: RulesDocument,
    declared: Declarations,
    problems: Problems,
    each_step: Callable[[Compiler, Step], None],
    is_last_pass: bool,
) -> tuple[Workshop, Routine]:
    sections = document.sections
    problems.raise_errors()
    workshop = Workshop(declared.vocabulary, problems, each_step, undecided=declared.opening.undecided)
    _read_shared_parts(workshop, document)
    ends = endings.declare_endings(workshop, document.named("end"), "round" in sections, document.source)
    workshop.turn = Routine("the turn") if "turn" in sections else None
    main = _compile_game(workshop, document, declared.counts_rounds)
    if workshop.learnt and not is_last_pass:
        return workshop, main  # It will all be compiled again, and the turn is the most work.
    if workshop.turn:
        _compile_turn(workshop, workshop.turn, sections["turn"])
    for ending in ends:
        with problems.at(ending.source):
            endings.compile_ending(workshop, ending)
    _compile_triggers(workshop, document.named("triggers"))
    card_texts.try_own_phrases(workshop)
    if not (document.named("end") or workshop.is_won_outright):
        hint = "Add one, such as  end: {out: {when: hand is empty, winner: you}}"
        problems.error("bad-rule", "The rules do not say how the game ends.", document.source, hint)
    for ending in ends:
        if "when" not in ending.keys and name_of(ending.name) not in workshop.endings_named and not problems.errors:
            hint = f"Give it a `when`, or add the step `end the game with {ending.name}`."
            if not is_built_in(ending.source):
                problems.warning("unused-rule", f"Nothing leads to the ending '{ending.name}'.", ending.source, hint)
    if workshop.turn and not workshop.after_turn and not problems.errors and not is_built_in(sections["turn"].source):
        hint = "Add `each player takes a turn` or `take turns until ...` to `round`."
        problems.error("unused-rule", "Nobody ever takes a turn.", sections["turn"].source, hint)
    return workshop, main


def _read_shared_parts(workshop: Workshop, document: RulesDocument) -> None:
    card_texts.read_phrases(workshop, document)
    for name, node in document.named("strategy").items():
        with workshop.problems.at(node.source):
            workshop.strategy[strategy_key(name_of(name))] = sentence_of(node)
    for sentence in (sentence for node in document.sections.values() for sentence in sentences_in(node)):
        if found := _ANNOUNCED.fullmatch(sentence[:300]):
            workshop.announced[name_of(found[1])] = None
    if "text" in document.sections:
        typed = sentence_of(document.sections["text"])
        workshop.text_column = "" if typed in ("", "none", "no") else column_key(typed)
        keys = [key for each in workshop.vocabulary.components.column_keys.values() for key in each.values()]
        if workshop.text_column not in ("", "text", *keys):
            workshop.problems.error("unknown-name", f"No table has the column {excerpt(typed)}.", typed.source)


def _compile_game(workshop: Workshop, document: RulesDocument, counts_rounds: bool) -> Routine:
    sections, values = document.sections, workshop.vocabulary.values
    c = Compiler(workshop, Routine("the game"), document.source, has_actor=False)
    c.can_take_turns = True
    resets = [spec for spec in values.values() if spec.reset == "round"]
    look_for_ending = workshop.checks.get("after each round")

    def begin_play(state: GameState) -> None:
        state.can_end, state.first = True, state.current.seat

    def end_round(state: GameState) -> Signal:
        if look_for_ending and look_for_ending(state):
            return SWITCH
        state.spend(work)
        if resets:
            reset_values(state, resets)
        if state.used_up:
            renew(state, "round")
        if counts_rounds:
            state.values[values[ROUND_NUMBER].first] += 1
        state.table.end_round()
        state.stack[-1].at = c.routine.following[before_round]
        return PAUSE

    if "setup" in sections:
        c.body(sections["setup"])
    turns.announce_stage(c, "game", "starts")
    c.emit(begin_play)
    c.is_in_round, before_round = True, c.here
    c.emit(pause)
    turns.announce_stage(c, "round", "starts")
    if "round" in sections:
        c.body(sections["round"])
    else:
        with workshop.problems.at(document.source):
            turn_taking.turn_each(c)
    c.land(workshop.round_end)
    turns.announce_stage(c, "round", "ends")
    work = c.here - before_round
    c.emit(end_round)
    return c.routine


def _compile_turn(workshop: Workshop, routine: Routine, node: Node) -> None:
    c = Compiler(workshop, routine, node.source)
    turns.announce_stage(c, "turn", "starts")
    c.body(node)
    c.land(workshop.turn_end)
    turns.announce_stage(c, "turn", "ends")
    turn_taking.finish_turn(c)


def _compile_triggers(workshop: Workshop, section: MapNode) -> None:
    for sentence, node in section.items():
        source = source_of(sentence, node.source)
        with workshop.problems.at(source):
            c = Compiler(workshop, Routine(str(sentence)), source)
            cursor = c.parser(sentence).cursor
            cursor.take("when", "whenever")
            concerns_all = name_of(sentence)[-2:-1] in (("round",), ("game",))
            event, kind, _ = lasting.read_event(c, cursor)
            cursor.finish()
            c.name_event(kind)
            c.body(node, has_actor=not concerns_all)
            c.finish()
            event.triggers.append(c.routine)


def _check_needs(kit: Kit, workshop: Workshop, needs: MapNode) -> None:
    start = workshop.vocabulary.start
    start.locals, start.actor = [], start.current  # A term that cards raise or lower reads these.
    for condition, advice in needs.items():
        source = source_of(condition, advice.source)
        with workshop.problems.at(source):
            scope = Scope(workshop.vocabulary, source, blind=True, sees="all")
            if not as_truth(compile_expression(scope, ScalarNode(condition, source)))(start):
                place = source_of(kit.rules, kit.source) if is_built_in(source) else source
                workshop.problems.error(MISSING_PART, sentence_of(advice), place)


def _warn_of_neglect(kit: Kit, workshop: Workshop, declared: Declarations) -> None:
    problems, components = workshop.problems, workshop.vocabulary.components
    problems.extend(workshop.vocabulary.doubts)
    for key, sentence in workshop.strategy.items():
        if key not in workshop.strategy_used and key != ANYTHING_ELSE and not is_built_in(sentence.source):
            hint = "Name it exactly as the option under `choose`, or as what `pick` picks."
            problems.warning("unused-rule", f"No option or pick is called '{' '.join(key)}'.", sentence.source, hint)
    for spec in declared.opening.unshuffled:
        if spec not in workshop.shuffled and None not in workshop.shuffled and not workshop.vocabulary.chance_uses:
            hint = "Add `shuffled: yes`; or `shuffled: no`, if it is meant to be in the order of its table."
            problems.warning("never-shuffled", f"The {spec.name} is never shuffled.", spec.source, hint)
    for spec, source in workshop.restocked.items():
        starts_shuffled = any(zone.high for zone in declared.start.zones if zone.info.spec is spec)
        if starts_shuffled and spec.seen_by == "nobody" and not workshop.shuffled & {spec, None}:
            message = f"What goes back into the {spec.name} lies on top, and is drawn next."
            hint = f"Then `shuffle {spec.name}`; or give it `ordered: no`, as a bag. If that is meant, write `top of`."
            problems.warning("never-shuffled", message, source, hint)
    for name, component in kit.components.items():
        if component.traits.cards and name not in components.in_use and components.in_use:
            hint = "If it is part of the game, let a zone hold it."
            problems.note("unplayed-deck", f"The rules do not play with '{name}'.", component.source, hint)
