"""Conditions about how many: `any hand is empty`, `every card in hand is red` and `you have 3 or more coins`."""

from punchboard.language import operators, queries
from punchboard.language.grammar import COMPARISONS, ORDERS
from punchboard.language.holes import fall_into
from punchboard.language.model import Kind, ValueSpec
from punchboard.language.primaries import NOUNS, ONE, PrimaryReader
from punchboard.language.state import GameState
from punchboard.language.tokens import NUMBER
from punchboard.language.typed import Expr, Mapped, Subject, constant
from punchboard.problems import Fault, excerpt

_SOME, _NONE, _ALL = ("any", "any of"), ("no",), ("every", "each", "all", "everyone")
_HAS = ("has", "have")
_TESTS = (*(words for words in COMPARISONS if words not in ("in", "not in")), *_HAS)
_OF_A_WHOLE_LIST = ("empty", "none", "nothing", *queries.PATTERNS)
_ZERO = constant(0, Kind.NUMBER)


class QuantityReader(PrimaryReader):
    def comparison(self) -> Expr:
        cursor, start = self.cursor, self.cursor.at
        word = cursor.sees(*_SOME, *_NONE, *_ALL) if len(self.next_name()) < 2 else ""
        everyones = self._everyones() if word else None
        left = everyones or self.sum()
        items = left if everyones or word in _ALL else left.looked_at
        if word and items and items.depth and cursor.sees(*_TESTS) and (each := self._each_of(items)):
            return self._quantified(word, each)
        if word in _ALL and cursor.at == start + 2 and left.kind is Kind.TRUTH and left.target:
            self._doubt_own_answer(left)
        return self.compared(left)

    def _everyones(self) -> Expr | None:
        """The start of `any hand is empty`. With no test after it, `any hand` speaks of yours."""
        cursor, start = self.cursor, self.cursor.at
        word = cursor.next().text
        store = self.vocabulary.store(self.vocabulary.names.get(self.next_name(), ()))
        is_whole_zone = word == "all" and not isinstance(store, ValueSpec)
        is_hidden = self.next_name() in self.scope.names or self.scope.subject_of(Kind.PLAYER)
        found = None if is_whole_zone or is_hidden else self.of_everyone()
        if found and cursor.sees(*_TESTS):
            return self.named(found, start + 1)
        cursor.at = start
        return None

    def _each_of(self, items: Expr) -> Mapped | None:
        """What the test is put to, one at a time. None if it is a test of the whole list, such as `is a run`."""
        if items.mapped and not items.alias:
            each = items.mapped
        else:
            subject = Subject(items.element(), is_searched=True)
            each = Mapped(items, subject, subject.read())
        cursor, start = self.cursor, self.cursor.at
        if cursor.take("is not", "are not", "is", "are", "<=", ">=", "<", ">", "=", "!="):
            is_of_whole = bool(cursor.sees(*_OF_A_WHOLE_LIST))
        else:
            is_of_whole = not (cursor.sees(*_HAS) and each.each.kind is Kind.PLAYER)
        cursor.at = start
        return None if is_of_whole and not each.each.depth else each

    def _quantified(self, word: str, items: Mapped) -> Expr:
        holders, subject, each = items
        test = self.compared(each)
        found = queries.any_of(queries.where(holders, subject, operators.negation(test) if word in _ALL else test))
        return found if word in _SOME else operators.negation(found)

    def _doubt_own_answer(self, answer: Expr) -> None:
        if answer.target and answer.target.spec.per:
            name = answer.target.spec.name
            self.scope.doubt(f"{excerpt(answer.text)} asks only about you.", f"Write `every player has {name}`.")

    def compared(self, left: Expr) -> Expr:
        if left.kind is Kind.PLAYER and self.cursor.take(*_HAS):
            return self._player_has(left)
        is_pile = left.depth == 1 and left.kind is Kind.THING
        return (self._pile_has(left) if is_pile else None) or super().compared(left)

    def _player_has(self, player: Expr) -> Expr:
        """The rest of `you have passed`, `you have no hearts in hand` or `rival has at least 3 coins`."""
        if self.cursor.sees("most", "fewest", "highest", "lowest") and not self.next_name():
            return self._leads(player)
        quantity = self._quantity()
        is_nobody = player.is_none
        holder = self.forms["players",](self) if is_nobody else operators.as_one(self.scope, player)

        def has() -> Expr:
            held = self.listing()
            if held.kind is Kind.TRUTH and not held.depth and not quantity:
                return held
            sign, number = quantity or (">=", ONE)
            return operators.counted(self.scope, sign, queries.count(held), number)

        answer = self.asked_of(holder, has)
        return operators.negation(queries.any_of(answer)) if is_nobody else answer

    def _leads(self, player: Expr) -> Expr:
        """The rest of `you have the most coins`. It holds for all who are level, which is a hole."""
        start, find = self.cursor.at, operators.as_one(self.scope, player).run
        leaders = self.ranked(self.forms["players",](self)).run
        typed = f"the {self.cursor.text(start, self.cursor.at)}"
        tie = "" if self.scope.blind else self.vocabulary.holes.tie_for_the_lead(typed, self.scope.source)

        def leads(state: GameState) -> bool:
            level = leaders(state)
            is_among = find(state) in level
            if tie and is_among and len(level) > 1:
                fall_into(state, tie)
            return is_among

        return Expr(leads, Kind.TRUTH)

    def _pile_has(self, pile: Expr) -> Expr | None:
        """`has at least 2 hearts` or `has no cards`. None for a test of one thing, such as `has a K`."""
        cursor, start = self.cursor, self.cursor.at
        is_plain_noun = cursor.peek(2) in ("cards", "things")
        if cursor.take(*_HAS) and (is_plain_noun or not cursor.sees("a", "an", "no")):
            quantity = self._quantity()
            if quantity:
                kind = None if cursor.peek() in NOUNS else self.name_of_cards()
                if cursor.take(*NOUNS) or kind:
                    those = self.those_called(kind, pile) if kind else pile
                    return operators.counted(self.scope, quantity[0], queries.count(those), quantity[1])
                raise self.unknown()
        cursor.at = start
        return None

    def _quantity(self) -> tuple[str, Expr] | None:
        """A sign and a number."""
        cursor, start = self.cursor, self.cursor.at
        if word := cursor.take("no", "any", "a", "an"):
            return ("=", _ZERO) if word == "no" else (">=", ONE)
        order = cursor.take("exactly", *ORDERS)
        is_figure = cursor.kind() == NUMBER
        number = self.amount()
        if number and order:
            return ORDERS.get(order, "="), number
        if number and (sign := self.take_or_more()):
            return sign, number
        if number and is_figure and (cursor.peek() in NOUNS or self.next_name() or self.next_word()[0]):
            hint = f"Write `exactly {number.text}` or `at least {number.text}`."
            raise Fault("bad-rule", f"In {excerpt(cursor.text(), 80)}, it is not clear whether more will do.", hint)
        cursor.at = start
        return None
