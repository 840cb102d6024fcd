"""Things that would print wrongly, or not at all, if nothing were said."""

import io

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from punchboard.kit.load import load_kit
from tests.draw.text.fonts import bar_font
from tests.printed import deck, errors, places, printed, write_kit

BOX = "box: [5, 5, 50, 40]"


@pytest.mark.parametrize("content", ["text: lost", "icon: pear", "art: pear, grow: yes", "layers: {c: {text: lost}}"])
def test_a_layer_that_a_stack_has_no_room_for_is_an_error(tmp_path, content):
    layers = f"s:\n  {BOX}\n  stack: across\n  layers:\n    a: {{text: x, width: 50}}\n    b: {{{content}}}"
    assert places(errors(tmp_path, deck(layers))) == [("stack-overflow", "game.yaml", 11)]


def test_text_is_checked_against_every_clip_around_it(tmp_path):
    inner = "{box: [0, 0, 50, 30], clip: yes, layers: {t: {text: far too long for the outer one}}}"
    found = errors(tmp_path, deck(f"a: {{box: [5, 5, 12, 10], clip: yes, layers: {{b: {inner}}}}}"))
    assert [problem.code for problem in found] == ["text-cut-off"]


@pytest.mark.parametrize(("x", "codes"), [(80, ["off-the-piece"]), (-10, ["off-the-piece"]), (60, [])])
def test_an_icon_wholly_off_the_piece_gets_a_warning(tmp_path, x, codes):
    assert printed(tmp_path, deck(f"a: {{icon: pear, box: [{x}, 5, 10, 10]}}")).codes() == codes


@pytest.mark.parametrize("column", ["tint", "item", "index", "size"])
def test_a_column_that_the_template_hides_is_still_listed(tmp_path, column):
    game = f"""
        components:
          cards:
            rows: [{{name: A, {column}: sword}}]
            front:
              let: {{size: 9}}
              layers:
                a: {{repeat: "{{{{ extras }}}}", text: "{{{{ index }}}} {{{{ item.value }}}}", {BOX},
                     size: "{{{{ size }}}}", color: "{{{{ tint }}}}"}}
    """
    assert "sword" in printed(tmp_path, game).text()


@pytest.mark.parametrize("field", ["a * 2", "b + b", "a + 1"])
def test_sums_with_a_number_that_is_kept_as_text_are_refused(tmp_path, field):
    (problem,) = errors(tmp_path, deck(f'a: {{text: "{{{{ {field} }}}}", {BOX}}}', "[{a: 2.0, b: 02}]"))
    assert "| float" in problem.hint


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("{{ a | float * 2 }} {{ b | int + 5 }}", "3 3"),
        ("{{ c.split() }}", "x, y"),
        ("is {{ c.split() }}{{ none }}", "is x, y"),
    ],
)
def test_fields_print_as_a_designer_would_write_them(tmp_path, field, text):
    assert printed(tmp_path, deck(f'a: {{text: "{field}", {BOX}}}', '[{a: "1,5", b: −2, c: x y}]')).text() == text


@pytest.mark.parametrize("cell", ["{{FIRE}}", "a%nb", r"a\nb", "<center>x", "{W/U}", "{+1}"])
def test_another_tools_markup_prints_as_typed_with_a_warning(tmp_path, cell):
    result = printed(tmp_path, deck(f'a: {{text: "{{{{ text }}}}", {BOX}}}', f"[{{text: '{cell}'}}]"))
    assert (result.text(), result.codes()) == (cell, ["unknown-markup"])


def test_ordinary_signs_are_not_taken_for_markup(tmp_path):
    assert printed(tmp_path, deck(f"a: {{text: 'a < b > c, 50%now, <none> {{}}', {BOX}}}")).codes() == []


@pytest.mark.parametrize(("width", "text"), [(50, "Donaudampfschiff"), (20, "Donaudampf- schiff")])
def test_a_soft_hyphen_shows_only_where_the_line_breaks(tmp_path, width, text):
    result = printed(tmp_path, deck(f"a: {{text: 'Donau&shy;dampf&shy;schiff&shy;', box: [5, 5, {width}, 30]}}"))
    # PDFium reports a hyphen that ends a line as U+0002.
    assert result.text().replace("\x02", "- ") == text


def test_arabic_letters_join_across_a_change_of_style(tmp_path):
    font = TTFont(io.BytesIO(bar_font("بabcdefgh")))
    forms = "feature init { sub g1576 by g104; } init; feature fina { sub g1576 by g104; } fina;"
    addOpenTypeFeaturesFromString(font, "languagesystem arab dflt;" + forms)
    font.save(file := io.BytesIO())

    def top(text):
        game = deck(f"a: {{text: '{text}', font: a.ttf, size: 30, {BOX}}}")
        return printed(tmp_path, game, {"a.ttf": file.getvalue()}).ink()[1]

    assert top("ب<i>ب</i>") == pytest.approx(top("بب"), abs=0.2)
    assert top("ب") > top("بب") + 2


def test_a_misspelt_theme_name_gets_a_warning(tmp_path):
    theme = "theme: {fonts: {titel: Bangers}, colors: {primry: red, pink: red, accent2: red, gold: red}}"
    found = [p.hint for p in printed(tmp_path, deck("a: {fill: red}", more=theme)).problems if p.severity == "warning"]
    assert found == ["Did you mean 'primary'?", "Did you mean 'title'?"]


def test_a_map_may_start_with_an_indented_row(tmp_path):
    rows = "".join(f"        {row}\n" for row in (" . .", ". . .", " . ."))
    game = f"components:\n  b:\n    grid:\n      map: |  # a comb\n{rows}      shape: hex\n"
    spaces = load_kit(write_kit(tmp_path, game)).components["b"].board.spaces
    assert sorted(len(space.links) for space in spaces.values()) == [3] * 6 + [6]


def test_a_var_is_formatted_as_a_cell_is(tmp_path):
    more = "vars: {hero: '**Bo** {pear} {hp}', hp: 5, loop: '{loop}'}"
    result = printed(tmp_path, deck(f"a: {{text: 'Hi {{hero}} {{loop}}', {BOX}}}", more=more))
    assert result.text() == "Hi Bo 5 {loop}"


def test_a_var_with_several_values_is_named_as_such(tmp_path):
    result = printed(tmp_path, deck(f"a: {{text: '{{moves}}', {BOX}}}", more="vars: {moves: [1, 2]}"))
    assert any("several values" in problem.message for problem in result.problems)


def test_a_back_column_that_names_nothing_gets_a_warning(tmp_path):
    result = printed(tmp_path, deck("a: {fill: red}", "[{name: A, back: bakc}]"))
    assert [(p.line, p.hint) for p in result.problems if p.severity == "warning"] == [(3, "Did you mean 'back'?")]


def test_a_bitmap_emoji_font_is_named_as_such(tmp_path):
    font = TTFont(io.BytesIO(bar_font("a")), recalcBBoxes=False)
    del font["glyf"], font["loca"]
    font["CBDT"] = DefaultTable("CBDT")
    font["CBDT"].data = bytes(4)
    font.save(file := io.BytesIO())
    (problem,) = errors(tmp_path, deck("a: {fill: red}", more="fonts: {e: e.ttf}"), {"e.ttf": file.getvalue()})
    assert "bitmaps" in problem.message


def test_hiding_a_column_of_an_empty_table_has_a_fix(tmp_path):
    assert errors(tmp_path, "components: {a: {rows: [], hide: name}}")[0].hint == "Remove it from 'hide'."
