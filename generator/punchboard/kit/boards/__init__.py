"""A board's settings and table in, one graph of placed spaces out."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from punchboard.kit import limits, values
from punchboard.kit.boards.graph import graph_spaces
from punchboard.kit.boards.grid import grid_spaces
from punchboard.kit.boards.track import track_spaces
from punchboard.kit.folder import Folder
from punchboard.kit.model import Board, BoardSpace, Row
from punchboard.kit.outlines import PieceOutline
from punchboard.kit.schema import Settings
from punchboard.problems import Fault, Problems, excerpt, suggest

_MARGIN = (24.0, 10.0, 10.0, 10.0)
_MOST_NEIGHBOURS = 100


def read_board(
    settings: Settings,
    rows: Sequence[Row],
    folder: Folder,
    problems: Problems,
    dpi: float = values.USUAL_DPI,
    outline: PieceOutline | None = None,
) -> Board:
    size = (outline.width, outline.height) if outline else settings.get("size")
    given = [key for key in ("grid", "track", "graph") if key in settings]
    if size and not given and not rows:
        return Board("", {}, (), *size)
    if len(given) != 1:
        hint = "For example: track: {shape: snake, spaces: 40}. A mat with no spaces needs only a 'size'."
        raise Fault("bad-board", "A board needs exactly one of 'grid', 'track' and 'graph'.", hint, settings.source)
    layout = given[0]
    plan = settings[layout]
    scenery: list[BoardSpace] = []
    if layout == "grid":
        found, scenery = grid_spaces(plan, folder, problems)
        layout = plan.get("shape", "square")
    elif layout == "track":
        found = track_spaces(plan)
    else:
        found = graph_spaces(plan, problems)

    margin = settings.get("margin", _MARGIN)
    margins = margin * 4 if len(margin) == 1 else margin
    _, right, bottom, _ = margins
    if not ("path" in plan or "points" in plan):
        found, scenery = _moved_into(found, scenery, margins, size)
    spaces = {space.id: space for space in found}
    for row in rows:
        with problems.at(row.source):
            _apply_row(row, spaces, problems, dpi)

    everything = [*spaces.values(), *scenery]
    _, _, far_x, far_y = _extent(everything)
    width, height = size or (round(far_x + right, 2), round(far_y + bottom, 2))
    limits.enforce(max(width, height), limits.PIECE_MM, "mm along one side of the board", settings.source)
    for space in everything:
        near_x, near_y, far_x, far_y = _extent([space])
        if min(near_x, near_y, width - far_x, height - far_y) < -0.01:
            message = f"Space {space.id} lies past the edge of the {width:g} x {height:g} mm board."
            problems.error("off-board", message, space.source, "Move it, or give the board a larger size.")
            break
    _warn_of_overlap(spaces.values(), problems)
    return Board(layout, spaces, tuple(scenery), width, height)


def _extent(spaces: Sequence[BoardSpace]) -> tuple[float, float, float, float]:
    return (
        min(space.x - space.width / 2 for space in spaces),
        min(space.y - space.height / 2 for space in spaces),
        max(space.x + space.width / 2 for space in spaces),
        max(space.y + space.height / 2 for space in spaces),
    )


def _moved_into(
    spaces: list[BoardSpace], scenery: list[BoardSpace], margins: Sequence[float], size: tuple[float, float] | None
) -> tuple[list[BoardSpace], list[BoardSpace]]:
    """Put spaces that were laid out for the designer inside the margins, centred if the board has a set size."""
    top, right, bottom, left = margins
    near_x, near_y, far_x, far_y = _extent([*spaces, *scenery])
    dx, dy = left - near_x, top - near_y
    if size:
        dx += (size[0] - right - far_x - dx) / 2
        dy += (size[1] - bottom - far_y - dy) / 2
    moved = [replace(space, x=space.x + dx, y=space.y + dy) for space in [*spaces, *scenery]]
    return moved[: len(spaces)], moved[len(spaces) :]


def _apply_row(row: Row, spaces: dict[str, BoardSpace], problems: Problems, dpi: float) -> None:
    if "space" not in row.cells:
        hint = "Add a column 'space' that says which space each row is about."
        raise Fault("missing-column", "A board's table has no 'space' column.", hint, row.source._replace(line=1))
    filled = {key: text for key, text in row.cells.items() if key != "space" and text.strip()}
    if not row.cells["space"].strip():
        raise Fault("unknown-space", "This row does not say which space it is about.", "Fill in its 'space' cell.")
    for name in _named(row.cells["space"], spaces):
        space = spaces[name]
        # A row for one space may overrule a row for a range, but not another row for the same spaces.
        if space.source.file == row.source.file and space.cells.get("space") == row.cells["space"]:
            for key in filled:
                if space.cells.get(key, "") not in ("", filled[key]):
                    message = f"Space {name} was given another '{key}' on line {space.source.line}."
                    problems.error("duplicate-space", message, row.source, "Keep one of the two rows.")
        cells = {**dict.fromkeys(row.cells, ""), **space.cells, **filled, "space": row.cells["space"]}
        space = replace(space, cells=cells, source=row.source)
        if "next" in filled:
            ends = filled["next"].strip().lower() in ("none", "-")
            space = replace(space, links=() if ends else tuple(_named(filled["next"], spaces)))
        if "x" in filled and "y" in filled:
            space = replace(space, x=values.length(filled["x"], dpi), y=values.length(filled["y"], dpi))
        if "size" in filled:
            width, height = values.size(filled["size"], dpi)
            space = replace(space, width=width, height=height)
        spaces[name] = space


def _named(text: str, spaces: dict[str, BoardSpace]) -> list[str]:
    """The spaces in `27`, `28-33`, `F5` or a list of those."""
    if text.strip() in spaces:
        return [text.strip()]
    names: list[str] = []
    for part in re.split(r"\s*[,;]\s*|\s+", re.sub(r"\s*[-–]\s*", "-", text.strip())):
        if part not in spaces and re.fullmatch(r"[0-9]+(-[0-9]+)?", part):
            names += [str(number) for number in values.span(part)[: limits.SPACES + 2]]
        elif part not in spaces and part.upper() in spaces:
            names.append(part.upper())
        else:
            names.append(part)
    for name in names:
        if name not in spaces:
            ends = f"Its spaces run from {next(iter(spaces))} to {next(reversed(spaces))}."
            hint = ends if name.isdigit() else suggest(name, spaces, ends)
            raise Fault("unknown-space", f"The board has no space {excerpt(name)}.", hint)
    return names


def _warn_of_overlap(spaces: Iterable[BoardSpace], problems: Problems) -> None:
    """Of the first two that do. Spaces are sorted into squares, so that each is compared only with its neighbours."""
    in_order = sorted(spaces, key=lambda space: space.x)
    side = max(min(space.width, space.height) for space in in_order)
    squares: dict[tuple[int, int], list[BoardSpace]] = defaultdict(list)
    for space in in_order:
        across, down = int(space.x // side), int(space.y // side)
        for square in product((across - 1, across), (down - 1, down, down + 1)):
            for other in squares[square][-_MOST_NEIGHBOURS:]:
                reach = (min(space.width, space.height) + min(other.width, other.height)) / 2
                if math.dist((space.x, space.y), (other.x, other.y)) < 0.85 * reach:
                    hint = "Use a smaller 'cell', fewer spaces or a longer route."
                    problems.warning("spaces-overlap", f"Spaces {other.id} and {space.id} overlap.", space.source, hint)
                    return
        squares[across, down].append(space)
