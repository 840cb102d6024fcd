"""Finds how a bare table whose text overflows could be printed whole: on larger cards, or on further ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.kit.model import Component
from punchboard.kit.values import SIZES
from punchboard.problems import Mend

_PAPER_SIZES = {"105x148": (105.0, 148.0), "148x210": (148.0, 210.0)}  # for what no card size takes
_LARGEST = 210  # mm, beyond which a card leaves a home printer's page


class Advice(NamedTuple):
    hint: str
    mend: Mend = ()


def advice_for(decks: Sequence[Component], fits: Callable[[Component], bool]) -> Advice:
    """Options are given once for all the decks of a file, so each is tried on them all."""
    size = next(
        (name for name, size in _larger(decks[0].size) if all(fits(replace(deck, size=size)) for deck in decks)), ""
    )
    continues = all(fits(replace(deck, settings={**deck.settings, "overflow": "continue"})) for deck in decks)
    ways = ["Shorten it"]
    if size:
        quoted = f'"{size}"' if " " in size else size
        ways.append(f"add --size {quoted}, the smallest size that takes every card")
    if continues:
        ways.append("add --overflow continue to run on to numbered further cards")
    hint = ", or ".join(ways) + "."
    # No sleeve or hand takes a deck of postcards, and one long card is no reason to enlarge the rest.
    if size and not (continues and (size[0].isdigit() or all(fits(_most_of(deck)) for deck in decks))):
        return Advice(hint, ("--size", size))
    return Advice(hint, ("--overflow", "continue") if continues else ())


def _most_of(deck: Component) -> Component:
    """Without the wordiest fifth of its cards."""
    rows = sorted(deck.rows, key=lambda row: -sum(map(len, row.cells.values())))
    return replace(deck, rows=tuple(rows[len(rows) // 5 :]))


def _larger(size: tuple[float, float]) -> Iterator[tuple[str, tuple[float, float]]]:
    """The sizes that are larger, turned the same way, smallest first."""
    short, long = sorted(size)
    for name, (width, height) in sorted({**SIZES, **_PAPER_SIZES}.items(), key=lambda entry: entry[1][0] * entry[1][1]):
        if width < short or not long <= height <= _LARGEST or (width, height) == (short, long):
            continue
        if size[0] <= size[1] or width == height:
            yield name, (width, height)
        else:
            yield f"{name} landscape" if name in SIZES else f"{height:g}x{width:g}", (height, width)
