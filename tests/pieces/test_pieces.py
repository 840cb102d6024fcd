import math

import pytest

from punchboard import load
from punchboard.draw import geometry
from punchboard.problems import Problems
from punchboard.workflow.checking import prepare_pieces
from tests.printed import printed, write_kit

SIDES = "front: {layers: {a: {fill: red}}}, back: {layers: {a: {fill: blue}}}"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def only_piece(tmp_path, keys):
    (piece,) = prepare_pieces(load(write_kit(tmp_path, f"components: {{a: {{rows: [x], {keys}}}}}")), Problems())[1]
    return piece


def corners(outline):
    return [point for verb, point in outline if verb != "Z"]


def blobs(image, wanted):
    """How many separate patches of that colour there are."""
    left = {(x, y) for x in range(image.width) for y in range(image.height) if image.getpixel((x, y)) == wanted}
    count = 0
    while left:
        count, edge = count + 1, [left.pop()]
        while edge:
            x, y = edge.pop()
            found = left & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            left -= found
            edge += found
    return count


@pytest.mark.parametrize("size", ["20", "26x20"])
@pytest.mark.parametrize("shape", ["square", "round", "hex"])
def test_the_halves_of_a_fold_over_counter_meet_exactly(tmp_path, shape, size):
    piece = only_piece(tmp_path, f"kind: counters, shape: {shape}, size: {size}, fold: yes")
    (((hinge, top), (_, bottom)),) = piece.folds
    points = {(round(x, 3), round(y, 3)) for x, y in corners(piece.outline)}
    assert points == {(round(2 * hinge - x, 3), y) for x, y in points}
    assert bottom - top >= 6


def test_a_fold_over_counter_prints_both_sides_on_one_face(tmp_path):
    kit = printed(tmp_path, f"components: {{a: {{kind: counters, size: 20, fold: yes, rows: [x], {SIDES}}}}}")
    assert [entry["face"] for entry in kit.pieces] == ["front"]
    assert (sorted(kit.entry()["box"][2:]), kit.colour_at(18, 10), kit.colour_at(22, 10)) == ([20, 40], RED, BLUE)


def test_a_stand_up_folds_into_a_closed_triangle(tmp_path):
    piece = only_piece(tmp_path, "kind: standups, size: 24x36")
    assert [start[0] for start, end in piece.folds if start[0] == end[0]] == [24, 48, 72]
    tab, *floor = map(corners, piece.flaps)
    assert geometry.enclosing(tab)[:2] == (72, 0) and len(floor) == 3
    for root, tip, *_ in floor:
        depth, taper = tip[1] - root[1], abs(tip[0] - root[0])
        assert 24 / (2 * math.sqrt(3)) < depth < 12 * math.sqrt(3)  # past the centre, short of the far corner
        assert math.degrees(math.atan2(depth, taper)) < 60  # inside the next wall
    boxes = [geometry.outline_bounds(flap).grown(-0.01) for flap in piece.flaps]
    assert not any(one.overlaps(other) for n, one in enumerate(boxes) for other in boxes[:n])


def test_a_tent_reads_upright_from_both_sides(tmp_path):
    head = "{layers: {a: {fill: red, box: [2, 2, 16, 5]}}}"
    tent = printed(
        tmp_path, f"components: {{a: {{kind: standups, style: tent, size: 20x30, rows: [x], front: {head}}}}}"
    )
    ridge = only_piece(tmp_path, "kind: standups, style: tent, size: 20x30").folds[1][0][1]
    assert tent.ink(colour=RED) == pytest.approx((2, ridge - 7, 18, ridge + 7), abs=0.3)


def test_chits_show_one_to_six_pips(tmp_path):
    kit = printed(tmp_path, "components: {chits: {kind: chits}}")
    inside = [kit.image(entry["id"], per_mm=4).crop((4, 4, 68, 68)) for entry in kit.pieces]
    assert [blobs(image, (255, 255, 255)) for image in inside] == [1, 2, 3, 4, 5, 6]


def test_a_health_card_has_a_bar_for_each_point(tmp_path):
    game = "vars: {health: 10}\ncomponents: {a: {front: health, rows: [{lives: 2}]}}"
    image = printed(tmp_path, game, settings=["vars.health=13"]).image(per_mm=4)
    assert blobs(image.crop((4, 70, 250, 305)), (255, 255, 255)) == 2 * 13


def test_a_board_is_drawn_from_the_graph_that_is_played(tmp_path):
    game = """
        components:
          b:
            track: {shape: spiral, spaces: 20}
            rows: [{space: 7, hot: yes}]
            front: {layers: {ground: {fill: white}}}
            space: {layers: {a: {shape: circle, fill: "{{ 'red' if hot else 'blue' }}"}}}
    """
    board = printed(tmp_path, game)
    for space in load(tmp_path / "kit").components["b"].board.spaces.values():
        assert board.colour_at(space.x, space.y) == (RED if space.id == "7" else BLUE)


def test_a_grid_can_carry_coordinates(tmp_path):
    board = printed(tmp_path, "components: {b: {grid: {map: m.txt, coordinates: yes}}}", {"m.txt": "...\n..."})
    assert sorted(board.text().replace("Kit", "").replace(" ", "")) == sorted("ABC12" * 2)


def test_a_jumps_arrow_covers_no_other_spaces_words(tmp_path):
    game = "components: {b: {track: {spaces: 49}, rows: [{space: 8-42, label: Long words}, {space: 4, goto: %s}]}}"
    with_arrow, without = (printed(tmp_path, game % goto).image() for goto in ("46", "''"))
    assert with_arrow != without
    for space in list(load(tmp_path / "kit").components["b"].board.spaces.values())[8:43]:
        middle = [round(6 * edge) for edge in (space.x - 5, space.y - 5, space.x + 5, space.y + 5)]
        assert with_arrow.crop(middle) == without.crop(middle)
