"""One sentence of the rules on its way into the book: it is read, folded and worded, or else marked as in doubt."""

from collections.abc import Callable
from dataclasses import replace

from punchboard.kit.nodes import ScalarNode
from punchboard.language.book.folding import Folding
from punchboard.language.book.passages import Doubt, Passage, Unclear, sentence
from punchboard.language.book.reading import Reader, Spelling, Tree, read_whole
from punchboard.language.scope import Scope
from punchboard.language.tokens import Cursor, tokenise
from punchboard.language.typed import Expr
from punchboard.problems import Fault

UNREADABLE = (Fault, RecursionError)  # The book goes a little deeper into a sentence than the compiler does.
_MOST_WORDS, _MOST_BRACKETS = 50, 2  # in one sentence, and inside each other


class Sentence:
    """Gives the expressions of a step from left to right, between the words that `cursor` takes."""

    def __init__(self, typed: str, scope: Scope, folding: Folding) -> None:
        scope.vocabulary.begin_card()
        self.reader, self._folding = Reader(scope, Cursor(tokenise(typed))), folding
        self.cursor = self.reader.cursor

    def tree(self, read: Callable[[], Expr | None] | None = None) -> Tree:
        return self._folding.folded(self.reader.tree(read))


def whole_tree(typed: ScalarNode, scope: Scope, folding: Folding, components_first: bool = False) -> Tree | None:
    """None if it cannot be read here."""
    try:
        return folding.folded(read_whole(Spelling(typed, scope, components_first)))
    except UNREADABLE:
        return None


def said(typed: ScalarNode, word: Callable[[], str | Passage], key: str = "") -> Passage:
    """What cannot be worded is printed as it is typed, which is at least true. `key` is its name under `wording`."""
    try:
        found = word()
    except (Unclear, *UNREADABLE):
        return as_typed(typed, key)
    passage = found if isinstance(found, Passage) else Passage(found and sentence(found))
    if len(passage.text.split()) > _MOST_WORDS or _nesting(passage.text) > _MOST_BRACKETS:
        return replace(passage, doubts=(Doubt(typed, key or typed, is_as_typed=False),))
    return passage


def as_typed(typed: ScalarNode, key: str = "") -> Passage:
    return Passage(sentence(typed), doubts=(Doubt(typed, key or typed, is_as_typed=True),))


def _nesting(text: str) -> int:
    depth = deepest = 0
    for letter in text:
        depth += {"(": 1, ")": -1}.get(letter, 0)
        deepest = max(deepest, depth)
    return deepest
