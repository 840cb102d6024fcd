import random
from itertools import groupby

import pytest

from punchboard.draw import geometry
from punchboard.draw.assets import Assets
from punchboard.draw.colours import Palette
from punchboard.draw.model import PT, Box, Glyphs, Group
from punchboard.draw.text.lines import TextStyle, fit
from punchboard.draw.text.markup import Span, parse_markup
from punchboard.draw.text.setting import set_block
from punchboard.kit.folder import Folder
from tests.draw.text.fonts import bar_font
from tests.printed import deck, errors, printed

TOKENS = {"hand": Span("**5**"), "fire": Span("fire", icon=True)}.get


def parsed(text):
    return parse_markup(text, TOKENS, Palette({}), [].append)


def marked(text):
    """Each run as its text and the first letters of its styles."""
    spans = parsed(text)
    return [
        ("".join(span.text for span in run), "b" * style.bold + "i" * style.italic + ["", "^", "_"][style.script])
        for style, run in groupby(spans, lambda span: span.style)
    ]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("a **b** *c*", [("a ", ""), ("b", "b"), (" ", ""), ("c", "i")]),
        ("***a*** **b *c***", [("a", "bi"), (" ", ""), ("b ", "b"), ("c", "bi")]),
        ("**Cost:**3", [("Cost:", "b"), ("3", "")]),
        (
            "<B>a<i>b</i></B><br/>x<sup>2</sup><sub>n</sub>",
            [("a", "b"), ("b", "bi"), ("\nx", ""), ("2", "^"), ("n", "_")],
        ),
        ("{hand} a&nbsp;b &amp; &#42;", [("**5** a\xa0b & *", "")]),
        ("を**引く**こと", [("を", ""), ("引く", "b"), ("こと", "")]),
    ],
)
def test_formatting(text, runs):
    assert marked(text) == runs


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4",
        "2 * 3 * 4",
        "*/*",
        "2**3**4",
        "5* and 4*",
        "* one\n* two",
        "**",
        "a < b > c",
        "<u>x",
        "</b>",
        "{x} {",
        "R&D; &notes;",
    ],
)
def test_all_else_prints_as_typed(text):
    assert marked(text) == [(text, "")]


@pytest.mark.parametrize("seed", range(10))
def test_markup_never_loses_a_word(seed):
    rng = random.Random(seed)
    marks = ["*", "**", "***", " ", " ", "\n", "<b>", "</b>", "<i>", "</i>", "<sup>", "<", ">", "{", "}", "&", ";"]
    for _ in range(200):
        parts = [
            rng.choice(marks) if rng.random() < 0.6 else f"{rng.randrange(999)}Ж" for _ in range(rng.randrange(25))
        ]
        shown = "".join(span.text for span in parsed("".join(parts)))
        assert [c for c in shown if c in "0123456789Ж"] == [c for c in "".join(parts) if c in "0123456789Ж"]


def lay(assets, text, box, **style):
    """What is drawn, whether it fits, and each line's words from left to right."""
    style = TextStyle(assets.fonts.family("body"), **style)
    (block,), fits = fit([(assets.shape(assets.spans(text, []), style, []), style, box.width)], box.height)
    drawing = Group(tuple(set_block(block, box, "top", assets.icons)))
    runs = [leaf for leaf, _ in geometry.leaves(drawing) if isinstance(leaf, Glyphs)]
    lines = [
        "".join(glyph.text for run in line for word in run.words for glyph in word.glyphs)
        for _, line in groupby(runs, lambda run: run.y)
    ]
    return drawing, fits, lines


@pytest.mark.parametrize("seed", range(20))
def test_line_breaking_loses_nothing_and_stays_in_its_box(seed):
    rng, assets = random.Random(seed), Assets.bare()
    words = [
        "a",
        "office",
        "well-known",
        "and/or",
        "**Żółć**",
        "*привет*",
        "+1",
        "x\xa0y",
        "♥",
        "!",
        "\n",
        " ",
        "«",
        "3–4",
    ]
    for _ in range(15):
        text = " ".join(rng.choices(words, k=rng.randrange(1, 70)))
        box = Box(5, 5, rng.uniform(12, 60), rng.uniform(5, 60))
        drawing, fits, lines = lay(assets, text, box, align=rng.choice(["left", "center", "right", "justify"]))
        assert "".join("".join(lines).split()) == "".join(text.replace("*", "").split())
        if fits and (used := geometry.bounds(drawing)):
            room = box.grown(0.2)
            assert room.x <= used.x and used.right <= room.right and room.y <= used.y and used.bottom <= room.bottom


def test_text_shrinks_only_as_far_as_it_must_and_never_past_its_minimum():
    assets, box, sizes = Assets.bare(), Box(0, 0, 50, 20), []
    for words in (5, 45, 70, 400):
        drawing, fits, _ = lay(assets, "word " * words, box, size=10 * PT, min_size=6 * PT)
        sizes.append((round(drawing.items[0].size / PT, 2), fits))
    assert sizes[0] == (10, True) and sizes[3] == (6, False)
    assert 10 > sizes[1][0] > sizes[2][0] >= 6 and sizes[2][1]
    bigger = (sizes[1][0] + 0.25) * PT
    assert not lay(assets, "word " * 45, box, size=bigger, min_size=bigger)[1]


@pytest.fixture
def worldly(tmp_path):
    (tmp_path / "w.ttf").write_bytes(bar_font("אבגדהו山川。「」"))
    return Assets(Folder(tmp_path), {"fonts": {"world": {"regular": "w.ttf"}}}, {})


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("אבג 25 דהו", ["והד 25 גבא"]),
        ("go אב גד now", ["go דג בא now"]),
        ("אב go (on).", [".go (on) בא"]),
        ("אבג אבג אבג דהו דהו", ["גבא גבא גבא", "והד והד"]),
    ],
)
def test_right_to_left_text_is_ordered_and_wrapped(worldly, text, lines):
    drawing, _, found = lay(worldly, text, Box(0, 0, 36, 50))
    assert found == lines
    assert (geometry.bounds(drawing).right == pytest.approx(36)) == (text[0] != "g")


def test_chinese_wraps_but_not_before_a_full_stop_or_after_a_bracket(worldly):
    assert lay(worldly, "山川山川。山川山「川」", Box(0, 0, 4.1, 50), size=1, min_size=1)[2] == [
        "山川山",
        "川。山川",
        "山「川」",
    ]


@pytest.mark.parametrize(
    ("kind", "bold", "thickness"), [("ttf", 0, 3), ("otf", 0, 3), ("variable", 0, 4), ("variable", 1, 7)]
)
def test_a_kits_own_font_is_printed(tmp_path, kind, bold, thickness):
    game = deck(f"a: {{text: 川, size: 10mm, box: [10, 10, 40, 20], bold: {bold}}}", more="fonts: {bars: b.ttf}")
    card = printed(tmp_path, game, {"b.ttf": bar_font("山一二三四五六七八川", kind)})
    left, top, right, bottom = card.ink()
    assert (left, right - left, bottom - top) == pytest.approx((11, thickness, 5), abs=0.25)
    assert card.text() == "川"


def test_two_fonts_with_one_name_stay_apart(tmp_path):
    layers = """
        a: {text: A, font: a.ttf, size: 10mm, box: [9, 9, 20, 20]}
        b: {text: A, font: b.ttf, size: 10mm, box: [30, 9, 20, 20]}
    """
    card = printed(tmp_path, deck(layers), {"a.ttf": bar_font("BA"), "b.ttf": bar_font("BA", thickness=800)})
    assert card.ink()[2] == pytest.approx(39, abs=0.25)


def test_a_file_that_is_no_font(tmp_path):
    (found,) = errors(tmp_path, "fonts: {x: x.ttf}\ncomponents: {a: {rows: [é♥]}}", {"x.ttf": "hello"})
    assert (found.code, found.line) == ("bad-font", 1)


@pytest.mark.parametrize(("align", "middle"), [("left", 15.5), ("center", 30), ("right", 44.5)])
def test_an_icon_sits_on_the_line_in_any_alignment(tmp_path, align, middle):
    more = "icons: {block: {path: M0 0H512V512H0Z}}"
    layer = f"a: {{text: '{{{{ name }}}}', size: 10mm, box: [10, 10, 40, 20], align: {align}, valign: middle}}"
    cards = printed(tmp_path, deck(layer, "[{name: '{block}', id: icon}, {name: H, id: letter}]", more))
    left, top, right, bottom = cards.ink("icon")
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(
        (middle, sum(cards.ink("letter")[1::2]) / 2), abs=0.25
    )
