"""The smallest parts of an expression: numbers, words, names, brackets, and so many cards from somewhere."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from punchboard.language import drawing, operators, queries
from punchboard.language.card_words import WordReader
from punchboard.language.misnomers import doubt_noun
from punchboard.language.model import Kind, Name, SpaceInfo
from punchboard.language.scope import Binding, Scope, naming
from punchboard.language.slotted_terms import SlottedTerm
from punchboard.language.state import GameState
from punchboard.language.tokens import DICE, NUMBER, QUOTED, WORD, Cursor, Token
from punchboard.language.typed import Expr, Subject, as_list, bounded, constant, list_of
from punchboard.play.text.sentences import singular, words_of
from punchboard.problems import Fault, excerpt

NOUNS = ("card", "cards", "thing", "things", "piece", "pieces", "token", "tokens", "tile", "tiles", "die", "dice")
NO_NOUN = ("", ")", ",", "and", "or", "if", "otherwise", "to", "then", "with", "where", "in", "is", "of")
_QUANTITIES = ("any", "no", "every", "each", "all", "more", "fewer", "less", "most", "fewest")
ONE = constant(1, Kind.NUMBER)


class PrimaryReader(WordReader):
    forms: ClassVar[Mapping[Name, Callable[["PrimaryReader"], Expr]]]  # by the words that each starts with
    lesser_forms: ClassVar[Mapping[Name, Callable[["PrimaryReader"], Expr]]]

    def primary(self) -> Expr:
        self.vocabulary.work()
        found = self._primary()
        self.vocabulary.game_reads += not (found.constant or found.is_printed)
        return found

    def _primary(self) -> Expr:
        cursor, start = self.cursor, self.cursor.at
        value = self.named(self._atom(), start)
        while cursor.take("'s"):
            self.vocabulary.game_reads += not (value.constant or value.is_printed)
            value = self.named(self.held_by(value), start)
        if value.kind is Kind.NUMBER and not value.depth and (taken := self.taken_from(value)):
            return self.named(taken, start)
        if value.constant and not value.depth and cursor.sees("of") and (card := self._of_suit(value)):
            return self.named(card, start)
        is_rank = value.kind is Kind.NUMBER and cursor.sees("in")  # as in `number of 7 in hand`
        if value.constant and not value.depth and (value.kind is Kind.WORD or value.column or is_rank):
            return self.named(self.attempt(lambda: self._called_in(value)) or value, start)
        return value

    def _atom(self) -> Expr:
        cursor = self.cursor
        if cursor.sees("("):
            return self._bracketed()
        if cursor.kind() == QUOTED:
            value = self.vocabulary.components.value_of(cursor.next().text)
            return constant(value, Kind.NUMBER if isinstance(value, int) else Kind.WORD)
        if cursor.kind() == DICE and not self._space_called(cursor.peek()):
            raise Fault("bad-rule", "Dice are rolled in a step of their own.", "Write `roll 2d6`, and then use `roll`.")
        if found := self._slotted_term(for_cards=False):
            return found
        typed, form, (word, length) = self.next_name(), cursor.longest(self.forms), self.next_word()
        if (typed not in self.scope.names or self._is_counted()) and (found := self.attempt(self._noun_phrase)):
            return found
        if typed in (("player",), ("space",)) and (cursor.peek(1) in ("after", "before") or cursor.peek(1).isdecimal()):
            return self._form(typed)
        if typed == ("space",) and cursor.peek(1) in ("above", "below", "left", "right"):
            return self._form(typed)
        if typed and len(typed) >= max(len(form), length) and (found := self.read_name(typed)):
            return found
        if form and (len(form) > length or (len(form) == length and form in (("a",), ("an",), ("no",)))):
            return self._form(form)
        if form and len(form) == length and (found := self.attempt(partial(self._form, form))):
            return found  # If it is no form, it is a card's word, such as Item.
        if word:
            cursor.at += length
            return self.word(word)
        if number := self._number():
            return number
        if space := self._space_called(cursor.peek()):
            cursor.next()
            return constant(space, Kind.SPACE)
        if found := self._slotted_term(for_cards=True):
            return found
        if found := self._column_of_all():
            return found
        if form := cursor.longest(self.lesser_forms):
            cursor.at += len(form)
            return self.lesser_forms[form](self)
        raise self.unknown()

    def _is_counted(self) -> bool:
        """In `any card in hand` or `3 or more cards in hand`, the noun is not one that was picked."""
        before = [token.text for token in self.cursor.tokens[max(0, self.cursor.at - 2) : self.cursor.at]] or [""]
        is_after_quantity = before[-1] in _QUANTITIES or before[-1].isdecimal() or before == ["number", "of"]
        return is_after_quantity and self.cursor.peek() in NOUNS and self.cursor.peek(2) != "("

    def _form(self, words: Name) -> Expr:
        self.cursor.at += len(words)
        return self.forms[words](self)

    def _column_named(self) -> Name:
        """The column of things whose name, of one word, comes next in the singular or the plural."""
        columns, word = (*self.vocabulary.components.column_keys[Kind.THING], ("face",)), self.cursor.peek()
        return next(((each,) for each in (word, singular(word)) if (each,) in columns), ())

    def _column_of_all(self) -> Expr | None:
        """`costs of hand` and `suits in hand`."""
        column = self._column_named()
        if not (column and self.cursor.peek(1) in ("of", "in")):
            return None
        self.cursor.next()
        if not self.take_in():
            self.cursor.next()
        return replace(self.of(column, self.holders()), is_tally=True)

    def _space_called(self, word: str) -> SpaceInfo | None:
        """Before the set-up, a word that is not known stays a word."""
        found = [space for space in self.vocabulary.layout.spaces if space.space.id.casefold() == word]
        return found[0] if len(found) == 1 and not self.scope.at_load else None

    def _slotted_term(self, for_cards: bool) -> Expr | None:
        for term in self.vocabulary.slotted_terms:
            may_fit = term.is_for_cards is for_cards and (term.text,) not in self.scope.open_terms
            if may_fit and self.cursor.sees(term.words[0]) and (slots := self._slots_of(term)):
                inner = replace(self.scope, names=self.scope.apart() | slots)
                return self.spelt_out(term.sentence, replace(inner, open_terms=(*inner.open_terms, (term.text,))))
        return None

    def _slots_of(self, term: SlottedTerm) -> dict[Name, Binding]:
        """Empty, with the cursor where it was, if the words do not fit. What fills a slot is read where it is used."""
        cursor, start, chance_uses = self.cursor, self.cursor.at, self.vocabulary.chance_uses
        slots: dict[Name, Binding] = {}
        cursor.take(term.words[0])
        for slot, next_words in zip(term.slots, term.words[1:], strict=True):
            first = cursor.at
            fits = self.attempt(self.listing)
            filling = partial(self._read_again, self.scope, cursor.tokens[first : cursor.at])
            if not fits or (next_words and not cursor.take(next_words)):
                cursor.at = start
                return {}
            slots |= naming(slot, Binding(filling))
        if self.vocabulary.chance_uses != chance_uses:
            raise Fault("bad-rule", f"Chance cannot fill a slot of '{term.text}'.", "Name it first, with `let`.")
        return slots

    def _read_again(self, scope: Scope, words: Sequence[Token]) -> Expr:
        return type(self)(scope, Cursor(words)).listing()

    def _number(self) -> Expr | None:
        cursor = self.cursor
        if cursor.kind() == NUMBER:
            return constant(bounded(int(cursor.next().text[:15])), Kind.NUMBER)
        spelt = words_of(cursor.peek()) if cursor.kind() == WORD else ()
        if len(spelt) == 1 and spelt[0].stem.isdecimal():
            cursor.next()
            return constant(spelt[0].number, Kind.NUMBER)
        return None

    def _bracketed(self, may_be_asked: bool = True) -> Expr:
        cursor, start = self.cursor, self.cursor.at
        cursor.skip_brackets()
        if may_be_asked and cursor.take("of"):
            holder, end = self.holders(), cursor.at

            def inside() -> Expr:
                cursor.at = start
                return self._bracketed(may_be_asked=False)

            found = self.asked_of(holder, inside)
            cursor.at = end
            return found
        cursor.at = start + 1
        parts, is_list = [self.reading(self.range_or_expression, False)], False
        while cursor.take(","):
            is_list = True
            if not cursor.sees(")"):
                parts.append(self.reading(self.range_or_expression, False))
        cursor.expect(")", "(1 + 2) * 3")
        return replace(queries.together(parts) if is_list else parts[0], is_printed=True)

    def amount(self) -> Expr | None:
        """A number, one name or a bracket, where `of` or a noun follows it."""
        start = self.cursor.at
        if self.cursor.sees("("):
            return self._bracketed(may_be_asked=False)
        typed = self.next_name()
        found = self._number() or (self.attempt(lambda: self.read_name(typed, bare=True)) if typed else None)
        if found and found.kind in (Kind.NUMBER, Kind.MIXED) and not found.depth:
            return self.named(found, start)
        self.cursor.at = start
        return None

    def held_by(self, holder: Expr) -> Expr:
        typed = self.next_name()
        if not typed:
            raise self.unknown()
        self.cursor.at += len(typed)
        return self.of(typed, holder)

    def _noun_phrase(self) -> Expr | None:
        """`card from deck`, or a name for the items of a list: `cards in hand`, `other in table where ...`."""
        cursor = self.cursor
        noun = cursor.peek()
        if noun in NOUNS and cursor.peek(1) == "from":
            taken = self.taken_from(ONE)
            return taken if singular(noun) == noun else None
        is_new = cursor.kind() == WORD and not (self.next_name() or self.next_word()[0] or (noun,) in self.forms)
        component = self.vocabulary.component(self.vocabulary.names.get((noun,), ()))
        is_on_a_zone = noun in NOUNS and cursor.peek(1) == "on" and (cursor.peek(2),) in self.vocabulary.zones
        if not (cursor.peek(1) == "in" or is_on_a_zone) or len(self.next_name()) > 1:
            return None
        if is_new and self._column_named():
            return None
        if not (is_new or noun in (*NOUNS, "space", "spaces", "player") or component):
            return None
        cursor.next()
        if not self.take_in():
            cursor.take("on")
        items = as_list(self.primary())
        if component and noun not in NOUNS[:4] and items.kind is Kind.THING:
            items = queries.within(items, self.component(component))
        if is_new and noun not in NOUNS and not cursor.sees("where", "with", "sorted by", "until"):
            doubt_noun(self.scope, noun, items)
        return replace(items, alias=(singular(noun),))

    def taken_from(self, how_many: Expr) -> Expr | None:
        """The rest of `3 cards from deck`, `a random card from hand` or `2 Curses from supply`."""
        cursor, start = self.cursor, self.cursor.at
        by_chance = cursor.take("random")
        called = None
        component = self._component_as_noun()
        if not component and not (cursor.peek() in NOUNS and cursor.peek(1) == "from"):
            called = self.name_of_cards()
        cursor.take(*NOUNS)
        if cursor.at != start and cursor.take("from"):
            cursor.take("top of")
            source = self.listing()
            if component and not source.component:
                things = queries.within(list_of(Kind.THING, source), self.component(component))
                source = replace(things, zone_spec=source.zone_spec, text=component)
        elif component and self.scope.at_load:
            source = replace(self.component(component), text=component)  # as in `holds: 3 dice`
        elif called and self.scope.at_load and (having := self._component_with(called)):
            source = self.component(having)  # as in `holds: 3 Roses`
        else:
            cursor.at = start
            return None

        def take(pile: Expr) -> Expr:
            is_supply = pile.component and not (self.scope.at_load or self.scope.blind)
            if called:
                pile = replace(self.those_called(called, pile), zone_spec=pile.zone_spec, text=called.text)
            pile = drawing.spare_first(pile) if is_supply else pile
            taken = (drawing.at_random if by_chance else drawing.top)(self.scope, pile, how_many)
            return drawing.only(taken) if how_many.constant and how_many.value == 1 else taken

        return drawing.from_each(source, take) or take(source)

    def _component_with(self, word: Expr) -> str:
        """The first that has this word in a cell."""
        designs = self.vocabulary.components.designs.items() if word.constant else ()
        return next((name for name, each in designs if any(word.value in one.words for one in each)), "")

    def _component_as_noun(self) -> str:
        """Takes the `soldiers` of `2 soldiers from reserve`. Before `from`, `cards` means any things."""
        typed = self.next_name()
        name = self.vocabulary.component(self.vocabulary.names.get(typed, ()))
        is_plain_noun = len(typed) == 1 and typed[0] in NOUNS[:4] and self.cursor.peek(1) == "from"
        if is_plain_noun or name not in self.vocabulary.components.designs:
            return ""
        self.cursor.at += len(typed)
        return name

    def name_of_cards(self) -> Expr | None:
        cursor, start = self.cursor, self.cursor.at
        word, length = self.next_word()
        binding = self.scope.names.get(cursor.longest(self.scope.names))
        if cursor.kind() == QUOTED:
            return self.named(self._atom(), start)
        if binding and binding.read and binding.text and binding.read().kind is Kind.WORD:
            cursor.at += len(cursor.longest(self.scope.names))
            return replace(binding.read(), text=binding.text)
        typed = self.next_name()
        is_value_too = self.vocabulary.names.get(typed) in self.vocabulary.values and cursor.peek(length) == "from"
        if word and (not typed or (len(typed) == length and is_value_too)):
            cursor.at += length
            return self.named(self.word(word), start)
        return None

    def _called_in(self, word: Expr) -> Expr | None:
        """The rest of `hearts in hand` or `Attack cards in play`."""
        self.cursor.take(*NOUNS)
        if not self.take_in():
            return None
        items = self.primary()
        word = operators.as_rank(self.scope, items, word)
        is_searchable = items.kind in (Kind.THING, Kind.SPACE) and (word.kind is Kind.WORD or word.column)
        return self.those_called(word, items) if is_searchable else None

    def _of_suit(self, rank: Expr) -> Expr | None:
        """The rest of `9 of clubs`, which is that card wherever it lies; or of `9 of clubs in hand`."""
        cursor, components = self.cursor, self.vocabulary.components
        cursor.next()
        word, length = self.next_word()
        if rank.kind not in (Kind.NUMBER, Kind.WORD) or "suit" not in components.words.get(word, ()):
            cursor.at -= 1
            return None
        cursor.at += length
        suit = self.word(word)
        among = self.primary() if self.take_in() else self.component(self._component_with(suit))
        found = self.those_called(suit, self.those_called(self.as_printed(rank, among), among))
        return replace(found, component=among.component)

    def as_printed(self, word: Expr, things: Expr) -> Expr:
        """A number that names a card is its rank, or its number."""
        word = operators.as_rank(self.scope, things, word)
        if word.kind is not Kind.NUMBER or word.column:
            return word
        column = operators.as_rank(self.scope, things, ONE).column if not word.constant else None
        if column is None or column.ordered:
            hint = f"Name the column, as in `any (hand where rank is {word.text})`."
            raise Fault("bad-rule", f"It is not clear which cards {excerpt(word.text)} stands for.", hint)
        return replace(word, column=column)

    def those_called(self, word: Expr, items: Expr) -> Expr:
        items = as_list(items)
        subject = Subject(items.element())
        return queries.where(items, subject, operators.is_called(self.scope, subject.read(), word))

    def number(self) -> Expr:
        return operators.as_number(self.scope, self.sum())

    def one(self, kind: Kind, expr: Expr) -> Callable[[GameState], Any]:
        list_of(kind, expr)
        return operators.as_one(self.scope, expr).run
