"""Where a change to a layer is written, and that the card then shows it."""

import itertools

import pytest

from punchboard.editor.new_components import FIRST_TABLES
from punchboard.problems import Fault
from tests.editor.editing import Editing
from tests.printed import deck, printed, write_kit

ROWS = "rows: [{name: Apple, type: Fruit, text: Crisp and sweet., cost: 2}, {name: Leek, type: Stem, text: Mild.}]"
OWN = "layers:\n  name: {text: '{{ name }}', box: [5, 5, 40, 10]}  # the title\n"


def editing(tmp_path, game, files=None, variant=""):
    return Editing(write_kit(tmp_path, game, files), variant)


def game(front="", more="", other=""):
    return f"components:\n  cards:\n    {ROWS}\n" + (f"    {front}\n" if front else "") + other + more


@pytest.mark.parametrize(
    ("text", "files", "changed"),
    [
        (game(), {}, "game.yaml"),
        (game("front: plain"), {}, "game.yaml"),
        (game("front: game-card"), {}, "game.yaml"),
        (game("front: {extends: spell-card}"), {}, "game.yaml"),
        (game("front: mine", "templates: {mine: illustrated}\n"), {}, "game.yaml"),
        (game("front: plain", "templates: {plain: {extends: plain}}\n"), {}, "game.yaml"),
        (game("front: mine", "templates: {Mine: t/A.yaml}\n"), {"t/a.yaml": OWN}, "t/a.yaml"),
        (game("front: {extends: a.yaml}"), {"a.yaml": OWN}, "game.yaml"),
        (game("front: \"{{ 'plain' if cost else 'illustrated' }}\""), {}, "game.yaml"),
        ("templates: {a: &t {extends: plain, layers: {id: none}}}\n" + game("front: *t"), {}, "game.yaml"),
        ("{components: {cards: {" + ROWS + ", front: plain}}}", {}, "game.yaml"),
    ],
)
def test_a_layer_moves_wherever_its_template_came_from(tmp_path, text, files, changed):
    editor = editing(tmp_path, text, files)
    before, picture, (x, y, width, height) = editor.contents(), editor.view("face")["picture"], editor.box("name")
    editor.change("move_layer", layer=["name"], by=[1.5, -1, -2, 0.5])
    assert editor.box("name") == pytest.approx((x + 1.5, y - 1, width - 2, height + 0.5))
    assert [path for path, data in editor.contents().items() if data != before[path]] == [editor.kit / changed]
    editor.change("move_layer", layer=["name"], by=[-1.5, 1, 2, -0.5])
    assert editor.view("face")["picture"] == picture


def test_spelling_a_template_out_prints_nothing_that_was_hidden(tmp_path):
    text = "components:\n  cards:\n    rows: [{name: A, id: X1, text: Hi.}]\n    columns: {id: none}\n    hide: [id]\n"
    editor = editing(tmp_path, text + "    front: plain\n")
    picture = editor.view("face")["picture"]
    editor.change("set_layer", layer=["name"], keys={"bold": "no"})
    assert editor.view("face")["picture"] == picture


def test_numbers_are_changed_and_expressions_are_kept(tmp_path):
    layers = "a: {fill: red, box: [5.0, 5, 20, 10]}\nb: {fill: red, box: [1in, 5u, '{{ 20 }}', 10], offset: [1u, 0]}"
    editor = editing(tmp_path, deck(layers))
    for name in "ab":
        editor.change("move_layer", layer=[name], by=[0, 2.5, 0, 0])
        editor.change("move_layer", layer=[name], by=[-1, 0, 0, 0], rotate=15 if name == "a" else None)
    assert editor.text() == deck(
        "a: {fill: red, box: [4, 7.5, 20, 10], rotate: 15}\n"
        "b: {fill: red, box: [1in, 5u, '{{ 20 }}', 10], offset: [1u-1, 2.5]}"
    )


def test_a_layer_stays_in_its_stack_and_keeps_one_entry(tmp_path):
    editor = editing(tmp_path, game("front: {extends: plain, layers: {text: {italic: yes}}}"))
    x, y, *size = editor.box("body", "text")
    editor.change("move_layer", layer=["body", "text"], by=[0, 3, 0, 0])
    editor.change("set_layer", layer=["body", "type"], keys={"color": "#c33"})
    assert editor.box("body", "text") == pytest.approx((x, y + 3, *size))
    assert '{text: {italic: yes, offset: [0, 3]}, body: {layers: {type: {color: "#c33"}}}}' in editor.text()
    editor.change("set_layer", layer=["body", "type"], keys={"color": None})
    assert "body" not in editor.text()


def test_an_alias_is_overridden_where_it_is_used(tmp_path):
    other = "  more:\n    rows: [{name: B}]\n    front: *look\n"
    editor = editing(tmp_path, game("front: &look {layers: {name: {text: A, box: [5, 5, 40, 10]}}}", other=other))
    editor.change("move_layer", component="more", layer=["name"], by=[3, 0, 0, 0])
    assert (editor.box("name", component="cards")[0], editor.box("name", component="more")[0]) == (5, 8)


@pytest.mark.parametrize("front", ["", "front: plain", "front: {extends: plain}", "front: a.yaml"])
def test_a_change_to_a_variant_leaves_the_game_alone(tmp_path, front):
    editor = editing(tmp_path, game(front, "variants:\n  big: {title: Big}\n"), {"a.yaml": OWN}, "big")
    usual = Editing(editor.kit)
    picture, box = usual.view("face")["picture"], editor.box("name")
    editor.change("move_layer", layer=["name"], by=[0, 4, 0, 0])
    editor.change("set_game", path=["theme", "colors", "primary"], value="teal")
    assert editor.box("name")[1] == pytest.approx(box[1] + 4)
    editor.change("remove_layer", layer=["name"])
    assert not any(layer["boxes"] for layer in editor.view("face")["layers"] if layer["path"] == ("name",))
    editor.change("choose_template", template="")
    assert editor.order() == ["ground"]
    assert usual.view("face")["picture"] == picture


def test_layers_can_be_put_in_any_order(tmp_path):
    own = "{c: {fill: red, under: a}, d: {fill: red, over: c}}"
    text = game(
        f"front: {{extends: base, layers: {own}}}", "templates: {base: {layers: {a: {fill: red}, b: {fill: red}}}}"
    )
    editor = editing(tmp_path, text)
    for name, position in itertools.product("abcd", (0, 3, 1)):
        wanted = [other for other in editor.order() if other != name]
        wanted.insert(position, name)
        editor.change("reorder_layer", layer=[name], position=position)
        assert editor.order() == wanted
    for name in "ca":
        wanted.remove(name)
        editor.change("remove_layer", layer=[name])
        assert editor.order() == wanted
    editor.change("restore_layer", layer=["a"])
    assert "a" in editor.order()


def test_own_layers_change_places_with_their_comments(tmp_path):
    editor = editing(tmp_path, deck("a: {fill: red}  # under\nb:\n  fill: blue"))
    editor.change("reorder_layer", layer=["a"], position=1)
    assert editor.text() == deck("b:\n  fill: blue\na: {fill: red}  # under")


@pytest.mark.parametrize("words", ["{{ 7 * 7 }}", '{% if x %} "so" \\', "a {# b #}", "none", "No: 1, #2"])
def test_typed_words_are_printed_as_typed(tmp_path, words):
    editor = editing(tmp_path, deck("ground: {fill: white}"))
    editor.change("add_layer", name="label", keys={"text": words, "box": ["5", "5", "50", "20"]})
    editor.change("add_layer", name="label", keys={"text": {"column": "name"}, "box": ["5", "40", "50", "20"]})
    assert editor.layer("label")["written"]["text"] == words
    assert printed(tmp_path / "out", editor.text()).text() == f"{words} Apple"


@pytest.mark.parametrize(
    ("change", "asked", "why"),
    [
        ("set_layer", {"layer": ["name"], "keys": {"size": "huge"}}, "not a length"),
        ("set_layer", {"layer": ["name"], "keys": {"color": "blurple"}}, "not a colour"),
        ("set_layer", {"layer": ["gone"], "keys": {"size": "9"}}, "no layer"),
        ("set_game", {"path": ["theme", "colors", "ink"], "value": "ink darker 5%"}, "made from itself"),
        ("set_game", {"path": ["players"], "value": "lots"}, "lots"),
        ("set_game", {"path": ["components", "cards", "size"], "value": "pokr"}, "pokr"),
        ("choose_template", {"template": "../x.yaml"}, "no template"),
    ],
)
def test_a_value_that_cannot_be_used_is_not_saved(tmp_path, change, asked, why):
    editor = editing(tmp_path, game())
    with pytest.raises(Fault, match=why):
        editor.change(change, **asked)
    assert editor.text() == game()


def test_the_longest_text_is_that_of_the_chosen_layer(tmp_path):
    rows = "[{name: A, text: Short.}, {name: A very long name, text: Hi.}, {name: B, text: By far the longest text.}]"
    editor = editing(tmp_path, f"components:\n  cards:\n    rows: {rows}\n")
    assert [editor.view("longest", name=name)["card"] for name in ("name", "text", "")] == [1, 2, 2]


def test_rules_and_further_components_need_no_text_editor(tmp_path):
    editor = editing(tmp_path, game(), {"loot.csv": "mine"})
    editor.change("set_game", path=["rules", "use"], value="deckbuilder")
    editor.change("set_game", path=["rules", "hand size"], value="4")
    assert editor.text().endswith("rules:\n  use: deckbuilder\n  hand size: 4\n")
    assert {"name": "hand size", "value": "4", "usual": "5"} in editor.view("deck")["game"]["rules"]["settings"]
    for kind in FIRST_TABLES:
        name = editor.change("add_component", kind=kind, title="Loot" if kind == "deck" else kind)["component"]
        assert editor.view("face", component=name)["layers"]
    assert not editor.snapshot.problems.errors
    assert editor.text("loot.csv") == "mine"


@pytest.mark.parametrize(
    ("front", "bleed"), [("front: wide", "3"), ("front: {extends: wide}", "37.5px"), ("front: wide", "2u+5%")]
)
def test_new_layers_land_where_they_are_put_in_a_template_with_a_bleed(tmp_path, front, bleed):
    wide = "templates: {wide: {bleed: " + bleed + ", layers: {name: {text: A, box: [9, 9, 40, 10]}}}}\n"
    editor = editing(tmp_path, game(front, wide))
    editor.change("add_layer", name="dot", keys={"fill": "ink", "box": ["20", "30", "10", "5"]})
    assert editor.box("dot") == pytest.approx((20, 30, 10, 5), abs=0.01)
    editor.change("copy_layer", layer=["name"], box=[8, 12, 40, 10])
    assert editor.box("name-2") == pytest.approx((8, 12, 40, 10), abs=0.01)
