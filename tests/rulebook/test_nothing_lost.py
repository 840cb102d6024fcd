"""Whatever an author types in a rulebook is printed or reported."""

import io
import random

import pytest
from PIL import Image

from tests.printed import PT
from tests.rulebook.books import GAME, book, faults

LINES = [
    *("{a} {b}", "[{a}]: {b}", "[{a}]: {b}.png", '[{a}]: https://x.org/ "{b}"', "[^{a}]: {b}", "{a}[^{b}]"),
    *("[{a}]({b})", '[{a}](#x "{b}")', "```{a}\n{b}\n```", "~~~ {a} ~~~\n{b}\n~~~", "> [{a}]: {b}", "- [{a}]: www.{b}"),
    *("# {a} {b}", "<{a}> {b}", "<div>{a}</div> {b}", "    {a} {b}", "| {a} | {b} |\n|---|---|", "~~{a}~~ {b}"),
    *("<?{a} {b}?>", "[{a}][{b}]", "> [!NOTE] {a}\n> {b}", "{a}\n===\n{b}", "[{a}]:\n{b}", "- [ ] {a} {b}"),
]


def png(colour, size=(200, 100)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def patch(made, colour):
    """The left, top, right and bottom in mm of that colour on the first page of text."""
    page = made.pdf[1].render(scale=4 * PT).to_pil().convert("RGB")
    mask = Image.new("1", page.size)
    mask.putdata([pixel == colour for pixel in page.get_flattened_data()])
    return [edge / 4 for edge in mask.getbbox()]


@pytest.mark.parametrize("seed", range(3))
def test_no_word_vanishes(tmp_path, seed):
    rng, lines = random.Random(seed), LINES * 2
    rng.shuffle(lines)
    typed = [line.format(a=f"a{number}z", b=f"b{number}z") for number, line in enumerate(lines)]
    made = book(tmp_path, "".join(line + rng.choice(["\n", "\n\n"]) for line in typed))
    assert [word for n in range(len(lines)) for word in (f"a{n}z", f"b{n}z") if word not in made.text] == []


def test_symbols_and_footnotes_print_and_links_still_work(tmp_path):
    text = """[Sword]: Attack

Take a [Sword]. You may pass[^1]. See [the site][1].

[^1]: Once.

[1]: https://example.org
[1]: https://example.org/again
[//]: # (a secret)
"""
    printed = book(tmp_path, text).text
    assert printed.startswith("[Sword]: Attack Take a [Sword]. You may pass")
    assert "the site (https://example.org)" in printed and "Once." in printed and "example.org/again" in printed
    assert "secret" not in printed and "^" not in printed


def test_a_comment_that_was_not_meant_is_reported(tmp_path):
    made = book(tmp_path, "# Setup {#setup}\n\nDeal five.\n\n{# to do\nlater #}\n{# a\nb #}")
    assert [(problem.code, problem.line) for problem in made.problems] == [("unknown-markup", 1)]


@pytest.mark.parametrize(
    "name", ["my%20map.png", "../rules/my%20map.png", "rules/my%20map.png", "./my%20map.png?raw=1"]
)
def test_a_picture_is_found_beside_the_markdown(tmp_path, name):
    files = {"rules/r.md": f"![Map]({name})", "rules/my map.png": png("red")}
    left, _, right, _ = patch(book(tmp_path, "", game=GAME.replace("rules.md", "rules/r.md"), files=files), (255, 0, 0))
    assert right - left > 20


@pytest.mark.parametrize(
    ("text", "height"),
    [
        ("Pay ![coin](c.png) now.", 4.4),
        ("- ![](c.png) Pay now.", 4.4),
        ("| a | b |\n|---|---|\n| ![](c.png) | Pay now. |", 14.6),
        ('Pay <img src="c.png" height="10mm"> now.', 10),
        ('<img src="c.png" width="96">\n\nPay now.', 12.7),
    ],
)
def test_a_picture_among_words_keeps_its_shape(tmp_path, text, height):
    made = book(tmp_path, text, files={"c.png": png("red")})
    left, top, right, bottom = patch(made, (255, 0, 0))
    assert (right - left, bottom - top) == pytest.approx((2 * height, height), abs=0.7)
    assert "Pay now." in made.text and not made.problems


def test_a_tall_picture_pushes_the_next_line_down(tmp_path):
    text = "A {{ picture(row('pawns', 1), height=20) }} pawn<br>![](c.png) below"
    made = book(tmp_path, text, files={"c.png": png("red")})
    _, top, _, bottom = patch(made, (0, 0, 255))
    assert bottom - top == pytest.approx(20, abs=1) and bottom <= patch(made, (255, 0, 0))[1]


def test_a_missing_picture_in_a_sentence_has_its_line(tmp_path):
    assert faults(tmp_path, "One\ntwo ![](gone.png) three") == [(2, "missing-picture")]


def test_a_right_to_left_book_runs_from_the_right_but_its_pictures_do_not(tmp_path):
    halves = Image.new("RGB", (400, 100), "red")
    halves.paste("lime", (200, 0, 400, 100))
    halves.save(file := io.BytesIO(), "png")
    text = "| א | ב |\n|---|---|\n| {{ picture(row('pawns', 1)) }} | ![](c.png) |"
    made = book(tmp_path, text, files={"c.png": file.getvalue()}, settings=["language=he"])
    red, green, blue = (patch(made, colour)[0] for colour in ((255, 0, 0), (0, 255, 0), (0, 0, 255)))
    assert 105 < red < green < blue


def test_a_word_takes_a_colour(tmp_path):
    made = book(tmp_path, "A <color=#ff0000><size=400%>**BURN**</size></color> card")
    assert made.text.startswith("A BURN card") and patch(made, (255, 0, 0)) and not made.problems
