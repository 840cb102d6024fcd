"""What holds for every rule set, on the bundled kits and on a race with cards."""

import random
from collections import Counter

import pytest

from punchboard.kit.load import load_kit
from punchboard.play import witness
from punchboard.play.bots import BOTS
from punchboard.play.check import check_play
from punchboard.play.game import Game
from punchboard.play.load import RULE_SETS, load_rules
from punchboard.play.positions import freeze, thaw
from punchboard.play.script import Person
from punchboard.rules import Card
from tests.play import kits

GAMES = [("bananama", 2), ("toughest", 2), ("toughest", 4), ("goose", 3), ("cards", 3)]


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: f"{game[0]}-{game[1]}")
def loaded(request, tmp_path_factory):
    name, players = request.param
    if name != "cards":
        return load_rules(load_kit(name), players)
    cards = [{"name": "On", "move": 2}, {"name": "Back", "move": -3}, {"name": "Rest", "skip": 1}]
    branches = {"lane": {"from": 5, "to": 15, "spaces": "12-14"}}
    spaces = {n: {"draw": "luck"} for n in range(2, 30, 3)}
    return load_rules(kits.race(tmp_path_factory.mktemp("cards"), 30, spaces, cards, 3, branches), players)


def states(loaded, bot, seeds):
    """Each game's state after every step, its last included."""
    for seed in seeds:
        seen = []

        class Watched(type(loaded.rules)):
            def step(self, state, table, seen=seen):
                try:
                    super().step(state, table)
                finally:
                    seen.append(thaw(freeze(state)))

        rules = Watched(loaded.rules.players)
        vars(rules).update(vars(loaded.rules))
        Game.seeded(rules, bot, seed).play(60)
        yield seen


def cards_in(frozen):
    if isinstance(frozen, Card):
        return Counter([frozen])
    return sum(map(cards_in, frozen), Counter()) if isinstance(frozen, tuple) else Counter()


def test_the_suite_covers_every_bundled_rule_set():
    assert {load_kit(name).rules["use"] for name, _ in GAMES if name != "cards"} == set(RULE_SETS)


@pytest.mark.parametrize("bot", BOTS)
def test_the_same_seed_gives_the_same_game_and_another_seed_another(loaded, bot):
    again = load_rules(loaded.kit, loaded.rules.players)
    games = [witness.play_seed(loaded, bot, seed) for seed in range(4)]
    assert games == [witness.play_seed(again, bot, seed) for seed in range(4)]
    assert len({game.moves for game in games}) == 4


@pytest.mark.parametrize("bot", BOTS)
def test_narrating_a_game_does_not_change_it_and_its_moves_replay_it(loaded, bot):
    for seed in range(8):
        told = witness.play_seed(loaded, bot, seed)
        assert Game.seeded(loaded.rules, bot, seed).play(loaded.round_limit) == (
            told.ending,
            told.winners,
            told.rounds,
        )
        assert witness.replay(loaded, told).narration == told.narration


@pytest.mark.parametrize("bot", BOTS)
def test_every_printed_card_is_in_exactly_one_place_after_every_step(loaded, bot):
    names = {"bananama": ["presidentes"], "toughest": ["situations", "missions"], "goose": []}.get(
        loaded.kit.name, ["luck"]
    )
    printed = Counter(card for name in names for card in loaded.parts.cards(name))
    for game in states(loaded, bot, range(3)):
        assert all(cards_in(freeze(state)) == printed for state in game)


@pytest.mark.parametrize("bot", BOTS)
def test_counters_leave_only_when_shown_and_never_return_and_nothing_overfills_a_space(bot):
    loaded = load_rules(load_kit("bananama"), 2)
    data = loaded.rules.data
    for game in states(loaded, bot, range(25)):
        before = set(range(len(data.counters)))
        for state in game:
            places = {counter: space for counter, space in enumerate(state.lying) if space}
            held = {counter: state.at[piece] for piece, counter in enumerate(state.holds) if counter is not None}
            assert len(places | held) == len(places) + len(state.holds) - state.holds.count(None)
            gone, before, earlier = before - set(places | held), set(places | held), before
            assert before <= earlier
            assert state is game[-1] or not any(state.identity[counter] in data.real for counter in gone)
            exempt = data.bases[0] | data.bases[1] | {data.centres[0]}
            assert all(n == 1 for space, n in Counter((places | held).values()).items() if space not in exempt)
            for (side, space), n in Counter(zip(data.side, state.at, strict=True)).items():
                assert space not in data.bases[1 - side] and (n == 1 or space in data.bases[side])


def reshuffle_secrets(state, seat, chance):
    """Rearrange everything that the seat has not seen."""
    if hasattr(state, "identity"):
        unseen = [counter for counter in range(len(state.identity)) if counter not in state.seen[seat]]
        for counter, card in zip(unseen, chance.sample([state.identity[c] for c in unseen], len(unseen)), strict=True):
            state.identity[counter] = card
        state.seen[1 - seat] = {counter: not real for counter, real in state.seen[1 - seat].items()}
    elif hasattr(state, "heroes"):
        for hero in state.heroes:
            for index in range(len(hero.hand) if hero.seat != seat and state.deck.shuffled else 0):
                other = chance.randrange(len(state.deck.shuffled))
                hero.hand[index], state.deck.shuffled[other] = state.deck.shuffled[other], hero.hand[index]
    else:
        for deck in state.decks.values():
            deck.shuffled, deck.discards = deck.discards, deck.shuffled


def test_a_seats_view_is_the_same_whatever_it_has_not_seen(loaded):
    chance, changed = random.Random(1), 0
    for game in states(loaded, "random", range(3)):
        for state in game:
            for seat in range(loaded.rules.players):
                other = thaw(freeze(state))
                reshuffle_secrets(other, seat, chance)
                changed += freeze(other) != freeze(state)
                assert freeze(loaded.rules.view(other, seat)) == freeze(loaded.rules.view(state, seat))
    assert changed or loaded.kit.name == "goose"


def test_a_person_can_play_any_seat_to_the_end(loaded):
    for seat in range(loaded.rules.players):
        chance, asked = random.Random(seat), []

        def ask(view, question, options, chance=chance, asked=asked):
            asked.append(view and "{}" not in question and len(set(options)) == len(options) > 1)
            return chance.randrange(len(options))

        game = witness.play_seed(loaded, "greedy", 1, person=Person(seat, ask))
        assert all(asked) and (asked or loaded.rules.endings == ("finished",))
        assert witness.replay(loaded, game).ending in loaded.rules.endings


def test_a_person_is_not_told_the_other_players_secrets(gun, jungle):
    first = Person(0, lambda view, question, options: 0)
    for kit, secret in ((gun, "draws the "), (jungle, "It is ")):
        loaded = load_rules(kit, 2)
        heard = witness.play_seed(loaded, "greedy", 3, person=first)
        whole = witness.replay(loaded, heard)
        unheard = Counter(whole.narration) - Counter(heard.narration)
        assert any(secret in line for line in unheard)


@pytest.mark.parametrize("name", ["bananama", "toughest", "goose"])
def test_each_bundled_kit_is_playable_with_nothing_to_warn_of(name):
    report = check_play(load_kit(name), games=200)
    assert (report.verdict, [str(p) for p in report.problems if p.severity != "note"]) == ("playable", [])
