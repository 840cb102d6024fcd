"""Fingerprints of drawings: two that print alike have the same one.

Manifests store them, so the strings that are hashed here are a stored format. They are spelt out, and follow no class's
`repr`: a renamed or added field must not make `--since` reprint an unchanged piece.
"""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

from punchboard.draw.model import Colour, Glyphs, Gradient, Group, Item, Matrix, Outline, Path, Picture, Stroke

_SEGMENTS = {"M": "M%d,%d", "L": "L%d,%d", "C": "C%d,%d,%d,%d,%d,%d", "Z": "Z"}


def digest(item: Item) -> str:
    return hashed(_described((item,), []))


def placed_digest(key: str, matrix: Matrix) -> str:
    """That of a group with this matrix, which holds only the shared group with this key."""
    return hashed(f"G{_matrix(matrix)}(G({key}))")


def shared(items: Iterable[Item]) -> Group:
    """A group that will be drawn many times. Its matrix, clip and opacity may be replaced; its items may not."""
    kept = tuple(items)
    notable: list[Item] = []
    key = hashed(_described(kept, notable))
    return Group(kept, None, None, 1.0, "", key, "", tuple(notable))


def hashed(text: str) -> str:
    return blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def _described(items: Iterable[Item], notable: list[Item]) -> str:
    """Also adds to `notable` what a shared group lists under that name."""
    # Lengths are rounded, so that the last bits of a sine cannot differ between computers.
    parts = []
    for item in items:
        if type(item) is Group:
            children, matrix, clip, opacity, _, key, credit, within = item
            if credit or (key and within is None):
                notable.append(item)
            elif key and within:
                notable += within
            inside = key or _described(children, [] if credit else notable)
            parts.append(f"G{_framing(item) if matrix or clip or opacity < 1 else ''}({inside})")
        elif type(item) is Glyphs:
            words, x, y, size, fill, stroke = item
            parts.append(f"T{round(x * 100)},{round(y * 100)},{_pen(size, fill, stroke)}")
            for word in words:
                parts.append(word.key)
            if stroke:
                notable.append(item)
        elif type(item) is Path:
            parts.append(f"P{_outline(item.outline)}{_fill(item.fill)}{_stroke(item.stroke)}{item.even_odd}")
        elif type(item) is Picture:
            parts.append(f"I{item.bitmap.key}{_numbers(item.box, 2)}")
            notable.append(item)
    return "".join(parts)


def _framing(group: Group) -> str:
    matrix = _matrix(group.matrix) if group.matrix else ""
    opacity = round(group.opacity * 1000) if group.opacity < 1 else ""
    return f"{matrix}{_outline(group.clip) if group.clip else ''}{opacity}"


@lru_cache(maxsize=256)
def _matrix(matrix: Matrix) -> str:
    return _numbers(matrix, 5)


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
