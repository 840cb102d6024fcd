"""Mends YAML or JSON where the parser stops, by trying small changes to the lines nearby. Lines keep their numbers."""

import json
import re
from collections.abc import Iterator, Sequence

import yaml

from punchboard.kit.yaml_reader import yaml_events
from punchboard.lazy_patterns import lazy_pattern

_LOOK_BACK = 12  # lines: an open quote is noticed some way below
_MOST_PARSED = 3_000_000  # characters, over all the attempts
_LONGEST_QUOTED = 2000
_LEAD = lazy_pattern(r" *(?:- +)?")
_KEY = lazy_pattern(r"\w+:(?: |$)")
_EQUATED = lazy_pattern(r"( *(?:- +)?\w{1,40}) ?= ")
_CLOSED_ENTRY = lazy_pattern(r"""( *(?:- +)?)\w+: +(?:[|>]|\d+|["'].*["'])\s*""")
_QUOTED_VALUE = lazy_pattern(r"""( *(?:- +)?(?:[\w -]+: +)?)(["'])(.*?)\2?\s*""")
_INNER_QUOTE = lazy_pattern(r'(?<=[^\s{\[,:\\]) *"(?! *(?:[:}\]]|, *["{\[]|,? *$))')
_CLOSERS = ("}", "]", "}]", "]}", "}]}")


def repaired(text: str, is_json: bool) -> str:
    """Each change is the one that lets the parser get furthest. With none that helps, the fault is left to be told."""
    lines, attempts = text.split("\n"), _MOST_PARSED // (len(text) + 200)
    reached = _lines_read(lines)
    while reached[0] <= len(lines):
        best = lines
        for at in reversed(range(max(0, reached[0] - _LOOK_BACK), min(reached[0] + 1, len(lines)))):
            for line in _json_changes(lines[at]) if is_json else _yaml_changes(lines[at], lines[:at]):
                if line != lines[at] and attempts > 0:
                    attempts -= 1
                    changed = [*lines[:at], line, *lines[at + 1 :]]
                    if (further := _lines_read(changed)) > reached:
                        best, reached = changed, further
        if best is lines:
            break
        lines = best
    return "\n".join(lines)


def _lines_read(lines: Sequence[str]) -> tuple[int, int]:
    """More than there are, if all is well; and then how many values."""
    values = 0
    wants_key: list[bool | None] = [None]  # None in a list
    try:
        for event in yaml_events("\n".join(lines)):
            if isinstance(event, yaml.CollectionEndEvent):
                wants_key.pop()
            elif isinstance(event, yaml.NodeEvent):
                values += 1
                is_collection = isinstance(event, yaml.CollectionStartEvent)
                if is_collection and wants_key[-1]:  # YAML allows it, but it means that a brace was left open
                    return int(event.start_mark.line) if event.start_mark else 0, values
                if wants_key[-1] is not None:
                    wants_key[-1] = not wants_key[-1]
                if is_collection:
                    wants_key.append(isinstance(event, yaml.MappingStartEvent) or None)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return min(mark.line, len(lines) - 1) if mark else 0, values
    return len(lines) + 1, 0


def _yaml_changes(line: str, above: Sequence[str]) -> Iterator[str]:
    yield re.sub(r"^( *(?:- +)?\w[\w ]{0,40}):(?=\S)", r"\1: ", line)
    if (equated := _EQUATED.match(line)) and any(other.startswith(f"{equated[1]}:") for other in above):
        yield f"{equated[1]}: {line[equated.end() :]}"
    yield re.sub(r"^( *)-(?=[^\W\d])", r"\1- ", line)
    if len(line) <= _LONGEST_QUOTED and (quoted := _QUOTED_VALUE.fullmatch(line)):
        yield quoted[1] + json.dumps(quoted[3], ensure_ascii=False)
    # One space is a slip. More could move a key to another card.
    words = line.lstrip(" ")
    indent = len(line) - len(words)
    for other in above[-_LOOK_BACK:] if words.strip() else ():
        lead = _LEAD.match(other)
        column = other.find("- ") if words.startswith("- ") else lead.end() if lead else -2
        if abs(column - indent) == 1 and column >= 0:
            yield " " * column + words
    last = next(filter(str.strip, reversed(above[-_LOOK_BACK:])), "")
    if (closed := _CLOSED_ENTRY.fullmatch(last)) and len(closed[1]) < indent and _KEY.match(words):
        yield " " * len(closed[1]) + words  # Under other entries it could be more of their text.


def _json_changes(line: str) -> Iterator[str]:
    yield _INNER_QUOTE.sub(lambda found: found[0].replace('"', '\\"'), line)
    words = line.rstrip(", \r")
    if words.strip():
        yield from (words + closer + line[len(words) :] for closer in _CLOSERS)
