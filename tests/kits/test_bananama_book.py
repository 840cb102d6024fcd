"""Raid on Bananama's rulebook, read back from its PDF. Each worked example is played by the engine."""

import re
import shutil
from pathlib import Path

import pypdfium2
import pytest

import punchboard
from punchboard.rulesets.bananama.state import COUNTERS
from tests import printed
from tests.play.kits import Scene

KIT = Path(__file__).parents[2] / "data" / "bananama"
EDITS = (
    *("vars.attack=2", "vars.pinning=no", "vars.speed=3", "vars.movement=[1, 1, 1, 1, 0, 0]"),
    *("components.bad_boys.rows.1.name=Major Upset", "components.presidentes.rows.1.name=Big Cheese"),
)
HEXES = "A . . . E\n . . . . b\n. . P # .\n a . . . .\nE . . . B\n"
LEGEND = "components.map.grid.legend"
REDRAWN = (
    *("components.map.grid.shape=hex", "components.map.grid.cell=42", "vars.capture=3"),
    *(f"{LEGEND}.A.role=start", f"{LEGEND}.B.role=start", "components.presidentes.rows.2.count=2"),
    *("components.bad_boys.rows=[{name: Solo}]", "components.cartel.rows=[{name: Goon}, {name: Thug, count: 4}]"),
)


class Book:
    def __init__(self, out, settings=(), kit=KIT, options=()):
        self.arguments = [kit, "--out", out, *(word for setting in settings for word in ("--set", setting))]
        result = printed.run("rulebook", *self.arguments, *options)
        assert result.exit_code == 0, result.output
        self.out, self.messages, self.kit = out, result.output, punchboard.load(kit, settings=settings)
        pdf = pypdfium2.PdfDocument(next(out.rglob("*.pdf")).read_bytes())
        self.pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
        self.text = " ".join(self.pages)

    def find(self, pattern):
        match = re.search(pattern, self.text)
        assert match, pattern
        return match.groups()

    def name(self, component, number=0):
        return self.kit.components[component].rows[number].name


class Game(Scene):
    """The Bad Boys lead. The only counters are those given, each on a space or with a piece."""

    def __init__(self, book, pieces, counters):
        super().__init__(book.kit, 2, book.name("presidentes"))
        self.data, state = self.rules.data, self.state
        spaces = {space.id: space for space in self.data.spaces}
        state.phase, state.lying = COUNTERS, [None] * len(state.lying)
        for name, space in pieces.items():
            state.at[self.data.numbers[name]] = spaces[space]
        for counter, place in enumerate(counters):
            if place in pieces:
                state.holds[self.data.numbers[place]] = counter
            else:
                state.lying[counter] = spaces[place]
        self.spaces, self.told = spaces, ""

    def play(self, *moves):
        super().play(*moves)
        self.told += " ".join(self.game.log.lines)
        return self

    def move(self, piece, to=None):
        choice = [self.data.names[piece]] * (len(self.state.unmoved) > 1)
        return self.play(*choice, to or self.state.at[piece].id)


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("usual"))


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("edited"), EDITS)


@pytest.fixture(scope="module")
def redrawn(tmp_path_factory):
    kit = shutil.copytree(KIT, tmp_path_factory.mktemp("kit") / "bananama")
    (kit / "map.txt").write_text(HEXES.replace("a", "C").replace("b", "D"), encoding="utf-8")
    game = (kit / "game.yaml").read_text(encoding="utf-8")
    hqs = "        C: {side: bad_boys, role: hq}\n        D: {side: cartel, role: hq}\n        P: {"
    (kit / "game.yaml").write_text(game.replace("        P: {", hqs), encoding="utf-8")
    return Book(tmp_path_factory.mktemp("redrawn"), REDRAWN, kit)


@pytest.fixture
def book(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("book", ["usual", "edited"], indirect=True)
def test_the_counter_in_the_example_runs_where_the_engine_sends_it(book):
    start, roll, boy, here, crook, there = book.find(
        r"The counter on (\w+) rolls (\d): \w+ steps?\. ([\w ]+) is on (\w+), and ([\w ]+) on (\w+)\."
    )
    game = Game(book, {boy: here, crook: there}, [start]).play(roll)
    route = re.findall(r"runs to ([A-Z]\d)", book.text)
    assert route and route == re.findall(r"runs to (\w+)", game.told)

    def gap(space):
        return min(game.data.apart[at][game.spaces[space]] for at in game.state.at)

    one, other, steps = book.find(r"The safest spaces are (\w+) and (\w+), each (\d) steps")
    assert gap(one) == gap(other) == int(steps) == max(gap(link.id) for link in game.spaces[start].links)
    counted = book.find(r"(\w+) is (\d) step from a piece, and (\w+) is (\d)\.")
    if len(route) > 1:
        counted += book.find(r"afresh: (\w+) is (\d) steps from a piece, (\w+) is (\d) and (\w+) is (\d)")
    assert [str(gap(space)) for space in counted[::2]] == list(counted[1::2])


@pytest.mark.parametrize("book", ["usual", "edited"], indirect=True)
def test_the_piece_in_the_example_may_stop_just_where_the_engine_lets_it(book):
    boy, start, stops, fight, crook, friend, taken = book.find(
        r"lead\. ([\w ]+), on (\w+), may stay put or move to any of ([\w, ]+)\. "
        r"Stopping on (\w+) picks a fight with ([\w ]+)\. ([\w ]+) has (\w+),"
    )
    game = Game(book, {boy: start, crook: fight, friend: taken}, ["F5", "F5"])
    still = game.data.movement.index(0) + 1
    assert game.play(still, still).offered(boy) == {start, *stops.split(", ")}


@pytest.mark.parametrize(
    ("book", "outcome"), [("usual", "captures"), ("edited", "fails"), ("redrawn", "slips")], indirect=["book"]
)
def test_the_fight_in_the_example_ends_as_the_engine_ends_it(book, outcome):
    boy, crook = book.name("bad_boys"), book.name("cartel")
    (gate,) = book.find(rf"{crook} holds a counter on (\w+),")
    (lane,) = book.find(rf"{boy} moves from (\w+) to {gate}\.")
    game = Game(book, {boy: lane, crook: gate}, [crook]).play().move(0, gate)
    while game.state.unmoved:
        game.move(game.state.unmoved[0])
    game.play(*book.find(r"attacks, and rolls (\d)"), *re.findall(r"then rolls (\d)", book.text))
    for words in (f"{crook} is pinned", f"{crook} is beaten", "The attack fails. "):
        assert (words in game.told + " ") == (
            words in book.find(rf"{crook} holds a counter(.*?(?:saying|stays free|keeps the counter))")[0]
        )
    assert ("captures counter" in game.told) == ("captures the counter" in book.text) == (outcome == "captures")
    assert ("fails to capture" in game.told) == ("fails to capture" in book.text) == (outcome == "slips")
    (ends,) = book.find(r"(?:counter, goes back to|Both stay on) ([A-Z]\d)")
    assert game.state.at[game.data.numbers[crook]].id == ends


def test_the_usual_book_has_its_charts_credits_and_reference(usual):
    assert "warning" not in usual.messages
    assert "Steps 0 0 0 1 1 2 Attack HIT HIT HIT miss miss miss Capture NAB NAB NAB NAB slip slip" in usual.pages[-1]
    for words in ("attack succeeds on 1–3", "capture succeeds on 1–4", "Paul Lidberg", "No person has playtested"):
        assert words in usual.text


def test_an_edit_changes_the_book_and_the_pieces_together(edited):
    assert printed.run("build", *edited.arguments, "--paper", "600x450").exit_code == 0
    pieces = printed.Printed(edited.out / "bananama").all_text()
    for text in (edited.text, pieces):
        for words in ("HIT HIT miss miss miss miss", "Steps 1 1 1 1 0 0", "up to 3 steps", "Major Upset", "Big Cheese"):
            assert words in text
        assert not re.search("Sarge|pinned|stuck|1–3", text)
    assert "real El Presidente" not in edited.text


def test_another_map_gets_its_own_set_up_and_loses_the_examples_that_count_steps(redrawn):
    box = Scene(redrawn.kit, 2, redrawn.name("presidentes")).rules.data
    starts, hqs = ([spaces[0].id for spaces in places] for places in (box.starts, box.hqs))
    assert starts != hqs
    assert f"1 for the Bad Boys on {starts[0]}, and 5 for the Cartel on {starts[1]}" in redrawn.text
    assert f"{hqs[0]} for the Bad Boys, {hqs[1]} for the Cartel" in redrawn.pages[-1]
    assert f"exits ({', '.join(space.id for space in box.exits)})" in redrawn.text
    assert "1 real, 2 fake" in redrawn.text
    assert not re.search("dignified withdrawal|stroll in the jungle|diagonally", redrawn.text)
