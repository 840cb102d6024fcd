"""Today's costs as ratios to those of release 1.0.0, which is taken from git's history. Below 1 is better.

It takes about ten minutes on idle cores. Name some of building, photos, books, playing and preview to run only those.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median

import building
import workload
from building import PUNCHBOARD, cost

from punchboard import bundled

RELEASE = "c45165f"
ROOT = Path(__file__).resolve().parent.parent
GAMES = """
import sys, time
from punchboard.kit.load import load_kit
from punchboard.play.load import load_rules
from punchboard.play.sample import sample
kit = load_kit(sys.argv[1])
loaded = load_rules(kit, max(kit.players))
began = time.process_time()
sample(loaded, "greedy", 500, seed=0)
print(time.process_time() - began)
"""


def unpack_release(folder: Path) -> bool:
    command = ["git", "archive", RELEASE, "generator", "data", "fonts", "templates"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        return False
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder / "generator", ROOT / "generator"], check=True)
    return True


def show(what: str, pairs: Sequence[Sequence[float]], remark: str = "") -> None:
    """Each pair is the release's figure, and then today's."""
    then, now = (median(figures) for figures in zip(*pairs, strict=True))
    ratio = median(ours / theirs for theirs, ours in pairs)
    print(f"  {what:<48}{then:8.2f}{now:8.2f}{ratio:7.2f}  {remark}".rstrip(), flush=True)


class Comparison:
    def __init__(self, folder: Path, release: Path) -> None:
        self.folder = folder
        self.paths = [os.fspath(root / "generator") for root in (release, ROOT)]

    def command(self, words: str, runs: int, status: int = 0) -> None:
        command = [*PUNCHBOARD, *words.split()]
        pairs = [[cost(command, self.folder, status, PYTHONPATH=path) for path in self.paths] for _ in range(runs)]
        peaks = "{:.0f} and {:.0f} MiB".format(*(run.mebibytes for run in pairs[-1]))
        show(words.removesuffix(" --no-calibration"), [[run.cpu for run in pair] for pair in pairs], peaks)

    def building(self) -> None:
        self.command("--help", 9)
        self.command("build cards_500.csv --no-calibration", 5)
        self.command("build cards_5000.csv --no-calibration", 3)
        self.command("export cards_100.csv --to png", 1)

    def photos(self) -> None:
        # In a process of its own: a child's peak memory would otherwise start from this one's.
        subprocess.run([sys.executable, building.__file__, self.folder], check=True)
        self.command("build photos.csv --no-calibration", 1)

    def books(self) -> None:
        for verb in ("rulebook", "build"):
            for name in bundled.kit_names():
                self.command(f"{verb} {name} --no-calibration", 5)

    def playing(self) -> None:
        for name in bundled.kit_names():
            pairs = [[self._seconds_to_play(name, path) for path in self.paths] for _ in range(5)]
            show(f"500 greedy games of {name}", pairs)
        for name in bundled.kit_names():
            self.command(f"check {name} --jobs 2", 5)
        self.command("check goose --players 2 --jobs 2", 5, status=1)
        self.command("check toughest --set vars.health=1 --jobs 2", 5, status=1)

    def _seconds_to_play(self, name: str, path: str) -> float:
        environment = os.environ | {"PYTHONPATH": path}
        return float(subprocess.check_output([sys.executable, "-c", GAMES, name], env=environment))

    def preview(self) -> None:
        import previewing

        with previewing.chromium() as browser:
            for count in (100, 5000):
                measure = partial(previewing.measure, browser, self.folder, count)
                pairs = [[measure(PYTHONPATH=path) for path in self.paths] for _ in range(5)]
                for what in pairs[0][0]:
                    show(what, [(then[what], now[what]) for then, now in pairs])


def main(parts: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, release = Path(name) / "work", Path(name) / "release"
        if not unpack_release(release):
            print(f"Commit {RELEASE} is not in this copy's history, so there is no release to compare with.")
            return
        workload.write(folder, (100, 500, 5000))
        print(f"{'Seconds of CPU, by the median of runs in turn':<50}{'1.0.0':>8}{'Now':>8}{'Ratio':>7}")
        for part in parts:
            getattr(Comparison(folder, release), part)()


if __name__ == "__main__":
    main(sys.argv[1:] or ["building", "photos", "books", "playing", "preview"])
