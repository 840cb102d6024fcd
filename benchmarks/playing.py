"""How fast the engine plays and checks. Run it on Linux or macOS: python benchmarks/playing.py"""

import os
import subprocess
import sys
import tempfile
import time

from punchboard import bundled
from punchboard.kit.load import load_kit
from punchboard.play.load import load_rules
from punchboard.play.sample import sample

GAMES = 2000
COMMAND = [sys.executable, "-m", "punchboard", "check"]
# What is checked, and the verdict that it must come to.
CHECKS = [
    (["bananama"], "playable"),
    (["toughest"], "playable"),
    (["goose"], "playable"),
    (["goose", "--players", "2"], "unplayable"),
    (["toughest", "--set", "vars.health=1"], "doubtful"),
    (["bananama", "--set", "vars.movement=[0,0,0,0,0,0]"], "unplayable"),
]


def games_a_second(name: str) -> tuple[int, float]:
    kit = load_kit(name)
    players = max(kit.players)
    loaded = load_rules(kit, players)
    began = time.process_time()
    played = sample(loaded, "greedy", GAMES, seed=0).games
    return players, played / (time.process_time() - began)


def cpu_of_children() -> float:
    return os.times().children_user + os.times().children_system


def seconds_to_check(arguments: list[str], verdict: str) -> float:
    with tempfile.TemporaryDirectory() as out:
        began = cpu_of_children()
        done = subprocess.run(
            [*COMMAND, *arguments, "--jobs", "2", "--out", out], capture_output=True, encoding="utf-8"
        )
        seconds = cpu_of_children() - began
    if f"Verdict: {verdict}" not in done.stdout:
        raise SystemExit(f"check {' '.join(arguments)} was not {verdict}:\n{done.stdout}{done.stderr}")
    return seconds


def main() -> None:
    print("Greedy games a second, on one core")
    for name in bundled.kit_names():
        players, rate = games_a_second(name)
        print(f"  {f'{name}, {players} players':<54}{rate:7,.0f}")
    print("Seconds of CPU for the whole command, with two processes")
    for arguments, verdict in CHECKS:
        print(f"  check {' '.join(arguments):<48}{seconds_to_check(arguments, verdict):7.1f}")


if __name__ == "__main__":
    main()
