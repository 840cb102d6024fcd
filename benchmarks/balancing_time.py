"""How long `balance` takes, and what it finds, in `guild` and in a deck-builder of 100 designs, four of them planted.

Run it on Linux or macOS: python benchmarks/balancing_time.py [--kits guild hundred] [--seeds 0 1 2] [--jobs 2]
"""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from random import Random

from punchboard import bundled

GUILD = Path(__file__).parent / "games" / "guild"
# Each sentence, with a fair price for it.
EFFECTS = [
    {"Gain 1 coin.": 1, "Gain 2 coins.": 3, "Gain 3 coins.": 5},
    {"Draw a card.": 2, "Draw 2 cards.": 4, "Draw 3 cards.": 6},
    {"Worth 1 point.": 2, "Worth 2 points.": 4, "Worth 3 points.": 5},
    {"Gain 1 buy.": 1},
    {"Cards cost 1 less this turn.": 2},
    {"You may trash a card from your hand.": 2},
    {"Each other player discards a card.": 2},
    {"At the start of your next turn, gain 2 coins.": 2},
]
PLANTS = {
    "Strong coins": (2, "Gain 9 coins."),
    "Strong points": (3, "Worth 15 points."),
    "Weak coin": (7, "Gain 1 coin."),
    "Weak blank": (6, ""),
}


def write_hundred(folder: Path) -> Path:
    """The `deckbuilder` starter with another market."""
    shutil.copytree(bundled.TEMPLATES / "starters" / "deckbuilder", folder)
    kinds = [chosen for size in (1, 2, 3) for chosen in combinations(EFFECTS, size)]
    random = Random(0)
    fair: dict[str, int] = {}
    while len(fair) < 100 - len(PLANTS) - 3:
        picked = [random.choice(list(sizes.items())) for sizes in random.choice(kinds)]
        if 2 <= (cost := sum(price for _, price in picked)) <= 8:
            fair[" ".join(text for text, _ in picked)] = cost
    with (folder / "market.csv").open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "count", "cost", "text", "type", "art", "pile", "flavour"])
        rows.writerow(["Tea Chest", 12, 3, "Gain 2 coins.", "Cargo", "", "yes", ""])
        rows.writerow(["Lighthouse", 8, 4, "Worth 2 points.", "Landmark", "", "yes", ""])
        rows.writerow(["Cloud Palace", 8, 8, "Worth 5 points.", "Landmark", "", "yes", ""])
        designs = {f"Fair {number}": (cost, text) for number, (text, cost) in enumerate(fair.items(), 1)} | PLANTS
        rows.writerows([name, 1, cost, text, "Crew", "", "", ""] for name, (cost, text) in designs.items())
    return folder


def measure(kit: Path, seed: int, jobs: int) -> str:
    command = [sys.executable, "-m", "punchboard", "balance", str(kit), "--trust", "--json"]
    before, began = os.times(), time.perf_counter()
    ran = subprocess.run([*command, f"--seed={seed}", f"--jobs={jobs}"], capture_output=True, check=True)
    wall, after = time.perf_counter() - began, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    report = json.loads(ran.stdout)
    warnings = [each["message"].partition(":")[0] for each in report["problems"] if each["severity"] == "warning"]
    unsettled = sum(card["standing"] == "unsettled" for card in report["cards"])
    return f"{wall:.0f} s, {cpu:.0f} s of CPU; {'; '.join(warnings)}; {unsettled} of {len(report['cards'])} not settled"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kits", nargs="+", choices=["guild", "hundred"], default=["guild", "hundred"])
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--jobs", type=int, default=2)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        kits = {"guild": GUILD, "hundred": write_hundred(Path(scratch) / "hundred")}
        for name in chosen.kits:
            for seed in chosen.seeds:
                print(f"{name}, seed {seed}: {measure(kits[name], seed, chosen.jobs)}", flush=True)


if __name__ == "__main__":
    main()
