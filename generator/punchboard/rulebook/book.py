"""From a kit to the pages of its rulebook, in reading order."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from punchboard import bundled
from punchboard.draw.model import PT, Box, Group, Page
from punchboard.draw.text.direction import RIGHT_TO_LEFT
from punchboard.kit import limits
from punchboard.kit.fields import Namespace
from punchboard.kit.language import is_right_to_left
from punchboard.kit.tables.encodings import decode
from punchboard.pieces.context import PieceContext
from punchboard.pieces.model import Piece
from punchboard.problems import Fault
from punchboard.rulebook.artwork import Artwork
from punchboard.rulebook.composing import Composer
from punchboard.rulebook.cover import cover
from punchboard.rulebook.document import Block, Break, Heading
from punchboard.rulebook.figures import Figures, RulesWriter
from punchboard.rulebook.furniture import Furniture, PageBody, contents
from punchboard.rulebook.inline import Wording
from punchboard.rulebook.paging import paginate
from punchboard.rulebook.reading import MarkdownReader
from punchboard.rulebook.script import ScriptRun
from punchboard.rulebook.strips import Strip
from punchboard.rulebook.style import BookStyle

_COVER_MARGIN = 6.35
_GUTTER = 7.0
_NARROWEST_COLUMN = 60.0
_SMALLEST_PAGE = 90.0
_LONG_BOOK = 6  # pages after the cover
_RUNT = 0.3  # of a page
_TIGHTER = 0.94
_TIGHTENED_PAGES = 40
_LARGER = (1.3, 1.15)  # for a back cover with room to spare
_SMALLEST_TYPE = 6.5 * PT  # on the back cover


def open_run(context: PieceContext) -> ScriptRun:
    settings = context.kit.settings.get("rulebook", {})
    return ScriptRun(str(settings.get("text", "built-in rulebook")), context.problems)


def typeset(
    context: PieceContext,
    pieces: Sequence[Piece],
    size: tuple[float, float],
    booklet: bool,
    play: Mapping[str, Any],
    run: ScriptRun,
    rules: RulesWriter,
) -> list[Page]:
    """Reports what it can carry on from, and raises a Fault for anything else."""
    if min(size) < _SMALLEST_PAGE:
        message = f"A rulebook's page of {size[0]:g} x {size[1]:g} mm is too small."
        raise Fault("paper", message, f"Use paper that makes each side {_SMALLEST_PAGE:g} mm or more.")
    settings = context.kit.settings.get("rulebook", {})
    book_style = BookStyle(context.assets, settings.get("size", 9.5 if booklet else 10), run.file, context.problems)
    artwork, wording = Artwork(pieces), Wording(context.assets, run, book_style.em)
    figures = Figures(context, artwork, book_style, run, wording, rules)
    scope = {**context.scope, **figures.functions(), "play": Namespace("play", play), "booklet": booklet}
    if "text" not in settings:
        own_words = context.assets.own_words
        scope |= {"components_heading": own_words("Components"), "index_heading": own_words("Card index")}
    run.run(_text(context, settings), scope)
    main, back = _parted(MarkdownReader(run, wording).read(), book_style)
    if is_right_to_left(context.kit.language):
        book_style = book_style.in_mirror()
    elif not context.kit.language:
        _suggest_language(run)

    side = min(15, max(9, 0.078 * size[0]))
    area = Box(side, side, size[0] - 2 * side, size[1] - side - 17)
    two = settings.get("columns", 2) == 2 and not booklet and area.width >= 2 * _NARROWEST_COLUMN + _GUTTER
    setter = _Setter(book_style, area, 2 if two else 1)
    front = cover(context, artwork, settings.get("cover"), Box(0, 0, *size).grown(-_COVER_MARGIN))
    last = setter.back_cover(*back) if back else []

    def bodies(scale: float) -> list[PageBody]:
        composer = setter.composer(scale)
        first, *later = [composer.compose(blocks) for blocks in main] or [[]]
        made = setter.flow([first, *later], scale)
        if settings.get("contents", len(made) + len(last) >= _LONG_BOOK):
            # Its height does not depend on its numbers, so those of the second pass hold for the third.
            for _ in range(2):
                listed = contents(book_style, _headings([*made, *padding(made), *last]), composer.full, setter.columns)
                made = setter.flow([listed + first, *later], scale)
        return made

    def padding(made: list[PageBody]) -> list[None]:
        return [None] * (-(1 + len(made) + len(last)) % 4 if booklet else 0)

    made = bodies(1)
    # Slightly smaller type is better than a page for a few last lines, or a sheet for one last page.
    if "size" not in settings and 1 < len(made) < _TIGHTENED_PAGES:
        runt = made[-1].depth < _RUNT * area.height
        if len(padding(made)) == 3 if booklet else runt:
            made = min(made, bodies(_TIGHTER), key=len)
    pages = [*made, *padding(made), *last]
    if not made and not last:
        context.problems.warning("empty-rulebook", "The rulebook has no text.", run.place(0), "Write some in Markdown.")
    furniture = Furniture(book_style, context.kit, size, area, front)
    inner = [furniture.page(body, number, number == len(pages) + 1) for number, body in enumerate(pages, 2)]
    return [Page(*size, Group((front,))), *inner]


def _text(context: PieceContext, settings: Mapping[str, Any]) -> str:
    if "text" not in settings:
        return (bundled.TEMPLATES / "rulebook" / "contents.md").read_text(encoding="utf-8")
    name = settings["text"]
    try:
        data = context.kit.folder.read(name, limits.RULEBOOK_BYTES, "rulebook")
        if data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
            raise Fault("encoding", f"{name} is not plain text.", "Save the rules as Markdown or as plain text.")
        return decode(data, str(name), context.problems)
    except Fault as fault:
        raise Fault(fault.code, fault.message, fault.hint, fault.source or name.source) from fault


def _suggest_language(run: ScriptRun) -> None:
    letters = "".join(filter(str.isalpha, "".join(run.markdown)))
    if 2 * len(RIGHT_TO_LEFT.findall(letters)) > len(letters):
        message = "The rulebook is in a right-to-left script, but its columns and lists run from the left."
        hint = "Name its language in game.yaml, as in `language: ar` or `language: he`."
        run.problems.note("language", message, run.place(0), hint)


def _parted(blocks: list[Block], book_style: BookStyle) -> tuple[list[list[Block]], tuple[list[Block], int] | None]:
    """The stretches between page breaks; then the back cover, with its line."""
    back: tuple[list[Block], int] | None = None
    for number, block in enumerate(blocks):
        if isinstance(block, Break) and block.back_cover:
            for late in blocks[number + 1 :]:
                if isinstance(late, Break):
                    message = "The back cover is one page, so it cannot be broken."
                    book_style.problems.error("bad-figure", message, book_style.place(late.line), "Remove this line.")
            blocks, back = blocks[:number], ([b for b in blocks[number:] if not isinstance(b, Break)], block.line)
            break
    return [list(run) for broken, run in groupby(blocks, lambda block: isinstance(block, Break)) if not broken], back


def _headings(pages: Sequence[PageBody | None]) -> list[tuple[Heading, int]]:
    return [(heading, number) for number, body in enumerate(pages, 2) if body for heading, _ in body.headings()]


class _Setter:
    def __init__(self, book_style: BookStyle, area: Box, columns: int) -> None:
        self.book_style, self.area, self.columns = book_style, area, columns

    def composer(self, scale: float = 1) -> Composer:
        """For a larger page, if what it makes is to be scaled down."""
        full = self.area.width / scale
        return Composer(self.book_style, (full + _GUTTER) / self.columns - _GUTTER, full, self.area.height / scale)

    def flow(self, stretches: Sequence[list[Strip]], scale: float = 1) -> list[PageBody]:
        composer = self.composer(scale)
        pages = [page for strips in stretches for page in paginate(strips, composer.height, self.columns)]
        return [PageBody(page, composer.column + _GUTTER, scale) for page in pages]

    def _scaled(self, blocks: list[Block], scale: float) -> list[PageBody]:
        return self.flow([self.composer(scale).compose(blocks, banner=True)], scale)

    def back_cover(self, blocks: list[Block], line: int) -> list[PageBody]:
        least = min(0.9, _SMALLEST_TYPE / self.book_style.em)
        pages: list[PageBody] = []
        for scale in (1 - (1 - least) * step / 8 for step in range(9)):
            if len(pages := self._scaled(blocks, scale)) < 2:
                roomy = scale == 1 and pages and pages[0].depth < 0.7 * self.area.height
                larger = (self._scaled(blocks, larger) for larger in _LARGER if roomy)
                return next((tried for tried in larger if len(tried) == 1), pages)
        message = f"The back cover does not fit on one page, even at {self.book_style.em * least / PT:.3g} pt."
        self.book_style.problems.error(
            "text-overflow", message, self.book_style.place(line), "Shorten it, or move back_cover() down."
        )
        return pages
