"""A card on each line, with a label before each of its cells: `Name: Oar, Cost: 2`."""

from collections import Counter
from collections.abc import Sequence

from punchboard.kit import limits
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.text_lines import TextLine, is_comment
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Source

_LABEL = lazy_pattern(
    r"(?:^(?:[-*] )?|[,;|] *+|\t|(?<= ) |(?<=[.?!]) )(?P<label>[^\W\d]\w{0,19}(?: \w{1,12})?) ?[:=] *+"
)
_CELL_END = lazy_pattern(r"[|\t] *\S|[,;][^\s\d]")
_FEWEST_LINES = 3


def labels_in(lines: Sequence[TextLine]) -> list[str]:
    """Those that most lines have, if nearly every line starts with the same one and they are such as headers are."""
    found = [list(_LABEL.finditer(line.text)) for line in lines if not is_comment(line.text)]
    firsts = Counter(labels[0]["label"] for labels in found if labels and labels[0].start() == 0)
    if max(firsts.values(), default=0) < max(_FEWEST_LINES, 0.9 * len(found)):
        return []
    if sum(bool(_CELL_END.search(_LABEL.sub(" ", line.text))) for line in lines) * 2 > len(lines):
        return []  # Some cells have no label, so it is a table.
    uses = Counter(label for labels in found for label in dict.fromkeys(each["label"] for each in labels))
    common = [label for label, times in uses.items() if times * 2 >= len(found)]
    return common if len(common) > 1 and (known_headers(common, {}) or common[0] == "Q") else []


def labelled_table(lines: Sequence[TextLine], file: str) -> RawTable:
    """Words before a line's first label are its text. A label that few lines have stays in the cell before it."""
    labels, entries = labels_in(lines), []
    limits.enforce(len(labels), limits.COLUMNS, "columns in the table", Source(file))
    cards = [line for line in lines if not is_comment(line.text)]
    for line in cards:
        entry, label, start = dict[str, str](), "text", 0
        for found in _LABEL.finditer(line.text):
            if found["label"] in labels and found["label"] not in (*entry, label if start else ""):
                entry[label], label, start = line.text[start : found.start()].strip(), found["label"], found.end()
                entry = {key: cell for key, cell in entry.items() if cell}
        entries.append(entry | {label: line.text[start:].strip(" ;|,")})
    headers = list(dict.fromkeys(header for entry in entries for header in entry))
    rows = [[entry.get(header, "") for header in headers] for entry in entries]
    sources = [Source(file, line.number) for line in cards]
    return RawTable(headers, rows, sources, Source(file), notes=["one card to a line"])
