"""What a book has beside its text: footers, bookmarks, contents, and pages for notes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.colours import tint
from punchboard.draw.credit import credit_for
from punchboard.draw.model import Box, Group, Item, Page, Path, Stroke
from punchboard.kit.model import Kit
from punchboard.rulebook.document import Drawn, Heading, RichText, one_below_another
from punchboard.rulebook.paging import PageColumn
from punchboard.rulebook.strips import Keep, Strip, StripGround, painted
from punchboard.rulebook.style import BookStyle


class PageBody(NamedTuple):
    """The text of one page."""

    columns: list[PageColumn]
    pitch: float  # from one column to the next
    scale: float

    @property
    def depth(self) -> float:
        return self.scale * max(y + strip.height for column in self.columns for strip, y in column.placed[-1:])

    def headings(self) -> list[tuple[Heading, float]]:
        return [
            (strip.heading, y * self.scale) for column in self.columns for strip, y in column.placed if strip.heading
        ]


class Furniture:
    """Makes the pages in order, because a footer names the chapter that is running."""

    def __init__(self, book_style: BookStyle, kit: Kit, size: tuple[float, float], area: Box, cover: Group) -> None:
        self._book_style, self._kit, self._size, self._area = book_style, kit, size, area
        self._chapter = ""
        self._credit = credit_for([cover])
        self._open: list[int] = []  # the levels of the headings above this point
        self._faulty = {problem.line for problem in book_style.problems.errors if problem.file == book_style.file}

    def page(self, body: PageBody | None, number: int, last: bool) -> Page:
        """With no body, it is a page for notes. The last page has the credit for the whole book."""
        area, bookmarks = self._area, []
        headings = body.headings() if body else []
        for heading, y in headings:
            self._open = [*(level for level in self._open if level < heading.level), heading.level]
            if heading.level < 4:
                bookmarks.append((len(self._open) - 1, heading.text.words, area.y + y))
        chapters = [heading.text.words for heading, _ in headings if heading.level == 1]
        running = (chapters[0] if chapters else self._chapter) if body else ""
        self._chapter = chapters[-1] if chapters else self._chapter
        scale = body.scale if body else 1
        text = Group(tuple(self._columns(body) if body else self._notes()), (scale, 0, 0, scale, area.x, area.y))
        text = self._book_style.turned(text, area.width, area.x)
        self._credit = self._credit or credit_for([text])
        footer = self._footer(number, running, self._book_style.assets.own_words(self._credit) if last else "")
        return Page(*self._size, Group((text, *footer)), bookmarks=tuple(bookmarks))

    def _columns(self, body: PageBody) -> list[Item]:
        items: list[Item] = []
        for number, placed in body.columns:
            marks = [
                Path(geometry.rectangle(Box(-3, y, 1.4, strip.height)), self._book_style.alarm)
                for strip, y in placed
                if self._faulty.intersection(strip.lines)
            ]
            items.append(Group((*painted(placed), *marks), geometry.translation(number * body.pitch, 0)))
        return items

    def _notes(self) -> list[Item]:
        book_style, area = self._book_style, self._area
        title = _title(book_style, "Notes", area.width)
        rules = [geometry.polyline([(0, y), (area.width, y)]) for y in range(16, int(area.height), 8)]
        return [title.group, Path(sum(rules, ()), None, Stroke(tint(book_style.strong, 0.3), 0.15))]

    def _footer(self, number: int, chapter: str, credit: str) -> list[Item]:
        """The number is on the outer edge."""
        book_style, area, label = self._book_style, self._area, self._book_style.assets.label
        y = area.bottom + 4
        on_right = (number % 2 == 1) != book_style.mirrored  # of the fold
        tab = Box(area.right - 8 if on_right else area.x, y, 8, 5)
        words = Box(area.x + 10 * (not on_right), y + 1, area.width - 10, 3.6)
        outer = words._replace(x=words.x + 0.6 * words.width * on_right, width=0.4 * words.width)
        inner = words._replace(x=words.x + 0.42 * words.width * (not on_right), width=0.58 * words.width)
        name = " · ".join(filter(None, (self._kit.title, self._kit.version)))
        items: list[Item] = [
            Path(geometry.polyline([(area.x, y), (area.right, y)]), None, Stroke(book_style.primary, 0.3)),
            Path(geometry.rectangle(tab), book_style.primary),
            label(str(number), tab, size=9, bold=True, align="center", valign="middle", colour=book_style.on_primary),
            label(
                chapter,
                outer,
                size=8,
                bold=True,
                align="right" if on_right else "left",
                valign="middle",
                colour=book_style.strong,
            ),
        ]
        inwards = "left" if on_right else "right"
        if credit:
            inner = inner._replace(y=y + 0.6, height=2.9)
            below = words._replace(y=y + 4, height=2.4)
            items.append(label(credit, below, size=5.5, align=inwards, colour=book_style.grey))
        return [*items, label(name, inner, size=8, align=inwards, valign="middle", colour=book_style.grey)]


def contents(book_style: BookStyle, headings: Sequence[tuple[Heading, int]], width: float, columns: int) -> list[Strip]:
    """The chapters, and their sections too if there are few."""
    levels = sorted({heading.level for heading, _ in headings})
    if not levels:
        return []
    deepest = levels[:2][-1] if sum(heading.level == levels[0] for heading, _ in headings) < 4 else levels[0]
    entries = [(heading, page) for heading, page in headings if heading.level <= deepest]
    pad, across = book_style.em, max(1, min(3, int(width / 56)))
    each, depth = (width - 2 * pad + 6) / across - 6, -(-len(entries) // across)
    panel = StripGround(
        lambda top, height: [Path(geometry.rectangle(Box(0, top, width, height), 1.2), book_style.wash)]
    )
    title = _title(book_style, "Contents", width)
    strips = [Strip(title.height + 0.8 * pad, (title.at(pad, 0.6 * pad),), keep=Keep.ALWAYS)]
    for row in range(depth):
        cells = [_entry(book_style, *entry, each, entry[0].level > levels[0]) for entry in entries[row::depth]]
        items = tuple(Group(cell, geometry.translation(pad + n * (each + 6), 0)) for n, (cell, _) in enumerate(cells))
        strips.append(Strip(max(height for _, height in cells) + 0.7 * pad * (row == depth - 1), items))
    return [replace(strip, panels=(panel,), wide=columns > 1) for strip in strips]


def _title(book_style: BookStyle, phrase: str, width: float) -> Drawn:
    words = RichText.plain(book_style.assets.own_words(phrase))
    return book_style.set(words, book_style.style(1.3, "title", colour=book_style.strong), width)


def _entry(
    book_style: BookStyle, heading: Heading, page: int, width: float, minor: bool
) -> tuple[tuple[Item, ...], float]:
    indent, style = book_style.em * minor, book_style.style(0.92, leading=1.4)
    lines = book_style.lines(heading.text, style._replace(align="left"), width - indent - 2 * book_style.em)
    number = book_style.lines(RichText.plain(str(page)), style._replace(bold=True, colour=book_style.strong), width)[0]
    words = one_below_another(lines)
    top = words.height - (lines[-1].height + number.height) / 2
    y = top + 0.73 * number.height
    dots = geometry.polyline([(width - number.width - 1, y), (indent + lines[-1].width + 1, y)])
    leader = Path(dots, None, Stroke(book_style.grey, 0.22, (0.001, 1.1), "round"))
    return (words.at(indent, 0), leader, number.at(width - number.width, top)), words.height
