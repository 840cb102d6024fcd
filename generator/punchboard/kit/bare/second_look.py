"""Where the cards look misread, tries the other readings that the options allow, and takes or offers the best."""

import shlex
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from punchboard.kit.bare.misreading import Sign, separators_left, signs_in, unprinted_share
from punchboard.kit.model import Component, Kit
from punchboard.kit.read_options import NAME_OF_SEPARATOR, ReadOptions
from punchboard.kit.tables import TableFile
from punchboard.kit.tables.roles import known_headers
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, KitError, LongShot, Problems, Source

_OF_SHAPE = ("read_as", "header", "separator", "lone_rows", "sheet")
_SHAPE_FLAGS = (("--header",), ("--lone-rows",))
_LEAST_DOUBT = 0.2
_MOST_ROWS = 3000  # each reading takes as long as the first
_WORD = lazy_pattern(r"[^\W\d_]{4,}")

Keys = Mapping[str, str]


class _Reading(NamedTuple):
    keys: Keys
    kit: Kit
    signs: list[Sign]
    headers: int  # the usual ones that it finds

    @property
    def doubt(self) -> float:
        return sum(sign.weight for sign in self.signs)


def after_a_second_look(kit: Kit, file: TableFile, typed: Collection[str], read_with: Callable[[Keys], Kit]) -> Kit:
    decks = list(kit.components.values())
    if len(decks) != 1 or not 0 < len(decks[0].rows) <= _MOST_ROWS or any(key in typed for key in _OF_SHAPE):
        return kit
    # A reading that sets some of the file aside, and says so, is not judged on what it leaves.
    may_skip_rows = any(column.role in ("count", "print") for column in decks[0].columns) and not file.is_tree
    is_whole = not (file.is_workbook or decks[0].settings.get("sheet") or may_skip_rows)
    words = _words_of(file, decks[0]) if is_whole else set()
    first = _judged({}, kit, words)
    if first.doubt < _LEAST_DOUBT:
        return kit
    others = []
    for keys in _other_readings(file, decks[0]):
        try:
            other = read_with(keys)
        except (Fault, KitError):
            continue
        if not Problems(other.problems).errors and any(len(deck.rows) > 1 for deck in other.components.values()):
            others.append(_judged(keys, other, words))
    better = [each for each in others if each.doubt < first.doubt / 2 and _keeps_headers(each, first)]
    if not better:
        return kit
    return _settled(first, min(better, key=lambda each: (round(each.doubt, 1), -each.headers)), Source(file.name))


def _keeps_headers(other: _Reading, first: _Reading) -> bool:
    """Merged rows lose the headers of the columns that become their lines, and a group's cards have none of its."""
    needed = {"merged": min(first.headers, 2), "groups": 0}
    return other.headers >= needed.get(other.keys.get("read_as", ""), first.headers)


def _settled(first: _Reading, best: _Reading, source: Source) -> Kit:
    options, seen = _as_options(best.keys), first.signs[0].what
    if not best.signs and best.headers > first.headers + (first.doubt < 0.9):
        message = f"The file is read with {shlex.join(options)}. Of the cards that it gives otherwise, {seen}."
        # Another option for the shape ends the second look, so a mend that has one must bring these too.
        problems = Problems(
            replace(each, mend=LongShot((*options, *each.mend))) if each.mend[:1] in _SHAPE_FLAGS else each
            for each in best.kit.problems
        )
        (deck,) = first.kit.components.values()
        undoing = LongShot(("--read-as", deck.settings.get("read_as", "table")))
        problems.note("second-look", message, source, "That may be as you meant.", undoing)
        return replace(best.kit, problems=tuple(problems))
    problems = Problems(first.kit.problems)
    if all(problem.mend != options for problem in problems):
        counts = [sum(deck.count for deck in each.kit.components.values()) for each in (first, best)]
        hint = f"With {shlex.join(options)} it has {counts[1]:,}, and they show less of that."
        what = f"of its {counts[0]:,} cards, {seen}" if counts[0] > 1 else "it gives only one card"
        problems.warning("second-look", f"The file may be misread: {what}.", source, hint, options)
    return replace(first.kit, problems=tuple(problems))


def _as_options(keys: Keys) -> tuple[str, ...]:
    return tuple(word for key, value in keys.items() for word in (f"--{key.replace('_', '-')}", value))


def _words_of(file: TableFile, deck: Component) -> set[str]:
    """Those near the start of the file."""
    return set(_WORD.findall(file.text(ReadOptions.of(deck.settings), Problems())[:4000].casefold()))


def _judged(keys: Keys, kit: Kit, words: set[str]) -> _Reading:
    decks = [deck for deck in kit.components.values() if deck.rows]
    signs = [sign for deck in decks for sign in signs_in(deck)]
    if (lost := unprinted_share(words, decks)) > 0.6:
        signs.append(Sign(lost, "none has most of its words"))
    # Lists and trees make up the headers `name`, `text` and `type`.
    headers = {column.header for deck in decks for column in deck.columns}
    are_made_up = headers <= {"name", "text", "type", "count"} and not words >= headers
    return _Reading(keys, kit, sorted(signs, reverse=True), 0 if are_made_up else known_headers(headers, {}))


def _other_readings(file: TableFile, deck: Component) -> Iterator[Keys]:
    """The likeliest first."""
    read_as = deck.settings.get("read_as", "table")
    shapes = ["merged", "table", "stacked"]
    if file.is_tree:
        shapes = ["nested", "groups", "entries", "table"]
    elif not file.is_workbook:
        shapes = ["blocks", *shapes, "list"]
        for sign in separators_left(deck)[:2]:
            yield {"read_as": "table", "separator": NAME_OF_SEPARATOR.get(sign, sign)}
    if read_as == "table" and not file.is_tree:
        has_header = any(column.header for column in deck.columns)
        yield {"header": "none" if has_header else str(deck.rows[0].source.line)}
        if has_header:
            yield {"header": str(deck.rows[0].source.line)}
    yield from ({"read_as": shape} for shape in shapes if shape != read_as)
