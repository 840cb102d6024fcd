"""`punchboard build` against a bare ReportLab script. Run it on an idle Linux or macOS computer."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import workload
from PIL import Image

PUNCHBOARD = [sys.executable, "-m", "punchboard"]
BASELINE = [sys.executable, str(Path(__file__).with_name("baseline.py"))]
DECKS = {500: 7, 5000: 5, 50_000: 1}  # cards, and the number of paired runs


class Cost(NamedTuple):
    cpu: float
    wall: float
    mebibytes: float


def cost(command: list[str], folder: Path, expected_status: int = 0, **variables: str) -> Cost:
    """Of a process and its children. Nothing is cached, unless `variables` names a cache."""
    environment = {**os.environ, "PUNCHBOARD_CACHE": "off", **variables}
    began = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    said = process.stderr.read()
    _, status, used = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != expected_status:
        raise SystemExit(f"{' '.join(command)} failed:\n{said.decode(errors='replace')}")
    peak = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(used.ru_utime + used.ru_stime, time.perf_counter() - began, peak)


def build(folder: Path, name: str) -> tuple[Cost, float]:
    spent = cost([*PUNCHBOARD, "build", f"{name}.csv", "--no-calibration"], folder)
    return spent, (folder / "output" / name / "kit.pdf").stat().st_size / 1e6


def write_photos(folder: Path) -> None:
    rng = random.Random(3)
    grain = Image.frombytes("L", (4000, 3000), rng.randbytes(12_000_000)).convert("RGB")
    for number in range(100):
        Image.blend(workload.picture(rng).resize(grain.size), grain, 0.08).save(folder / f"{number}.jpg", quality=88)
    rows = "".join(f"Photo {number},{number}.jpg\n" for number in range(100))
    (folder / "photos.csv").write_text(f"name,art\n{rows}", encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        workload.write(folder, DECKS)
        helps = [cost([*PUNCHBOARD, "--help"], folder).cpu for _ in range(7)]
        print(f"--help: {median(helps):.2f} s of CPU")
        print("build, as whole processes in turn with the baseline, by the median ratio of CPU time")
        for cards, runs in DECKS.items():
            deck = f"cards_{cards}"
            pairs = [(cost([*BASELINE, f"{deck}.csv", "bare.pdf"], folder), *build(folder, deck)) for _ in range(runs)]
            ratio = median(ours.cpu / bare.cpu for bare, ours, _ in pairs)
            seconds, peak = median(ours.cpu for _, ours, _ in pairs), max(ours.mebibytes for _, ours, _ in pairs)
            figures = f"{ratio:.2f}x, {seconds:5.2f} s, {peak:3.0f} MiB, {pairs[0][2]:4.1f} MB"
            print(f"  {cards:6,} cards: {figures}", flush=True)
        # In a process of its own: a child's peak memory would otherwise start from this one's.
        subprocess.run([sys.executable, __file__, str(folder)], check=True)
        spent, size = build(folder, "photos")
        figures = f"{spent.cpu:.1f} s, {spent.mebibytes:.0f} MiB, {size:.1f} MB"
        print(f"  100 twelve-megapixel photos: {figures}")


if __name__ == "__main__":
    write_photos(Path(sys.argv[1])) if len(sys.argv) > 1 else main()
