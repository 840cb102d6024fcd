"""Finds the cards on a sheet with no crop marks: blocks of ink between gutters, split where cards touch."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from punchboard.draw.model import Box
from punchboard.draw.pictures.card_sizes import CardSize, distance, recognise
from punchboard.draw.pictures.fitting import Size
from punchboard.sources.art.crop_marks import SMALLEST_CARD
from punchboard.sources.art.ink import SheetInk, runs

_DASH_GAP = 2.6  # mm
_NEAR = 0.6
_FRINGE = 9  # mm of marks or captions that may cling to a block
_OUTER_BLEEDS = (0, 3, 3.175, 2, 1.5)


class _Split(NamedTuple):
    """Evidence that a block is this many cards across."""

    cards: int
    parted: bool  # a line runs wherever two would meet
    repeats: bool  # they would have their frames in the same places


def drawn_boxes(ink: SheetInk, expected: Sequence[Size]) -> list[Box]:
    """Row by row. `expected` are sizes that need no other evidence, as other sheets have them."""
    height, width = ink.inked.shape
    sheet = Box(0, 0, width / ink.per_mm, height / ink.per_mm)
    return [card for block in _blocks(ink, sheet) for card in _best_reading(ink, block, expected)]


def divided(block: Box, columns: int, rows: int) -> list[Box]:
    width, height = block.width / columns, block.height / rows
    places = product(range(rows), range(columns))
    return [Box(block.x + column * width, block.y + row * height, width, height) for row, column in places]


def _best_reading(ink: SheetInk, block: Box, expected: Sequence[Size]) -> list[Box]:
    """As it stands if that gives usual cards, else without its fringe and the bleed round it if that does."""

    def usual(cards: list[Box]) -> CardSize | None:
        return recognise((cards[0].width, cards[0].height), 0.9 if ink.scanned else 0.3) if cards else None

    plain = _cards_in(ink, block, expected) if _has_straight_sides(ink, block) else []
    if usual(plain):
        return plain
    (top, height), (left, width) = _solid_part(ink, block), _solid_part(ink.flipped(), _flipped(block))
    solid = Box(left, top, width, height)
    if min(width, height) > 2 * SMALLEST_CARD and _has_straight_sides(ink, solid):
        for bleed in _OUTER_BLEEDS:
            cards = _cards_in(ink, solid.grown(-bleed), expected)
            # Cards of an odd size would often pass for smaller ones with bleed.
            if (card := usual(cards)) and len(cards) >= max(2, len(plain)) and not (card.bleed and len(plain) > 1):
                return cards
    return plain


def _solid_part(ink: SheetInk, block: Box) -> tuple[float, float]:
    """The top and the height that are left without the thinly inked rows at each end."""
    rows, columns = ink.window(block)
    shares, fringe = ink.inked[rows, columns].mean(axis=1), ink.pixels(_FRINGE)
    above, below = (
        int(np.argmax(end[:fringe] >= max(0.15, 0.7 * end[fringe : fringe + 5].mean())))
        for end in (shares, shares[::-1])
    )
    top = (rows.start + above + 0.2) / ink.per_mm if above else block.y
    bottom = (rows.start + len(shares) - below - 0.2) / ink.per_mm if below else block.bottom
    return top, bottom - top


def _blocks(ink: SheetInk, area: Box, depth: int = 3) -> Iterator[Box]:
    """Cuts along clear rows, then along clear columns, and so on within each part."""
    for top, height in _bands(ink, area):
        for left, width in _bands(ink.flipped(), _flipped(Box(area.x, top, area.width, height))):
            block = Box(left, top, width, height)
            if depth and distance(block[2:], area[2:]) > _NEAR:
                yield from _blocks(ink, block, depth - 1)
            else:
                yield block


def _bands(ink: SheetInk, area: Box) -> list[tuple[float, float]]:
    """The top and the height of each run of inked rows that could hold a card."""
    rows, columns = ink.window(area)
    amounts = ink.inked[rows, columns].sum(axis=1)
    # The gaps in a dashed outline have only a few dashes on either side. A gutter has the edge of a card.
    sparse = amounts < amounts.max(initial=0) / 6
    inked = runs(amounts > (1 if ink.scanned else 0))
    gaps = [(end, start) for (_, end), (start, _) in pairwise(inked)]
    are_narrow = [start - end <= ink.pixels(_DASH_GAP) for end, start in gaps]
    are_dashed = [
        is_narrow and sparse[end - 2 : end].all() and sparse[start : start + 2].all()
        for is_narrow, (end, start) in zip(are_narrow, gaps, strict=True)
    ]
    joined = inked[:1]
    for at, (start, end) in enumerate(inked[1:]):
        # A gap may also fall just where a card's picture starts or ends. It is then no wider than the gaps beside it.
        beside = [gaps[other] for other in (at - 1, at + 1) if 0 <= other < len(gaps) and are_dashed[other]]
        is_like_them = any(start - gaps[at][0] <= last - first + 1 for first, last in beside)
        if are_dashed[at] or is_like_them:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    # A pixel at either end is only partly covered.
    bands = [((rows.start + start + 0.4) / ink.per_mm, (end - start - 0.8) / ink.per_mm) for start, end in joined]
    return [(top, height) for top, height in bands if height >= SMALLEST_CARD]


def _has_straight_sides(ink: SheetInk, block: Box) -> bool:
    """Text and loose drawings have none. A last sheet may lack part of its right side and its foot."""
    sides = []
    for view, box in ((ink, block), (ink.flipped(), _flipped(block))):
        for x in (box.x, box.right - _NEAR):
            strip = view.inked[view.window(Box(x, box.y, _NEAR, box.height))]
            sides.append(strip.any(axis=1).mean())
    return bool(min(sides) > 0.08 and np.mean(sides) > 0.45)


def _cards_in(ink: SheetInk, block: Box, expected: Sequence[Size]) -> list[Box]:
    def merit(splits: tuple[_Split, _Split]) -> tuple[bool, ...] | tuple[bool, bool, bool, bool, int]:
        across, down = splits
        size = block.width / across.cards, block.height / down.cards
        tolerance = (2.5 if ink.scanned else 1.0) / max(across.cards, down.cards) + 0.05
        is_expected = any(distance(size, other) <= tolerance for other in expected)
        shows = all(split.parted or split.repeats for split in splits)
        if not (shows or is_expected):
            return (False,)
        is_usual = recognise(size, tolerance) is not None
        is_plain = all(split.repeats for split in splits)
        return shows, is_usual or is_expected, is_plain, is_expected, across.cards * down.cards

    options = list(product(_splits(ink, block), _splits(ink.flipped(), _flipped(block))))
    across, down = max(options, key=merit)
    return divided(block, across.cards, down.cards)


def _splits(ink: SheetInk, block: Box) -> list[_Split]:
    edges, inked = ink.upright_edges[ink.window(block)], ink.inked[ink.window(block)]
    near = ink.pixels(_NEAR)
    profile = np.convolve(edges.mean(axis=0), np.hanning(2 * near + 1), "same")
    splits = [_Split(1, True, True)]
    for count in range(2, int(block.width / SMALLEST_CARD) + 1):
        bounds = np.linspace(0, edges.shape[1], count + 1).round().astype(int)
        lines = [edges[:, at - near : at + near + 1].any(axis=1).mean() for at in bounds[1:-1]]
        inside = int(np.diff(bounds).min()) - 4 * near
        frames = np.array([profile[at + 2 * near :][:inside] for at in bounds[:-1]])
        is_dotted = all(_is_dotted(inked, at, near, ink.pixels(_DASH_GAP)) for at in bounds[1:-1])
        parted = is_dotted or bool(min(lines) > 0.2 and np.mean(lines) > 0.4)
        is_ruled = min(lines) > 0.9 and all(_has_paper_beside(inked, at, near) for at in bounds[1:-1])
        splits.append(_Split(count, parted, is_ruled or _are_alike(frames, blank_is_alike=parted)))
    return splits


def _is_dotted(inked: np.ndarray, at: int, near: int, widest_gap: int) -> bool:
    """Dots and short dashes are too brief to count as an edge."""
    gaps = runs(inked[:, at - near : at + near + 1].sum(axis=1) == 0)
    is_broken = len(gaps) > 10 and all(end - start <= widest_gap for start, end in gaps)
    return is_broken and _has_paper_beside(inked, at, near)


def _has_paper_beside(inked: np.ndarray, at: int, near: int) -> bool:
    """As the rule of a word processor's table has, whose cells share no frame but that."""
    return bool(inked[:, [at - 2 * near, at + 2 * near]].mean(axis=0).max() < 0.15)


def _are_alike(frames: np.ndarray, blank_is_alike: bool) -> bool:
    """Each row holds the amount of upright edge at each place across one card."""
    framed = frames.max(axis=1) > 0.4
    if not framed.any():
        return blank_is_alike
    if not framed.all() or frames.std(axis=1).min() == 0:
        return False
    return bool(np.diagonal(np.corrcoef(frames), 1).min() > 0.65)


def _flipped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)
