"""How fast the engine plays and checks. Run it on an idle computer: python benchmarks/playing.py"""

import subprocess
import sys
import tempfile
import time

from punchboard import bundled
from punchboard.kit.load import load_kit
from punchboard.play.load import load_rules
from punchboard.play.sample import sample

GAMES = 2000
COMMAND = [sys.executable, "-c", "from punchboard.cli.main import main; main()", "check"]
# What is checked, the verdict that it must come to, and the target in seconds.
CHECKS = [
    (["bananama"], "playable", 6),
    (["toughest"], "playable", 6),
    (["goose"], "playable", 6),
    (["goose", "--players", "2"], "unplayable", 3),
    (["toughest", "--set", "vars.health=1"], "doubtful", 10),
    (["bananama", "--set", "vars.movement=[0,0,0,0,0,0]"], "unplayable", 10),
]


def games_a_second(name: str) -> tuple[int, float]:
    kit = load_kit(name)
    players = max(kit.players)
    loaded = load_rules(kit, players)
    began = time.process_time()
    played = sample(loaded, "greedy", GAMES, seed=0).games
    return players, played / (time.process_time() - began)


def seconds_to_check(arguments: list[str], verdict: str) -> float:
    with tempfile.TemporaryDirectory() as out:
        began = time.perf_counter()
        done = subprocess.run(
            [*COMMAND, *arguments, "--jobs", "2", "--out", out], capture_output=True, encoding="utf-8"
        )
        seconds = time.perf_counter() - began
    if f"Verdict: {verdict}" not in done.stdout:
        raise SystemExit(f"check {' '.join(arguments)} was not {verdict}:\n{done.stdout}{done.stderr}")
    return seconds


def main() -> None:
    print("Greedy games a second, on one core (target: 500 or more)")
    for name in bundled.kit_names():
        players, rate = games_a_second(name)
        print(f"  {f'{name}, {players} players':<54}{rate:7,.0f}")
    print("Seconds for the whole command, on two cores")
    for arguments, verdict, target in CHECKS:
        print(f"  check {' '.join(arguments):<48}{seconds_to_check(arguments, verdict):7.1f}  (target: {target})")


if __name__ == "__main__":
    main()
