import json

import pytest

from tests.printed import Printed, run, write_kit

GAME = "components:\n  cards: {data: cards.csv, back: back}\n  path: {track: 100}\n"
ROWS = ["Apple,2,Crisp", "Pear,3,Soft", "Plum,1,Sweet"]


@pytest.fixture
def build(tmp_path):
    def build(rows, *options, since=True, game=GAME):
        kit = write_kit(tmp_path, game, {"cards.csv": "\n".join(["name,count,text", *rows])})
        options = [*options, *(["--since", tmp_path / "out/kit/manifest.json"] if since else [])]
        result = run("build", kit, "--out", tmp_path / "out", *options)
        assert result.exit_code == 0, result.stderr
        printed = Printed(tmp_path / "out/kit")
        fronts = {(entry["id"], entry["copy"]) for entry in printed.pieces if entry["face"] == "front"}
        return sorted(fronts), result.stderr.partition("out of the box:")[2].partition("\n  /")[0].strip(), printed

    build(ROWS, since=False)
    return build


def test_reordered_rows_another_paper_and_low_ink_change_nothing(build):
    fronts, take_out, printed = build(ROWS[::-1], "--paper", "letter", "--ink", "low")
    assert (fronts, take_out, "nothing new to print" in printed.all_text()) == ([], "", True)


def test_each_manifest_serves_the_next_reprint(build):
    edited = ["Apple,3,Crisp", "Pear,3,Ripe", "Fig,1,New"]
    fronts, take_out, printed = build(edited)
    assert fronts == [("apple", 3), ("fig", 1), ("pear", 1), ("pear", 2), ("pear", 3)]
    assert take_out.startswith("3 x Pear (cards)\n  1 x Plum (cards)") and len(printed.pdf) == 2
    assert printed.text("pear") == "Pear Ripe"
    assert build(edited)[:2] == ([], "")
    fronts, take_out, _ = build(["Apple,1,Crisp", *edited[1:]])
    assert (fronts, take_out.startswith("2 x Apple")) == ([], True)
    assert build(edited)[0] == [("apple", 2), ("apple", 3)]


def test_a_changed_back_or_board_is_reprinted(build):
    assert len(build(ROWS, game=GAME.replace("back: back", "back: back-plain"))[0]) == 6
    assert build(ROWS, game=GAME.replace("back: back", "back: back-plain").replace("100", "99"))[0] == [("path", 1)]


def test_only_leaves_other_components_in_the_box(build):
    assert build(["Fig,1,New", *ROWS], "--only", "cards", game=GAME.replace("100", "99"))[:2] == ([("fig", 1)], "")
    assert build(["Fig,1,New", *ROWS])[:2] == ([], "")
    assert {entry["component"] for entry in build(ROWS, "--only", "path", since=False)[2].pieces} == {"path"}


def test_separate_backs_do_not_outlive_their_build(build, tmp_path):
    build(ROWS, "--backs", "separate", since=False)
    assert (tmp_path / "out/kit/backs.pdf").exists()
    assert build(ROWS)[0] == [] and not (tmp_path / "out/kit/backs.pdf").exists()


@pytest.mark.parametrize(
    "text", [None, "", "[]", "%PDF", json.dumps({"format": 1, "pieces": [{"id": 1}]}), '{"format": 2}']
)
def test_what_is_no_manifest_is_refused(tmp_path, text):
    if text is not None:
        (tmp_path / "m.json").write_text(text, encoding="utf-8")
    result = run("build", "goose", "--since", tmp_path / "m.json", "--out", tmp_path / "out")
    assert (result.exit_code, "m.json: error" in result.stderr, (tmp_path / "out").exists()) == (1, True, False)


def test_an_unknown_component_gets_the_nearest(tmp_path):
    assert "Did you mean 'geese'?" in run("build", "goose", "--only", "gees", "--out", tmp_path).stderr


@pytest.mark.parametrize("change", ["shape: round", "stock: greyboard", "fold: yes"])
def test_a_piece_with_the_same_art_is_reprinted_if_it_is_made_otherwise(build, change):
    game = "components:\n  coins:\n    kind: counters\n    rows: [A]\n    front: {layers: {ground: {fill: red}}}\n"
    build(ROWS, game=game)
    assert build(ROWS, game=game)[0] == []
    assert build(ROWS, game=f"{game}    {change}\n")[0] == [("a", 1)]
