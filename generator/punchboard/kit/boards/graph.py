"""Spaces at named points, and the links between them."""

from itertools import pairwise

from punchboard.kit import limits
from punchboard.kit.model import BoardSpace
from punchboard.kit.schema import Settings
from punchboard.problems import Fault, Problems, excerpt, suggest


def graph_spaces(graph: Settings, problems: Problems) -> list[BoardSpace]:
    points: Settings = graph["points"]
    if not points:
        raise Fault("bad-board", "The graph has no points.", "Write each as name: [x, y].", points.source)
    limits.enforce(len(points), limits.SPACES, "spaces", points.source)
    links: dict[str, dict[str, None]] = {name: {} for name in points}
    for chain in graph.get("links", ()):
        if len(chain) < 2:
            source = chain[0].source if chain else graph.place("links")
            problems.error("bad-value", "A link needs two spaces or more.", source, "Write links: [[a, b], [b, c]].")
        for name in chain:
            if name not in points:
                message = f"The graph has no point {excerpt(name)}."
                problems.error("unknown-space", message, name.source, suggest(name, points))
        for start, end in pairwise(chain):
            if start in points and end in points:
                links[start][str(end)] = None
                if not graph.get("one_way"):
                    links[end][str(start)] = None
    width, height = graph.get("cell", (20.0, 20.0))
    return [
        BoardSpace(str(name), tuple(links[name]), {}, points.place(name), x, y, width, height)
        for name, (x, y) in points.items()
    ]
