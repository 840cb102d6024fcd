"""Fingerprints of drawings: two that print alike have the same one."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

from punchboard.draw.model import Colour, Glyphs, Group, Item, Outline, Path, Stroke


def digest(item: Item) -> str:
    return _hashed(_described(item))


def shared(items: Iterable[Item]) -> Group:
    """A group that will be drawn many times. Its matrix, clip and opacity may be replaced; its items may not."""
    kept = tuple(items)
    return Group(kept, key=_hashed("".join(map(_described, kept))))


def _hashed(text: str) -> str:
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
        return f"P{_outline(item.outline)}{item.fill}{item.stroke}{item.even_odd}"
    return f"I{item.bitmap.key}{_numbers(item.box, 2)}"


@lru_cache(maxsize=1024)
def _pen(size: float, fill: Colour, stroke: Stroke | None) -> str:
    return f"{size:.2f},{_numbers(fill, 3)},{stroke and (_numbers(stroke.colour, 3), round(stroke.width * 100))}"


def _numbers(values: Iterable[float], places: int) -> str:
    return ",".join([str(round(value * 10**places)) for value in values])


def _outline(outline: Outline) -> str:
    return "".join([verb + _numbers(values, 2) for verb, values in outline])
