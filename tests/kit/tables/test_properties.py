"""Seeded, so that a failure can be run again."""

import csv
import io
import json
from contextlib import suppress
from random import Random

import pytest
from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from punchboard.kit.tables import column_key
from punchboard.kit.tables.number_formats import show_number, show_text
from punchboard.problems import Fault
from tests.kit.tables.reading import read, unzipped, zipped
from tests.kit.tables.test_workbooks import DECK, ods, xlsx

WORDS = [
    "Apple",
    "é",
    "Żółw",
    "龍",
    "😀",
    "001",
    "1,5",
    "a;b",
    '"',
    '""',
    "|",
    "\t",
    "\n",
    ", ",
    "NO",
    "\\",
    "{x}",
    "'",
]
seeds = pytest.mark.parametrize("seed", range(5))


def deck(random):
    def cell():
        return "".join(random.choices(WORDS, k=random.randint(0, 5))).strip()

    return [[cell() or "A", str(random.randint(1, 3)), cell(), cell()] for _ in range(random.randint(1, 8))]


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([["Name", "Qty", "Text", "Extra"], *rows])
    return file.getvalue()


@seeds
def test_any_deck_survives_any_way_of_saving_it(tmp_path, seed):
    random = Random(seed)
    for _ in range(60):
        rows = deck(random)
        quoting = random.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        content = random.choice(["", "My deck\r\n", "\r\n"]) + saved(
            rows, delimiter=random.choice(",;\t|"), quoting=quoting
        )
        result = read(tmp_path, content.encode(random.choice(["utf-8", "utf-8-sig", "utf-16"])))
        assert (result.cells, result.problems.errors) == (rows, []), content
        entries = [dict(zip(["name", "qty", "text", "extra"], row, strict=True)) for row in rows]
        listed = read(tmp_path, json.dumps(entries, ensure_ascii=random.random() < 0.5, indent="\t"), "a.json")
        assert (listed.cells, listed.ids) == (rows, result.ids)


@seeds
def test_ids_ignore_order_and_only_rows_alike_share_one(tmp_path, seed):
    random = Random(seed)
    for _ in range(30):
        rows = [(random.choice(["A", "a", "A!", "♥", ""]), *random.choices("12", k=3)) for _ in range(12)]
        rows = [(name, count, f"Do {text}", extra) for name, count, text, extra in rows]
        first = set(zip(rows, read(tmp_path, saved(rows)).ids, strict=True))
        random.shuffle(rows)
        assert set(zip(rows, read(tmp_path, saved(rows)).ids, strict=True)) == first
        assert len({name for _, name in first}) == len(set(rows)) == len(first)


@seeds
def test_any_header_gives_a_key_that_a_template_can_use(seed):
    random, jinja = Random(seed), SandboxedEnvironment(undefined=StrictUndefined)
    for _ in range(150):
        top = random.choice([0x7F, 0x24F, 0x3000, 0xD7FF])
        key = column_key("".join(chr(random.randint(0, top)) for _ in range(random.randint(0, 4))))
        assert jinja.from_string(f"{{{{ {key} }}}}").render({key: "ok"}) == "ok"
        assert column_key(key) == key


def mangled(random, data, pieces):
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        data = data[:at] + random.choice(pieces) + data[at + random.randint(0, 3) :]
    return data


def assert_sound(folder, data, name):
    """It may be refused, but with a Fault, and whatever is read is whole."""
    with suppress(Fault):
        result = read(folder, data, name)
        assert len(set(result.keys)) == len(result.keys)
        assert all(row.id and row.count > 0 and set(result.keys) <= set(row.cells) for row in result.table.rows)


@seeds
def test_damaged_text_never_crashes(tmp_path, seed):
    random = Random(seed)
    pieces = [b"", b'"', b",", b";", b"\n", b"\xff", b"\x81", b"\xc3", b"\0", b"sep=", b"print", b"[", b"{", b"\\ud800"]
    for _ in range(100):
        rows = deck(random)
        assert_sound(tmp_path, mangled(random, saved(rows).encode()[random.choice([0, 21]) :], pieces), "a.csv")
        listed = json.dumps([dict(zip("abcd", row, strict=True)) for row in rows])
        assert_sound(tmp_path, mangled(random, listed.encode(), pieces), "a.json")


@pytest.mark.parametrize("make", [xlsx, ods])
def test_damaged_workbooks_never_crash(tmp_path, make):
    random, data = Random(1), make(cards=DECK)
    parts = unzipped(data)
    for _ in range(150):
        assert_sound(tmp_path, mangled(random, data, [b"\0", b"\xff", b"\x01"]), "a.xlsx")
        name = random.choice([name for name in parts if "sheet1" in name or "workbook" in name or "content" in name])
        assert_sound(tmp_path, zipped({**parts, name: mangled(random, parts[name], ["", "9", "-", "x"])}), "a.xlsx")


@seeds
def test_any_number_format_gives_text(seed):
    random = Random(seed)
    pieces = [*'0#?.,%/;@ "\\_*dmyhs1[]', "E+", "General", "[>1]", "[h]", "AM/PM", "[$€-407]"]
    for _ in range(1000):
        code = "".join(random.choices(pieces, k=random.randint(0, 8)))
        stored = random.choice(["0", "-1.5", "45302.3", "1e308", "1e-300", "inf"])
        assert len(show_number(stored, code)[0]) < 1000
        assert len(show_text("a", code)) < 100
