"""Squares and hexes from a text map and its legend."""

import math
import re
from collections import Counter
from itertools import pairwise

from punchboard.kit import limits, values
from punchboard.kit.folder import Folder
from punchboard.kit.model import BoardSpace
from punchboard.kit.nodes import MapNode, ScalarNode
from punchboard.kit.schema import Settings, wrong_type
from punchboard.kit.tables import column_key
from punchboard.kit.tables.encodings import decode
from punchboard.kit.tables.names import column_letter
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
_HEX_SIDES = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))  # across is counted in half hexes

_Line = tuple[Source, list[tuple[int, str]]]  # each symbol, after the column in which it was typed


def grid_spaces(grid: Settings, folder: Folder, problems: Problems) -> tuple[list[BoardSpace], list[BoardSpace]]:
    """The spaces, and the scenery."""
    legend = _legend(grid)
    lines = _lines(grid["map"], legend, folder, problems)
    hexes = grid.get("shape") == "hex"
    symbols = _hex_places(lines) if hexes else _square_places(lines)
    cells = {place: _cells(symbol, legend, lines[place[1]][0], problems) for place, symbol in symbols.items()}
    per_column = 2 if hexes else 1
    names = {(across, down): f"{column_letter(across // per_column)}{down + 1}" for across, down in symbols}
    free = {place for place in symbols if not values.flag(cells[place].get("blocked", ""))}
    if not free:
        raise Fault("bad-map", "The map has no space that a piece could stand on.", "Add some.", lines[0][0])

    width = grid.get("cell", 25.0)
    steps: tuple[tuple[int, int], ...]
    if hexes:
        height = width * 2 / math.sqrt(3)
        pitch_x, pitch_y = width / 2, height * 0.75
        steps = _HEX_SIDES
    else:
        height = pitch_x = pitch_y = width
        steps = _SIDES + _CORNERS if grid.get("diagonals") else _SIDES
    spaces: list[BoardSpace] = []
    scenery: list[BoardSpace] = []
    for place, name in names.items():
        across, down = place
        near = [(across + dx, down + dy) for dx, dy in steps] if place in free else []
        links = tuple(names[other] for other in near if other in free)
        space = BoardSpace(name, links, cells[place], lines[down][0], across * pitch_x, down * pitch_y, width, height)
        (spaces if place in free else scenery).append(space)
    return spaces, scenery


def _legend(grid: Settings) -> dict[str, dict[str, str]]:
    legend: dict[str, dict[str, str]] = {}
    for symbol, entry in grid.get("legend", {}).items():
        cells = entry if isinstance(entry, MapNode) else {"type": entry}
        for key, value in cells.items():
            if not isinstance(value, ScalarNode):
                raise wrong_type(value, key, "one value")
        legend[symbol] = {column_key(key): value for key, value in cells.items() if isinstance(value, ScalarNode)}
    return legend


def _cells(symbol: str, legend: dict[str, dict[str, str]], source: Source, problems: Problems) -> dict[str, str]:
    if symbol in legend:
        return {"symbol": symbol, **legend[symbol]}
    if symbol == "#":
        return {"symbol": symbol, "blocked": "yes"}
    if symbol != "." and legend:
        hint = suggest(symbol, legend, f"Add it to the legend, or use one of: {' '.join(legend)}")
        problems.error("unknown-symbol", f"The map's {excerpt(symbol)} is not in its legend.", source, hint)
    return {"symbol": symbol, "label": "" if symbol == "." else symbol}


def _lines(given: ScalarNode, legend: dict[str, dict[str, str]], folder: Folder, problems: Problems) -> list[_Line]:
    if re.fullmatch(r"[^\n]*\w\.[A-Za-z]{2,4}", given.strip()):
        try:
            text = decode(folder.read(given, limits.YAML_BYTES), given, problems)
        except Fault as fault:
            raise fault.at(given.source) from fault
        file, first = str(given), 1
    else:
        text, file, first = str(given), given.source.file, (given.source.line or 0) + 1
    limits.enforce(len("".join(text.split())), limits.SPACES * 8, "characters in the map", Source(file, first))
    typed = [(Source(file, first + n), line.expandtabs(2)) for n, line in enumerate(text.splitlines()) if line.strip()]
    # Symbols may be typed with spaces between, saved from a spreadsheet with commas, or run together.
    separators = r"\s" + "".join(mark for mark in ",;" if mark not in legend)
    has_separators = any(re.search(f"[{separators}]", line.strip()) for _, line in typed)
    has_long_symbols = any(len(symbol) > 1 for symbol in legend)
    pattern = f"[^{separators}]+" if has_separators or has_long_symbols else r"\S"
    lines = [(source, [(found.start(), found[0]) for found in re.finditer(pattern, line)]) for source, line in typed]
    limits.enforce(sum(len(symbols) for _, symbols in lines), limits.SPACES, "spaces on the map", Source(file, first))
    filled = [(source, symbols) for source, symbols in lines if symbols]
    if not filled:
        raise Fault("bad-map", "The map is empty.", "Type one symbol for each space.", given.source)
    return filled


def _square_places(lines: list[_Line]) -> dict[tuple[int, int], str]:
    ((usual, _),) = Counter(len(symbols) for _, symbols in lines).most_common(1)
    for source, symbols in lines:
        if len(symbols) != usual:
            message = f"This row of the map has {len(symbols)} symbols, but others have {usual}."
            raise Fault("bad-map", message, "Give every row as many; fill gaps with #.", source)
    return {
        (across, down): symbol for down, (_, symbols) in enumerate(lines) for across, (_, symbol) in enumerate(symbols)
    }


def _hex_places(lines: list[_Line]) -> dict[tuple[int, int], str]:
    """A map typed as a honeycomb keeps its shape. In one typed as a block, every second row moves right."""
    indents = [symbols[0][0] for _, symbols in lines]
    parities = [{column % 2 for column, _ in symbols} for _, symbols in lines]
    if all(len(one) == 1 for one in parities) and all(above != below for above, below in pairwise(parities)):
        least = min(indents)
        return {(column - least, down): symbol for down, (_, symbols) in enumerate(lines) for column, symbol in symbols}
    first_is_indented = len(indents) > 1 and indents[0] > indents[1]
    shifts = (1, 0) if first_is_indented else (0, 1)  # of even and odd rows
    return {(2 * across + shifts[down % 2], down): symbol for (across, down), symbol in _square_places(lines).items()}
