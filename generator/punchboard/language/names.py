"""Reads a name in an expression, and works out whose it is."""

from abc import ABC
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from punchboard.language import properties
from punchboard.language.model import Kind, Name, Store, ValueSpec, ZoneSpec
from punchboard.language.near_misses import hint_for_word
from punchboard.language.properties import FACT_NAMES, FACTS, of_each
from punchboard.language.state import GameState
from punchboard.language.terms import TermReader
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr, Subject, blank_of, constant
from punchboard.language.zones import Thing, by_design
from punchboard.problems import Fault, excerpt

_PRONOUNS = (("it",), ("them",))


class NameReader(TermReader, ABC):
    def next_name(self) -> Name:
        """The longest name that comes next, as it is typed."""
        cursor = self.cursor
        found = cursor.longest(self.scope.names), cursor.longest(self.vocabulary.names), cursor.longest(FACT_NAMES)
        return max(found, key=len)

    def take_in(self) -> bool:
        if not self.cursor.sees("in"):
            return False
        return len(self.next_name()) > 1 or bool(self.cursor.take("in"))

    def read_name(self, typed: Name, bare: bool = False) -> Expr | None:
        """None, with the cursor where it was, if the name means nothing here. A `bare` one is not followed by `of`."""
        self.cursor.at += len(typed)
        found = self._bound(typed) or (None if bare else self._of_holder(typed)) or self._alone(typed)
        if found is None:
            self.cursor.at -= len(typed)
        return found

    def _bound(self, typed: Name) -> Expr | None:
        binding = self.scope.names.get(typed)
        if not (binding and binding.read) or (typed in _PRONOUNS and self.scope.subjects):
            return None
        is_column = any(self.has(typed, kind) for kind in (Kind.THING, Kind.PLAYER, Kind.SPACE))
        if is_column and self.cursor.sees("of"):
            return None
        columns = self.vocabulary.components.column_keys
        if binding.yields and any(typed in columns.get(each.sample.kind, ()) for each in self.scope.subjects):
            left = self.being_compared  # In `suit is suit`, the second is what was picked.
            if not (left and name_of(left.text) == typed):
                return None
        is_let = binding.variable and not (binding.yields or binding.is_public or binding.is_picked)
        if is_let:
            self._doubt_hiding(typed)
        return binding.read()

    def _doubt_hiding(self, typed: Name) -> None:
        """A name from `let` hides the item's own. In `its cost <= cost`, the writer has told the two apart."""
        compared = name_of(self.being_compared.text) if self.being_compared else ()
        is_told_apart = compared != typed and typed in (compared[-len(typed) :], compared[: len(typed)])
        searched = [subject.sample.kind for subject in self.scope.subjects if subject.is_searched]
        if not is_told_apart and any(self.has(typed, kind) for kind in searched):
            name = " ".join(typed)
            message = f"In this search, `{name}` is what `let` named, and not each item's own."
            self.scope.doubt(message, f"Write `its {name}` for the item's, and give the other a name of its own.")

    def _store(self, typed: Name) -> Store | None:
        binding = self.scope.names.get(typed)
        return (binding and binding.store) or self.vocabulary.store(self.vocabulary.names.get(typed, typed))

    def has(self, typed: Name, kind: Kind) -> bool:
        """Whether this is a column, a fact, a zone or a value of that kind of holder."""
        if typed in self.vocabulary.components.column_keys.get(kind, ()) or (kind, typed) in FACTS:
            return True
        store = self._store(typed)
        if store is None:
            return False
        if isinstance(store, ValueSpec) and store.on_things:
            return kind is Kind.THING
        return (kind is Kind.PLAYER and bool(store.per)) or properties.takes_key(store, kind)

    def _of_holder(self, typed: Name) -> Expr | None:
        can_be_held = typed in self.vocabulary.terms or self._store(typed) or any(self.has(typed, k) for k in Kind)
        if not (can_be_held and self.cursor.take("of")):
            return None
        return self.of(typed, self.holders())

    def of(self, typed: Name, holder: Expr) -> Expr:
        """As in `cost of card`, `card's cost` or `your hand`."""
        scope, store = self.scope, self._store(typed)
        if typed in self.vocabulary.terms and typed not in scope.open_terms:
            return self.asked_of(holder, lambda: self.term(typed, held=True))
        is_thing_value = isinstance(store, ValueSpec) and store.on_things and holder.kind is Kind.THING
        if isinstance(store, ValueSpec) and is_thing_value:
            return of_each(scope, holder, lambda one: properties.thing_value(scope, store, one))
        if key := self.vocabulary.components.column_keys.get(holder.kind, {}).get(typed):
            return of_each(scope, holder, lambda one: properties.column(scope, key, one))
        if store and holder.kind is Kind.PLAYER and store.per:
            return self._stored(store, owner=holder)
        if store and (properties.takes_key(store, holder.kind) or (store.key_column and holder.kind is Kind.THING)):
            return self._stored(store, key=holder)
        if (holder.kind, typed) in FACTS:
            return of_each(scope, holder, lambda one: properties.fact(scope, typed, one))
        if store and holder.is_actor and not (isinstance(store, ValueSpec) and store.on_things):
            return self._stored(store)  # "your deck", in a game where all share one
        message = f"{excerpt(holder.text)} is {holder.described}, which has no '{' '.join(typed)}'."
        hint = f"To give every {holder.kind.value} one, write `each: {holder.kind.value}`." if store else ""
        if holder.kind is Kind.THING and self.has(typed, Kind.SPACE):
            hint = f"Write `{' '.join(typed)} of {holder.text}'s space`."
        elif holder.text.endswith("team"):
            hint = f"Write `sum of {' '.join(typed)} of (you and teammates)`."
        raise Fault("bad-rule", message, hint)

    def asked_of(self, holder: Expr, read: Callable[[], Expr]) -> Expr:
        """Any expression, with the holder as the item that its names are read from."""

        def of_one(one: Expr) -> Expr:
            if one.subject:
                return self.about(one.subject, read)
            subject = Subject(one)
            inner = self.about(subject, read)
            find, run, blank, find_zone = one.run, inner.run, blank_of(inner), inner.zone

            def asked(state: GameState) -> Any:
                subject.item = find(state)
                return blank if subject.item is None else run(state)

            def zone(state: GameState) -> Any:
                subject.item = find(state)
                return find_zone(state) if find_zone and subject.item is not None else None

            shape = Expr(asked, inner.kind, inner.depth, narrowed=inner.narrowed, ranked=inner.ranked)
            return replace(shape, column=inner.column, zone=zone if find_zone else None, zone_spec=inner.zone_spec)

        return of_each(self.scope, holder, of_one)

    def _stored(self, store: Store, owner: Expr | None = None, key: Expr | None = None) -> Expr:
        cursor = self.cursor
        if store.keys is not None and key is None and cursor.take("for", "on"):
            key = self.holders()
        if store.per and owner is None and cursor.take("of"):
            owner = self.holders()
        if store.per and owner is None:
            subject = self.scope.subject_of(Kind.PLAYER)
            owner = subject.read() if subject else self.scope.you(store.name)
        if key is None:
            fitting = [each for each in self.scope.subjects if properties.takes_key(store, each.sample.kind)]
            key = fitting[-1].read() if fitting else None
        return properties.stored(self.scope, store, owner, key)

    def _alone(self, typed: Name) -> Expr | None:
        scope, vocabulary = self.scope, self.vocabulary
        name, store = vocabulary.names.get(typed, typed), self._store(typed)
        if typed in vocabulary.terms and typed not in scope.open_terms:
            return self.term(typed)
        for subject in reversed(scope.subjects):
            if self.has(typed, subject.sample.kind) and not (store and self.cursor.sees("for", "on")):
                return self.of(typed, subject.read())
        if typed in vocabulary.settings and typed not in scope.open_terms:
            inner = replace(scope, names={}, open_terms=(*scope.open_terms, typed))
            return self.spelt_out(vocabulary.settings[typed], inner, components_first=True)
        component = vocabulary.component(name)
        if component and (not store or self.components_first):
            return self.component(component)
        if isinstance(store, ZoneSpec) and store.per and typed == (*name[:-1], f"{name[-1]}s"):
            return self._stored(store, owner=self._owners(store))  # "hands", where each has a hand
        if store and not (isinstance(store, ValueSpec) and store.on_things):
            return self._stored(store)
        if typed in vocabulary.vars:
            return constant(*vocabulary.components.literal(vocabulary.vars[typed]))
        if (Kind.PLAYER, typed) in FACTS:
            return self.of(typed, scope.you(" ".join(typed)))
        return None

    def _owners(self, store: Store) -> Expr:
        """One player for each copy."""
        owners = {player.team if store.per == "team" else player: player for player in self.vocabulary.layout.players}
        return constant(tuple(owners.values()), Kind.PLAYER, 1)

    def of_everyone(self) -> Expr | None:
        """The rest of `every hand`."""
        typed = self.next_name()
        store = self._store(typed)
        if not (store and store.per):
            return None
        self.cursor.at += len(typed)
        return self._stored(store, owner=self._owners(store))

    def component(self, name: str) -> Expr:
        components = self.vocabulary.components
        if name in components.boards:
            return constant(tuple(components.boards[name]), Kind.SPACE, 1)
        self.vocabulary.bring_in(name)
        designs, in_box = frozenset(components.designs[name]), self.scope.at_load

        def things(state: GameState) -> list[Thing]:
            among = [thing for zone in (state.zones[:1] if in_box else state.zones) for thing in zone.things]
            state.spend(len(among))
            return sorted((thing for thing in among if thing.design in designs), key=by_design)

        return Expr(things, Kind.THING, 1, narrowed=len(components.copies(name)) == 1, component=name)

    def unknown(self) -> Fault:
        cursor, vocabulary = self.cursor, self.vocabulary
        typed = self.next_name()
        if typed in self.scope.open_terms:
            return Fault("bad-rule", f"'{' '.join(typed)}' is explained by itself.", "Use other names in its sentence.")
        if typed and any(self.has(typed, kind) for kind in Kind):
            name = " ".join(typed)
            return Fault(
                "bad-rule", f"It is not clear whose '{name}' is meant.", f"Write, for example, `{name} of card`."
            )
        if cursor.done or not cursor.peek()[:1].isalnum():
            return cursor.confused("a name or a number", "Check that nothing is left out.")
        names = (*self.scope.names, *vocabulary.names, *vocabulary.components.words, *sorted(FACT_NAMES))
        known = [" ".join(name) for name in names]
        pair = f"{cursor.peek()} {cursor.peek(1)}"
        swapped = [name for name in known if sorted(name) == sorted(cursor.peek())]
        close = swapped or get_close_matches(cursor.peek(), known, 1, 0.7) or get_close_matches(pair, known, 1, 0.7)
        hint = "Declare it under `zones`, `values` or `terms`, or put it in quotes if it is only a word."
        message = f"The rules do not know {excerpt(cursor.tokens[cursor.at].typed)}, in {excerpt(cursor.text(), 80)}."
        if (cursor.peek() + "s",) in self.scope.names:
            return Fault("unknown-name", message, f"Write `{cursor.peek()}s`, or go through them with `for each`.")
        if ended := cursor.longest(vocabulary.given_names | vocabulary.picked_names):
            hint = "Use it inside that block; or write `let NAME be 0` before the block, and `set` it inside."
            return Fault("unknown-name", f"'{' '.join(ended)}' lasts only to the end of the block that names it.", hint)
        if instead := hint_for_word(cursor.peek()):
            return Fault("unknown-name", message, instead)
        if cursor.peek() in known:
            message = f"In {excerpt(cursor.text(), 80)}, {excerpt(cursor.tokens[cursor.at].typed)} cannot stand there."
            return Fault("unknown-name", message, f"Say where they lie, as in `{cursor.peek()} in hand`.")
        return Fault("unknown-name", message, f"Did you mean '{close[0]}'? If not: {hint}" if close else hint)
