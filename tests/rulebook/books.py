"""Small rulebooks written on the spot."""

import pypdfium2
import pytest

from punchboard import KitError
from punchboard.kit.load import read_kit
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.rulebooks import write_book
from tests.printed import write_kit

GAME = """
title: Orchard
players: 2
vars: {hand: 5, prize: the *Golden* Pip}
rulebook: rules.md
components:
  fruit:
    rows:
      - {name: Apple, type: Tree, value: 3, count: 4, text: "Gain **two** {two-coins}."}
      - {name: Pear, type: Tree, value: "+1", count: 2, text: "# {% if 7 %} | [a](b) _c_"}
      - {name: Wild Berry, type: Bush, value: 3, count: 1, text: Sour}
  pawns:
    kind: counters
    rows: [{name: Blue}]
    front: {layers: {ground: {fill: "#0000ff"}}}
  path:
    kind: board
    track: {shape: snake, spaces: 19, columns: 5, cell: 20}
    rows: [{space: 7, type: start hq}]
    front: {layers: {ground: {fill: white}}}
"""


class Book:
    def __init__(self, file, problems=()):
        self.pdf, self.problems = pypdfium2.PdfDocument(file.read_bytes()), problems
        self.pages = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pdf]
        self.text = " ".join(self.pages[1:])


def book(folder, text, *, game=GAME, files=None, settings=(), booklet=False, draft=False, **options):
    kit = read_kit(write_kit(folder, game, {"rules.md": text, **(files or {})}), settings=settings)
    made = write_book(kit, folder / "out", SheetOptions(**options), booklet=booklet, draft=draft)
    return Book(made.file, made.problems)


def faults(folder, text, **options):
    with pytest.raises(KitError) as caught:
        book(folder, text, **options)
    found = [problem for problem in caught.value.problems if problem.severity == "error"]
    assert all(problem.hint for problem in found), found
    assert not (folder / "out").exists()
    return sorted((problem.line, problem.code) for problem in found if problem.file == "rules.md")
