"""The words of one paragraph, heading or cell, with their emphasis, icons, pictures and printed values."""

import math
import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.model import BLACK, Box
from punchboard.draw.text.markup import InlinePicture, Span
from punchboard.draw.text.tags import OpenTags, SpanStyle, tag_name
from punchboard.kit import limits
from punchboard.problems import Fault, excerpt
from punchboard.rulebook.document import Artist, Figure, RichText
from punchboard.rulebook.picture_files import file_artist
from punchboard.rulebook.script import SLOT, Insert, ScriptRun

FOOTNOTE_MARK = r"\[\^[\w-]{1,40}\]"

_NAMED = re.compile(rf"(\{{\w[\w .-]{{0,60}}\}}|\ufdd0[0-9]+\ufdd1|^{FOOTNOTE_MARK}:|{FOOTNOTE_MARK})")
_EMPHASIS = {"strong": "b", "em": "i", "s": "s"}
# The width and height, in ems, that a picture may take unless its author says otherwise.
_AMONG_WORDS, _PIECE_AMONG_WORDS, _ALONE_IN_A_CELL = (12, 1.25), (12, 2.2), (9, 5)
_TALLEST_AMONG_WORDS = 60  # mm
_LEAST_FIGURE = 20  # mm across, even if that blurs it


_Room = tuple[float, float]


class Wording:
    def __init__(self, assets: Assets, run: ScriptRun, em: float) -> None:
        self._assets, self._run, self._em = assets, run, em

    def cell(self, text: str, line: int) -> RichText:
        """Formatted as it would be on a card."""
        text_problems: list[TextProblem] = []
        spans = [Span(text)]
        with self._run.problems.at(self._run.place(line)):
            found = self._assets.spans(text, text_problems)
            for span in found:
                if span.icon:  # now, to give any fault this line, and so that the credits know of it
                    self._assets.icons.draw(span.text, Box(0, 0, 1, 1), BLACK)
            spans = found
        for severity, fault in text_problems:
            self._run.problems.add(severity, fault.code, fault.message, self._run.place(line), fault.hint)
        self._run.count(1 + sum(len(span.text) for span in spans))
        return RichText(tuple(spans), (line,) * len(spans))

    def line(self, row: int) -> int:
        """Where a line of the Markdown was typed."""
        return self._run.lines[min(row, len(self._run.lines) - 1)]

    def literal(self, text: str) -> str:
        """With its values as they are, for a file name or an address."""
        return SLOT.sub(lambda slot: self._printed(int(slot[1])), text)

    def text(self, tokens: Sequence[Token], row: int, in_table: bool = False) -> RichText:
        """`row` is the line of the Markdown on which the tokens start."""
        typed = "".join(token.content for token in tokens if token.type != "image")
        wordless = not SLOT.sub(self._unless_figure, typed).strip()
        pairs = list(self._spans(tokens, row, _ALONE_IN_A_CELL if in_table and wordless else None))
        while pairs and not pairs[-1][0].text.strip():
            pairs.pop()
        while pairs and not pairs[0][0].text.strip():
            pairs.pop(0)
        spans: list[Span] = []
        for span, _ in pairs:
            # A value that comes out blank must not leave two spaces.
            spaced = not spans or spans[-1].text[-1:] in (" ", "\n", "")
            spans.append(span._replace(text=span.text.lstrip(" ")) if spaced else span)
        return RichText(tuple(spans), tuple(line for _, line in pairs))

    def figure(self, image: Token, row: int) -> Figure:
        """A picture on a line of its own."""
        caption = list(image.children or [])
        if title := str(image.attrs.get("title", "")):
            caption.append(Token("text", "", 0, content=f" ({title})" if caption else title))
        artist = self._artist(image, self.line(row), _LEAST_FIGURE)
        widest = image.meta.get("width", math.inf)
        return Figure(
            lambda width, height: artist(min(width, widest), height),
            self.line(row),
            self.text(caption, row),
            height=image.meta.get("height"),
        )

    def _artist(self, image: Token, line: int, least_width: float) -> Artist:
        return file_artist(self.literal(str(image.attrs["src"])), line, least_width, self._assets, self._run)

    def _spans(self, tokens: Sequence[Token], row: int, room: _Room | None) -> Iterator[tuple[Span, int]]:
        """`room` is for its pictures, if they may be larger than they are among words."""
        line, address, title = self.line(row), "", ""

        def warn(fault: Fault) -> None:
            self._run.problems.warning(fault.code, fault.message, self._run.place(line), fault.hint)

        tags = OpenTags(self._assets.palette, warn)
        closed = {tag_name(token.content) for token in tokens if token.content.startswith("</")}
        for token in tokens:
            style, line, kind = tags.style, self.line(row), token.type
            tag = tag_name(token.content) if kind == "html_inline" else ""
            if kind in ("softbreak", "hardbreak") or tag == "br":
                yield Span(" " if kind == "softbreak" else "\n", style), line
                row += not tag
            elif token.tag in _EMPHASIS:
                tags.emphasise(_EMPHASIS[token.tag], token.nesting > 0)
            elif tag and tags.read(self.literal(token.content), tag in closed):
                continue
            elif kind == "link_open":
                address = "" if token.markup == "autolink" else self.literal(str(token.attrs["href"]))
                title = self.literal(str(token.attrs.get("title", "")))
            elif kind == "link_close":
                is_outside = re.match(r"[a-z]+:|www\.", address)  # paper has no links
                if aside := ", ".join(filter(None, [title, address if is_outside else ""])):
                    yield Span(f" ({aside})", style), line
            elif kind == "image":
                yield from self._image(token, room or _AMONG_WORDS, line)
            elif kind == "text":
                yield from self._words(token.content, style, line, room)
            elif kind == "html_inline" and token.content.startswith("<!--"):
                row += token.content.count("\n")
            else:
                words = self.literal(token.content)
                if kind == "html_inline":
                    message = f"{excerpt(words)} is not formatting that Punchboard knows, so it prints as typed."
                    hint = "Use Markdown, or write \\< to keep it without this warning."
                    self._run.problems.warning("unknown-markup", message, self._run.place(line), hint)
                yield Span(words, style._replace(bold=style.bold or kind == "code_inline")), line

    def _words(self, text: str, style: SpanStyle, line: int, room: _Room | None) -> Iterator[tuple[Span, int]]:
        for number, part in enumerate(_NAMED.split(text)):
            if number % 2 == 0:
                if part:
                    yield Span(re.sub(r"[ \t]+", " ", part), style), line
                continue
            if part.startswith("[^"):
                yield Span(part.strip("[^]:"), style._replace(script=1)), line
                continue
            if slot := SLOT.fullmatch(part):
                content, line = self._run.values[int(slot[1])]
                if isinstance(content, Insert):
                    yield from self._insert(content, room or _PIECE_AMONG_WORDS, line)
                    continue
                part = content
            for span in self.cell(part, line).spans:
                if span.text:
                    yield span._replace(style=span.style.within(style)), line

    def _image(self, image: Token, room: _Room, line: int) -> Iterator[tuple[Span, int]]:
        width, height = room[0] * self._em, room[1] * self._em
        least_width = _AMONG_WORDS[1] * self._em
        if {"width", "height"} & image.meta.keys():
            width, height = image.meta.get("width", math.inf), image.meta.get("height", math.inf)
            least_width = width
        yield from self._picture(self._artist(image, line, least_width), width, height, line)

    def _insert(self, insert: Insert, room: _Room, line: int) -> Iterator[tuple[Span, int]]:
        for block in insert.blocks:
            if not isinstance(block, Figure):
                self._not_alone(insert, line)
                return
            width = math.inf if block.height else room[0] * self._em
            yield from self._picture(block.draw, width, block.height or room[1] * self._em, line)
            if not block.caption.blank:
                yield Span(" "), line
                yield from zip(*block.caption, strict=True)

    def _picture(self, artist: Artist, width: float, height: float, line: int) -> Iterator[tuple[Span, int]]:
        with self._run.problems.at(self._run.place(line)):
            art = artist(min(width, limits.PIECE_MM), min(height, _TALLEST_AMONG_WORDS))
            picture = InlinePicture(art.at(0, 0, 1 / self._em), art.width / self._em, art.height / self._em)
            yield Span("picture", icon=True, picture=picture), line

    def _unless_figure(self, slot: re.Match[str]) -> str:
        content = self._run.values[int(slot[1])].content
        return "" if isinstance(content, Insert) else content

    def _printed(self, slot: int) -> str:
        content, line = self._run.values[slot]
        if isinstance(content, Insert):
            self._not_alone(content, line)
            return ""
        return content

    def _not_alone(self, insert: Insert, line: int) -> None:
        message = f"{insert.name}() cannot go within a sentence, a heading or a table."
        self._run.problems.error("bad-figure", message, self._run.place(line), "Give it a line of its own.")
