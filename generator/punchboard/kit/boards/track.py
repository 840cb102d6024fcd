"""Numbered spaces along a route, with branches."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from punchboard.kit.model import BoardSpace
from punchboard.kit.path_data import along_curve, parse_path
from punchboard.kit.schema import Settings
from punchboard.problems import Fault, excerpt

_Point = tuple[float, float]
_PITCH = 1.12  # from the centre of one space to the next, in spaces
_LANE = 1.3  # between the turns of a route, so that it is plain which spaces follow each other


def track_spaces(track: Settings) -> list[BoardSpace]:
    last: int = track["spaces"]
    width, height = track.get("cell", (17.0, 17.0))
    branches: dict[str, Settings] = track.get("branches", {})
    branch_of = _branch_names(branches, last)
    main = [number for number in range(last + 1) if number not in branch_of]

    links: dict[int, list[int]] = {number: [] for number in range(last + 1)}
    for number, onward in pairwise([*main, 0] if track.get("shape") == "loop" else main):
        links[number].append(onward)
    route = _route(track, len(main))
    if route is None:
        route = [(x * width, y * height) for x, y in _ready_made(track, len(main))]
    places = dict(zip(main, route, strict=True))

    left, below = min(x for x, _ in route), max(y for _, y in route)
    for branch in branches.values():
        numbers = list(branch["spaces"])
        ends = [_number(branch, key, last) for key in ("from", "to") if key in branch]
        for number, onward in pairwise([ends[0], *numbers, *ends[1:]]):
            links[number].append(onward)
        route = _route(branch, len(numbers))
        if route is None:
            route = [(left + step * _PITCH * width, below + 1.5 * height) for step in range(len(numbers))]
        places.update(zip(numbers, route, strict=True))
        left, below = min([left, *(x for x, _ in route)]), max([below, *(y for _, y in route)])

    spaces = []
    for number in range(last + 1):
        x, y = places[number]
        onward_ids, branch_name = tuple(map(str, links[number])), branch_of.get(number, "")
        spaces.append(BoardSpace(str(number), onward_ids, {}, track.source, x, y, width, height, branch_name))
    return spaces


def _branch_names(branches: dict[str, Settings], last: int) -> dict[int, str]:
    names: dict[int, str] = {}
    for name, branch in branches.items():
        for number in branch["spaces"]:
            if not 0 < number <= last or number in names:
                why = f"is on the branch '{names[number]}' too" if number in names else f"is not between 1 and {last}"
                hint = "Give each branch its own numbers, and count them in the track's 'spaces'."
                raise Fault("bad-board", f"Space {number} of '{name}' {why}.", hint, branch.place("spaces"))
            names[number] = str(name)
    return names


def _number(branch: Settings, key: str, last: int) -> int:
    text = branch[key].strip()
    if not (text.isdecimal() and len(text) < 9 and int(text) <= last):
        hint = f"Its spaces run from 0 to {last}."
        raise Fault("unknown-space", f"The track has no space {excerpt(text)}.", hint, branch.place(key))
    return int(text)


def _route(plan: Settings, count: int) -> Sequence[_Point] | None:
    """The places that the designer chose, if any."""
    if "points" in plan:
        line: Sequence[_Point] = plan["points"]
        if len(line) == count:
            return line
    elif "path" in plan:
        line = _flattened(plan)
    else:
        return None
    if len(set(line)) < 2:
        raise Fault("bad-board", "The route has no length.", "Give it two points or more.", plan.source)
    return _spread(line, count, closed=plan.get("shape") == "loop")


def _flattened(plan: Settings) -> list[_Point]:
    line: list[_Point] = []
    try:
        segments = parse_path(plan["path"])
    except Fault as fault:
        raise fault.at(plan.place("path")) from fault
    for verb, numbers in segments:
        if verb == "C":
            line += along_curve(line[-1], numbers, 24)
        else:
            line.append((numbers[0], numbers[1]) if numbers else line[0])
    return line


def _spread(line: Sequence[_Point], count: int, closed: bool) -> list[_Point]:
    if closed:
        line = [*line, line[0]]
    reached = [0.0, *accumulate(math.dist(start, end) for start, end in pairwise(line))]
    places = []
    for step in range(count):
        distance = reached[-1] * step / (count if closed else max(1, count - 1))
        leg = min(max(bisect_left(reached, distance), 1), len(line) - 1)
        share = (distance - reached[leg - 1]) / (reached[leg] - reached[leg - 1] or 1)
        (x0, y0), (x1, y1) = line[leg - 1], line[leg]
        places.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
    return places


def _ready_made(track: Settings, count: int) -> list[_Point]:
    """Places measured in spaces."""
    shape = track.get("shape", "snake")
    if shape == "spiral":
        return _spiral(count)
    if shape == "loop":
        return _loop(count, track.get("columns"))
    columns = track.get("columns", max(2, math.ceil(math.sqrt(count - 1))))
    # The start stands below space 1, so that a hundred spaces make ten rows of ten.
    places = [(0.0, _LANE)]
    for step in range(count - 1):
        row, column = divmod(step, columns)
        places.append(((columns - 1 - column if row % 2 else column) * _PITCH, -row * _LANE))
    return places


def _loop(count: int, columns: int | None) -> list[_Point]:
    """Clockwise from the bottom-left corner. With an odd number, the last side has one fewer."""
    half = max(2, math.ceil(count / 2))
    across = min(columns - 1 if columns else math.ceil(half / 2), half - 1)
    down = half - across
    corners = [(0, down), (0, 0), (across, 0), (across, down), (0, down)]
    steps = (down, across, down, count - 2 * down - across)
    places = []
    for ((x0, y0), (x1, y1)), length in zip(pairwise(corners), steps, strict=True):
        for step in range(length):
            x, y = x0 + (x1 - x0) * step / length, y0 + (y1 - y0) * step / length
            places.append((x * _PITCH, y * _PITCH))
    return places[:count]


def _spiral(count: int) -> list[_Point]:
    """Wound outwards from the last space, which is the centre, and turned so that the start is at the bottom."""
    polar = [(0.0, 0.0), (1.2 * _LANE, 0.0)]
    while len(polar) < count:
        radius, angle = polar[-1]
        turn = 2 * math.asin(_PITCH / (2 * radius))
        polar.append((radius + _LANE * turn / math.tau, angle + turn))
    start = polar[count - 1][1] - 0.75 * math.pi
    return [(r * math.cos(angle - start), r * math.sin(angle - start)) for r, angle in reversed(polar[:count])]
