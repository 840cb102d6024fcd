"""YAML or JSON that was shaped for a program -> rows: cards in groups, under wrappers, or keyed by name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.kit import limits
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, source_of
from punchboard.kit.read_options import ReadOptions
from punchboard.kit.tables.entry_cells import StepsCell, as_cell, cells_of
from punchboard.kit.tables.groups import groups_in, lists_in
from punchboard.kit.tables.lists import ROW_HINT, keyed_row, rows_table
from punchboard.kit.tables.names import column_key, squashed
from punchboard.kit.tables.roles import known_headers
from punchboard.kit.tables.rows import RawTable
from punchboard.kit.tables.vocabulary import USUAL_NAMES, is_number, is_sentence, whole_number
from punchboard.kit.tables.whole_entries import entries_of
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, Problems, counted, excerpt, suggest

# Under these keys a list is of cards, even inside something that has a name of its own, as a pack does.
CARD_LISTS = lazy_pattern(
    r"\w*(?:cards|karten|cartes|cartas|carte)|deck|decks|packs|sets|categories|questions|prompts|words"
    r"|white|black|calls|responses|flashcards|terms"
)
_SAYS_NOTHING = frozenset({"cards", "card", "data", "items", "list", "entries", "results", "deck", "rows", "records"})
# JSON has no comments, so people keep them under such keys.
_REMARK = lazy_pattern(r"(?i)(?:[_$#]+|//) ?(?:comment|meta|note|info|readme|schema|section|todo|doc)\w*|//.*")


class _Found(NamedTuple):
    row: Node
    groups: tuple[str, ...]  # the keys above it, outermost first
    is_remark: bool = False


def nested_table(tree: Node, file: str, options: ReadOptions, problems: Problems) -> RawTable:
    part = named_part(tree, options.sheet, file)
    if options.read_as == "entries":
        found = [_Found(entry, ()) for entry in entries_of(part)]
    else:
        groups = (groups_in(part) or lists_in(part)) if options.read_as == "groups" else []
        found = [each for title, members in groups for each in _rows_in(members, (title,))] or list(_rows_in(part, ()))
    remarks = [each.row.source.line for each in found if each.is_remark]
    found = [each for each in found if not each.is_remark]
    limits.enforce(len(found), limits.ROWS, "rows in the table", tree.source)
    if not found:
        raise Fault("not-a-list", f"{file} does not hold a list of rows.", ROW_HINT, part.source)
    if all(isinstance(each.row, ListNode) for each in found):
        rows = [each.row for each in found]
    else:
        rows = _with_groups(found)
    raw = rows_table(ListNode(rows, part.source), file, options, problems)
    raw.structured = frozenset(_structured_headers(rows))
    if options.sheet:
        raw.notes.append(f"the list {excerpt(options.sheet)}")
    if remarks:
        raw.notes.append(f"{counted(len(remarks), 'comment')} left out, the first on line {remarks[0]}")
    return raw


def _structured_headers(rows: Sequence[Node]) -> set[str]:
    cells = (pair for row in rows if isinstance(row, MapNode) for pair in row.items())
    return {header for header, cell in cells if isinstance(cell, StepsCell)}


def parts_of(tree: Node) -> dict[str, Node]:
    """The keys of the file that `sheet` can choose among. None, if the file as a whole is one set of cards."""
    if not isinstance(tree, MapNode) or _is_keyed_by_name(tree) or _is_card(tree):
        return {}
    if _are_word_lists(tree) or _are_columns(tree) or are_records(tree) or _headed_rows(tree):
        return {}
    return {key: value for key, value in tree.items() if value and not isinstance(value, ScalarNode)}


def rows_of(part: Node) -> list[Node]:
    return [found.row for found in _rows_in(part, ()) if not found.is_remark]


def named_part(tree: Node, sheet: str, file: str) -> Node:
    """`sheet` is a key, or keys with dots between."""
    if not sheet:
        return tree
    if isinstance(tree, MapNode) and sheet in tree:
        return tree[sheet]
    part = tree
    for step in sheet.split("."):
        inside = part if isinstance(part, MapNode) else {}
        key = next((key for key in inside if column_key(key) == column_key(step)), None)
        if key is None:
            hint = suggest(step, inside) or "Leave the sheet out."
            raise Fault("unknown-sheet", f"{file} has no list {excerpt(sheet)}.", hint)
        part = inside[key]
    return part


def _rows_in(node: Node, groups: tuple[str, ...]) -> Iterator[_Found]:
    if isinstance(node, ListNode) and groups and _is_one_record(node):
        pairs = [pair for item in node if isinstance(item, MapNode) for pair in item.items()]
        yield _Found(keyed_row(groups[-1], MapNode(pairs, node.source)), groups[:-1])
    elif isinstance(node, ListNode) and (cards := _cards_under_names(node)):
        yield from (_Found(keyed_row(name, card), groups) for name, card in cards)
    elif isinstance(node, ListNode):
        has_groups = any(isinstance(item, MapNode) and isinstance(_only_value(item), ListNode) for item in node[:50])
        for item in _with_sentences_whole(node):
            if isinstance(item, MapNode) and item and all(map(_REMARK.fullmatch, item)):
                yield _Found(item, groups, is_remark=True)
            elif (isinstance(item, MapNode) and _card_lists(item)) or (
                isinstance(item, ListNode) and any(isinstance(inner, MapNode) for inner in item)
            ):
                yield from _rows_in(item, groups)
            elif isinstance(item, MapNode) and len(item) == 1 and (not known_headers(item, {}) or _lists_maps(item)):
                # Among groups of cards, a key with nothing under it is a group that has none yet.
                if not (has_groups and "" in item.values()):
                    yield from _rows_under_keys(item, groups)
            elif item != "":
                yield _Found(item, groups)
    elif isinstance(node, MapNode):
        if rows := _headed_rows(node):
            yield from (_Found(row, groups) for row in rows)
        elif lists := _card_lists(node):
            for key, inner in lists.items():
                yield from _rows_in(inner, (*groups, *_title_of(node), key))
        elif _are_columns(node):
            for cells in zip(*node.values(), strict=True):
                yield _Found(MapNode(list(zip(node, cells, strict=True)), cells[0].source), groups)
        elif not groups and are_records(node):
            for key, listed in node.items():
                yield _Found(ListNode([ScalarNode(key, listed.source), *listed], listed.source), groups)
        elif _is_card(node):
            yield _Found(node, groups)
        else:
            yield from _rows_under_keys(node, groups)


def _cards_under_names(items: ListNode) -> list[tuple[str, MapNode]]:
    """From a list such as `[{Oar: {cost: 1}}, {Net: {cost: 2}}]`. Otherwise empty."""
    cards = []
    for item in items:
        if not (isinstance(item, MapNode) and isinstance(card := _only_value(item), MapNode)):
            return []
        cards.append((next(iter(item)), card))
    first = MapNode(cards[:50], items.source)
    return cards if len(first) > 2 and _is_keyed_by_name(first) else []


def _headed_rows(node: MapNode) -> list[MapNode]:
    """From a list of headers beside a list of rows, as pandas and many a script save a table."""
    headers = next((node[key] for key in ("columns", "headers", "header", "fields") if key in node), None)
    rows = next((node[key] for key in ("rows", "data", "values", "cards") if key in node), None)
    if not (isinstance(headers, ListNode) and isinstance(rows, ListNode)):
        return []
    names = [header for header in headers if isinstance(header, ScalarNode)]
    fitting = [row for row in rows if isinstance(row, ListNode) and len(row) <= len(names)]
    if len(names) < len(headers) or len(fitting) < len(rows):
        return []
    return [MapNode(list(zip(names, row, strict=False)), row.source) for row in fitting]


def _is_one_record(items: ListNode) -> bool:
    """A card with a dash before each of its keys, as people who are new to YAML write it."""
    keys = [key for item in items[:40] if isinstance(item, MapNode) and len(item) == 1 for key in item]
    are_headers = known_headers(keys, {}) > 1 or "name" in map(squashed, keys)
    return len(set(keys)) == len(items) > 1 and are_headers and known_headers(keys, {}, roles_only=True) > 0


def _with_sentences_whole(items: ListNode) -> list[Node]:
    """In a list of sentences, YAML takes one that holds a colon for a key and its value."""
    if sum(isinstance(item, ScalarNode) for item in items) < 0.5 * len(items):
        return items
    return [
        ScalarNode(f"{next(iter(item))}: {_only_value(item)}".strip(), item.source)
        if isinstance(item, MapNode) and isinstance(_only_value(item), ScalarNode) and not known_headers(item, {})
        else item
        for item in items
    ]


def _lists_maps(node: MapNode) -> bool:
    listed = _only_value(node)
    return isinstance(listed, ListNode) and bool(listed) and all(isinstance(inner, MapNode) for inner in listed)


def _only_value(node: MapNode) -> Node | None:
    return next(iter(node.values())) if len(node) == 1 else None


def _is_about_the_file(key: str, top: MapNode) -> bool:
    """As `meta: {name: ..., version: ...}` is, beside lists of cards."""
    if key.lower() not in ("meta", "metadata") or not isinstance(about := top[key], MapNode):
        return False
    return "version" in about and any(isinstance(value, ListNode) for value in top.values())


def _rows_under_keys(node: MapNode, groups: tuple[str, ...]) -> Iterator[_Found]:
    by_name = _is_keyed_by_name(node)
    only_values = all(isinstance(value, ScalarNode) for value in node.values())
    counts = only_values and all(whole_number(str(value)) is not None for value in node.values())
    word_lists = _are_word_lists(node)
    pairs = not groups and _are_word_pairs(node)
    for key, value in node.items():
        if _REMARK.fullmatch(key) or (not groups and _is_about_the_file(key, node)):
            yield _Found(value, groups, is_remark=True)
        elif pairs:
            yield _Found(MapNode([("front", ScalarNode(key, value.source)), ("back", value)], value.source), groups)
        elif word_lists and isinstance(value, ListNode):
            listed = [(f"word {number}", word) for number, word in enumerate(value, 1)]
            yield _Found(MapNode([("name", ScalarNode(key, value.source)), *listed], value.source), groups)
        elif isinstance(value, MapNode) and by_name:
            yield _Found(keyed_row(key, value), groups)
        elif not isinstance(value, ScalarNode):
            yield from _rows_in(value, (*groups, key))
        elif only_values or is_sentence(value):
            source = source_of(key, value.source)
            # A rank alone would be a poor name: it is Rain 2.
            suits = [group for group in groups if squashed(group) not in _SAYS_NOTHING]
            name = f"{suits[-1]} {key}" if suits and (is_number(key) or len(key) == 1) else key
            cells = [("name", ScalarNode(name, source)), ("count" if counts else "text", value)]
            yield _Found(MapNode(cells, source), groups)


def _are_columns(node: MapNode) -> bool:
    """A list of cells under each header, as Squib keeps its data."""
    lengths = {len(value) if isinstance(value, ListNode) else 0 for value in node.values()}
    if len(lengths) > 1 or max(lengths, default=0) < 2 or known_headers(node, {}) < 2:
        return False
    return not any(isinstance(cell, MapNode) for column in node.values() for cell in column)


def are_records(node: Node) -> bool:
    """Under each name, a list of as many cells, with numbers in the same places."""
    lists = list(node.values()) if isinstance(node, MapNode) else []
    if len(lists) < 3 or not all(isinstance(listed, ListNode) and 1 < len(listed) <= 12 for listed in lists):
        return False
    if not all(isinstance(cell, ScalarNode) for listed in lists for cell in listed):
        return False
    patterns = {tuple(is_number(str(cell)) for cell in listed) for listed in lists}
    return len(patterns) == 1 and any(*patterns)


def _are_word_pairs(node: MapNode) -> bool:
    """A small dictionary, and not names with their rules."""
    words = [value for value in node.values() if isinstance(value, ScalarNode)]
    are_brief = all(word.count(" ") < 4 and not is_sentence(word) and not re.search(r"\d", word) for word in words)
    return len(words) == len(node) > 3 and are_brief and len(set(words)) > 0.8 * len(words)


def _are_word_lists(node: MapNode) -> bool:
    """Many keys with the same few words under each are cards, as in a game of forbidden words, and not groups."""
    lists = [value for value in node.values() if isinstance(value, ListNode)]
    if len(lists) <= 8 or len(lists) < len(node):
        return False
    is_short = all(isinstance(word, ScalarNode) and len(word) < 30 for listed in lists for word in listed)
    return is_short and max(map(len, lists)) <= 8


def holds_card_lists(part: Node) -> bool:
    """Whether its entries say so by the names of their keys."""
    return isinstance(part, ListNode) and any(isinstance(item, MapNode) and _card_lists(item) for item in part[:50])


def _card_lists(node: MapNode) -> dict[str, Node]:
    return {
        key: value
        for key, value in node.items()
        if value and not isinstance(value, ScalarNode) and CARD_LISTS.fullmatch(squashed(key)) and _is_holder(node, key)
    }


def _is_holder(node: MapNode, key: str) -> bool:
    """A card may itself list the sets it is in, related cards, or the words that must not be said."""
    if not known_headers([name for name, value in node.items() if isinstance(value, ScalarNode)], {}):
        return squashed(key) in _SAYS_NOTHING or _title_of(node) != () or len(node) == 1
    if squashed(key) in ("sets", "categories", "decks", "deck", "packs", "words"):
        listed = node[key]
        rows = listed if isinstance(listed, ListNode) else []
        if isinstance(listed, MapNode):
            return all(isinstance(inner, ListNode) for inner in listed.values())
        holds_more = any(isinstance(row, MapNode) and _card_lists(row) for row in rows)
        if squashed(key) == "deck" and isinstance(rows[0], MapNode):
            return True
        return holds_more or (squashed(key) in ("words", "deck") and len(rows) > 8)
    return not squashed(key).startswith(("related", "linked", "required", "spawn", "child"))


def _title_of(holder: MapNode) -> tuple[str, ...]:
    for key, value in holder.items():
        if isinstance(value, ScalarNode) and squashed(key) in ("name", "title", "category", "pack", "type", "topic"):
            return (value,)
    return ()


def _is_card(node: MapNode) -> bool:
    """One card's fields, as opposed to a title and such beside lists of cards."""
    fields = [key for key, value in node.items() if isinstance(value, ScalarNode)]
    lists = [value for value in node.values() if isinstance(value, ListNode) and value]
    has_rows = any(isinstance(rows[0], MapNode) or len(rows) > 8 for rows in lists)
    if has_rows and _has_a_cards_own_fields(node):
        has_rows = any(len(rows) > 4 or any(map(_has_words, rows)) for rows in lists)
    if has_rows or _card_lists(node) or any(_is_keyed_by_name(value) for value in node.values()):
        return False
    known = known_headers(fields, {})
    return known >= 2 and known * 4 >= len(fields)


def _has_a_cards_own_fields(node: MapNode) -> bool:
    """A name, a type and several numbers, which no file says of itself."""
    cells = {squashed(key): value for key, value in node.items() if isinstance(value, ScalarNode)}
    is_typed = not cells.keys().isdisjoint(USUAL_NAMES["type"])
    return "name" in cells and is_typed and sum(map(is_number, cells.values())) > 2


def _has_words(row: Node) -> bool:
    return isinstance(row, MapNode) and any(
        isinstance(cell, ScalarNode) and not is_number(cell) for cell in row.values()
    )


def _is_keyed_by_name(node: Node) -> bool:
    """Whether its values are cards: sets of keys that are usual headers, or that most of them share."""
    if not isinstance(node, MapNode):
        return False
    entries = [value for value in node.values() if isinstance(value, MapNode)]
    if not entries or len(entries) < 0.8 * len(node) or any(_card_lists(entry) for entry in entries[:20]):
        return False
    sample = entries[:50]
    fields = Counter(key for entry in sample for key, value in entry.items() if isinstance(value, ScalarNode))
    common = [key for key, uses in fields.items() if uses * 2 > len(sample)]
    if known_headers(common, {}):
        return True
    listed = Counter(key for entry in sample for key, value in entry.items() if isinstance(value, ListNode))
    if any(squashed(key) in ("effects", "abilities") and uses == len(sample) > 1 for key, uses in listed.items()):
        return all(len(entry[key]) < 6 for entry in sample for key in entry if key in listed)
    worded = [key for key in common if len(key) > 1 and not is_number(key)]
    return len(sample) > 1 and len(worded) * 2 > len(fields)


def _with_groups(found: Sequence[_Found]) -> list[Node]:
    """Each row as a set of keys, with the groups that tell it from other rows. The innermost is its type."""
    paths = [tuple(group for group in each.groups if squashed(group) not in _SAYS_NOTHING) for each in found]
    depth = max(map(len, paths))
    paths = [("",) * (depth - len(path)) + path for path in paths]
    telling = [level for level in reversed(range(depth)) if len({path[level] for path in paths}) > 1]
    taken = {squashed(key) for each in found if isinstance(each.row, MapNode) for key in each.row}
    headers = ["type"] if taken.isdisjoint(USUAL_NAMES["type"]) else []
    headers += [header for header in ("Group", "Part", "Section") if header.lower() not in taken]
    bare_header = _header_for_bare([each.row for each in found], taken)
    rows: list[Node] = []
    for (row, *_), path in zip(found, paths, strict=True):
        cells = cells_of(row) if isinstance(row, MapNode) else [(bare_header, as_cell(row))]
        for header, level in zip(headers, telling, strict=False):
            cells.append((header, ScalarNode(path[level], row.source)))
        rows.append(MapNode(cells, row.source))
    return rows


def _header_for_bare(rows: Sequence[Node], taken: set[str]) -> str:
    words = [row for row in rows if isinstance(row, ScalarNode)]
    wordy = sum(is_sentence(row) or len(row) > 40 for row in words)
    if wordy > 0.3 * len(words) or ("text" in taken and "name" not in taken):
        return "text"
    return next((name for name in USUAL_NAMES["name"] if name in taken), "name")
