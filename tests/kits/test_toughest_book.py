"""The Toughest's rulebook, read back from its PDF. Each example's moves are taken from the page and played."""

import csv
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest

import punchboard
from punchboard.rules import Deck
from tests.play.kits import Scene
from tests.printed import run

KIT = Path(__file__).parents[2] / "data" / "toughest"
FOOTER = 36  # points


def text_of(page):
    """Without the footer, which would interrupt a sentence that runs on to the next page."""
    words = page.get_textpage().get_text_bounded(bottom=FOOTER)
    return " ".join(words.replace("\x02", "-").replace("\ufffe", "-").split())


class Book:
    def __init__(self, out, *settings, folder=KIT, variant=""):
        self.kit = punchboard.load(folder, settings=settings, variant=variant)
        flags = [word for setting in settings for word in ("--set", setting)] + ["--variant", variant] * bool(variant)
        result = run("rulebook", folder, "--out", out, *flags)
        assert result.exit_code == 0, result.output
        (path,) = out.rglob("*.pdf")
        self.pages = [text_of(page) for page in pypdfium2.PdfDocument(path.read_bytes())]
        self.text = " ".join(self.pages)
        self.heroes = [row.name for row in self.kit.components["heroes"].rows]

    def has(self, title):
        return title.casefold() in self.text.casefold()

    def read(self, title, pattern):
        """What follows an example's title. In the pattern, @ is a hero, # a number, ~ a card and … anything."""
        blanks = {"@": f"({'|'.join(map(re.escape, self.heroes))})", "#": r"(\d+)", "~": "(.+?)", "…": ".*?"}
        after = self.text[self.text.casefold().index(title.casefold()) :][:2500]  # a diagram's words count too
        found = re.search("".join(blanks.get(letter) or re.escape(letter) for letter in pattern), after)
        assert found, after
        return [int(word) if word.isdigit() else word for word in found.groups()]


class Stage(Scene):
    """The first hero named is about to move. Those not named wait on Start, and only `deck` can be drawn."""

    def __init__(self, book, *cast, deck=()):
        super().__init__(book.kit, len(book.heroes))
        self.data, self.state.rolling_off = self.rules.data, []
        cards = {card.name: card for card in self.data.situations}
        self.state.deck.shuffled = [cards[name] for name in deck]
        self.cast = []
        for name, space, *hand in cast:
            (hero,) = [hero for hero in self.state.heroes if hero.name == name]
            hero.space, hero.hand = self.loaded.parts.spaces("track")[str(space)], [cards[card] for card in hand]
            self.cast.append(hero)
        self.state.mover = self.cast[0].seat

    def turn(self, *moves):
        """Played cards are reshuffled for the turn's draw, so stop that draw if the example has none."""
        if not self.state.deck.shuffled:
            self.state.deck = NoDraw([])
        self.play(*moves)
        self.said = " ".join(" ".join(self.game.log.lines).split())
        self.at = [int(hero.space.id) for hero in self.cast]
        self.lost = [self.data.health - hero.health for hero in self.cast]
        return self

    def stake(self, health):
        return [health] if self.data.stakes[1:] else []


class NoDraw(Deck):
    def discard(self, card):
        pass


def the_chase(book, title):
    hero, start, vehicle, roll, total, end = book.read(
        title, "@, on space #, plays the ~ (…) and rolls #, making #. … moves to space #,"
    )
    game = Stage(book, (hero, start, vehicle)).turn(vehicle, roll)
    assert game.at == [end]
    assert f"{hero} rolls {roll}, making {total}." in game.said


def a_bad_guy(book, title):
    hero, card, target, damage, weapon, roll, total, result = book.read(
        title,
        "@ draws a Bad Guy, ~, and must reach # or lose # health. "
        "… plays the ~ (…) and rolls #, making #. That ~. Both",
    )
    game = Stage(book, (hero, 0, weapon), deck=[card]).turn(1, weapon, roll)
    assert f"must reach {target} or lose {damage} health" in game.said
    assert f"rolls {roll}, making {total}." in game.said
    won = "beats the Bad Guy" in game.said
    assert result == ("beats the Bad Guy" if won else f"falls short, and costs {damage} health")
    assert [card.name for card in game.state.deck.discards] == [weapon, card]


def a_reprimand(book, title):
    hero, start, card, target, roll, back, end = book.read(
        title, "@, on space #, draws a Reprimand, ~, and needs #, but rolls #. … rolls # and retreats to space #."
    )
    game = Stage(book, (hero, start - 1), deck=[card]).turn(1, roll, "retreat", back)
    assert f"and needs {target}." in game.said
    assert game.at == [end]


def a_passing_fight(book, title):
    hero, start, roll, rival, met, stake = book.read(title, "@, on space #, rolls #, meets @ on space #, … stake at #.")
    weapon, answer, first, total, second, reply = book.read(
        title,
        f"{hero} plays the ~ (…), and {rival} the ~ (…). … rolls #, making #. {rival} rolls #, making #, and wins",
    )
    lost, fate, end = book.read(title, f"{hero} loses # health, and ~. {rival} takes … advances to space #.")
    game = Stage(book, (hero, start, weapon), (rival, met, answer))
    game.turn(roll, rival, *game.stake(stake), weapon, answer, first, second)
    assert f"making {total}. {rival} rolls {second}, making {reply}. {rival} wins the fight." in game.said
    assert (lost, game.at[1]) == (stake, end)
    stays = f"stays on space {game.at[0]} with {game.cast[0].health} left"
    assert fate == ("starts again on Start" if "starts again" in game.said else stays)


def a_flight(book, title):
    hero, start, roll, met, weapon, rival, vehicle, fled, end = book.read(
        title,
        "@, on space #, rolls #, starts a fight on space #, and plays the ~ (…). @ remembers … plays the ~ (…), "
        "and flees to space #. Nobody is hurt. … carries on to space #,",
    )
    game = Stage(book, (hero, start, weapon), (rival, met, vehicle))
    game.turn(roll, rival, *game.stake(1), weapon, vehicle)
    assert (game.at, game.lost) == ([end, fled], [0, 0])


def a_tie(book, title):
    hero, start, roll, rival, stake, both, lost, end, stays = book.read(
        title,
        "@, on space #, rolls # and lands on @, who sets the stake at #. … both roll #: a tie. Each loses just # "
        "health. … advances to space #, and … stays on space #.",
    )
    game = Stage(book, (hero, start), (rival, stays))
    game.turn(roll, *game.stake(stake), both, both)
    assert (game.at, game.lost) == ([end, stays], [lost, lost])


def the_gate(book, title):
    hero, weapon, vehicle, one, other, paid, price, end = book.read(
        title, "@ begins a turn on the gate, and gives up the ~ and the ~: # + # = #. … wants #… is to space #."
    )
    (gate,) = book.read("Everyone halts at the gate", "The easy path, by space #.")
    game = Stage(book, (hero, gate - 1, weapon, vehicle))
    assert [game.data.values[card] for card in game.cast[0].hand] == [one, other]
    game.turn("yes", weapon, 1)
    assert "takes the easy path" in game.said
    assert (game.at, game.cast[0].hand, paid, price) == ([end], [], one + other, game.data.gate_price)


def a_mission(book, title):
    hero, mission, needs, weapon, roll, total, result = book.read(
        title,
        "@ halts at the boss and draws the mission ~, which ~. … plays the ~, worth … rolls #, making #. ~ Clarif",
    )
    game = Stage(book, (hero, 68, weapon)).turn(1, mission, weapon, roll)
    assert f"which {needs}." in game.said
    assert f"rolls {roll}, making {total}." in game.said
    failed = f"{hero} fails, and goes back to the bullet, on space {game.at[0]}."
    assert (f"{hero} completes the mission" if game.ending else failed) in result


EXAMPLES = {
    "The chase": the_chase,
    "An unscheduled meeting": a_bad_guy,
    "A word from upstairs": a_reprimand,
    "No overtaking": a_passing_fight,
    "A tactical exit": a_flight,
    "Double knock-out": a_tie,
    "A small consideration": the_gate,
    "The big finish": a_mission,
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("book"))


def edited(tmp_path, **changes):
    """A copy of the kit, with each named table's rows passed through a function."""
    folder = shutil.copytree(KIT, tmp_path / "toughest")
    for name, change in changes.items():
        path = folder / f"{name}.csv"
        rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(change(rows))
    return folder


def changing(column, **cells):
    return lambda rows: [row | cells.get(row[column].replace(" ", "_"), {}) for row in rows][::-1]


def without(*types):
    return lambda rows: [row for row in rows if row["type"] not in types]


def play_examples(book):
    """The titles of those that were left out."""
    for title, play in EXAMPLES.items():
        if book.has(title):
            play(book, title)
    return {title for title in EXAMPLES if not book.has(title)}


@pytest.mark.parametrize("title", EXAMPLES)
def test_the_engine_plays_each_example_as_printed(book, title):
    EXAMPLES[title](book, title)


def test_no_example_goes_unplayed():
    titles = re.findall(r"\[!EXAMPLE\] (.+)", (KIT / "rules.md").read_text(encoding="utf-8"))
    assert titles == list(EXAMPLES)


def test_the_book_owns_up_and_ends_with_its_reference(book):
    for words in ("unofficial edition", "No person has playtested", "games between computer bots", "game-icons.net"):
        assert words in book.text
    for words in ("The short version", "Draw one situation card", "Go back to Start with 10 health"):
        assert words.casefold() in book.pages[-1].casefold()


def test_one_edit_changes_the_cards_the_book_and_the_engine(tmp_path):
    folder = edited(tmp_path, situations=changing("name", Grenade={"name": "Stern Look", "value": "5"}))
    settings = ["vars.health=13", "vars.stake_limit=5", "vars.gate_price=4", "vars.weapons_lost=6"]
    book = Book(tmp_path / "book", *settings, folder=folder, variant="fiction")
    (sheets,) = [path for path in punchboard.build(book.kit, tmp_path / "kit") if path.name == "kit.pdf"]
    cards = " ".join(map(text_of, pypdfium2.PdfDocument(sheets.read_bytes()))).casefold()

    assert play_examples(book) == set()
    assert "Stern Look (+5)" in book.text
    assert "with 11 left" in book.text
    for words in ("start again with 13 health", "total 4 or more", "total 6 or more"):
        assert words in book.text
    assert "health 13" in cards
    for printed in (book.text.casefold(), cards):
        for new in ("stern look", "battle truck", "dirk deadline", "malgrave", "turnpike", "1 to 5", "lose 6 weapons"):
            assert new in printed
        for old in ("grenade", "humvee", "bauer", "norris", "croft", "laden", "10 health", "1 to 3", "lose 3 weapons"):
            assert old not in printed


def test_examples_follow_changed_outcomes_and_moved_spaces(tmp_path):
    moves = {"6": "9", "62": "60", "13": "65"}
    folder = edited(
        tmp_path,
        situations=changing("name", Assault_Rifle={"value": "1"}, Grenade={"value": "1"}, Nuke={"value": "6"}),
        missions=reversed,
        spaces=lambda rows: [row | {"space": moves.get(row["space"], row["space"])} for row in rows],
    )
    book = Book(tmp_path / "book", "vars.health=2", folder=folder)
    assert play_examples(book) == set()
    for words in ("on space 50,", "falls short", "starts again on Start", "and is the toughest", "on space 60"):
        assert words in book.text


@pytest.mark.parametrize(
    ("gone", "kept"),
    [
        (["weapon", "reprimand", "fight"], {"The chase", "Double knock-out"}),
        (
            ["vehicle", "bad guy", "lose weapons"],
            {"A word from upstairs", "No overtaking", "Double knock-out", "The big finish"},
        ),
    ],
)
def test_an_example_is_left_out_when_its_cards_are(tmp_path, gone, kept):
    book = Book(tmp_path / "book", folder=edited(tmp_path, situations=without(*gone), spaces=without(*gone)))
    assert EXAMPLES.keys() - play_examples(book) == kept


def test_cells_and_types_may_be_typed_in_any_way_that_the_engine_reads(tmp_path):
    cards = changing("name", Handgun={"value": "+1"}, Nuke={"unbeatable": "X", "type": "Weapon"})
    threats = changing("type", bad_guy={"type": "Bad_Guy"})
    searches = changing("type", lose_weapons={"type": "lose_weapons"})
    book = Book(tmp_path / "book", folder=edited(tmp_path, situations=lambda r: threats(cards(r)), spaces=searches))
    assert play_examples(book) == set()
    for words in ("The Nuke is unbeatable", "Land here, and you give up weapons"):
        assert words in book.text
