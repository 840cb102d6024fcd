"""The bars that a card is held to. Gains are in the chance of winning, between two equal players."""

from punchboard.balance.report import Estimate, Standing

STRONG = 0.20
WEAK = -0.30
SELDOM = 0.10  # of the seats that are offered a card
FEWEST_GAMES = 40
_NARROW = 0.08  # A range so narrow is settled, even if the bar lies in it.


def against(gain: Estimate, bar: float) -> Standing | None:
    """None for a card that is settled as no stronger than the bar."""
    if gain.games < FEWEST_GAMES or (gain.low <= bar <= gain.high and gain.high - gain.low > _NARROW):
        return "unsettled"
    return "strong" if gain.low > bar else None
