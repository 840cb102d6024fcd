"""The book's colours and type, from the kit's theme."""

from collections.abc import Iterator
from copy import copy

from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.colours import darkened, tint
from punchboard.draw.model import PT, Box, Colour, Group
from punchboard.draw.text.lines import TextStyle, break_lines
from punchboard.draw.text.markup import InlinePicture, Span
from punchboard.draw.text.missing import MissingGlyphs
from punchboard.draw.text.setting import set_block
from punchboard.draw.text.words import Paragraph, Word
from punchboard.problems import Problems, Source
from punchboard.rulebook.document import Drawn, RichText, one_below_another

_MIRRORED_ALIGNMENT = {"": "right", "left": "right", "right": "left"}


class BookStyle:
    # A right-to-left book is laid out as any other, and each page's body is then mirrored. Whatever must not read
    # backwards is mirrored once beforehand, in its own box.
    mirrored = False

    def __init__(self, assets: Assets, points: float, file: str, problems: Problems) -> None:
        self.assets, self.em, self.file, self.problems = assets, points * PT, file, problems
        colour = assets.palette.colour
        self.primary, self.accent = colour("primary")._replace(alpha=1), colour("accent")._replace(alpha=1)
        self.on_primary = colour("on primary")
        # The pages are white, even if the theme is for light text on dark cards.
        self.ink, self.strong = darkened(colour("ink"), 0.22), darkened(self.primary, 0.4)
        self.grey, self.wash = tint(self.ink, 0.72), tint(self.strong, 0.07)
        self.alarm = Colour(0.8, 0.08, 0.12)

    def in_mirror(self) -> "BookStyle":
        twin = copy(self)
        twin.mirrored = True
        return twin

    def turned(self, group: Group, width: float, x: float = 0) -> Group:
        """In a mirrored book, mirrored between `x` and `x + width`."""
        return Group((group,), (-1, 0, 0, 1, 2 * x + width, 0)) if self.mirrored else group

    def place(self, line: int) -> Source:
        return Source(self.file, line or None)

    def style(
        self,
        ems: float = 1,
        font: str = "body",
        *,
        colour: Colour | None = None,
        bold: bool = False,
        italic: bool = False,
        align: str = "",
        leading: float = 1.36,
    ) -> TextStyle:
        family, size = self.assets.fonts.family(font), ems * self.em
        # A display face is heavy already, and imitated bold would clog it.
        bold = bold or (font == "title" and not family.style(True, False).thicken)
        return TextStyle(family, size, size, colour or self.ink, align, bold, italic, line_height=leading)

    def shape(self, text: RichText, style: TextStyle) -> list[Paragraph]:
        text_problems: list[TextProblem] = []
        paragraphs = self.assets.shape(text.spans, style, text_problems)
        for span, line in zip(text.spans, text.lines, strict=True) if text_problems else ():
            self.assets.shape([span], style, own := list[TextProblem]())
            self.problems.extend(fault.placed(self.place(line)) for _, fault in own if isinstance(fault, MissingGlyphs))
        return paragraphs

    def lines(self, text: RichText, style: TextStyle, width: float) -> list[Drawn]:
        """Each is as high as the style's leading, and says how wide its words are."""
        room = width / style.size
        text = text._replace(spans=tuple(_no_wider(span, room) for span in text.spans))
        if self.mirrored:
            style = style._replace(align=_MIRRORED_ALIGNMENT.get(style.align, style.align))
        paragraphs = [
            paragraph._replace(words=[part for word in paragraph.words for part in _narrowed(word, room)])
            for paragraph in self.shape(text, style)
        ]
        block = break_lines(paragraphs, style, width, style.size)
        leading = block.style.line_height
        box = Box(0, (leading - 1) / 2 * style.size, width, 0)
        return [
            Drawn(
                self.turned(
                    Group(tuple(set_block(block._replace(lines=[line]), box, "top", self.assets.icons))), width
                ),
                line.width * style.size,
                (leading + line.above + line.below) * style.size,
            )
            for line in block.lines
        ]

    def set(self, text: RichText, style: TextStyle, width: float, hug: bool = False) -> Drawn:
        """All its lines as one drawing. To `hug` is to be only as wide as the words."""
        lines = self.lines(text, style, width)
        if hug:
            width = max(line.width for line in lines) + 0.01
            lines = self.lines(text, style._replace(align="center"), width)
        return one_below_another(lines)._replace(width=width)


def _no_wider(span: Span, room: float) -> Span:
    if not span.picture or span.picture.width <= room:
        return span
    art = Drawn(*span.picture).within(room, span.picture.height)
    return span._replace(picture=InlinePicture(*art))


def _narrowed(word: Word, room: float) -> Iterator[Word]:
    """A word too long for any line, such as a web address, may break between any two letters."""
    if word.width <= room + 1e-6 or (word.hyphenate and word.hyphenate(room)):
        yield word
        return
    atoms = []
    for atom in word.atoms:
        if isinstance(atom.content, str):
            atoms.append(atom)
            continue
        backwards = atom.level % 2 == 1
        for glyph in atom.content.glyphs[:: -1 if backwards else 1]:
            if glyph.text:
                shaped = atom.content.font.shape(glyph.text, backwards)
                atoms.append(atom._replace(content=shaped, width=shaped.width * atom.run_style.ems))
    for number, atom in enumerate(atoms, 1):
        space = word.space if number == len(atoms) else ()
        yield Word((atom,), atom.width, space, atom.width + sum(part.width for part in space), "")
