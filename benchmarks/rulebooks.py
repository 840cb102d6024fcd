"""How long each bundled rulebook takes. Run it on Linux or macOS: python benchmarks/rulebooks.py"""

import tempfile
from pathlib import Path

from building import PUNCHBOARD, cost

from punchboard import bundled

RUNS = 3


def main() -> None:
    print(f"Seconds of CPU for the whole command, the best of {RUNS} runs")
    with tempfile.TemporaryDirectory() as folder:
        for name in bundled.kit_names():
            for arguments in ([name], [name, "--booklet"]):
                command = [*PUNCHBOARD, "rulebook", *arguments, "--no-calibration"]
                best = min(cost(command, Path(folder)).cpu for _ in range(RUNS))
                print(f"  rulebook {' '.join(arguments):<45}{best:7.1f}", flush=True)


if __name__ == "__main__":
    main()
