"""Fonts from the computer. Each test has a font folder of its own."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from punchboard.kit import installed_fonts
from tests.draw.text.fonts import bar_font, collection
from tests.mends import pasted, tries
from tests.printed import Printed, deck, errors, printed, run, write_kit

LETTERS = "小船移动動一格。のる배를"
FAMILIES = {"Bars JP": 100, "Bars KR": 200, "Bars SC": 300, "Bars TC": 400}


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    folder = tmp_path / "fonts"
    (folder / "below").mkdir(parents=True)
    (folder / "broken.ttf").write_bytes(b"ttcf and no more")
    (folder / "empty.otf").touch()
    (folder / "a.ttc").write_bytes(collection(LETTERS + "龘", {"Last Resort": 100, "A Restricted Sans SC": 100}))
    (folder / "below" / "bars.TTC").write_bytes(collection(LETTERS, FAMILIES))
    monkeypatch.setattr(installed_fonts, "font_folders", lambda: (tmp_path / "absent", folder))
    return folder


def build(folder, text, *options):
    table = folder / "table" / "cards.csv"
    table.parent.mkdir(exist_ok=True)
    table.write_text("name,text\n" + text, encoding="utf-8")
    return run("build", table, "--out", folder / "out", *options)


def embedded(folder):
    return set(re.findall(r"/BaseFont /\w{6}\+(\w+)", (folder / "kit.pdf").read_bytes().decode("latin-1")))


@pytest.mark.parametrize(
    ("text", "family", "language"),
    [
        ("小船,移动一格。", "Bars SC", "zh-Hans"),
        ("小船,移動一格。", "Bars TC", "zh-Hant"),
        ("小船,船の動る", "Bars JP", "ja"),
        ("배,배를", "Bars KR", "ko"),
    ],
)
def test_a_bare_file_gets_its_regions_face_and_is_told(tmp_path, fonts, text, family, language):
    result = build(tmp_path, text)
    assert result.exit_code == 0 and result.stderr.count(family) == 1
    made = tmp_path / "out" / "cards"
    assert {name for name in embedded(made) if "Bars" in name} == {family.replace(" ", "")}
    assert PdfReader(made / "kit.pdf").root_object["/Lang"] == language
    assert text.split(",")[1] in Printed(made).text().replace(" ", "")


def test_the_language_overrules_the_guess(tmp_path, fonts):
    assert "Bars JP" in build(tmp_path, "小船,一格", "--set", "language=ja").stderr


def test_a_language_of_another_script_leaves_the_face_to_the_text(tmp_path, fonts):
    assert "Bars JP" in build(tmp_path, "Boat,船の動る", "--set", "language=en").stderr


def test_letters_that_no_font_has_are_one_error(tmp_path, fonts):
    result = build(tmp_path, "".join(f"龘{n},小龘\n" for n in range(30)))
    assert result.exit_code == 1 and result.stderr.count("error:") == 1
    assert "U+9F98" in result.stderr and "30 lines" in result.stderr and "--font" in result.stderr
    assert "game.yaml" not in result.stderr


def test_a_letter_typed_as_a_code_is_offered_the_font_that_has_it(tmp_path, fonts):
    result = build(tmp_path, "Boat,Row the &#x8239;.")
    (line,) = tries(result.stderr)
    assert result.exit_code == 1 and "--font" in line
    assert run(*pasted(line)).exit_code == 0
    assert "船" in Printed(tmp_path / "out" / "cards").text()


def test_a_kit_gets_one_error_whose_advice_works(tmp_path, fonts):
    game = "title: 小船\ncomponents: {a: {rows: [小船, 移动, 一格]}}\nrulebook: r.md\n"
    (found,) = errors(tmp_path, game, {"r.md": "移动\n\n一格。"})
    assert "Bars SC" in found.hint and "bars.TTC" in found.hint
    assert run("check", tmp_path / "kit").output.count("No font has") == 1
    advice = re.search("`(.*)`", found.hint)[1]
    assert "BarsSC" in embedded(printed(tmp_path, game + advice).folder)


def test_a_title_that_no_font_has_is_a_warning(tmp_path, fonts):
    assert printed(tmp_path, "title: 小船\ncomponents: {a: {rows: [A]}}").codes() == ["missing-glyph"]


def test_a_font_that_is_not_installed(tmp_path, fonts):
    (found,) = errors(tmp_path, "components: {a: {rows: [小]}}\nfonts: {x: {installed: Barz SC}}")
    assert (found.code, found.line, found.hint) == ("unknown-font", 2, "Did you mean 'Bars SC'?")


@pytest.mark.parametrize(("language", "thickness"), [("", 1), ("language: zh-TW", 4)])
def test_a_kits_collection_gives_the_face_of_its_language(tmp_path, language, thickness):
    game = deck("a: {text: 格, size: 10mm, box: [10, 10, 40, 20]}", more=f"fonts: {{bars: b.ttc}}\n{language}")
    left, _, right, _ = printed(tmp_path, game, {"b.ttc": collection(LETTERS, FAMILIES)}).ink()
    assert right - left == pytest.approx(thickness, abs=0.25)


@pytest.mark.parametrize("option", [(), ("--font", "My Own.otf"), ("--font", "bars kr")])
def test_a_kit_made_from_a_bare_file_prints_the_same(tmp_path, fonts, monkeypatch, option):
    monkeypatch.chdir(tmp_path)
    Path("My Own.otf").write_bytes(bar_font(LETTERS, "otf"))
    result = build(tmp_path, "小船,移动一格。", *option)
    assert result.exit_code == 0 and ("Bars SC" in result.stderr) == (not option)
    assert run("new", "made", "--from", "table/cards.csv", *option).exit_code == 0
    assert run("build", "made", "--out", "out").exit_code == 0
    first, second = (Printed(Path("out", name)).pieces[0]["digest"] for name in ("cards", "made"))
    assert first == second


@pytest.mark.parametrize("font", ["gone.ttf", "fonts/broken.ttf", "Barz"])
def test_a_font_option_that_cannot_be_used_is_one_error(tmp_path, fonts, monkeypatch, font):
    monkeypatch.chdir(tmp_path)
    result = build(tmp_path, "A,b\nC,d", "--font", font, "--template", "game-card")
    assert result.exit_code == 1 and "Stopped by 1 error" in result.stderr


def test_a_kit_cannot_name_a_font_file_outside_its_folder(tmp_path, fonts):
    kit = write_kit(tmp_path, f"components: {{a: {{rows: [小]}}}}\nfonts: {{x: '{fonts / 'below' / 'bars.TTC'}'}}")
    assert "outside the kit's folder" in run("build", kit, "--out", tmp_path).stderr
