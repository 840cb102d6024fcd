"""Where the kits, fonts and templates that ship with Punchboard are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them at its top.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

KITS = _ROOT / "data"
FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"


def kit_names() -> list[str]:
    return sorted(path.parent.name for path in KITS.glob("*/game.yaml"))
