"""Dice that are not cubes are folded here in three dimensions, from nothing but the lines that are printed."""

import json
import math
from itertools import combinations, pairwise

import numpy as np
import pytest

import punchboard
from tests.export.exported import export
from tests.pieces.test_nets import crossings, inside, net, points
from tests.printed import errors, printed, write_kit

SIDES = (4, 8, 10, 12, 20)
CORNERS = {4: 4, 8: 6, 10: 12, 12: 20, 20: 12}


def die(sides, more=""):
    return f"components:\n  die: {{kind: die, sides: {sides}{more}}}\n"


def edges(polygon):
    return list(pairwise([*polygon, polygon[0]]))


def same(one, other):
    return min(np.abs(np.subtract(one, way)).max() for way in (other, other[::-1])) < 0.01


def area(polygon):
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(polygon))) / 2


def fold_angle(corner_faces):
    """Where three faces meet, the plane angles at the corner fix the angle between two of them."""
    one, other, between = corner_faces
    cos = (math.cos(between) - math.cos(one) * math.cos(other)) / (math.sin(one) * math.sin(other))
    return math.pi - math.acos(cos)


def bend(sides, kite, length):
    """How far a fold of this length turns: by the textbook, or from the angles of the kite."""
    if sides != 10:
        return math.pi - math.acos({4: 1 / 3, 8: -1 / 3, 12: -(5**-0.5), 20: -(5**0.5) / 3}[sides])
    at = [complex(*point) for point in kite]
    side, foot = (abs(np.angle((at[n - 1] - at[n]) / (at[n + 1] - at[n]))) for n in (1, 2))
    is_long = abs(length - abs(at[1] - at[0])) < 0.01
    return fold_angle((side, side, foot) if is_long else (side, foot, side))


def folded(piece):
    """Each face's corners in space. The print is outwards, and is seen from below in these coordinates."""
    faces = [facet.on_net for facet in piece.facets]
    placed, waiting = {0: np.eye(4)}, [0]
    for one in waiting:
        for other, face in enumerate(faces):
            for start, end in edges(faces[one]):
                is_hinge = any(same((start, end), edge) for edge in edges(face))
                if other not in placed and is_hinge and any(same((start, end), fold) for fold in piece.folds):
                    length = math.dist(start, end)
                    x, y = np.subtract(end, start) / length
                    cross, angle = np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]]), -bend(len(faces), face, length)
                    turn = np.eye(4)
                    turn[:3, :3] += math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
                    turn[:3, 3] = (*start, 0) - turn[:3, :3] @ (*start, 0)
                    placed[other] = placed[one] @ turn
                    waiting.append(other)
    return [np.array([(placed[n] @ (*point, 0, 1))[:3] for point in face]) for n, face in enumerate(faces)]


@pytest.mark.parametrize("sides", SIDES)
def test_a_net_folds_to_its_solid_with_one_flap_at_each_seam(tmp_path, sides):
    piece = net(tmp_path, die(sides, ", size: 22"))
    solid, flaps = folded(piece), [points(flap) for flap in piece.flaps]
    assert len(np.unique(np.round(np.concatenate(solid) + 0.0137, 1), axis=0)) == CORNERS[sides]
    assert max(math.dist(*edge) for edge in edges(solid[0].tolist())) == pytest.approx(22, abs=0.01)
    every_edge = [
        pair
        for facet, face in zip(piece.facets, solid, strict=True)
        for pair in zip(edges(facet.on_net), edges(face.tolist()), strict=True)
    ]
    meeting = [(flat, other) for (flat, one), (other, two) in combinations(every_edge, 2) if same(one, two)]
    assert len(meeting) == len(every_edge) / 2
    seams = [pair for pair in meeting if not same(*pair)]
    assert len(seams) == len(flaps) == CORNERS[sides] - 1
    for seam in seams:
        assert sum(same(edge, (flap[0], flap[-1])) for edge in seam for flap in flaps) == 1
    assert all(any(same((flap[0], flap[-1]), fold) for fold in piece.folds) for flap in flaps)


@pytest.mark.parametrize("sides", SIDES)
def test_nothing_on_a_net_overlaps(tmp_path, sides):
    piece = net(tmp_path, die(sides))
    parts, rim = [*(facet.on_net for facet in piece.facets), *map(points, piece.flaps)], points(piece.outline)
    assert crossings(rim) == []
    assert area(rim) == pytest.approx(sum(map(area, parts)), rel=1e-4)
    assert all(inside(rim, *np.mean(part, axis=0)) for part in parts)


@pytest.mark.parametrize("sides", SIDES[1:])
def test_the_numbers_printed_on_opposite_faces_sum_alike(tmp_path, sides):
    piece, result = net(tmp_path, die(sides)), printed(tmp_path, die(sides))
    entry, page = result.entry(), result.pdf[0]
    assert entry["rotation"] == 0
    text, numbers = page.get_textpage(), []
    for facet in piece.facets:
        found = ""
        for index in range(text.count_chars()):
            left, bottom, right, top = (edge * 25.4 / 72 for edge in text.get_charbox(index))
            x, y = (left + right) / 2 - entry["box"][0], 297 - (top + bottom) / 2 - entry["box"][1]
            found += text.get_text_range(index, 1) * inside(facet.on_net, x, y)
        numbers.append("".join(found.split()))
    dotted = ("6", "9") if sides > 8 else ()
    assert numbers == [f"{n}{'.' * (str(n) in dotted)}" for n in range(1, sides + 1)]
    centres = np.array([face.mean(axis=0) for face in folded(piece)])
    assert np.abs(centres + centres[::-1] - 2 * centres.mean(axis=0)).max() < 0.01


def test_a_four_sided_die_shows_one_result_round_each_corner(tmp_path):
    colours = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]
    rows = json.dumps([{"color": "#{:02x}{:02x}{:02x}".format(*colour)} for colour in colours])
    game = die(4, f", rows: {rows}, front: {{layers: {{a: {{fill: '{{{{ color }}}}'}}}}}}")
    piece, picture = net(tmp_path, game), printed(tmp_path, game).image()
    seen = {}
    for number, (facet, face) in enumerate(zip(piece.facets, folded(piece), strict=True)):
        for flat, corner in zip(facet.on_net, face, strict=True):
            colour = picture.getpixel(tuple(int(3 * n) for n in np.add(flat, np.mean(facet.on_net, axis=0))))
            assert colour != colours[number]  # which is the result when this face is down
            seen.setdefault(tuple(np.round(corner + 0.0137, 1)), []).append(colour)
    assert sorted(seen.values()) == sorted([colour] * 3 for colour in colours)


@pytest.mark.parametrize("sides", (4, 10))
def test_a_tabletop_die_reads_the_face_that_is_up(tmp_path, sides):
    folder = export(tmp_path, die(sides, ", copies: 2"), "tts", "--dpi", 30)
    first, _ = json.loads((folder / "kit.json").read_text())["ObjectStates"]
    assert first["CustomMesh"]["MeshURL"].endswith("/die.obj") and (folder / "die_net.png").exists()
    lines = [line.split() for line in (folder / "die.obj").read_text().splitlines()]
    corners, normals = (np.array([line[1:] for line in lines if line[0] == kind], float) for kind in ("v", "vn"))
    for face in (line[1:] for line in lines if line[0] == "f"):
        a, b, c = (corners[int(corner.split("/")[0]) - 1] for corner in face)
        assert np.cross(b - a, c - a) @ normals[int(face[0].split("/")[2]) - 1] > 0
    for number, (entry, (x, y, z)) in enumerate(zip(first["RotationValues"], normals, strict=True), 1):
        about_x, about_z = (math.radians(entry["Rotation"][axis]) for axis in "xz")
        up = (y * math.cos(about_z) - x * math.sin(about_z)) * math.cos(about_x) - z * math.sin(about_x)
        assert (entry["Value"], up) == (str(number), pytest.approx(-1 if sides == 4 else 1, abs=0.001))


@pytest.mark.parametrize(("more", "words"), [("7", "kind: chits"), ("8, rows: [a, b]", "its rows make 2")])
def test_a_die_that_cannot_be_made_says_why(tmp_path, more, words):
    [problem] = errors(tmp_path, die(more))
    assert words in problem.message + problem.hint


def test_a_race_rolls_the_die_that_is_printed(tmp_path):
    def checked(rules):
        game = die("d20") + f"  path: {{track: 20}}\n  mat: {{kind: board, size: a6}}\nplayers: 2\nrules: {rules}\n"
        return punchboard.check(punchboard.load(write_kit(tmp_path, game)), games=20).as_json()

    implied, said, other = (checked(f"{{use: race{dice}}}") for dice in ("", ", dice: 1d20", ", dice: 1d6"))
    rounds = [report["results"][0]["mean_rounds"] for report in (implied, said, other)]
    assert rounds[0] == rounds[1] < 3 < rounds[2]
    assert ["die-differs" in json.dumps(report["problems"]) for report in (implied, said, other)] == [0, 0, 1]
