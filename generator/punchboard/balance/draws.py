"""Chance decides who draws what, so it runs a fair trial: against other cards drawn by that seat in that round."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from punchboard.balance.trials import Arm, Trial
from punchboard.balance.watching import Draw
from punchboard.play.general_bots.features import CardKey

_FEWEST_OTHERS = 10


def trials_of(draws: Sequence[Draw]) -> dict[CardKey, Trial]:
    alike: defaultdict[tuple[str, int, int], list[Draw]] = defaultdict(list)
    for draw in draws:
        alike[draw.card[0], draw.seat, draw.round].append(draw)
    trials: defaultdict[CardKey, Trial] = defaultdict(Trial)
    for group in alike.values():
        usual = fmean(draw.payoff for draw in group)
        by_card: defaultdict[CardKey, list[float]] = defaultdict(list)
        for draw in group:
            by_card[draw.card].append(draw.payoff - usual)
        all_squares = sum((draw.payoff - usual) ** 2 for draw in group)
        for card, gains in by_card.items():
            if (others := len(group) - len(gains)) >= _FEWEST_OTHERS:
                total, squares = sum(gains), sum(gain * gain for gain in gains)
                drew = _arm(len(gains), total, squares, 1.0)
                missed = _arm(others, -total, all_squares - squares, len(gains) / others)
                trials[card] = trials[card].plus(Trial(drew, missed, len(gains)))
    return dict(sorted(trials.items()))


def _arm(size: int, total: float, squares: float, weight: float) -> Arm:
    """Of seats that all weigh the same."""
    return Arm(size, weight * size, weight * total, (weight**2 * size, weight**2 * total, weight**2 * squares))
