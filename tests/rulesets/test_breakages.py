"""Ways to ruin each game, and what a check says of them. A harmless edit stays playable."""

import random

import pytest

from punchboard.play.check import check_play
from punchboard.play.explore import explore
from punchboard.play.load import load_rules
from punchboard.play.ruleset import CAN_ALWAYS_END
from tests.play import kits
from tests.play.kits import JUNGLE, MARKS, SITUATIONS, TRACK, codes


def jungle_with(**marks):
    rows = [line.split() for line in JUNGLE.strip().splitlines()]
    for space, mark in marks.items():
        rows[int(space[1:]) - 1][ord(space[0]) - ord("A")] = mark
    return "\n".join(" ".join(row) for row in rows)


def marks_with(**changes):
    return MARKS | {int(space[1:]): word for space, word in changes.items()}


def only(target, damage):
    return f"Brute,bad guy,60,,{target},{damage},"


def proved(report):
    return [proof.proved for proof in report.proofs if proof.claim == CAN_ALWAYS_END] == [True]


@pytest.mark.parametrize(
    ("edit", "code", "file"),
    [
        ({"real": 0}, "no-real-counter", "game.yaml"),
        ({"real": 2}, "several-real-counters", "game.yaml"),
        ({"map": jungle_with(F4="#", F6="#", E5="#", G5="#")}, "centre-never-opens", "map.txt"),
        ({"movement": [0] * 6}, "centre-never-opens", "game.yaml"),
        ({"map": jungle_with(B1="#", A2="#")}, "no-route", "map.txt"),
        ({"map": jungle_with(B1="#", A2="#", J9="#", K8="#")}, "no-route", "map.txt"),
        ({"capture": 0}, "cannot-win", "game.yaml"),
        ({"speed": 0}, "cannot-win", "game.yaml"),
        ({"attack": 0}, "endless-pin", "game.yaml"),
        ({"pieces": (3, 0)}, "too-few-pieces", "game.yaml"),
        ({"map": "S . P . E B H"}, "no-route", "map.txt"),
        (
            {"legend": {"P": {"role": "centre hq", "side": "cartel"}, "B": {"role": "start", "side": "cartel"}}},
            "bad-map",
            "map.txt",
        ),
        ({"legend": {"B": {"role": "start hq", "side": "bad_boys"}}}, "bad-map", "map.txt"),
        ({"map": jungle_with(F5=".")}, "bad-map", "game.yaml"),
    ],
)
def test_a_broken_jungle_is_proved_unplayable_without_play(tmp_path, edit, code, file):
    report = check_play(kits.bananama(tmp_path, **edit))
    assert (report.verdict, codes(report, "error"), report.results) == ("unplayable", {code}, ())
    assert any(p.file == file and p.line and p.hint for p in report.problems if p.code == code)


def test_a_one_way_link_is_a_fault_on_a_map(tmp_path):
    rows = [{"space": 0, "role": "start", "side": "bad_boys"}, {"space": 2, "role": "centre"}]
    board = {"track": {"shape": "snake", "spaces": 4}, "rows": [*rows, {"space": 4, "role": "start", "side": "cartel"}]}
    assert codes(check_play(kits.bananama(tmp_path, board=board)), "error") == {"one-way-link"}


def test_the_jungle_is_for_two_players_only(jungle):
    assert codes(check_play(jungle, players=3), "error") == {"player-count"}


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"map": JUNGLE.replace("E", ".")}, {"no-exits"}),
        ({"map": jungle_with(F4="E")}, {"near-exit", "few-winners", "instant-game"}),
        ({"map": jungle_with(A1="S", D5="H")}, {"unequal-sides"}),
        ({"map": jungle_with(F4="#", F6="#", G5="#")}, {"narrow-centre"}),
        ({"pieces": (3, 2)}, {"unequal-sides", "lopsided"}),
        ({"map": jungle_with(A8="#", B9="#")}, {"unreachable-space"}),
        ({"attack": 0, "pinning": "no"}, {"harmless-attacks"}),
    ],
)
def test_a_doubtful_jungle_is_warned_of_and_still_played(tmp_path, edit, expected):
    report = check_play(kits.bananama(tmp_path, **edit), games=250 if "lopsided" in expected else 60)
    assert report.verdict == "playable" and expected <= codes(report, "warning")


def test_exits_beside_the_starts_are_seldom_used(tmp_path):
    kit = kits.bananama(tmp_path, JUNGLE.replace("E", ".").replace("A .", "A E").replace(". B", "E B"))
    report = check_play(kit, games=100)
    assert report.verdict == "playable" and report.results[0].endings["escaped"] < 0.08


def test_an_hq_beside_the_enemy_start_makes_long_games(tmp_path):
    legend = {"T": {"role": "start", "side": "cartel"}, "Q": {"role": "hq", "side": "cartel"}}
    report = check_play(kits.bananama(tmp_path, jungle_with(A1="S", B1="Q", K9="T", J9="H"), legend=legend), games=100)
    assert report.verdict == "playable" and report.results[0].p90_rounds > 22


def test_a_small_hex_map_plays_fast_with_many_escapes(tmp_path):
    rows = "# # A . . E #\n# . . . . . #\n# . . . . . .\nE . . P . . E\n# . . . . . .\n# . . . . . #\n# # E . . B #"
    (result,) = check_play(kits.bananama(tmp_path, rows, grid={"shape": "hex"}), games=100).results
    assert result.median_rounds < 8 and result.endings["escaped"] > 0.25


def test_the_verdict_is_the_default_bots_whichever_bot_is_asked_for(tmp_path):
    report = check_play(
        kits.bananama(tmp_path, JUNGLE.replace("E", "."), rules={"round_limit": 60}), games=20, bot="random"
    )
    assert (report.verdict, report.results[0].bot) == ("playable", "random")
    assert report.results[0].finished < 0.5 and "endless-game" in codes(report, "warning")


@pytest.mark.parametrize(
    "edit", [{}, {"fakes": 3}, {"pieces": (4, 4)}, {"attack": 4}, {"map": jungle_with(F2="#", F8="#")}]
)
def test_a_harmless_edit_of_the_jungle_stays_playable_and_proved(tmp_path, edit):
    report = check_play(kits.bananama(tmp_path, **edit), games=40)
    assert (report.verdict, report.problems, proved(report)) == ("playable", (), True)


@pytest.mark.parametrize(
    ("edit", "code", "file"),
    [
        ({"missions": ""}, "no-missions", "game.yaml"),
        ({"missions": "Moon,reach,1,11\nStars,reach,2,17"}, "impossible-mission", "missions.csv"),
        ({"missions": "Seven,reach,1,7", "deck": only(3, 1)}, "impossible-mission", "missions.csv"),
        ({"links": {55: "50"}, "marks": marks_with(s62="", s48="bullet")}, "track-loop", "spaces.csv"),
        ({"links": {65: "none"}}, "dead-end", "spaces.csv"),
        ({"links": {44: "none"}}, "dead-end", "spaces.csv"),
        ({"marks": marks_with(s27="")}, "bad-track", "spaces.csv"),
        ({"marks": marks_with(s62="")}, "bad-track", "game.yaml"),
        ({"marks": marks_with(s69="")}, "bad-track", "game.yaml"),
        ({"health": 0}, "no-health", "game.yaml"),
        ({"heroes": 2}, "too-few-pieces", "game.yaml"),
    ],
)
def test_a_broken_gun_is_proved_unplayable_without_play(tmp_path, edit, code, file):
    report = check_play(kits.toughest(tmp_path, **edit), players=3)
    assert (report.verdict, codes(report, "error"), report.results) == ("unplayable", {code}, ())
    assert any(p.file == file and p.line and p.hint for p in report.problems if p.code == code)


@pytest.mark.parametrize(
    ("edit", "is_proved"),
    [
        ({"deck": only(7, 3)}, False),
        ({"deck": only(6, 3)}, True),
        ({"deck": only(4, 2)}, True),
        ({"health": 1}, True),
        ({"deck": "Giant,bad guy,1,,6,9,\nRifle,weapon,1,0,,,"}, True),
        ({"marks": dict.fromkeys(range(70), "fight") | {n: MARKS[n] for n in (0, 27, 62, 69)}, "health": 4}, True),
        ({"missions": "Moon,reach,1,10"}, False),
    ],
)
def test_a_gun_that_is_too_harsh_is_doubtful_even_where_an_ending_is_proved_possible(tmp_path, edit, is_proved):
    report = check_play(kits.toughest(tmp_path, **edit), players=3, games=15)
    assert (report.verdict, proved(report), codes(report, "error")) == ("doubtful", is_proved, set())
    assert "endless-game" in codes(report, "warning") and "unfinished" in [game.kind for game in report.witnesses]


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"missions": "Moon,reach,1,20\n" * 11 + "Gift,auto,,"}, {"impossible-mission"}),
        ({"deck": "Veto,reprimand,60,,7,,"}, {"unbeatable-card"}),
        ({"deck": "Rifle,weapon,0,2,,,"}, {"empty-deck"}),
        ({"deck": "Rifle,weapon,3,2,,,"}, {"small-deck"}),
        ({"track": TRACK | {"branches": {"torture": {"from": 27, "to": 45, "spaces": "42-44"}}}}, {"pointless-fork"}),
        ({"gate_price": 100}, {"unpayable-gate"}),
        ({"missions": "Gift,auto,,"}, {"free-missions"}),
        ({"marks": marks_with(s62="", s69="boss bullet")}, {"free-failure"}),
        ({"deck": "Nuke,weapon,60,4,,,yes"}, set()),
        ({"deck": SITUATIONS.split("Lookout")[0] + "Giant,bad guy,18,,6,4,\nMemo,reprimand,12,,4,,"}, {"long-game"}),
    ],
)
def test_an_odd_gun_is_warned_of_and_still_playable(tmp_path, edit, expected):
    report = check_play(kits.toughest(tmp_path, **edit), players=3, games=40)
    assert report.verdict == "playable" and expected <= codes(report, "warning")


def test_draws_from_an_exhausted_deck_are_counted(tmp_path):
    (result,) = check_play(kits.toughest(tmp_path, "Rifle,weapon,3,2,,,"), players=3, games=20).results
    assert result.events["empty draws"].share == 1


@pytest.mark.parametrize(
    "edit", [{}, {"health": 12}, {"deck": SITUATIONS + "Cannon,weapon,2,5,,,"}, {"stake_limit": 2}]
)
def test_a_harmless_edit_of_the_gun_stays_playable_and_proved(tmp_path, edit):
    report = check_play(kits.toughest(tmp_path, **edit), players=3, games=40)
    assert (report.verdict, report.problems, proved(report)) == ("playable", (), True)


def searched(kit, players):
    """What the short argument says, and whether searching every position finds one that is stuck."""
    loaded = load_rules(kit, players)
    if loaded.unplayable and "endless-pin" not in codes(loaded, "error"):
        return None, None
    loaded.rules.explorable = True
    return loaded.proofs[0].proved, bool(explore(loaded, "random").stuck())


def test_the_jungles_proof_agrees_with_a_search_of_every_position_on_tiny_maps(tmp_path):
    chance, found = random.Random(4), []
    for number in range(6):
        marks = chance.sample(["A", "B", "P", ".", "#", chance.choice(".E#")], 6)
        rows = f"{' '.join(marks[:3])}\n{' '.join(marks[3:])}"
        kit = kits.bananama(tmp_path / str(number), rows, (1, 1), fakes=0, speed=chance.choice([1, 2]))
        found.append(searched(kit, 2))
    assert (True, False) in found and (True, True) not in found


@pytest.mark.parametrize(("attack", "verdicts"), [(3, (True, False)), (0, (False, True))])
def test_the_endless_pin_is_found_by_searching_too(tmp_path, attack, verdicts):
    assert searched(kits.bananama(tmp_path, "A . B\n# P #", (1, 1), fakes=0, attack=attack), 2) == verdicts


@pytest.mark.parametrize(
    ("deck", "health", "verdicts"),
    [
        ("Giant,bad guy,1,,6,2,", 1, (True, False)),
        ("Veto,reprimand,1,,7,,", 1, (True, False)),
        ("Tank,bad guy,1,,7,2,", 1, (False, True)),
    ],
)
def test_the_guns_proof_agrees_with_a_search_of_every_position_on_a_tiny_track(tmp_path, deck, health, verdicts):
    track = {"shape": "snake", "spaces": 5, "branches": {"torture": {"from": 1, "to": 4, "spaces": "3"}}}
    marks = {0: "start", 1: "gate", 3: "fight", 4: "bullet", 5: "boss"}
    kit = kits.toughest(tmp_path, deck, "Six,reach,1,6", marks, track, health=health, stake_limit=1)
    assert searched(kit, 1) == verdicts


def test_the_guns_proof_holds_when_two_heroes_must_fight(tmp_path):
    marks = {0: "start", 1: "fight", 2: "fight bullet", 3: "boss"}
    kit = kits.toughest(
        tmp_path, "X,weapon,0,1,,,", "Six,reach,1,6", marks, {"shape": "snake", "spaces": 3}, health=1, stake_limit=1
    )
    assert searched(kit, 2) == (True, False)
