"""Undo restores every byte, a save is whole or absent, and a change from elsewhere is never lost."""

import os
import random
from pathlib import Path

import pytest

from punchboard.problems import Fault
from tests.editor.editing import Editing
from tests.editor.test_rows import GAME, MESSY, png, upload
from tests.editor.test_yaml_file import TRICKY
from tests.printed import write_kit

AWKWARD = """\
# note 1
title:   'Größe'   # note 2
vars: {gold: 3, prizes: [a, b]}
templates:
    base: &base
        layers:
            ground: {fill: "#eee"}   # note 3
            pile:
                box: [4u, 20, "100%-8", 50]
                stack: down
                layers: {name: {text: "{{ name }}"}, bar: {height: 3, fill: red}}
            label:
                text: >-
                    Folded
                    words
                box: [ 5,5 , 50, 10 ]
components:
    # note 4
    cards: {data: cards.csv, front: *base, back: back.yaml}
    more:
        rows:
        - {name: A, text: x}
        -   name: B
        - C
        front: word-card  # note 5
variants: {big: {title: Big}}  # note 6"""
NOTES = (1, 2, 4, 5, 6)


def random_change(editor, chance):
    about = {"component": chance.choice(["cards", "more"]), "side": chance.choice(["front", "front", "back"])}
    table, typed = editor.view("deck", **about)["table"], chance.choice(TRICKY)
    row, column = chance.randrange(len(table["rows"])), chance.choice(table["columns"])["key"]
    changes = [
        ("set_cells", {"cells": [[row, column, "2" if column == "anzahl" else typed]]}),
        (chance.choice(["add_row", "copy_row", "remove_row"]), {"row": row}),
        ("add_column", {"header": chance.choice(["Cost", "a;b", "Wert €"])}),
        ("set_picture", {"row": row, "value": upload("a.png", png(chance.choice(["red", "blue"])))}),
        ("set_game", {"path": chance.choice([["title"], ["vars", "gold"], ["vars", "prizes", 1]]), "value": typed}),
        ("choose_template", {"template": chance.choice(["back-plain", "plain", ""])}),
    ]
    if layers := editor.view("face", **about)["layers"]:
        layer = {"layer": chance.choice(layers)["path"]}
        changes += 2 * [
            ("move_layer", {**layer, "by": [chance.randint(-4, 4) / 4 for _ in range(4)]}),
            ("set_layer", {**layer, "keys": {"opacity": chance.choice(["50%", None]), "stroke": "#123456"}}),
            ("add_layer", {"name": typed, "keys": {"text": typed or "x"}}),
            ("copy_layer", {**layer, "box": [5, 5, 40, 40]}),
            ("reorder_layer", {**layer, "position": chance.randrange(4)}),
            ("remove_layer", layer),
        ]
    name, asked = chance.choice(changes)
    editor.change(name, **about, **asked)


@pytest.mark.parametrize("seed", range(int(os.environ.get("PUNCHBOARD_SEEDS", 4))))
def test_undoing_everything_restores_every_byte(tmp_path, seed):
    chance = random.Random(seed)
    codec, newline = chance.choice(["utf-8", "utf-8-sig", "cp1252", "utf-16"]), chance.choice(["\n", "\r\n"])
    files = {
        "game.yaml": AWKWARD.replace("\n", newline).encode(codec),
        "cards.csv": MESSY.encode(chance.choice(["cp1252", "utf-8-sig"])),
        "back.yaml": "# mine\nextends: back\n",
    }
    editor = Editing(write_kit(tmp_path, "", files), variant="big" if seed % 4 == 3 else "")
    states = [editor.contents()]
    while len(states) <= 15:
        try:
            random_change(editor, chance)
        except Fault as fault:
            assert fault.code in ("needs-utf8", "bad-value", "borrowed-value"), fault.message
        if len(editor.files.done) == len(states):
            states.append(editor.contents())
        assert editor.contents() == states[-1]
        assert not editor.snapshot.problems.errors or all(map(is_found_by_drawing, editor.snapshot.problems.errors))
        text = states[-1][editor.kit / "game.yaml"].decode(codec)
        assert all(f"# note {number}" in text for number in NOTES)
        assert text.count("\n") == text.count(newline)
    for state in reversed(states[:-1]):
        editor.files.undo("page")
        assert editor.contents() == state
    for _ in states[1:]:
        editor.files.redo("page")
    assert editor.contents() == states[-1]


def is_found_by_drawing(problem):
    return problem.code.startswith(("text-", "stack-", "missing-", "unknown-icon", "unknown-column"))


def test_a_file_changed_elsewhere_is_not_overwritten_unseen(tmp_path):
    editor = Editing(write_kit(tmp_path, GAME, {"cards.csv": "name\nApple\nLeek\n"}))
    editor.change("set_cells", cells=[[0, "name", "Pear"]])
    seen = editor.files.last_change
    (editor.kit / "cards.csv").write_text("name\nNew\nPear\nLeek\n", encoding="utf-8")
    for attempt in (lambda: editor.change("remove_row", row=0, seen=seen), lambda: editor.files.undo("page")):
        with pytest.raises(Fault, match="changed in another program"):
            attempt()
    editor.change("set_game", path=["title"], value="Another file", seen=seen)
    editor.change("remove_row", row=1, seen=editor.files.last_change)
    assert editor.text("cards.csv") == "name\nNew\nLeek\n"


def test_a_save_that_fails_halfway_leaves_every_file_as_it_was(tmp_path, monkeypatch):
    editor = Editing(write_kit(tmp_path, GAME, {"cards.csv": "name\nApple\n", "art/old.png": png("blue")}))
    before, real = editor.contents(), Path.replace

    def replace(draft, target):
        if target.name == "a.png":
            raise OSError(28, "No space left on device")
        return real(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(Fault, match="No space"):
        editor.change("set_picture", row=0, value=upload("a.png", png()))
    assert editor.contents() == before


@pytest.mark.skipif(os.name != "posix", reason="only POSIX has these permissions")
def test_a_file_keeps_its_permissions(tmp_path):
    editor = Editing(write_kit(tmp_path, GAME, {"cards.csv": "name\nApple\n"}))
    (editor.kit / "cards.csv").chmod(0o640)
    editor.change("copy_row", row=0)
    assert (editor.kit / "cards.csv").stat().st_mode & 0o777 == 0o640
