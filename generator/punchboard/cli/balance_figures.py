"""What `balance` found, for the terminal."""

import shlex
from collections.abc import Sequence

from punchboard.balance import words
from punchboard.balance.report import BalanceReport, CardFigures, points
from punchboard.cli.figures import table

_BAR = 12  # characters either side of the middle
_MOST_ROWS = 40


def of_report(report: BalanceReport) -> str:
    blocks = []
    for how, explanation in words.MEASURES.items():
        if cards := [card for card in report.cards if card.how == how]:
            blocks.append(f"{explanation}\n{_chart(cards)}")
    blocks.append("\n".join(words.answers(report)))
    return "\n\n".join([*blocks, "\n".join(report.notes)]).rstrip()


def _chart(cards: Sequence[CardFigures]) -> str:
    """Of a long list, the two ends, and whatever stands out between them."""
    reach = max(0.25, *(abs(card.gain.value) for card in cards))
    asks = len({card.question for card in cards}) > 1
    rows = [["Card", *["When asked"] * asks, "Points", "Range", "", "Games", "Wanted", ""]]
    left_out = 0
    for place, card in enumerate(cards):
        if min(place, len(cards) - 1 - place) >= _MOST_ROWS / 2 and card.standing not in ("strong", "weak"):
            left_out += 1
            continue
        length = round(_BAR * card.gain.value / reach)
        bar = f"{'#' * -length:>{_BAR}}|{'#' * length}"
        spread = f"{points(card.gain.low)} to {points(card.gain.high)}"
        wanted = "" if card.wanted is None else f"{card.wanted:.0%}"
        figures = [points(card.gain.value), spread, bar, f"{card.gain.games:,}", wanted, words.remark(card)]
        rows.append([card.name, *[card.question] * asks, *figures])
    return table(rows) + (f"\nThe {left_out:,} in the middle are in --report and --json." if left_out else "")


def conclusion(report: BalanceReport) -> str:
    lines = []
    for change in report.changes:
        lines.append(words.change_in_words(change))
    if settings := [change.setting for change in report.changes if change.setting]:
        options = " ".join(f"--set {shlex.quote(setting)}" for setting in settings)
        lines.append(f"No file was changed. To try it, add: {options}\n")
    return "\n".join([*lines, f"{words.summary(report)} {words.CAVEAT}"])


def of_sweep(runs: Sequence[tuple[Sequence[str], BalanceReport]]) -> str:
    """One row for each setting, with the figures of any card that is being changed."""
    keys = [setting.partition("=")[0] for setting in runs[0][0]]
    rows = [[*keys, "That card", "Too strong", "Too weak", "Also", "Mean rounds", "Wins by seat", "Bots"]]
    for settings, report in runs:
        row = [setting.partition("=")[2] for setting in settings]
        named = {key.casefold().rpartition(".")[0] for key in keys}
        swept = [c for c in report.cards if named & {f"{c.component}.{name}".casefold() for name in (c.name, c.id)}]
        row.append(", ".join(card.gain.in_points() for card in swept) or "-")
        row += [", ".join(words.names_of(report, standing)) or "-" for standing in ("strong", "weak")]
        row.append(", ".join(words.table_faults(report)) or "-")
        row.append(f"{report.length.rounds.value:.1f}" if report.length else "-")
        rows.append([*row, " ".join(f"{seat.wins.value:.0%}" for seat in report.seats), report.bot or "not played"])
    return f"{table(rows)}\n{words.CAVEAT}"
