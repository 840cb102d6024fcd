"""How the free counters run away."""

from operator import itemgetter

from punchboard.rules import Space, Table, best
from punchboard.rulesets.bananama.data import BananamaData
from punchboard.rulesets.bananama.state import BananamaState


def move_counters(data: BananamaData, state: BananamaState, table: Table) -> None:
    """In the order of their numbers, which says nothing of which is real."""
    for counter, space in enumerate(state.lying):
        if space is not None:
            roll = table.roll()
            steps = data.movement[roll - 1]
            if steps:
                table.say(f"Counter {counter + 1} rolls {roll}.")
                _flee(data, state, table, counter, space, steps)


def _flee(data: BananamaData, state: BananamaState, table: Table, counter: int, space: Space, steps: int) -> None:
    taken = state.lying.copy()
    if state.holds.count(None) < len(state.holds):
        taken += [at for at, held in zip(state.at, state.holds, strict=True) if held is not None]
    taken[counter] = None
    to_pieces = itemgetter(*state.at)  # Every link goes both ways.

    def safety(link: Space) -> tuple[int, int]:
        return min(to_pieces(data.apart[link])), -data.to_exit[link]

    just_left = None
    for _ in range(0 if space in data.exits else steps):
        ways = [link for link in data.counter_links[space] if link is not just_left and link not in taken]
        if not ways:
            table.say(f"Counter {counter + 1} is blocked on {space.id}.")
            return
        just_left, space = space, table.pick(best(ways, safety) if len(ways) > 1 else ways)
        state.lying[counter] = space
        table.visit(space)
        table.say(f"Counter {counter + 1} runs to {space.id}.")
        if space in data.exits:
            break
    if space in data.exits:
        state.lying[counter] = None
        if state.identity[counter] in data.real:
            table.say(f"Counter {counter + 1} leaves the board. It is the real {state.identity[counter].name}!")
            table.end("escaped")
        table.count("escaped fakes")
        table.say(f"Counter {counter + 1} leaves the board. It is a fake.")
        forget(state, counter)


def forget(state: BananamaState, counter: int) -> None:
    """A counter has left the game, so who had seen it no longer matters."""
    for seen in state.seen:
        seen.pop(counter, None)
