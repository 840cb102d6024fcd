"""Turn order."""

from punchboard.language.model import Player
from punchboard.language.state import GameState


def after(state: GameState, player: Player, places: int = 1) -> Player:
    """In the direction of play, passing over those who are out. A negative number of places goes the other way."""
    players = state.layout.players
    step = state.direction if places > 0 else -state.direction
    still_in = len(players) - state.out.bit_count()
    if not still_in or not places:
        return player
    seat = player.seat
    for _ in range((abs(places) - 1) % still_in + 1):
        seat = (seat + step) % len(players)
        while state.out >> seat & 1:
            seat = (seat + step) % len(players)
    return players[seat]


def in_order_from(state: GameState, player: Player, also_out: bool = False) -> list[Player]:
    players, seat = state.layout.players, player.seat
    order = players[seat:] + players[:seat] if state.direction > 0 else players[seat::-1] + players[:seat:-1]
    if also_out or not state.out:
        return order
    return [each for each in order if not state.out & each.bit]


def pass_turn(state: GameState, waits_for_round: bool) -> None:
    """Sets `round_over` if the turn comes back to, or passes, the player who began the round.

    With `waits_for_round`, nobody misses a turn of the next round until it has begun, so they still lead it.
    """
    if not (state.next_up or state.out or state.misses != state.layout.no_misses):
        players = state.layout.players
        state.current = players[(state.current.seat + state.direction) % len(players)]
        state.round_over = state.current.seat == state.first
        return
    chosen, state.next_up = state.next_up, None
    state.round_over = False
    if chosen is not state.current:
        _hand_to(state, chosen or after(state, state.current))
    pass_over_absent(state, waits_for_round)


def pass_over_absent(state: GameState, waits_for_round: bool = False) -> None:
    while state.out != state.layout.everyone:
        is_waiting = waits_for_round and state.round_over and not state.out & state.current.bit
        if is_waiting or not _sits_out(state, state.current):
            return
        _hand_to(state, after(state, state.current))


def _sits_out(state: GameState, player: Player) -> bool:
    if state.out & player.bit:
        return True
    if not state.misses[player.seat]:
        return False
    add_misses(state, player, -1)
    state.spend(1)
    state.table.say(f"{player} misses a turn.")
    return True


def _hand_to(state: GameState, player: Player) -> None:
    def place(each: Player) -> int:
        return (each.seat - state.first) * state.direction % len(state.layout.players)

    if place(player) <= place(state.current):
        state.round_over = True
    state.current = player


def add_misses(state: GameState, player: Player, turns: int) -> None:
    misses = list(state.misses)
    misses[player.seat] += turns
    state.misses = tuple(misses)
