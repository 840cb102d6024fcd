"""Figures as the positions of bars. Lengths along a chart are percentages, so that it fits any window."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.play.report import CardUse, Interval, Result

MOST_COLUMNS = 40
_TAIL = 0.005  # of finished games, which share the last column so that a few long ones do not squash the rest


class HistogramBar(NamedTuple):
    rounds: str
    share: float
    x: float
    width: float
    height: float
    usual: bool  # it holds some of the middle 80% of games


class Histogram(NamedTuple):
    columns: list[HistogramBar]
    ticks: list[tuple[float, int]]
    top: float  # the share that a full column stands for
    median: float | None
    step: int  # rounds to a column


class Bar(NamedTuple):
    label: str
    share: float
    interval: Interval
    unfinished: bool = False


class DeckChart(NamedTuple):
    component: str
    cards: list[CardUse]
    most: float
    counts_draws: bool
    counts_use: bool  # rules need not say when a card is used, and then none is called unused


def histograms(results: Sequence[Result]) -> list[Histogram]:
    """One for each result, all on the same scales."""
    last = max((_usual_longest(result.lengths) for result in results), default=1)
    step = _round_up(max(last / MOST_COLUMNS, 1))
    count = max(math.ceil(last / step) + 1, 5)
    binned = [_binned(result.lengths, step, count) for result in results]
    tallest = max([1, *(100 * share for shares in binned for share in shares)])
    notch = 10 if tallest > 20 else 2
    top = min(math.ceil(tallest / notch) * notch, 100) / 100

    def middle(rounds: int) -> float:
        return 100 * (rounds - 0.5) / (count * step)

    gap = _round_up(count * step / 6)
    ticks = [(middle(rounds), rounds) for rounds in sorted({1, *range(gap, (count - 1) * step + 1, gap)})]
    charts = []
    for result, shares in zip(results, binned, strict=True):
        columns = []
        for n, share in enumerate(shares):
            low, high = n * step + 1, (n + 1) * step
            if not share:
                continue
            rounds = f"{low} to {high}" if step > 1 else str(low)
            if n == count - 1:
                rounds = f"{low} or more"
            usual = high >= (result.p10_rounds or 0) and low <= (result.p90_rounds or 0)
            left, width, height = 100 * (n + 0.06) / count, 88 / count, 100 * share / top  # in percent
            columns.append(HistogramBar(rounds, share, left, width, height, usual))
        median = None if result.median_rounds is None else middle(max(result.median_rounds, 1))
        charts.append(Histogram(columns, ticks, top, median, step))
    return charts


def _usual_longest(lengths: Mapping[int, float]) -> int:
    left = (1 - _TAIL) * sum(lengths.values())
    for rounds, share in lengths.items():
        left -= share
        if left <= 0:
            return rounds
    return 1


def _binned(lengths: Mapping[int, float], step: int, count: int) -> list[float]:
    shares = [0.0] * count
    for rounds, share in lengths.items():
        shares[min(max(rounds - 1, 0) // step, count - 1)] += share
    return shares


def _round_up(value: float) -> int:
    """To a whole number that an axis can show: 1, 2, 5, 10, 20 and so on."""
    power: int = 10 ** max(math.floor(math.log10(value)), 0)
    return next(power * lead for lead in (1, 2, 5, 10) if power * lead >= value)


def wins(result: Result) -> list[Bar]:
    bars = [Bar(*row) for row in zip(result.seats, result.wins, result.win_intervals, strict=False)]
    if result.no_winner > 0:
        bars.append(Bar("Nobody", result.no_winner, result.no_winner_interval))
    return bars


def endings(result: Result) -> list[Bar]:
    bars = [Bar(name, share, result.ending_intervals[name]) for name, share in result.endings.items()]
    if result.finished < 1:
        low, high = result.finished_interval
        bars.append(Bar("did not finish", 1 - result.finished, (1 - high, 1 - low), unfinished=True))
    return bars


def decks(result: Result) -> list[DeckChart]:
    """Each deck's cards, the most used first."""
    found = []
    for component in dict.fromkeys(card.component for card in result.cards):
        cards = sorted((c for c in result.cards if c.component == component), key=lambda c: (-c.used, -c.drawn, c.name))
        drawn, used = max(card.drawn for card in cards), max(card.used for card in cards)
        found.append(DeckChart(component, cards, max(drawn, used) or 1, drawn > 0, used > 0))
    return found
