"""What must hold of every game written as data: nothing is created or lost, and no secret gets out."""

import re
from collections import Counter
from random import Random

import pytest

import punchboard
from punchboard import bundled
from punchboard.kit.model import player_counts
from punchboard.language import grammar
from punchboard.language.state import GameState
from punchboard.play.chance import SeededChance
from punchboard.play.choice import Bot
from punchboard.play.families import family_names
from punchboard.play.game import Game
from punchboard.play.load import load_rules
from punchboard.play.log import GameLog
from punchboard.play.parts import Card
from tests.language.games import Played, load
from tests.printed import run

EXAMPLES = sorted(file.parent for file in bundled.TEMPLATES.parent.glob("docs/examples/*/game.yaml"))
STARTERS = family_names()
STEPS = 150


@pytest.fixture(params=[*EXAMPLES, *STARTERS], ids=lambda game: getattr(game, "name", game), scope="module")
def loaded(request, tmp_path_factory):
    folder = request.param
    if isinstance(folder, str):
        folder = tmp_path_factory.mktemp("starter") / "kit"
        assert run("new", folder, "--from", request.param).exit_code == 0
    kit = punchboard.load(folder)
    return load_rules(kit, player_counts(kit)[-1])


def things_of(state):
    return [thing for zone in state.zones for thing in zone.things]


def printed(state):
    """A die is the same piece whichever face is up."""
    return Counter(thing.design.faces or thing.design for thing in things_of(state))


def test_nothing_is_created_or_lost(loaded):
    vocabulary = loaded.rules.program.vocabulary
    components = vocabulary.components
    in_the_box = Counter(each.faces or each for name in components.in_use for each in components.copies(name))
    for seed in range(2):
        game = Game.seeded(loaded.rules, "random", seed)
        while game.outcome is None and game.steps < STEPS:
            game.step()
            state = game.state
            assert printed(state) == in_the_box
            assert all(thing.zone is zone for zone in state.zones for thing in zone.things)
            assert all(len(zone.things) <= (zone.info.spec.capacity or 10**6) for zone in state.zones)


def test_shortcuts_change_no_game(loaded, monkeypatch):
    def story(rules):
        log = GameLog()
        Game.seeded(rules, "greedy", 2, log=log).play(loaded.round_limit, steps=STEPS)
        return log.lines

    monkeypatch.setattr(grammar, "shortened", lambda scope, expr, before: expr)
    assert story(load_rules(loaded.kit, loaded.rules.players).rules) == story(loaded.rules)


class Asked(BaseException):
    pass


class Looker(Bot):
    def __init__(self, rules):
        self.rules = rules

    def shown(self, choice):
        view = choice.view()
        liked = self.rules.greedy(view, choice.question, choice.options, choice.about)
        options = [(str(option), option.item) for option in choice.options]
        return choice.seat, choice.question, options, list(map(str, liked)), view.describe(), view.knowledge()

    def favourites(self, choice):
        raise Asked(self.shown(choice))


class Doubter(Looker):
    """At each choice, deals afresh all that the seat cannot see, and asks again."""

    game = None

    def favourites(self, choice):
        other = Game(self.rules, SeededChance(), [Looker(self.rules)] * self.rules.players)
        other.state = self.game.state.copy()
        self.rules.resample(other.state, choice.seat, Random(self.game.steps))
        assert printed(other.state) == printed(self.game.state)
        with pytest.raises(Asked) as again:
            other.step()
        assert again.value.args[0] == self.shown(choice)
        return choice.options


def test_two_states_that_look_alike_give_one_choice(loaded):
    bot = Doubter(loaded.rules)
    bot.game = Game(loaded.rules, SeededChance(3), [bot] * loaded.rules.players)
    bot.game.play(loaded.round_limit, steps=STEPS)
    assert bot.game.steps


class Onlooker(Bot):
    """Keeps its own record of which things one seat has had in sight, and holds all that it is told against that."""

    def __init__(self, loaded, seat):
        self.bit, self.seat, self.known = 1 << seat, seat, set()
        self.game = Game(loaded.rules, SeededChance(5), [self] * loaded.rules.players, log=GameLog(self.hear, seat))

    def hear(self, line):
        things = things_of(self.game.state)
        if "huffled" in line:
            self.known -= {thing for thing in things if thing in thing.zone.things[thing.zone.low : thing.zone.high]}
        self.known |= {thing for thing in things if thing.zone.info.viewers & self.bit}
        self.known.update(self.game.state.shown)
        if re.match(rf" *Shown to [^,]*Player {self.seat + 1}\b", line):
            self.known |= {thing for thing in things if thing.seen & self.bit}
        self.check(line)

    def check(self, text):
        names = {str(thing) for thing in self.known}
        hidden = {str(thing) for thing in things_of(self.game.state) if not thing.design.faces} - names
        listed = re.findall(r"(?:: |, |and |x |what )(.+?)(?=[,.]| and | says|$)", text)
        assert hidden.isdisjoint(listed), text

    def favourites(self, choice):
        if choice.seat == self.seat:
            self.hear("")
            cards = [f": {option.item}" for option in choice.options if isinstance(option.item, Card)]
            for text in [*choice.view().describe().splitlines(), *cards]:
                self.check(text)
        return choice.options


def test_a_seat_is_told_only_of_what_it_has_seen(loaded):
    onlooker = Onlooker(loaded, loaded.rules.players - 1)
    game = onlooker.game
    game.state = GameState.thawed(loaded.rules.program.start)  # so that the set-up is watched too
    game.play(loaded.round_limit, steps=STEPS)
    assert game.steps


SECRETS = """
    zones:
      deck: {holds: cards, shuffled: yes, seen by: nobody}
      hand: {each: player, seen by: owner}
      table:
      pit: {seen by: nobody}
    setup:
      - move cards where name is Eel to table
      - each player: draw 2 cards
"""


def knows_of_other_hand(game):
    hand = game.loaded.rules.program.vocabulary.zones["hand",].first
    return [str(card) for card in game.loaded.rules.view(game.game.state, 1).cards(hand) if card]


@pytest.mark.parametrize(
    ("steps", "known"),
    [
        ("do nothing", 0),
        ("move table to hand", 1),
        ("reveal hand", 2),
        ("reveal hand to you", 0),
        ("{as next player: look at hand of acting player}", 2),
        ("[reveal hand, pick a card from hand, move card to table]", 1),
        ("[reveal hand, pick a card from hand, move card to pit]", 0),
        ("[move table to hand, shuffle hand]", 0),
        ("pass hands to next player", 2),
    ],
)
def test_a_seat_remembers_what_it_has_seen_and_no_more(tmp_path, steps, known):
    game = Played(load(tmp_path, f"{SECRETS}      - as player 1: {steps}\n"), seed=1)
    assert len(knows_of_other_hand(game)) == known


def test_a_hidden_card_is_picked_blind(tmp_path):
    game = Played(load(tmp_path, f"{SECRETS}    turn: pick a card from hand and hand of next player and deck\n"))
    assert game.offered[0][-2:] == ["a hidden card from the deck", "a hidden card from Player 2's hand"]


def test_a_strategy_cannot_read_a_hidden_card(tmp_path):
    steps = """
    turn: {choose: {Peek: count peeks, Wait: do nothing}}
    strategy: {Peek: sum of cost of (deck and hand of next player), Wait: 1 - number of Ants in deck}
    """
    game = Game.seeded(load(tmp_path, SECRETS + steps).rules, "greedy", 0)
    assert (game.play(5).ending, dict(game.statistics.events)) == ("done", {})


def test_resampling_mixes_what_is_hidden(tmp_path):
    game = Played(load(tmp_path, SECRETS))
    hand = game.loaded.rules.program.vocabulary.zones["hand",].first
    hands = Counter()
    for seed in range(60):
        state = game.game.state.copy()
        game.loaded.rules.resample(state, 1, Random(seed))
        hands.update(map(str, state.zones[hand].things))
    unseen = {str(thing) for thing in things_of(game.game.state) if not thing.seen & 2}
    assert set(hands) == unseen and len(unseen) > 1
