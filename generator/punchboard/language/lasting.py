"""The steps that join cards to the rules: `obey`, `announce`, `when`, `raise` and `lower`, and their limits."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from punchboard.kit.nodes import Node
from punchboard.language.compiler import Compiler
from punchboard.language.events import ANYONE, ITSELF, OPPONENTS, YOU, Change, Effect, Event, Reach
from punchboard.language.expressions import Parser
from punchboard.language.machine import EVENT_ITEM, FIXED_SLOTS, Signal, set_off
from punchboard.language.model import Design, Kind, ZoneSpec
from punchboard.language.narration import named
from punchboard.language.primaries import NOUNS
from punchboard.language.remembering import NOT_SAID, shut
from punchboard.language.state import GameState, Later, Routine, Variable
from punchboard.language.tokens import Cursor, name_of
from punchboard.language.typed import Subject, as_list, as_truth, in_order, some, wrong_kind
from punchboard.language.zones import Thing
from punchboard.problems import Fault, excerpt, suggest

CANNOT_PLAY = "cannot-play"
_WHOM = {"anyone": ANYONE, "everyone": ANYONE, "opponents": OPPONENTS, "this card": ITSELF, "you": YOU}
_EVENTS = "a turn starts, a round ends, a card enters discard, a card leaves hand, health falls, or what is announced"


def obey(c: Compiler, parser: Parser) -> None:
    cursor, components = parser.cursor, c.vocabulary.components
    key, start = c.workshop.text_column, cursor.at
    for keys in components.column_keys.values():
        typed = cursor.longest(keys)
        if typed and cursor.peek(len(typed)) == "of" and cursor.at == start:
            key, cursor.at = keys[typed], cursor.at + len(typed) + 1
    holders = as_list(parser.expression())
    if holders.kind not in (Kind.THING, Kind.SPACE) or holders.depth > 1:
        raise wrong_kind(holders, "a card or a space", "To obey another column than its text: obey reward of card")
    c.scope.you()
    if holders.kind is Kind.SPACE:
        c.workshop.obeyed_on_spaces.add(key)
    find, routines = in_order(holders).run, c.workshop.texts.setdefault(key, {})

    def obeying(state: GameState) -> Signal | None:
        effects: list[Effect] = []
        for holder in find(state):
            routine = routines.get(holder.design if type(holder) is Thing else holder)
            if type(holder) is Thing and holder.design.acts:
                state.statistics.used[holder.design.card] += 1
            if routine:
                effects.append((routine, state.actor, (holder,)))
                if state.log:
                    state.table.say(f"{state.actor} does what {named(state, holder)} says.")
        return set_off(state, effects)

    c.emit(obeying)


def announce(c: Compiler, parser: Parser) -> None:
    cursor = parser.cursor
    cursor.take("a", "an")
    name = cursor.words_until("of")
    if not name:
        raise cursor.confused("a name", "Write it like this: announce purchase of card")
    about = as_list(parser.expression()) if cursor.take("of") else None
    items = about.run if about else lambda state: (None,)
    if about and c.workshop.announced_kinds.setdefault(name, about.kind) is not about.kind:
        raise wrong_kind(about, f"a {c.workshop.announced_kinds[name].value}, as in the other `announce`,")
    event, has_actor = c.workshop.events[name, "is announced"], c.scope.has_actor

    def announcing(state: GameState) -> Signal | None:
        player = state.actor if has_actor else None
        return set_off(state, [effect for item in tuple(items(state)) for effect in event.effects(state, player, item)])

    c.emit(Later(lambda: announcing if event.is_heard else None))


def read_event(c: Compiler, cursor: Cursor) -> tuple[Event, Kind | None, str]:
    """The event, the kind of `it`, and whom its own words say that it concerns."""
    events, vocabulary = c.workshop.events, c.vocabulary
    whom = ITSELF if cursor.take("this card") else YOU if cursor.take("your") else ""
    if not whom:
        cursor.take("a", "an", "each", "any")
    typed = cursor.text(cursor.at)
    moment = {"starts": "starts", "begins": "starts", "ends": "ends"}.get(cursor.peek(1))
    if moment and (stage := cursor.take("turn", "round", "game")):
        cursor.next()
        return events[stage, moment], None, whom
    start = cursor.at
    cursor.take(*NOUNS)
    if way := cursor.take("enters", "leaves"):
        events.watch_moves = True
        cursor.take("your")
        return events[_zone(c, cursor), way], Kind.THING, whom
    cursor.at = start
    name = cursor.words_until("rises", "falls", "is announced")
    way = cursor.take("rises", "falls")
    if name[-1:] in (("rise",), ("fall",)) and not way and name not in c.workshop.announced:
        name, way = name[:-1], f"{name[-1]}s"
    if way:
        spec = vocabulary.values.get(vocabulary.names.get(name, name))
        if spec is None:
            known = [each.name for each in vocabulary.values.values()]
            raise Fault("unknown-name", f"There is no value called {excerpt(' '.join(name))}.", suggest(typed, known))
        return events[spec, way], Kind.THING if spec.on_things else Kind.NUMBER, whom
    cursor.take("is announced")
    if name not in c.workshop.announced:
        announced = [" ".join(each) for each in c.workshop.announced]
        hint = f"The events are such as these: {_EVENTS}{': ' * bool(announced)}{', '.join(announced)}."
        if close := get_close_matches(" ".join(name), announced, 1):
            hint = f"Did you mean '{close[0]}'? {hint}"
        if {"enters", "leaves"} & set(name):
            hint = "Write it of `a card`, and start its steps with `only if it is ...`."
        raise Fault("unknown-name", f"Nothing called {excerpt(typed)} ever happens.", hint)
    return events[name, "is announced"], c.workshop.announced_kinds.get(name, Kind.THING), whom


def _zone(c: Compiler, cursor: Cursor) -> ZoneSpec:
    vocabulary = c.vocabulary
    typed = cursor.words_until("for")
    for name in (typed, ("in", *typed)):
        if spec := vocabulary.zones.get(vocabulary.names.get(name, name)):
            return spec
    known = [spec.name for spec in vocabulary.zones.values()]
    raise Fault("unknown-name", f"There is no zone called {excerpt(' '.join(typed))}.", suggest(" ".join(typed), known))


def _reach(c: Compiler, parser: Parser) -> tuple[str, frozenset[ZoneSpec]]:
    """Takes `for anyone` and `while in hand` off the end of the sentence."""
    cursor, start = parser.cursor, parser.cursor.at
    if not c.is_text:
        raise Fault(
            "bad-rule", "This step belongs in a phrase, for cards to use.", "The rules' own go under `triggers`."
        )
    if c.depth or c.inner_routines:
        raise Fault(CANNOT_PLAY, "A lasting effect cannot depend on a choice or a condition that comes before it.")
    zones: frozenset[ZoneSpec] = frozenset()
    cursor.words_until("while in")
    end = cursor.at
    if cursor.take("while in"):
        cursor.take("your")
        zones = frozenset([_zone(c, cursor)])
        cursor.finish()
        cursor.cut(end)
    cursor.at = start
    return next((whom for words, whom in _WHOM.items() if cursor.trim(f"for {words}")), ""), zones


def _in_force(c: Compiler, whom: str, zones: frozenset[ZoneSpec]) -> Reach:
    if zones or whom == ITSELF:
        return Reach(whom, zones)
    active = frozenset(spec for spec in c.vocabulary.zones.values() if spec.active)
    if not active:
        message = "No zone keeps a card's lasting text at work."
        raise Fault("bad-rule", message, "Write `active: yes` for the zone where cards in play lie.")
    return Reach(whom or YOU, active)


def when(c: Compiler, parser: Parser, body: Node) -> None:
    is_quiet = parser.cursor.trim("quietly")
    whom, zones = _reach(c, parser)
    event, kind, own_whom = read_event(c, parser.cursor)
    parser.cursor.finish()
    reach = _in_force(c, whom or own_whom or YOU, zones)
    outer, inner = c.routine, Routine(c.routine.name, variables=[Variable(slot, 0) for slot in FIXED_SLOTS])
    slots = {name: binding for name, binding in c.scope.names.items() if not binding.variable}
    c.workshop.routines.append(inner)
    event.quiet.update([inner] * is_quiet)
    kept, c.memory.kept = c.memory.kept, dict(c.memory.kept)
    c.routine, c.inner_routines = inner, c.inner_routines + 1
    if any(spec.seen_by != "everyone" for spec in reach.zones or c.vocabulary.zones.values()):
        c.card_is_shown = c.variable()
        c.card_is_shown.start = 0
    try:
        with c.block(names=slots, has_actor=True):
            c.name_event(kind)
            c.steps(body)
        c.finish()
    finally:
        c.routine, c.inner_routines, c.memory.kept = outer, c.inner_routines - 1, kept
        c.card_is_shown = None
    c.lasting.append((event, reach, inner))


def modify(c: Compiler, parser: Parser, sign: int) -> None:
    """`raise strength by 1 where it is a Goblin for anyone`."""
    cursor, vocabulary = parser.cursor, c.vocabulary
    whom, zones = _reach(c, parser)
    cursor.take("your")
    name = cursor.words_until("by")
    if name not in vocabulary.terms or name not in vocabulary.modifiers:
        hint = suggest(" ".join(name), map(" ".join, vocabulary.terms), "Put it under `terms`, with its usual amount.")
        raise Fault("unknown-name", f"There is no term called {excerpt(' '.join(name))}.", hint)
    cursor.expect("by", "raise hand size by 1")
    subject = Subject(some(Kind.THING))
    parser.scope = replace(c.scope, names={key: each for key, each in c.scope.names.items() if not each.variable})
    before = vocabulary.game_reads, len(vocabulary.modifiers_read)
    with shut(c):
        amount = parser.about(subject, parser.number).run
        holds = as_truth(parser.about(subject, parser.either)) if cursor.take("where") else None
    needs_card = subject.reads > 0

    def change(state: GameState) -> Any:
        subject.item = state.locals[EVENT_ITEM]
        if (needs_card and subject.item is None) or (holds and not holds(state)):
            return 0
        return sign * amount(state)

    is_fixed = before == (vocabulary.game_reads, len(vocabulary.modifiers_read))
    c.lasting.append((vocabulary.modifiers[name], _in_force(c, whom or YOU, zones), Change(change, is_fixed)))


def as_long_as(c: Compiler, parser: Parser, body: Node) -> None:
    """The terms that are raised and lowered under it are so only while its condition holds."""
    did_reads, here, first = c.did_reads, c.here, len(c.lasting)
    parser.scope = replace(c.scope, names={key: each for key, each in c.scope.names.items() if not each.variable})
    with shut(c):
        holds = as_truth(parser.expression())
    parser.cursor.finish()
    if c.did_reads != did_reads:
        raise Fault(CANNOT_PLAY, "A lasting effect cannot depend on a choice or a condition that comes before it.")
    c.steps(body)
    if c.here != here or not all(isinstance(change, Change) for _, _, change in c.lasting[first:]):
        raise Fault(CANNOT_PLAY, "Only `raise` and `lower` can stand under `as long as`.")

    def limited(change: Change) -> Change:
        return Change(lambda state: change.amount(state) if holds(state) else 0, is_fixed=False)

    c.lasting[first:] = [(term, reach, limited(change)) for term, reach, change in c.lasting[first:]]


def only_on(c: Compiler, parser: Parser) -> None:
    """`only on a unit`: on any other card, the sentence is left unplayed."""
    kind = parser.cursor.text(parser.cursor.at)
    parser.cursor.at = len(parser.cursor.tokens)
    test = c.parser(f"this card is {kind}")
    holds, start = as_truth(test.expression()), c.vocabulary.start
    test.cursor.finish()
    if isinstance(c.card, Design):
        start.locals, start.actor = [Thing(start.zones[0], c.card, 0, None, c.card.start_values, 0)], start.current
        if not holds(start):
            slot = c.scope.names.get(name_of(kind))
            kind = f"a {slot.text} card" if slot else kind
            raise Fault(NOT_SAID, f"It has a meaning only on {kind}, and this card is not one.")
