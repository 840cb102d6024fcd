import pytest

import punchboard
from punchboard.play.families import FOLDER, family_names
from punchboard.problems import KitError, Problems
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.printed_rules import CHAPTERS, rules_text
from punchboard.workflow.rulebooks import write_book
from tests.printed import write_kit
from tests.rulebook.books import Book

GAME = """
title: Trial
players: 2
rulebook: rules.md
components:
  cards:
    rows:
      - {name: Oak, suit: wood, rank: 1, cost: 1, start: 5, points: 1, count: 30}
      - {name: Flint, suit: stone, rank: 2, cost: 2, start: 0, points: 2, health: 1, count: 30}
"""
RULES = """
settings: {hand size: 4, bonus: 0, goal: 12}
zones:
  deck: {holds: cards, shuffled: yes, seen by: nobody, refill: discard}
  hand: {each: player, seen by: owner}
  discard:
  vault:
values:
  gold: {each: player, start: 2}
  tally: 0
terms:
  cheap: cost <= your gold
setup:
  - each player: move hand size cards from deck to hand
turn:
  - count turns
  - add 1 to tally
  - choose:
      <b>Play</b>:
        - pick a card from hand where cheap
        - play card
      Hoard:
        - only if bonus > 0
        - move hand to vault
      Work: add 1 + bonus to gold
  - tidy up
actions:
  play {card}:
    - move card to discard
    - add card's points to gold
  tidy up:
    - say Tidying.
    - move top of deck to hand
end:
  rich: {when: gold >= goal, winner: you}
strategy:
  Work: tally
"""


def kit_with(folder, rules=RULES, keys="", book="{{ rules() }}", use="rules.yaml"):
    game = f"{GAME}rules: {{use: {use}, {keys}}}\n"
    return punchboard.load(write_kit(folder, game, {"rules.yaml": rules, "rules.md": book}))


def told(kit, part, problems=None):
    topics = getattr(rules_text(kit, Problems() if problems is None else problems), part)()
    return " ".join(" ".join([topic.heading, *(each.words for each in topic.passages)]) for topic in topics).split()


def says(kit, part):
    return " ".join(told(kit, part))


def printed(kit, out):
    return Book(write_book(kit, out, SheetOptions()).file).text


def test_the_book_prints_every_part_and_names_stay_text(tmp_path):
    text = printed(kit_with(tmp_path / "kit"), tmp_path / "out")
    for words in (*CHAPTERS.values(), "Each player draws 4 cards from the deck.", "<b>Play</b>.", "Players take turns"):
        assert words in text


def test_settings_are_filled_in_and_what_they_turn_off_is_left_out(tmp_path):
    plain, changed = kit_with(tmp_path / "a"), kit_with(tmp_path / "b", keys="bonus: 2, goal: 30")
    assert says(plain, "turn") == (
        "Choose one: <b>Play</b>. Pick a card from your hand that is cheap. Play the card (see “Play a card”). "
        "Work. Add 1 to your gold. Tidy up. Draw a card from the deck. "
        "Play a card Move the card to the discard pile. Add the card’s points to your gold."
    )
    assert "Hoard. Move your hand to the vault. Work. Add 3 to your gold." in says(changed, "turn")
    assert says(changed, "end") == "The game ends after a turn, if a player’s gold is at least 30. That player wins."
    assert "Vault." in told(changed, "glossary") and "Vault." not in told(plain, "glossary")


def test_the_glossary_has_zones_values_and_terms_but_no_bookkeeping(tmp_path):
    assert says(kit_with(tmp_path), "glossary") == (
        "Cheap. This applies to a card if its cost is at most your gold. "
        "Deck. It is shared. Nobody may look at it. When it runs out, shuffle the discard pile to refill it. "
        "Discard pile. It is shared. Everyone may look at it. "
        "Gold. Each player has their own. It starts as 2. "
        "Hand. Each player has one. Only its owner may look at it."
    )


WORDING = """
wording:
  tidy up:
    - if bonus > 0: Never printed.
      otherwise: "Refill: draw to {hand size - 3} cards."
  add card's points to gold: Take its **points**.
  gold >= goal: someone has {goal} gold
  cheap: Within your means.
  discard: none
  tidy away: Nothing has this name.
"""


def test_wording_stands_for_an_action_a_step_a_condition_or_an_entry(tmp_path):
    kit, problems = kit_with(tmp_path / "kit", RULES + WORDING), Problems()
    text = printed(kit, tmp_path / "out")
    for words in ("Refill: draw to 1 card.", "Take its points.", "if someone has 12 gold.", "Cheap. Within your"):
        assert words in text
    assert "Never" not in text and "Discard pile." not in text
    told(kit, "turn", problems)
    assert [(each.code, "tidy away" in each.message) for each in problems] == [("unused-rule", True)]


def test_wording_that_starts_with_if_or_otherwise_is_printed_whole(tmp_path):
    kit = kit_with(tmp_path, RULES + "wording:\n  turn:\n    - If you can, play.\n    - Otherwise: draw.\n")
    assert says(kit, "turn") == "If you can, play. Otherwise: draw."


def test_an_option_and_an_ending_of_one_name_have_their_own_wording(tmp_path):
    kit = kit_with(tmp_path, RULES.replace("rich:", "work:") + "wording: {work: Get rich.}")
    assert says(kit, "end") == "Get rich."
    assert "Work. Add 1 to your gold." in says(kit, "turn")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (
            "move top of deck to bottom of vault face up",
            "Move the top card of the deck to the bottom of the vault, showing everyone.",
        ),
        ("next player misses hand size turns", "The next player misses 4 turns."),
        ("each other player: move hand to vault", "Each other player moves their hand to the vault."),
        (
            "if bonus is 0 and no hand where cheap: reverse",
            "If there is no card in your hand that is cheap, reverse the",
        ),
        ("may: spend 2 gold", "You may spend 2 gold."),
        ("add 1 if bonus > 0 otherwise goal / 2 to gold", "Add 6 to your gold."),
        ("announce feast", "This counts as “feast”."),
    ],
)
def test_steps_are_told_as_sentences(tmp_path, step, words):
    rules = RULES.replace("count turns", step) + "triggers: {when feast: add 1 to gold}" * ("feast" in step)
    assert words in says(kit_with(tmp_path, rules), "turn")


def test_a_familys_wording_is_dropped_for_a_part_that_the_kit_replaces(tmp_path, monkeypatch):
    (tmp_path / "basics.yaml").write_text((FOLDER / "basics.yaml").read_text(encoding="utf-8"), encoding="utf-8")
    (tmp_path / "shedding.yaml").write_text(RULES + "wording: {tidy up: Draw a card.}")
    monkeypatch.setattr("punchboard.language.document.FOLDER", tmp_path)
    assert "Tidy up. Draw a card. " in says(kit_with(tmp_path / "a", "extends: shedding"), "turn")
    replaced = kit_with(tmp_path / "b", "extends: shedding\nactions: {tidy up: add 5 to gold}")
    assert "Tidy up. Add 5 to your gold." in says(replaced, "turn")


def test_a_familys_wording_is_dropped_for_a_part_that_uses_an_action_of_the_kits(tmp_path):
    kit = kit_with(tmp_path, "extends: drafting\nactions: {score the round: [{each player: add 7 to points}]}")
    assert "Each player adds 7 to their points." in says(kit, "turn")
    assert "Score the cards that you kept" not in says(kit, "turn")


@pytest.mark.parametrize(
    ("changes", "warnings"),
    [
        ("terms: {playable: cost > 1}", 1),
        ("terms: {playable: cost > 1}\nwording: {playable: A dear card.}", 0),
        ("terms: {card suit: name}", 0),
    ],
)
def test_a_familys_wording_is_doubted_if_the_kit_changes_a_term_under_it(tmp_path, changes, warnings):
    kit, problems = kit_with(tmp_path, f"extends: shedding\n{changes}"), Problems()
    told(kit, "turn", problems)
    assert ['"turn": YOUR WORDS' in each.hint for each in problems if each.code == "unworded-rule"] == [True] * warnings
    assert ("Playable." in told(kit, "glossary")) == ("playable" in changes)


def test_a_term_that_may_be_a_players_or_a_cards_is_not_guessed_at(tmp_path):
    kit, problems = kit_with(tmp_path, "extends: drafting\nterms: {worth: points * 2}"), Problems()
    assert "Worth. Points * 2." in " ".join(told(kit, "glossary", problems))
    assert any("no plain English" in each.message and '"worth": YOUR WORDS' in each.hint for each in problems)


@pytest.mark.parametrize("family", family_names())
def test_every_family_can_be_told_without_signs_or_slots(tmp_path, family):
    kit = kit_with(tmp_path, use=family)
    for part in CHAPTERS:
        words = says(kit, part)
        assert words and not set("<>={}") & set(words)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"book": "{{ rules('ending') }}"}, "no part called 'ending'"),
        ({"use": "race"}, "only rules that are written as data"),
        ({"rules": RULES.replace("to vault", "to safe")}, "do not know 'safe'"),
        ({"rules": RULES + "wording: {tidy up: {if gold > 1: Draw.}}"}, "cannot tell whether"),
    ],
)
def test_what_cannot_be_printed_is_an_error(tmp_path, options, message):
    with pytest.raises(KitError) as raised:
        printed(kit_with(tmp_path / "kit", **options), tmp_path / "out")
    assert any(message in problem.message for problem in raised.value.problems)
