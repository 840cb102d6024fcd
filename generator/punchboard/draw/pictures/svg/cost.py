"""How much an SVG would draw with every reuse written out. A few lines can ask for billions of shapes."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.pictures.svg.markup import unsupported
from punchboard.draw.pictures.svg.values import references
from punchboard.kit import limits

_DEFINITIONS = {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "linearGradient", "radialGradient"}
_REFERRING = ("fill", "stroke", "marker-start", "marker-mid", "marker-end", "clip-path", "mask", "filter")
_EXPONENT = re.compile(rb"\de-?\d")
_DIGITS_AND_SPACES = bytes(ord("0") if chr(code) in "0123456789." else ord(" ") for code in range(256))


class Cost(NamedTuple):
    elements: int
    points: int
    depth: int


def weigh(root: Element, ids: dict[str, Element], nested: dict[Element, Cost], name: str) -> Cost:
    """Raises a Fault if the drawing is past a limit, or contains itself."""
    return _Weigher(ids, nested, name).cost_of(root, 1)


class _Weigher:
    def __init__(self, ids: dict[str, Element], nested: dict[Element, Cost], name: str) -> None:
        self.ids, self.nested, self.name = ids, nested, name
        self.known: dict[Element, Cost | None] = {}  # None while an element is being weighed

    def cost_of(self, element: Element, level: int) -> Cost:
        if level > limits.SVG_DEPTH:
            self._enforce(Cost(0, 0, level))
        if element not in self.known:
            self.known[element] = None
            self.known[element] = self._weighed(element, level)
        cost = self.known[element]
        if cost is None:
            raise unsupported(self.name, "has a part that contains itself")
        return cost

    def _weighed(self, element: Element, level: int) -> Cost:
        elements, points, depth = 1, _own_points(element), 0
        for cost in self._contents(element, level + 1):
            elements, points, depth = elements + cost.elements, points + cost.points, max(depth, cost.depth)
        # Paints and markers are inherited, so each shape or point below may draw them again.
        repeats = {"clip-path": 1, "mask": 1, "filter": 1, "marker-mid": points}
        shapes = elements
        for key, target in self._referred_to(element):
            cost, times = self.cost_of(target, level + 1), repeats.get(key, shapes)
            depth = max(depth, cost.depth)
            if target.tag.endswith("Gradient"):
                points += (cost.elements + cost.points) * times
            else:
                elements += cost.elements * times
                points += cost.points * times
        total = Cost(elements, points, depth + 1)
        if elements > limits.SVG_ELEMENTS or points > limits.SVG_POINTS or total.depth > limits.SVG_DEPTH:
            self._enforce(total)
        return total

    def _contents(self, element: Element, level: int) -> Iterator[Cost]:
        for child in element:
            if child.tag not in _DEFINITIONS:
                yield self.cost_of(child, level)
        address = element.get("href", "")
        if address.startswith("#") and address[1:] in self.ids:
            yield self.cost_of(self.ids[address[1:]], level)
        if element in self.nested:
            yield self.nested[element]

    def _referred_to(self, element: Element) -> Iterator[tuple[str, Element]]:
        for key in _REFERRING:
            if key in element.attrib:
                for reference in references(element.attrib[key]):
                    if reference[1:] in self.ids:
                        yield key, self.ids[reference[1:]]

    def _enforce(self, cost: Cost) -> None:
        limits.enforce(cost.depth, limits.SVG_DEPTH, f"levels of nesting in {self.name}")
        limits.enforce(cost.elements, limits.SVG_ELEMENTS, f"elements in {self.name}, counting each reuse")
        limits.enforce(cost.points, limits.SVG_POINTS, f"points in {self.name}, counting each reuse")


def _own_points(element: Element) -> int:
    """A letter counts as its outline might, and so does bulk of any other kind."""
    numbers = _count_numbers(element.get("d") or element.get("points") or "")
    letters = len((element.text or "").strip()) if element.tag in ("text", "tspan") else 0
    bulk = sum(map(len, element.attrib.values())) - len(element.get("href", ""))
    return max(numbers // 2, bulk // 40) + 20 * letters


def _count_numbers(text: str) -> int:
    """Without reading them. Where they are run together, as in ".5.5", the count may be as low as half."""
    data = f" {text}".encode()
    runs_of_digits = data.translate(_DIGITS_AND_SPACES).count(b" 0")
    exponents = len(_EXPONENT.findall(data)) if b"e" in data else 0
    return max(runs_of_digits - exponents, data.count(b"."))
