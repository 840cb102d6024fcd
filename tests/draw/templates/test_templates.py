import io

import pytest
from PIL import Image

from tests.printed import deck, errors, places, printed

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def near(*edges):
    return pytest.approx(edges, abs=0.35)


def picture(width=800, height=400):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (width, height), RED)
    image.paste(BLUE, (width // 2, 0, width, height))
    image.save(file := io.BytesIO(), "PNG")
    return {"p.png": file.getvalue()}


@pytest.mark.parametrize(
    ("keys", "edges"),
    [
        ("box: [10, 20, 30, 5]", (10, 20, 40, 25)),
        ("box: [1cm, 1in, 100%-20, 10%]", (10, 25.4, 53.5, 34.29)),
        ("box: [10, 20, 30, 10], rotate: 90", (20, 10, 30, 40)),
        ("box: [10, 20, 40, 4], shape: circle, repeat: 3, gap: 1", (10, 20, 24, 24)),
        ("box: [10, 20, 40, 4], shape: circle, repeat: 2, align: right", (42, 20, 50, 24)),
        ("box: [10, 10, 20, 20], path: M0 0H5V10H0Z, view: [10, 10]", (10, 10, 20, 30)),
    ],
)
def test_a_layer_is_printed_where_its_box_says(tmp_path, keys, edges):
    assert printed(tmp_path, deck(f"a: {{fill: black, {keys}}}")).ink() == near(*edges)


def test_extending_changes_one_key_of_one_layer(tmp_path):
    game = """
        templates:
          base:
            layers:
              block: {fill: red, box: [10, 10, 20, 20]}
              gone: {fill: black}
              group: {box: [5, 50, 50, 20], layers: {word: {text: old, box: [0, 0, 50, 10]}}}
        components:
          cards:
            rows: [x]
            front:
              extends: base
              layers:
                block: {fill: blue}
                gone: none
                word: {text: new}
                below: {fill: red, box: [20, 20, 20, 20], under: block}
    """
    card = printed(tmp_path, game)
    assert (card.ink(colour=BLUE), card.colour_at(35, 35), card.colour_at(50, 5)) == (near(10, 10, 30, 30), RED, WHITE)
    assert card.text() == "new"


def test_conditions_and_repeats_follow_the_row(tmp_path):
    layers = """
        pips: {shape: circle, fill: blue, box: [5, 5, 50, 4], repeat: "{{ n }}"}
        rare: {text: Rare, box: [5, 20, 50, 9], when: n > 2}
    """
    cards = printed(tmp_path, deck(layers, "[{name: a, n: 1}, {name: b, n: 5}]"))
    assert (cards.ink("a", BLUE)[2], cards.ink("b", BLUE)[2]) == near(9, 25)
    assert (cards.text("a"), cards.text("b")) == ("", "Rare")


def test_a_stack_gives_up_its_picture_before_it_shrinks_its_text(tmp_path):
    layers = """
        body:
          box: [5, 5, 53, 70]
          stack: down
          layers:
            art: {fill: blue, height: 10, grow: yes}
            rules: {text: "{{ text }}", size: 10}
            flavour: {text: The end., size: 10}
    """
    cards = printed(tmp_path, deck(layers, f"[{{name: a, text: one}}, {{name: b, text: {'word ' * 140}}}]"))
    assert cards.ink("a", BLUE)[3] == pytest.approx(75 - 2 * 3.53, abs=0.2)
    assert 15 <= cards.ink("b", BLUE)[3] < 20
    assert cards.text("b") == "word " * 140 + "The end."
    assert cards.ink("b")[3] < 75.3


def test_gradients_opacity_and_clipping(tmp_path):
    layers = """
        fade: {box: [5, 5, 50, 10], fill: [red, blue], gradient: across}
        half: {box: [5, 20, 50, 10], fill: black, opacity: 50%}
        scrim: {box: [5, 35, 50, 10], fill: [none, blue], gradient: across}
        lens: {box: [5, 50, 30, 30], shape: circle, clip: yes, layers: {all: {fill: red}}}
    """
    card = printed(tmp_path, deck(layers, "[{name: a, count: 3}]"))
    assert card.colour_at(30, 10) == pytest.approx((127, 0, 127), abs=5)
    assert card.colour_at(30, 25) == pytest.approx((127, 127, 127), abs=3)
    assert card.colour_at(30, 40) == pytest.approx((127, 127, 255), abs=5)
    assert (card.colour_at(20, 65), card.colour_at(7, 52)) == (RED, WHITE)


def test_what_reaches_the_cut_runs_into_the_bleed(tmp_path):
    card = printed(
        tmp_path, deck("a: {picture: p.png, fit: stretch}\nb: {fill: black, box: [0, 40, 20, 9]}"), picture()
    )
    assert [card.colour_at(*at) for at in [(-2, -2), (65.5, 91), (-2, 45)]] == [RED, BLUE, (0, 0, 0)]


@pytest.mark.parametrize(
    ("keys", "red"),
    [("fit: cover", (10, 10, 25, 40)), ("focus: [0, 0]", (10, 10, 40, 40)), ("fit: contain", (10, 17.5, 25, 32.5))],
)
def test_pictures_cover_or_are_contained(tmp_path, keys, red):
    card = printed(tmp_path, deck(f"a: {{picture: p.png, box: [10, 10, 30, 30], {keys}}}"), picture())
    assert (card.ink(colour=RED), card.codes()) == (near(*red), [])


def test_art_that_has_bleed_gets_no_more(tmp_path):
    card = printed(tmp_path, deck("a: {picture: p.png, fit: stretch, bleed: 3, box: [0, 0, 20, 100%]}"), picture(800))
    assert card.ink(colour=RED)[2] == pytest.approx(10, abs=0.5)
    assert card.colour_at(-2.5, 30) == RED


def test_rows_choose_their_own_front_and_back(tmp_path):
    game = """
        templates:
          hot: {layers: {a: {fill: red}}}
          cold: {layers: {a: {fill: blue}}}
        components:
          cards:
            front: hot
            rows: [{name: a, front: cold, back: hot}, {name: b, back: p.png}, {name: c}]
    """
    cards = printed(tmp_path, game, picture())
    assert [cards.colour_at(9, 9, name) for name in "abc"] == [BLUE, RED, RED]
    assert [cards.colour_at(55, 9, name, "back") for name in "ab"] == [RED, BLUE]
    assert sorted(entry["id"] for entry in cards.pieces if entry["face"] == "back") == ["a", "b"]


def test_cells_are_never_templates(tmp_path):
    rows = "[{name: '{{ 7*7 }} {% if %} ) \\ ( <script>'}]"
    card = printed(tmp_path, deck("a: {text: '{{ name }}', box: [4, 4, 55, 30]}", rows))
    assert card.text() == "{{ 7*7 }} {% if %} ) \\ ( <script>"


@pytest.mark.parametrize(
    ("layer", "code", "hint"),
    [
        ("{txet: hi}", "unknown-key", "'text'"),
        ("{text: '{{ nmae }}', box: [5, 5, 50, 9]}", "unknown-column", "'name'"),
        ("{icon: grenad}", "unknown-icon", "'grenade'"),
        ("{picture: pp.png}", "missing-picture", "'p.png'"),
        ("{picture: 'https://example.com/a.png'}", "web-address", "Save it"),
        ("{text: hi, font: Alegria, box: [5, 5, 50, 9]}", "unknown-font", "'Alegreya'"),
        ("{fill: primry}", "bad-colour", "'primary'"),
        ("{fill: red, box: [1, 2, 3]}", "bad-value", "[x, y, width, height]"),
        ("{size: 12}", "unknown-layer", "text"),
        ("{text: hi, box: [62, 5, 30, 9]}", "text-cut-off", "inwards"),
        ("{text: Incomprehensibilities, box: [5, 5, 10, 30]}", "text-overflow", "enlarge"),
        ("{fill: red, repeat: 5000}", "limit", "fewer"),
        ("{repeat: 900, layers: {b: {repeat: 900, fill: red}}}", "limit", "fewer"),
        ("{board: spaces}", "bad-template", "Remove"),
    ],
)
def test_a_fault_in_a_template_names_its_line(tmp_path, layer, code, hint):
    (found,) = errors(tmp_path, deck(f"a: {layer}"), picture())
    assert (places([found]), hint in found.hint) == ([(code, "game.yaml", 6)], True), found


def test_a_fault_in_a_cell_names_its_row_each_time(tmp_path):
    table = f"name,text,art\nA,fine,grenade\nB,{'long ' * 900},grenade\nC,漢,grenade\nD,x,gone.png\nE,x,gone.png\n"
    found = errors(tmp_path, "components: {a: {data: a.csv}}", {"a.csv": table})
    codes = ["text-overflow", "missing-glyph", "missing-picture", "missing-picture"]
    assert places(found) == [(code, "a.csv", line) for line, code in enumerate(codes, 3)]
    assert "U+6F22" in found[1].message


def test_unknown_and_circular_templates(tmp_path):
    assert "'illustrated'" in errors(tmp_path, "components: {a: {rows: [x], front: ilustrated}}")[0].hint
    game = "templates: {p: {extends: q}, q: {extends: p}}\ncomponents: {a: {rows: [x], front: p}}"
    assert errors(tmp_path, game)[0].code == "bad-template"


def test_warnings_still_print(tmp_path):
    layers = "a: {picture: p.png}\nb: {text: 'Gain {gold_x}', box: [1, 20, 50, 9]}"
    card = printed(tmp_path, deck(layers), picture(80, 40))
    assert (card.codes(), card.text()) == (["low-resolution", "unknown-token", "outside-safe-zone"], "Gain {gold_x}")


def test_a_draft_marks_the_fault_on_its_piece(tmp_path):
    rows = "[{name: a, art: gone.png}, {name: b, art: grenade}]"
    cards = printed(tmp_path, deck("a: {art: '{{ art }}', box: [9, 9, 40, 40]}", rows), draft=True)
    assert (cards.text("a"), cards.text("b")) == ("missing picture", "")
    assert [(problem.severity, problem.code) for problem in cards.problems] == [("warning", "missing-picture")]


def test_fields_inside_a_list_are_worked_out(tmp_path):
    layer = (
        "a: {repeat: [{say: 'Eat {{ name }}'}, {say: Rest}], columns: 1, text: '{{ item.say }}', box: [5, 5, 50, 20]}"
    )
    assert printed(tmp_path, deck(layer)).text() == "Eat Apple Rest"


def test_a_change_to_a_group_keeps_an_earlier_change_to_its_layer(tmp_path):
    game = """
        templates:
          base: {layers: {group: {box: [5, 5, 50, 20], layers: {word: {text: old}}}}}
        components:
          cards: {rows: [x], front: {extends: base, layers: {word: {text: new}, group: {fill: white}}}}
    """
    assert printed(tmp_path, game).text() == "new"


def test_on_a_lightened_colour_is_dark(tmp_path):
    card = printed(tmp_path, deck("a: {fill: on primary lighter 88%}"))
    assert max(card.colour_at(30, 30)) < 60
