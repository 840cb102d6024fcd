"""Boards: rows and columns, lines, groups and distances."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from punchboard.kit.model import Board
from punchboard.language.model import SpaceInfo
from punchboard.play.parts import Space


def survey_board(board: Board, spaces: dict[str, Space], first_index: int) -> list[SpaceInfo]:
    """Rows count from the top and columns from the left, from 1."""
    everything = [*board.spaces.values(), *board.scenery]
    rows = _numbered(round(space.y, 1) for space in everything)
    columns = _numbered(round(space.x, 1) for space in everything)
    found = {}
    for index, (id, printed) in enumerate(board.spaces.items(), first_index):
        x, y = round(printed.x, 1), round(printed.y, 1)
        column = (columns[x] + 1) // 2 if board.layout == "hex" else columns[x]  # hexes are offset by half
        found[id] = SpaceInfo(spaces[id], index, rows[y], column, (printed.x, printed.y))
    for info in found.values():
        info.neighbours = tuple(found[link.id] for link in info.space.links)
        for neighbour in info.neighbours:
            neighbour.behind = neighbour.behind or info
    if board.layout == "square":
        _line_up_squares(list(found.values()))
    else:
        _line_up_by_links(list(found.values()))
    return list(found.values())


def _numbered(lengths: Iterable[float]) -> dict[float, int]:
    return {length: number for number, length in enumerate(sorted(set(lengths)), 1)}


def _line_up_squares(spaces: list[SpaceInfo]) -> None:
    """Lines run diagonally too, whether or not pieces may move that way."""
    at = {(space.row, space.column): space for space in spaces}
    for space in spaces:
        steps = ((0, 1), (1, 0), (1, 1), (1, -1))
        space.ahead = tuple(at.get((space.row + down, space.column + across)) for down, across in steps)


def _line_up_by_links(spaces: list[SpaceInfo]) -> None:
    by_angle: defaultdict[int, dict[SpaceInfo, SpaceInfo]] = defaultdict(dict)
    for space in spaces:
        for other in space.neighbours:
            start, end = sorted((space, other), key=lambda each: (round(each.place[1], 1), each.place[0]))
            angle = math.degrees(math.atan2(end.place[1] - start.place[1], end.place[0] - start.place[0]))
            if start is not end:
                by_angle[round(angle / 5)][start] = end
    for space in spaces:
        space.ahead = tuple(onward.get(space) for onward in by_angle.values())


def longest_line(spaces: Sequence[SpaceInfo]) -> int:
    among, longest = set(spaces), 0
    for space in spaces:
        longest = max(longest, 1)
        for direction, onward in enumerate(space.ahead):
            length = 1
            while onward in among:
                assert onward
                length += 1
                onward = onward.ahead[direction]
            if length > longest:
                longest = length
    return longest


def ways_to_go(spaces: Sequence[SpaceInfo]) -> list[dict[SpaceInfo, SpaceInfo]]:
    """For each direction in which a line can run, the next space from each."""
    onward: defaultdict[int, dict[SpaceInfo, SpaceInfo]] = defaultdict(dict)
    for space in spaces:
        for direction, ahead in enumerate(space.ahead):
            if ahead:
                onward[direction][space] = ahead
    return [*onward.values(), *({ahead: space for space, ahead in way.items()} for way in onward.values())]


def line_from(start: SpaceInfo, way: dict[SpaceInfo, SpaceInfo]) -> tuple[SpaceInfo, ...]:
    line = [start]
    while line[-1] in way:
        line.append(way[line[-1]])
    return tuple(line[1:])


def connected_groups(spaces: Sequence[SpaceInfo]) -> list[tuple[SpaceInfo, ...]]:
    left, groups = dict.fromkeys(spaces), []
    while left:
        group = [next(iter(left))]
        del left[group[0]]
        for space in group:
            for other in (*space.neighbours, space.behind):
                if other in left:
                    assert other
                    del left[other]
                    group.append(other)
        groups.append(tuple(group))
    return groups


def steps_from(start: SpaceInfo) -> dict[SpaceInfo, int]:
    steps, queue = {start: 0}, [start]
    for space in queue:
        for other in space.neighbours:
            if other not in steps:
                steps[other] = steps[space] + 1
                queue.append(other)
    return steps


def along(space: SpaceInfo, steps: int) -> SpaceInfo:
    """On the main line of a track, stopping at either end."""
    for _ in range(abs(steps)):
        onward = next(iter(space.neighbours), None) if steps > 0 else space.behind
        if onward is None:
            break
        space = onward
    return space
