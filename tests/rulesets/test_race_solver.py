"""Random small races, solved by a second method that shares no code with the engine.

It follows "The race's rules in full" in docs/rules.md on plain numbers, and solves linear equations where the engine
carries chances forward round by round.
"""

import json
import random
from itertools import product

import numpy as np
import pytest

from punchboard.play.check import check_play
from tests.play import kits
from tests.printed import run


def random_race(seed):
    chance = random.Random(seed)
    goal, spaces = chance.randint(5, 9), {}
    for space in chance.sample(range(goal), chance.randint(1, 4)):
        moves = [{}, {}, {"goto": chance.randint(0, goal)}, {"move": chance.choice([-3, -1, 1, 2])}, {"repeat": "yes"}]
        waits = [{}, {}, {"skip": chance.randint(1, 2)}, {"again": "yes"}, {"again": "yes"}, {"hold": "yes"}]
        spaces[space] = chance.choice(moves) | chance.choice(waits)
    rules = {
        "dice": chance.choice(["1d2", "1d3", "1d4", "2d2"]),
        "finish": chance.choice(["reach", "exact", "bounce"]),
        "occupied": chance.choice(["share", "return", "swap", "bump"]),
    }
    return goal, spaces, 3 if goal < 7 and seed % 2 else 2, rules


def walked(start, steps, forward, goal, finish):
    """Where a walk ends and which way it faces, or None if it is taken back."""
    end = start + steps if forward else start - steps
    if end <= goal:
        return max(end, 0), forward
    return {"reach": (goal, True), "exact": None, "bounce": (max(2 * goal - end, 0), False)}[finish]


def rolled(start, roll, goal, spaces, finish):
    """Where a roll ends, the turns to miss, and whether it earned another."""
    here, misses, again, acted = start, 0, False, set()
    arrival = walked(start, roll, True, goal, finish)
    while arrival:
        here, forward = arrival
        if here == goal or arrival in acted:
            break
        acted.add(arrival)
        cells = spaces.get(here, {})
        misses, again, arrival = misses + cells.get("skip", 0), again or "again" in cells, None
        if "goto" in cells:
            arrival = cells["goto"], True
        elif "move" in cells:
            arrival = walked(here, abs(cells["move"]), cells["move"] > 0, goal, finish)
        elif "repeat" in cells:
            arrival = walked(here, roll, forward, goal, finish)
    return here, misses, again


def following(position, roll, goal, spaces, rules):
    """The next position, or the seat that has won."""
    at, misses, seat, began = list(position[0]), list(position[1]), *position[2:]
    start, again = at[seat], False
    began = start if began is None else began
    if misses[seat]:
        misses[seat] -= 1
    elif "hold" not in spaces.get(start, {}) or at.count(start) > 1:
        end, misses[seat], again = rolled(start, roll, goal, spaces, rules["finish"])
        if end == goal:
            return seat
        if end != start and end in at and "hold" not in spaces.get(end, {}):
            other = at.index(end)
            if rules["occupied"] == "return":
                end, misses[seat], again = began, 0, False
            elif rules["occupied"] != "share" and end != 0:
                at[other], misses[other] = began if rules["occupied"] == "swap" else 0, 0
        at[seat] = end
    if again and not misses[seat]:
        return tuple(at), tuple(misses), seat, began
    return tuple(at), tuple(misses), (seat + 1) % len(at), None


def solved(goal, spaces, players, rules):
    """Each seat's chance to win, and whether the race can get stuck."""
    dice, sides = map(int, rules["dice"].split("d"))
    rolls = [sum(faces) for faces in product(range(1, sides + 1), repeat=dice)]
    queue, ways = [((0,) * players, (0,) * players, 0, None)], {}
    for position in queue:
        if position not in ways:
            ways[position] = [following(position, roll, goal, spaces, rules) for roll in rolls]
            queue += [after for after in ways[position] if not isinstance(after, int)]
    can_end, size = set(range(players)), 0
    while size < len(can_end):
        size = len(can_end)
        can_end |= {position for position, afters in ways.items() if not can_end.isdisjoint(afters)}
    row = {position: number for number, position in enumerate(ways)}
    equations, wins = np.eye(len(ways)), np.zeros((len(ways), players))
    for position in can_end & ways.keys():
        for after in ways[position]:
            if isinstance(after, int):
                wins[row[position], after] += 1 / len(rolls)
            else:
                equations[row[position], row[after]] -= 1 / len(rolls)
    return np.linalg.solve(equations, wins)[0], not can_end >= ways.keys()


@pytest.mark.parametrize("seed", range(60))
def test_the_engine_agrees_with_a_second_solver(tmp_path, seed):
    goal, spaces, players, rules = random_race(seed)
    wins, gets_stuck = solved(goal, spaces, players, rules)
    report = check_play(kits.race(tmp_path, goal, spaces, players=players, round_limit=2000, **rules), games=1)
    (result,) = report.results
    assert result.method == "exact" and result.wins == pytest.approx(wins, abs=1e-9)
    assert report.verdict == ("unplayable" if gets_stuck or min(wins) < 1e-12 else "playable")


@pytest.mark.parametrize(
    "spaces", [{5: {"goto": 8}, 8: {"goto": 5}}, {5: {"move": 3}, 8: {"move": -3}}, {1: {"goto": 1}}]
)
def test_a_circle_is_a_warning_however_it_is_written(tmp_path, spaces):
    report = check_play(kits.race(tmp_path, 20, spaces, dice="2d6"), games=5)
    assert (report.verdict, "jump-loop" in kits.codes(report, "warning")) == ("playable", True)


@pytest.mark.parametrize(("edition", "space"), [({}, 2), ({"edition": 2}, 0)])
def test_a_saved_game_goes_back_to_where_its_edition_did(tmp_path, edition, space):
    kits.race(tmp_path, 8, {2: {"again": "yes"}}, dice="1d3", occupied="return")
    saved = {"format": 1, "variant": "", "set": [], "players": 2, "kind": "unfinished", "winners": [], "steps": 3}
    (tmp_path / "game.json").write_text(json.dumps(saved | edition | {"moves": ["3", "2", "1"]}), encoding="utf-8")
    assert (
        f"finds the space taken, and goes back to {space}."
        in run("play", tmp_path, "--replay", tmp_path / "game.json").stdout
    )
