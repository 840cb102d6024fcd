"""How much an SVG would draw with every reuse written out. A few lines can ask for billions of shapes."""

import re
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.draw.pictures.svg.markup import unsupported
from punchboard.draw.pictures.svg.values import NUMBER, references
from punchboard.kit import limits

_DEFINITIONS = {"defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "linearGradient", "radialGradient"}


class Cost(NamedTuple):
    elements: int
    points: int
    depth: int


def weigh(root: Element, ids: dict[str, Element], nested: dict[Element, Cost], name: str) -> Cost:
    """Raises a Fault if the drawing is past a limit, or contains itself."""
    known: dict[Element, Cost | None] = {}

    def cost_of(element: Element, level: int) -> Cost:
        limits.enforce(level, limits.SVG_DEPTH, f"levels of nesting in {name}")
        if element in known:
            if (cost := known[element]) is None:
                raise unsupported(name, "has a part that contains itself")
            return cost
        known[element] = None
        parts = [child for child in element if child.tag not in _DEFINITIONS]
        if (address := element.get("href", "")).startswith("#") and address[1:] in ids:
            parts.append(ids[address[1:]])
        costs = [cost_of(part, level + 1) for part in parts] + ([nested[element]] if element in nested else [])
        elements = 1 + sum(cost.elements for cost in costs)
        points = _own_points(element)
        points += sum(cost.points for cost in costs)
        # Paints and markers are inherited, so each shape or point below may draw them again.
        repeats = {"fill": elements, "stroke": elements, "marker-start": elements, "marker-end": elements}
        repeats |= {"marker-mid": points, "clip-path": 1, "mask": 1, "filter": 1}
        for key in repeats.keys() & element.attrib.keys():
            for reference in references(element.attrib[key]):
                if (target := ids.get(reference[1:])) is not None:
                    costs.append(cost := cost_of(target, level + 1))
                    if target.tag.endswith("Gradient"):
                        points += (cost.elements + cost.points) * repeats[key]
                    else:
                        elements += cost.elements * repeats[key]
                        points += cost.points * repeats[key]
        total = known[element] = Cost(elements, points, 1 + max((cost.depth for cost in costs), default=0))
        limits.enforce(total.depth, limits.SVG_DEPTH, f"levels of nesting in {name}")
        limits.enforce(total.elements, limits.SVG_ELEMENTS, f"elements in {name}, counting each reuse")
        limits.enforce(total.points, limits.SVG_POINTS, f"points in {name}, counting each reuse")
        return total

    return cost_of(root, 1)


def _own_points(element: Element) -> int:
    """A letter counts as its outline might, and so does bulk of any other kind."""
    numbers = re.finditer(NUMBER, element.get("d") or element.get("points") or "")
    letters = len((element.text or "").strip()) if element.tag in ("text", "tspan") else 0
    bulk = sum(len(value) for key, value in element.attrib.items() if key != "href")
    return max(sum(1 for _ in islice(numbers, 2 * limits.SVG_POINTS + 2)) // 2, bulk // 40) + 20 * letters
