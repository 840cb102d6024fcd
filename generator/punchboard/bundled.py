"""Where the kits, fonts and templates that ship with Punchboard are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them at its top.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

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
    import zipfile

    with zipfile.ZipFile(FONTS / "game-icons" / "icons.zip") as archive:
        return frozenset(archive.namelist())


@cache
def template_names() -> frozenset[str]:
    return frozenset(path.stem for path in (TEMPLATES / "pieces").glob("*.yaml"))


def kit_names() -> list[str]:
    return sorted(path.parent.name for path in KITS.glob("*/game.yaml"))
