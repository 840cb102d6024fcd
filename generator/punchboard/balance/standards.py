"""The bars that a card is held to. Gains are in the chance of winning, between two equal players."""

from punchboard.balance.report import Estimate, Standing

STRONG = 0.20
WEAK = -0.30
WEAK_IF_DEAR = -0.08  # for a card whose text is so plain that there is little to learn
SELDOM = 0.10  # of the seats that are offered a card
FEWEST_GAMES = 40
_NARROW = 0.08  # A range so narrow is settled, if only its middle is under the bar.
_TO_CLEAR = 2 / 3  # of the way up its range. That allows for all the cards at once, which only a warning needs.


def against(gain: Estimate, bar: float) -> Standing | None:
    """None for a card that is settled as no stronger than the bar."""
    if gain.games < FEWEST_GAMES:
        return "unsettled"
    if gain.low > bar:
        return "strong"
    is_narrow = gain.high - gain.low <= _NARROW
    is_clear = gain.value + (0 if is_narrow else _TO_CLEAR * (gain.high - gain.value)) < bar
    return None if is_clear else "unsettled"
