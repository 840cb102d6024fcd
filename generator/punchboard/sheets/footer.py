"""What every page says of itself: its number, the game, a ruler and the credit for its art."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.draw.digest import shared
from punchboard.draw.geometry import placement, polyline
from punchboard.draw.model import Box, Colour, Group, Item, Path, Stroke
from punchboard.sheets.marks import INK
from punchboard.sheets.model import About, Label
from punchboard.sheets.paper import LINE

GREY = Colour(0.36, 0.36, 0.36)
_CAPTION = 9.5


class _FooterRuler(NamedTuple):
    caption: str
    step: float  # mm from one tick to the next
    steps: int
    major: int  # steps from one tall tick to the next


def _tick_height(tick: int, major: int) -> float:
    if tick % major == 0:
        return 2
    return 1.3 if tick % (major // 2) == 0 else 0.7


def along(line: Box, items: Sequence[Item]) -> Group:
    """Puts items that were drawn from the origin into a strip, turning them if it runs up the page."""
    length, depth = max(line.width, line.height), min(line.width, line.height)
    return Group(tuple(items), placement(length, depth, line, 270 if line.height > line.width else 0))


class Footer:
    def __init__(self, about: About, label: Label, inches: bool) -> None:
        self._about, self._label, self._inches = about, label, inches
        self._rulers = lru_cache(maxsize=8)(self._draw_rulers)
        self._text = lru_cache(maxsize=8)(self._draw_text)

    def draw(self, lines: Sequence[Box], page: str, contents: str, credit: str) -> list[Item]:
        if not lines:
            return []
        if len(lines) == 1:
            return [along(lines[0], [self._text(credit, 0, lines[0].width, 5)])] if credit else []
        about, length = self._about, max(lines[0].width, lines[0].height)
        rulers, end = self._rulers(length)
        start = min(end / 2, 1.2 * len(page) + 2)
        title = about.title if len(about.title) <= 60 else about.title[:59] + "…"
        name = " · ".join(part for part in (title, about.edition, contents) if part)
        number = self._label(page, Box(0, 0, start, LINE), size=6, bold=True, valign="middle", colour=INK)
        items: list[Item] = [along(lines[0], [number, self._text(name, start, end - 2, 6), rulers])]
        if credit:
            items.append(along(lines[1], [self._text(credit, 0, max(lines[1].width, lines[1].height), 5)]))
        return items

    def _draw_text(self, text: str, start: float, end: float, size: float) -> Group:
        box = Box(start, 0, max(1, end - start), LINE)
        return shared([self._label(text, box, size=size, valign="middle", colour=GREY)])

    def _draw_rulers(self, length: float) -> tuple[Group, float]:
        """The rulers at the end of a line, and where they start."""
        rulers = []
        if length >= 140:
            rulers.append(_FooterRuler("50 mm", step=1.0, steps=50, major=10))
        elif length >= 55:
            rulers.append(_FooterRuler("20 mm", step=1.0, steps=20, major=10))
        if self._inches and length >= 240:
            rulers.append(_FooterRuler("2 in", step=25.4 / 8, steps=16, major=8))
        items: list[Item] = []
        end = length - 0.1
        for caption, step, steps, major in rulers:
            start, base = end - step * steps, LINE - 0.4
            outline = polyline([(start, base), (end, base)])
            for tick in range(steps + 1):
                height = _tick_height(tick, major)
                outline += polyline([(start + tick * step, base), (start + tick * step, base - height)])
            end = start - _CAPTION - 1
            words = Box(end, 0, _CAPTION, LINE)
            items.append(Path(outline, stroke=Stroke(INK, 0.13)))
            items.append(self._label(caption, words, size=6, align="right", valign="middle", colour=GREY))
        return shared(items), end
