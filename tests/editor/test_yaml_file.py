"""A change to a YAML file touches only its own characters."""

import pytest
import yaml

from punchboard.editor.stored_text import StoredText
from punchboard.editor.yaml_file import YamlFile
from punchboard.problems import Fault

TRICKY = [
    *("No", "null", "~", "010", "1e3", "12:30", "2024-01-02", "", "- a", "a: b", "a #1", "#f00", "[x]", "{two-coins}"),
    *(
        "{{ name }}",
        "*star*",
        "&amp;",
        "!bang",
        "it's",
        'say "hi"',
        "back\\slash",
        "two\nlines",
        "a, b",
        "<<",
        "%",
        "|",
    ),
    *("--- ", "```", "tab\there", "\xa0space", "Größe → 🎲", "x\u2028y", "? ", "@at"),
]


def opened(text, codec="utf-8"):
    return YamlFile(StoredText.of(text.encode(codec), "game.yaml"))


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   1   # one\nb: 2\n", ("a",), "3", "a:   3   # one\nb: 2\n"),
        ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
        ('a: "x"\n', ("a",), "y", 'a: "y"\n'),
        ("a:  # later\nb: 2\n", ("a",), "1", "a: 1  # later\nb: 2\n"),
        ("a: [ 1,2 , 3 ]\n", ("a",), ["1", "5", "3"], "a: [ 1,5 , 3 ]\n"),
        ("a:\n- 1  # x\n- 2\n", ("a",), ["7", "2"], "a:\n- 7  # x\n- 2\n"),
        ("a:\n  - 1\n  - 2\nb: 1\n", ("a",), ["1", "2", "3"], "a: [1, 2, 3]\nb: 1\n"),
        ("a: >-  # why\n  old\n  words\n\nb: 1\n", ("a",), "new", "a: >-  # why\n  new\n\nb: 1\n"),
        ("a: |\n  old\nb: 1\n", ("a",), "one\ntwo", "a: |\n  one\n  two\nb: 1\n"),
        ("a:\n    b: 1 # b\n\n# c\nc: 2", ("a", "d", "e"), "x", "a:\n    b: 1 # b\n    d:\n        e: x\n\n# c\nc: 2"),
        ("\ufeffa: 1\r\nb: 2", ("c", "d"), "3", "\ufeffa: 1\r\nb: 2\r\nc:\r\n  d: 3"),
        ("a: 1\rb: 2\r", ("b",), "3", "a: 1\rb: 3\r"),
        ("{a: {b: 1}, c: {}}\n", ("a", "d"), "x, y", '{a: {b: 1, d: "x, y"}, c: {}}\n'),
        ("{a: 1, c: {}}\n", ("c", "d", "e"), "1", "{a: 1, c: {d: {e: 1}}}\n"),
        ("a: {\n  b: 1,  # b\n}\n", ("a", "c"), "2", "a: {\n  b: 1,\n  c: 2,  # b\n}\n"),
        ("front: plain  # see\n", ("front",), {"extends": "plain"}, "front:  # see\n  extends: plain\n"),
        ("theme: {Colours: {ink: red}}\n", ("theme", "colors", "ink"), "#123", 'theme: {Colours: {ink: "#123"}}\n'),
        ("a: &x 1\nb: *x\n", ("a",), "2", "a: &x 2\nb: *x\n"),
        ("a: &x 1\nb: *x\n", ("b",), "2", "a: &x 1\nb: 2\n"),
        ("a: &x {k: 1, m: 2}\nb: *x\n", ("b", "k"), "3", "a: &x {k: 1, m: 2}\nb:\n  <<: *x\n  k: 3\n"),
        (
            "a: &x {k: {p: 1, q: 2}}\nb: {<<: *x}\n",
            ("b", "k", "p"),
            "3",
            "a: &x {k: {p: 1, q: 2}}\nb: {<<: *x, k: {p: 3, q: 2}}\n",
        ),
        ("é🎲: 1\nb: {ü🎲: 1, c: 2}\n", ("b", "c"), "3", "é🎲: 1\nb: {ü🎲: 1, c: 3}\n"),
        ("```yaml\na:\xa01\n```\n", ("a",), "2", "```yaml\na:\xa02\n```\n"),
        ("map: |\n   a\n  b\nc: 1\n", ("c",), "2", "map: |\n   a\n  b\nc: 2\n"),
        ("# nothing yet\n", ("a",), "1", "# nothing yet\na: 1\n"),
        ("---\na: 1\n...\n", ("b",), "2", "---\na: 1\nb: 2\n...\n"),
    ],
)
def test_setting(before, path, value, after):
    assert opened(before).set(path, value).stored.text == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("# top\na: 1  # a\n# b\nb: 2\n", ("a",), "# top\n# b\nb: 2\n"),
        ("a: 1\r\nb:\r\n  c: 2", ("b",), "a: 1"),
        ("a: {b: 1, c: 2, d: 3}\n", ("a", "c"), "a: {b: 1, d: 3}\n"),
        ("a: {b: 1, c: 2}\n", ("a", "c"), "a: {b: 1}\n"),
        ("a: [\n  1,  # one\n  2,\n  3\n]\n", ("a", 1), "a: [\n  1,  # one\n  3\n]\n"),
        ("- a: 1\n  b: 2\n", (0, "a"), "- b: 2\n"),
        ("r:\n  - a: 1\n    b: 2\n  - a: 3\n", ("r", 0), "r:\n  - a: 3\n"),
        ("a:\n  b: 1\n", ("a", "b"), "a:\n  {}\n"),
    ],
)
def test_removing(before, path, after):
    assert opened(before).remove(path).stored.text == after


def test_copying_inserting_and_moving():
    rows = opened("r:\n- &one {a: 1}  # first\n-\n  a: 2\n")
    assert rows.copy(("r", 0), after=0).stored.text == "r:\n- &one {a: 1}  # first\n- {a: 1}\n-\n  a: 2\n"
    assert rows.insert(("r", 1), {"a": "3", "b": "4"}).stored.text.endswith("  a: 2\n- a: 3\n  b: 4\n")
    keys = opened("a: 1  # a\nb:\n  c: 2\nd: 3")
    assert keys.move(("a",), "d", before=False).stored.text == "b:\n  c: 2\nd: 3\na: 1  # a"


@pytest.mark.parametrize("text", ["a: x\nb: 1\n", "a: 'x'\nb: 1\n", "{a: x, b: 1}\n", "a: >-\n  x\nb: 1\n"])
def test_typed_text_stays_text_for_any_reader(text):
    for typed in TRICKY:
        changed = opened(text).set(("a",), typed)
        assert changed.get(("a",)) == typed
        if typed != "<<":  # which is only ever written as a key
            assert yaml.safe_load(changed.stored.text) == {"a": typed, "b": 1}


@pytest.mark.parametrize("codec", ["cp1252", "utf-16", "utf-16-be", "utf-8-sig"])
def test_the_encoding_is_kept(codec):
    changed = opened("title: Größe\nb: 1\n", codec).set(("b",), "é →")
    assert changed.stored.data().startswith("title: Größe\nb: ".encode(codec))
    assert YamlFile(StoredText.of(changed.stored.data(), "game.yaml")).get(("b",)) == "é →"


def test_what_aliases_need_is_not_removed():
    with pytest.raises(Fault, match="nothing was saved"):
        opened("a: &x 1\nb: *x\n").remove(("a",))
