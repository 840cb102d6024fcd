"""What may lie in each zone, or be meant by a name: cards, dice or workers. It follows the steps that move things."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from punchboard.language.book.folding import Folding
from punchboard.language.book.inflection import singular
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import UNREADABLE, Sentence
from punchboard.language.book.shapes import SEARCH
from punchboard.language.book.watching import Compiled, Watch
from punchboard.language.model import Kind, ZoneSpec
from punchboard.language.scope import Vocabulary
from punchboard.language.typed import Subject
from punchboard.problems import Fault

CARD, ANY = "card", "item"
_OF_CARDS = re.compile(r"\b(hand|deck|discard|trick|tableau)s?\b")


class Contents:
    def __init__(self, vocabulary: Vocabulary, watch: Watch, folding: Folding) -> None:
        self._vocabulary, self._folding = vocabulary, folding
        self._decks = set[str]()
        with suppress(Fault):
            self._decks.update(vocabulary.components.decks())
        self._all = set(map(self._noun_for, vocabulary.components.in_use)) or {CARD}
        self._held: dict[object, set[str]] = defaultdict(set)  # by zone, variable or subject
        for zone in vocabulary.start.zones:
            self._held[zone.info.spec] |= {self._noun_for(thing.design.card.component) for thing in zone.things}
        if len(self._all) > 1:
            self._follow([flow for typed, step in watch.steps() for flow in self._flows(typed, step)])

    def noun(self, tree: Tree | None = None) -> str:
        """For one of the things that it stands for; with no tree, for any thing in the game."""
        nouns = (self._nouns(tree) if tree and len(self._all) > 1 else None) or self._all
        return next(iter(nouns)) if len(nouns) == 1 else ANY

    def noun_with_columns(self, term: Tree) -> str:
        """For the thing that a term is asked of. Only a die has a face, and little but a card has anything else."""
        noun = self.noun()
        return CARD if noun == ANY and CARD in self._all and "face" not in _words(term) else noun

    def is_deck(self, component: str) -> bool:
        return component in self._decks

    def note_search(self, subject: Subject, items: Tree) -> None:
        self._held[subject] = self._nouns(items)

    def _noun_for(self, component: str) -> str:
        return CARD if self.is_deck(component) else singular(component.replace("_", " "))

    def _follow(self, flows: list[tuple[Tree, object]]) -> None:
        self._held.update((to, set()) for _, to in flows if to not in self._held)
        while growing := [(things, to) for things, to in flows if not self._nouns(things) <= self._held[to]]:
            for things, to in growing:
                self._held[to] |= self._nouns(things)

    def _flows(self, typed: str, compiled: Compiled) -> Iterator[tuple[Tree, object]]:
        """The things that a step moves or names, and the zone or the variable that they go to."""
        with suppress(*UNREADABLE):
            step = Sentence(typed, compiled.scope, self._folding)
            cursor = step.cursor
            verb = cursor.take("move", "pick", "may pick", "let", "for each")
            if verb == "move":
                things = step.tree(step.reader.expression)
                cursor.words_until("to")
                cursor.take("to top of", "to bottom of", "to")
                yield things, step.tree().expr.zone_spec
            elif verb and compiled.named:
                cursor.words_until("from", "be", "in")
                _ = step.reader.take_in() or cursor.take("from", "be")
                yield step.tree(), compiled.named

    def _nouns(self, tree: Tree) -> set[str]:
        if tree.expr.kind is not Kind.THING:
            return set()
        if tree.expr.component:
            return {self._noun_for(tree.expr.component)}
        if tree.expr.subject:
            return self._held[tree.expr.subject]
        if use := tree.use:
            if use.meaning:
                return self._nouns(use.meaning)
            if use.binding:
                held_in = use.binding.variable if use.binding.variable in self._held else tree.expr.zone_spec
                return self._named_in(use.typed) or self._held.get(held_in or use, {ANY})
            if not isinstance(use.store, ZoneSpec):
                return {ANY}
            return self._held[use.store] or ({CARD} if _OF_CARDS.search(use.store.name.casefold()) else set())
        parts = tree.parts[:1] if SEARCH.fullmatch(tree.shape) else tree.parts
        return self._named_in(tree.typed()) or {noun for part in parts for noun in self._nouns(part)}

    def _named_in(self, words: str) -> set[str]:
        """As in `2 soldiers from reserve`, and `this card`."""
        return self._all & set(map(singular, words.casefold().split()))


def _words(tree: Tree) -> list[str]:
    return [*tree.typed().casefold().split(), *(word for part in tree.parts for word in _words(part))]
