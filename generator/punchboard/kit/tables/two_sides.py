"""Blocks of text in which a line of its own, such as `?`, parts a card's front from its back."""

from collections import Counter
from collections.abc import Sequence

from punchboard.kit import limits
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.text_lines import TextLine, is_rule
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source

_MARK = lazy_pattern(r"[-=~*#+?%:./|> ]{1,7}")
_FEWEST_CARDS = 3
_WRAPPED = 55  # characters


def mark_between_sides(lines: Sequence[TextLine]) -> str:
    """A line of signs that stands once inside nearly every block. Blank if there is none."""
    marks = Counter(line.text for line in lines if _MARK.fullmatch(line.text))
    for mark, uses in marks.most_common(2):
        blocks = [[line.text for line in block] for block in _blocks(lines, mark)]
        parted = sum(_is_parted(block, mark) for block in blocks)
        if parted >= max(_FEWEST_CARDS, 0.8 * len(blocks), 0.9 * uses) and not _lies_between_cards(mark, blocks):
            return mark
    return ""


def _lies_between_cards(mark: str, blocks: Sequence[Sequence[str]]) -> bool:
    """Then the first card's start and the last card's end have no partner across it."""
    starts_alone = not _is_parted(blocks[0], mark) or blocks[0][0].startswith("#")
    return is_rule(mark) and starts_alone and not _is_parted(blocks[-1], mark)


def _is_parted(block: Sequence[str], mark: str) -> bool:
    """A rule with several lines under it more likely underlines the heading of a list."""
    if not block.count(mark) == block[1:-1].count(mark) == 1:
        return False
    return not is_rule(mark) or block[-2] == mark or block[0].endswith("?")


def two_sided_table(lines: Sequence[TextLine], mark: str, file: str) -> RawTable:
    rows, sources = [], []
    for block in _blocks(lines, mark):
        texts = _unwrapped(block, mark)
        at = texts.index(mark) if mark in texts else len(texts)
        rows.append(["\n".join(texts[:at]), "\n".join(texts[at + 1 :])])
        sources.append(Source(file, block[0].number))
        limits.enforce(max(map(len, rows[-1])), limits.CELL_CHARACTERS, "characters in a cell", sources[-1])
    headers = ["name", "text"] if mark[0] in "-=~*#+" else ["front", "back"]  # It underlines a title.
    return RawTable(headers, rows, sources, Source(file), notes=["one card to a block of lines"])


def _unwrapped(block: Sequence[TextLine], mark: str) -> list[str]:
    """A long line that runs on in small letters was broken by an editor. Code keeps its lines, and loses its fence."""
    texts, is_code = list[str](), False
    for line in block:
        runs_on = texts and len(texts[-1]) > _WRAPPED and line.text[0].islower() and not line.after_gap
        if line.text.startswith("```"):
            is_code = not is_code
        elif runs_on and not is_code and line.text != mark:
            texts[-1] += f" {line.text}"
        else:
            texts.append(line.text)
    return texts


def _blocks(lines: Sequence[TextLine], mark: str) -> list[list[TextLine]]:
    """Between rules if there are any, and otherwise between blank lines, but for those beside the mark."""

    def is_a_rule(line: TextLine) -> bool:
        return is_rule(line.text) and line.text != mark and not line.text.startswith("```")

    is_ruled = sum(map(is_a_rule, lines)) > 1
    blocks: list[list[TextLine]] = [[]]
    for line in lines:
        is_beside_mark = mark in (line.text, *(before.text for before in blocks[-1][-1:]))
        if is_a_rule(line) or (line.after_gap and not (is_ruled or is_beside_mark)):
            blocks.append([])
        if not is_a_rule(line):
            blocks[-1].append(line)
    return [block for block in blocks if block and not all(line.text.startswith("#") for line in block)]
