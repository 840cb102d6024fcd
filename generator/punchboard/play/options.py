"""What can be chosen about a check. The command line reads this, so it imports nothing heavy."""

from dataclasses import dataclass

from punchboard.play.bots import DEFAULT_BOT

DEFAULT_GAMES = 1000
SLOW_GAMES = 20  # in their place, where a bot searches


@dataclass(frozen=True)
class CheckOptions:
    players: int | None = None  # None for each of the kit's counts
    games: int | None = None  # None for as many as suit the bots
    seed: int = 0
    bot: str = DEFAULT_BOT  # or several, by seat, with commas between
    jobs: int | None = None  # processes to play in, which changes no result
