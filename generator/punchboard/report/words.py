"""Findings in plain words, which claim no more than was shown."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

from punchboard.kit.model import Kit
from punchboard.play.report import PlayReport, players_in_words
from punchboard.play.witness import Witness

_FAILURES = {
    "stuck": "The shortest way to get stuck",
    "unfinished": "A game that did not finish",
    "fault": "A game in which the rules failed",
}


def meaning(kit: Kit | None, report: PlayReport) -> str:
    """What the verdict means for this kit."""
    # The verdict is the default bot's, which is random only where the rules give it no strategy.
    bots = "greedy bots" if all(result.bot == "greedy" for result in report.results) else "the rules' own bots"
    if report.verdict == "playable":
        counts = players_in_words([result.players for result in report.results])
        sampled = any(result.method == "sampled" for result in report.results)
        games = f"games that {bots} played were finished" if sampled else f"games between {bots} finish"
        return f"No fault of play was found with {counts}. At least 99 in every 100 {games}."
    if report.verdict == "doubtful":
        return f"Nothing is proved wrong, but too many games between {bots} reach the round limit unfinished."
    if report.verdict == "unplayable" and report.on_the_word_of:
        return f"{report.on_the_word_of} says that the game cannot be played. That is its author's word, not a proof."
    if report.verdict == "unplayable":
        return "It is proved that the game cannot be set up, can get stuck, or has a player who can never win."
    if kit is None or any(problem.severity == "error" for problem in kit.problems):
        return "The kit's files could not be read, so the game was not played. Mend the errors, then check again."
    if kit.rules is None:
        dealt = " Its deal was checked with exact odds." if report.deal else ""
        return f"The kit names no rules, so the game was not played.{dealt}"
    return "The rules could not be run to the end, so there is no verdict on the game. The errors say why."


def rate(value: float) -> str:
    """Times a game. What happened at all is never rounded to nothing."""
    if 0 < value < 0.005:
        return "<0.01"
    if value == 0 or value >= 99.95:
        return f"{value:,.0f}"
    return f"{value:.1f}" if value >= 0.995 else f"{value:.2f}"


def headline(witness: Witness) -> str:
    if witness.hole:
        return f"A hole in the rules: {witness.hole}"
    return _FAILURES.get(witness.kind) or f"Ending: {witness.ending}"


def replay_commands(kit: Kit, witnesses: Sequence[Witness], where: str, files: Sequence[Path] | None) -> list[str]:
    if files is None:
        files = [Path("output", kit.name, "witnesses", f"{witness.name}.json") for witness in witnesses]
    trust = ["--trust"] if kit.rules and str(kit.rules.get("use")).lower().endswith(".py") else []
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return [join(["punchboard", "play", where or kit.name, "--replay", str(file), *trust]) for file in files]
