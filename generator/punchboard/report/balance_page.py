"""What `balance` found, as one page, with the cards as they are printed."""

from collections.abc import Iterator
from contextlib import suppress

from punchboard.balance import words
from punchboard.balance.report import BalanceReport, points
from punchboard.draw.credit import credit_for
from punchboard.draw.model import Group, Page
from punchboard.export.svg import svg_text
from punchboard.kit.model import Kit
from punchboard.pieces.context import PieceContext
from punchboard.pieces.make import make_pieces
from punchboard.problems import Fault, worst_first
from punchboard.report.page import Stationery

_MOST_PICTURES = 120


def balance_html(kit: Kit | None, report: BalanceReport) -> str:
    """`kit` is None if it could not be read. Save the page as UTF-8."""
    stationery = Stationery(kit)
    drawn = dict(_faces(stationery.context, report)) if stationery.context else {}
    pictures = {key: svg_text(page, prefix=f"card{number}") for number, (key, page) in enumerate(drawn.items())}
    ends = (abs(end) for card in report.cards if card.gain.games >= 40 for end in (card.gain.low, card.gain.high))
    return stationery.html(
        "balance.html",
        "balance",
        {credit_for([Group(tuple(page.drawing for page in drawn.values()))])},
        more_style="balance.css",
        report=report,
        problems=worst_first(report.problems),
        pictures=pictures,
        reach=max([0.3, *ends]),
        words=words,
        points=points,
    )


def _faces(context: PieceContext, report: BalanceReport) -> Iterator[tuple[tuple[str, str], Page]]:
    """Of a very long list, those that stand out most."""
    ranked = sorted(report.cards, key=lambda card: (card.standing not in ("strong", "weak"), -abs(card.gain.value)))
    wanted = {(card.component, card.id) for card in ranked[:_MOST_PICTURES]}
    for name in dict.fromkeys(card.component for card in ranked):
        with suppress(Fault):  # A misprint is for `check` to report.
            for piece in make_pieces(context, [context.kit.components[name]]):
                if (name, piece.id) in wanted:
                    yield (name, piece.id), Page(piece.front.width, piece.front.height, piece.front.draw())
