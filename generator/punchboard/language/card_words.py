"""Reads the words that describe a card: those in its cells, and what follows `is`."""

from abc import ABC
from dataclasses import replace

from punchboard.language.components import folded
from punchboard.language.document import is_built_in
from punchboard.language.model import Kind, Name
from punchboard.language.names import NameReader
from punchboard.language.operators import as_one
from punchboard.language.tokens import NUMBER, name_of
from punchboard.language.typed import Expr, Subject, constant
from punchboard.play.text.sentences import singular


class WordReader(NameReader, ABC):
    def quality(self, holder: Expr) -> Expr | None:
        if holder.kind not in (Kind.THING, Kind.PLAYER, Kind.SPACE) or (holder.depth and not holder.narrowed):
            return None
        self.cursor.take("a", "an")
        typed = self.next_name()
        if not (typed in self.vocabulary.terms or self.has(typed, holder.kind)):
            return self._belongs(holder, typed)
        self.cursor.at += len(typed)
        found = self.of(typed, holder)
        if found.kind is not Kind.TRUTH:
            return None
        run = found.run
        return Expr(lambda state: any(run(state)), Kind.TRUTH) if found.depth else found

    def _belongs(self, holder: Expr, typed: Name) -> Expr | None:
        """The rest of `it is a soldier`, where a component is called `soldiers`."""
        name = self.vocabulary.component(self.vocabulary.names.get(typed, ()))
        is_taken = typed in self.scope.names or self._store(typed) or typed in self.vocabulary.components.words
        if holder.kind is not Kind.THING or name not in self.vocabulary.components.designs or is_taken:
            return None
        self.cursor.at += len(typed)
        find = as_one(self.scope, holder).run
        return Expr(
            lambda state: (thing := find(state)) is not None and thing.design.card.component == name, Kind.TRUTH
        )

    def next_word(self) -> tuple[Name, int]:
        """The longest word from the kit's cells that comes next, and how many tokens it takes. Families name none."""
        vocabulary, cursor = self.vocabulary, self.cursor
        if is_built_in(self.scope.source):
            return (), 0
        word = max(cursor.longest(vocabulary.components.words), cursor.longest(vocabulary.words), key=len)
        if cursor.kind() == NUMBER:  # 4 is no singular of the card 4S.
            return word, len(word)
        for other in (singular(cursor.peek()), cursor.peek() + "s"):
            if not word and (other,) in vocabulary.components.words:
                word = (other,)
        return word, len(word)

    def word(self, name: Name) -> Expr:
        components = self.vocabulary.components
        if name not in components.words:
            return constant(components.word(self.vocabulary.words[name]), Kind.WORD)
        holders = components.words[name]
        for key, typed in holders.items():
            if components.is_ordered(key):
                column = components.column(Kind.THING, key)
                return replace(constant(column.values[folded(typed)], Kind.NUMBER), column=column)
        return constant(components.word(next(iter(holders.values()))), Kind.WORD)

    def column_called_number(self) -> Expr | None:
        word = self.cursor.peek()

        def column() -> Expr | None:
            start = self.cursor.at
            found = self.read_name((word,))
            return self.named(found, start) if found and found.depth else None

        is_column = self.cursor.sees("number of", "size of") and self.has((word,), Kind.THING)
        return self.attempt(column) if is_column else None

    def word_of_column(self, left: Expr) -> Expr | None:
        """In `bonus is red`, the second is the word in that column, even if a value or a column is called red too."""
        word, length = self.next_word()
        holders = self.vocabulary.components.words.get(word, {})
        if word and left.subject and self._is_alias_of(left.subject):  # `pick a pet from hand where it is Pet`
            self.cursor.at += length
            return self.named(self.word(word), self.cursor.at - length)
        is_in_column = left.column and left.column.key in holders and left.kind is Kind.WORD
        is_a_face = left.kind is Kind.MIXED and not left.column and "name" in holders and self._is_face(word)
        if not (is_in_column or is_a_face) or len(self.next_name()) != length:
            return None
        start = self.cursor.at
        usual = self.attempt(self.primary)
        if usual and (usual.kind in (Kind.WORD, Kind.MIXED) or self.cursor.at > start + length):
            self.cursor.at = start
            return None
        self.cursor.at = start + length
        return self.named(self.word(word), start)

    def _is_face(self, word: Name) -> bool:
        designs = (design for each in self.vocabulary.components.designs.values() for design in each)
        return any(name_of(face.card.name) == word for design in designs for face in design.faces)

    def _is_alias_of(self, subject: Subject) -> bool:
        binding = self.scope.names.get(self.next_name())
        return bool(binding and binding.read == subject.read)
