"""A face that is poured into a mould must be the one that the painter would have drawn."""

import random

import pytest

from punchboard.draw.assets import Assets
from punchboard.draw.templates.moulds import Moulds
from punchboard.draw.text.lines import TextStyle, break_lines
from tests.printed import deck, printed

WORDS = ["draw", "two", "cards", "and", "gain", "gold", "each", "opponent", "**loses**", "one", "life", "<br>"]
ODD = [
    "",
    "7",
    "{heart} first",
    "a {heart} b",
    "{none}",
    "W" * 60,
    "long " * 400,
    "שלום עולם",
    "\U0010fffd",
    "** **",
]
LAYERS = {
    "boxes": """
        title: {text: "{{ name }}", box: [5, 5, 50, 9], align: center, valign: middle, fill: gold, radius: 2}
        words: {text: "{{ text }}", box: [5, 20, 50, 14], align: justify, rotate: 5}
        more: {text: "{{ flavour }}", box: [5, 50, 50, 14], opacity: 0.5, clip: yes, break_words: yes}
    """,
    "stack": """
        pile:
          box: [5, 5, 50, 40]
          stack: down
          hug: yes
          fill: "#eee"
          valign: bottom
          layers:
            fixed: {text: gain gold}
            words: {text: "{{ text }}", padding: 5%, fill: gold}
            rule: {height: 1, fill: blue}
            more: {text: "{{ flavour }}", italic: yes, grow: yes, valign: middle}
    """,
    "sized by the room left": """
        pile:
          box: [5, 5, 50, 70]
          stack: down
          layers:
            words: {text: "{{ text }}"}
            rest: {grow: yes, layers: {more: {text: "{{ flavour }}", size: 6%, padding: 10%}}}
    """,
    "used twice": """
        group:
          layers:
            title: {text: "{{ name }}", box: [5, 5, 50, 9]}
            words: {text: "{{ text }}", box: [5, 20, 50, 30]}
            mark: {when: "'gold' in text", box: [5, 60, 5, 5], fill: gold}
    """,
}


def table():
    rng = random.Random(1)

    def text(most):
        return rng.choice(ODD) if rng.random() < 0.1 else " ".join(rng.choices(WORDS, k=rng.randint(2, most)))

    return "name,text,flavour\n" + "".join(f"Card {n},{text(14)},{text(5)}\n" for n in range(60))


@pytest.mark.parametrize("layers", LAYERS)
def test_the_sheets_and_the_problems_are_the_same(tmp_path, monkeypatch, layers):
    game, files = deck(LAYERS[layers], "FILE").replace("rows: FILE", "data: cards.csv"), {"cards.csv": table()}
    pour, results = Moulds.pour, []
    monkeypatch.setattr(Moulds, "pour", lambda *given: results.append(pour(*given)) or results[-1])
    poured = printed(tmp_path / "a", game, files, draft=True)
    assert sum(map(bool, results)) > 3 or layers == "used twice"

    monkeypatch.setattr(Moulds, "pattern_for", lambda *given: None)
    painted = printed(tmp_path / "b", game, files, draft=True)
    assert poured.problems == painted.problems
    assert (poured.folder / "kit.pdf").read_bytes() == (painted.folder / "kit.pdf").read_bytes()
    assert poured.pieces == painted.pieces


def test_a_text_breaks_alike_whatever_widths_it_was_tried_at_before():
    assets, rng = Assets.bare(), random.Random(2)
    style = TextStyle(assets.fonts.family("body"))
    spans = assets.spans("Each opponent discards two cards, unless they immediately pay one gold.", [])
    tried = assets.shape(spans, style, [])
    for _ in range(200):
        width = rng.uniform(5, 60)
        fresh = assets.shape(spans, style, [])
        assert break_lines(tried, style, width, 3) == break_lines(fresh, style, width, 3)
