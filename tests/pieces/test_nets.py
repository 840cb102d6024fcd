"""Nets are folded here in three dimensions, along their own fold lines."""

import math
from itertools import combinations, pairwise

import pytest

from punchboard import load
from punchboard.draw import geometry
from punchboard.problems import Problems
from punchboard.workflow.checking import prepare_pieces
from tests.printed import errors, printed, write_kit


def net(tmp_path, game):
    problems = Problems()
    pieces = prepare_pieces(load(write_kit(tmp_path, game)), problems)[1]
    pieces[-1].front.draw()
    assert not [problem for problem in problems if problem.severity != "note"]
    return pieces[-1]


def points(outline):
    return [point for verb, point in outline if verb != "Z"]


def inside(polygon, x, y):
    edges = pairwise([*polygon, polygon[0]])
    return sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges) % 2


def crossings(polygon):
    def side(a, b, c):
        return round((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]), 6)

    edges = combinations(pairwise([*polygon, polygon[0]]), 2)
    return [
        (a, b, c, d) for (a, b), (c, d) in edges if side(a, b, c) * side(a, b, d) < 0 > side(c, d, a) * side(c, d, b)
    ]


def folded(piece, root):
    """Each cell of the net's grid of folds that holds card, as its corners once every fold is a right angle."""
    xs = sorted({0, round(piece.front.width, 4), *(round(a[0], 4) for a, b in piece.folds if a[0] == b[0])})
    ys = sorted({0, round(piece.front.height, 4), *(round(a[1], 4) for a, b in piece.folds if a[1] == b[1])})
    rim = points(piece.outline)

    def creased(x, y):
        return any(
            min(a[0], b[0]) - 0.01 < x < max(a[0], b[0]) + 0.01 and min(a[1], b[1]) - 0.01 < y < max(a[1], b[1]) + 0.01
            for a, b in piece.folds
        )

    def plus(point, direction, length):
        return tuple(round(p + d * length, 2) + 0.0 for p, d in zip(point, direction, strict=True))

    def minus(direction):
        return tuple(-part for part in direction)

    frames, cells = {root: ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))}, {}
    while waiting := frames.keys() - cells.keys():
        i, j = cell = min(waiting)
        origin, right, down, behind = frames[cell]
        width, height = xs[i + 1] - xs[i], ys[j + 1] - ys[j]
        far = plus(origin, right, width)
        cells[cell] = (origin, far, plus(far, down, height), plus(origin, down, height))
        x, y = xs[i] + width / 2, ys[j] + height / 2
        if creased(xs[i + 1], y) and inside(rim, xs[i + 1] + 1, y):
            frames.setdefault((i + 1, j), (far, behind, down, minus(right)))
        if creased(xs[i], y) and inside(rim, xs[i] - 1, y):
            frames.setdefault((i - 1, j), (plus(origin, behind, xs[i] - xs[i - 1]), minus(behind), down, right))
        if creased(x, ys[j + 1]) and inside(rim, x, ys[j + 1] + 1):
            frames.setdefault((i, j + 1), (plus(origin, down, height), right, behind, minus(down)))
        if creased(x, ys[j]) and inside(rim, x, ys[j] - 1):
            frames.setdefault((i, j - 1), (plus(origin, behind, ys[j] - ys[j - 1]), right, minus(behind), down))
    return cells


def assert_closed(cells, walls):
    """Every edge of a wall meets exactly one edge of another, so edges that meet are equal."""
    edges = [sorted(edge) for wall in walls for edge in pairwise([*cells[wall], cells[wall][0]])]
    for a, b in edges:
        assert sum(math.dist(a, c) + math.dist(b, d) < 0.05 for c, d in edges) == 2


def assert_flaps_clear(piece):
    rim, boxes = points(piece.outline), [geometry.outline_bounds(flap).grown(-0.01) for flap in piece.flaps]
    assert not crossings(rim) and not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(inside(rim, *box.centre) for box in boxes)
    assert geometry.enclosing(rim) == pytest.approx((0, 0, piece.front.width, piece.front.height))


def test_a_die_closes_with_one_flap_at_each_open_edge(tmp_path):
    piece = net(tmp_path, "components: {d: {kind: die, size: 20}}")
    cells, walls = folded(piece, (1, 1)), [(0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2)]
    assert_closed(cells, walls)
    assert_flaps_clear(piece)
    roots = [
        sorted(set(cells[flap]) & {corner for wall in walls for corner in cells[wall]}) for flap in cells.keys() - walls
    ]
    assert len(piece.flaps) == len(roots) == 12 - 5


def test_a_dies_faces_are_its_rows_with_the_first_opposite_the_last(tmp_path):
    shades = ["#100000", "#200000", "#300000", "#400000", "#500000", "#600000"]
    front = "{layers: {a: {fill: '{{ name }}'}}}"
    game = f"components: {{d: {{kind: die, size: 20, copies: 2, rows: {shades}, front: {front}}}}}"
    kit = printed(tmp_path, game)
    face = {(i, j): kit.colour_at(20 * i + 10, 20 * j + 10)[0] // 16 for i in range(4) for j in range(3)}
    assert [face[0, 1] + face[2, 1], face[1, 1] + face[3, 1], face[1, 0] + face[1, 2], len(kit.pieces)] == [7, 7, 7, 2]
    assert "make 2" in errors(tmp_path, "components: {d: {kind: die, rows: [a, b]}}")[0].message


@pytest.mark.parametrize(
    ("size", "count", "thickness"),
    [("poker", 54, 0.32), ("mini-us", 1, 0.3), ("tarot", 78, 0.6), ("poker landscape", 200, 0.3)],
)
def test_a_tuck_box_closes_round_its_cards(tmp_path, size, count, thickness):
    decks = f"a: {{size: {size}, rows: [{{name: x, count: {count}}}]}}, other: {{size: 200, rows: [x]}}"
    piece = net(tmp_path, f"components: {{{decks}, b: {{kind: box, holds: a, thickness: {thickness}}}}}")
    cells, walls = folded(piece, (1, 2)), [(0, 2), (1, 2), (2, 2), (3, 2), (3, 1), (1, 3)]
    assert_closed(cells, walls)
    assert_flaps_clear(piece)
    room = [max(axis) - min(axis) for axis in zip(*(corner for wall in walls for corner in cells[wall]), strict=True)]
    cards = [*sorted(load(tmp_path / "kit").components["a"].size), count * thickness]
    assert all(1.5 < space - needed < 8 for space, needed in zip(room, cards, strict=True))
    for flap in map(geometry.outline_bounds, piece.flaps):
        assert min(flap.width, flap.height) < room[2]


def test_glued_backs_warn_that_the_box_would_be_tight(tmp_path):
    game = "components: {a: {rows: [x], back: back}, b: {kind: box}}"
    assert (printed(tmp_path, game).codes(), printed(tmp_path, game, backs="fold").codes()) == ([], ["box-too-thin"])
