"""What can be chosen about a check. The command line reads this, so it imports nothing heavy."""

from dataclasses import dataclass

from punchboard.play.bots import DEFAULT_BOT

DEFAULT_GAMES = 1000


@dataclass(frozen=True)
class CheckOptions:
    players: int | None = None  # None for each of the kit's counts
    games: int = DEFAULT_GAMES
    seed: int = 0
    bot: str = DEFAULT_BOT
    jobs: int | None = None  # processes to play in, which changes no result
