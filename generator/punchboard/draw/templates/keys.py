"""Every key of a template and of a layer, and how its value is read."""

import math
import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from punchboard.draw.assets import Assets
from punchboard.draw.model import PT
from punchboard.kit import values
from punchboard.kit.schema import hyphenated
from punchboard.problems import Fault, excerpt

CONTENT = ("text", "icon", "picture", "art", "table", "layers", "board")
COLOURS = ("fill", "stroke", "color", "outline")
SHAPES = (
    "rect",
    "square",
    "round",
    "circle",
    "ellipse",
    "hex",
    "diamond",
    "triangle",
    "star",
    "burst",
    "rays",
    "line",
    "outline",
)
# The point of its box that a layer turns about, as shares across and down.
PIVOTS = {
    "center": (0.5, 0.5),
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "right": (1, 0.5),
    "bottom-right": (1, 1),
    "bottom": (0.5, 1),
    "bottom-left": (0, 1),
    "left": (0, 0.5),
}
# Under this key, which no kit can type, a layer is told of its template's `bleed`.
CANVAS_BLEED = "template's bleed"

_TERM = re.compile(rf'\s*([+-]*)\s*({values.NUMBER})\s*(%|u|mm|cm|in|"|pt|px)?\s*')


class Length(NamedTuple):
    mm: float = 0
    share: float = 0  # of the box around it
    units: float = 0  # each is 1 mm on a poker card, and scales with the piece

    def of(self, whole: float, unit: float) -> float:
        return self.mm + self.share * whole + self.units * unit


def length(text: str, bare: float = 1, dpi: float = values.USUAL_DPI) -> Length:
    """A sum such as `100% - 2u - 4`. `bare` is the mm in a number that has no unit."""
    parts = {"mm": 0.0, "%": 0.0, "u": 0.0}
    at = 0
    while at < len(text):
        term = _TERM.match(text.lower(), at)
        if not term or (at and not term[1]):
            raise Fault("bad-value", f"{excerpt(text)} is not a length.", "Write one such as 12, 0.5in, 50% or 100%-8.")
        amount, unit = values.number(term[2]) * (-1) ** term[1].count("-"), term[3]
        if abs(amount) > 10_000:
            raise Fault("bad-value", f"{excerpt(text)} is far too long.", "A bare length is in mm.")
        if unit in ("%", "u"):
            parts[unit] += amount
        else:
            parts["mm"] += amount * (values.mm_per(unit, dpi) if unit else bare)
        at = term.end()
    return Length(parts["mm"], parts["%"] / 100, parts["u"])


def _font_size(text: str, assets: Assets) -> Length:
    size = length(text, PT, assets.px_dpi)
    if max(size) <= 0:
        raise Fault("bad-value", f"Text of size {excerpt(text)} would not show.", "Use a size above 0, in points.")
    return size


def _degrees(text: str) -> float:
    angle = text.strip().lower()
    if angle.endswith("rad"):
        return round(math.degrees(values.number(angle.removesuffix("rad"))), 6)
    return values.number(angle.removesuffix("deg").removesuffix("°"))


def _pivot(text: str, assets: Assets) -> str:
    return values.one_of(hyphenated(text), tuple(PIVOTS))


def _share(text: str) -> float:
    share = values.number(text.rstrip("% ")) / (100 if text.rstrip().endswith("%") else 1)
    if not 0 <= share <= 1:
        raise Fault("bad-value", f"{excerpt(text)} is out of range.", "Use 0 to 1, or 0% to 100%.")
    return share


def _ranged(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        if not least <= (number := values.number(text)) <= most:
            raise Fault("bad-value", f"{excerpt(text)} is out of range.", f"Use a number from {least:g} to {most:g}.")
        return number

    return read


def _gradient(text: str) -> float | str:
    named: dict[str, float | str] = {"across": 0, "down": 90, "up": 270, "radial": "radial"}
    return named[values.one_of(text, tuple(named))] if text.strip().isalpha() else values.number(text)


class LayerKey(NamedTuple):
    read: Callable[[str, Assets], Any] | None  # None keeps whatever the field gives
    about: str
    counts: tuple[int, ...] = ()  # how many values it takes, if it is a list
    options: tuple[str, ...] = ()
    holds: Literal["", "flag", "colour", "font", "share"] = ""  # where an editor has a control for that


def _plain(read: Callable[[str], Any], about: str, counts: tuple[int, ...] = ()) -> LayerKey:
    key = LayerKey(lambda text, assets: read(text), about, counts)
    if read is values.flag:
        return key._replace(holds="flag")
    return key._replace(holds="share") if read is _share else key


def _length(about: str, counts: tuple[int, ...] = ()) -> LayerKey:
    return LayerKey(lambda text, assets: length(text, dpi=assets.px_dpi), about, counts)


def _choice(options: tuple[str, ...], about: str) -> LayerKey:
    return LayerKey(lambda text, assets: values.one_of(text, options), about, (), options)


def _colour(about: str, counts: tuple[int, ...] = ()) -> LayerKey:
    return LayerKey(lambda text, assets: assets.palette.colour(text), about, counts, holds="colour")


TEMPLATE = {
    "extends": "The template that this one changes: a built-in one, one under `templates`, or a YAML file.",
    "defaults": "Values for columns that are blank or absent.",
    "let": "Values worked out for each piece, which its layers can use by name.",
    "bleed": "Measure its boxes from a corner this far outside the cut, as a layout that has its own bleed does.",
    "layers": "What to draw, by name, from the bottom up.",
}
LAYER = {
    "text": _plain(str, "Text, which wraps and shrinks to fit the box."),
    "icon": _plain(str.strip, "An icon's name."),
    "picture": _plain(str.strip, "A PNG, JPEG, WebP or SVG file."),
    "art": _plain(str.strip, "A picture file, an icon's name or an emoji."),
    "table": LayerKey(None, "Ruled cells, with `columns` and `rows`."),
    "layers": LayerKey(None, "Layers inside this one, with boxes measured from its corner."),
    "board": _choice(("spaces", "links", "jumps", "coordinates"), "Which part of a board is drawn at this depth."),
    "box": _length("[x, y, width, height]. The whole piece or group, if absent.", (4,)),
    "offset": _length("[x, y] or [x, y, width, height], added to its box, even in a stack.", (2, 4)),
    "when": LayerKey(None, "A condition for drawing it."),
    "under": LayerKey(None, "The layer that it goes just beneath."),
    "over": LayerKey(None, "The layer that it goes just above."),
    "opacity": _plain(_share, "From 0 to 1."),
    "rotate": _plain(_degrees, "Degrees clockwise, or an angle such as 0.5rad."),
    "pivot": LayerKey(_pivot, "The point of its box that it turns about; the centre, if absent.", (), tuple(PIVOTS)),
    "flip": _plain(values.flag, "Mirror it from left to right."),
    "clip": _plain(values.flag, "Hide what falls outside its shape."),
    "decor": _plain(values.flag, "It carries no information, so low-ink printing leaves it out."),
    "shape": _choice(SHAPES, "The shape that is filled and stroked behind its content."),
    "path": _plain(str, "A shape of your own, as SVG path data in mm from the box's corner."),
    "view": _plain(_ranged(0.01, 100_000), "The [width, height] of a path's own canvas, stretched over the box.", (2,)),
    "points": _plain(_ranged(3, 200), "How many points a star or burst has, or how many rays."),
    "radius": _length("The rounding of a rectangle's corners."),
    "fill": _colour("A colour, or a list of colours for a gradient.", tuple(range(1, 13))),
    "gradient": _plain(_gradient, "Which way it runs: down, up, across, radial or an angle."),
    "stroke": _colour("The colour of the shape's edge."),
    "stroke_width": _length("The width of that edge."),
    "dash": _plain(_ranged(0, 1000), "[dash, gap] in mm.", (2,)),
    "padding": _length("Room inside the box: one length, [vertical, horizontal], or all four sides.", (1, 2, 4)),
    "color": _colour("The colour of text or an icon."),
    "outline": _colour("The colour of a line round text or an icon."),
    "outline_width": _length("How far that line stands out."),
    "font": LayerKey(
        lambda text, assets: assets.fonts.family(text), "title, body, flavour, a font's name or its file.", holds="font"
    ),
    "size": LayerKey(_font_size, "The size of text, in points."),
    "min_size": LayerKey(_font_size, "The smallest that text may shrink to."),
    "bold": _plain(values.flag, "Bold text."),
    "italic": _plain(values.flag, "Italic text."),
    "upper": _plain(values.flag, "Capital letters."),
    "align": _choice(("left", "center", "right", "justify"), "Where text, repeats or an icon lie across the box."),
    "valign": _choice(("top", "middle", "center", "bottom"), "Where they, or a stack, lie down the box."),
    "line_height": _plain(_ranged(0.5, 5), "From line to line, as a multiple of the size."),
    "paragraph_gap": _plain(_ranged(0, 5), "Extra room after a line break, as a multiple of the size."),
    "spacing": _plain(_ranged(-0.2, 2), "Extra room between letters, as a multiple of the size."),
    "break_words": _plain(values.flag, "Break a word that is wider than the box, with a warning."),
    "fit": _choice(("cover", "contain", "stretch"), "How a picture meets its box."),
    "focus": _plain(_share, "The [across, down] point of a picture that cropping keeps.", (2,)),
    "bleed": _length("How much bleed the picture already has."),
    "icon_size": _plain(_share, "How much of the box an icon fills."),
    "repeat": LayerKey(None, "A number of copies, or a list. Each copy knows its `index` and `item`."),
    "columns": _plain(_ranged(1, 1000), "How many repeats go in a row."),
    "gap": _length("Room between repeats, or between a stack's layers."),
    "stack": _choice(("down", "across"), "Lay its layers one after another."),
    "hug": _plain(values.flag, "Shrink a stack's shape to what it holds."),
    "width": _length("The width of each repeat, or of a layer in a stack across."),
    "height": _length("The height of each repeat, or of a layer in a stack down."),
    "grow": _plain(values.flag, "In a stack, take the room that is left over."),
    "max_height": _length("The most that it grows to."),
    "arrows": _plain(values.flag, "Show which way a board's links lead."),
    "branch": _plain(str.strip, "Draw only the links of this branch, or of `main`."),
}
