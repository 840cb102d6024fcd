"""The ways in which a game ends: when each is looked for, and who wins."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from punchboard.kit.nodes import Node, source_of
from punchboard.language import keys, seating
from punchboard.language.compiler import Compiler, Workshop
from punchboard.language.document import is_built_in, one_of, read_keys, sentence_of
from punchboard.language.expressions import Parser, compile_expression
from punchboard.language.holes import fall_into
from punchboard.language.machine import EVENT_ITEM, Signal
from punchboard.language.model import Kind, Player
from punchboard.language.narration import named
from punchboard.language.scope import Scope
from punchboard.language.state import GameState, Routine
from punchboard.language.tokens import name_of
from punchboard.language.turns import announce_stage, begin_ending
from punchboard.language.typed import Mapped, Run, as_truth, list_of
from punchboard.problems import Fault, Source

OUTRIGHT_WIN = "outright win"
_Test = tuple[Callable[[GameState], Sequence[Player]], Routine]


@dataclass
class Ending:
    name: str
    source: Source
    keys: dict[str, Node]
    routine: Routine


def declare_endings(workshop: Workshop, section: dict[str, Node], has_round: bool, source: Source) -> list[Ending]:
    """Their conditions are compiled now, since the steps that follow have to look for them."""
    endings = []
    tests: dict[str, list[_Test]] = {}
    for name, node in section.items():
        place = source_of(name, source)
        with workshop.problems.at(place):
            ending = Ending(str(name), place, read_keys(node, keys.ENDING, f"The ending '{name}'"), Routine(str(name)))
            workshop.endings[name_of(name)] = ending.routine
            endings.append(ending)
            when = one_of(ending.keys, "check", "after each round" if has_round else "after each turn")
            if "when" in ending.keys:
                _doubt_you(workshop, ending)
                if "check" not in ending.keys:
                    _doubt_timing(workshop, ending, has_round)
                test = _those_it_holds_for(workshop, ending.keys["when"]), ending.routine
                moments = keys.WORDS["check"]
                # What is looked for often is looked for at the rarer moments too.
                for moment in moments[moments.index(when) :]:
                    tests.setdefault(moment, []).append(test)
    for moment, listed in tests.items():
        workshop.checks[moment] = _looking_for(listed)
    return endings


def _doubt_you(workshop: Workshop, ending: Ending) -> None:
    node, vocabulary = ending.keys["when"], workshop.vocabulary
    when, winner = (name_of(sentence_of(ending.keys.get(key, node))) for key in ("when", "winner"))
    if when[:3] == ("you", "are", "out"):
        message = f"The ending '{ending.name}' is tried only for players who are still in, so it never holds."
        Scope(vocabulary, node.source).doubt(message, "Write `any (all players where it is out)`.")
    store = vocabulary.store(vocabulary.names.get(when[1:2], ()))
    is_of_anyone = when[:1] == ("any",) and (when[1:2] == ("player",) or (store and store.per and when[2:]))
    if is_of_anyone and winner == ("you",) and len(vocabulary.layout.players) > 1:
        message = f"In the ending '{ending.name}', `you` is the current player, whoever `when` holds for."
        hint = "Say it of `you`, as in `hand is empty`: it is tried for each player. Or write `winner: current player`."
        Scope(vocabulary, node.source).doubt(message, hint)


def _doubt_timing(workshop: Workshop, ending: Ending, has_round: bool) -> None:
    node, vocabulary = ending.keys["when"], workshop.vocabulary
    scope, when = Scope(vocabulary, node.source), " ".join(name_of(sentence_of(node)))
    if len(vocabulary.layout.players) < 2:
        return
    if re.fullmatch(r"round number [a-z<>= ]+ \w+", when) and not has_round:
        message = f"The ending '{ending.name}' comes after the first turn of a round, so one player has a turn more."
        scope.doubt(message, "Add `check: after each round`; or `check: after each turn`, if that is meant.")
    if found := re.search(r"\b(?:is (next|previous) player$|^(next|previous) player is (?!out))", when):
        side = "after" if "next" in found.groups() else "before"
        message = f"The ending '{ending.name}' is tried for every player as `you`, so it holds at once."
        scope.doubt(message, f"Write `player {side} current player`.")


def _those_it_holds_for(workshop: Workshop, node: Node) -> Callable[[GameState], Sequence[Player]]:
    """A condition that speaks of `you`, or of a player's own zones and values, is tried for each player."""
    vocabulary, before = workshop.vocabulary, workshop.vocabulary.actor_reads
    try:
        holds = as_truth(compile_expression(Scope(vocabulary, node.source), sentence_of(node)))
    except Fault as fault:
        raise fault.at(node.source) from None
    if vocabulary.actor_reads == before:
        return lambda state: (state.current,) if holds(state) else ()

    def those(state: GameState) -> Sequence[Player]:
        actor = state.actor
        found = tuple(state.actor for state.actor in seating.in_order_from(state, state.current) if holds(state))
        state.actor = actor
        return found

    return those


def _looking_for(tests: Sequence[_Test]) -> Callable[[GameState], Signal | None]:
    def looking(state: GameState) -> Signal | None:
        if state.can_end:
            for those_it_holds_for, routine in tests:
                if those := those_it_holds_for(state):
                    return begin_ending(state, routine, tuple(those))
        return None

    return looking


def compile_ending(workshop: Workshop, ending: Ending) -> None:
    c = Compiler(workshop, ending.routine, ending.source)
    announce_stage(c, "game", "ends")
    if "first" in ending.keys:
        c.body(ending.keys["first"])
    if "winner" not in ending.keys:
        hint = "Add `winner: you`, `winner: players with the highest score`, `winner: everyone` or `winner: nobody`."
        raise Fault("bad-rule", f"The ending '{ending.name}' does not say who wins.", hint)
    node = ending.keys["winner"]
    try:
        chance_uses = c.vocabulary.chance_uses
        winner = compile_expression(c.scope, sentence_of(node))
        find = list_of(Kind.PLAYER, winner).run
    except Fault as fault:
        raise fault.at(node.source) from None
    c.keep(ending.routine.variables[EVENT_ITEM])
    can_tie = (winner.is_actor or winner.ranked) and one_of(ending.keys, "ties", "") != "shared"
    tie = workshop.vocabulary.holes.tied_winners(ending.name, node.source) if can_tie else ""
    words = name_of(sentence_of(node))
    seeks_among_those_in = words[:1] in (("player",), ("players",)) and "nobody" not in words
    no_winner = workshop.vocabulary.holes.no_winner(ending.name, node.source) if seeks_among_those_in else ""
    by_value = winner.ranking and winner.ranking.each.target and not is_built_in(node.source)
    passed_over = workshop.vocabulary.holes.passed_over(ending.name, node.source) if no_winner and by_value else ""
    ranking = winner.ranking if c.vocabulary.chance_uses == chance_uses else None  # Narration must not use chance.
    best_of_all = _best_of_all(c, node) if no_winner and ranking and not is_built_in(node.source) else None
    outdone = workshop.vocabulary.holes.outdone(ending.name, node.source) if best_of_all else ""

    def finishing(state: GameState) -> None:
        winners = state.locals[EVENT_ITEM] if winner.is_actor else find(state)  # "you" is all that it held for
        if ranking and state.log:
            _tell_standings(state, ranking)
        if no_winner and state.out and not winners:
            fall_into(state, no_winner)
        elif passed_over and state.out and workshop.brings_players_back:
            fall_into(state, passed_over)
        elif best_of_all and state.out and all(state.out & player.bit for player in best_of_all(state)):
            fall_into(state, outdone)
        _declare_winners(state, ending.name, winners, tie)

    c.emit(finishing)


def _best_of_all(c: Compiler, node: Node) -> Run | None:
    """Who would win by `players with ...`, if those who are out counted too."""
    search = re.fullmatch(r"(?:the )?players? (with .*)", sentence_of(node), re.IGNORECASE | re.DOTALL)
    return list_of(Kind.PLAYER, c.parser(f"all players {search[1]}").expression()).run if search else None


def _declare_winners(state: GameState, ending: str, winners: Sequence[Player], tie: str) -> None:
    teams = {player.team for player in winners if player}
    if tie and len(teams) > 1:
        fall_into(state, tie)
    state.table.end(ending, *[player.seat for player in state.layout.players if player.team in teams])


def wins(c: Compiler, parser: Parser) -> bool:
    """Whether the step is `PLAYERS win`, which ends the game there and then."""
    cursor = parser.cursor
    cursor.trim("game")
    if not (cursor.trim("wins") or cursor.trim("win")) or cursor.done:
        return False
    winners = parser.expression()
    cursor.finish()
    find = list_of(Kind.PLAYER, winners).run
    tie = c.vocabulary.holes.tie_of_all(winners.text, c.scope.place) if winners.ranked else ""
    c.workshop.is_won_outright = True
    c.emit(lambda state: _declare_winners(state, OUTRIGHT_WIN, find(state), tie))
    return True


def _tell_standings(state: GameState, ranking: Mapped) -> None:
    players, subject, measure = ranking
    subject.searches += 1
    scores = [f"{subject.item} has {named(state, measure.run(state))}" for subject.item in tuple(players.run(state))]
    if scores:
        what = measure.text if measure.text.replace(" ", "").isalpha() else "the count"
        state.table.say(f"At the end, {what}: {', '.join(scores)}.")
