"""The step `roll`: plain dice, the kit's own, and those that lie in a zone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from punchboard.language.compiler import Compiler
from punchboard.language.expressions import Parser
from punchboard.language.model import Design, Kind, spoken
from punchboard.language.narration import joined, listed, listener_bit
from punchboard.language.operators import as_number, as_one
from punchboard.language.state import GameState
from punchboard.language.tokens import DICE
from punchboard.language.typed import Expr, constant, list_of, some
from punchboard.language.zones import Thing, by_design, zones_of
from punchboard.problems import Fault, excerpt

_MOST_DICE, _MOST_SIDES = 100, 1000


def roll(c: Compiler, parser: Parser) -> None:
    """What comes up is called `roll`: the total, if the faces are numbers."""
    cursor, components = parser.cursor, c.vocabulary.components
    c.scope.note_chance()
    start, is_public = cursor.at, True
    cursor.take("a", "an")
    component = c.vocabulary.component(c.vocabulary.names.get(parser.next_name(), ()))
    if cursor.kind() == DICE:
        dice, _, sides = cursor.next().text.partition("d")
        rolled = _plain_dice(constant(int(dice[:6] or 1), Kind.NUMBER), int(sides[:6]))
    elif not components.has_dice and cursor.take("die"):
        rolled = _plain_dice(constant(1, Kind.NUMBER), 6)
    elif _lies_nowhere(c, parser, component):
        cursor.at += len(parser.next_name())
        rolled = _loose_dice(components.copies(component))
    elif components.has_dice:
        cursor.at, is_public = start, False  # They may lie under a cup.
        rolled = _dice_in_play(c, list_of(Kind.THING, parser.expression()))
    else:
        raise Fault("bad-rule", "The kit has no dice of its own to roll.", "Write `roll d6` or `roll 2d6`.")
    _name_the_roll(c, rolled, is_public)


def turn_to(c: Compiler, parser: Parser) -> None:
    """The rest of `set face of die to 6`."""
    find = list_of(Kind.THING, parser.holders()).run
    parser.cursor.expect("to", "set face of die to 6")
    wanted = as_one(c.scope, parser.word_of_column(some(Kind.MIXED)) or parser.expression()).run

    def turning(state: GameState) -> None:
        name, dice = wanted(state), [thing for thing in find(state) if thing.design.faces]
        for die in dice:
            face = next((face for face in die.design.faces if str(face.face).casefold() == str(name).casefold()), None)
            if face is None:
                raise Fault("rules-fault", f"This die has no face {excerpt(spoken(name))}.", "Test it with `if` first.")
            die.design, die.seen = face, die.zone.info.viewers
        _sort_again(dice)
        if state.log and dice:
            state.table.say(f"Turned to: {listed(dice, listener_bit(state))}.")

    c.emit(turning)
    c.after_change()


def _sort_again(dice: Sequence[Thing]) -> None:
    for zone in zones_of(dice):
        if zone.in_no_order:
            zone.things.sort(key=by_design)


def roll_so_many(c: Compiler, dice: Expr, sides: int) -> None:
    c.scope.note_chance()
    _name_the_roll(c, _plain_dice(as_number(c.scope, dice), sides), is_public=True)


def _name_the_roll(c: Compiler, rolled: Expr, is_public: bool) -> None:
    c.scope.names[("roll",)] = replace(c.let(rolled, uses_chance=True), is_public=is_public)
    c.vocabulary.given_names.add(("roll",))
    c.after_change()


def _lies_nowhere(c: Compiler, parser: Parser, component: str) -> bool:
    """A die that no zone holds keeps no face between rolls, which keeps the positions few."""
    designs = c.vocabulary.components.designs.get(component)
    is_whole_sentence = parser.cursor.at + len(parser.next_name()) == len(parser.cursor.tokens)
    is_a_zone = c.vocabulary.names.get(parser.next_name()) in c.vocabulary.zones
    if not (designs and designs[0].faces and is_whole_sentence) or is_a_zone:
        return False
    return component not in c.vocabulary.components.in_use


def _plain_dice(dice: Expr, sides: int) -> Expr:
    too_many = f"A roll takes 1 to {_MOST_DICE} dice of 1 to {_MOST_SIDES:,} sides."
    if not 1 <= sides <= _MOST_SIDES or (dice.constant and not 1 <= dice.value <= _MOST_DICE):
        raise Fault("limit", too_many)
    how_many = dice.run

    def total(state: GameState) -> int:
        count = how_many(state)
        if count > _MOST_DICE:
            raise Fault("limit", too_many)
        rolled = state.use_chance().roll(count, sides) if count > 0 else 0
        if state.log:
            state.table.say(f"{_roller(state)} {rolled}.")
        return rolled

    return Expr(total, Kind.NUMBER)


def _roller(state: GameState) -> str:
    return f"{state.actor} rolls" if state.in_turn else "Rolled:"


def _thrown(state: GameState, die: Design) -> Design:
    card = state.use_chance().take([face.card for face in die.faces])
    return next(face for face in die.faces if face.card is card)


def _result(dice: Sequence[Design], run: Callable[[GameState], list[Any]], is_one: bool) -> Expr:
    if all(isinstance(face.face, int) for die in dice for face in die.faces):
        return Expr(lambda state: sum(run(state)), Kind.NUMBER)
    if is_one:
        return Expr(lambda state: run(state)[0], Kind.MIXED)
    return Expr(run, Kind.MIXED, 1, narrowed=True)


def _loose_dice(dice: Sequence[Design]) -> Expr:
    def faces(state: GameState) -> list[Any]:
        shown = sorted((_thrown(state, die) for die in dice), key=lambda face: face.order)
        if state.log:
            state.table.say(f"{_roller(state)} {joined([face.card.name for face in shown])}.")
        return [face.face for face in shown]

    return _result(dice, faces, len(dice) == 1)


def _dice_in_play(c: Compiler, things: Expr) -> Expr:
    find = things.run

    def faces(state: GameState) -> list[Any]:
        dice = [thing for thing in find(state) if thing.design.faces]
        for die in dice:
            die.design, die.seen = _thrown(state, die.design), die.zone.info.viewers
        _sort_again(dice)
        if state.log and dice:
            where = "" if state.in_turn else f", in {joined([zone.info.label for zone in zones_of(dice)])}"
            state.table.say(f"{_roller(state)} {listed(dice, listener_bit(state))}{where}.")
        return [die.design.face for die in sorted(dice, key=by_design)]

    return _result([design for design in c.vocabulary.designs_in_use() if design.faces], faces, False)
