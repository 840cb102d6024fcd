"""Works out all that a kit's settings and vars decide, so that the book gives numbers and leaves out dead branches."""

from collections.abc import Container
from dataclasses import replace
from typing import Any

from punchboard.language.book.quantifying import spelt_out
from punchboard.language.book.reading import Reader, Tree, Use, read_whole
from punchboard.language.book.shapes import CONDITIONAL, LISTED, SEARCH, is_no, is_nothing, is_number, is_yes
from punchboard.language.model import Kind, Name, Ranked, SpaceInfo, spoken
from punchboard.language.scope import Binding, Scope, Vocabulary
from punchboard.language.tokens import NUMBER, QUOTED, WORD, Cursor, Token
from punchboard.language.typed import constant
from punchboard.problems import Fault


class Folding:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.worded: Container[Name] = ()  # settings that the designer has words for
        self.fixed_names: list[tuple[Binding, Tree]] = []  # from a `let` of a number that never changes
        self.terms: dict[Name, Tree] = {}  # each as it is first used

    def folded(self, tree: Tree) -> Tree:
        if (meaning := spelt_out(tree)) is not tree:
            return self.folded(meaning)
        if tree.shape == "( _ )":
            return self.folded(tree.parts[0])
        tree = replace(tree, items=tuple(self.folded(item) if isinstance(item, Tree) else item for item in tree.items))
        if tree.term:
            self.terms.setdefault(tree.term.scope.open_terms[-1], self.folded(read_whole(tree.term)))
            return tree
        if tree.use:
            return self._name(tree, tree.use)
        if tree.expr.constant and not (tree.expr.depth or tree.parts):
            return _as_typed(tree)
        return _decided(tree) or self._worked_out(tree) or tree

    def _name(self, tree: Tree, use: Use) -> Tree:
        if use.binding:
            return next((value for binding, value in self.fixed_names if binding is use.binding), tree)
        if not use.spelling:
            is_var = tree.expr.constant and not tree.expr.depth
            return _fixed(tree, tree.expr.value) if is_var else tree
        meaning = self.folded(read_whole(use.spelling))
        if use.name in self._vocabulary.terms:
            use.meaning = meaning
            self.terms.setdefault(use.name, meaning)
            return meaning if self.is_fixed_term(use.name, meaning) and not tree.expr.depth else tree
        return tree if use.name in self.worded and not meaning.is_fixed else replace(meaning, noun=use.typed)

    def is_fixed_term(self, name: Name, meaning: Tree) -> bool:
        """One that cards raise is still told by its name."""
        modifiers = self._vocabulary.modifiers.get(name)
        return (is_number(meaning) or is_yes(meaning) or is_no(meaning)) and not (modifiers and modifiers.by_design)

    def _worked_out(self, tree: Tree) -> Tree | None:
        if tree.shape in ("a _", "an _"):
            return None
        if not tree.parts or tree.expr.depth or tree.expr.kind not in (Kind.NUMBER, Kind.TRUTH):
            return None
        tokens = _literal(tree)
        if tokens is None:
            return None
        try:
            reader = Reader(Scope(self._vocabulary, tree.scope.source, at_load=True), Cursor(tokens))
            value = reader.expression().run(self._vocabulary.start)
        except Fault:
            return None
        return None if isinstance(value, Ranked) or not reader.cursor.done else _fixed(tree, value)


def _decided(tree: Tree) -> Tree | None:
    """What is left of it, if a part that is fixed makes the rest idle."""
    shape, parts = tree.shape, tree.parts
    if shape in ("_ and _", "_ or _") and tree.expr.kind is Kind.TRUTH:
        is_decisive, is_idle = (is_no, is_yes) if shape == "_ and _" else (is_yes, is_no)
        left = [part for part in parts if not is_idle(part)] or parts[:1]
        return next(filter(is_decisive, left), left[0] if len(left) == 1 else None)
    if shape in CONDITIONAL and parts[1].is_fixed:
        return parts[0] if is_yes(parts[1]) else parts[2]
    if shape in CONDITIONAL and is_number(parts[0]) and is_number(parts[2], parts[0].expr.value):
        return parts[0]
    if shape == "_ where _" and parts[1].is_fixed:
        return parts[0] if is_yes(parts[1]) else _fixed(tree, None)
    if SEARCH.fullmatch(shape) and is_nothing(parts[0]):
        return parts[0]
    if shape in ("_ + _", "_ - _") and is_number(parts[1], 0):
        return parts[0]
    return parts[1] if shape == "_ + _" and is_number(parts[0], 0) else None


def _literal(tree: Tree) -> list[Token] | None:
    """Its words, if every part is fixed or is a list of what is fixed."""
    tokens: list[Token] = []
    for item in tree.items:
        if isinstance(item, Token):
            tokens.append(item)
        elif isinstance(item, Tree) and (item.is_fixed or LISTED.fullmatch(item.shape)) and (inner := _literal(item)):
            tokens += inner
        else:
            return None
    return tokens


def _fixed(tree: Tree, value: Any, typed: str = "") -> Tree:
    is_word = isinstance(value, str | Ranked)
    kind = QUOTED if is_word else NUMBER if type(value) is int else WORD
    expr = constant(value, tree.expr.kind)
    return Tree((Token(kind, spoken(value), typed or spoken(value)),), expr, tree.scope, is_fixed=True)


def _as_typed(tree: Tree) -> Tree:
    """A word keeps the spelling that the sentence gives it, and so does `nobody`."""
    value = tree.expr.value
    is_kept = (
        (isinstance(value, str | Ranked | SpaceInfo) or value is None)
        and tree.shape != '"'
        and tree.shape[:4] != "var "
    )
    fixed = _fixed(tree, value, tree.typed() if is_kept and tree.shape != "a" else "")
    return replace(fixed, is_quoted=tree.shape == '"' and isinstance(value, str))
