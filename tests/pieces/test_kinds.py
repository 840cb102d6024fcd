"""The table of kinds is all that the rest of the program knows of them."""

import ast
import json
import pkgutil
from pathlib import Path

import pypdfium2
import pytest

import punchboard
from punchboard.kit import format
from punchboard.kit.kinds import KINDS, PieceKind
from punchboard.kit.schema import Record
from punchboard.workflow.json_schema import game_schema
from tests.printed import printed, run

GAME = """
rulebook: rules.md
components:
  cards: {rows: [{name: Apple}]}
  mats: {kind: coasters, rows: [{name: Oak, count: 2}, {name: Ash}]}
"""


@pytest.fixture
def trial_kind(monkeypatch):
    maker = "tests.pieces.trial_kind:coasters"
    kind = PieceKind(noun="coaster", keys=Record(format.FLAT_KEYS), size=(70, 70), maker=maker, template="counter")
    monkeypatch.setitem(KINDS, "coasters", kind)


def test_a_new_kind_is_one_module_and_one_entry(tmp_path, trial_kind):
    result = printed(tmp_path, GAME, {"rules.md": "# Rules\n\n{{ component_list() }}\n"})
    assert result.text("oak") == "Oak"
    assert result.entry("ash")["box"][2:] == [70, 70]
    assert "3 coasters" in result.all_text()
    book = pypdfium2.PdfDocument(result.folder / "rulebook.pdf")
    assert any("3 coasters" in page.get_textpage().get_text_range() for page in book)
    assert '"coasters"' in json.dumps(game_schema())
    for to in ("png", "svg", "pdf", "cut", "tts", "tgc"):
        assert run("export", tmp_path / "kit", "--to", to, "--out", tmp_path / "out").exit_code == 0
    assert (result.folder / "png/mats_front_oak.png").exists()
    assert '"Oak"' in (result.folder / "tts/kit.json").read_text(encoding="utf-8")


def test_every_maker_exists():
    assert all(callable(pkgutil.resolve_name(kind.maker)) for kind in KINDS.values())


def test_no_module_asks_for_a_kind_by_name():
    found = []
    for file in Path(punchboard.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            is_kind = isinstance(node, ast.Compare) and getattr(node.left, "attr", "") == "kind"
            if is_kind and ast.unparse(node.left) != "layer.kind":
                words = {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
                found += [(file.name, node.lineno, word) for word in words & KINDS.keys()]
    assert found == []
