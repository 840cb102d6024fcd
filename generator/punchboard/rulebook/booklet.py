"""Puts half-size pages on sheets that fold into a booklet."""

from collections.abc import Sequence

from punchboard.draw import geometry
from punchboard.draw.model import Group, Page


def impose(pages: Sequence[Page], flip: str, right_to_left: bool = False) -> list[Page]:
    """Fronts and backs in turn, the outermost sheet first. There must be a multiple of four pages."""
    width, height, count = pages[0].width, pages[0].height, len(pages)
    sides = []
    for number in range(count // 2):
        back, early, late = number % 2 == 1, pages[number], pages[count - 1 - number]
        left, right = (early, late) if back != right_to_left else (late, early)
        spread = (left.drawing, Group((right.drawing,), geometry.translation(width, 0)))
        # The fold runs the way of the short edge. A flip on the long one turns the back upside down.
        turn = geometry.rotation(180, (width, height / 2)) if back and flip == "long" else None
        sides.append(Page(2 * width, height, Group(spread, turn)))
    return sides
