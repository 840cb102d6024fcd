"""The steps in which a player decides: `pick`, `choose` and `may`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from punchboard.kit.nodes import ListNode, MapNode, Node
from punchboard.language import drawing, queries
from punchboard.language.compiler import Compiler, steps_of
from punchboard.language.document import is_built_in
from punchboard.language.expressions import Parser, compile_expression
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, PAUSE, Signal
from punchboard.language.model import Design, Kind, Name
from punchboard.language.narration import named
from punchboard.language.offering import Branch, Lead, ask, ask_which
from punchboard.language.operators import as_number
from punchboard.language.primaries import ONE
from punchboard.language.scope import Binding, Scope, naming
from punchboard.language.state import GameState, Jump
from punchboard.language.tokens import NUMBER, name_of
from punchboard.language.typed import Expr, Run, Subject, as_list
from punchboard.language.zones import Thing
from punchboard.play.text.sentences import singular
from punchboard.problems import Fault

ANYTHING_ELSE = ("anything", "else")
PICK_A_WORD = 'For a choice of things to do, write `pick a plan from ("stay", "leave")`, and then `if plan is "stay":`.'
_EXAMPLE = "pick a card from hand"


def strategy_key(words: Name) -> Name:
    return tuple(singular(word) for word in words if word not in ("a", "an"))


@dataclass
class _Pick:
    name: Name
    purpose: str  # such as "to discard"
    candidates: Expr
    most: Expr | None  # None for any number
    least: Expr | None  # None for none at all
    at_random: bool
    if_able: bool

    @property
    def is_exact(self) -> bool:
        return self.least is not None and self.least is self.most

    def has_enough(self, state: GameState) -> bool:
        return self.least is None or len(self.candidates.run(state)) >= self.least.run(state)

    @property
    def is_single(self) -> bool:
        return self.is_exact and self.most is not None and self.most.constant and self.most.value == 1

    @property
    def names(self) -> list[Name]:
        return [(*self.name, *name_of(self.purpose)), self.name]

    @property
    def question(self) -> str:
        noun = " ".join(self.name)
        if self.is_single:
            return f"Pick {'an' if noun[0] in 'aeiou' else 'a'} {_one(noun)} {self.purpose}".strip()
        number = f"{'' if self.is_exact else 'up to '}{self.most.value}" if self.most and self.most.constant else ""
        return " ".join(filter(None, ["Pick", number, noun, self.purpose]))


def _one(noun: str) -> str:
    return noun[:-1] if noun.endswith("s") and not noun.endswith(("ss", "us")) else noun


def pick(c: Compiler, parser: Parser, is_optional: bool = False) -> None:
    chance_uses = c.vocabulary.chance_uses
    asked = _read_pick(parser)
    candidates, outer = asked.candidates, c.lead
    if asked.at_random:
        if not (asked.is_exact and asked.most) or is_optional:
            raise Fault("bad-rule", "Chance needs to know how many to pick.", f"Write: {_EXAMPLE} at random")
        if outer and not asked.if_able:
            outer.add(asked.has_enough)
        taken = drawing.at_random(c.scope, candidates, asked.most)
        _bind(c, asked, c.let(drawing.only(taken) if asked.is_single else taken, uses_chance=True))
        return
    c.scope.you()
    is_foreseeable = c.vocabulary.chance_uses == chance_uses
    is_needed = is_foreseeable and not (is_optional or asked.if_able)
    if asked.is_single and is_needed and outer and outer.candidates is None:
        variable = c.variable()
        variable.start = outer.start
        outer.offer_with(candidates, variable, asked.names)
        _bind(c, asked, c.reader(variable, candidates.element()))
        return
    lead = (_pick_one if asked.is_single else _pick_several)(c, asked, is_optional)
    if outer and is_needed and not (outer.is_several and not outer.after):
        outer.add(lambda state: lead.can_be_met(state) if lead.after else asked.has_enough(state))
    c.lead = lead if is_foreseeable else None


def _read_pick(parser: Parser) -> _Pick:
    cursor = parser.cursor
    if_able, at_random = cursor.trim("if able"), cursor.trim("at random")
    least, most = _bounds(parser)
    name = cursor.words_until("from", "to")
    start = cursor.at
    cursor.words_until("from")
    purpose = cursor.text(start, cursor.at)
    if not name or not cursor.take("from") or not all(word[:1].isalpha() for word in name):
        raise cursor.confused("a name and `from`", f"Write it like this: {_EXAMPLE}")
    if name not in parser.scope.names:
        parser.alias = (*name[:-1], _one(name[-1]))
    candidates = as_list(parser.range_or_expression())
    return _Pick(name, purpose, candidates, most, least, at_random, if_able)


def _bounds(parser: Parser) -> tuple[Expr | None, Expr | None]:
    cursor = parser.cursor
    if cursor.take("any number of"):
        return None, None
    if cursor.take("up to"):
        return None, _how_many(parser) or ONE
    if cursor.take("at least"):
        return _how_many(parser) or ONE, None
    if cursor.kind() == NUMBER and cursor.peek(1) in ("to", "or"):
        least = parser.amount()
        cursor.next()
        return least, None if cursor.take("more") else _how_many(parser) or least
    exactly = _how_many(parser) or ONE
    return exactly, exactly


def _how_many(parser: Parser) -> Expr | None:
    """In `pick number from 1 to 6`, "number" is what is picked; in `pick number cards from hand`, how many."""
    cursor, start = parser.cursor, parser.cursor.at
    if cursor.take("a", "an", "one"):
        return ONE
    is_plainly_amount = cursor.kind() == NUMBER or cursor.sees("(")
    amount = parser.amount()
    end = cursor.at
    rest = cursor.words_until("from", "to")
    is_amount = amount and rest and (is_plainly_amount or rest[-1].endswith(("s", "dice")))
    cursor.at = end if is_amount else start
    return as_number(parser.scope, amount) if amount and is_amount else None


def _bind(c: Compiler, asked: _Pick, binding: Binding) -> None:
    binding = replace(binding, is_picked=True)
    c.vocabulary.picked_names.add((*asked.name[:-1], _one(asked.name[-1])))
    c.scope.names.update(naming(asked.name, binding) | {("it",): binding})


def _no_move(c: Compiler, is_excused: bool) -> str:
    """A card's text does as much as it can. Only the rules' own steps can leave a player with no move."""
    return "" if is_excused or c.is_text else c.vocabulary.holes.no_move(c.scope.place)


def _question(c: Compiler, text: str) -> tuple[str, object]:
    c.asks = c.asks or not (c.inner_routines or c.roles)
    card = c.card.card if isinstance(c.card, Design) else None
    return (f"{{}}: {text[:1].lower()}{text[1:]}", card) if card else (text, None)


def _pick_one(c: Compiler, asked: _Pick, is_optional: bool) -> Lead:
    lead = Lead(c.here, candidates=asked.candidates, pick_names=asked.names)
    branches = [_with_strategy(c, Branch("", lead)), *([Branch("None", Lead(c.here))] if is_optional else [])]
    question, about = _question(c, asked.question)
    hole, variable, is_secret = _no_move(c, asked.if_able), c.variable(), c.is_secret
    slot, lead.picked, find = variable.slot, variable, asked.candidates.run

    def picking(state: GameState) -> Signal | None:
        if state.chose or state.chanced:
            return PAUSE
        if is_optional or lead.after:
            answer = ask(state, branches, question, about)
            item = answer and answer[1]
        else:
            answer = find(state) or None
            item = answer and ask_which(state, branches[0], answer, question, about)
        state.locals[slot], state.locals[DID] = item, item is not None
        if answer is None and hole:
            fall_into(state, hole)
        if state.log and item is not None:
            _tell_pick(state, item, is_secret, asked.name)
        return None

    c.emit(picking)
    _bind(c, asked, c.reader(variable, asked.candidates.element()))
    return lead


def _pick_several(c: Compiler, asked: _Pick, is_optional: bool) -> Lead:
    """One at a time, so that the options do not multiply; but whole, if a test follows. `may pick 2` is two or none."""
    left, picked, bounds = c.variable(), c.variable(), c.variable()
    find, least, most = asked.candidates.run, asked.least, asked.most
    hole, is_secret = _no_move(c, asked.if_able or is_optional), c.is_secret

    def sizes(state: GameState, among: int) -> tuple[int, int]:
        return max(0, least.run(state)) if least else 0, max(0, most.run(state)) if most else among

    def sets(state: GameState) -> list[tuple[Any, ...]]:
        among = find(state)
        return queries.subsets(state, among, *sizes(state, len(among)))

    shape = replace(asked.candidates.part(sets, narrowed=False), alias=())
    whole = Lead(c.here, candidates=replace(shape, depth=2), picked=picked, pick_names=asked.names, is_several=True)
    remaining = replace(shape, run=lambda state: state.locals[left.slot])
    more = _with_strategy(c, Branch("", Lead(c.here, candidates=remaining, pick_names=asked.names)))
    as_sets = [Branch("", whole, liking=_liking_of_sets(more), subject=more.subject)]
    as_sets += [Branch("None", Lead(c.here))] if is_optional else []

    def begin(state: GameState) -> None:
        among = tuple(find(state))
        fewest, _ = state.locals[bounds.slot] = sizes(state, len(among))
        if len(among) < fewest and not whole.after:
            among = () if is_optional else among
            if hole:
                fall_into(state, hole)
        state.locals[left.slot], state.locals[picked.slot] = among, ()

    def can_stop(state: GameState) -> bool:
        so_far = len(state.locals[picked.slot])
        return bool(so_far >= state.locals[bounds.slot][0] or (is_optional and not so_far))

    branches = [more, Branch("Done", Lead(c.here, [can_stop]))]
    question, about = _question(c, f"{asked.question}, one at a time")
    whole_question, _ = _question(c, asked.question)
    c.emit(begin)
    again = Jump(c.here)

    def picking(state: GameState) -> Jump | Signal | None:
        among, so_far, (fewest, limit) = state.locals[left.slot], state.locals[picked.slot], state.locals[bounds.slot]
        if whole.after:
            if state.chose or state.chanced:
                return PAUSE
            answer = ask(state, as_sets, whole_question, about)
            so_far = state.locals[picked.slot] = (answer and answer[1]) or ()
            if answer is None and hole:
                fall_into(state, hole)
        elif among and len(so_far) < limit:
            if len(among) <= fewest - len(so_far) and not can_stop(state):
                so_far = state.locals[picked.slot] = so_far + among
            elif state.chose or state.chanced:
                return PAUSE
            elif (answer := ask(state, branches, question, about)) and answer[0] is more:
                at = among.index(answer[1])
                state.locals[left.slot], state.locals[picked.slot] = among[:at] + among[at + 1 :], (*so_far, answer[1])
                return again
        state.locals[DID] = len(so_far) >= (fewest if asked.is_exact else max(fewest, 1))
        if state.log and so_far:
            _tell_pick(state, so_far, is_secret, asked.name)
        return None

    c.keep(left, picked, bounds)
    c.emit(picking)
    _bind(c, asked, c.reader(picked, shape))
    return whole


def _liking_of_sets(one_by_one: Branch) -> Callable[[GameState, Any], Any] | None:
    liking = one_by_one.liking
    return (lambda state, items: sum(liking(state, item) for item in items)) if liking else None


def _tell_pick(state: GameState, item: Any, is_secret: bool, name: Name) -> None:
    """A card that is picked is not named here: what is then done with it says as much as may be said."""
    purpose = f" as the {' '.join(name)}" if isinstance(item, int) and name != ("number",) else ""
    told = f"{state.actor} picks {named(state, item)}{purpose}."
    if is_secret:
        state.table.whisper(state.actor.seat, told, f"{state.actor} picks in secret.")
    elif not _holds_things(item):
        state.table.say(told)


def _holds_things(item: object) -> bool:
    return any(map(_holds_things, item)) if isinstance(item, tuple) else isinstance(item, Thing)


def choose(c: Compiler, body: Node) -> None:
    entries = [(step.sentence, step.body) for step in steps_of(body)] if isinstance(body, MapNode | ListNode) else []
    if not entries:
        raise Fault("bad-rule", "`choose` needs options.", "Under it, write each option's name, a colon and its steps.")
    options = [(_filled_in(c, name), steps if steps is not None else name) for name, steps in entries]
    _offer(c, options, "Choose what to do", _no_move(c, False))


def may(c: Compiler, name: str, body: Node) -> None:
    steps = steps_of(body)
    if not steps:
        raise Fault("bad-rule", "`may` needs steps.", "Write them after its colon.")
    if not name:
        slot = c.scope.names.get(name_of(steps[0].sentence)[1:])
        name = slot.text if slot and slot.effect else re.sub(r" (?:from|where) .*", "", steps[0].sentence)
    _offer(c, [(_filled_in(c, name), body), ("No", None)], "Do you want to?", "")


def _filled_in(c: Compiler, name: str) -> str:
    def text(slot: re.Match[str]) -> str:
        binding = c.scope.names.get(name_of(slot[1]))
        return binding.text if binding and binding.text else slot[0]

    filled = re.sub(r"\{([^{}]*)\}", text, name)
    return filled[:1].upper() + filled[1:]


def _offer(c: Compiler, options: Sequence[tuple[str, Node | None]], question_text: str, hole: str) -> None:
    """An option with no steps is the way to decline."""
    c.scope.you()
    if c.is_secret:
        raise Fault("bad-rule", "Only `pick` can be made at once.", PICK_A_WORD)
    branches: list[Branch] = []
    declining: list[Branch] = []
    end = Jump()
    question, about = _question(c, question_text)

    def choosing(state: GameState) -> Jump | Signal:
        if state.chose or state.chanced:
            return PAUSE
        answer = ask(state, branches, question, about)
        state.locals[DID] = answer is not None and answer[0] not in declining
        if answer is None:
            if hole:
                fall_into(state, hole)
            return end
        branch, item = answer
        if branch.lead.picked:
            state.locals[branch.lead.picked.slot] = item
        if state.log and branch not in declining:
            detail = "" if item is None or _holds_things(item) else f" ({named(state, item)})"
            state.table.say(f"{state.actor} chooses: {branch.action}{detail}.")
        return branch.to

    c.emit(choosing)
    for name, steps in options:
        branch = Branch(name, Lead(c.here, is_option=True), Jump(c.here))
        branches.append(branch)
        if steps is None:
            declining.append(branch)
        else:
            c.lead = branch.lead
            c.body(steps)
            _with_strategy(c, branch)
        c.emit(end)
    c.land(end)


def _with_strategy(c: Compiler, branch: Branch) -> Branch:
    workshop, lead = c.workshop, branch.lead
    keys = [strategy_key(name) for name in (name_of(branch.action), *lead.pick_names, ANYTHING_ELSE)]
    key = next((key for key in keys if key in workshop.strategy), None)
    if key is None:
        return branch
    workshop.strategy_used.add(key)
    sentence = workshop.strategy[key]
    scope = Scope(c.vocabulary, sentence.source, blind=True)
    if (roll := c.scope.names.get(("roll",))) and roll.is_public:
        scope.names["roll",] = roll
    subject = Subject(lead.candidates.element(), is_searched=True) if lead.candidates else None
    if subject:
        scope = scope.searching(subject, (*lead.pick_names[-1][:-1], _one(lead.pick_names[-1][-1])))
    try:
        score = compile_expression(scope, sentence)
        branch.subject = subject
        branch.liking = _scorer(subject, score.run if score.kind is Kind.TRUTH else as_number(scope, score).run)
    except Fault as fault:
        # A family's strategy need not fit the steps that a kit has put in place of its own.
        if not is_built_in(sentence.source):
            workshop.problems.fault(fault, sentence.source)
    return branch


def _scorer(subject: Subject | None, score: Run) -> Callable[[GameState, Any], Any]:
    def liking(state: GameState, item: Any) -> Any:
        if subject:
            subject.item = item
        return score(state)

    return liking
