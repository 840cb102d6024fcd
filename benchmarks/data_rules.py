"""What rules written as data cost. Run it on Linux or macOS: python benchmarks/data_rules.py"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playing import cpu_of_children

import punchboard
from punchboard.play.check import check_play
from punchboard.play.families import family_names
from punchboard.play.load import LoadedRules, load_rules
from punchboard.play.sample import Tally, sample

HERE = Path(__file__).parent
GAMES, PAIRS = 50, 151  # Short runs in turn see the same speed of a machine whose speed wanders.
COMMAND = [sys.executable, "-m", "punchboard"]


def timed_games(loaded: LoadedRules, seed: int) -> tuple[float, Tally]:
    began = time.process_time()
    tally = sample(loaded, "random", GAMES, seed)
    return time.process_time() - began, tally


def hearts() -> None:
    data = load_rules(punchboard.load(HERE.parent / "docs" / "examples" / "hearts"), 4)
    python = load_rules(punchboard.load(HERE / "hearts", trust=True), 4)
    pairs = []
    for seed in range(PAIRS):
        (as_data, ours), (as_python, theirs) = timed_games(data, seed), timed_games(python, seed)
        if ours.wins != theirs.wins:
            raise SystemExit(f"The two sets of rules do not play the same games: {ours.wins} and {theirs.wins}")
        pairs.append((as_data, as_python))
    print(f"Four-player Hearts, random games on one core: the median of {PAIRS} pairs of {GAMES}")
    print(f"  {'as data, a second (the aim is 500)':<54}{median(GAMES / pair[0] for pair in pairs):7,.0f}")
    print(f"  {'as a rules.py, a second':<54}{median(GAMES / pair[1] for pair in pairs):7,.0f}")
    print(f"  {'the cost of data against it (the aim is 3)':<54}{median(a / b for a, b in pairs):7.1f}")


def run(*arguments: str | Path) -> str:
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, arguments))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def starter(family: str, folder: Path) -> None:
    kit = folder / family
    run("new", kit, "--from", family)
    began, cpu_before = time.perf_counter(), cpu_of_children()
    said = run("check", kit, "--jobs", "2", "--out", folder)
    waited, cpu = time.perf_counter() - began, cpu_of_children() - cpu_before
    if "Verdict: playable" not in said:
        raise SystemExit(f"{family} was not playable:\n{said}")
    loaded, began = punchboard.load(kit), time.process_time()
    check_play(loaded, quick=True, jobs=1)
    print(f"  {family:<20}{waited:12.1f}{cpu:12.1f}{time.process_time() - began:16.1f}")


def main() -> None:
    hearts()
    print("Seconds for each starter. The aims: 15 of waiting for `check` on two idle cores, and 3 added to `build`")
    print(f"  {'':<20}{'check, wait':>12}{'check, CPU':>12}{'build’s play':>16}")
    with tempfile.TemporaryDirectory() as folder:
        for family in sys.argv[1:] or family_names():
            starter(family, Path(folder))


if __name__ == "__main__":
    main()
