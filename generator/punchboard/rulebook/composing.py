"""Blocks in, strips out: how each part of a rulebook looks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.draw import geometry
from punchboard.draw.colours import darkened, tint
from punchboard.draw.model import WHITE, Box, Group, Item, Path, Stroke
from punchboard.draw.text.lines import TextStyle
from punchboard.draw.text.markup import Span
from punchboard.rulebook.document import (
    CALL_OUT_ICONS,
    Artist,
    Block,
    CallOut,
    Drawn,
    Figure,
    Gallery,
    Heading,
    Later,
    ListBlock,
    ParagraphBlock,
    RichText,
    TableBlock,
)
from punchboard.rulebook.strips import Keep, Strip, StripGround, extent, held, spaced
from punchboard.rulebook.style import BookStyle
from punchboard.rulebook.tables import table_strips

_LEAD_IN = 260  # characters in a paragraph that goes across the page with its heading and its wide figure


class Measure(NamedTuple):
    """Where blocks go across their column, and the style of their text."""

    x: float
    width: float
    style: TextStyle
    depth: int = 0  # of lists
    nested: bool = False

    def inset(self, left: float, right: float = 0) -> "Measure":
        return self._replace(x=self.x + left, width=self.width - left - right, nested=True)


class Composer:
    def __init__(self, book_style: BookStyle, column: float, full: float, height: float) -> None:
        self.book_style, self.column, self.full, self.height = book_style, column, full, height

    def compose(self, blocks: Sequence[Block], banner: bool = False) -> list[Strip]:
        """With `banner`, a heading at the start goes across the page."""
        wide = [self.column < self.full and getattr(block, "wide", False) for block in blocks]
        for number in reversed(range(len(blocks) - 1)):
            block, titled = blocks[number], number > 0 and isinstance(blocks[number - 1], Heading)
            leads = titled and isinstance(block, ParagraphBlock) and len(block.text.words) < _LEAD_IN
            wide[number] |= wide[number + 1] and (isinstance(block, Heading) or leads)
        if banner and blocks and isinstance(blocks[0], Heading):
            wide[0] = self.column < self.full
        strips: list[Strip] = []
        for number in range(len(blocks)):
            made = self._after(
                blocks, number, Measure(0, self.full if wide[number] else self.column, self.book_style.style())
            )
            strips += [replace(strip, wide=wide[number], starts=strip is made[0]) for strip in made]
        return strips

    def _blocks(self, blocks: Sequence[Block], slot: Measure) -> list[Strip]:
        return [strip for number in range(len(blocks)) for strip in self._after(blocks, number, slot)]

    def _after(self, blocks: Sequence[Block], number: int, slot: Measure) -> list[Strip]:
        """A block, with the gap that suits the one before it."""
        block, before = blocks[number], blocks[number - 1] if number else None
        if isinstance(block, Heading):
            ems = 0.7 if isinstance(before, Heading) else {1: 2.0, 2: 1.35}.get(block.level, 1.0)
        elif isinstance(before, Heading):
            ems = {1: 0.75, 2: 0.45}.get(before.level, 0.15) + 0.25 * (
                not isinstance(block, ParagraphBlock | ListBlock)
            )
        elif isinstance(block, ParagraphBlock | ListBlock) and isinstance(before, ParagraphBlock | ListBlock):
            ems = 0.4 if isinstance(block, ListBlock) else 0.55
            if slot.depth:
                ems = 0.25
        else:
            ems = 0.65 if slot.nested else 0.95
        strips = spaced(self._block(block, slot), ems * self.book_style.em)
        if isinstance(block, ParagraphBlock) and block.text.words.endswith(":") and number < len(blocks) - 1:
            strips[-1] = replace(strips[-1], keep=Keep.FIRMLY)
        return strips

    def _block(self, block: Block, slot: Measure) -> list[Strip]:
        match block:
            case Heading():
                return self._heading(block, slot)
            case ParagraphBlock():
                return self._text(
                    block.text,
                    self.book_style.style(0.85, colour=self.book_style.grey) if block.small else slot.style,
                    slot,
                )
            case ListBlock():
                return self._listing(block, slot)
            case CallOut():
                return self._call_out(block, slot)
            case TableBlock():
                strips = table_strips(block, self.book_style, slot.x, slot.width, self.height)
                return self._captioned(strips, block.caption, slot)
            case Figure():
                return self._figure(block, slot)
            case Gallery():
                return self._captioned(self._gallery(block, slot), block.caption, slot)
            case Later():
                return self._blocks(block.blocks(), slot)
        return [self._rule(slot)]

    def _text(self, text: RichText, style: TextStyle, slot: Measure) -> list[Strip]:
        """No line is left alone at the foot or the head of a column."""
        lines, typed = self.book_style.lines(text, style, slot.width), tuple(set(text.lines))
        paired = {0, len(lines) - 2} - {len(lines) - 1}
        return [
            Strip(line.height, (line.at(slot.x, 0),), keep=Keep.FIRMLY if number in paired else Keep.FREE, lines=typed)
            for number, line in enumerate(lines)
        ]

    def _heading(self, heading: Heading, slot: Measure) -> list[Strip]:
        book_style, em = self.book_style, self.book_style.em
        if heading.level == 1:

            def band(top: float, height: float) -> list[Item]:
                box = Box(slot.x, top, slot.width, height)
                foot = Path(
                    geometry.rectangle(Box(box.x, box.bottom - 0.24 * em, box.width, 0.24 * em)), book_style.accent
                )
                shape = geometry.rectangle(box, 1.2)
                return [Path(shape, book_style.primary), Group((foot,), clip=shape, role="decor")]

            style = book_style.style(1.6, "title", colour=book_style.on_primary, leading=1.12)
            words = self._text(heading.text, style, slot.inset(0.8 * em, 0.8 * em))
            panel = StripGround(band)
            strips = [replace(strip, panels=(panel,)) for strip in (Strip(0.38 * em), *words, Strip(0.58 * em))]
        elif heading.level == 2:
            line = geometry.polyline([(slot.x, 0.15 * em), (slot.x + slot.width, 0.15 * em)])
            strips = self._text(
                heading.text, book_style.style(1.3, "title", colour=book_style.strong, leading=1.15), slot
            )
            strips.append(Strip(0.25 * em, (Path(line, None, Stroke(book_style.accent, 0.45)),)))
        else:
            style = book_style.style(
                1.08 if heading.level == 3 else 1, colour=book_style.strong, bold=True, italic=heading.level > 3
            )
            strips = self._text(heading.text, style, slot)
        strips[0] = replace(strips[0], heading=heading)
        return held(strips, Keep.ALWAYS, last=True)

    def _listing(self, listing: ListBlock, slot: Measure) -> list[Strip]:
        book_style, em = self.book_style, slot.style.size
        digits = 0 if listing.start is None else len(str(listing.start + len(listing.items) - 1))
        indent = min(em * (1.2 if not digits else 0.75 + 0.55 * max(digits, 2)), slot.width / 6)
        inner, leading = slot.inset(indent)._replace(depth=slot.depth + 1), em * slot.style.line_height
        strips: list[Strip] = []
        for number, blocks in enumerate(listing.items):
            item = self._blocks(blocks, inner) or [Strip(leading)]
            # A picture or a tall script makes the first line higher.
            middle = (item[0].height if blocks and isinstance(blocks[0], ParagraphBlock) else leading) / 2
            mark: list[Item]
            if listing.start is None:
                dot = geometry.ellipse(Box(slot.x + 0.4 * em, middle + 0.06 * em, 0, 0).grown(0.17 * em))
                mark = [Path(dot, None, Stroke(book_style.strong, 0.2)) if slot.depth else Path(dot, book_style.strong)]
            else:
                disc = Box(slot.x, middle - 0.64 * em, max(1.28 * em, indent - 0.6 * em), 1.28 * em)
                style = book_style.style(0.82, bold=True, colour=book_style.strong if slot.depth else WHITE)
                words = book_style.set(RichText.plain(str(listing.start + number)), style, 100, hug=True)
                mark = [
                    Path(
                        geometry.rectangle(disc, em), tint(book_style.strong, 0.15) if slot.depth else book_style.strong
                    )
                ]
                mark.append(words.at(disc.centre[0] - words.width / 2, middle - words.height / 2))
            item[0] = replace(item[0], items=(*mark, *item[0].items), gap=(0.4 if digits else 0.25) * em, centre=None)
            strips += item
        return strips

    def _call_out(self, call_out: CallOut, slot: Measure) -> list[Strip]:
        book_style, em, kind = self.book_style, self.book_style.em, call_out.kind
        hue = {
            "warning": book_style.alarm,
            "tip": book_style.accent,
            "example": book_style.accent,
            "story": book_style.accent,
        }.get(kind, book_style.strong)
        hue = book_style.grey if kind in ("tip", "code") else hue
        pad = min(0.75 * em, slot.width / 16)
        style = (
            book_style.style(1.1, "flavour", italic=True, leading=1.26)
            if kind == "story"
            else book_style.style(0.95, leading=1.34)
        )
        inner = slot.inset(1.4 * pad, 0 if kind == "story" else pad)._replace(style=style, depth=0)
        strips = self._blocks(call_out.blocks, inner)
        illustrated = not slot.nested and any(isinstance(block, Figure) for block in call_out.blocks)
        if kind in CALL_OUT_ICONS:
            colour = book_style.strong if hue is book_style.accent else darkened(hue, 0.33)
            title = call_out.title
            # An example must not be taken for a rule, whatever its title.
            name = book_style.assets.own_words(kind.capitalize())
            if title.blank or (kind == "example" and name.casefold() not in title.words.casefold()):
                title = RichText((Span(name if title.blank else f"{name}: "), *title.spans), (0, *title.lines))
            top = self._text(
                title, book_style.style(1, bold=True, colour=colour), inner.inset(min(1.6 * em, inner.width / 4))
            )
            icon = book_style.assets.icons.draw(
                CALL_OUT_ICONS[kind], Box(inner.x, 0.05 * em, 1.25 * em, 1.25 * em), colour
            )
            top[0] = replace(top[0], items=(book_style.turned(Group((icon,)), 1.25 * em, inner.x), *top[0].items))
            strips = [*held(top, Keep.ALWAYS, last=bool(strips)), *spaced(strips, 0.3 * em)]
        if not strips:
            return []

        def ground(top: float, height: float) -> list[Item]:
            shape = geometry.rectangle(Box(slot.x, top, slot.width, height), 1.2)
            bar = Path(geometry.rectangle(Box(slot.x, top, 0.28 * em, height)), hue)
            fill = tint(hue, 0.15 if hue is book_style.accent else 0.08)
            return [bar] if kind == "story" else [Path(shape, fill), Group((bar,), clip=shape)]

        panel, room = StripGround(ground), 0.1 * em if kind == "story" else 0.6 * em
        padding = Strip(room, keep=Keep.ALWAYS, panels=(panel,))

        def inside(strip: Strip) -> Strip:
            return replace(strip, panels=(panel, *strip.panels))

        strips = [
            replace(inside(strip), opening=(padding, *map(inside, strip.opening)), closing=strip.closing + room)
            for strip in spaced(held(strips, Keep.FIRMLY if illustrated else Keep.RATHER), 0)
        ]
        strips[-1] = replace(strips[-1], keep=Keep.ALWAYS)
        return [replace(padding, floats="chapter" if illustrated else ""), *strips, replace(padding, keep=Keep.FREE)]

    def _drawn(self, artist: Artist, line: int, width: float, height: float) -> Drawn:
        book_style = self.book_style
        with book_style.problems.at(book_style.place(line)):
            art = artist(width, height)
            return art._replace(group=book_style.turned(art.group, art.width))
        box = Box(0, 0, min(width, 40), min(height, 20))
        cross = (*geometry.rectangle(box), *geometry.polyline(geometry.corners(box)[::2]))
        return Drawn(Group((Path(cross, None, Stroke(book_style.alarm, 0.4)),)), box.width, box.height)

    def _figure(self, figure: Figure, slot: Measure) -> list[Strip]:
        most = min(figure.height or (0.55 if figure.wide else 0.42) * self.height, 0.8 * self.height)
        art = self._drawn(figure.draw, figure.line, slot.width, most)
        centre = slot.x + slot.width / 2
        strip = Strip(art.height + 0.5, (art.at(centre - art.width / 2, 0),), centre=centre, lines=(figure.line,))
        if not slot.nested:
            strip = replace(strip, floats="section" if figure.caption.blank else "chapter")
        return self._captioned([strip], figure.caption, slot)

    def _captioned(self, strips: list[Strip], caption: RichText, slot: Measure) -> list[Strip]:
        if caption.blank or not strips:
            return strips
        style = self.book_style.style(0.86, colour=self.book_style.grey, italic=True, align="center", leading=1.25)
        words = spaced(held(self._text(caption, style, slot), Keep.FIRMLY), 0.45 * self.book_style.em)
        return [*strips[:-1], replace(strips[-1], keep=Keep.ALWAYS), *words]

    def _gallery(self, gallery: Gallery, slot: Measure) -> list[Strip]:
        book_style, gap, count = self.book_style, 2.0, len(gallery.tiles)
        most = max(1, int((slot.width + gap) / 29))
        across = min(range(max(1, most - 2, min(most, 2)), most + 1), key=lambda n: (-(-count // n), n))
        width, tall = (slot.width + gap) / across - gap, min(21, self.height / 5)
        strips = []
        for start in range(0, count, across):
            tiles = gallery.tiles[start : start + across]
            titles = [
                book_style.set(title, book_style.style(0.92, bold=True, align="center", leading=1.15), width - 2)
                for _, title, _ in tiles
            ]
            titles = [title.within(width, tall) for title in titles]
            height = tall + 4.5 + max(title.height for title in titles) + 1.4 * book_style.em
            items: list[Item] = []
            for number, ((artist, _, amount), title) in enumerate(zip(tiles, titles, strict=True)):
                x = slot.x + (number + (across - len(tiles)) / 2) * (width + gap)
                art = self._drawn(artist, gallery.line, max(width - 5, 1), tall)
                below = book_style.set(amount, book_style.style(0.85, colour=book_style.grey, align="center"), width)
                items += [
                    Path(geometry.rectangle(Box(x, 0, width, height), 1.2), book_style.wash),
                    art.at(x + (width - art.width) / 2, 2.2 + (tall - art.height) / 2),
                    title.at(x + (width - title.width) / 2, tall + 4),
                    below.at(x, tall + 4 + title.height),
                ]
            strips.append(Strip(height, tuple(items), gap, lines=(gallery.line,)))
        return held(strips, Keep.RATHER) if extent(strips) < self.height / 2 else strips

    def _rule(self, slot: Measure) -> Strip:
        middle, reach = slot.x + slot.width / 2, slot.width / 4
        lines = [geometry.polyline([(middle + side * 3, 1.2), (middle + side * reach, 1.2)]) for side in (-1, 1)]
        diamond = geometry.polygon([(middle, 0), (middle + 1.2, 1.2), (middle, 2.4), (middle - 1.2, 1.2)])
        return Strip(
            2.4,
            (
                Path(lines[0] + lines[1], None, Stroke(self.book_style.accent, 0.35)),
                Path(diamond, self.book_style.strong),
            ),
        )
