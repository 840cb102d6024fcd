"""What an element takes from those round it."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.geometry import compose, translation
from punchboard.draw.model import Colour, Matrix, Point
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.values import Inexact, length
from punchboard.draw.pictures.svg.vocabulary import EFFECTS, MARKERS, TRACED_INHERITED

_INHERITED = TRACED_INHERITED.union(MARKERS)
_LONGEST_VALUE = 200
_ORIGINS = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}


class Inherited(NamedTuple):
    ids: dict[str, Element]
    parents: dict[Element, Element]
    style: dict[str, str]
    matrix: Matrix
    viewport: Point

    def inside(self, element: Element) -> "Inherited":
        """With the element's own style and transform."""
        for key, turned_off in EFFECTS.items():
            if element.get(key, turned_off) != turned_off:
                raise Inexact
        matrix = self.matrix
        if "transform" in element.attrib:
            x, y = self._origin(element)
            turned = compose(values.transform(element.attrib["transform"]), translation(-x, -y))
            matrix = compose(matrix, compose(translation(x, y), turned))
        return Inherited(self.ids, self.parents, self.style | _own_style(element), matrix, self.viewport)

    def moved(self, matrix: Matrix) -> "Inherited":
        return self._replace(matrix=compose(self.matrix, matrix))

    def styled_as_parent_of(self, element: Element) -> "Inherited":
        """A definition takes its style from where it stands, and not from what uses it."""
        style: dict[str, str] = {}
        while element in self.parents:
            element = self.parents[element]
            style = _own_style(element) | style
        return self._replace(style=style)

    def used_by(self, use: Element) -> "tuple[Element | None, Inherited]":
        """What a <use> shows, and where."""
        x, y = length(use.get("x", "0"), self.viewport[0]), length(use.get("y", "0"), self.viewport[1])
        target = self.ids.get(use.attrib["href"][1:]) if "href" in use.attrib else None
        return target, self.moved(translation(x, y))

    @property
    def visible(self) -> bool:
        return self.style.get("visibility") not in ("hidden", "collapse")

    def paint(self, key: str, usual: str) -> Colour | Element | None:
        """The fill or the stroke: a colour, or the element that defines it."""
        text = self.style.get(key, usual)
        if targets := values.references(text):
            server = self.ids.get(targets[0][1:])
            if server is not None:
                return server
            text = text.partition(")")[2].strip() or "none"  # its fallback
        if text == "none":
            return None
        colour = values.colour(self.style.get("color", "#000000") if text == "currentColor" else text)
        if colour is None:
            raise Inexact
        return colour

    def _origin(self, element: Element) -> Point:
        x, y, *_ = [*element.get("transform-origin", "0 0").split(), "center", "center"]
        if x in ("top", "bottom") or y in ("left", "right"):
            x, y = y, x
        return length(_ORIGINS.get(x, x), self.viewport[0]), length(_ORIGINS.get(y, y), self.viewport[1])


def _own_style(element: Element) -> dict[str, str]:
    own = {key: value for key, value in element.attrib.items() if key in _INHERITED and value != "inherit"}
    if max(map(len, own.values()), default=0) > _LONGEST_VALUE:  # it would be read again for every shape
        raise Inexact
    if own.get("color") == "currentColor":
        del own["color"]
    return own
