"""The step `pick`: one or several from a list, by a player or by chance."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from punchboard.language import drawing, queries
from punchboard.language.choices import no_move_hole, question_and_card
from punchboard.language.compiler import Compiler, Secrecy
from punchboard.language.doubts import minding_blind_draw
from punchboard.language.expressions import Parser
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, PAUSE, Signal
from punchboard.language.misnomers import doubt_name_of_pick, minding_name
from punchboard.language.model import Kind, Name
from punchboard.language.narration import holds_things, named
from punchboard.language.offering import Branch, Lead, ask, ask_among, options_for
from punchboard.language.operators import as_number
from punchboard.language.primaries import NOUNS, ONE
from punchboard.language.scope import Binding, naming
from punchboard.language.sets import sets_to_try
from punchboard.language.state import GameState, Jump
from punchboard.language.strategy import with_strategy
from punchboard.language.tokens import NUMBER, name_of, singular_noun
from punchboard.language.typed import Expr, as_list
from punchboard.problems import Fault

_EXAMPLE = "pick a card from hand"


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
        if self.is_single and self.name[0] == "another":
            return f"Pick {noun} {self.purpose}".strip()
        if self.is_single:
            return f"Pick {'an' if noun[0] in 'aeiou' else 'a'} {singular_noun(noun)} {self.purpose}".strip()
        number = f"{'' if self.is_exact else 'up to '}{self.most.value}" if self.most and self.most.constant else ""
        return " ".join(filter(None, ["Pick", number, noun, self.purpose]))


def pick(c: Compiler, parser: Parser, is_optional: bool = False) -> None:
    chance_uses = c.vocabulary.chance_uses
    asked = _read_pick(parser)
    candidates, outer = asked.candidates, c.lead
    if asked.name[0] == "random" and asked.is_exact and not is_optional:
        asked.at_random = True
    elif not asked.at_random:
        doubt_name_of_pick(c.scope, asked.name, candidates, asked.is_single)
        if not c.shown_zones & {candidates.zone_spec, None}:
            candidates = asked.candidates = minding_blind_draw(c.scope, candidates)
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
        hint = f"Write it like this: {_EXAMPLE}. Put a number that is worked out in brackets."
        raise cursor.confused("a name and `from`", hint)
    if name not in parser.scope.names:
        parser.alias = (*name[:-1], singular_noun(name[-1]))
    candidates = _without_earlier_pick(parser, name, as_list(parser.range_or_expression()))
    return _Pick(name, purpose, minding_name(parser.scope, name, candidates), most, least, at_random, if_able)


def _without_earlier_pick(parser: Parser, name: Name, candidates: Expr) -> Expr:
    """`another card` is not the `card` that was picked before, and `another player` is otherwise not you."""
    is_another = name[0] in ("another", "other", "different") or (name[0] == "second" and name[-1] in NOUNS)
    earlier = parser.scope.names.get(name[1:]) or parser.scope.names.get(("first", *name[1:]))
    if name in (("another", "player"), ("other", "players")) and not earlier and candidates.kind is Kind.PLAYER:
        return replace(queries.without(candidates, parser.scope.you()), text=candidates.text)
    if not (is_another and earlier and earlier.read and earlier.is_picked):
        return candidates
    picked = earlier.read()
    is_alike = picked.kind is candidates.kind and picked.kind in (Kind.THING, Kind.PLAYER, Kind.SPACE)
    return replace(queries.without(candidates, picked), text=candidates.text) if is_alike else candidates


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
        if cursor.next().text == "or" and least and cursor.kind() == NUMBER and cursor.peek() != str(least.value + 1):
            parser.scope.doubt("Any number between these two can be picked too.", "Give each an option under `choose`.")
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
    c.vocabulary.picked_names.add((*asked.name[:-1], singular_noun(asked.name[-1])))
    if asked.name[0] == "random" and asked.name[1:] and asked.name[1:] not in c.scope.names:
        c.scope.names.update(naming(asked.name[1:], binding))
    c.scope.names.update(naming(asked.name, binding) | c.pronoun(asked.name, binding))


def _pick_one(c: Compiler, asked: _Pick, is_optional: bool) -> Lead:
    lead = Lead(c.here, candidates=asked.candidates, pick_names=asked.names)
    branches = [with_strategy(c, Branch("", lead)), *([Branch("None", Lead(c.here))] if is_optional else [])]
    question, about = question_and_card(c, asked.question)
    hole, variable, secrecy = no_move_hole(c, asked.if_able), c.variable(), _secrecy(c)
    slot, lead.picked, find = variable.slot, variable, asked.candidates.run

    branch, in_one_zone = branches[0], asked.candidates.in_one_zone and asked.candidates.depth == 1

    def picking(state: GameState) -> Signal | None:
        if state.chose or state.chanced:
            return PAUSE
        if is_optional or lead.after:
            answer = ask(state, branches, question, about)
        elif not (found := find(state)):
            answer = None
        elif in_one_zone and found[0].zone.info.distinct_to & state.actor.bit:  # as `options_for` would find
            answer = ask_among(state, branch.by_name(found), found, question, about)
        else:
            answer = ask_among(state, *options_for(state, branch, found), question, about)
        item = state.locals[slot] = answer and answer[1]
        state.locals[DID] = item is not None
        if answer is None and hole:
            fall_into(state, hole)
        if state.log and item is not None:
            _tell_pick(state, item, secrecy, asked.name)
        return None

    c.emit(picking)
    _bind(c, asked, c.reader(variable, asked.candidates.element()))
    return lead


def _pick_several(c: Compiler, asked: _Pick, is_optional: bool) -> Lead:
    """One at a time, so that the options do not multiply; but whole, if a test follows. `may pick 2` is two or none."""
    left, picked, bounds = c.variable(), c.variable(), c.variable()
    find, least, most = asked.candidates.run, asked.least, asked.most
    hole, secrecy = no_move_hole(c, asked.if_able or is_optional), _secrecy(c)
    too_many = c.vocabulary.holes.too_many_sets(c.scope.place)

    def sizes(state: GameState, among: int) -> tuple[int, int]:
        return max(0, least.run(state)) if least else 0, max(0, most.run(state)) if most else among

    def sets(state: GameState) -> list[tuple[Any, ...]]:
        among = find(state)
        return sets_to_try(state, among, *sizes(state, len(among)), whole.needs, too_many)

    shape = replace(asked.candidates.part(sets, narrowed=False), alias=())
    whole = Lead(c.here, candidates=replace(shape, depth=2), picked=picked, pick_names=asked.names, is_several=True)
    remaining = replace(shape, run=lambda state: state.locals[left.slot])
    more = with_strategy(c, Branch("", Lead(c.here, candidates=remaining, pick_names=asked.names)))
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

    branches = [more, Branch("Done", Lead(c.here))]
    question, about = question_and_card(c, f"{asked.question}, one at a time")
    whole_question, _ = question_and_card(c, asked.question)
    c.emit(begin)

    def picking(state: GameState) -> Signal | None:
        among, so_far, (fewest, limit) = state.locals[left.slot], state.locals[picked.slot], state.locals[bounds.slot]
        if whole.after:
            if state.chose or state.chanced:
                return PAUSE
            answer = ask(state, as_sets, whole_question, about)
            so_far = state.locals[picked.slot] = (answer and answer[1]) or ()
            if answer is None and hole:
                fall_into(state, hole)
        while among and len(so_far) < limit and not whole.after:
            may_stop = len(so_far) >= fewest or (is_optional and not so_far)
            if len(among) <= fewest - len(so_far) and not may_stop:
                so_far = state.locals[picked.slot] = so_far + among
                break
            if state.chose or state.chanced:
                return PAUSE
            if not may_stop:
                _, item = ask_among(state, *options_for(state, more, among), question, about)
            elif (answer := ask(state, branches, question, about)) and answer[0].branch is more:
                item = answer[1]
            else:
                break
            at = among.index(item)
            among = state.locals[left.slot] = among[:at] + among[at + 1 :]
            so_far = state.locals[picked.slot] = (*so_far, item)
        state.locals[DID] = len(so_far) >= (fewest if asked.is_exact else max(fewest, 1))
        if state.log and so_far:
            _tell_pick(state, so_far, secrecy, asked.name)
        return None

    c.keep(left, picked, bounds)
    c.emit(picking)
    _bind(c, asked, c.reader(picked, shape))
    return whole


def _liking_of_sets(one_by_one: Branch) -> Callable[[GameState, Any], Any] | None:
    liking = one_by_one.liking
    return (lambda state, items: sum(liking(state, item) for item in items)) if liking else None


def _secrecy(c: Compiler) -> Secrecy | None:
    return Secrecy(Jump(), hides_who=True) if c.hides_actor else c.secrecy


def _tell_pick(state: GameState, item: Any, secrecy: Secrecy | None, name: Name) -> None:
    """A card that is picked is not named here: what is then done with it says as much as may be said."""
    purpose = f" as the {' '.join(name)}" if isinstance(item, int) and name != ("number",) else ""
    told = f"{state.actor} picks {named(state, item)}{purpose}."
    if secrecy:
        state.table.whisper(state.actor.seat, told, "" if secrecy.hides_who else f"{state.actor} picks in secret.")
    elif not holds_things(item):
        state.table.say(told)
