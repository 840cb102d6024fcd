"""Where each card starts, in a text that gives it several lines."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.text_lines import TextLine, is_comment, is_rule
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_number, is_sentence
from punchboard.lazy_patterns import lazy_pattern

FIELD = lazy_pattern(r"(?:[-*] +)?(?:\*\*)?([^\W\d][\w '/-]{0,29}?)(?:\*\*)? ?[:：=](?:\*\*)? *(.*)")
_NUMBERED_LABEL = lazy_pattern(r"(?i)(?:\d{1,4}[.)]? ?(Q|A|Question|Answer)|(Q|A|Question|Answer) ?\d{1,4}) ?:")
_TABLE_RULE = lazy_pattern(r"\|[ :-]+\|[ :-]+\|")
_PAIR_OF_CELLS = lazy_pattern(r"^\| *+([^|]{1,40}?) *\| *+([^|]*+)\|$")
_ITEM = lazy_pattern(r"^(?:[-*+•>]|\d{1,4}[.)]) +")
_STAT = r"\**[^\W\d][\w '-]{1,19}+\** ?[:：]\** *(?:[-+]?\d++(?:\.\d++)?%?|[X?–-])"
_STATS = lazy_pattern(rf"(?:[-*] +)?{_STAT}(?:(?: *+[\t|,;/·•][ \t]*+| {{2,}}+){_STAT})+")
_ONE_STAT = lazy_pattern(_STAT)
_MOST_LINES_TO_A_CARD = 8
_FEWEST_ROUNDS = 4
_MARKDOWN_HEADING = lazy_pattern(r"(#{1,6}) +(?:[─━═]{2,} ?)?(.*?)[ #─━═]*")


class LineBlock(NamedTuple):
    lines: list[TextLine]
    heading: str = ""  # of the part of the file that it is in


def field_labels(lines: Sequence[TextLine]) -> list[str]:
    """The `Cost` of each line such as `Cost: 2`."""
    return [found[1] for line in lines if (found := FIELD.fullmatch(line.text))]


def with_stats_apart(block: LineBlock, fields: Collection[str]) -> LineBlock:
    """`Speed: 3 | Size: 5` becomes two lines, if it starts with one of `fields`."""
    lines: list[TextLine] = []
    for line in block.lines:
        is_a_row = _STATS.fullmatch(line.text) and any(label.lower() in fields for label in field_labels([line]))
        lines += [line._replace(text=stat) for stat in _ONE_STAT.findall(line.text)] if is_a_row else [line]
    labels = field_labels(lines)
    return block._replace(lines=lines) if len(set(labels)) == len(labels) else block  # as with a line for each level


def blocks_of(lines: Sequence[TextLine], file: str) -> list[LineBlock]:
    """What lies under each of a Markdown file's lowest headings, or else between rules, or else between blank lines."""
    if file.lower().endswith(".md") and (sections := list(sections_of(lines))):
        return sections
    return paragraphs_of(lines)


def indented_blocks(lines: Sequence[TextLine]) -> list[LineBlock]:
    """Each line at the margin, with those that are indented under it."""
    blocks, part = list[LineBlock](), ""
    margin = min((line.indent for line in lines if not is_comment(line.text)), default=0)
    for line in lines:
        if heading := _MARKDOWN_HEADING.fullmatch(line.text):
            part = heading[2]
        elif not (is_comment(line.text) or is_rule(line.text)):
            starts = line.indent <= margin or not blocks
            if starts:
                blocks.append(LineBlock([], part))
            words = _ITEM.sub("", line.text)
            blocks[-1].lines.append(line._replace(text=words.removesuffix(":") if starts else words))
    return blocks


def named_blocks(lines: Sequence[TextLine]) -> list[LineBlock]:
    """From each line such as `Name: Oar` to the next, or to a heading or a rule."""
    blocks, part, is_open = list[LineBlock](), "", False
    for line in lines:
        heading, found = _MARKDOWN_HEADING.fullmatch(line.text), FIELD.fullmatch(line.text)
        if heading or is_rule(line.text):
            part, is_open = heading[2] if heading else part, False
        elif found and squashed(found[1]) in USUAL_NAMES["name"]:
            blocks.append(LineBlock([line], part))
            is_open = True
        elif is_open and not is_comment(line.text):
            blocks[-1].lines.append(line)
    return blocks


def widely_spaced_blocks(lines: Sequence[TextLine]) -> list[LineBlock]:
    """Two or more blank lines part the cards, where one only parts a card's paragraphs."""
    starts = [at for at, line in enumerate(lines) if not at or line.number > lines[at - 1].number + 2]
    runs = (lines[start:end] for start, end in pairwise([*starts, len(lines)]))
    blocks = ([line for line in run if not is_comment(line.text)] for run in runs)
    return [LineBlock(block) for block in blocks if block]


def paragraphs_of(lines: Sequence[TextLine]) -> list[LineBlock]:
    lines = _without_numbering(lines)
    ruled = sum(is_rule(line.text) for line in lines) > 1
    blocks = [LineBlock([])]
    for line in lines:
        if is_rule(line.text) or (line.after_gap and not ruled):
            blocks.append(LineBlock([]))
        if not is_rule(line.text) and not is_comment(line.text):
            blocks[-1].lines.append(line)
    blocks = [block for block in blocks if block.lines]
    return _runs_in(blocks[0].lines) if len(blocks) == 1 else blocks


def _without_numbering(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """`7Q:` and `A7:` are `Q:` and `A:`, if the numbers run through the file and do not start again on each card."""
    found = [_NUMBERED_LABEL.match(line.text) for line in lines]
    labels = [each[0] for each in found if each]
    if len(labels) < 4 or len(set(labels)) < 0.9 * len(labels):
        return lines
    sides = [(each[1] or each[2])[0].upper() for each in found if each]
    if any(side == after for side, after in pairwise(sides)):
        return lines
    return [
        line._replace(text=f"{each[1] or each[2]}:{line.text[each.end() :]}") if each else line
        for line, each in zip(lines, found, strict=True)
    ]


def _runs_in(lines: list[TextLine]) -> list[LineBlock]:
    """With no gaps between the cards, each starts as the first does: with `Q:`, say, or with a question."""
    labels = [found[1].lower() if (found := FIELD.fullmatch(line.text)) else "" for line in lines]
    starts = [at for at, label in enumerate(labels) if label == labels[0] != ""]
    if len(starts) < 2:
        starts = [at for at, line in enumerate(lines) if line.text.endswith("?")]
    bounds = list(pairwise([*starts, len(lines)]))
    if starts[:1] != [0] or any(end - start < 2 for start, end in bounds):
        size = lines_to_a_card(lines) or len(lines)
        bounds = list(pairwise(range(0, len(lines) + 1, size)))
    return [LineBlock(lines[start:end]) for start, end in bounds]


def lines_to_a_card(lines: Sequence[TextLine]) -> int:
    """Where a name and then, say, a number and a sentence come round and round with no gaps. Otherwise 0."""
    if any(line.after_gap for line in lines[1:]):
        return 0
    are_names = [len(line.text) <= 40 and not (is_number(line.text) or is_sentence(line.text)) for line in lines]
    for size in range(2, min(_MOST_LINES_TO_A_CARD, len(lines) // _FEWEST_ROUNDS) + 1):
        places = [are_names[place::size] for place in range(size)]
        if len(lines) % size == 0 and all(places[0]) and any(sum(place) <= 0.15 * len(place) for place in places):
            return size
    return 0


def sections_of(lines: Sequence[TextLine]) -> Iterator[LineBlock]:
    headings = [_MARKDOWN_HEADING.fullmatch(line.text) for line in lines]
    levels = Counter(len(heading[1]) for heading in headings if heading)
    card_level = max(levels, key=lambda level: (levels[level], level), default=0)
    part, block = "", None
    for line, heading in zip(lines, headings, strict=True):
        if heading and len(heading[1]) <= card_level:
            if block:
                yield block
            if len(heading[1]) == card_level:
                block = LineBlock([line._replace(text=heading[2])], part)
            else:
                part, block = heading[2], None
        elif block and _TABLE_RULE.fullmatch(line.text):
            del block.lines[max(1, len(block.lines) - 1) :]  # the table's headers, such as Stat and Value
        elif block and not is_rule(line.text):
            text = f"**{heading[2]}**" if heading else _PAIR_OF_CELLS.sub(r"\1: \2", line.text).rstrip()
            block.lines.append(line._replace(text=text))
    if block:
        yield block
