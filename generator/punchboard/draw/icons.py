"""The bundled icons, and a kit's own."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from punchboard import bundled
from punchboard.draw import pictures
from punchboard.draw.colours import Palette
from punchboard.draw.digest import shared
from punchboard.draw.model import Box, Colour, Gradient, Group, Item, Outline, Path, Stroke
from punchboard.kit.nodes import source_of
from punchboard.kit.path_data import parse_path
from punchboard.kit.schema import hyphenated
from punchboard.problems import Fault, excerpt, suggest

CREDIT = "Icons by Lorc, Delapouite and other artists of game-icons.net, CC BY 3.0"
SIDE = 512

_HINTS = 30


def is_picture(name: str) -> bool:
    """Whether a cell names a file or an address, where it could also have named an icon."""
    return any(mark in name for mark in "./\\")


class Icons:
    def __init__(self, own: Mapping[str, Any], palette: Palette, picture: Callable[[str], "pictures.Art"]) -> None:
        self._own = {hyphenated(name): entry for name, entry in own.items()}
        self._palette, self._picture = palette, picture
        self._painted: dict[tuple[str, Colour | Gradient, Stroke | None], Group] = {}
        self._hints: dict[str, str] = {}

    def __contains__(self, name: str) -> bool:
        return hyphenated(name) in self._own or hyphenated(name) in bundled.icon_names()

    def is_own(self, name: str) -> bool:
        return hyphenated(name) in self._own

    def names(self) -> list[str]:
        return [*self._own, *sorted(bundled.icon_names())]

    def hint(self, name: str, otherwise: str, also: Iterable[str] = ()) -> str:
        """Searching the icons is slow, so only the first few mistakes get the nearest name."""
        if (key := otherwise + name) not in self._hints and len(self._hints) < _HINTS:
            # For 'wolf', 'wolf-head' is nearer than 'wool'.
            holding = sorted(
                (icon for icon in self.names() if name.casefold() in icon.split("-")),
                key=lambda icon: (len(icon), icon),
            )
            if holding and not also:
                self._hints[key] = f"Did you mean '{holding[0]}'? See more with: punchboard list icons {name}"
            else:
                self._hints[key] = suggest(name, [*also, *self.names()], otherwise)
        return self._hints.get(key, otherwise)

    def colour(self, name: str) -> Colour | None:
        """The colour that the kit gives this icon, if any."""
        entry = self._own.get(hyphenated(name), {})
        return self._palette.colour(entry["color"]) if "color" in entry else None

    def draw(self, name: str, box: Box, fill: Colour | Gradient, stroke: Stroke | None = None) -> Item:
        """As large as fits, in the middle of the box. A gradient is given on the icon's own square."""
        entry = self._own.get(hyphenated(name), {})
        target = entry.get("icon", name)
        if "path" not in entry and is_picture(target):
            art = self._picture(target)
            scale = min(box.width / art.width, box.height / art.height)
            width, height = art.width * scale, art.height * scale
            x, y = box.centre
            return Group((art.draw(Box(x - width / 2, y - height / 2, width, height), 600),), role="icon")
        side = min(box.width, box.height)
        scale = side / SIDE
        if stroke and scale:
            stroke = stroke._replace(width=round(stroke.width / scale, 1))
        if (name, fill, stroke) not in self._painted:
            outline = parse_path(entry["path"]) if "path" in entry else self._bundled(target)
            paths = [Path(outline, None, stroke)] if stroke else []
            credit = "" if "path" in entry else CREDIT
            self._painted[name, fill, stroke] = shared([*paths, Path(outline, fill)])._replace(credit=credit)
        matrix = (scale, 0, 0, scale, box.x + (box.width - side) / 2, box.y + (box.height - side) / 2)
        return self._painted[name, fill, stroke]._replace(matrix=matrix, role="icon")

    def _bundled(self, name: str) -> Outline:
        if hyphenated(name) not in bundled.icon_names():
            hint = self.hint(hyphenated(name), "Search for one with: punchboard list icons WORD")
            raise Fault("unknown-icon", f"There is no icon {excerpt(name)}.", hint, source_of(name, None))
        return parse_path(bundled.icon_path(hyphenated(name)))
