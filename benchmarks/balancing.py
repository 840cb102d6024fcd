"""How often `balance` finds a card that was planted in a starter, and how often it warns of one that was not.

    python benchmarks/balancing.py [--seeds 0 1 2] [--starters duel tricks] [--sizes clean gross mild] [--jobs 2]

A run takes from ten seconds to two minutes of CPU. A starter's strong and weak plants share a run.
"""

import argparse
from collections import Counter

from punchboard import bundled
from punchboard.balance.report import BalanceReport
from punchboard.balance.study import BalanceOptions, study
from punchboard.kit.load import read_kit

# By starter and size: the standing that each plant should get, its card, and its new cells.
PLANTS = {
    "deckbuilder": {
        "gross": [
            ("strong", "market.Haggler", {"text": "Gain 5 coins. Draw 2 cards."}),
            ("weak", "market.Rigger", {"cost": 6, "text": "Gain 1 coin."}),
        ],
        "mild": [
            ("strong", "market.Haggler", {"text": "Gain 3 coins."}),
            ("weak", "market.Rigger", {"cost": 4, "text": "Gain 2 coins."}),
        ],
    },
    "drafting": {
        "gross": [
            ("strong", "cards.Ladybird", {"text": "Worth 18 points."}),
            ("weak", "cards.Sparrow", {"text": "Worth 0 points."}),
        ],
        "mild": [
            ("strong", "cards.Ladybird", {"text": "Worth 9 points."}),
            ("weak", "cards.Sparrow", {"text": "Worth 1 point."}),
        ],
    },
    "duel": {
        "gross": [
            ("strong", "cards.Wheelie", {"attack": 9, "health": 9}),
            ("weak", "cards.Crawler", {"cost": 6, "attack": 1, "health": 1}),
        ],
        "mild": [("strong", "cards.Wheelie", {"attack": 4, "health": 4}), ("weak", "cards.Crawler", {"cost": 5})],
    },
    "push-your-luck": {
        "gross": [("strong", "cards.Camera", {"text": "Worth 40 points."})],
        "mild": [("strong", "cards.Camera", {"text": "Worth 15 points."})],
    },
    "shedding": {
        "gross": [("strong", "cards.Lion 5", {"text": "Each other player draws 15 cards."})],
        "mild": [("strong", "cards.Lion 5", {"text": "Each other player draws 5 cards."})],
    },
    "tricks": {
        "gross": [("strong", "cards.Wren", {"text": "Gain 10 points."})],
        "mild": [("strong", "cards.Wren", {"text": "Gain 3 points."})],
    },
}


def run(starter: str, settings: list[str], seed: int, jobs: int) -> BalanceReport:
    folder = bundled.TEMPLATES / "starters" / starter
    report = study(lambda more: read_kit(folder, settings=[*settings, *more]), BalanceOptions(seed=seed, jobs=jobs))
    if faults := [
        problem for problem in report.problems if problem.severity == "error" or problem.code == "unplayed-text"
    ]:
        raise SystemExit(f"{starter} was not played as planted: {faults[0]}")
    return report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--starters", nargs="+", choices=PLANTS, default=list(PLANTS))
    parser.add_argument("--sizes", nargs="+", choices=["clean", "gross", "mild"], default=["clean", "gross", "mild"])
    parser.add_argument("--jobs", type=int, default=2)
    chosen = parser.parse_args()
    totals: Counter[str] = Counter()
    for seed, size, starter in ((a, b, c) for a in chosen.seeds for b in chosen.sizes for c in chosen.starters):
        plants = PLANTS[starter].get(size, [])
        settings = [f"{card}.{column}={value}" for _, card, cells in plants for column, value in cells.items()]
        report = run(starter, settings, seed, chosen.jobs)
        told = []
        for standing, card, _ in plants:
            figures = [each for each in report.cards if f"{each.component}.{each.name}" == card]
            is_found = any(each.standing == standing for each in figures)
            totals.update({f"{size} planted": 1, f"{size} found": int(is_found)})
            gains = ", ".join(each.gain.in_points() for each in figures)
            told.append(f"{standing} {'found' if is_found else 'MISSED'} at {gains}")
        names = [f"'{card.partition('.')[2]}'" for _, card, _ in plants]
        # A plant may really upset the seats, so beside one only a warning of another card is an alarm.
        alarms = [
            f"ALARM {problem.code}: {problem.message}"
            for problem in report.problems
            if problem.severity == "warning" and not problem.message.startswith(tuple(names))
            if not plants or problem.code.endswith("-card")
        ]
        totals.update({f"{size} runs": 1, f"{size} alarms": 1 if alarms else 0})
        top = max(report.cards, key=lambda card: card.gain.low)
        told.append(f"{report.bot} bots; top card {top.name} at {top.gain.in_points()}")
        print(f"{starter}, {size}, seed {seed}: {'; '.join([*told, *alarms])}", flush=True)
    for size in chosen.sizes:
        found = f"{totals[f'{size} found']} of {totals[f'{size} planted']} plants found; " if size != "clean" else ""
        print(f"{size}: {found}a false alarm in {totals[f'{size} alarms']} of {totals[f'{size} runs']} runs")


if __name__ == "__main__":
    main()
