"""Blocks of lines -> rows: which line of each is a name, a field, a choice or text."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile

from punchboard.kit import limits
from punchboard.kit.tables.answered import BY_ANSWER, answered_table
from punchboard.kit.tables.choice_headers import MOST_CHOICES
from punchboard.kit.tables.line_blocks import (
    FIELD,
    LineBlock,
    blocks_of,
    field_labels,
    indented_blocks,
    named_blocks,
    paragraphs_of,
    sections_of,
    widely_spaced_blocks,
    with_stats_apart,
)
from punchboard.kit.tables.names import column_letter, squashed
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.text_lines import TextLine, is_rule, passed_over_note
from punchboard.kit.tables.two_sides import two_sided_table
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_sentence
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source

# As the separator of blocks: each line is a cell; or what starts a card.
EACH_LINE, BY_INDENT, BY_HEADING, BY_GAP, BY_WIDE_GAP = "line", "indent", "heading", "blank", "two-blanks"
BY_NAME, BY_QUESTION, UNWRAPPED = "name", "question", "paragraph"

_SO_MANY_LINES = lazy_pattern(r"([1-9]\d?)-lines")
_WRAPPED = 60  # characters, in a line that may have been broken for its length
_NAME_AND_DASH = lazy_pattern(r"(\w[^.!?:]{0,38}?) ?[-–—] +(\S.*)")
_CHOICE = lazy_pattern(r"(?:[-*] +)?\(?([A-Ha-h])[.)] +(.+)")
_QUESTION_NUMBER = lazy_pattern(r"^\d{1,4}[.)] +")
_SET_APART = lazy_pattern(r"^\[([^\[\]]+)\]$|^__([^_]+)__$")
_NAME_AND_KIND = lazy_pattern(r"\*\*([^*]+)\*\* *[·|–—-]? *(?:\*([^*]+)\*|_([^_]+)_)")
_COPIES = lazy_pattern(r"(?i)(?:[-*] )?\**(?:count|copies|qty|quantity)\** ?:[* ]*(\d{1,3})\**")
_NAME_AND_COPIES = (
    lazy_pattern(r"(?P<copies>\d{1,3})[x×] +(?P<name>\S.*)"),
    lazy_pattern(r"(?P<name>.*\S) +\(?[x×] ?(?P<copies>\d{1,3})\)?"),
    lazy_pattern(r"(?P<name>.*\S) +\((?P<copies>\d{1,3}) ?(?:[x×]|copies|pcs|шт|Stück|Stk)\.?\)"),
    lazy_pattern(r"(?P<name>.*[^\s-]) +[-–(（] ?(?P<copies>\d{1,3}) ?(?:copies|[枚张張장])[)）]?"),
)
_BLOCKS_BY: dict[str, Callable[[Sequence[TextLine]], list[LineBlock]]] = {
    BY_INDENT: indented_blocks,
    BY_HEADING: lambda lines: list(sections_of(lines)),
    BY_GAP: paragraphs_of,
    BY_WIDE_GAP: widely_spaced_blocks,
}


def block_table(lines: Sequence[TextLine], separator: str, file: str) -> RawTable:
    if separator == EACH_LINE:
        return _with_a_cell_to_a_line(blocks_of(lines, file), file)
    if found := _SO_MANY_LINES.fullmatch(separator):
        size = int(found[1])
        return _with_a_cell_to_a_line(
            [LineBlock(list(lines[at : at + size])) for at in range(0, len(lines), size)], file
        )
    if separator == UNWRAPPED:
        return _from_paragraphs(paragraphs_of(lines), file)
    if separator == BY_ANSWER:
        return answered_table(lines, file)
    if separator == BY_QUESTION:
        return _with_a_heading_for_a_front(list(sections_of(lines)), file)
    if separator == BY_NAME:
        return _from_named_blocks(lines, file)
    if split := _BLOCKS_BY.get(separator):
        return _from_blocks(split(lines), file)
    if separator.strip():
        return two_sided_table(lines, separator, file)
    blocks = blocks_of(lines, file)
    return _from_blocks(with_spaced_fields(blocks) if separator else blocks, file)


def name_and_copies(title: str) -> tuple[str, str]:
    """`Seer (x2)` gives Seer and 2. The copies are blank if it does not say."""
    found = next(filter(None, (pattern.fullmatch(title) for pattern in _NAME_AND_COPIES if len(title) < 300)), None)
    return (found["name"], found["copies"]) if found else (title, "")


def field_names(blocks: Sequence[LineBlock]) -> dict[str, str]:
    """The words that start lines, as in `Cost: 2`, in at least half of the blocks. By their lower case."""
    spellings: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for block in blocks:
        names = field_labels(block.lines)
        uses.update({name.lower() for name in names})
        for name in names:
            spellings.setdefault(name.lower(), name)
    return {key: name for key, name in spellings.items() if uses[key] > 1 and uses[key] * 2 >= len(blocks)}


def with_a_stat_to_a_line(blocks: Sequence[LineBlock]) -> list[LineBlock]:
    fields = field_names(blocks)
    return [with_stats_apart(block, fields) for block in blocks]


def with_spaced_fields(blocks: Sequence[LineBlock]) -> list[LineBlock]:
    """`cost 2` becomes `cost: 2`, if at least half of the blocks have a line that starts so."""
    uses = Counter(word for block in blocks for word in {line.text.split()[0] for line in block.lines})
    keys = {word for word, times in uses.items() if word.isidentifier() and times * 2 >= max(len(blocks), 3)}

    def as_field(line: TextLine) -> TextLine:
        key, *rest = line.text.split(maxsplit=1)
        is_spaced = key in keys and not "".join(rest).startswith((":", "=", "："))
        return line._replace(text=f"{key}: {''.join(rest)}") if is_spaced else line

    return [block._replace(lines=list(map(as_field, block.lines))) for block in blocks]


def is_question(block: LineBlock) -> bool:
    """Whether lines such as `A) Lima` follow its first."""
    letters = [found[1].upper() for line in block.lines[1:] if (found := _CHOICE.fullmatch(line.text))]
    return letters[:2] == ["A", "B"] or _has_bare_choices(block)


def _has_bare_choices(block: LineBlock) -> bool:
    """A question, and then three or more short lines, of which one is starred or picked by the last."""
    asked, *rest = (line.text for line in block.lines)
    if "?" not in asked or not 2 < len(rest) <= MOST_CHOICES or any(map(_CHOICE.fullmatch, rest)):
        return False
    return sum(text.startswith("*") for text in rest) == 1 or _picks(rest[-1], rest[:-1])


def _picks(line: str, choices: Sequence[str]) -> bool:
    is_a_label = len(line) == 1 and not any(len(choice) == 1 for choice in choices)
    return len(choices) > 2 and (is_a_label or line in choices)


def _bare_question(block: LineBlock) -> dict[str, str]:
    asked, *rest = (line.text for line in block.lines)
    starred = [text for text in rest if text.startswith("*")]
    answer = starred[0] if len(starred) == 1 else rest.pop()
    choices = {f"option {letter}": text.lstrip("* ") for letter, text in zip("abcdefgh", rest, strict=False)}
    return {"question": _QUESTION_NUMBER.sub("", asked), **choices, "answer": answer.lstrip("* ")}


def is_asked_in_two_lines(block: LineBlock) -> bool:
    """A question, and then its answer."""
    return [line.text.endswith("?") for line in block.lines] == [True, False]


def _from_blocks(blocks: Sequence[LineBlock], file: str) -> RawTable:
    blocks = with_a_stat_to_a_line(blocks)
    fields = field_names(blocks)
    headings = _headings_among(blocks, fields)
    blocks = [block for block in blocks if len(block.lines) > 1] if headings else blocks
    several_parts = len({block.heading for block in blocks}) > 1
    entries = []
    for block in blocks:
        entry = _block_entry(block, fields)
        if several_parts:
            entry.setdefault("type", block.heading)
        source = Source(file, block.lines[0].number)
        limits.enforce(max(map(len, entry.values())), limits.CELL_CHARACTERS, "characters in a cell", source)
        name, copies = name_and_copies(entry.get("name", ""))
        if copies and "count" not in fields:
            entry["name"], entry["count"] = name, copies
        entries.append(entry)
    keys = list(dict.fromkeys(key for entry in entries for key in entry))
    limits.enforce(len(keys), limits.COLUMNS, "columns in the table", Source(file))
    notes = ["one card to a block of lines"]
    if headings:
        notes.append(passed_over_note([each.lines[0] for each in headings]))
    return RawTable(
        headers=[fields.get(key, key) for key in keys],
        rows=[[entry.get(key, "") for key in keys] for entry in entries],
        sources=[Source(file, block.lines[0].number) for block in blocks],
        source=Source(file),
        notes=notes,
    )


def _headings_among(blocks: Sequence[LineBlock], fields: dict[str, str]) -> list[LineBlock]:
    """A few words alone, above cards that all have several fields."""
    lone = [block for block in blocks[:-1] if len(block.lines) == 1 and not field_labels(block.lines)]
    if (
        not lone
        or len(fields) < 2
        or any(len(each.lines[0].text) > 40 or is_sentence(each.lines[0].text) for each in lone)
    ):
        return []
    if lone[0] is not blocks[0]:  # With no heading over the first cards, it is a card that has only a name.
        return []
    return lone if sum(len(field_labels(block.lines)) > 1 for block in blocks) == len(blocks) - len(lone) else []


def _from_named_blocks(lines: Sequence[TextLine], file: str) -> RawTable:
    blocks = named_blocks(lines)
    is_typed = any(squashed(label) in USUAL_NAMES["type"] for label in field_names(blocks))
    raw = _from_blocks([block._replace(heading="") for block in blocks] if is_typed else blocks, file)
    used = {line.number for block in blocks for line in block.lines}
    if others := [line for line in lines if line.number not in used and not is_rule(line.text)]:
        raw.notes.append(passed_over_note(others))
    return raw


def _from_paragraphs(blocks: Sequence[LineBlock], file: str) -> RawTable:
    if start_with_names(blocks):
        headers, rows = ["name", "text"], [_name_and_lines(block) for block in blocks]
    else:
        headers, rows = ["text"], [[" ".join(line.text for line in block.lines)] for block in blocks]
    sources = [Source(file, block.lines[0].number) for block in blocks]
    for row, source in zip(rows, sources, strict=True):
        limits.enforce(len(row[-1]), limits.CELL_CHARACTERS, "characters in a cell", source)
    return RawTable(headers, rows, sources, Source(file), notes=["one card to a paragraph"])


def start_with_names(blocks: Sequence[LineBlock]) -> bool:
    """Nearly all start as `Oar - Row.` does, and their later lines seldom do."""
    later = [line for block in blocks for line in block.lines[1:]]
    named = sum(_NAME_AND_DASH.fullmatch(block.lines[0].text) is not None for block in blocks)
    return named > 0.8 * len(blocks) and sum(bool(_NAME_AND_DASH.match(line.text)) for line in later) * 4 <= len(later)


def _name_and_lines(block: LineBlock) -> list[str]:
    found = _NAME_AND_DASH.fullmatch(block.lines[0].text)
    name, text = found.groups() if found else ("", block.lines[0].text)
    for above, line in pairwise(block.lines):
        text += (" " if _is_wrapped(above, line) else "\n") + line.text
    return [name, text]


def _with_a_heading_for_a_front(blocks: Sequence[LineBlock], file: str) -> RawTable:
    """Lines that are quoted with > just below the heading are more of the question."""
    rows, sources = [], [Source(file, block.lines[0].number) for block in blocks]
    for block, source in zip(blocks, sources, strict=True):
        asked, *rest = (line.text for line in block.lines)
        given = [text.lstrip("> ") for text in takewhile(lambda text: text.startswith(">"), rest[:-1])]
        answer = [text.lstrip("> ") for text in rest[len(given) :] if not text.startswith("```")]
        rows.append(["\n".join([asked, *given]), "\n".join(answer), block.heading])
        limits.enforce(max(map(len, rows[-1])), limits.CELL_CHARACTERS, "characters in a cell", source)
    width = 3 if len({block.heading for block in blocks}) > 1 else 2
    headers = ["front", "back", "type"][:width]
    return RawTable(headers, [row[:width] for row in rows], sources, Source(file), notes=["one card to a heading"])


def _with_a_cell_to_a_line(blocks: Sequence[LineBlock], file: str) -> RawTable:
    """A block that is longer than most has the rest of its lines in its last cell."""
    sizes = Counter(len(block.lines) for block in blocks)
    width = max(sizes, key=lambda size: sizes[size], default=1)
    limits.enforce(width, limits.COLUMNS, "columns in the table", Source(file))
    texts = [[line.text for line in block.lines] + [""] * (width - len(block.lines)) for block in blocks]
    return RawTable(
        headers=[""] * width,
        rows=[[*cells[: width - 1], "\n".join(cells[width - 1 :])] for cells in texts],
        sources=[Source(file, block.lines[0].number) for block in blocks],
        source=Source(file),
        letters=[column_letter(at) for at in range(width)],
        notes=["one card to a block of lines"],
    )


def _block_entry(block: LineBlock, fields: dict[str, str]) -> dict[str, str]:
    if _has_bare_choices(block):
        return _bare_question(block)
    entry: dict[str, str] = {}
    asks = is_question(block)
    key, opener = "", None  # the line of a field whose cell is the lines that are indented under it
    for position, line in enumerate(block.lines):
        found = FIELD.fullmatch(line.text)
        opener = opener if opener and line.indent > opener.indent else None
        if opener and not (found and found[1].lower() in fields):
            words = line.text
        elif asks and position and (choice := _CHOICE.fullmatch(line.text)):
            key, words = f"option {choice[1].lower()}", choice[2]
        elif found and found[1].lower() in fields:
            key, words, opener = found[1].lower(), found[2], opener if found[2] else line
        elif position and (copies := _COPIES.fullmatch(line.text)) and "count" not in entry:  # most cards have one
            entry["count"] = copies[1]
            continue
        elif asks and "option a" not in entry:
            key, words = "question", _QUESTION_NUMBER.sub("", line.text)
        elif position == 0 and "type" not in fields and (named := _NAME_AND_KIND.fullmatch(line.text)):
            key, words, entry["type"] = "name", named[1], named[2] or named[3]
        elif position == 0 and len(block.lines) > 1 and (len(line.text) <= 60 or is_asked_in_two_lines(block)):
            key, words = "name", _SET_APART.sub(r"\1\2", line.text)
        elif key in fields and line.text[0].islower() and not (found or is_sentence(entry[key])):  # it runs on
            words = f"{entry.pop(key)} {line.text}"
        elif key in fields and entry[key].partition("\n")[0].endswith(":"):  # it brings in a list
            words = line.text
        elif key == "text" and _is_wrapped(block.lines[position - 1], line):
            words = f"{entry.pop(key)} {line.text}"
        else:
            key, words = "text", line.text
        entry[key] = f"{entry[key]}\n{words}" if entry.get(key) else words
    return entry


def _is_wrapped(above: TextLine, line: TextLine) -> bool:
    is_unfinished = len(above.text) > _WRAPPED and above.text[0].isalpha() and above.text[-1] not in ".!?:;)"
    return (
        is_unfinished
        and line.text[0].islower()
        and (line.text[-1] in ".!?" or len(line.text) > _WRAPPED)
        and not (line.after_gap or FIELD.fullmatch(line.text))
        and not above.text.islower()
    )
