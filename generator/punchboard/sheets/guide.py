"""The one-page assembly guide."""

import math
from collections.abc import Sequence
from itertools import pairwise

from punchboard.draw.colours import darkened, lightness, tint
from punchboard.draw.geometry import bounds, ellipse, outline_of, polyline, rectangle
from punchboard.draw.model import PT, WHITE, Box, Glyphs, Group, Item, Matrix, Path, Stroke
from punchboard.pieces.model import Piece
from punchboard.sheets.contents import ContentsEntry, entries, jobs, settings
from punchboard.sheets.diagrams import DIAGRAMS, SIZE, Inks
from punchboard.sheets.footer import GREY
from punchboard.sheets.marks import INK, fold_lines, hatching
from punchboard.sheets.sides import SheetRenderer, SheetSide

_PAGE = (190.0, 255.0)  # the least room it is designed for; on other paper it is scaled
_HEADING = 11.0
_BANNER = 30.0
_ROW = 5.6
_LEGIBLE = 3.2 * PT
_MOST_JOBS = 7
_MOST_NOTES = 8


def draw_guide(
    renderer: SheetRenderer, pieces: Sequence[Piece], pages: Sequence[SheetSide], backs: Sequence[SheetSide]
) -> Group:
    free = renderer.guide_furnishing.free
    # A landscape page is short but takes more columns.
    scale = min(free.width / _PAGE[0], free.height / (_PAGE[1] if free.width < free.height else 215))
    if 1 < scale < 1.2:  # not worth enlarging
        scale = 1
    guide = _Guide(renderer, free.width / scale)
    listed = entries(pieces, pages, renderer.about.own_words)
    printing = guide.printing(pages, backs)
    making = guide.making(listed, pages, bool(backs), {piece.folding for piece in pieces})
    notes = guide.notes()
    fixed = _BANNER + 2 + sum(height for _, height in (printing, making, notes))
    contents = guide.contents(listed, max(45, free.height / scale - fixed - 3))
    items = guide.banner()
    y = _BANNER + 2
    spare = min(5, max(0, free.height / scale - fixed - contents[1] - 3) / 4)
    for section, height in (contents, printing, making, notes):
        items.append(Group(tuple(section), (1, 0, 0, 1, 0, y + spare)))
        y += height + spare
    shrunk = min(scale, free.height / y)
    return Group(tuple(items), (shrunk, 0, 0, shrunk, free.centre[0] - guide.width * shrunk / 2, free.y))


def _miniature(item: Item, scale: float) -> Item:
    """Small text is traced, or becomes a line, so that a search of the PDF finds the real piece."""
    if isinstance(item, Glyphs) and item.size * scale < 7 * PT:
        box = bounds(item)
        if box is None:
            return item
        if item.size * scale >= _LEGIBLE:
            letters = outline_of(item)
            halo = [Path(letters, None, item.stroke)] if item.stroke else []
            return Group((*halo, Path(letters, item.fill)), role="icon")  # which low ink keeps dark
        middle, colour = item.y - 0.3 * item.size, item.fill._replace(alpha=0.55 * item.fill.alpha)
        return Path(polyline([(box.x, middle), (box.right, middle)]), None, Stroke(colour, 0.4 * item.size))
    if isinstance(item, Group):
        inner = scale * (math.hypot(*item.matrix[:2]) if item.matrix else 1)
        children = tuple(_miniature(child, inner) for child in item.items)
        if any(new is not old for new, old in zip(children, item.items, strict=True)):
            return item._replace(items=children, key="", notable=None)
    return item


def _fitting(width: float, height: float, box: Box) -> Matrix:
    scale = min(box.width / width, box.height / height, 1)
    return (scale, 0, 0, scale, box.centre[0] - width * scale / 2, box.centre[1] - height * scale / 2)


def _thumbnail(entry: ContentsEntry, box: Box) -> Group:
    piece = entry.sample
    face = piece.sides[0] if piece.sides and piece.sides[0].shape == "square" else piece.front
    outline = piece.outline if face is piece.front else rectangle(Box(0, 0, face.width, face.height))
    matrix = _fitting(face.width, face.height, box)
    art = _miniature(entry.board.art if entry.board and face is piece.front else face.draw(), matrix[0])
    return Group((Group((art,), clip=outline), Path(outline, stroke=Stroke(GREY, 0.15 / matrix[0]))), matrix)


class _Guide:
    """Each section is drawn from its own top, and comes with its height."""

    def __init__(self, renderer: SheetRenderer, width: float) -> None:
        self.about, self.label, self.options, self.width = renderer.about, renderer.label, renderer.options, width
        self.own_words = self.about.own_words
        accent = self.about.accent._replace(alpha=1)
        self.accent, self.strong = accent, darkened(accent, 0.4)
        self.wash = tint(self.strong, 0.08)

    def banner(self) -> list[Item]:
        colour = WHITE if lightness(self.accent) < 0.58 else INK
        parts = (self.own_words("Print-and-play kit"), self.own_words("assembly guide"), self.about.edition)
        subtitle = " · ".join(filter(None, parts))
        title = Box(7, 3, self.width - 14, 17)
        return [
            Path(rectangle(Box(0, 0, self.width, _BANNER), 2.5), self.accent),
            self.label(self.about.title, title, size=32, display=True, valign="middle", colour=colour),
            self.label(subtitle, Box(7.3, 21, self.width - 14, 5.5), size=10, colour=colour),
        ]

    def _heading(self, number: int, title: str) -> list[Item]:
        disc, title = Box(0, 2, 6.4, 6.4), self.own_words(title)
        return [
            Path(ellipse(disc), self.strong),
            self.label(str(number), disc, size=11, bold=True, align="center", valign="middle", colour=WHITE),
            self.label(title, Box(8.5, 1.2, 120, 8), size=14, display=True, valign="middle", colour=self.strong),
            Path(polyline([(8.5, 9.2), (self.width, 9.2)]), stroke=Stroke(tint(self.strong, 0.4), 0.25)),
        ]

    def contents(self, listed: Sequence[ContentsEntry], room: float) -> tuple[list[Item], float]:
        items = self._heading(1, "What is in the kit")
        room -= _HEADING
        columns = int(self.width / 62)
        if math.ceil(len(listed) / columns) * 13 > room or len(listed) == columns + 1:
            columns = int(self.width / 47)
        rows = max(1, math.ceil(len(listed) / columns))
        height, width = min(36, room / rows), self.width / columns
        if height < 11:
            return self._contents_in_brief(items, listed, room)
        air = min(1.1, (height - 11) / 3)
        for index, entry in enumerate(listed):
            row, column = divmod(index, columns)
            cell = Box(column * width, _HEADING + row * height, width - 2, height)
            tall = height - min(4, height / 7)
            side = min(tall, width * 0.48 if columns < self.width / 60 else width / 3)
            items.append(_thumbnail(entry, Box(cell.x, cell.centre[1] - tall / 2, side, tall)))
            x, y, across = cell.x + side + 2.5, cell.centre[1] - 5.4, cell.width - side - 2.5
            title = self.about.title_of(entry.sample.component)
            items += [
                self.label(title, Box(x, y - 0.4 - air, across, 4.4), size=9.5, bold=True, valign="bottom", colour=INK),
                self.label(entry.amount, Box(x, y + 4, across, 3.6), size=8, colour=INK),
                self.label(entry.pages, Box(x, y + 7.4 + 0.6 * air, across, 3.6), size=8, colour=GREY),
            ]
        return items, _HEADING + rows * height

    def _contents_in_brief(
        self, items: list[Item], listed: Sequence[ContentsEntry], room: float
    ) -> tuple[list[Item], float]:
        columns, height = int(self.width / 62), 3.9
        lines = [f"{self.about.title_of(entry.sample.component)}: {entry.amount}, {entry.pages}" for entry in listed]
        rows = min(int(room / height), math.ceil(len(lines) / columns))
        most = rows * columns
        if len(lines) > most:
            more = len(lines) - most + 1
            lines[most - 1 :] = [self.own_words("and {count} more, named at the foot of their pages", count=more)]
        width = self.width / columns
        for index, line in enumerate(lines):
            column, row = divmod(index, rows)
            items.append(self.label(line, Box(column * width, _HEADING + row * height, width - 2, height), size=7.5))
        return items, _HEADING + rows * height

    def printing(self, pages: Sequence[SheetSide], backs: Sequence[SheetSide]) -> tuple[list[Item], float]:
        items = self._heading(2, "Print")
        own_words = self.own_words
        listed = jobs(pages, backs, own_words)
        header = (own_words("Pages"), own_words("Print on"), own_words("Sides"), own_words("Sheets"))
        rows = [(job.pages, own_words.capitalised(job.stock), own_words(job.sides), str(job.sheets)) for job in listed]
        if len(rows) > _MOST_JOBS:
            rest = sum(job.sheets for job in listed[_MOST_JOBS - 1 :])
            rows[_MOST_JOBS - 1 :] = [(own_words("The rest"), own_words("Other stocks"), "", str(rest))]
        table = self.width * 0.55
        y = _HEADING + 0.5
        for index, row in enumerate([header, *rows]):
            depth = _ROW if len(row[0]) < 28 else 2 * _ROW - 2
            is_header = index == 0
            colour = self.strong if is_header else INK
            if index % 2:
                items.append(Path(rectangle(Box(0, y, table, depth), 0.8), self.wash))
            for text, start, share in zip(row, (0.02, 0.46, 0.68, 0.87), (0.42, 0.21, 0.19, 0.11), strict=True):
                cell = Box(start * table, y, share * table, depth)
                items.append(self.label(text, cell, size=8.5, bold=is_header, valign="middle", colour=colour))
            y += depth
        x, down = table + 7, _HEADING + 1.4
        for name, choice in settings(self.options, pages, bool(backs), own_words):
            across = self.width - x - 18
            depth = 3.8 * math.ceil(len(choice) * 1.55 / across) + 1
            items.append(self.label(name, Box(x, down, 17.5, 4.4), size=8.5, bold=True, colour=self.strong))
            items.append(self.label(choice, Box(x + 18, down, across, depth), size=8.5, colour=INK))
            down += depth + 0.3
        return items, max(y, down) + 1

    def making(
        self, listed: Sequence[ContentsEntry], pages: Sequence[SheetSide], separate: bool, foldings: set[str]
    ) -> tuple[list[Item], float]:
        items = self._heading(3, "Cut, fold and glue") + self._legend(_HEADING + 1)
        foldings = foldings - {"gutter", "separate"}
        if "solid" in foldings:  # its words do for a cube too
            foldings.discard("cube")
        if any(page.fold for page in pages):
            foldings.add("gutter")
        elif separate:
            foldings.add("separate")
        inks = Inks(self.strong, tint(self.strong, 0.22), tint(self.strong, 0.45))
        steps = [
            (Group(tuple(each.draw(inks))), self.own_words(each.title), each.steps)
            for key, each in DIAGRAMS.items()
            if key in foldings
        ]
        for entry in [entry for entry in listed if entry.board][:2]:
            assert entry.board
            words = "Cut out the tiles. Glue each over its neighbours’ hatched strips so that the diamonds meet."
            key_map = entry.board.key_map(Box(1, 0, SIZE[0] - 3, SIZE[1]), self.label, self.strong)
            steps.append((key_map, self.about.title_of(entry.sample.component), words))
        columns, top = int(self.width / 62), _HEADING + 11
        width, height = self.width / columns, SIZE[1] + 3
        for index, (drawing, title, words) in enumerate(steps):
            row, column = divmod(index, columns)
            x, y = column * width, top + row * height
            text = Box(x + SIZE[0] + 1, y + 4.6, width - SIZE[0] - 3, height - 5)
            items += [
                Group((drawing,), (1, 0, 0, 1, x, y + 0.5)),
                self.label(title, text._replace(y=y + 0.3, height=4.3), size=8.5, bold=True, colour=INK),
                self.label(self.own_words(words), text, size=7.5, colour=INK),
            ]
        return items, top + math.ceil(len(steps) / columns) * height

    def _legend(self, y: float) -> list[Item]:
        between = {
            "crosses": "Cut solid lines, and from cross to cross",
            "ticks": "Cut solid lines, and from tick to tick",
        }
        keys: list[tuple[Sequence[Item], str]] = [
            (
                [Path(polyline([(0, 3.5), (10, 3.5)]), stroke=Stroke(INK, 0.3))],
                between.get(self.options.marks, "Cut solid lines"),
            ),
            (fold_lines([((0, 3.5), (10, 3.5))]), "Score and fold dotted lines"),
            ([hatching(rectangle(Box(0, 1.5, 10, 4)))], "Glue hatched flaps"),
        ]
        items: list[Item] = [Path(rectangle(Box(0, y, self.width, 7), 1.5), self.wash)]
        for (sample, words), (start, end) in zip(keys, pairwise((0.02, 0.42, 0.75, 1)), strict=True):
            box = Box(12.5, 0, min(62, (end - start) * self.width - 13), 7)
            text = self.label(self.own_words(words), box, size=8.5, valign="middle", colour=INK)
            items.append(Group((*sample, text), (1, 0, 0, 1, start * self.width, y)))
        return items

    def notes(self) -> tuple[list[Item], float]:
        lines = list(self.about.notes)
        if not lines:
            return [], 0
        if len(lines) > _MOST_NOTES:
            lines[_MOST_NOTES - 1 :] = [" ".join(lines[_MOST_NOTES - 1 :])]
        items, y = self._heading(4, "Good to know"), _HEADING + 1
        for line in lines:
            depth = 3.8 * min(6, math.ceil(len(line) * 1.55 / (self.width - 9))) + 0.6
            items.append(Path(ellipse(Box(2.6, y + 1.2, 1.2, 1.2)), self.strong))
            items.append(self.label(line, Box(8.5, y, self.width - 9, depth), size=8.5, colour=INK))
            y += depth
        return items, y
