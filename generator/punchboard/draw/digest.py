"""Fingerprints of drawings: two that print alike have the same one.

Manifests store them, so the strings that are hashed here are a stored format. They are spelt out, and follow no class's
`repr`: a renamed or added field must not make `--since` reprint an unchanged piece.
"""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

from punchboard.draw.model import Colour, Glyphs, Gradient, Group, Item, Outline, Path, Stroke

_SEGMENTS = {"M": "M%d,%d", "L": "L%d,%d", "C": "C%d,%d,%d,%d,%d,%d", "Z": "Z"}


def digest(item: Item) -> str:
    return hashed(_described(item))


def shared(items: Iterable[Item]) -> Group:
    """A group that will be drawn many times. Its matrix, clip and opacity may be replaced; its items may not."""
    kept = tuple(items)
    return Group(kept, key=hashed("".join(map(_described, kept))))


def hashed(text: str) -> str:
    return blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def _described(item: Item) -> str:
    # Lengths are rounded, so that the last bits of a sine cannot differ between computers.
    if isinstance(item, Glyphs):
        words = "".join([word.key for word in item.words])
        return f"T{round(item.x * 100)},{round(item.y * 100)},{_pen(item.size, item.fill, item.stroke)}{words}"
    if isinstance(item, Group):
        inside = item.key or "".join([_described(child) for child in item.items])
        matrix = _numbers(item.matrix, 5) if item.matrix else ""
        opacity = round(item.opacity * 1000) if item.opacity < 1 else ""
        return f"G{matrix}{_outline(item.clip) if item.clip else ''}{opacity}({inside})"
    if isinstance(item, Path):
        return f"P{_outline(item.outline)}{_fill(item.fill)}{_stroke(item.stroke)}{item.even_odd}"
    return f"I{item.bitmap.key}{_numbers(item.box, 2)}"


def _colour(colour: Colour) -> str:
    return f"Colour(red={colour.red}, green={colour.green}, blue={colour.blue}, alpha={colour.alpha})"


def _fill(fill: Colour | Gradient | None) -> str:
    if fill is None:
        return "None"
    if isinstance(fill, Colour):
        return _colour(fill)
    stops = ", ".join(f"({offset}, {_colour(colour)})" for offset, colour in fill.stops)
    return f"Gradient(start={fill.start}, end={fill.end}, stops=({stops}), radial={fill.radial})"


def _stroke(stroke: Stroke | None) -> str:
    if stroke is None:
        return "None"
    line = f"width={stroke.width}, dash={stroke.dash}, cap='{stroke.cap}', join='{stroke.join}'"
    return f"Stroke(colour={_colour(stroke.colour)}, {line})"


@lru_cache(maxsize=1024)
def _pen(size: float, fill: Colour, stroke: Stroke | None) -> str:
    return f"{size:.2f},{_numbers(fill, 3)},{stroke and (_numbers(stroke.colour, 3), round(stroke.width * 100))}"


def _numbers(values: Iterable[float], places: int) -> str:
    return ",".join([str(round(value * 10**places)) for value in values])


def _outline(outline: Outline) -> str:
    template = "".join([_SEGMENTS[verb] for verb, _ in outline])
    return template % tuple([round(value * 100) for _, values in outline for value in values])
