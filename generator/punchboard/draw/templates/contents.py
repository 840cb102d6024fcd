"""What a layer holds: text, an icon or a picture."""

from collections.abc import Mapping
from typing import Any

from punchboard.draw import geometry
from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.model import PT, Box, Group, Item, Stroke
from punchboard.draw.templates.keys import Length
from punchboard.draw.templates.surface import Frame, Surface
from punchboard.draw.text.lines import Block, TextStyle
from punchboard.draw.text.setting import SHARE
from punchboard.problems import Fault, excerpt

Values = Mapping[str, Any]

LOW_DPI = 150

_USUAL_SIZE, _SMALLEST, _USUAL_OUTLINE = Length(9 * PT), Length(6 * PT), Length(0.3)


def outline_stroke(values: Values, box: Box, unit: float) -> Stroke | None:
    if "outline" not in values or not values["outline"].alpha:
        return None
    return Stroke(
        values["outline"], max(0, round(2 * values.get("outline_width", _USUAL_OUTLINE).of(box.height, unit), 3))
    )


# All that `text_style` reads.
STYLE_KEYS = (
    *("font", "size", "min_size", "color", "align", "bold", "italic", "upper"),
    *("line_height", "paragraph_gap", "spacing", "outline", "outline_width"),
)


def text_style(values: Values, box: Box, unit: float, assets: Assets) -> TextStyle:
    size = max(values.get("size", _USUAL_SIZE).of(box.height, unit), PT)
    least = max(values.get("min_size", _SMALLEST).of(box.height, unit), PT)
    # A size that scales with the piece stops at the minimum; one given in points is meant.
    if "size" in values and not values["size"].mm:
        size = max(size, least)
    return TextStyle(
        values.get("font") or assets.fonts.family("body"),
        size,
        min(size, least),
        values.get("color") or assets.palette.colour("ink"),
        values.get("align", ""),
        values.get("bold", False),
        values.get("italic", False),
        values.get("upper", False),
        values.get("line_height", 1.2),
        values.get("paragraph_gap", 0),
        values.get("spacing", 0),
        outline_stroke(values, box, unit),
    )


def overflow(text: str, block: Block, width: float) -> TextProblem:
    why = "has a word too long for its box" if block.width > width + 0.001 else "does not fit its box"
    message = f"The text {excerpt(text, 30)} {why}, even at {block.size / PT:.3g} pt."
    return TextProblem("error", Fault("text-overflow", message, "Shorten it, enlarge the box, or lower 'min_size'."))


def icon(name: str, values: Values, box: Box, unit: float, assets: Assets) -> Item:
    side = min(box.width, box.height) * values.get("icon_size", 1)
    x = box.x + (box.width - side) * SHARE.get(values.get("align", ""), 0.5)
    y = box.y + (box.height - side) * SHARE[values.get("valign", "middle")]
    colour = values.get("color") or assets.icons.colour(name) or assets.palette.colour("ink")
    return assets.icons.draw(name, Box(x, y, side, side), colour, outline_stroke(values, box, unit))


def picture(
    name: str,
    values: Values,
    box: Box,
    frame: Frame,
    surface: Surface,
    assets: Assets,
    text_problems: list[TextProblem],
) -> Item:
    art, window = assets.picture(name), surface.bled(box, frame)
    if "bleed" in values:
        box = box.grown(values["bleed"].of(box.width, surface.unit))
    fit = values.get("fit", "cover")
    scale = (min if fit == "contain" else max)(box.width / art.width, box.height / art.height)
    width, height = (box.width, box.height) if fit == "stretch" else (art.width * scale, art.height * scale)
    across, down = values.get("focus", (0.5, 0.5))
    placed = Box(box.x + _offset(box.width, width, across), box.y + _offset(box.height, height, down), width, height)
    if art.pixels and (dpi := art.pixels / width * 25.4) < LOW_DPI:
        message = f"The picture {excerpt(name, 60)} prints at {dpi:.0f} dpi, and will look blurred."
        hint = f"Use one at least {width / 25.4 * 300:.0f} pixels wide."
        text_problems.append(TextProblem("warning", Fault("low-resolution", message, hint)))
    text_problems += [TextProblem("warning", fault) for fault in art.warnings]
    if art.suspicion:
        text_problems.append(TextProblem("warning", art.suspicion))
    drawn = art.draw(placed, assets.dpi)
    # Where the picture stops at the cut, its mirror image fills the bleed.
    mirrors = [
        Group((drawn,), matrix=(flip_x, 0, 0, flip_y, shift_x, shift_y))
        for flip_x, shift_x in _mirrorings(placed.x, placed.right, box.x, box.right, window.x, window.right)
        for flip_y, shift_y in _mirrorings(placed.y, placed.bottom, box.y, box.bottom, window.y, window.bottom)
        if -1 in (flip_x, flip_y)
    ]
    return Group((*mirrors, drawn), clip=geometry.rectangle(window), role="art")


def _offset(room: float, size: float, focus: float) -> float:
    return (room - size) * focus if size <= room else min(0, max(room - size, room / 2 - size * focus))


def _mirrorings(
    start: float, end: float, near: float, far: float, first: float, last: float
) -> list[tuple[int, float]]:
    """Along one axis: the picture spans start to end, its box near to far, and the bleed first to last."""
    found = [(1, 0.0)]
    # Each overlaps the picture by a hair, or viewers would show a white line between the two.
    if first + 0.01 < start <= near + 0.01:
        found.append((-1, 2 * start + 0.1))
    if far - 0.01 <= end < last - 0.01:
        found.append((-1, 2 * end - 0.1))
    return found
