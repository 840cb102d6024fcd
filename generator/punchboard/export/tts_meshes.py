"""A die as a model for Tabletop Simulator: its solid, wrapped in the picture of its net."""

import math
from typing import Any

from punchboard.export.decimals import decimals
from punchboard.pieces.model import Facet, Piece
from punchboard.pieces.solids import normal, scaled


def obj_file(die: Piece, unit: float) -> bytes:
    """Wavefront OBJ, in units of this many mm. It lists a face's corners anticlockwise, and its pictures' y is up."""
    lines, first = [], 1
    for number, facet in enumerate(die.facets, 1):
        lines += [f"v {decimals(scaled(corner, 1 / unit))}" for corner in facet.corners]
        lines += [f"vt {x / die.front.width:.5f} {1 - y / die.front.height:.5f}" for x, y in facet.on_net]
        lines.append(f"vn {decimals(normal(*facet.corners[:3]))}")
        for corner in range(first + 1, first + len(facet.corners) - 1):
            lines.append("f " + " ".join(f"{index}/{index}/{number}" for index in (first, corner + 1, corner)))
        first += len(facet.corners)
    return "".join(f"{line}\n" for line in lines).encode("ascii")


def rotation_values(die: Piece) -> list[dict[str, Any]]:
    """How it lies for each result, from which the game reads a roll. A four-sided one has its face down."""
    way = -1 if len(die.facets) == 4 else 1
    return [{"Value": facet.result, "Rotation": _bringing_up(facet, way)} for facet in die.facets]


def _bringing_up(facet: Facet, way: int) -> dict[str, float]:
    """The game mirrors a model's x as it loads it, and then turns it about z, x and y in that order."""
    x, y, z = scaled(normal(*facet.corners[:3]), way)
    about_x, about_z = math.atan2(-z, math.hypot(x, y)), math.atan2(-x, y)
    return {"x": round(math.degrees(about_x), 2), "y": 0, "z": round(math.degrees(about_z), 2)}
