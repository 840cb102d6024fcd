"""The tables of a Markdown file, among its headings and paragraphs -> one table."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from punchboard.kit import limits
from punchboard.kit.tables.names import squashed
from punchboard.kit.tables.roles import unused
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.stacked import TablePart, joined_table, keys_of_row
from punchboard.kit.tables.text_lines import TextLine
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, Source, counted, excerpt, suggest

_OF_CARDS = {"name", "text"}
_RULE = lazy_pattern(r"\|? *:?-+:? *(?:\| *:?-+:? *)+\|?")
_BAR = lazy_pattern(r"(?<!\\)\|")
_WHOLLY_MARKED = lazy_pattern(r"(\*\*|`)([^*`]+)\1")
_ABOUT_A_HEADING = lazy_pattern(r"^[#\s]*(?:\d+(?:\.\d+)*[.)]? )?|\*\*| *\([^()]*\d[^()]*\)$")


def tables_in(lines: Sequence[TextLine], file: str) -> Iterator[TablePart]:
    heading = ""
    for at, line in enumerate(lines):
        if line.text.startswith("#") and "|" not in line.text:
            heading = _ABOUT_A_HEADING.sub("", line.text[:200])
        elif at and _RULE.fullmatch(line.text) and "|" in lines[at - 1].text:
            below = (lines[later] for later in range(at + 1, len(lines)))
            body = list(takewhile(_is_a_row, below))
            headers = _cells(lines[at - 1].text)
            rows = [_fitted(_cells(row.text), len(headers)) for row in body]
            if rows:
                yield TablePart(heading, headers, rows, [Source(file, row.number) for row in body])


def alike_tables(parts: Sequence[TablePart]) -> dict[str, list[TablePart]]:
    """Those with like headers together, by the first one's title. The likeliest to be cards come first."""
    main = _like_the_longest(parts)
    groups: list[tuple[set[str], list[TablePart]]] = [(set(), main)]
    for part in (each for each in parts if each not in main):
        own = set(keys_of_row(part.headers, {}))
        alike = next((group for keys, group in groups if _are_alike(own, keys)), None)
        if alike is None:
            groups.append((own, [part]))
            limits.enforce(len(groups), limits.COMPONENTS, "unlike tables", part.sources[0])
        else:
            alike.append(part)
    taken: set[str] = set()
    named = [(unused(group[0].title or group[0].headers[0] or "table", taken), group) for _, group in groups]
    if set(keys_of_row(main[0].headers, {})).isdisjoint(("name", "count", "cost")):  # It may be a key to the others.
        named.sort(key=lambda pair: -sum(map(_characters, pair[1])))
    return dict(named)


def markdown_table(parts: Sequence[TablePart], file: str, sheet: str = "") -> RawTable:
    """With no `sheet`, the table that says most is cards, and so are those like it. The others explain them."""
    chosen = _named(parts, sheet, file) if sheet else _like_the_longest(parts)
    raw = joined_table(chosen if len(chosen) > 1 else [chosen[0]._replace(title="")], Source(file))
    raw.notes.append(counted(len(chosen), "Markdown table"))
    if not sheet and (others := [part for part in parts if part not in chosen]):
        listed = ", ".join(excerpt(part.title or part.headers[0], 24) for part in others[:6])
        raw.notes.append(f"{counted(len(others), 'unlike table')} left out: {listed}")
    return raw


def _named(parts: Sequence[TablePart], sheet: str, file: str) -> list[TablePart]:
    groups = alike_tables(parts)
    found = groups.get(sheet) or next((groups[name] for name in groups if squashed(name) == squashed(sheet)), None)
    if not found:
        hint = suggest(sheet, groups) or "Leave the sheet out."
        raise Fault("unknown-sheet", f"{file} has no table {excerpt(sheet)}.", hint, Source(file))
    return found


def _like_the_longest(parts: Sequence[TablePart]) -> list[TablePart]:
    main = set(keys_of_row(max(parts, key=_characters).headers, {}))
    keys = [set(keys_of_row(part.headers, {})) for part in parts]
    return [part for part, own in zip(parts, keys, strict=True) if _are_alike(own, main) or own >= _OF_CARDS]


def _are_alike(keys: set[str], others: set[str]) -> bool:
    return len(keys & others) * 2 > len(keys | others)


def _characters(part: TablePart) -> int:
    return sum(len("".join(row)) for row in part.rows)


def _is_a_row(line: TextLine) -> bool:
    return "|" in line.text and not line.after_gap and not _RULE.fullmatch(line.text)


def _cells(text: str) -> list[str]:
    cells = [cell.strip().replace("\\|", "|") for cell in _BAR.split(text.removeprefix("|").removesuffix("|"))]
    return [marked[2] if (marked := _WHOLLY_MARKED.fullmatch(cell)) else cell for cell in cells]


def _fitted(cells: list[str], width: int) -> list[str]:
    """A bar that was typed in the last cell stays there."""
    return [*cells[: width - 1], " | ".join(cells[width - 1 :]), *[""] * width][:width]
