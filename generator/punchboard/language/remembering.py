"""The steps and names by which a sentence speaks of an earlier one: `roll`, `remember` and `that many`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from punchboard.language import dice
from punchboard.language.compiler import Compiler
from punchboard.language.expressions import Parser
from punchboard.language.memory import CARD, CARDS, REST, ROLL, THAT_MANY, WAYS, Kept, Play
from punchboard.language.model import Kind, Name
from punchboard.language.scope import Binding
from punchboard.language.state import GameState, Later, Variable
from punchboard.language.typed import Expr, as_list, list_of
from punchboard.play.text.advice import NO_STEPS_YET
from punchboard.play.text.phrases import OWN_RANK, Match, Phrase
from punchboard.problems import Fault

NOT_SAID = "not-said"  # The phrase is sound, but this card gives it nothing to go on.
_MISSING: dict[Name, str] = {
    ROLL: "No die is rolled before it.",
    THAT_MANY: "It is not clear how many 'that many' is.",
    CARDS: "It is not clear which cards it means.",
    CARD: "It is not clear which card 'it' is. Name the card, as in 'this card' or 'the top card of the deck'.",
    REST: "It is not clear which cards are left.",
    **{(way, "cards"): f"Nothing before it says which cards are {way}." for way in WAYS},
}
_CARD_NOUNS = ("card", "draw", "unit", "creature", "minion", "base")


def roll(c: Compiler, parser: Parser) -> None:
    """As well as the usual rolls, `roll N dice` and `roll N dice of M sides`, for a phrase with slots."""
    cursor, start = parser.cursor, parser.cursor.at
    has_dice = c.vocabulary.components.has_dice
    if cursor.trim("sides") or (not has_dice and cursor.peek(1) and cursor.tokens[-1].text == "dice"):
        count = parser.amount()
        sides = parser.amount() if cursor.take("dice of", "dice") == "dice of" else None
        if not (count and (sides is None or sides.constant)):
            raise Fault(NOT_SAID, "It is not clear which dice are rolled.", "Write it like this: roll 2d6")
        cursor.finish()
        dice.roll_so_many(c, count, sides.value if sides else 6)
    else:
        cursor.at = start
        dice.roll(c, parser)
    rolled = c.scope.names[ROLL].read
    if c.card and rolled and (value := rolled()).kind is Kind.NUMBER and not value.depth:
        _keep(c, value, [ROLL, THAT_MANY], again=c.memory.kept.get(ROLL))


def remember(c: Compiler, parser: Parser) -> None:
    """`remember them as discarded`. Outside a card's text it does nothing."""
    way = next((way for way in WAYS if parser.cursor.trim(f"as {way}")), "")
    cards = parser.expression()
    list_of(Kind.THING, cards)
    if c.card:
        # After "You may discard it", "it" is the same card whatever was chosen.
        again = c.memory.kept.get(CARDS) if CARDS in c.memory.used else None
        _keep(c, cards, [CARDS], again)
        c.memory.kept[CARDS] = c.memory.kept[CARDS]._replace(is_rest=bool(again) and not way)
        _keep(c, cards, [THAT_MANY, *[(way, "cards")] * bool(way)])


def _keep(c: Compiler, value: Expr, names: list[Name], again: Kept | None = None) -> None:
    if again and again.routine is c.routine and again.loops == _loops(c)[: len(again.loops)]:
        kept = again._replace(shape=value)
    else:
        kept = Kept(c.routine, variable_from_start(c), variable_from_start(c), value, _loops(c))
    c.memory.kept |= dict.fromkeys(names, kept)
    c.memory.used.update(names)
    is_number, latest, total = value.kind is Kind.NUMBER, kept.latest, kept.total
    find = value.run if is_number else as_list(value).run

    def keeping(state: GameState) -> None:
        found = state.locals[latest.slot] = find(state) if is_number else tuple(find(state))
        if not is_number and total.last_read >= 0:
            state.locals[total.slot] = (*(state.locals[total.slot] or ()), *found)

    c.emit(Later(lambda: keeping if max(latest.last_read, total.last_read) >= 0 else None), keeps_lead=True)


def variable_from_start(c: Compiler) -> Variable:
    """It is None until it is set, which it may never be."""
    variable = c.variable()
    variable.start = 0
    return variable


def _loops(c: Compiler) -> tuple[object, ...]:
    return (*c.roles, *(loop.end for loop in c.loops))


def rolled(c: Compiler, play: Play, text: str) -> Binding:
    """For a {number} that is written as dice, as in "Deal 1d6 damage". `play` rolls them."""
    c.memory.kept.pop(ROLL, None)
    play()
    kept = c.memory.kept.get(ROLL)
    c.memory.kept.pop(ROLL, None)  # Another roll must not take this one's place.
    return Binding(partial(_recalled, c, ROLL, kept), text=text)


def names(c: Compiler, phrase: Phrase) -> dict[Name, Binding]:
    """For the steps of a phrase. In a kit's own, a name that the kit has given to something else keeps that meaning."""
    if not c.is_text:
        return {}
    vocabulary, kept, is_own = c.vocabulary, c.memory.kept, phrase.rank >= OWN_RANK
    found = {}
    for name in _MISSING:
        if not (is_own and (name in vocabulary.names or name in vocabulary.components.words)):
            entry = kept.get(_kept_as(name))
            found[name] = Binding(partial(_recalled, c, name, entry), entry.latest if entry and name == ROLL else None)
    return found


def _kept_as(name: Name) -> Name:
    return CARDS if name in (CARD, REST) else name


def _recalled(c: Compiler, name: Name, kept: Kept | None) -> Expr:
    if c.card is None:  # A kit's phrase is being tried before any card uses it.
        kind = Kind.NUMBER if name in (ROLL, THAT_MANY) else Kind.THING
        return Expr(lambda state: None, kind, int(name[-1] == "cards"))
    if kept is None or (name == REST and not kept.is_rest):
        raise Fault(NOT_SAID, _MISSING[name])
    if kept.routine is not c.routine or c.memory.is_shut:
        raise Fault(NOT_SAID, "A lasting effect cannot depend on a roll or a card that comes before it.")
    is_number = kept.shape.kind is Kind.NUMBER
    is_after_loop = not set(kept.loops) <= set(_loops(c))
    if (is_after_loop and (is_number or name == CARD)) or (name == CARD and kept.shape.depth):
        raise Fault(NOT_SAID, "It speaks of one thing, but there may be several before it.")
    c.memory.used.add(_kept_as(name))
    variable = kept.total if is_after_loop else kept.latest
    c.keep(variable)
    slot = variable.slot
    if is_number:
        return Expr(lambda state: state.locals[slot] or 0, Kind.NUMBER)
    if name == THAT_MANY:
        return Expr(lambda state: len(state.locals[slot] or ()), Kind.NUMBER)
    if name == CARD:
        return Expr(lambda state: next(iter(state.locals[slot] or ()), None), Kind.THING)
    return Expr(lambda state: state.locals[slot] or (), Kind.THING, 1)


def no_steps_yet(c: Compiler, parser: Parser) -> None:
    """What a phrase holds when it has just been pasted from a warning."""
    if not c.is_text:
        raise Fault("unknown-step", f"`{NO_STEPS_YET}` is not a step.", "Write the steps in its place.")
    if c.card:
        raise Fault(
            NOT_SAID, f"Its phrase at {c.scope.source} has no steps yet. Write them in place of `{NO_STEPS_YET}`."
        )


@contextmanager
def fading(c: Compiler, match: Match) -> Iterator[None]:
    """ "That many" and "it" mean what was spoken of last, so a clause about something else puts an end to them."""
    memory = c.memory
    before, memory.used = memory.used, set()
    yield
    if not match.effects:
        words = [value for name, value in match.values.items() if not name.endswith("value name")]
        has_a_card = any(word.stem in _CARD_NOUNS for word in match.words) or any(type(word) is str for word in words)
        for name in {THAT_MANY, *[CARDS] * has_a_card} - memory.used:
            memory.kept.pop(name, None)
    memory.used |= before


@contextmanager
def shut(c: Compiler) -> Iterator[None]:
    before, c.memory.is_shut = c.memory.is_shut, True
    try:
        yield
    finally:
        c.memory.is_shut = before
