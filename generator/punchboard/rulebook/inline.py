"""The words of one paragraph, heading or cell, with their emphasis, icons and printed values."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from punchboard.draw.assets import Assets, TextProblem
from punchboard.draw.model import BLACK, Box
from punchboard.draw.text.markup import Span
from punchboard.draw.text.tags import OpenTags, SpanStyle, tag_name
from punchboard.problems import Fault, excerpt
from punchboard.rulebook.document import RichText
from punchboard.rulebook.script import SLOT, Insert, ScriptRun

_NAMED = re.compile(r"(\{\w[\w .-]{0,60}\}|\ufdd0[0-9]+\ufdd1)")
_EMPHASIS = {"strong": "b", "em": "i"}


class Wording:
    def __init__(self, assets: Assets, run: ScriptRun) -> None:
        self._assets, self._run = assets, run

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

    def text(self, tokens: Sequence[Token], row: int) -> RichText:
        """`row` is the line of the Markdown on which the tokens start."""
        pairs = list(self._spans(tokens, row))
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

    def _spans(self, tokens: Sequence[Token], row: int) -> Iterator[tuple[Span, int]]:
        line, address = self.line(row), ""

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
            elif kind == "link_close":
                if re.match(r"[a-z]+:|www\.", address):  # paper has no links
                    yield Span(f" ({address})", style), line
            elif kind == "image":
                self._not_alone("A picture", line)
            elif kind == "text":
                yield from self._words(token.content, style, line)
            elif kind == "html_inline" and token.content.startswith("<!--"):
                row += token.content.count("\n")
            else:
                words = self.literal(token.content)
                if kind == "html_inline":
                    message = f"{excerpt(words)} is not formatting that Punchboard knows, so it prints as typed."
                    hint = "Use Markdown, or write \\< to keep it without this warning."
                    self._run.problems.warning("unknown-markup", message, self._run.place(line), hint)
                yield Span(words, style._replace(bold=style.bold or kind == "code_inline")), line

    def _words(self, text: str, style: SpanStyle, line: int) -> Iterator[tuple[Span, int]]:
        for number, part in enumerate(_NAMED.split(text)):
            if number % 2 == 0:
                if part:
                    yield Span(re.sub(r"[ \t]+", " ", part), style), line
                continue
            if slot := SLOT.fullmatch(part):
                part, line = self._printed(int(slot[1])), self._run.values[int(slot[1])].line
            for span in self.cell(part, line).spans:
                if span.text:
                    yield span._replace(style=span.style.within(style)), line

    def _printed(self, slot: int) -> str:
        content, line = self._run.values[slot]
        if isinstance(content, Insert):
            self._not_alone(f"{content.name}()", line)
            return ""
        return content

    def _not_alone(self, what: str, line: int) -> None:
        hint = "Give it a line of its own. For a small picture within text, list it under 'icons' in game.yaml."
        fault = Fault("bad-figure", f"{what} cannot go within a sentence, a heading or a table.", hint)
        self._run.problems.fault(fault, self._run.place(line))
