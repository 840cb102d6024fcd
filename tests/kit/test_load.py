import ntpath
import os
import pickle
from pathlib import PureWindowsPath

import pytest

from punchboard import KitError, load
from punchboard.kit import values
from punchboard.kit.folder import Folder
from punchboard.problems import Fault
from tests.printed import errors, link, places, write_kit

GAME = """
    title: Orchard
    players: 2-4
    vars: {hand: 5, code: 010, country: NO, time: 1:30}
    components:
      fruit:
        size: 2.5x3.5in
        data: fruit.csv
    variants:
      french: {title: Verger, components: {fruit: {data: fr.csv}}}
"""
FILES = {"fruit.csv": "name,count\nApple,2\nPear,1\n", "fr.csv": "name,count\nPomme,3\n"}


def test_values_stay_as_typed_and_know_their_lines(tmp_path):
    kit = load(write_kit(tmp_path, GAME, FILES))
    assert dict(kit.vars) == {"hand": "5", "code": "010", "country": "NO", "time": "1:30"}
    assert kit.vars["hand"].source == ("game.yaml", 3)
    fruit = kit.components["fruit"]
    assert [(row.name, row.count, *row.source) for row in fruit.rows] == [
        ("Apple", 2, "fruit.csv", 2),
        ("Pear", 1, "fruit.csv", 3),
    ]
    assert (fruit.size, kit.players, kit.name) == ((63.5, 88.9), range(2, 5), "kit")
    assert pickle.loads(pickle.dumps(kit)).vars["hand"].source == ("game.yaml", 3)


def test_a_variant_and_then_settings_are_laid_over_the_kit(tmp_path):
    kit = load(write_kit(tmp_path, GAME, FILES), variant="french", settings=["vars.hand=7", "title=A: #1"])
    assert (kit.title, kit.vars["hand"], kit.components["fruit"].rows[0].name) == ("A: #1", "7", "Pomme")
    assert kit.components["fruit"].size == (63.5, 88.9)


def test_a_setting_reaches_into_lists_and_short_forms(tmp_path):
    game = "vars: {moves: [1, 2]}\nrules: race\ncomponents: {a: {rows: [x], front: plain}}"
    settings = ["vars.moves.2=9", "rules.dice=2d6", "components.a.front.layers.name.size=8"]
    kit = load(write_kit(tmp_path, game), settings=settings)
    assert (kit.vars["moves"], kit.rules) == (["1", "9"], {"use": "race", "dice": "2d6"})
    assert kit.components["a"].settings["front"]["extends"] == "plain"


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ({"settings": ["vars.hnad=1"]}, "'hand'"),
        ({"settings": ["titel=x"]}, "'title'"),
        ({"variant": "frnch"}, "'french'"),
    ],
)
def test_a_mistyped_setting_or_variant_is_an_error(tmp_path, options, hint):
    assert hint in errors(tmp_path, GAME, FILES, **options)[0].hint


def test_one_run_reports_faults_of_every_stage(tmp_path):
    game = """
        playrs: 2
        components:
          a: {rows: [x], size: pokr}
          b: {data: gone.csv}
          c: {kind: dekc, rows: [x]}
          d:
            rows: [x]
            front: {layers: {art: {icon: no-such-icon}}}
    """
    assert places(errors(tmp_path, game)) == [
        ("unknown-key", "game.yaml", 1),
        ("bad-value", "game.yaml", 3),
        ("missing-table", "game.yaml", 4),
        ("bad-value", "game.yaml", 5),
        ("unknown-icon", "game.yaml", 8),
    ]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("title: {{ name }}", "quotes"),
        ("title: {{ name }} the Great", "quotes"),
        ("title: #ff0000", '"#ff0000"'),
        ("title: Dune: Part Two", "colon"),
        ("title: **Bold**", "quotes"),
        ("title: !Bang", "quotes"),
        ('title: "unclosed', "closed"),
        ("\ttitle: x", "tabs"),
        ("version: 2", "Remove or rename"),
    ],
)
def test_yaml_as_people_mistype_it_gets_its_line_and_a_fix(tmp_path, line, hint):
    first = errors(tmp_path, f"version: 1\n{line}\ncomponents:\n  a: {{rows: [x]}}\n")[0]
    assert (first.line, hint in first.hint) == (2, True), first


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_game_yaml_as_windows_saves_it(tmp_path, encoding):
    text = "Title: Café crème\r\ncomponents:\r\n  a: {rows: [x]}\r\n"
    assert load(write_kit(tmp_path, "", {"game.yaml": text.encode(encoding)})).title == "Café crème"


def test_alias_bombs_and_deep_nesting_are_refused(tmp_path):
    bomb = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    chain = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 500))
    for text in (bomb, chain, "a: " + "[" * 500 + "]" * 500):
        assert errors(tmp_path, text)[0].code == "limit"


def test_too_many_copies_are_refused(tmp_path):
    rows = "{rows: [{name: x, count: 60000}]}"
    assert errors(tmp_path, f"components: {{a: {rows}, b: {rows}}}")[0].code == "limit"


def test_a_newer_format_says_so(tmp_path):
    assert errors(tmp_path, "format: 2\nnovelty: 1\ncomponents: {}")[0].code == "newer-format"


@pytest.mark.parametrize("data", ["link.csv", "LINK.csv", "../secret.csv", "..\\secret.csv", "{}/secret.csv"])
def test_nothing_outside_the_folder_is_read_without_trust(tmp_path, data):
    (tmp_path / "secret.csv").write_text("name\nSecret\n", encoding="utf-8")
    kit = write_kit(tmp_path, "components: {a: {data: link.csv}}")
    if data.lower() == "link.csv":
        link(kit / "link.csv", tmp_path / "secret.csv")
    settings = [f"components.a.data={data.format(tmp_path)}"]
    with pytest.raises(KitError, match="outside the kit's folder"):
        load(kit, settings=settings)
    assert load(kit, settings=settings, trust=True).components["a"].rows[0].name == "Secret"


def test_rows_are_filtered_and_other_tools_markup_is_replaced(tmp_path):
    game = """
        vars: {most: 3}
        components:
          a:
            data: Tables\\Cards.CSV
            filter: set == 'base' and cost <= vars.most
            replace: {"%n": "<br>", "{{FIRE}}": "{fire}", "<br>": never}
    """
    table = "name,set,cost,text\nA,base,3,x%n{{FIRE}}\nB,base,10,y\nC,extra,1,z\n"
    rows = load(write_kit(tmp_path, game, {"tables/cards.csv": table})).components["a"].rows
    assert [(row.name, row.cells["text"]) for row in rows] == [("A", "x<br>{fire}")]
    assert len(load(tmp_path / "kit", settings=["components.a.filter=none"]).components["a"].rows) == 3


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Poker", (63.5, 88.9)),
        ("mini euro", (44, 68)),
        ("poker landscape", (88.9, 63.5)),
        ("70 × 120 mm", (70, 120)),
        ("6,3x8,8cm", (63, 88)),
        ('2"x1"', (50.8, 25.4)),
        ("20", (20, 20)),
    ],
)
def test_sizes(text, size):
    assert values.size(text) == size


@pytest.mark.parametrize("text", ["2.5x3.5", "1e9x5", "nan", "9000x10", "1,500x20"])
def test_sizes_that_cannot_be_meant(text):
    with pytest.raises(Fault):
        values.size(text)


def test_game_yaml_as_pasted_from_a_web_page(tmp_path):
    kit = load(write_kit(tmp_path, "```yaml\ntitle:\xa0A\xa0B\ncomponents:\n\xa0\xa0a: {rows: [x]}\n```\n"))
    assert (kit.title, kit.components["a"].source.line) == ("A\xa0B", 4)
    assert "is empty" in errors(tmp_path, "# nothing yet\n")[0].message


def test_a_name_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~cards.csv").write_bytes(b"name\nApple\n")
    assert load("~cards.csv").components["~cards"].rows[0].name == "Apple"
    with pytest.raises(KitError, match="There is no kit or table"):
        load("~lost.csv")


def test_a_table_on_another_drive_keeps_its_whole_name(monkeypatch):
    monkeypatch.setattr(os.path, "relpath", ntpath.relpath)
    folder = Folder(PureWindowsPath("C:/kit"))
    assert folder.name_of(PureWindowsPath("D:/tables/cards.csv")) == "D:/tables/cards.csv"
