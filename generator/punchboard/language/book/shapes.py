"""Kinds of tree, as they are known by their shapes."""

import re
from collections.abc import Iterator

from punchboard.language import grammar
from punchboard.language.book.reading import Tree
from punchboard.language.model import Kind
from punchboard.language.primaries import NOUNS

LISTED = re.compile(r"\( _( , _)*( ,)? \)")
CONDITIONAL = ("_ if _ otherwise _", "_ if _ , otherwise _")
NOUN = "(?:" + "|".join(NOUNS) + ")"
SUM = re.compile(r"_ (\+|-|\*|/|plus|minus|times|divided by|mod) _")
FALLBACK = ("_ otherwise _", "_ , otherwise _")
SEARCH = re.compile(r"_ (where|with|except|sorted by|counted by|until) .*")
COUNT = re.compile(r"(number|count|size) of _")
END = re.compile(rf"(top|bottom|first|last)( _)?( {NOUN})? (of|from|in) _")
_SIGNS = {">=": "at least", "<=": "at most", ">": "more than", "<": "less than"}
ORDERS = {words: _SIGNS[sign] for words, sign in grammar.ORDERS.items()}  # each with the book's words for it
_SAME = re.compile(rf"(every|each|all|all of) _|({NOUN}|spaces?|player|\w+) in _|{NOUN} on _")


def is_yes(tree: Tree) -> bool:
    return tree.is_fixed and tree.expr.value is True


def is_no(tree: Tree) -> bool:
    return tree.is_fixed and tree.expr.value is False


def is_number(tree: Tree, number: int | None = None) -> bool:
    return tree.is_fixed and type(tree.expr.value) is int and number in (None, tree.expr.value)


def is_nothing(tree: Tree) -> bool:
    return tree.is_fixed and tree.expr.value is None


def is_open(tree: Tree) -> bool:
    """Whether its words end in a clause, which would seem to take in whatever follows."""
    if tree.shape in ("_ where _", "_ until _", *CONDITIONAL, *FALLBACK):
        return True
    return bool(tree.parts) and (is_open(tree.parts[-1]) or (tree.shape[:4] == "_ 's" and is_open(tree.parts[0])))


def is_compound(tree: Tree) -> bool:
    return bool(SUM.fullmatch(tree.shape)) or tree.shape in (*CONDITIONAL, *FALLBACK)


def plain(tree: Tree) -> Tree:
    """Without words that change nothing, as in `all hand` and `card in hand`."""
    is_idle = _SAME.fullmatch(tree.shape) and len(tree.parts) == 1 and not END.fullmatch(tree.shape)
    return plain(tree.parts[0]) if is_idle and not component_in(tree) else tree


def is_each_pile(tree: Tree) -> bool:
    """As in `top of each hand` and `a card from the hand of every opponent`."""
    says_each = any(each.shape.startswith(("each ", "every ")) for each in (tree, *tree.parts))
    return says_each and bool(tree.expr.mapped and tree.expr.mapped.each.zone)


def component_in(tree: Tree) -> str:
    """The `soldiers` of `soldiers in camp`."""
    word, vocabulary = tree.shape.split()[0], tree.scope.vocabulary
    is_component = word not in NOUNS[:4] and vocabulary.component(vocabulary.names.get((word,), ()))
    return word if is_component and tree.shape == f"{word} in _" and tree.expr.kind is Kind.THING else ""


def searched(tree: Tree) -> Tree:
    """The list that a search starts from."""
    tree = plain(tree)
    return searched(tree.parts[0]) if SEARCH.fullmatch(tree.shape) else tree


def members(tree: Tree) -> Iterator[Tree]:
    """Of `(a, b)` or `a and b`."""
    if LISTED.fullmatch(tree.shape) or tree.shape == "_ and _":
        for part in tree.parts:
            yield from members(part)
    else:
        yield tree
