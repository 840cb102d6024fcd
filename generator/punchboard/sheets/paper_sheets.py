"""Score pads and other pieces in paper sizes, which are too large to share a page within its margins.

One that draws nothing in those margins is laid to the paper's edge. One that fits no other way is scaled down.
"""

from collections.abc import Iterator, Sequence

from punchboard.draw import geometry
from punchboard.draw.model import Box, Group, Item, Matrix, Path
from punchboard.pieces.model import Piece
from punchboard.sheets.model import Cut
from punchboard.sheets.paper import PackingArea

LEAST_SCALE = 0.75

_LEEWAY = 0.4  # mm: the width of a line, or the air in a line of text


def is_clear_of_margin(pieces: Sequence[Piece], margin: float) -> bool:
    """Whether a printer that cannot reach that near to their edges would lose nothing but background."""
    for face in (face for piece in pieces for face in (piece.front, piece.back) if face):
        whole = Box(0, 0, face.width, face.height)
        for box in _telling(face.draw(), geometry.IDENTITY, whole):
            if min(box.x, box.y, whole.width - box.right, whole.height - box.bottom) < margin - _LEEWAY:
                return False
    return True


def _telling(item: Item, matrix: Matrix, whole: Box) -> Iterator[Box]:
    """The boxes of all that carries information. A picture may, right to its edge."""
    if isinstance(item, Group):
        if item.role not in ("decor", "guide"):
            inner = geometry.compose(matrix, item.matrix) if item.matrix else matrix
            for child in item.items:
                yield from _telling(child, inner, whole)
    elif box := geometry.bounds(item, matrix):
        bleeds = min(box.x, box.y, whole.width - box.right, whole.height - box.bottom) < -1
        if not (bleeds and isinstance(item, Path) and item.fill):
            yield box


def scaled_to_fit(cut: Cut, frames: Sequence[PackingArea]) -> Cut:
    """In whole hundredths."""
    ways = ((cut.width, cut.height), (cut.height, cut.width))
    most = max(min(frame.width / width, frame.height / height) for frame in frames for width, height in ways)
    scale = int(100 * most) / 100
    outline = geometry.transformed(cut.outline, geometry.scaling(scale, scale, (0, 0)))
    return cut._replace(width=cut.width * scale, height=cut.height * scale, outline=outline, scale=scale)
