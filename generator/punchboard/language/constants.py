"""What a declaration works out once, before there is a game: its numbers, its words and its copies."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from punchboard.kit import values
from punchboard.kit.nodes import Node, ScalarNode
from punchboard.language.document import sentence_of
from punchboard.language.expressions import compile_expression
from punchboard.language.model import Player, SpaceInfo, Store, spoken
from punchboard.language.operators import as_number
from punchboard.language.scope import Scope, Vocabulary
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr
from punchboard.problems import Fault

MOST_COPIES = 20_000  # of all zones and values together
_PLAIN_WORD = re.compile(r"[^\W\d][\w '’-]*|\d+")


class Copy(NamedTuple):
    label: str
    players: list[Player]  # who own it
    key: Any


def scope_at_load(vocabulary: Vocabulary, node: Node) -> Scope:
    return Scope(vocabulary, node.source, at_load=True)


def worded(
    vocabulary: Vocabulary, sentence: ScalarNode, scope: Scope, may_be_words: bool = True, **options: bool
) -> Expr:
    """YAML drops the quotes round "day", so a sentence that is only unknown words brings those words in."""
    try:
        return compile_expression(scope, sentence, **options)
    except Fault as fault:
        words = [word.strip() for word in sentence.strip("()").split(",") if word.strip()]
        is_plain = all(_PLAIN_WORD.fullmatch(word) and len(word.split()) < 3 for word in words)
        if fault.code != "unknown-name" or not (may_be_words and is_plain):
            raise
    vocabulary.words |= {name_of(word): word for word in words if not word.isdecimal()}
    return compile_expression(scope, sentence, **options)


def fixed_number(vocabulary: Vocabulary, node: Node) -> int:
    scope = scope_at_load(vocabulary, node)
    try:
        return int(as_number(scope, compile_expression(scope, sentence_of(node))).run(vocabulary.start))
    except Fault as fault:
        raise fault.at(node.source) from None


def copies_of(vocabulary: Vocabulary, spec: Store) -> Iterator[Copy]:
    players = vocabulary.layout.players
    owners: list[tuple[str, list[Player]]] = [("the", [])]
    if spec.per == "player":
        owners = [(f"{player}'s", [player]) for player in players]
    elif spec.per == "team":
        teams = range(max(player.team for player in players) + 1)
        owners = [(f"Team {team + 1}'s", [each for each in players if each.team == team]) for team in teams]
    if len(vocabulary.layout.zones) + len(vocabulary.start.values) + len(owners) * spec.width > MOST_COPIES:
        raise Fault("limit", f"The rules may have {MOST_COPIES:,} zones and values, counting each copy.")
    for whose, members in owners:
        for key in spec.keys if spec.keys is not None else [None]:
            which = "" if key is None else f" {'on' if isinstance(key, SpaceInfo) else 'for'} {spoken(key)}"
            yield Copy(f"{whose} {spec.name}{which}", members, key)


def flag(record: dict[str, Node], key: str, default: bool) -> bool:
    if key not in record:
        return default
    try:
        return values.flag(sentence_of(record[key]))
    except Fault as fault:
        raise fault.at(record[key].source) from None
