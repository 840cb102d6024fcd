import math

import pytest

from punchboard import load
from tests.printed import errors, places, write_kit


def board(tmp_path, keys, files=None):
    kit = load(write_kit(tmp_path, f"components:\n  b: {{kind: board, {keys}}}", files))
    assert not [problem for problem in kit.problems if problem.severity == "warning"]
    return kit.components["b"].board


def links(graph):
    return {name: sorted(space.links) for name, space in graph.spaces.items()}


@pytest.mark.parametrize("text", ["A . .\n. # B\n", "A..\r\n.#B\r\n\r\n", "\ufeffA,.,.\n.,#,B", "A\t.\t. \n.\t#\tB"])
def test_a_square_map_however_it_is_typed(tmp_path, text):
    graph = board(tmp_path, "grid: {map: map.txt, legend: {A: {role: home}, B: goal}}", {"map.txt": text})
    assert links(graph) == {"A1": ["A2", "B1"], "B1": ["A1", "C1"], "C1": ["B1", "C2"], "A2": ["A1"], "C2": ["C1"]}
    assert (graph.spaces["A1"].cells["role"], graph.spaces["C2"].cells["type"]) == ("home", "goal")
    assert [(cell.id, *cell.source) for cell in graph.scenery] == [("B2", "map.txt", 2)]


@pytest.mark.parametrize(("text", "most"), [(" . .\n. . .\n . .\n", 6), (". . .\n. . .\n. . .\n", 6), ("..\n..", 3)])
def test_hexes_are_linked_exactly_when_they_touch(tmp_path, text, most):
    spaces = board(tmp_path, "grid: {shape: hex, cell: 20, map: map.txt}", {"map.txt": text}).spaces.values()
    for space in spaces:
        touching = {other.id for other in spaces if 0 < math.dist((space.x, space.y), (other.x, other.y)) < 20.01}
        assert set(space.links) == touching
    assert max(len(space.links) for space in spaces) == most


def test_a_track_with_a_branch(tmp_path):
    graph = board(tmp_path, "track: {spaces: 6, branches: {long: {from: 1, to: 5, spaces: 3-4}}}")
    onward = {name: space.links for name, space in graph.spaces.items()}
    assert onward == {"0": ("1",), "1": ("2", "3"), "2": ("5",), "3": ("4",), "4": ("5",), "5": ("6",), "6": ()}
    assert [name for name, space in graph.spaces.items() if space.branch == "long"] == ["3", "4"]


@pytest.mark.parametrize("shape", ["snake", "loop", "spiral"])
@pytest.mark.parametrize("last", [3, 10, 39, 63, 100])
def test_ready_made_tracks_keep_each_space_beside_the_next(tmp_path, shape, last):
    graph = board(tmp_path, f"track: {{shape: {shape}, spaces: {last}, cell: 20}}")
    for space in graph.spaces.values():
        for name in space.links:
            assert 17 <= math.dist((space.x, space.y), (graph.spaces[name].x, graph.spaces[name].y)) < 36
    assert graph.spaces[str(last)].links == (("0",) if shape == "loop" else ())


def test_spaces_are_spread_evenly_along_a_path(tmp_path):
    graph = board(tmp_path, "track: {spaces: 4, path: 'M 20 20 h 60 v 60'}")
    assert [(space.x, space.y) for space in graph.spaces.values()] == [(20, 20), (50, 20), (80, 20), (80, 50), (80, 80)]


def test_a_table_gives_spaces_their_cells_and_links(tmp_path):
    table = "Space,Label,Next\n1-3,Swamp,\n2,Hut,4 5\n5,,none\n"
    graph = board(tmp_path, "track: {spaces: 6}, data: s.csv", {"s.csv": table})
    assert [graph.spaces[name].cells["label"] for name in "123"] == ["Swamp", "Hut", "Swamp"]
    assert (graph.spaces["2"].links, graph.spaces["5"].links, graph.spaces["2"].source.line) == (("4", "5"), (), 3)


def test_a_graph(tmp_path):
    graph = board(
        tmp_path, "graph: {points: {a: [20, 20], b: [60, 20], New York: [40, 60]}, links: [[a, b, New York]]}"
    )
    assert links(graph) == {"a": ["b"], "b": ["New York", "a"], "New York": ["b"]}


@pytest.mark.parametrize(
    ("keys", "text", "place"),
    [
        ("grid: f.txt", ". . .\n. .\n. . .", ("bad-map", "f.txt", 2)),
        ("grid: {map: f.txt, legend: {A: x}}", "A .\n. Q", ("unknown-symbol", "f.txt", 2)),
        ("track: 5, data: f.csv", "space,label\n1,a\n9,b", ("unknown-space", "f.csv", 3)),
        ("track: 5, data: f.csv", "space,label\n1,a\n1,b", ("duplicate-space", "f.csv", 3)),
        ("track: 50, size: 60x60", "", ("off-board", "game.yaml", 2)),
        ("track: {spaces: 3, path: 'nonsense'}", "", ("bad-path", "game.yaml", 2)),
        ("grid: f.txt", ("." * 200 + "\n") * 200, ("limit", "f.txt", 1)),
    ],
    ids=range(7),
)
def test_faults_name_their_line(tmp_path, keys, text, place):
    found = errors(tmp_path, f"components:\n  b: {{kind: board, {keys}}}", {"f.txt": text, "f.csv": text})
    assert places(found)[0] == place


def test_go_to_is_goto(tmp_path):
    graph = board(tmp_path, "track: 6, data: s.csv", {"s.csv": "Space,Go To\n2,5\n"})
    assert graph.spaces["2"].cells["goto"] == "5"
