"""The rows that a die, a dial, a set of dominoes or a sheet has when it is given none, and their usual sizes."""

from itertools import combinations_with_replacement

from punchboard.kit.schema import Settings

Cells = dict[str, str]
Size = tuple[float, float]

# The length of a die's edge, by its sides. Each is large enough to fold, and to read from across a table.
DIE_EDGES = {4: 32.0, 6: 20.0, 8: 26.0, 10: 26.0, 12: 15.0, 20: 20.0}

_DIAL_PER_NUMBER = 2.7  # mm of its width, which leaves each number about 6 mm of the rim
_DIAL_WIDTHS = (50.0, 180.0)


def sides(settings: Settings, title: str) -> list[Cells]:
    return _numbered(range(1, settings.get("sides", 6) + 1))


def dial_numbers(settings: Settings, title: str) -> list[Cells]:
    return _numbered(settings.get("numbers", range(11)))


def _numbered(numbers: range) -> list[Cells]:
    return [{"name": str(number), "value": str(number)} for number in numbers]


def domino_set(settings: Settings, title: str) -> list[Cells]:
    pairs = combinations_with_replacement(range(settings.get("double", 6) + 1), 2)
    return [{"name": f"{left}-{right}", "left": str(left), "right": str(right)} for left, right in pairs]


def one_sheet(settings: Settings, title: str) -> list[Cells]:
    return [{"name": title}]


def die_size(rows: int) -> Size:
    edge = DIE_EDGES.get(rows, DIE_EDGES[6])
    return edge, edge


def dial_size(rows: int) -> Size:
    width = float(round(min(max(rows * _DIAL_PER_NUMBER, _DIAL_WIDTHS[0]), _DIAL_WIDTHS[1])))
    return width, width
