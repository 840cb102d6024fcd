"""What an OpenDocument workbook's styles say of emphasis, of hidden tabs and of the height of rows."""

from typing import Any

from punchboard.kit.tables.rich_text import Emphasis
from punchboard.lazy_patterns import lazy_pattern

_BOLD_WEIGHTS = ("bold", "600", "700", "800", "900")
_POINTS_IN = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_LENGTH = lazy_pattern(rf"(-?\d{{0,6}}\.?\d{{1,20}})({'|'.join(_POINTS_IN)})")


def unprefixed(attributes: dict[str, str]) -> dict[str, str]:
    return {name.rpartition(":")[2]: value for name, value in attributes.items()} if attributes else attributes


def points(length: str) -> float:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _POINTS_IN[found[2]] if found else 0


class OdsStyles:
    def __init__(self) -> None:
        self.hiding_tabs: set[str] = set()
        self.row_heights: dict[str, float] = {}  # by style, in points
        self._changes: dict[str, dict[str, Any]] = {}  # by style: the fields of Emphasis that it sets
        self._current = ""

    def read(self, tag: str, attributes: dict[str, str]) -> None:
        """Takes in each element that comes before the tables, in order."""
        if tag.endswith("style"):  # also a number's, a list's or the default one, whose properties are not a cell's
            self._current = attributes.get("name", "") if tag == "style" else ""
            if self._current:
                self._changes[self._current] = dict(self._changes.get(attributes.get("parent-style-name", ""), {}))
        elif self._current and tag == "table-properties" and attributes.get("display") == "false":
            self.hiding_tabs.add(self._current)
        elif self._current and tag == "table-row-properties":
            self.row_heights[self._current] = points(attributes.get("row-height", ""))
        elif self._current and tag == "text-properties":
            self._changes[self._current].update(_emphasis_changes(attributes))

    def applied(self, name: str, emphasis: Emphasis) -> Emphasis:
        changes = self._changes.get(name)
        return emphasis._replace(**changes) if changes else emphasis


def _emphasis_changes(properties: dict[str, str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if "font-weight" in properties:
        changes["bold"] = properties["font-weight"] in _BOLD_WEIGHTS
    if "font-style" in properties:
        changes["italic"] = properties["font-style"] != "normal"
    if "text-line-through-style" in properties:
        changes["struck"] = properties["text-line-through-style"] != "none"
    if "text-position" in properties:
        changes["script"] = _script(properties["text-position"])
    return changes


def _script(position: str) -> str:
    """A position is `super`, `sub` or a rise such as `-33%`, and then perhaps a size."""
    rise = position.strip().partition(" ")[0]
    if not rise.strip("-0.%"):
        return ""
    return "sub" if rise == "sub" or rise.startswith("-") else "sup"
