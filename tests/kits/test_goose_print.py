"""The Game of the Goose, read back from its PDF."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest

import punchboard
from punchboard.draw.model import PT
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import build_kit
from tests import printed

KIT = Path(__file__).parents[2] / "data" / "goose"
GEESE = (5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59)


class Printed:
    """On paper that takes the board whole, unless told otherwise."""

    def __init__(self, out, kit=KIT, paper="600x450"):
        loaded = punchboard.load(kit)
        built = build_kit(loaded, out, SheetOptions(paper=paper))
        named = {path.name: path for path in built.files}
        self.problems = list(built.problems)
        self.spaces = loaded.components["track"].board.spaces
        self.pieces = json.loads(named["manifest.json"].read_text(encoding="utf-8"))["pieces"]
        self.pages = list(pypdfium2.PdfDocument(named["kit.pdf"].read_bytes()))
        self.board = next(piece for piece in self.pieces if piece["component"] == "track")
        self.page = self.pages[self.board["page"] - 1]
        self.text = self.page.get_textpage()

    def words(self, x, y, width, height):
        """What is printed in a box on the board, on one line."""
        left = (self.board["box"][0] + x) / PT
        top = self.page.get_height() - (self.board["box"][1] + y) / PT
        return " ".join(self.text.get_text_bounded(left, top - height / PT, left + width / PT, top).split())

    def on(self, number):
        space = self.spaces[str(number)]
        return self.words(space.x - space.width / 2, space.y - space.height / 2, space.width, space.height)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_takes_four_sheets_with_no_label_on_a_seam(tmp_path, paper):
    printed = Printed(tmp_path, paper=paper)
    assert printed.problems == []
    assert Counter(piece["component"] for piece in printed.pieces) == {"track": 4, "geese": 4, "chits": 12}


def test_every_space_prints_its_number_and_what_happens_there(tmp_path):
    printed = Printed(tmp_path)
    captions = dict.fromkeys(GEESE, "Goose Same again") | {
        6: "Bridge On to 12",
        19: "Inn Miss a turn",
        31: "Well Wait for help",
        42: "Maze Back to 30",
        52: "Prison Wait for help",
        58: "Death Back to Start",
        63: "Garden",
    }
    assert printed.on(0) == "Start"
    for number in range(1, 64):
        assert printed.on(number) == f"{captions.get(number, '')} {number}".strip()


def test_edits_reach_the_spaces_the_legend_and_the_openings(tmp_path):
    kit = shutil.copytree(KIT, tmp_path / "edited")
    table = (kit / "spaces.csv").read_text(encoding="utf-8")
    table = table.replace("bridge.svg,12", "bridge.svg,2").replace("inn.svg,,1", "inn.svg,,3")
    (kit / "spaces.csv").write_text(table + "11,Ferry,sailboat,21,,,,,,\n", encoding="utf-8")
    game = (kit / "game.yaml").read_text(encoding="utf-8")
    (kit / "game.yaml").write_text(game.replace("goto: 53", "goto: 51"), encoding="utf-8")
    printed = Printed(tmp_path, kit)

    assert [printed.on(n) for n in (6, 11, 19)] == ["Bridge Back to 2 6", "Ferry On to 21 11", "Inn Miss 3 turns 19"]
    everything = printed.words(0, 0, *printed.board["box"][2:])
    for new in ("Bridge, 6 Go back to 2.", "Ferry, 11 Go on to 21.", "Inn, 19 Miss 3 turns.", "a 4 and a 5 go to 51"):
        assert new in everything
    assert "to 12" not in everything


def test_the_board_states_the_rules_that_are_played(tmp_path):
    settings = ["rules.finish=reach", "rules.occupied=bump", "rules.openings.1.goto=51"]
    files = punchboard.build(punchboard.load("goose", settings=settings), tmp_path, paper="600x450")
    text = printed.Printed(files[0].parent).all_text()
    assert all(words in text for words in ("Reach 63 to win.", "they go back to Start", "a 4 and a 5 go to 51"))
