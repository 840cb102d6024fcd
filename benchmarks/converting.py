"""A deck of SVG drawings, against release 1.0.0: with nothing cached, and again after a change of text.

Give a number of drawings to try a smaller deck. The release is taken from git's history.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median

import drawings
from building import PUNCHBOARD, Cost, cost
from release import RELEASE, unpack_release

RUNS = 3
BUILD = [*PUNCHBOARD, "build", ".", "--no-calibration"]


def report(what: str, runs: list[Cost], released: list[Cost]) -> None:
    cpu, wall = median(run.cpu for run in runs), median(run.wall for run in runs)
    figures = f"{cpu:5.2f} s of CPU, {wall:5.2f} s in all, {max(run.mebibytes for run in runs):3.0f} MiB"
    if released:
        ratio = median(ours.cpu / theirs.cpu for ours, theirs in zip(runs, released, strict=True))
        figures += f", {ratio:.2f} of the release's CPU"
    print(f"  {what:<23} {figures}", flush=True)


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        kit, release = Path(name) / "kit", Path(name) / "release"
        drawings.write_kit(kit, count)
        has_release = unpack_release(release)
        released, cold, warm = [], [], []
        for run in range(RUNS):
            if has_release:
                released.append(cost(BUILD, kit, PYTHONPATH=os.fspath(release / "generator")))
            cache = os.fspath(Path(name) / f"cache-{run}")
            cold.append(cost(BUILD, kit, PUNCHBOARD_CACHE=cache))
            drawings.write_table(kit, count, edition=run + 1)
            warm.append(cost(BUILD, kit, PUNCHBOARD_CACHE=cache))
        print(f"build, {count} cards with an SVG drawing each, by the median of {RUNS} runs")
        if has_release:
            report("the release:", released, [])
        else:
            print(f"  Commit {RELEASE} is not in this copy's history, so there is no release to compare with.")
        report("nothing cached:", cold, released)
        report("after a change of text:", warm, released)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
