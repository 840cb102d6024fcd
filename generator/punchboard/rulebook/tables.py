"""Tables as strips. A row is sliced into its lines, so that even one taller than a page can be printed."""

import re
from dataclasses import replace

from punchboard.draw import geometry
from punchboard.draw.colours import tint
from punchboard.draw.model import PT, Box, Colour, Item, Path, Stroke
from punchboard.draw.text.lines import TextStyle
from punchboard.rulebook.document import RichText, TableBlock, one_below_another
from punchboard.rulebook.strips import Keep, Strip, StripGround, held
from punchboard.rulebook.style import BookStyle

_NUMBER = re.compile(r"[-+−–×x\d.,%/ ]*")
_SMALLEST = 6.5 * PT
_SHORT = 7  # rows in a table that should stay whole; likewise lines in a row


def table_strips(table: TableBlock, book_style: BookStyle, x: float, width: float, page_height: float) -> list[Strip]:
    style, widths = _measured(table, book_style, width)
    pad = 0.5 * style.size
    aligns = [
        align or ("center" if table.rows and all(_NUMBER.fullmatch(row[n].words) for row in table.rows) else "")
        for n, align in enumerate(table.aligns)
    ]

    def row_strips(cells: list[RichText], style: TextStyle, fill: Colour | None) -> list[Strip]:
        columns, left = [], x
        for cell, align, room in zip(cells, aligns, widths, strict=True):
            inset = min(pad, room / 6)
            columns.append((left + inset, book_style.lines(cell, style._replace(align=align), room - 2 * inset)))
            left += room
        panel = _ground(x, width, fill, tint(book_style.strong, 0.3))
        typed = tuple({line for cell in cells for line in cell.lines})
        if any(span.picture for cell in cells for span in cell.spans):
            blocks = [(left, [one_below_another(lines)]) for left, lines in columns]
            if max(lines[0].height for _, lines in blocks) < page_height / 2:
                columns = blocks  # one slice, so that words wrap beside a picture
        count, strips = max(len(lines) for _, lines in columns), []
        for number in range(count):
            above = 0.55 * pad if number == 0 else 0
            below = 0.55 * pad if number == count - 1 else 0
            across = [(left, lines[number]) for left, lines in columns if number < len(lines)]
            height = max(line.height for _, line in across)
            items = tuple(line.at(left, above + (height - line.height) / 2) for left, line in across)
            keep = Keep.FIRMLY if count <= _SHORT or number in (0, count - 2) else Keep.RATHER
            strips.append(
                Strip(above + height + below, items, keep=Keep.FREE if below else keep, panels=(panel,), lines=typed)
            )
        return strips

    header: list[Strip] = []
    if not all(cell.blank for cell in table.header):
        header = row_strips(table.header, style._replace(bold=True, colour=book_style.on_primary), book_style.primary)
    fits_again = sum(strip.height for strip in header) < page_height / 3
    header = held(header, Keep.ALWAYS if fits_again else Keep.RATHER, last=bool(table.rows))
    strips = list(header)
    for number, cells in enumerate(table.rows):
        row = row_strips(cells, style, book_style.wash if number % 2 else None)
        if number < len(table.rows) - 1 and (len(table.rows) <= _SHORT or number in (0, len(table.rows) - 2)):
            alone = number in (0, len(table.rows) - 2) and len(row) < 3
            row[-1] = replace(row[-1], keep=Keep.FIRMLY if alone else Keep.RATHER)
        strips += [replace(strip, opening=tuple(header) if fits_again else ()) for strip in row]
    return strips


def _ground(x: float, width: float, fill: Colour | None, rule: Colour) -> StripGround:
    def draw(top: float, height: float) -> list[Item]:
        box = Box(x, top, width, height)
        line = Path(geometry.polyline([(x, box.bottom), (box.right, box.bottom)]), None, Stroke(rule, 0.2))
        return [Path(geometry.rectangle(box), fill), line] if fill else [line]

    return StripGround(draw)


def _measured(table: TableBlock, book_style: BookStyle, width: float) -> tuple[TextStyle, list[float]]:
    """Columns share the width by how much they hold. The type shrinks before a word is broken."""
    style = book_style.style(0.92, leading=1.25)
    least, most = [2.0] * len(table.header), [2.0] * len(table.header)  # in ems, with the padding
    for row in (table.header, *table.rows):
        for number, cell in enumerate(row):
            for paragraph in book_style.shape(cell, style._replace(bold=row is table.header)):
                least[number] = max([least[number], *(min(word.width, 14) + 1.02 for word in paragraph.words)])
                most[number] = max(most[number], sum(word.advance for word in paragraph.words) + 1.02)
    size = max(min(style.size, width / sum(least)), min(_SMALLEST, style.size))
    room = width / size
    if sum(most) <= room or sum(least) >= room - 1e-9:
        shares = most if sum(most) <= room else least
    else:
        # Short columns are filled first, so that a name does not wrap to give a long text one more word.
        shares, spare = list(least), room - sum(least)
        waiting = sorted(range(len(most)), key=lambda number: most[number] - least[number])
        for done, number in enumerate(waiting):
            weight = most[number] ** 0.5 / sum(most[other] ** 0.5 for other in waiting[done:])
            given = max(0, min(most[number] - least[number], spare * weight))
            shares[number], spare = shares[number] + given, spare - given
    return style._replace(size=size), [width * share / sum(shares) for share in shares]
