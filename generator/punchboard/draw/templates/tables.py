"""Draws a `table` layer: ruled cells that fill its box, to read or to write in."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.colours import tint
from punchboard.draw.model import Box, Group, Item, Outline, Path, Stroke
from punchboard.draw.templates import contents
from punchboard.draw.templates.contents import Values
from punchboard.draw.templates.keys import Length
from punchboard.draw.templates.table_cells import TableCells
from punchboard.draw.text.lines import TextStyle, break_lines, fit
from punchboard.draw.text.setting import set_block
from punchboard.draw.text.words import Paragraph
from punchboard.problems import Fault

Shaper = Callable[[str, TextStyle, float], list[Paragraph]]

_USUAL_LINE = Length(0.2)
_PADDING = 1.4
_HEADING = (7.0, 12.0)  # the least and the most height of a line for players' names
_WRITABLE = 3.5  # mm: the lowest row that a pencil can fill in
_MOST_FOR_LABELS = 0.45  # of the width


class DrawnTable(NamedTuple):
    items: list[Item]
    text_lines: list[Box]


class _Cell(NamedTuple):
    text: str
    box: Box
    style: TextStyle


def draw_table(
    table: TableCells, values: Values, box: Box, unit: float, assets: Assets, shape: Shaper, problems: list[TextProblem]
) -> DrawnTable:
    style = contents.text_style({"line_height": 1.05, **values}, box, unit, assets)
    shares = table.widths or _shares(table, style, box.width, shape)
    xs = list(accumulate((box.width * share / sum(shares) for share in shares), initial=box.x))
    ys = list(accumulate(_heights(table, box.height), initial=box.y))
    if (height := ys[-1] - ys[-2]) < _WRITABLE and not all(table.lines[-1]):
        message = f"The table's rows are {height:.1f} mm high, which is too low to write in."
        problems.append(TextProblem("warning", Fault("low-rows", message, "Use a larger size, or fewer rows.")))

    drawn = DrawnTable([_shading(table, box, ys, assets), *_rules(table, values, xs, ys, unit, assets)], [])
    cells = _cells(table, xs, ys, style)
    for alike in (cells[:1], cells[1:]) if table.has_heading else (cells,):
        filled = [cell for line in alike for cell in line if cell.text.strip()]
        _letter(filled, values.get("valign", "middle"), assets, shape, drawn, problems)
    return drawn


def _shares(table: TableCells, style: TextStyle, width: float, shape: Shaper) -> list[float]:
    """The first column takes the width that its words need, and the others are alike."""
    across = len(table.lines[0])
    if across == 1:
        return [1]
    bold = style._replace(bold=True)
    firsts = dict.fromkeys(line[0] for line in table.lines if line[0].strip())
    widest = max((break_lines(shape(text, bold, width), bold, width, bold.size).width for text in firsts), default=0)
    first = min(widest + 2 * _PADDING + 1, _MOST_FOR_LABELS * width)
    if not table.has_labels:
        first = max(first, width / across)
    return [first, *[(width - first) / (across - 1)] * (across - 1)]


def _heights(table: TableCells, height: float) -> list[float]:
    count = len(table.lines)
    if not table.has_heading:
        return [height / count] * count
    heading = min(max(height / count, _HEADING[0]), _HEADING[1], 1.6 * height / count)
    return [heading, *[(height - heading) / (count - 1)] * (count - 1)]


def _is_strong(table: TableCells, row: int) -> bool:
    return (table.has_heading and row == 0) or (table.has_total and row == len(table.lines) - 1)


def _shading(table: TableCells, box: Box, ys: Sequence[float], assets: Assets) -> Group:
    """Pale enough for pencil to show on. A plain grid has no lines to follow, and gets none."""
    shade, bands = assets.palette.colour(table.shade), []
    for row, (top, bottom) in enumerate(pairwise(ys)):
        is_strong = _is_strong(table, row)
        if shade.alpha and (is_strong or (table.has_heading and row % 2 == 0)):
            band = geometry.rectangle(Box(box.x, top, box.width, bottom - top))
            bands.append(Path(band, tint(shade, 0.2 if is_strong else 0.06)))
    return Group(tuple(bands), role="decor")


def _rules(
    table: TableCells, values: Values, xs: Sequence[float], ys: Sequence[float], unit: float, assets: Assets
) -> list[Path]:
    colour = values.get("stroke") or assets.palette.colour("ink lighter 35%")
    width = max(0, values.get("stroke_width", _USUAL_LINE).of(ys[-1] - ys[0], unit))

    def lines(uprights: Sequence[float], levels: Sequence[float]) -> Outline:
        ends = [[(x, ys[0]), (x, ys[-1])] for x in uprights] + [[(xs[0], y), (xs[-1], y)] for y in levels]
        return tuple(segment for line in ends for segment in geometry.polyline(line))

    levels = [y for y, wanted in ((ys[1], table.has_heading), (ys[-2], table.has_total)) if wanted]
    heavy = lines([xs[0], xs[-1], *(xs[1:2] if table.has_labels else ())], [ys[0], ys[-1], *levels])
    paths = [
        Path(lines(xs[1:-1], ys[1:-1]), None, Stroke(colour, width, values.get("dash", ()))),
        Path(heavy, None, Stroke(colour, 2 * width, cap="square")),
    ]
    return [path for path in paths if path.outline and colour.alpha and width]


def _cells(table: TableCells, xs: Sequence[float], ys: Sequence[float], style: TextStyle) -> list[list[_Cell]]:
    first_is_worded = any(character.isalpha() for line in table.lines[table.has_heading : -1] for character in line[0])
    lines = []
    for row, (top, bottom) in enumerate(pairwise(ys)):
        line = []
        for column, (left, right) in enumerate(pairwise(xs)):
            across, down = min(_PADDING, (right - left) / 10), min(_PADDING / 2, (bottom - top) / 15)
            box = Box(left + across, top + down, right - left - 2 * across, bottom - top - 2 * down)
            is_label = column == 0 and first_is_worded and (table.has_labels or table.has_heading)
            align = style.align or ("left" if is_label else "center")
            own = style._replace(bold=style.bold or _is_strong(table, row), align=align)
            line.append(_Cell(table.lines[row][column], box, own))
        lines.append(line)
    return lines


def _letter(
    cells: Sequence[_Cell], valign: str, assets: Assets, shape: Shaper, drawn: DrawnTable, problems: list[TextProblem]
) -> None:
    """All at one size: the largest at which each fits."""
    shaped = [shape(cell.text, cell.style, cell.box.width) for cell in cells]
    sizes = []
    for (text, box, style), paragraphs in zip(cells, shaped, strict=True):
        (block,), fits = fit([(paragraphs, style, box.width)], box.height)
        if not fits:
            problems.append(contents.overflow(text, block, box.width))
            return
        sizes.append(block.size)
    for (_, box, style), paragraphs in zip(cells, shaped, strict=True):
        block = break_lines(paragraphs, style, box.width, min(sizes))
        drawn.items.extend(set_block(block, box, valign, assets.icons, drawn.text_lines))
