"""What a player or a pile has: `you have 3 or more coins`, `rival has a 2` and `player who has the 9 of clubs`."""

from punchboard.language import operators, queries
from punchboard.language.grammar import ORDERS
from punchboard.language.holes import fall_into
from punchboard.language.model import Kind
from punchboard.language.primaries import NOUNS, ONE, PrimaryReader
from punchboard.language.state import GameState
from punchboard.language.tokens import NUMBER, name_of
from punchboard.language.typed import Expr, Subject, constant, wrong_kind
from punchboard.problems import Fault, excerpt

HAS = ("has", "have")
_ZERO = constant(0, Kind.NUMBER)


class HoldingReader(PrimaryReader):
    def primary(self) -> Expr:
        start, found = self.cursor.at, super().primary()
        if not (found.depth and found.kind is Kind.PLAYER and self.cursor.sees("who has", "who have", "who is")):
            return found
        self.cursor.next()
        subject = Subject(found.element(), is_searched=True)
        test = self.about(subject, lambda: self.reading(lambda: self.compared(subject.read()), True))
        return self.named(queries.where(found, subject, test), start)

    def compared(self, left: Expr) -> Expr:
        if left.kind is Kind.PLAYER and self.cursor.take(*HAS):
            return self._player_has(left)
        is_pile = left.depth == 1 and left.kind is Kind.THING
        return (self._pile_has(left) if is_pile else None) or super().compared(left)

    def _player_has(self, player: Expr) -> Expr:
        """The rest of `you have passed`, `you have no hearts in hand` or `rival has at least 3 coins`."""
        if self.cursor.sees("most", "fewest", "highest", "lowest") and not self.next_name():
            return self._leads(player)
        if self.cursor.sees("more", "fewer", "less") and self.cursor.peek(1) != "than" and not self.next_name():
            return self._has_more(player)
        quantity = self._quantity()
        is_nobody = player.is_none
        holder = self.forms["players",](self) if is_nobody else operators.as_one(self.scope, player)

        def has() -> Expr:
            held = self._held(is_counted=bool(quantity))
            if held.kind is Kind.TRUTH and not held.depth and not quantity:
                return held
            sign, number = quantity or (">=", ONE)
            return operators.counted(self.scope, sign, queries.count(held), number)

        answer = self.asked_of(holder, has)
        return operators.negation(queries.any_of(answer)) if is_nobody else answer

    def _held(self, is_counted: bool) -> Expr:
        """What follows `has` and its number. A card that is named with no zone is sought among the holder's own."""
        holder = self.scope.subjects[-1]
        reads, held = holder.reads, self.listing()
        if holder.reads != reads or held.target:
            return held
        name = name_of(held.text)
        is_picked = name in self.scope.names and self.scope.names[name].is_picked
        is_rank = held.kind is Kind.NUMBER and (held.column or is_picked or held.text.isdecimal())
        if not held.depth and (is_rank or held.kind in (Kind.WORD, Kind.MIXED)):
            self.cursor.take(*NOUNS)
            place = self.primary() if self.take_in() else self._own_zone(held)
            return self.those_called(self.as_printed(held, place), place)
        if name == ("card",) and is_counted:  # any card, though one was picked
            return self._own_zone(held)
        if is_picked and is_counted and held.kind is Kind.THING and not held.depth:
            hint = f"For that very card, write `{held.text} is in hand`. For one like it, compare their ranks."
            self.scope.doubt(f"{excerpt(self.cursor.text(), 80)} asks only whether a card was picked.", hint)
        is_one_card = held.kind is Kind.THING and not (held.depth or is_counted)
        is_everywhere = held.component or (held.depth and name[:2] == ("cards", "where"))
        if (is_one_card or is_everywhere) and "owner" not in name:
            return queries.within(self._own_zone(held), held)
        return held

    def _own_zone(self, held: Expr) -> Expr:
        own = [name for name, spec in self.vocabulary.zones.items() if spec.per and spec.keys is None]
        hands = [name for name in own if name in (("hand",), ("hands",))]
        said = excerpt(self.cursor.text(), 80)
        if len(own) != 1 and not hands:
            hint = f"Say where, as in `{held.text} in {' '.join(own[0]) if own else 'hand'}`."
            raise Fault("bad-rule", f"In {said}, it is not clear where a player has {excerpt(held.text)}.", hint)
        if len(own) > 1:
            self.scope.doubt(f"In {said}, only the hand is looked at.", "Add `in hand`, or name another zone.")
        return self.of((hands or own)[0], self.scope.subjects[-1].read())

    def _has_more(self, player: Expr) -> Expr:
        """The rest of `you have more coins than next player`."""
        cursor, scope = self.cursor, self.scope
        sign = ">" if cursor.next().text == "more" else "<"
        start = cursor.at

        def amount() -> Expr:
            cursor.at = start
            return queries.count(self._held(is_counted=True))

        own = self.asked_of(operators.as_one(scope, player), amount)
        cursor.expect("than", "you have more coins than next player")
        other = self.primary()
        if other.kind is not Kind.PLAYER or (other.depth and not other.narrowed) or other.is_crowd:
            hint = "For several, use a search, as in `no (other players where coins >= your coins)`."
            raise wrong_kind(other, "one player", hint)
        cursor.take(*HAS)
        end, theirs = cursor.at, self.asked_of(operators.as_one(scope, other), amount)
        cursor.at = end
        return operators.counted(scope, sign, own, theirs)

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
        if cursor.take(*HAS) and (is_plain_noun or not cursor.sees("a", "an", "no")):
            quantity = self._quantity()
            if quantity:
                if cursor.peek() not in NOUNS and (component := self._component_as_noun()):
                    those = queries.within(pile, self.component(component))
                    return operators.counted(self.scope, quantity[0], queries.count(those), quantity[1])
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
