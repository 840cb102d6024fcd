"""The Game of the Goose's rulebook, read back from its PDF. Each worked example is played by the engine."""

import re
import shutil
from pathlib import Path

import pytest

from tests import printed
from tests.kits.test_bananama_book import Book
from tests.play.kits import Scene

KIT = Path(__file__).parents[2] / "data" / "goose"


def book_of(folders, settings=(), swaps=()):
    kit = shutil.copytree(KIT, folders.mktemp("kit") / "goose")
    table = (kit / "spaces.csv").read_text(encoding="utf-8")
    for old, new in swaps:
        assert old in table
        table = table.replace(old, new)
    (kit / "spaces.csv").write_text(table, encoding="utf-8")
    return Book(folders.mktemp("book"), settings, kit)


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return book_of(tmp_path_factory)


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    settings = ("rules.finish=reach", "rules.occupied=swap", "components.geese.rows.1.name=Gertrude")
    swaps = (("6,Bridge,art/bridge.svg,12", "7,Ferry,art/bridge.svg,11"), ('"5, 9,', '"9,'))
    return book_of(tmp_path_factory, settings, swaps)


@pytest.fixture(scope="module")
def simple(tmp_path_factory):
    settings = ("rules.finish=exact", "rules.occupied=bump", "rules.dice=1d6", "rules.openings=[]", "players=2-4")
    return book_of(tmp_path_factory, settings, [("52,Prison,art/prison.svg,,,,yes", "52,Prison,art/prison.svg,,3,,")])


@pytest.fixture(params=["usual", "edited", "simple"])
def book(request):
    return request.getfixturevalue(request.param)


def play(book, roll, *spaces):
    """The first of three players rolls. Gives the game, and where each player ends."""
    game = Scene(book.kit, 3)
    game.state.at[: len(spaces)] = [game.rules.data.spaces[space] for space in spaces]
    game.play(roll)
    return game, [space.id for space in game.state.at]


def test_the_flight_in_the_example_is_the_engines(book):
    start, roll, *route = book.find(
        r"on (\d+), rolls (\d) and moves to (\d+)\. That repeats the move, so \w+ flies on to (\d+)"
    )
    game, ends = play(book, roll, start)
    assert re.findall(r"moves to (\d+)", " ".join(game.game.log.lines)) == route
    assert ends[0] == route[-1]


def test_the_meeting_in_the_example_ends_as_the_engine_ends_it(book):
    start, roll, jump, to, who, what, where = book.find(
        r"on (\d+), rolls (\d), moves to (\d+) \(\w+\) and goes to (\d+)\. \w+ is there already\. "
        r"(\w+) (finds the space taken, and goes back|is sent) to (\w+)\."
    )
    game, ends = play(book, roll, start, to)
    told = " ".join(game.game.log.lines)
    assert f"moves to {jump}" in told and f"goes to {to}" in told and what in told
    where = where.replace("Start", "0")
    assert ends[:2] == ([where, to] if who == book.name("geese") else [to, where])


def test_the_finish_in_the_example_is_the_engines(book):
    start, roll, outcome = book.find(r"on (\d+), needs \d and rolls (\d)\. (.*?(?:wins|stays on \d+|honked))")
    game, ends = play(book, roll, start)
    route = re.findall(r"(?:to|on) (\d+)", outcome)
    assert re.findall(r"(?:to|on) (\d+)", " ".join(game.game.log.lines)) == route
    assert (game.winners == (0,)) if "wins" in outcome else (game.winners is None and ends[0] == route[-1])


def test_every_space_that_acts_is_in_the_reference(book):
    for space, effect in Scene(book.kit, 3).rules.data.effects.items():
        words = f"{space.id} {space.text('label')} "
        if effect.goto:
            words += f"Go to {effect.goto.id if effect.goto.id != '0' else 'Start'}."
        elif effect.skip:
            words += "Miss a turn." if effect.skip == 1 else f"Miss {effect.skip} turns."
        elif effect.hold:
            words += "Roll only while"
        else:
            words = rf"Goose Repeat the move, in the same direction \([\d, ]*\b{space.id}\b"
        assert re.search(words, book.pages[-1])


def test_the_book_says_why_two_may_not_play_only_while_that_is_so(usual, simple):
    one, other = usual.find(r"Why two may not play One of you could be held on (\d+) .*? other on (\d+)")
    game = Scene(usual.kit, 2)
    game.state.at = [game.rules.data.spaces[one], game.rules.data.spaces[other]]
    assert " ".join(game.play(steps=2).game.log.lines).count("is held") == 2
    assert "may not play" not in simple.text
    assert "warning" not in usual.messages


def test_a_finish_that_can_strand_a_player_gets_a_warning_in_place_of_a_length(tmp_path, usual):
    stranding = Book(tmp_path, ["rules.finish=exact"], KIT)
    assert "no roll that wins" in stranding.text and "usually lasts" not in stranding.text
    assert "no roll that wins" not in usual.text and "usually lasts" in usual.text


def test_the_openings_are_the_engines(usual, simple):
    openings = re.findall(r"(\d) and (\d) go straight to (\d+)", usual.text)
    assert len(openings) == 2
    for one, other, to in openings:
        assert Scene(usual.kit, 3).play(one, other).state.at[0].id == to
    assert "flying start" not in simple.text


def test_an_edit_changes_the_book_and_the_pieces_together(edited):
    assert printed.run("build", *edited.arguments, "--paper", "600x450").exit_code == 0
    pieces = printed.Printed(edited.out / "goose").all_text()
    assert "Ferry, 7 Go on to 11" in pieces and "7 Ferry Go to 11" in edited.text
    for text in (edited.text, pieces):
        assert re.search("[Rr]each 63", text)
        assert "Gertrude" in text and "they go to where your turn began" in text
        assert not re.search("Greylag|Bridge|excess|bounce", text)
