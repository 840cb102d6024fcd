"""The steps `reveal` and `look at`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from operator import or_

from punchboard.language import zones
from punchboard.language.compiler import Compiler
from punchboard.language.expressions import Parser
from punchboard.language.machine import THIS_CARD
from punchboard.language.misnomers import doubt_whole_component
from punchboard.language.model import Kind, Player
from punchboard.language.narration import joined, listed, listener_bit
from punchboard.language.state import GameState
from punchboard.language.typed import Expr, list_of
from punchboard.language.zones import Thing, zones_of
from punchboard.problems import Fault


def reveal(c: Compiler, parser: Parser) -> None:
    things = list_of(Kind.THING, parser.expression())
    _showing(c, things, list_of(Kind.PLAYER, parser.expression()) if parser.cursor.take("to") else None)


def look_at(c: Compiler, parser: Parser) -> None:
    _showing(c, list_of(Kind.THING, parser.expression()), list_of(Kind.PLAYER, c.scope.you()))


def _showing(c: Compiler, things: Expr, audience: Expr | None) -> None:
    doubt_whole_component(c.scope, things)
    find, watchers = things.run, audience.run if audience else None
    is_to_several = audience is not None and not audience.is_single
    is_unseen = audience is not None and c.hides_actor
    c.shown_zones.add(things.zone_spec)
    c.draws += bool(things.wanted and things.is_single)

    def showing(state: GameState) -> None:
        found = tuple(find(state))
        players = watchers(state) if watchers else state.layout.players
        show_to(state, found, sum({player.bit for player in players}))
        if not (state.log and found and players):
            return
        bit = listener_bit(state)
        if is_unseen and bit not in (None, state.actor.bit, *(player.bit for player in players)):
            return
        in_the_know = sum({player.bit for player in players}) | reduce(or_, (t.zone.info.viewers for t in found))
        if is_to_several and bit is not None and not bit & in_the_know:  # Who they are may be the secret.
            state.table.say("Some of the players are shown something in secret.")
        else:
            _tell_showing(state, found, players, joined([str(each) for each in players]) if watchers else "everyone")

    c.emit(showing)


@contextmanager
def showing_this_card(c: Compiler) -> Iterator[None]:
    """Round a step that does something. A trap stays hidden while its text only tests, or its holder declines."""
    is_shown = c.card_is_shown
    if is_shown is None:
        yield
        return

    def showing(state: GameState) -> None:
        thing, everyone = state.locals[THIS_CARD], state.layout.everyone
        if thing.seen != everyone and not state.locals[is_shown.slot]:
            zones.show([thing], everyone)
            holder = thing.zone.info.owner or state.actor
            is_at_work = thing.zone.info.spec and thing.zone.info.spec.active  # A trick's taker did not play its cards.
            state.table.say(f"{holder}'s {thing} is set off." if is_at_work else f"{thing} is set off.")
        state.locals[is_shown.slot] = True

    c.keep(c.routine.variables[THIS_CARD], is_shown)
    c.emit(showing, keeps_lead=True)
    here = c.here
    try:
        yield
    except Fault:
        if c.here == here:  # The sentence may yet be read in another way.
            c.retract()
        raise


def _tell_showing(state: GameState, things: Sequence[Thing], players: Sequence[Player], who: str) -> None:
    bit = listener_bit(state)
    is_watching = bit is None or any(player.bit == bit for player in players)
    for zone in zones_of(things):
        is_in_sight = is_watching or (bit or 0) & zone.info.viewers
        what = listed([thing for thing in things if thing.zone is zone], bit if is_in_sight else 0)
        state.table.say(f"Shown to {who}, from {zone.info.label}: {what}.")


def show_to(state: GameState, things: Sequence[Thing], seats: int) -> None:
    state.spend(len(things))
    zones.show(things, seats)
    if seats == state.layout.everyone:
        state.shown = (*state.shown, *things)
