"""How fast cards become PNGs, and in how much memory. Run it on an idle computer: python benchmarks/exporting.py"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import workload

DECKS = (500, 2000)
# Run in a process of its own, so that the figures are one export's. Windows has no `resource`.
MEASURED = """
import sys
from punchboard.__main__ import main
try:
    main()
except SystemExit as stop:
    if stop.code:
        raise
if sys.platform != "win32":
    import resource
    used = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    megabytes = max(each.ru_maxrss for each in used) / (2**20 if sys.platform == "darwin" else 2**10)
    seconds = sum(each.ru_utime + each.ru_stime for each in used)
    print(f"{seconds:5.1f} s of CPU, {megabytes:.0f} MB in the largest process")
"""


def measure(folder: Path, cards: int) -> str:
    command = [sys.executable, "-c", MEASURED, "export", f"cards_{cards}.csv", "--to", "png"]
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    seconds = time.perf_counter() - began
    written = len(list((folder / "output" / f"cards_{cards}" / "png").glob("*_front_*.png")))
    if done.returncode or written != cards:
        raise SystemExit(f"{written} of {cards} cards were exported:\n{done.stderr}")
    return f"{seconds:5.1f} s, {done.stdout.rstrip() or 'memory not measured'}"


def main() -> None:
    print("Illustrated poker cards to PNG at 300 dpi, for the whole command")
    with tempfile.TemporaryDirectory() as folder:
        workload.write(Path(folder), DECKS)
        for cards in DECKS:
            print(f"  {cards:5,} cards: {measure(Path(folder), cards)}", flush=True)


if __name__ == "__main__":
    main()
