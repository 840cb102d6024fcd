"""Turns `every card in hand is red` and `rival has 3 or more coins` into the searches and tests that they mean."""

import re
from dataclasses import replace

from punchboard.language.book.reading import Reader, Tree
from punchboard.language.book.shapes import COUNT, NOUN, ORDERS, component_in, plain, searched
from punchboard.language.model import Kind
from punchboard.language.queries import are_ranks
from punchboard.language.tokens import WORD, Cursor, Token, tokenise
from punchboard.language.typed import Expr, Mapped

_SIGNS = "|".join(("no", "any", "an?", "exactly", *ORDERS))
_HAS = re.compile(rf"_ ha(?:s|ve)(?: (?P<lead>{_SIGNS}))?(?: _)?(?P<more> or [a-z]+)?(?: _)?(?P<noun> {NOUN})?")
_QUANTIFIERS = ("any _", "any of _", "no _")


def spelt_out(tree: Tree) -> Tree:
    if tree.quantified:
        return _as_search(tree, *tree.quantified)
    if COUNT.fullmatch(tree.shape) and tree.parts[0].expr.is_tally:
        return _count(tree.parts[0])
    if tree.shape.startswith("_ with") and (tally := tree.after("most", "fewest", "least")) and tally.expr.is_tally:
        return replace(tree, items=tuple(_count(tally) if each is tally else each for each in tree.items))
    if tree.shape.startswith("_ who ha") and len(tree.parts) > 1 and (subject := tree.parts[-1].subject):
        scope = tree.scope.searching(subject)
        test = Tree((Tree((), subject.read(), scope), *tree.items[2:]), _read(tree, "yes").expr, scope)
        return _made(tree, tree.parts[0], "where", spelt_out(replace(test, expr=replace(test.expr, constant=False))))
    found = _HAS.fullmatch(tree.shape)
    if found and tree.parts[0].expr.kind is Kind.PLAYER:
        return _player_has(tree, found["lead"], found["more"])
    if found and (found["noun"] or found["lead"] == "any" or len(tree.parts) == 3):
        return _pile_has(tree, found["lead"], found["more"], found["noun"] or "")
    counting, _, noun = tree.shape.rpartition(" ")
    if (found := _HAS.fullmatch(counting)) and len(tree.parts) == 2:  # as in `camp has exactly 2 soldiers`
        pile, number = tree.parts
        if component_in(those := _made(pile, f"{noun} in", pile)):
            return _compared(tree, _count(those), found["lead"], found["more"], number)
    return tree


def _made(like: Tree, *items: str | Tree, expr: Expr | None = None) -> Tree:
    spelt = [
        each
        for item in items
        for each in ([Token(WORD, word, word) for word in item.split()] if isinstance(item, str) else [item])
    ]
    return Tree(tuple(spelt), expr or like.expr, like.scope)


def _read(like: Tree, typed: str) -> Tree:
    return Reader(like.scope, Cursor(tokenise(typed))).tree()


def _as_search(tree: Tree, word: str, items: Mapped) -> Tree:
    """A shape that nothing words, if it is not clear what is gone through."""
    left, scope = tree.parts[0], tree.scope.searching(items.subject)
    tail = tree.items[tree.items.index(left) + 1 :]
    left = plain(left.parts[0] if left.shape in _QUANTIFIERS else left)
    one = item = Tree((), items.subject.read(), scope)
    holder = left.parts[0] if left.shape == "_ 's @" else left.parts[0] if left.shape in ("@ of _", "@ in _") else None
    if items.each.subject is items.subject:
        among = left
    elif holder:
        among, one = holder, Tree(tuple(item if each is holder else each for each in left.items), items.each, scope)
    elif left.use and left.use.store and not left.parts and (typed := _holders(items.holders)):
        among, one = _read(tree, typed), Tree((replace(left.use, typed=left.use.store.name),), items.each, scope)
    else:
        return _made(tree, "?")
    test = Tree((one, *tail), tree.expr, scope)
    if word.split()[0] in ("any", "no"):
        return _made(tree, word, _made(among, among, "where", test))
    return _made(tree, "every:", among, test)


def _holders(holders: Expr) -> str:
    """Of a zone or a value that is named alone, and stands for all its copies."""
    if holders.kind in (Kind.PLAYER, Kind.SPACE):
        return "all players" if holders.kind is Kind.PLAYER else "spaces"
    return f"every {holders.column.key}" if holders.column else ""


def _compared(like: Tree, amount: Tree, lead: str | None, more: str | None, number: Tree | None) -> Tree:
    if number is None:
        return _made(like, amount, *(("is", _read(like, "0")) if lead == "no" else ("is at least", _read(like, "1"))))
    return _made(like, amount, "is" if lead in ("exactly", None) else f"is {lead}", number, more or "")


def _count(items: Tree) -> Tree:
    """`suits in hand` counts each suit once, and `points in hand` adds them up."""
    words, number = "number of", replace(_read(items, "0").expr, constant=False)
    if items.expr.is_tally:
        items = replace(items, expr=replace(items.expr, is_tally=False))
        if items.expr.kind is Kind.NUMBER and not are_ranks(items.expr):
            words = "sum of"
        elif items.expr.kind is not Kind.TRUTH:
            items = _made(items, "different", items)
    return _made(items, words, items, expr=number)


def _player_has(tree: Tree, lead: str | None, more: str | None) -> Tree:
    """What follows `has` is read of that player, as if they were the item of a search."""
    player, *number, held = tree.parts
    if searched(held).expr.component or _names_a_card(held.expr):  # It is sought in a zone that is not typed.
        has_hand = ("hand",) in tree.scope.vocabulary.zones
        is_one_card = held.expr.constant or held.shape.startswith("_ of ")
        if has_hand and is_one_card and not (number or player.expr.is_none) and lead in (None, "a", "an", "no"):
            return _made(tree, player, "lacks:" if lead == "no" else "holds:", held)
        if not (held.use and held.use.name == ("cards",) and has_hand):
            return _made(tree, "?")
        held = _read(held, "cards in hand")
    test = held
    if lead or number or held.expr.depth or held.expr.kind is not Kind.TRUTH:
        amount = _count(held) if held.expr.depth else held
        test = replace(_compared(held, amount, lead, more, number[0] if number else None), expr=tree.expr)
    if player.expr.is_none:
        players = _read(tree, "players")
        return _made(tree, "no", _made(players, players, "where", test))
    return test if player.expr.subject else _made(tree, player, "has:", test)


def _names_a_card(held: Expr) -> bool:
    is_rank = held.kind is Kind.NUMBER and (held.constant or held.column or held.variable)
    return not (held.depth or held.target) and bool(is_rank or held.kind in (Kind.WORD, Kind.MIXED, Kind.THING))


def _pile_has(tree: Tree, lead: str | None, more: str | None, noun: str) -> Tree:
    pile, *rest = tree.parts
    number = None if lead in ("no", "any", "a", "an") else rest.pop(0)
    return _compared(tree, _count(_made(pile, rest[0], "in", pile) if rest else pile), lead, more, number)
