import json
import re
from pathlib import Path

import pytest

from punchboard.kit import limits
from tests.printed import errors


def test_the_manual_lists_every_limit_with_its_value():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    listed = {name: int(value.replace(",", "")) for value, name in re.findall(r"\| ([0-9,]+) \| `(\w+)` \|", page)}
    assert listed == {name: value for name, value in vars(limits).items() if name.isupper()}


def kit(layers, rows=("a",), let=None, **keys):
    return {"components": {"c": {"rows": rows, "front": {"let": let, "layers": layers}}}, **keys}


def doubling(levels):
    return {"a0": ["x", "x"], **{f"a{n + 1}": [f"{{{{ a{n} }}}}"] * 2 for n in range(levels)}}


NAME = {"a": {"text": "{{ name }}", "box": [5, 5, 40, 9]}}
TOO_MUCH = {
    "components": {"components": {f"c{n}": {"rows": ["a"]} for n in range(501)}},
    "fonts": kit(NAME, fonts={f"f{n}": "a.ttf" for n in range(41)}),
    "template's 'layers'": kit({f"l{n}": {"fill": "red"} for n in range(1001)}),
    "template's 'let'": kit(NAME, let={f"l{n}": 1 for n in range(1001)}),
    "steps in one template": kit(NAME, let=doubling(60)),
    "lists inside each other": kit(NAME, let={"a0": 1, **{f"a{n + 1}": [f"{{{{ a{n} }}}}"] for n in range(900)}}),
    "one path": kit({"a": {"path": "M0 0" + "l1 1" * 50_000}}),
    "vars in one text": kit({"a": {"text": "{v}" * 5000}}, vars={"v": "ab " * 10_000}),
}
TOO_MUCH_ON_A_FACE = [
    {"repeat": 1000, "layers": {"b": {"repeat": 1000, "fill": "red"}}},
    {"repeat": 1000, "text": "{{ 'abcdefg ' * 5000 }}"},
    {"repeat": 1000, "fill": "red", "when": "range(20000 + index) | length"},
    {"repeat": 1000, "fill": "red", "when": "range(200) | list and index", "path": "M0 0" + "H1" + " " * 9000},
]


@pytest.mark.parametrize("what", TOO_MUCH)
def test_a_kit_past_a_limit_is_refused(tmp_path, what):
    (problem,) = errors(tmp_path, json.dumps(TOO_MUCH[what]))
    assert (problem.code, problem.file) == ("limit", "game.yaml")
    assert what in problem.message


@pytest.mark.parametrize("layer", TOO_MUCH_ON_A_FACE)
def test_work_that_multiplies_is_refused_once_for_the_whole_deck(tmp_path, layer):
    (problem,) = errors(tmp_path, json.dumps(kit({"a": layer}, rows=[f"card {n}" for n in range(9)])))
    assert "layers on one face" in problem.message


@pytest.mark.parametrize(("limit", "keys"), [("COPIES", ""), ("KIT_CELLS", ", filter: no")])
def test_reading_stops_at_the_component_that_passes_a_limit(tmp_path, monkeypatch, limit, keys):
    monkeypatch.setattr(limits, limit, 50 if keys else 5)
    game = "components:\n" + "".join(f"  c{n}: {{rows: [a, b]{keys}}}\n" for n in range(9))
    assert [(problem.code, problem.line) for problem in errors(tmp_path, game)] == [("limit", 4)]


def test_a_board_cannot_be_drawn_over_and_over(tmp_path):
    game = "components: {b: {track: {spaces: 5}, front: {layers: {a: {board: spaces, repeat: 1000}}}}}"
    assert [problem.code for problem in errors(tmp_path, game)] == ["limit"]
