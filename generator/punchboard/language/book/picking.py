"""The step `pick`, in words."""

from punchboard.language.book.conditions import English
from punchboard.language.book.inflection import is_plural, singular, with_article
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import Sentence
from punchboard.language.book.shapes import (
    LISTED,
    is_open,
    members,
    plain,
    searched,
)
from punchboard.language.book.watching import Compiled
from punchboard.language.tokens import NUMBER, name_of


class Picking:
    def __init__(self, english: English) -> None:
        self._english = english

    def pick(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        at_random = cursor.trim("at random")
        lead = cursor.take("any number of", "up to", "at least")
        count = self._how_many(step) if lead != "any number of" else None
        if count and (span := cursor.take("to", "or more", "or")):
            most = None if span == "or more" else self._how_many(step)
            lead, count = f"{count.typed()} {span}", most
        start, name = cursor.at, cursor.words_until("from", "to")
        noun, start = cursor.text(start, cursor.at), cursor.at
        cursor.words_until("from")
        purpose = cursor.text(start, cursor.at)
        cursor.take("from")
        if name not in compiled.scope.names:
            step.reader.alias = name_of(singular(noun))
        if count or lead:
            what = self._english.so_many(count, noun) if count else noun
        else:
            what = noun if len(noun) < 3 else with_article(singular(noun))
        among = self._among(step.tree(), noun, several=bool(count or lead))
        return " ".join(filter(None, ["pick", lead, what, purpose, among, "at random" * at_random]))

    def _how_many(self, step: Sentence) -> Tree | None:
        """None for "a". In `pick number from 1 to 6`, "number" is what is picked, and not how many."""
        cursor, start = step.cursor, step.cursor.at
        if cursor.take("a", "an", "one"):
            return None
        is_plainly_amount = cursor.kind() == NUMBER or cursor.sees("(")
        is_amount = step.reader.amount() is not None
        rest = cursor.words_until("from", "to")
        cursor.at = start
        if is_plainly_amount or (is_amount and rest and is_plural(rest[-1])):
            return step.tree(step.reader.amount)
        return None

    def _among(self, tree: Tree, noun: str, several: bool) -> str:
        """The clauses of a search describe what is picked: "a card from your hand that is cheap"."""
        english, tree = self._english, plain(tree)
        start = searched(tree)
        if tree.shape == "_ and _":  # With "and", it would seem that one is taken from each.
            return "from either " + " or ".join(english.the(each) for each in members(tree))
        is_all_there_are = start.shape in ("spaces", "space") or (start.shape.startswith("every") and not start.use)
        is_all_there_are = is_all_there_are or (start.shape == "@" and start.typed() == "opponents")
        is_implied = is_all_there_are and english.head(start) == singular(noun)
        is_source = english.zone_of(start) or start.shape == "_ to _" or LISTED.fullmatch(start.shape)
        if not (is_implied or is_source) or (tree.shape.startswith("_ with") and is_open(tree.parts[0])):
            return f"from the {english.group(tree)}" if tree.expr.ranked else f"from {english.the(tree)}"
        if start is not tree:
            return (self._among(tree.parts[0], noun, several) + english.search(tree, several, singular(noun))).strip()
        if LISTED.fullmatch(tree.shape):
            return f"from among {english.the(tree)}"
        return "" if is_implied else f"from {english.the(tree).removeprefix('the numbers from ')}"
