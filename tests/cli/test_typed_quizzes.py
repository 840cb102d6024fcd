"""A quiz, however it is typed, has its questions on the fronts and its answers only on the backs."""

import pytest

from tests.cli.test_bare_columns import NAMES, deck_in, table, written
from tests.printed import Printed, run

ASKED = "Which boat has the {key}?"
KEY = table("", "{n}. {name}boat")
WRONG = "Punt", "Skiff"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rounds(row):
    """Two of three, which both start at 1."""
    lines = table("", row).splitlines()
    return "".join(
        f"Round {part + 1}\n" + "".join(f"{n + 1}. {lines[3 * part + n]}\n" for n in range(3)) + "\n" for part in (0, 1)
    )


QUIZZES = {
    "key.txt": (table("Harbour quiz\nNo phones\n", "{n}. " + ASKED) + "\nANSWERS\n" + KEY, ()),
    "rounds.txt": (rounds(ASKED) + "Answers:\n\n" + rounds("{name}boat"), ()),
    "inline.txt": (
        table("", "{n} - " + ASKED + "\nA) Punt  B) {name}boat  C) Skiff\n") + "Key: 1-B, 2-B, 3-B, 4-B, 5-B, 6-B\n",
        WRONG,
    ),
    "one line.txt": (table("", "{n}) " + ASKED + " (a) Punt (b) {name}boat* (c) Skiff"), WRONG),
    "starred.txt": (table("Welcome aboard\n", "Q{n}." + ASKED + "\n  A. Punt\n  B. {name}boat*\n  C. Skiff"), WRONG),
    "ticked.md": (table("# Quiz\n", "### " + ASKED + "\n- [ ] Punt\n- [x] {name}boat\n- [ ] Skiff\n"), WRONG),
    "bold.md": (table("", "**{n}. " + ASKED + "**\n- a) Punt\n- **b) {name}boat**\n- c) Skiff\n"), WRONG),
    "lettered.txt": (table("Class 6\nTest 2\n", ASKED + "\na) Punt\nb) {name}boat\nc) Skiff\nAnswer: b\n"), WRONG),
    "caret.txt": (table("", "#Q " + ASKED + "\n^ {name}boat\nA Punt\nB {name}boat\nC Skiff\n"), WRONG),
    "numbered.txt": (table("", ASKED + "\nPunt\nSkiff\nYawl\n{name}boat\n4"), WRONG),
    "clues.txt": (table("", "I float.\n" + ASKED + "\nAnswer: {name}boat\n").replace("I float.\n", "", 2), ()),
    "arrows.txt": (table("Round 1\n", "{n}. " + ASKED + "\n   -> {name}boat"), ()),
    "dutch.csv": (table("vraag,antwoord_A,antwoord_B,antwoord_C,juist", ASKED + ",Punt,{name}boat,Skiff,B"), WRONG),
    "finnish.csv": (
        table("Kysymys,Vaihtoehto1,Vaihtoehto2,Vaihtoehto3,Vastaus", ASKED + ",Punt,{name}boat,Skiff,2"),
        WRONG,
    ),
}


@pytest.mark.parametrize("file", QUIZZES)
def test_the_answer_is_on_the_back(tmp_path, file):
    content, wrong = QUIZZES[file]
    assert run("build", written(tmp_path, file, content)).exit_code == 0
    (folder,) = (tmp_path / "output").iterdir()
    found = Printed(folder)
    ids = [piece["id"] for piece in found.pieces if piece["face"] == "front"]
    assert len(ids) == len(NAMES)
    for card, name in zip(ids, NAMES, strict=True):
        front, back = found.text(card), found.text(card, "back")
        assert ASKED.format(key=name.lower()) in front and f"{name}boat" in back
        assert all(choice in front and choice not in back for choice in wrong)
        assert (f"{name}boat" in front) == bool(wrong) and not {"*", "[", "^"} & set(front)


def test_a_verdict_at_the_end_of_a_line(tmp_path):
    written(
        tmp_path, "a.txt", table("", "A {key} can float. (FALSE - it sinks)").replace("FALSE - it sinks", "TRUE", 1)
    )
    assert run("build", "a.txt").exit_code == 0
    found = Printed(tmp_path / "output/a")
    assert len(found.pieces) == 12 and "TRUE" not in found.text() and "TRUE" in found.text(face="back")


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("Tom has three.\nHow many?\nA) 2\nB) 3\nAnswer: B", {"question": "Tom has three.\nHow many?"}),
        ("Who came next?\nA. Lyndon B. Johnson\nB. Nixon\nAnswer: A", {"option_a": "Lyndon B. Johnson"}),
        ("Which float?\n*A) Oar\nB) Saw\n*C) Keg", {"answer": "Oar\nKeg"}),
        ("Which search?\nA) BFS\nB) A*\nAnswer: B", {"option_b": "A*"}),
        ("Which colours?\n-> Red\n-> Yellow\n-> Blue", {"answer": "Red\nYellow\nBlue"}),
        ("Sharks are mammals - False, they are fish", {"answer": "False, they are fish"}),
    ],
)
def test_no_words_of_an_odd_question_are_lost(tmp_path, typed, cells):
    usual = table("", "Is the {key} wet?\nA) Yes\nB) No\nAnswer: A\n")
    deck = deck_in(written(tmp_path, "a.txt", f"{usual}{typed}\n"))
    assert deck.count == 7 and cells.items() <= deck.rows[-1].cells.items()
