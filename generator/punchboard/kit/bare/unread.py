"""Words in a YAML, JSON or XML file that describe a group of cards, and so are on no card."""

from collections.abc import Iterator

from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.tables.nested import named_part
from punchboard.kit.tables.rows import RawTable
from punchboard.problems import Problems, excerpt

_MOST_ROWS = 2000


def tell_of_unread(guess: DeckGuess, raw: RawTable) -> None:
    if guess.options.read_as not in ("nested", "groups") or guess.options.clozes or len(raw.rows) > _MOST_ROWS:
        return
    part = named_part(guess.file.tree(guess.options, Problems()), guess.options.sheet, guess.file.name)
    cells = {cell for row in raw.rows for cell in row}
    beside = [pair for inner in _inside(part) for pair in _beside_lists(inner) if pair[1].strip() not in cells]
    said = "\n".join(cells) if beside else ""
    if unread := [(key, words) for key, words in beside[:100] if " " in words and words.strip()[:20] not in said]:
        keys = ", ".join(map(excerpt, list(dict.fromkeys(key for key, _ in unread))[:6]))
        message = f"What a group says of itself is on no card: {keys}, as in {excerpt(unread[0][1])}."
        hint = "To print it, type it as a key of each card, or as one more card of the group."
        guess.problems.note("left-off", message, unread[0][1].source, hint)


def _inside(node: Node) -> list[Node]:
    values = node.values() if isinstance(node, MapNode) else node if isinstance(node, ListNode) else []
    return [value for value in values if not isinstance(value, ScalarNode)]


def _beside_lists(node: Node) -> Iterator[tuple[str, ScalarNode]]:
    inside = _inside(node)
    if inside and isinstance(node, MapNode):
        yield from ((key, value) for key, value in node.items() if isinstance(value, ScalarNode))
    for inner in inside:
        yield from _beside_lists(inner)
