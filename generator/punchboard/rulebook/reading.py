"""Markdown in, blocks out."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from punchboard.kit import limits
from punchboard.problems import excerpt, suggest
from punchboard.rulebook.document import (
    CALL_OUT_ICONS,
    Block,
    Break,
    CallOut,
    Heading,
    ListBlock,
    ParagraphBlock,
    RichText,
    Rule,
    TableBlock,
)
from punchboard.rulebook.inline import FOOTNOTE_MARK, Wording
from punchboard.rulebook.markdown import parser, with_images
from punchboard.rulebook.script import SLOT, Insert, ScriptRun

_KIND = re.compile(r"\[!\s*(\w+)\s*\][ \t]*")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_ALSO = {"important": "warning", "caution": "warning"}
_DEFINITION = re.compile(r"\[[^\]]+\]:")
# After a fence, these say how an editor should colour it. Anything else there is the author's words.
_SYNTAXES = {
    "",
    "text",
    "txt",
    "plain",
    "plaintext",
    "none",
    "md",
    "markdown",
    "yaml",
    "json",
    "csv",
    "python",
    "sh",
    "bash",
}


class MarkdownReader:
    def __init__(self, run: ScriptRun, wording: Wording) -> None:
        self._run, self._wording = run, wording

    def read(self) -> list[Block]:
        tokens = parser().parse("\n".join(self._run.markdown) + "\n")
        for token in tokens:
            if token.map:
                place = self._run.place(self._wording.line(token.map[0]))
                limits.enforce(token.level // 2, limits.RULEBOOK_DEPTH, "levels of lists and quotes", place)
        # The tree takes the blocks alone; their words are read from the flat tokens.
        self._inline = {id(token): with_images(token.children or []) for token in tokens}
        self._linked = {child.meta.get("label") for children in self._inline.values() for child in children}
        for token in tokens:
            token.children = None
        return self._blocks(SyntaxTreeNode(tokens).children, nested=False)

    def _blocks(self, found: Sequence[SyntaxTreeNode], nested: bool = True) -> list[Block]:
        blocks = []
        for block in (block for node in found for block in self._block(node)):
            if nested and isinstance(block, Break):
                message = "A page cannot be broken inside a list or a call-out."
                self._run.problems.error(
                    "bad-figure", message, self._run.place(block.line), "Put a blank line before it."
                )
            else:
                blocks.append(block)
        return blocks

    def _tokens(self, node: SyntaxTreeNode) -> list[Token]:
        return self._inline[id(node.children[0].token)]

    def _block(self, node: SyntaxTreeNode) -> Iterator[Block]:
        row = node.map[0] if node.map else 0
        match node.type:
            case "heading":
                if not (text := self._wording.text(self._tokens(node), row)).blank:
                    yield Heading(int(node.tag[1]), text)
            case "paragraph":
                yield from self._paragraph(self._tokens(node), row)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield ListBlock([self._blocks(item.children) for item in node.children], start)
            case "blockquote":
                yield self._call_out(node)
            case "table":
                yield self._table(node)
            case "hr":
                yield Rule()
            case "fence":
                title = "" if node.info.strip().lower() in _SYNTAXES else node.info.strip() + "\n"
                words = self._wording.literal(title + node.content).rstrip("\n")
                yield CallOut("code", RichText(), [ParagraphBlock(RichText.plain(words, self._wording.line(row + 1)))])
            case "definition":
                yield from self._definition(node, row)
            case _:
                bare = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), node.content)
                yield from self._paragraph(_inline_tokens(bare), row)

    def _definition(self, node: SyntaxTreeNode, row: int) -> Iterator[Block]:
        """A line such as `[1]: address`. If no link prints the address, the line itself is printed."""
        if node.meta["id"] in self._linked:
            self._linked.remove(node.meta["id"])  # a second one with this label is not used
        elif node.meta["url"] not in ("#", ""):  # `[//]: # (words)` is a comment
            typed = "\n".join(self._run.markdown[slice(*node.map or ())])
            yield from self._paragraph(_inline_tokens(typed[typed.index("[") :]), row)

    def _paragraph(self, tokens: list[Token], row: int) -> Iterator[Block]:
        """A figure with a line to itself parts the words round it, as if it had blank lines too."""
        waiting: list[Token] = []
        first = row
        for number, line in enumerate(_lines(tokens)):
            figures = self._alone(line, row + number)
            if figures is None:
                if line and _DEFINITION.match(line[0].content):  # each of a list of symbols or footnotes
                    yield from self._words(waiting, first)
                    waiting, first = [], row + number
                waiting += line
                continue
            yield from self._words(waiting, first)
            yield from figures
            waiting, first = [], row + number + 1
        yield from self._words(waiting, first)

    def _words(self, tokens: list[Token], row: int) -> Iterator[Block]:
        if not (text := self._wording.text(tokens, row)).blank:
            typed = tokens[0].content if tokens[0].type == "text" else ""
            if re.match(r"#{1,6}[^\W\d]|\|.*\|", typed):
                what, hint = "a heading", "Put a space after the #."
                if typed[0] == "|":
                    what, hint = (
                        "a table",
                        "Under its header put a line such as |---|---|, with one part for each column.",
                    )
                message = f"{excerpt(text.words)} looks like {what}, but prints as typed."
                self._run.problems.warning("unknown-markup", message, self._run.place(text.lines[0]), hint)
            yield ParagraphBlock(text, small=bool(re.match(FOOTNOTE_MARK + ":", typed)))

    def _alone(self, line: list[Token], row: int) -> list[Block] | None:
        """The figures on a line that holds nothing else."""
        shown = [token for token in line if token.type == "image" or token.content.strip()]
        if shown and all(token.type == "image" for token in shown):
            return [self._wording.figure(token, row) for token in shown]
        typed = "".join(token.content for token in shown)
        contents = [self._run.values[int(slot)].content for slot in SLOT.findall(typed)]
        inserts = [content for content in contents if isinstance(content, Insert)]
        if not inserts or SLOT.sub("", typed).strip() or any(isinstance(c, str) and c.strip() for c in contents):
            return None
        return [block for insert in inserts for block in insert.blocks]

    def _call_out(self, node: SyntaxTreeNode) -> CallOut:
        first = node.children[0] if node.children else None
        tokens = self._tokens(first) if first and first.type == "paragraph" else []
        if not (first and first.map and tokens and (found := _KIND.match(tokens[0].content))):
            return CallOut("story", RichText(), self._blocks(node.children))
        row, kind = first.map[0], _ALSO.get(found[1].lower(), found[1].lower())
        if kind not in CALL_OUT_ICONS:
            hint = suggest(kind, map(str.upper, CALL_OUT_ICONS))
            place = self._run.place(self._wording.line(row))
            self._run.problems.error("bad-value", f"There is no call-out {excerpt(found[1])}.", place, hint)
            kind = "note"
        tokens[0].content = tokens[0].content[found.end() :]
        top = next(_lines(tokens))
        title = self._wording.text(top, row)
        self._inline[id(first.children[0].token)] = tokens[len(top) :]
        first.nester_tokens.opening.map = [row + 1, first.map[1]]  # type: ignore[union-attr]
        self._wording.cell(f"{{{CALL_OUT_ICONS[kind]}}}", 0)  # so that the credits know of its icon
        return CallOut(kind, title, self._blocks(node.children))

    def _table(self, node: SyntaxTreeNode) -> TableBlock:
        lines = [line for part in node.children for line in part.children]
        rows = []
        for line in lines:
            row = line.map[0] if line.map else 0
            rows.append([self._wording.text(self._tokens(cell), row, in_table=True) for cell in line.children])
            # The parser drops the cells that the header has no column for.
            typed = re.split(r"(?<!\\)\|", self._run.markdown[row].lstrip("> \t").removeprefix("|"))
            if line is not lines[0] and (extra := "".join(typed[len(line.children) :]).strip()):
                message = f"This row has more cells than the table's header: {excerpt(self._wording.literal(extra))}."
                hint = "Add a column to the header, or write \\| for a bar within a cell."
                self._run.problems.error("extra-cell", message, self._run.place(self._wording.line(row)), hint)
        aligns = [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in lines[0].children]
        return TableBlock(rows[0], rows[1:], aligns, RichText())


def _inline_tokens(text: str) -> list[Token]:
    return with_images(parser().parseInline(text)[0].children or [])


def _lines(tokens: list[Token]) -> Iterator[list[Token]]:
    line: list[Token] = []
    for token in tokens:
        line.append(token)
        if token.type in ("softbreak", "hardbreak"):
            yield line
            line = []
    yield line
