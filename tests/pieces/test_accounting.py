"""Every filled cell is drawn, read by a rule, hidden on purpose, or reported."""

import json
import random

import pytest

import punchboard
from punchboard.draw import geometry
from punchboard.draw.model import Glyphs, Path
from punchboard.kit.load import read_kit
from punchboard.problems import Problems
from punchboard.workflow.checking import prepare_pieces, proofread
from tests.printed import deck, printed, write_kit

CARD_TEMPLATES = ["plain", "illustrated", "full-art", "reference", "health", "playing-card", "back", "game-card"]
CARD_TEMPLATES += ["stat-card", "spell-card", "picture-card", "prompt-card", "word-card", "flash-card"]
HEADERS = ["text", "flavour", "cost", "type", "value", "label", "title", "effect", "power"]
HEADERS += ["game", "item", "x", "seed", "symbol"]  # names that mean something to a template or a board
BOARDS = {"track": {"spaces": 3, "cell": 50}, "graph": {"cell": 50, "points": {"1": [40, 60], "2": [100, 60]}}}


def findings(folder, game, files=None, trust=False):
    kit = read_kit(write_kit(folder, game, files), trust=trust)
    problems = Problems(kit.problems)
    context, pieces = prepare_pieces(kit, problems)
    list(proofread(context, pieces, book=False))
    return pieces, [problem for problem in problems if problem.severity != "note"]


def unread(folder, game, files=None, trust=False):
    """The columns that are reported."""
    _, problems = findings(folder, game, files, trust)
    assert {problem.code for problem in problems} <= {"unread-column"}
    return [problem.message.split("'")[1] for problem in problems]


def fills(piece):
    faces = [face.draw() for face in filter(None, (piece.front, piece.back))]
    return {leaf.fill for face in faces for leaf, _ in geometry.leaves(face) if isinstance(leaf, Path)}


def generated(rng):
    """One component, in which every filled cell is a word that no other cell has."""
    headers = rng.sample(HEADERS, rng.randint(1, 4))
    rows = [{header: f"Q{'abcd'[at]}{row}" for at, header in enumerate(headers)} for row in "yz"]
    rows[1] |= dict.fromkeys(rng.sample(headers, rng.randint(0, 1)), "")
    hidden = rng.sample(headers, rng.random() < 0.2)
    kind = rng.choice(["deck", "deck", "deck", "counters", "chits", "standups", "board"])
    names = [header for header in rng.sample(headers, len(headers) // 2) if header != "item"]
    fields = ["{{ game_column }}" if name == "game" else f"{{{{ {name} }}}}" for name in names]
    layers = {f"own{at}": {"text": field, "box": [8, 15 + 9 * at, 30, 8]} for at, field in enumerate(fields)}
    own = {"let": {"idle": f"{{{{ {headers[0]} }}}}" if headers[0] != "game" else 0}, "layers": layers}
    part = {"kind": kind, "hide": hidden}
    if kind == "board":
        layout = rng.choice(list(BOARDS))
        part |= {layout: BOARDS[layout], "rows": [{"space": at + 1, **row} for at, row in enumerate(rows)]}
        return part | rng.choice([{}, {"space": own}])
    part |= {"size": "poker", "rows": [{"name": f"Row {at}", **row} for at, row in enumerate(rows)]}
    faces = [own, own, {"extends": "plain", "layers": {"body": "none"}}, *(CARD_TEMPLATES if kind == "deck" else ())]
    return part | {side: rng.choice(faces) for side, odds in (("front", 0.8), ("back", 0.3)) if rng.random() < odds}


@pytest.mark.parametrize("seed", range(60))
def test_a_filled_cell_is_hidden_or_else_either_drawn_or_reported(tmp_path, seed):
    part = generated(random.Random(seed))
    pieces, problems = findings(tmp_path, json.dumps({"components": {"part": part}}))
    assert [problem for problem in problems if problem.severity == "error"] == []
    faces = [face.draw() for piece in pieces for face in filter(None, (piece.front, piece.back))]
    runs = [leaf for face in faces for leaf, _ in geometry.leaves(face) if isinstance(leaf, Glyphs)]
    ink = "".join(word.text for run in runs for word in run.words).casefold()
    reported = {problem.message.split("'")[1] for problem in problems if problem.code == "unread-column"}
    for header in set(part["rows"][0]) - {"name", "space", *part["hide"]}:
        drawn = all(row[header].casefold() in ink for row in part["rows"])
        if header == "type" and len(pieces) == 2:  # it may show as a colour
            drawn = drawn or fills(pieces[0]) != fills(pieces[1])
        assert drawn != (header in reported), (header, part)


def test_a_mistyped_key_is_reported_with_the_nearest_name(tmp_path):
    rows = "[{name: Plum, count: 2, text: Discard.}, {name: Pear, cuont: 4, txet: Swap hands.}]"
    own = printed(tmp_path, deck('t: {text: "{{ text }}", box: [5, 20, 50, 40]}', rows))
    built_in = printed(tmp_path, f"components: {{cards: {{rows: {rows}}}}}")
    for kit, code in ((own, "unread-column"), (built_in, "mistyped-column")):
        found = [(problem.code, problem.hint.split("?")[0]) for problem in kit.problems]
        assert found == [(code, "Did you mean 'count'"), (code, "Did you mean 'text'")]


def test_columns_that_are_merely_alike_are_no_slip(tmp_path):
    rows = "[{name: A, cost: 1, mount: Horse, hit1: 2}, {name: B, cast: 2, hit2: 1}]"
    assert printed(tmp_path, f"components: {{cards: {{rows: {rows}}}}}").codes() == []


def test_a_board_prints_a_title_and_an_effect_and_reports_the_rest(tmp_path):
    table = f"Space,Title,Effect,Price\n3,Baltic,Lose all gold,60\n4,Park,{'Far too long. ' * 30},\n"
    board = printed(tmp_path, "components: {b: {track: {spaces: 6}, data: s.csv}}", {"s.csv": table})
    assert all(words in board.all_text() for words in ("Baltic", "Lose all gold", "Park"))
    assert [(problem.code, problem.line) for problem in board.problems] == [("unread-column", 2), ("unread-column", 3)]


def test_what_a_board_cannot_use_is_reported(tmp_path):
    grid = "{cell: 30, map: A B, legend: {A: {lable: Camp}, B: {art: oak, icon: imp}}}"
    game = f"components: {{b: {{grid: {grid}, rows: [{{space: A1, x: 40, move: 1d6, blocked: yes}}]}}}}"
    assert sorted(unread(tmp_path, game)) == ["blocked", "icon", "lable", "move", "x"]


@pytest.mark.parametrize("template", ["plain", "game-card"])
def test_a_built_in_layer_that_is_removed_takes_its_column_with_it(tmp_path, template):
    front = f"{{extends: {template}, layers: {{flavour: none}}}}"
    game = f"components: {{cards: {{front: {front}, rows: [{{name: A, text: Go., flavour: Hm.}}]}}}}"
    assert unread(tmp_path, game) == ["flavour"]


def test_a_flash_card_with_its_question_on_both_sides_still_prints_the_answer(tmp_path):
    game = "components: {cards: {front: flash-card, back: flash-card, rows: [{question: Who, answer: Nemo}]}}"
    assert "Nemo" in printed(tmp_path, game).text()


def test_a_flash_cards_back_prints_what_a_kits_own_front_may_not(tmp_path):
    rows = "[{question: Who, answer: The captain of the Nautilus is called Nemo, category: Films}]"
    card = printed(
        tmp_path, deck('q: {text: "{{ question }}", box: [5, 5, 50, 50]}', rows, "    back: flash-card-back")
    )
    assert all(word in card.text(face="back") for word in ("Who", "Nemo", "Films"))


def test_only_the_rows_whose_template_leaves_a_column_out_count(tmp_path):
    game = """
        templates: {blank: {layers: {a: {fill: red}}}}
        components: {cards: {rows: [{name: A, text: One}, {name: B, text: Two, front: blank}]}}
    """
    ((_, (warning,)),) = [findings(tmp_path, game)]
    assert "with 'Two'." in warning.message


RULES = """
from punchboard.rules import Rules

class Game(Rules):
    endings = ["luck"]

    def read(self, parts):
        self.cards, self.stat = parts.cards("cards"), parts.vars.text("stat")

    def setup(self, table):
        return [0]

    def step(self, state, table):
        if self.cards[0].whole(self.stat) > 9:
            self.cards[0].whole("rare")
        table.win(0, "luck")
"""


@pytest.mark.parametrize(("trust", "reported"), [(True, ["notes"]), (False, ["speed", "notes"])])
def test_a_cell_that_rules_read_is_not_reported(tmp_path, trust, reported):
    game = deck("a: {fill: red}", "[{name: A, speed: 3, rare: 1, notes: Hm}]", "vars: {stat: speed}\nrules: rules.py")
    assert unread(tmp_path, game, {"rules.py": RULES}, trust) == reported


def test_the_race_reads_cells_that_a_space_does_not_show(tmp_path):
    board = "{track: {spaces: 9}, space: {layers: {a: {fill: red}}}, rows: [{space: 3, skip: 1, skpi: 2}]}"
    assert unread(tmp_path, f"components: {{b: {board}}}\nrules: {{use: race}}") == ["skpi"]


def test_a_cell_that_another_piece_or_the_book_prints_is_not_reported(tmp_path):
    aid = '{repeat: "{{ components.cards.rows }}", text: "{{ item.price }}", box: [5, 5, 40, 40]}'
    more = f"  aid: {{rows: [Aid], front: {{layers: {{list: {aid}}}}}}}\nrulebook: r.md"
    game = deck("a: {fill: red}", "[{name: A, price: 3, lore: Old, notes: Hm}]", more)
    assert unread(tmp_path, game, {"r.md": "notes {{ table(rows('cards'), ['Lore']) }}"}) == ["notes"]


@pytest.mark.parametrize(
    ("front", "colour", "is_printed"),
    [
        ("playing-card", "firebrick", False),
        ("playing-card", "red", False),
        ("plain", "firebrick", False),
        ("plain", "Red", True),
    ],
)
def test_a_colour_is_named_on_a_card_only_if_players_would_say_it(tmp_path, front, colour, is_printed):
    row = f"{{suit: Crabs, icon: crab, color: {colour}, rank: 6}}"
    card = printed(tmp_path, f"components: {{cards: {{front: {front}, rows: [{row}]}}}}")
    assert (colour in card.text(), card.codes()) == (is_printed, [])


@pytest.mark.parametrize("name", ["bananama", "goose", "toughest"])
def test_the_bundled_kits_have_no_warning(name):
    problems = Problems()
    list(proofread(*prepare_pieces(punchboard.load(name), problems), book=False))
    assert list(problems) == []
