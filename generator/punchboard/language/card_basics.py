"""Two of the usual sentences have a sure meaning only among certain zones. Elsewhere they are not known."""

from punchboard.kit.nodes import MapNode, Node, ScalarNode
from punchboard.language.document import RulesDocument, spaced
from punchboard.play.families import BASICS
from punchboard.problems import Source


def is_basic(source: Source) -> bool:
    return source.file.endswith(f" {BASICS}.yaml")


def known_in(document: RulesDocument, section: str) -> MapNode:
    """The `phrases` or the `terms` that cards can use."""
    zones = {spaced(name): _keys(node) for name, node in document.named("zones").items()}
    has_active = any(keys.get("active", "no") not in ("no", "false") for keys in zones.values())
    table = _only_table(zones)
    known: list[tuple[str, Node]] = []
    for text, node in document.named(section).items():
        if is_basic(node.source) and isinstance(node, ScalarNode) and "your table" in node:
            known += [(text, ScalarNode(node.replace("table", table), node.source))] if table else []
        elif not (is_basic(node.source) and "→" in text and has_active):
            known.append((text, node))
    return MapNode(known, document.source)


def _keys(zone: Node) -> dict[str, str]:
    return {spaced(key): spaced(str(value)) for key, value in zone.items()} if isinstance(zone, MapNode) else {}


def _only_table(zones: dict[str, dict[str, str]]) -> str:
    """A player's one zone besides their hand, if it is where they lay cards out."""
    own = [name for name, keys in zones.items() if "player" in keys.get("each", "") and name not in ("hand", "hands")]
    if len(own) != 1 or "discard" in own[0]:
        return ""
    keys = zones[own[0]]
    return own[0] if keys["each"] == "player" and keys.get("seen by", "everyone") == "everyone" else ""
