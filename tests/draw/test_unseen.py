"""What a template asks for and the paper does not show: unseen text, ignored keys, and too much to draw."""

import io

import pytest
from PIL import Image

from punchboard.kit import limits
from tests.printed import deck, errors, places, printed

WORDS = "words: {text: Draw two cards, box: [10, 10, 40, 10], "


def frame(opaque_rows):
    image = Image.new("RGBA", (750, 1050))
    image.paste("brown", (0, *opaque_rows[:1], 750, opaque_rows[1]))
    image.save(file := io.BytesIO(), "png")
    return file.getvalue()


FILES = {
    "high.png": frame((0, 300)),
    "low.png": frame((700, 1050)),
    "high.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><path d="M0 0H63V30H0Z"/></svg>',
}


@pytest.mark.parametrize(
    ("layers", "why"),
    [
        (WORDS + "color: white}", "colour"),
        (WORDS + "color: none}", "colour"),
        (WORDS + "opacity: 0}", "colour"),
        (WORDS + "fill: black}", "colour"),
        ("a: {fill: navy}\n" + WORDS + "color: '#000088', rotate: 10}", "colour"),
        ("a: {fill: [white, red], gradient: up}\n" + WORDS + "color: '#f22'}", "colour"),
        ("a: {fill: navy, box: [0, 0, 24, 40]}\n" + WORDS + "color: white}", "colour"),
        ("a: {picture: high.png}\n" + WORDS + "color: brown}", "colour"),
        ("a: {picture: high.svg}\n" + WORDS + "color: black}", "colour"),
        ("a: {picture: low.png}\n" + WORDS + "color: white}", "colour"),
        (WORDS + "size: 3}", "3 pt"),
        ("a: {text: Lose a turn, box: [12, 10.5, 40, 10]}\n" + WORDS + "size: 10}", "same place"),
        (WORDS + "}\na: {fill: gold}", "later"),
        (WORDS + "}\na: {fill: gold, shape: circle, box: [20, 2, 20, 20]}", "later"),
        (WORDS + "}\na: {picture: high.png}", "later"),
        (WORDS + "}\na: {picture: high.svg}", "later"),
    ],
)
def test_text_that_cannot_be_seen_is_reported_once(tmp_path, layers, why):
    (warning,) = printed(tmp_path, deck(layers, "[A, B]"), FILES).problems
    assert (warning.severity, warning.code) == ("warning", "unseen-text")
    assert warning.message.startswith("Layer 'words'")
    assert why in warning.message


@pytest.mark.parametrize(
    "layers",
    [
        WORDS + "color: white, outline: black}",
        WORDS + "color: black opacity 12%}",
        WORDS + "}\na: {text: Draw two cards, box: [10.2, 10.2, 40, 10]}",
        WORDS + "}\na: {text: 30, box: [10, 10, 40, 10], align: right}",
        "a: {text: VII, size: 60, color: gold, box: [10, 5, 40, 30]}\n" + WORDS + "}",
        "a: {fill: red}\n" + WORDS + "color: green}",
        "a: {picture: high.png}\n" + WORDS + "color: white}",
        "a: {shape: line, stroke: navy, stroke_width: 8, box: [5, 10, 50, 4]}\n" + WORDS + "color: white}",
        "a: {icon: shield, box: [10, 10, 30, 30]}\nb: {text: 3, color: white, box: [23, 20, 6, 6]}",
        WORDS + "}\na: {fill: gold opacity 40%}",
        WORDS + "}\na: {picture: low.png}",
        WORDS + "}\na: {fill: gold, path: M0 0H63V88H0ZM5 5V83H58V5Z}",
        WORDS + "}\na: {box: [0, 50, 60, 20], clip: yes, layers: {b: {fill: red, box: [0, -50, 60, 80]}}}",
    ],
)
def test_text_that_can_be_seen_is_not(tmp_path, layers):
    assert printed(tmp_path, deck(layers), FILES).codes() == []


def test_the_row_is_named_whose_long_text_runs_under_a_badge(tmp_path):
    layers = 'a: {text: "{{ text }}", box: [5, 5, 50, 70]}\nb: {fill: red, box: [0, 20, 20, 20]}'
    rows = f"[{{name: Short, text: Go.}}, {{name: Long, text: {'Draw a card. ' * 20}}}]"
    (warning,) = printed(tmp_path, deck(layers, rows)).problems
    assert warning.message.startswith("Long: ")


def test_a_theme_or_a_space_can_lose_text_too(tmp_path):
    card = printed(tmp_path, "theme: {colors: {ink: white}}\ncomponents: {c: {rows: [{name: A, text: Go.}]}}")
    space = "{layers: {a: {fill: navy}, b: {text: X, color: navy, align: center, valign: middle}}}"
    board = printed(tmp_path, f"components: {{b: {{track: {{spaces: 5}}, space: {space}}}}}")
    assert card.codes() == board.codes() == ["unseen-text"]


@pytest.mark.parametrize(
    "layer",
    [
        "{text: A, fit: contain}",
        "{text: A, points: 5}",
        "{text: A, arrows: yes}",
        "{text: A, shape: circle}",
        "{icon: oak, size: 20}",
        "{fill: red, stroke_width: 2}",
        "{fill: red, width: 20}",
        "{fill: red, columns: 2}",
        "{bold: yes, layers: {b: {text: A}}}",
    ],
)
def test_a_key_that_its_layer_ignores_is_reported(tmp_path, layer):
    card = printed(tmp_path, deck(f"a: {layer[:-1]}, box: [9, 9, 30, 30]}}"))
    assert places(card.problems) == [("ignored-key", "game.yaml", 6)]


def heavy_deck(rows, heavy):
    """Rows that are `heavy` have 200 dots of their own."""
    dots = 'a: {repeat: "{{ 200 if heavy else 1 }}", columns: 20, fill: red, radius: "{{ name / 1000 }}"}'
    table = "name,heavy\n" + "".join(f"{row + 1},{int(heavy(row))}\n" for row in range(rows))
    return deck(dots).replace("rows: [{name: Apple}]", "data: t.csv"), {"t.csv": table}


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(limits, "KIT_LAYERS", 5_000)
    monkeypatch.setattr("punchboard.draw.templates.budget._WORK_TO_REFUSE", 500)


def test_a_kit_with_too_much_to_draw_is_refused_even_as_a_draft(tmp_path, small_limits):
    (error,) = errors(tmp_path, *heavy_deck(300, lambda row: row > 20), draft=True)
    assert (error.code, "whole kit" in error.message) == ("limit", True)


def test_a_few_heavy_faces_do_not_condemn_a_kit_and_faces_count_once(tmp_path, small_limits):
    assert len(printed(tmp_path, *heavy_deck(100, lambda row: row < 10), ink="low").pieces) == 100


def test_heavy_faces_that_the_sample_missed_are_stopped_as_they_are_drawn(tmp_path, small_limits):
    (error,) = errors(tmp_path, *heavy_deck(300, lambda row: 20 < row < 60))
    assert "whole kit" in error.message
