"""How often `balance` finds a card that was planted in a starter, and how often it warns of one that was not.

    python benchmarks/balancing.py [--seeds 200 201 202] [--starters duel] [--sizes clean gross fresh mild] [--jobs 2]

A plant is a row added to the starter's table. A strong and a weak one share a run, and the seed picks which.
"""

import argparse
import csv
import shutil
import tempfile
import time
from collections import Counter
from itertools import product
from pathlib import Path

from punchboard import bundled
from punchboard.balance.report import BalanceReport
from punchboard.balance.study import BalanceOptions, study
from punchboard.kit.load import read_kit

Plants = dict[str, dict[str, object]]  # the cells of each, by the standing that it should get


def card(text: str = "", count: int = 2, **cells: object) -> dict[str, object]:
    return {"text": text, "count": count, **cells}


GROSS: dict[str, list[Plants]] = {
    "deckbuilder": [
        {"strong": card("Draw 5 cards.", 3, cost=2), "weak": card("Worth 1 point.", 3, cost=8)},
        {"strong": card("Worth 12 points.", cost=3, type="Landmark"), "weak": card("Gain 1 buy.", cost=6, type="Crew")},
        {
            "strong": card("At the start of your turn, gain 5 coins.", cost=3, type="Building"),
            "weak": card("You may discard a card.", cost=7, type="Crew"),
        },
    ],
    "deckbuilder-combat": [
        {"strong": card("Gain 10 combat.", 3, cost=2), "weak": card("Gain 1 combat.", 3, cost=7, faction="Swarm")},
        {"strong": card("Gain 3 coins. Draw 3 cards.", cost=1, type="Ship"), "weak": card(cost=6, type="Ship")},
        {
            "strong": card("Gain 4 coins. Gain 4 combat.", cost=3, type="Base", defence=8),
            "weak": card("Gain 1 coin. Lose 2 health.", cost=6, faction="Pirates", type="Ship"),
        },
    ],
    "drafting": [
        {"strong": card("Worth 15 points.", type="Fruit"), "weak": card("No effect.", 4, type="Fruit")},
        {"strong": card("Each pair is worth 25 points.", 6, type="Herb"), "weak": card("Worth 0 points.", 3)},
        {
            "strong": card("Worth 6 points for each Flower you have.", 3, type="Flower"),
            "weak": card("Each set of 4 is worth 1 point.", 4, type="Visitor"),
        },
    ],
    "duel": [
        {
            "strong": card("Deal 12 damage to any target.", cost=1, type="Gadget"),
            "weak": card(cost=5, type="Machine", attack=0, health=1),
        },
        {
            "strong": card("Haste.", cost=2, type="Machine", attack=6, health=7),
            "weak": card("Draw a card.", cost=6, type="Gadget"),
        },
        {
            "strong": card("Your other units have +4 attack.", cost=1, type="Machine", attack=4, health=6),
            "weak": card("Give a friendly unit +0/+1.", cost=6, type="Gadget"),
        },
    ],
    "push-your-luck": [
        {"strong": card("", 1, type="Treasure", points=30)},
        {"strong": card("Worth 12 points for each danger in your row.", type="Gear")},
        {"strong": card("Gain 18 points.", type="Gear")},
    ],
    "shedding": [
        {"strong": card("Play this on any card. The next player draws 10 cards and misses a turn.", rank="Net")},
        {"strong": card("Play this on any card. Discard 5 cards.", rank="Broom")},
        {"strong": card("Each other player draws 12 cards.", suit="Seal", rank="Flood")},
    ],
    "tricks": [
        {"strong": card("Gain 6 points.", 1, suit="Pond", rank=9)},
        {"strong": card("Worth 12 points.", 1, suit="Leaf", rank=10)},
        {"strong": card("Each other player loses 7 points.", 1, suit="Root", rank=0)},
    ],
}
# The bars have been changed in view of the plants above, and never in view of these.
FRESH: dict[str, list[Plants]] = {
    "deckbuilder": [
        {
            "strong": card("Gain 7 coins.", 3, cost=3, type="Cargo"),
            "weak": card("Draw a card.", 3, cost=7, type="Crew"),
        },
        {"strong": card("Gain 3 coins. Draw 3 cards.", cost=2), "weak": card("Gain 1 coin.", cost=6, type="Cargo")},
        {
            "strong": card("Worth 9 points.", 3, cost=2, type="Landmark"),
            "weak": card("Cards cost 1 less this turn.", cost=7, type="Crew"),
        },
    ],
    "deckbuilder-combat": [
        {
            "strong": card("Gain 8 combat. Draw a card.", cost=2, faction="Drifters", type="Ship"),
            "weak": card("Gain 1 health.", 3, cost=5, faction="Drifters", type="Ship"),
        },
        {"strong": card("Gain 7 coins.", 3, cost=1, type="Ship"), "weak": card("Gain 1 coin.", 3, cost=6, type="Ship")},
        {
            "strong": card("Gain 6 combat. Gain 6 health.", cost=3, faction="Miners", type="Ship"),
            "weak": card("Draw a card.", 3, cost=7, faction="Drifters", type="Ship"),
        },
    ],
    "drafting": [
        {"strong": card("Worth 12 points.", 3, type="Herb"), "weak": card("Worth -3 points.", 3, type="Fruit")},
        {"strong": card("Worth 5 points for each different type you have.", type="Visitor"), "weak": card(count=3)},
        {"strong": card("Whoever has the most of these scores 20 points.", 3, type="Flower")},
    ],
    "duel": [
        {
            "strong": card(cost=1, type="Machine", attack=7, health=7),
            "weak": card(cost=6, type="Machine", attack=1, health=2),
        },
        {
            "strong": card("Deal 9 damage to each enemy unit.", cost=1, type="Gadget"),
            "weak": card("Deal 1 damage to any target.", cost=5, type="Gadget"),
        },
        {
            "strong": card("Guard. Draw 2 cards.", cost=2, type="Machine", attack=6, health=8),
            "weak": card("Guard.", cost=5, type="Machine", attack=1, health=1),
        },
    ],
    "push-your-luck": [{"strong": card(type="Treasure", points=25)}],
    "shedding": [{"strong": card("The next player draws 9 cards and misses a turn.", suit="Juggler", rank="Custard")}],
    "tricks": [{"strong": card("Always wins. Worth 8 points.", 1, suit="Root", rank=9)}],
}
MILD: dict[str, list[Plants]] = {
    "deckbuilder": [{"strong": card("Gain 3 coins.", 3, cost=3), "weak": card("Gain 2 coins.", 3, cost=5)}],
    "deckbuilder-combat": [{"strong": card("Gain 4 combat.", 3, cost=2), "weak": card("Gain 2 combat.", 3, cost=4)}],
    "drafting": [{"strong": card("Worth 6 points.", 3, type="Fruit"), "weak": card("Worth 1 point.", 3, type="Fruit")}],
    "duel": [
        {
            "strong": card(cost=2, type="Machine", attack=4, health=4),
            "weak": card(cost=4, type="Machine", attack=3, health=3),
        }
    ],
    "push-your-luck": [{"strong": card(type="Treasure", points=10)}],
    "shedding": [{"strong": card("The next player draws 4 cards.", suit="Lion", rank="Hoop")}],
    "tricks": [{"strong": card("Worth 3 points.", 1, suit="Moon", rank=9)}],
}
SIZES = {"clean": {starter: [{}] for starter in GROSS}, "gross": GROSS, "fresh": FRESH, "mild": MILD}


def planted(starter: str, plants: Plants, folder: Path) -> Path:
    shutil.copytree(bundled.TEMPLATES / "starters" / starter, folder)
    table = folder / ("market.csv" if starter == "deckbuilder" else "cards.csv")
    with table.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with table.open("a", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), extrasaction="ignore")
        writer.writerows({"name": f"Planted {standing}", **cells} for standing, cells in plants.items())
    return folder


def run(starter: str, plants: Plants, seed: int, jobs: int) -> BalanceReport:
    with tempfile.TemporaryDirectory() as scratch:
        kit = planted(starter, plants, Path(scratch) / "kit")
        report = study(lambda settings: read_kit(kit, settings=settings), BalanceOptions(seed=seed, jobs=jobs))
    if faults := [each for each in report.problems if each.severity == "error" or each.code == "unplayed-text"]:
        raise SystemExit(f"{starter} was not played as planted: {faults[0]}")
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[200, 201, 202])
    parser.add_argument("--starters", nargs="+", choices=GROSS, default=list(GROSS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--jobs", type=int, default=2)
    chosen = parser.parse_args()
    totals: Counter[str] = Counter()
    for seed, starter, size in product(chosen.seeds, chosen.starters, chosen.sizes):
        choices, began = SIZES[size][starter], time.process_time()
        plants = choices[seed % len(choices)]
        report = run(starter, plants, seed, chosen.jobs)
        told = [f"{time.process_time() - began:.0f} s of CPU"] if chosen.jobs == 1 else []
        for standing in plants:
            figures = [each for each in report.cards if each.name == f"Planted {standing}"]
            is_found = any(each.standing == standing for each in figures)
            totals.update({f"{size} planted": 1, f"{size} found": int(is_found)})
            gains = ", ".join(f"{each.gain.in_points()}, {each.standing}" for each in figures)
            told.append(f"{standing} {'found' if is_found else 'MISSED'} at {gains}")
        # A plant may really upset the seats, so beside one only a warning of another card is an alarm.
        alarms = [
            f"ALARM {problem.code}: {problem.message}"
            for problem in report.problems
            if problem.severity == "warning" and not problem.message.startswith("'Planted")
            if not plants or problem.code.endswith("-card")
        ]
        totals.update({f"{size} runs": 1, f"{size} alarms": 1 if alarms else 0})
        top = max((each for each in report.cards if "Planted" not in each.name), key=lambda each: each.gain.low)
        told.append(f"{report.bot} bots; top honest card {top.name} at {top.gain.in_points()}")
        print(f"{starter}, {size}, seed {seed}: {'; '.join([*told, *alarms])}", flush=True)
    for size in chosen.sizes:
        found = f"{totals[f'{size} found']} of {totals[f'{size} planted']} plants found; " if size != "clean" else ""
        print(f"{size}: {found}a false alarm in {totals[f'{size} alarms']} of {totals[f'{size} runs']} runs")


if __name__ == "__main__":
    main()
