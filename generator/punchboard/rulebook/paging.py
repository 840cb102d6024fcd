"""Deals strips into columns and pages."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from punchboard.rulebook.strips import Keep, Strip, extent, stacked

_SMALL_HOLE = 12.0  # mm: not worth changing a figure for
_LARGE_HOLE = 32.0  # worth breaking a call-out or a short table for
_SMALLEST_FIGURE = 0.68
_BAND_GAP = 4.0  # the least between columns and what spans them
_PENALTIES = {Keep.FREE: 0, Keep.RATHER: 22}  # mm of imbalance that a break is as bad as


class PageColumn(NamedTuple):
    number: int  # from the left
    placed: list[tuple[Strip, float]]


class _FilledPage(NamedTuple):
    columns: list[PageColumn]
    rest: list[Strip]
    unused: float


def paginate(strips: Sequence[Strip], height: float, columns: int) -> list[list[PageColumn]]:
    pages, rest = [], list(strips)
    while rest:
        leaf = _page(rest, height, columns)
        if leaf.unused > _LARGE_HOLE and leaf.rest and leaf.rest[0].wide and leaf.rest[0].floats:
            leaf = _with_wide_figure_held_over(rest, leaf, height, columns)
        pages.append(leaf.columns)
        rest = leaf.rest
    return pages


def _with_wide_figure_held_over(strips: list[Strip], leaf: _FilledPage, height: float, columns: int) -> _FilledPage:
    """The text after the figure fills the hole, and the figure heads the next page."""
    start = next(number for number, strip in enumerate(strips) if strip is leaf.rest[0])
    end = _block_end(strips, start)
    stop = _float_limit(strips, start, end)
    other = _page(strips[:start] + strips[end:stop], height, columns)
    if other.unused >= leaf.unused:
        return leaf
    return other._replace(rest=[*strips[start:end], *other.rest, *strips[stop:]])


def _page(strips: list[Strip], height: float, columns: int) -> _FilledPage:
    """Fills bands from the top: each is one column across the page, or all the columns."""
    made: list[PageColumn] = []
    y = 0.0
    while strips:
        wide = strips[0].wide
        run = list(takewhile(lambda strip: strip.wide == wide, strips))  # noqa: B023
        after, top = strips[len(run) :], y + max(strips[0].gap, _BAND_GAP) if made else 0
        # A heading across the page needs some of its columns beneath it.
        below_heading = bool(made) and made[-1].placed[-1][0].keep == Keep.ALWAYS
        room, filled, rest = height - top, [], run
        for _ in range(1 if wide else columns):
            taken, rest = _fill(rest, room, must=not made or below_heading)
            filled.append(taken)
        if not any(filled):
            break
        if not rest and len(filled) == 2:
            filled = _balanced(filled, room)
        depth = room if rest else max(map(extent, filled))
        for number, column in enumerate(filled):
            spare = depth - extent(column)
            made += [PageColumn(number, stacked(column, top, spare if spare < _LARGE_HOLE else 0))] if column else []
        y, strips = top + max(map(extent, filled)), rest + after
        if rest:
            break
    return _FilledPage(made, strips, height - y)


def _fill(strips: list[Strip], room: float, must: bool, may_float: bool = True) -> tuple[list[Strip], list[Strip]]:
    """One column, and what is left. If it `must`, it takes something whatever that parts."""
    depths = _depths(strips, room)
    fitting = len(depths) - 1
    if fitting == len(strips):
        return strips, []

    def last_break(keep: Keep) -> int:
        return next((n for n in range(fitting, 0, -1) if strips[n - 1].keep <= keep and depths[n] <= room), 0)

    cut = last_break(Keep.FREE)
    best = strips[:cut], strips[cut:]
    if room - depths[cut] > _SMALL_HOLE and (squeezed := _squeezed(strips, cut, fitting, room, Keep.FREE)):
        return squeezed
    if may_float and cut and room - depths[cut] > 1.5 * _SMALL_HOLE and strips[cut].floats and not strips[cut].wide:
        best = _floated(strips, cut, room) or best
    if room - extent(best[0]) > _LARGE_HOLE or (must and not cut):
        cut = last_break(Keep.RATHER)
        if room - depths[cut] > _SMALL_HOLE and (squeezed := _squeezed(strips, cut, fitting, room, Keep.RATHER)):
            return squeezed
        if depths[cut] > extent(best[0]):
            best = strips[:cut], strips[cut:]
    if best[0] or not must:
        return best
    cut = last_break(Keep.FIRMLY)
    if squeezed := _squeezed(strips, cut, fitting, room, Keep.FIRMLY, _SMALLEST_FIGURE if cut else 0.1):
        return squeezed
    cut = cut or last_break(Keep.ALWAYS) or 1
    return strips[:cut], strips[cut:]


def _floated(strips: list[Strip], start: int, room: float) -> tuple[list[Strip], list[Strip]] | None:
    """The text after a figure fills the column, and the figure follows the block that the column ends in."""
    end = _block_end(strips, start)
    stop = _float_limit(strips, start, end)
    taken, left = _fill(strips[:start] + strips[end:stop], room, must=False, may_float=False)
    if len(taken) <= start:
        return None
    before = [taken[-1], *left]
    place = next((n for n, strip in enumerate(left) if strip.starts and before[n].keep < Keep.FIRMLY), len(left))
    return taken, [*left[:place], *strips[start:end], *left[place:], *strips[stop:]]


def _depths(strips: Sequence[Strip], room: float) -> list[float]:
    """How deep a column of none, one, two and so on of the strips would be, while they fit."""
    depths = [0.0]
    y = sum(strip.height for strip in strips[0].opening) - strips[0].gap if strips else 0
    for strip in strips:
        y += strip.gap + strip.height
        if y > room + 1e-6:
            break
        depths.append(y + strip.closing - 1e-6)
    return depths


def _squeezed(
    strips: list[Strip], cut: int, fitting: int, room: float, keep: Keep, least: float = _SMALLEST_FIGURE
) -> tuple[list[Strip], list[Strip]] | None:
    """A column that holds the next stretch too, because the figures in that stretch have shrunk."""
    end = next((n + 1 for n in range(fitting, len(strips)) if strips[n].keep <= keep), len(strips))
    shrinking = [n for n in range(cut, end) if strips[n].centre is not None]
    if not shrinking:
        return None
    scale = 1 - (extent(strips[:end]) - room) / sum(strips[n].height for n in shrinking)
    if scale < least:
        return None
    return [strip.shrunk(scale) if n in shrinking else strip for n, strip in enumerate(strips[:end])], strips[end:]


def _block_end(strips: Sequence[Strip], start: int) -> int:
    return next((n for n in range(start + 1, len(strips)) if strips[n].starts), len(strips))


def _float_limit(strips: Sequence[Strip], start: int, end: int) -> int:
    """Figures keep their order, and only one with a caption may pass a heading."""
    stop = end
    while stop < len(strips) and not strips[stop].floats:
        heading = strips[stop].heading
        if heading and (strips[start].floats == "section" or (heading.level == 1 and not strips[start].wide)):
            break
        stop += 1
    while stop > end and (strips[stop - 1].keep > Keep.RATHER or (stop < len(strips) and not strips[stop].starts)):
        stop -= 1
    return stop


def _balanced(filled: list[list[Strip]], room: float) -> list[list[Strip]]:
    strips = filled[0] + filled[1]

    def badness(cut: int) -> float:
        left, right = extent(strips[:cut]), extent(strips[cut:])
        if max(left, right) > room + 1e-3:
            return float("inf")
        return max(left, right + 2) + (_PENALTIES[strips[cut - 1].keep] if cut < len(strips) else 0)

    cuts = [n for n in range(1, len(strips) + 1) if n == len(strips) or strips[n - 1].keep in _PENALTIES]
    cut = min(cuts, key=badness)
    return [strips[:cut], strips[cut:]] if badness(cut) < float("inf") else filled
