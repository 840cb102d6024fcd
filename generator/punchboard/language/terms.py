"""Reads the sentence that a term or a setting stands for, in the place where it is used."""

from abc import ABC
from dataclasses import replace
from typing import Any

from punchboard.kit.nodes import ScalarNode
from punchboard.language.document import is_built_in
from punchboard.language.grammar import Grammar
from punchboard.language.model import Kind, Name
from punchboard.language.operators import as_number
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.tokens import Cursor, tokenise
from punchboard.language.typed import Expr, Subject, some
from punchboard.problems import Fault


class TermReader(Grammar, ABC):
    components_first = False  # In `holds` and in settings, `deck` is the component and not the zone.

    def spelt_out(self, sentence: ScalarNode, scope: Scope, components_first: bool = False) -> Expr:
        """A term's or a setting's own sentence, compiled for this place."""
        self.vocabulary.work()
        try:
            inner = type(self)(replace(scope, source=sentence.source), Cursor(tokenise(sentence)))
            inner.components_first = components_first
            found = inner.range_or_expression()
            inner.cursor.finish()
        except Fault as fault:
            raise fault.at(sentence.source) from None
        return found.but(is_printed=True)

    def term(self, name: Name, held: bool = False) -> Expr:
        """`held` says that the innermost subject was named for it, as in `price of card`."""
        scope = self.scope
        thing, player = scope.subject_of(Kind.THING), scope.subject_of(Kind.PLAYER)
        reads = thing.reads if thing else 0
        names = scope.apart()
        if not is_built_in(self.vocabulary.terms[name].source):
            names = {key: binding for key, binding in scope.names.items() if key not in self.vocabulary.names} | names
        inner = replace(scope, names=names, open_terms=(*scope.open_terms, name))
        try:
            found = self.spelt_out(self.vocabulary.terms[name], inner)
        except Fault as fault:
            if not (of_the_pick := self._with_picked_card(name, inner)):
                raise fault if thing else self._blamed_on_its_use(fault, name, inner) from None
            found = of_the_pick
        modifiers = self.vocabulary.modifiers.get(name)
        if modifiers is None or scope.at_load:
            return found
        if thing and thing.reads == reads and not (held and scope.subjects[-1] is thing):
            thing = None
        base = as_number(scope, found).run
        find_thing, find_player = (each.read().run if each else None for each in (thing, player))
        self.vocabulary.actor_reads += find_player is None
        # In `hand where any (players where price <= coins)`, the price is asked of each player.
        is_of_player = player is not None and (
            thing is None or scope.subjects.index(player) > scope.subjects.index(thing)
        )

        def modified(state: GameState) -> Any:
            number = base(state)
            if not modifiers.by_design:
                return number
            item = find_thing(state) if find_thing else None
            holder = item.zone.info.owner if item and not is_of_player else None
            whose = holder or (find_player(state) if find_player else state.actor)
            return number + modifiers.total(state, whose, item, scope.can_see)

        self.vocabulary.modifiers_read.append(modifiers)
        return Expr(modified, Kind.NUMBER, is_printed=True)

    def _with_picked_card(self, name: Name, inner: Scope) -> Expr | None:
        """In a term, `card` is the component `cards`. Where that makes no sense, it is the card that was picked."""
        picked, sentence = self.scope.names.get(("card",)), self.vocabulary.terms[name]
        if not picked or ("card",) in inner.names or is_built_in(sentence.source):
            return None
        try:
            return self.spelt_out(sentence, replace(inner, names=inner.names | {("card",): picked}))
        except Fault:
            return None

    def _blamed_on_its_use(self, fault: Fault, name: Name, inner: Scope) -> Fault:
        """A term that makes sense of a card is not at fault where it is used without one."""
        sentence, typed = self.vocabulary.terms[name], " ".join(name)
        if fault.code == "limit" or is_built_in(self.scope.source):
            return fault
        try:
            self.spelt_out(sentence, inner.searching(Subject(some(Kind.THING))))
        except Fault:
            return fault
        zone = self.cursor.peek(1) if self.cursor.sees("in") else "hand"
        hint = f"Write `{typed} of card`; or, to add it up over several, `sum of {typed} of {zone}`."
        return Fault("bad-rule", f"'{typed}' is said of a card, and none is named here.", hint, self.scope.source)
