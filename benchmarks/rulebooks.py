"""How long each bundled rulebook takes. Run it on an idle computer: python benchmarks/rulebooks.py"""

import subprocess
import sys
import tempfile
import time

from punchboard import bundled

TARGET = 3
RUNS = 3
COMMAND = [sys.executable, "-m", "punchboard", "rulebook"]


def seconds_to_typeset(arguments: list[str]) -> float:
    with tempfile.TemporaryDirectory() as out:
        began = time.perf_counter()
        done = subprocess.run(
            [*COMMAND, *arguments, "--no-calibration", "--out", out], capture_output=True, encoding="utf-8"
        )
        seconds = time.perf_counter() - began
    if done.returncode:
        raise SystemExit(f"rulebook {' '.join(arguments)} failed:\n{done.stderr}")
    return seconds


def main() -> None:
    print(f"Seconds for the whole command, the best of {RUNS} runs")
    for name in bundled.kit_names():
        for arguments in ([name], [name, "--booklet"]):
            best = min(seconds_to_typeset(arguments) for _ in range(RUNS))
            print(f"  rulebook {' '.join(arguments):<45}{best:7.1f}  (target: {TARGET})")


if __name__ == "__main__":
    main()
