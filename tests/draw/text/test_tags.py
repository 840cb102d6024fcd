"""A word's own colour, size and underline."""

import pytest

from punchboard.draw.colours import Palette
from punchboard.draw.model import Colour
from punchboard.draw.text.markup import parse_markup
from punchboard.draw.text.tags import PLAIN, SpanStyle
from tests.printed import deck, printed

RED = Colour(1, 0, 0)
LAYER = "a: {text: '{{ name }}', size: 10mm, box: [5, 10, 55, 60], color: black}"


def parsed(text):
    warnings = []
    spans = parse_markup(text, {}.get, Palette({"fire": "red"}), warnings.append)
    return [(span.text, span.style) for span in spans], [fault.message for fault in warnings]


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("<color=red>x</color>", SpanStyle(colour=RED)),
        ('<COLOUR="#f00">x</color>', SpanStyle(colour=RED)),
        ("<color=fire>x", SpanStyle(colour=RED)),
        ("<span style='color: rgb(255, 0, 0); font-weight:bold;'>x</span>", SpanStyle(bold=True, colour=RED)),
        ("<span style=“color:red”>x</span>", SpanStyle(colour=RED)),
        ("<font color=red size=5>x</font>", SpanStyle(colour=RED, scale=1.5)),
        ("<color=blue><color=red>x</color></color>", SpanStyle(colour=RED)),
        ("<size=200%><small>x</small></size>", SpanStyle(scale=1.6)),
        ("<big><size=12>x</size></big>", SpanStyle(points=12)),
        ('<span style="font-size:16px">x</span>', SpanStyle(points=12)),
        ("<u>**x**</u>", SpanStyle(bold=True, underline=True)),
        ("<del>x</del>", SpanStyle(strike=True)),
    ],
)
def test_a_tag_styles_its_words(text, style):
    assert parsed("a" + text) == ([("a", PLAIN), ("x", style)], [])


@pytest.mark.parametrize(
    "text", ["<color=rde>x</color>", "<size=0>x</size>", "<size=900%>x</size>", "<font face=Arial>x</font>"]
)
def test_what_cannot_be_read_in_a_tag_is_reported(text):
    spans, warnings = parsed(text)
    assert spans == [("x", PLAIN)] and len(warnings) == 1


def test_a_blank_to_fill_in_is_no_tag():
    spans, _ = parsed("Name a <color> and a <size>.")
    assert "".join(text for text, _ in spans) == "Name a <color> and a <size>."


def test_they_reach_the_paper(tmp_path):
    names = {
        "usual": "H",
        "double": "<size=200%>H</size>",
        "points": "<size=14.17>H</size>",
        "under": "<u>H</u>",
        "red": "H<color=red>H</color>",
        "lines": "<color=red>H</color><br><size=300%>H</size>",
    }
    cards = printed(tmp_path, deck(LAYER, [{"id": id, "name": name} for id, name in names.items()]))

    def height(id):
        return cards.ink(id)[3] - cards.ink(id)[1]

    assert (height("double"), height("points")) == pytest.approx((2 * height("usual"), height("usual") / 2), abs=0.3)
    assert cards.ink("double")[1] >= 10
    assert height("under") - height("usual") == pytest.approx(1.7, abs=0.3)
    assert cards.ink("red", (255, 0, 0))[0] > cards.ink("usual")[2]
    assert cards.ink("lines", (255, 0, 0))[3] < cards.ink("lines", (0, 0, 0))[1]
    assert cards.text("red") == "HH" and not cards.codes()
