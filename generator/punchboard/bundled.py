"""Where the kits, fonts and templates that ship with Punchboard are."""

import struct
import zlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them at its top.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]
_ZIP_HEADER = struct.Struct("<18xI4xHH")  # before each entry: its size, and that of its name and extras

KITS = _ROOT / "data"
FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"

# In the order in which they supply a character that the chosen font lacks. Add to the end, or faces would change.
FALLBACK_FONTS = (
    *("Fira Sans", "Noto Sans Symbols 2", "Noto Sans Symbols", "Noto Emoji"),
    *("Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari", "Noto Sans Thai"),
)
TEXT_FONTS = ("Fira Sans", "Fira Sans Condensed", "Alegreya")
DISPLAY_FONTS = ("Alfa Slab One", "Bangers", "Black Ops One", "Russo One")
FONT_NAMES = tuple(dict.fromkeys((*TEXT_FONTS, *DISPLAY_FONTS, *FALLBACK_FONTS)))


def font_file(family: str, style: str = "400Regular") -> Path:
    return FONTS / family.lower().replace(" ", "-") / f"{family.replace(' ', '')}_{style}.ttf"


@cache
def icon_names() -> frozenset[str]:
    return frozenset(_deflated_icons())


def icon_path(name: str) -> str:
    """As SVG path data."""
    return zlib.decompress(_deflated_icons()[name], -zlib.MAX_WBITS).decode("ascii")


@cache
def _deflated_icons() -> dict[str, memoryview]:
    """zipfile would take six times as long to list them, in nearly every build."""
    data, at, found = memoryview((FONTS / "game-icons" / "icons.zip").read_bytes()), 0, {}
    while bytes(data[at : at + 4]) == b"PK\3\4":
        size, name_size, extra_size = _ZIP_HEADER.unpack_from(data, at)
        name_at = at + _ZIP_HEADER.size
        at = name_at + name_size + extra_size + size
        found[str(data[name_at : name_at + name_size], "ascii")] = data[at - size : at]
    return found


@cache
def template_names() -> frozenset[str]:
    return frozenset(path.stem for path in (TEMPLATES / "pieces").glob("*.yaml"))


def kit_names() -> list[str]:
    return sorted(path.parent.name for path in KITS.glob("*/game.yaml"))
