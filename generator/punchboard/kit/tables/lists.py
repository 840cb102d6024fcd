"""Rows written as YAML or JSON: in a file of their own, under `rows:`, or as combinations."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from punchboard.kit import limits
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, source_of
from punchboard.kit.read_options import ReadOptions
from punchboard.kit.tables.grid import CellGrid
from punchboard.kit.tables.headers import split_header
from punchboard.kit.tables.loose_syntax import with_commas, with_signs_escaped, with_text_quoted
from punchboard.kit.tables.names import column_key, squashed
from punchboard.kit.tables.rows import DataTable, RawTable, finish
from punchboard.kit.tables.vocabulary import USUAL_NAMES, whole_number
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

_JSON_TOKEN = lazy_pattern(r'"(?:[^"\\\n]++|\\.)*+"?|\bnull\b|\t|(?<!:)//.*|/\*(?s:.*?)(?:\*/|\Z)')
_FENCE = lazy_pattern(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)  # left by copying from a web page
_NEXT_JSON_LINE = lazy_pattern(r"(?<=\})\s*\n(?=\{)")
_PADDED_NUMBER = lazy_pattern(r"(?m)^([\w -]+= *)(0\d+)(?=\s*$)")  # which TOML forbids
_TELLING_SIGN = lazy_pattern(r"[^\w\s:'’-]")
_OPEN_LINE = lazy_pattern(r"[{\[,] *$", re.MULTILINE)
_NOT_IN_YAML = lazy_pattern("[\x7f-\x9f\u2028\u2029\ufffe\uffff]")
ROW_HINT = "Write each row like this: - {name: Apple, count: 2}"

_Entry = dict[str, str]  # header -> cell; the header "" holds a bare name


def inline_table(rows: ListNode, problems: Problems, options: ReadOptions | None = None) -> DataTable:
    """The table under `rows:` in game.yaml."""
    options = options or ReadOptions()
    return finish(_entries_table(rows, options.roles, problems), options, problems, noted=False)


def combined_table(axes: MapNode, problems: Problems, options: ReadOptions | None = None) -> DataTable:
    """A row for every way to take one value from each list. The last list varies fastest, and counts multiply."""
    options = options or ReadOptions()
    spellings: dict[str, str] = {}
    choices = [_axis(name, values, spellings, problems) for name, values in axes.items()]
    size = math.prod(map(len, choices)) if choices else 0
    limits.enforce(size, limits.ROWS, "combinations", axes.source)
    width = len({header for choice in choices for entry, _ in choice for header in entry})
    limits.enforce(size * width, limits.CELLS, "cells in the table", axes.source)
    entries, sources, labels = [], [], []
    for combination in product(*choices) if choices else ():
        merged: _Entry = {}
        for entry, source in combination:
            for header, cell in entry.items():
                merged[header] = _both(header, merged[header], cell, source, problems) if header in merged else cell
        entries.append(merged)
        sources.append(combination[-1][1])
        labels.append(" ".join(next(iter(entry.values()), "") for entry, _ in combination))
    raw = _table_of(entries, sources, axes.source, options.roles)
    raw.labels = labels
    return finish(raw, options, problems, noted=False)


def parse_tree(text: str, file: str, problems: Problems, loose: bool = False, suffix: str = "") -> Node:
    """A YAML, JSON, TOML or XML file. Several documents, or JSON with an entry on each line, are a list.

    If `loose`, a forgotten comma or pair of quotes is supplied, with a warning. `suffix` stands in for the file's own.
    """
    from punchboard.kit.yaml_reader import parse_yaml

    limits.enforce(len(text), limits.YAML_BYTES, f"characters in {file}", Source(file))
    text = _FENCE.sub("", text)
    name = file.lower() + suffix
    if name.endswith(".toml"):
        from punchboard.kit.tables.toml_reader import parse_toml

        return parse_toml(_PADDED_NUMBER.sub(r'\1"\2"', text) if loose else text, file)
    if name.endswith(".xml"):
        from punchboard.kit.tables.xml_reader import parse_xml

        if loose and "<!ENTITY" not in text:  # those are refused
            hint = "Type &amp; for & and &lt; for < in text, and no -- inside a comment."
            text = _with_warning(text, with_signs_escaped(text), file, "XML", hint, problems)
        return parse_xml(text, file)
    is_json = not name.endswith((".yaml", ".yml"))
    if is_json:
        text = _JSON_TOKEN.sub(_as_yaml, text)
        if text.lstrip().startswith("{") and _NEXT_JSON_LINE.search(text) and not _OPEN_LINE.search(text):
            text = "[" + _NEXT_JSON_LINE.sub(r",\g<0>", text) + "]"
    if loose and has_bad_syntax(lambda found: parse_yaml(text, file, found, several=True)):
        text = _mended(text, file, is_json, problems)
    return parse_yaml(text, file, problems, several=True)


def has_bad_syntax(parse: Callable[[Problems], Node]) -> bool:
    found = Problems()
    try:
        parse(found)
    except Fault:
        return True
    return any(problem.code == "bad-yaml" for problem in found)


def _mended(text: str, file: str, is_json: bool, problems: Problems) -> str:
    from punchboard.kit.tables.line_repairs import repaired

    mended = repaired(with_commas(text) if is_json else with_text_quoted(text), is_json)
    hint = (
        'Close each bracket and straight quote, put a comma between values, and type \\" for a quote in text.'
        if is_json
        else "Put such text in quotes, type a space after each colon and dash, and line up the indents with spaces."
    )
    return _with_warning(text, mended, file, "JSON" if is_json else "YAML", hint, problems)


def _with_warning(text: str, mended: str, file: str, syntax: str, hint: str, problems: Problems) -> str:
    pairs = zip(text.split("\n"), mended.split("\n"), strict=True)
    if changed := [number for number, (old, new) in enumerate(pairs, 1) if old != new]:
        lines = "This line is" if len(changed) == 1 else f"This line and {len(changed) - 1} more are"
        message = f"{lines} not valid {syntax}, but read as seems to be meant."
        problems.warning("loose-syntax", message, Source(file, changed[0]), hint)
    return mended


def list_file_table(top: Node, file: str, options: ReadOptions, problems: Problems) -> RawTable:
    rows, notes = _find_list(top, file, options.sheet)
    raw = rows_table(rows, file, options, problems)
    raw.notes += notes
    return raw


def rows_table(rows: ListNode, file: str, options: ReadOptions, problems: Problems) -> RawTable:
    """From a list of entries, or a list of lists with the headers first."""
    lines = [row for row in rows if isinstance(row, ListNode)]
    if len(lines) < len(rows):
        return _entries_table(rows, options.roles, problems)
    return split_header(grid_of(lines, file), options, problems)


def grid_of(lines: Sequence[ListNode], file: str) -> CellGrid:
    grid = CellGrid(file)
    for line in lines:
        grid.add(line.source.line or 1, [_cell(cell) for cell in line])
    return grid


def _find_list(top: Node, file: str, sheet: str) -> tuple[ListNode, list[str]]:
    """The list of rows, and notes on where it was found."""
    if isinstance(top, ListNode) or top == "":
        return top if isinstance(top, ListNode) else ListNode([], top.source), []
    if isinstance(top, MapNode) and top:
        lists = {key: value for key, value in top.items() if isinstance(value, ListNode)}
        if sheet and lists:
            chosen = {key: value for key, value in lists.items() if column_key(key) == column_key(sheet)}
            if not chosen:
                hint = suggest(sheet, lists)
                if isinstance(top.get(sheet), MapNode):
                    hint = "For cards that are kept under keys, add 'read_as: nested'."
                raise Fault("unknown-sheet", f"{file} has no list {excerpt(sheet)}.", hint)
            lists = chosen
        else:
            # Beside a title and such, a list of plain words is more likely tags than rows.
            entries = {key: rows for key, rows in lists.items() if any(not isinstance(row, ScalarNode) for row in rows)}
            lists = entries if entries or len(lists) < len(top) else lists
        if len(lists) > 1:
            message = f"{file} holds several lists: {', '.join(excerpt(key) for key in list(lists)[:20])}."
            raise Fault("which-sheet", message, "Choose one with --sheet, or 'sheet:' in game.yaml.", top.source)
        for key, rows in lists.items():
            return rows, [f"the list {excerpt(key)}"]
        named = [keyed_row(key, entry) for key, entry in top.items() if isinstance(entry, MapNode)]
        if len(named) == len(top):
            return ListNode(named, top.source), []
    raise Fault("not-a-list", f"{file} does not hold a list of rows.", ROW_HINT, top.source)


def _entries_table(rows: ListNode, roles: Mapping[str, str], problems: Problems) -> RawTable:
    limits.enforce(len(rows), limits.ROWS, "rows in the table", rows.source)
    entries, sources = [], []
    for item in rows:
        if isinstance(item, ListNode):
            problems.error("bad-row", "This row is a list, so its values have no names.", item.source, ROW_HINT)
            continue
        entry = _entry(item, problems, _signed_key) if isinstance(item, MapNode) else {"": _cell(item)}
        if any(entry.values()) or (isinstance(item, MapNode) and item):
            entries.append(entry)
            sources.append(item.source)
    return _table_of(entries, sources, rows.source, roles)


def _as_yaml(token: re.Match[str]) -> str:
    """YAML reads JSON, but for tabs, comments, emoji written as two escapes, and some control characters."""
    if token[0][0] != '"':
        return '""' if token[0] == "null" else " " + "\n" * token[0].count("\n")
    try:
        text = json.dumps(json.loads(token[0]), ensure_ascii=False) if "\\" in token[0] else token[0]
    except ValueError:
        return token[0]
    whole = text.encode("utf-8", "backslashreplace").decode("utf-8")
    return _NOT_IN_YAML.sub(lambda sign: f"\\u{ord(sign[0]):04x}", whole)


def keyed_row(key: str, entry: MapNode) -> MapNode:
    """In a mapping of rows, a row's key is its name, or its id if it has a name."""
    source = source_of(key, entry.source)
    names = set(map(squashed, entry))
    header = "name"
    if not names.isdisjoint(USUAL_NAMES["name"]):
        header = "key" if "id" in names else "id"
    return MapNode([(header, ScalarNode(key, source)), *entry.items()], source)


@lru_cache(maxsize=4096)
def _signed_key(header: str) -> str:
    """`HP` and `HP %` are two columns, though templates would spell them alike."""
    return column_key(header) + "".join(_TELLING_SIGN.findall(header))


def _entry(item: MapNode, problems: Problems, key_for: Callable[[str], str] = column_key) -> _Entry:
    entry: _Entry = {}
    keys = set()
    for header, cell, source in _flattened(item, ""):
        if key_for(header) in keys:
            message = f"This row gives {excerpt(header)} twice, in two spellings."
            problems.error("duplicate-key", message, source, "Remove or rename one of them.")
        keys.add(key_for(header))
        entry[header] = cell
    return entry


def _flattened(item: MapNode, prefix: str) -> Iterator[tuple[str, str, Source]]:
    """`stats: {attack: 2}` is the column stats_attack."""
    for key, value in item.items():
        if isinstance(value, MapNode):
            yield from _flattened(value, f"{prefix}{key} ")
        else:
            yield f"{prefix}{key}".strip() or "column", _cell(value), source_of(key, value.source)


def _cell(value: Node) -> str:
    if isinstance(value, MapNode):
        text = ", ".join(f"{key}: {_cell(inner)}" for key, inner in value.items())
    elif isinstance(value, ListNode):
        parts = [_cell(inner) for inner in value]
        text = ("\n" if any(part.endswith((".", "!", "?")) for part in parts) else ", ").join(parts)
    else:
        text = str(value).strip()
    limits.enforce(len(text), limits.CELL_CHARACTERS, "characters in a cell", value.source)
    return text


def _axis(name: str, values: Node, spellings: dict[str, str], problems: Problems) -> list[tuple[_Entry, Source]]:
    """Its values as entries. `spellings` holds the first spelling of each key, which all the lists then use."""
    if isinstance(values, MapNode):
        values = _counted_out(values)
    if not values:
        message = f"{excerpt(name)} needs a list of values to combine."
        hint = "Write it like this: rank: [A, 2, 3], or number: {from: 3, to: 35}"
        raise Fault("bad-combine", message, hint, values.source)
    choices = []
    for value in values if isinstance(values, ListNode) else [values]:
        entry = _entry(value, problems) if isinstance(value, MapNode) else {name: _cell(value)}
        choices.append(
            ({spellings.setdefault(column_key(header), header): cell for header, cell in entry.items()}, value.source)
        )
    return choices


def _counted_out(bounds: MapNode) -> ListNode:
    """The numbers of `{from: 3, to: 35}`. Any other mapping gives none."""
    first, last = (whole_number(_cell(bounds[key])) if key in bounds else None for key in ("from", "to"))
    if first is None or last is None or len(bounds) > 2:
        return ListNode([], bounds.source)
    limits.enforce(last - first + 1, limits.ROWS, "combinations", bounds.source)
    return ListNode([ScalarNode(str(number), bounds.source) for number in range(first, last + 1)], bounds.source)


def _both(header: str, first: str, second: str, source: Source, problems: Problems) -> str:
    counts = whole_number(first), whole_number(second)
    if squashed(header) in USUAL_NAMES["count"] and counts[0] is not None and counts[1] is not None:
        return str(counts[0] * counts[1])
    message = f"Two of the lists to combine both give {excerpt(header)}."
    problems.error("bad-combine", message, source, "Give it another name in one of them.")
    return first


def _table_of(entries: Sequence[_Entry], sources: list[Source], source: Source, roles: Mapping[str, str]) -> RawTable:
    spellings = dict.fromkeys(header for entry in entries for header in entry)
    named = [header for name in USUAL_NAMES["name"] for header in spellings if squashed(header) == name]
    bare = roles.get("name", "none")
    if bare == "none":
        bare = named[0] if named else "name"
    key_of = {header: column_key(header or bare) for header in spellings}
    if len(set(key_of.values())) < len(key_of):
        twins = {key for entry in entries for key, uses in Counter(map(key_of.get, entry)).items() if uses > 1}
        key_of |= {header: _signed_key(header) for header, key in key_of.items() if key in twins and header}
    headers: dict[str, str] = {}
    for header, key in key_of.items():
        headers.setdefault(key, str(header or bare))
    limits.enforce(len(headers), limits.COLUMNS, "columns in the table", source)
    limits.enforce(len(headers) * len(entries), limits.CELLS, "cells in the table", source)
    blank = dict.fromkeys(headers, "")
    rows = [list((blank | {key_of[header]: cell for header, cell in entry.items()}).values()) for entry in entries]
    return RawTable(list(headers.values()), rows, sources, source)
