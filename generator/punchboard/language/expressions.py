"""The forms that an expression is built from, such as `top of deck`, `next player` and `longest run of ...`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from punchboard.kit.nodes import ScalarNode
from punchboard.language import drawing, geometry, operators, queries, seating
from punchboard.language.model import Kind, Name
from punchboard.language.names import NameReader
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.tokens import DICE, NUMBER, QUOTED, WORD, Cursor, tokenise
from punchboard.language.typed import Expr, Subject, as_list, bounded, constant, list_of
from punchboard.play.text.sentences import singular, words_of
from punchboard.problems import Fault

NOUNS = ("card", "cards", "thing", "things", "piece", "pieces", "token", "tokens", "tile", "tiles", "die", "dice")
_NO_NOUN = ("", ")", ",", "and", "or", "if", "otherwise", "to", "then", "with", "where", "in", "is", "of")
ONE = constant(1, Kind.NUMBER)


def compile_expression(scope: Scope, sentence: ScalarNode, components_first: bool = False) -> Expr:
    return Parser(scope, Cursor([])).spelt_out(sentence, scope, components_first)


class Parser(NameReader):
    def primary(self) -> Expr:
        self.vocabulary.work()
        found = self._primary()
        self.vocabulary.game_reads += not (found.constant or found.is_printed)
        return found

    def _primary(self) -> Expr:
        cursor, start = self.cursor, self.cursor.at
        value = self.named(self._atom(), start)
        while cursor.take("'s"):
            value = self.named(self._held_by(value), start)
        if value.kind is Kind.NUMBER and not value.depth and (taken := self._taken_from(value)):
            return self.named(taken, start)
        if value.constant and not value.depth and (value.kind is Kind.WORD or value.column):
            return self.named(self.attempt(lambda: self._called_in(value)) or value, start)
        return value

    def _atom(self) -> Expr:
        cursor = self.cursor
        if cursor.sees("("):
            return self._bracketed()
        if cursor.kind() == QUOTED:
            value = self.vocabulary.components.value_of(cursor.next().text)
            return constant(value, Kind.NUMBER if isinstance(value, int) else Kind.WORD)
        if cursor.kind() == DICE:
            raise Fault("bad-rule", "Dice are rolled in a step of their own.", "Write `roll 2d6`, and then use `roll`.")
        typed, form, (word, length) = self.next_name(), cursor.longest(_FORMS), self.next_word()
        if typed not in self.scope.names and (found := self.attempt(self._noun_phrase)):
            return found
        if typed and len(typed) >= max(len(form), length) and (found := self.read_name(typed)):
            return found
        if form and len(form) >= length:
            cursor.at += len(form)
            return _FORMS[form](self)
        if word:
            cursor.at += length
            return self.word(word)
        if number := self._number():
            return number
        raise self.unknown()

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
        parts, is_list = [self.range_or_expression()], False
        while cursor.take(","):
            is_list = True
            if not cursor.sees(")"):
                parts.append(self.range_or_expression())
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

    def _held_by(self, holder: Expr) -> Expr:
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
            taken = self._taken_from(ONE)
            return taken if singular(noun) == noun else None
        is_new = cursor.kind() == WORD and not (self.next_name() or self.next_word()[0] or (noun,) in _FORMS)
        component = self.vocabulary.component(self.vocabulary.names.get((noun,), ()))
        if cursor.peek(1) != "in" or len(self.next_name()) > 1:
            return None
        if not (is_new or noun in (*NOUNS, "space", "spaces", "player") or component):
            return None
        cursor.next()
        self.take_in()
        items = as_list(self.primary())
        if component and noun not in NOUNS[:4] and items.kind is Kind.THING:
            items = queries.within(items, self.component(component))
        return replace(items, alias=(singular(noun),))

    def _taken_from(self, how_many: Expr) -> Expr | None:
        """The rest of `3 cards from deck`, `a random card from hand` or `2 Curses from supply`."""
        cursor, start = self.cursor, self.cursor.at
        by_chance = cursor.take("random")
        called = None
        if not (cursor.peek() in NOUNS and cursor.peek(1) == "from"):
            called = self._name_of_cards()
        cursor.take(*NOUNS)
        if cursor.at == start or not cursor.take("from"):
            cursor.at = start
            return None
        cursor.take("top of")
        source = self.listing()
        if called:
            source = replace(self._those_called(called, source), zone_spec=source.zone_spec, text=called.text)
        taken = (drawing.at_random if by_chance else drawing.top)(self.scope, source, how_many)
        return drawing.only(taken) if how_many.constant and how_many.value == 1 else taken

    def _name_of_cards(self) -> Expr | None:
        cursor, start = self.cursor, self.cursor.at
        word, length = self.next_word()
        binding = self.scope.names.get(cursor.longest(self.scope.names))
        if cursor.kind() == QUOTED:
            return self.named(self._atom(), start)
        if binding and binding.read and binding.text and binding.read().kind is Kind.WORD:
            cursor.at += len(cursor.longest(self.scope.names))
            return replace(binding.read(), text=binding.text)
        if word and not self.next_name():
            cursor.at += length
            return self.named(self.word(word), start)
        return None

    def _called_in(self, word: Expr) -> Expr | None:
        """The rest of `hearts in hand` or `Attack cards in play`."""
        self.cursor.take(*NOUNS)
        if not self.take_in():
            return None
        items = self.primary()
        return self._those_called(word, items) if items.kind in (Kind.THING, Kind.SPACE) else None

    def _those_called(self, word: Expr, items: Expr) -> Expr:
        items = as_list(items)
        subject = Subject(items.element())
        return queries.where(items, subject, operators.is_called(self.scope, subject.read(), word))

    def number(self) -> Expr:
        return operators.as_number(self.scope, self.sum())

    def one(self, kind: Kind, expr: Expr) -> Callable[[GameState], Any]:
        list_of(kind, expr)
        return operators.as_one(self.scope, expr).run


def _article(parser: Parser) -> Expr:
    cursor = parser.cursor
    if cursor.peek() in _NO_NOUN:
        return parser.word(("a",)) if ("a",) in parser.vocabulary.components.words else ONE
    return parser._taken_from(ONE) or parser.primary()


def _end_of(end: str) -> Callable[[Parser], Expr]:
    """`top of deck`, `top card of deck` and `top 3 of deck`; and so for the bottom, the first and the last."""

    def form(parser: Parser) -> Expr:
        cursor, scope = parser.cursor, parser.scope
        how_many = None if cursor.sees("of") or cursor.peek() in NOUNS else parser.amount()
        cursor.take(*NOUNS)
        if not cursor.take("of", "from", "in"):
            raise cursor.confused("`of`", f"Write it like this: {end} of deck")
        items = parser.listing()
        if not items.depth and not how_many and parser.has((end,), items.kind):
            return parser.of((end,), items)
        if end == "top":
            taken = drawing.top(scope, items, how_many or ONE)
            return taken if how_many else drawing.only(taken)
        if how_many:
            return queries.first_few(scope, items, how_many, from_end=end == "last")
        return queries.item_at(scope, items, constant(-1 if end == "last" else 1, Kind.NUMBER))

    return form


def _item(parser: Parser) -> Expr:
    place = parser.amount()
    if not place or not parser.cursor.take("of"):
        raise parser.cursor.confused("a number and `of`", "Write it like this: item 2 of row")
    return queries.item_at(parser.scope, parser.listing(), place)


def _random(parser: Parser) -> Expr:
    cursor = parser.cursor
    if cursor.peek(1) in ("from", "of") and cursor.peek() in (*NOUNS, "one", "number", "player", "space", "item"):
        cursor.next()
    cursor.take("from", "of")
    start, items = cursor.at, parser.listing()
    if not items.depth and items.kind is Kind.NUMBER and cursor.take("to"):
        items = parser.named(queries.number_range(parser.scope, items, parser.sum()), start)
    return drawing.only(drawing.at_random(parser.scope, items, ONE))


def _count(parser: Parser) -> Expr:
    items = parser.listing()
    if not items.depth and parser.has(("number",), items.kind):
        return parser.of(("number",), items)
    return queries.count(items)


def _figure(work_out: Callable[[Any], int], keeps_column: bool = False) -> Callable[[Parser], Expr]:
    def form(parser: Parser) -> Expr:
        parser.cursor.take("of")
        return queries.of_numbers(work_out, parser.listing(), keeps_column)

    return form


def _no(parser: Parser) -> Expr:
    if parser.cursor.peek() in _NO_NOUN and not parser.next_name():
        return constant(False, Kind.TRUTH)
    return operators.negation(queries.any_of(parser.listing()))


def _every(parser: Parser) -> Expr:
    components = parser.vocabulary.components
    for kind in (Kind.THING, Kind.SPACE):
        if typed := parser.cursor.longest(components.column_keys[kind]):
            parser.cursor.at += len(typed)
            key = components.column_keys[kind][typed]
            column = components.column(kind, key)
            return replace(constant(components.every(kind, key), column.kind, 1), column=column)
    return parser.primary()


def _groups(parser: Parser) -> Expr:
    items = as_list(parser.listing())
    if items.kind is Kind.SPACE and not parser.cursor.sees("by"):
        find = items.run
        return Expr(lambda state: geometry.connected_groups(_searched(state, find(state))), Kind.SPACE, 2)
    parser.cursor.expect("by", "groups of hand by suit")
    subject = Subject(items.element())
    key = operators.as_one(parser.scope, parser.about(subject, parser.primary))
    return queries.groups(items, subject, key)


def _searched(state: GameState, spaces: Any) -> Any:
    state.spend(4 * len(spaces))
    return spaces


def _longest_line(parser: Parser) -> Expr:
    find = list_of(Kind.SPACE, parser.listing()).run
    return Expr(lambda state: geometry.longest_line(_searched(state, find(state))), Kind.NUMBER)


def _distance(parser: Parser) -> Expr:
    start = parser.one(Kind.SPACE, parser.listing())
    parser.cursor.expect("to", "distance from your position to goal")
    goals, far = list_of(Kind.SPACE, parser.listing()).run, len(parser.vocabulary.layout.spaces)
    known: dict[Any, dict[Any, int]] = {}

    def steps(state: GameState) -> int:
        space = start(state)
        if space not in known:
            if len(known) * far > 1_000_000:
                known.clear()
            known[space] = geometry.steps_from(space) if space else {}
        return min((known[space].get(goal, far) for goal in _searched(state, goals(state))), default=far)

    return Expr(steps, Kind.NUMBER)


def _difference(parser: Parser) -> Expr:
    first = parser.sum()
    parser.cursor.expect("and", "difference between bid and tricks")
    return operators.arithmetic(parser.scope, "difference", first, parser.listing())


def _players(parser: Parser, also_out: bool = False) -> Expr:
    return Expr(lambda state: seating.in_order_from(state, state.layout.players[0], also_out), Kind.PLAYER, 1)


def _other_players(parser: Parser) -> Expr:
    you = parser.scope.you().run

    def others(state: GameState) -> list[Any]:
        player = you(state)
        return [each for each in seating.in_order_from(state, player) if each is not player]

    return Expr(others, Kind.PLAYER, 1, narrowed=True)


def _counted_from(parser: Parser, places: Expr, direction: int, origin: Expr | None) -> Expr:
    scope = parser.scope
    if origin is None:
        origin = scope.you() if scope.has_actor else _FORMS["current", "player"](parser)
    start, number = parser.one(Kind.PLAYER, origin), operators.as_number(scope, places).run
    return Expr(
        lambda state: (found := start(state)) and seating.after(state, found, number(state) * direction), Kind.PLAYER
    )


def _beside(parser: Parser, direction: int) -> Expr:
    origin = parser.listing() if parser.cursor.take("after", "before") else None
    return _counted_from(parser, ONE, direction, origin)


def _player(parser: Parser) -> Expr:
    """`player 2`, `player after you`, `player 2 places after you`; or, alone, any of them: `player where ...`."""
    cursor, start = parser.cursor, parser.cursor.at
    is_numbered = cursor.kind() == NUMBER or cursor.sees("(")
    places = None if cursor.peek() in _NO_NOUN else parser.amount()
    if (not places or cursor.take("places", "place")) and (side := cursor.take("after", "before")):
        return _counted_from(parser, places or ONE, 1 if side == "after" else -1, parser.listing())
    if places and is_numbered:
        return queries.item_at(parser.scope, constant(tuple(parser.vocabulary.layout.players), Kind.PLAYER, 1), places)
    cursor.at = start
    return _players(parser)


def _space(parser: Parser) -> Expr:
    """`space 3 steps after position`; or, alone, any of them."""
    cursor, start = parser.cursor, parser.cursor.at
    steps = None if cursor.peek() in _NO_NOUN else parser.amount()
    if not ((not steps or cursor.take("steps", "step")) and (side := cursor.take("after", "before"))):
        cursor.at = start
        return _spaces(parser)
    origin, number = parser.one(Kind.SPACE, parser.listing()), (steps or ONE).run
    direction = 1 if side == "after" else -1

    def reached(state: GameState) -> Any:
        space, count = origin(state), number(state)
        state.spend(abs(count))
        return space and geometry.along(space, count * direction)

    return Expr(reached, Kind.SPACE)


def _spaces(parser: Parser) -> Expr:
    if not parser.vocabulary.layout.spaces:
        raise Fault("missing-component", "The rules speak of spaces, but the kit has no board.", "Add a board.")
    return constant(tuple(parser.vocabulary.layout.spaces), Kind.SPACE, 1)


def _it(parser: Parser) -> Expr:
    if parser.scope.subjects:
        return parser.scope.subjects[-1].read()
    binding = parser.scope.names.get(("it",))
    if not (binding and binding.read):
        raise Fault("bad-rule", "It is not clear what `it` is.", "Use the name that was given in `pick` or `let`.")
    return binding.read()


def _only_in(where: str) -> Callable[[Parser], Expr]:
    def form(parser: Parser) -> Expr:
        words = parser.cursor.text(parser.cursor.at - 2, parser.cursor.at)
        raise Fault("bad-rule", f"`{words}` has a meaning only in {where}.", "Use a name from `pick` or `let`.")

    return form


def _var(parser: Parser) -> Expr:
    typed = parser.cursor.longest(parser.vocabulary.vars)
    if not typed:
        raise parser.cursor.confused("the name of a var", "Add it under `vars` in game.yaml.")
    parser.cursor.at += len(typed)
    return constant(*parser.vocabulary.components.literal(parser.vocabulary.vars[typed]))


def _all_decks(parser: Parser) -> Expr:
    return queries.together([parser.component(name) for name in parser.vocabulary.components.decks()])


def _constant(value: Any, kind: Kind) -> Callable[[Parser], Expr]:
    return lambda parser: constant(value, kind)


_FORM_TABLE: dict[str, Callable[[Parser], Expr]] = {
    **dict.fromkeys(("a", "an"), _article),
    **{end: _end_of(end) for end in ("top", "bottom", "first", "last")},
    "item": _item,
    "random": _random,
    **dict.fromkeys(("number of", "count of", "size of"), _count),
    **dict.fromkeys(("sum", "total"), _figure(sum)),
    "highest": _figure(max, keeps_column=True),
    "lowest": _figure(min, keeps_column=True),
    "longest run of": _figure(queries.longest_run),
    "largest set of": lambda parser: queries.largest_set(parser.listing()),
    "different": lambda parser: queries.different(parser.listing()),
    **dict.fromkeys(("any", "any of"), lambda parser: queries.any_of(parser.listing())),
    "no": _no,
    "every": _every,
    **dict.fromkeys(("all", "all of"), Parser.primary),
    "groups of": _groups,
    "longest line of": _longest_line,
    "distance from": _distance,
    "difference between": _difference,
    "you": lambda parser: parser.scope.you(),
    "your": lambda parser: parser._held_by(parser.scope.you()),
    **dict.fromkeys(("it", "them", "they"), _it),
    **dict.fromkeys(("its", "their"), lambda parser: parser._held_by(_it(parser))),
    "this card": _only_in("a phrase"),
    "that player": _only_in("a trigger"),
    "players": _players,
    **dict.fromkeys(("all players", "everyone"), partial(_players, also_out=True)),
    **dict.fromkeys(("other players", "other player"), _other_players),
    "opponent": lambda parser: parser.of(("opponents",), parser.scope.you()),
    "current player": lambda parser: Expr(lambda state: state.current, Kind.PLAYER),
    "next player": partial(_beside, direction=1),
    "previous player": partial(_beside, direction=-1),
    "player": _player,
    "space": _space,
    "spaces": _spaces,
    "largest deck": lambda parser: parser.component(parser.vocabulary.components.largest_deck()),
    "all decks": _all_decks,
    "var": _var,
    **dict.fromkeys(("yes", "true"), _constant(True, Kind.TRUTH)),
    "false": _constant(False, Kind.TRUTH),
    **dict.fromkeys(("none", "nothing"), _constant(None, Kind.MIXED)),
    "nobody": _constant(None, Kind.PLAYER),
}
_FORMS: dict[Name, Callable[[Parser], Expr]] = {tuple(words.split()): form for words, form in _FORM_TABLE.items()}
RESERVED = frozenset(_FORMS) - {("item",), ("total",), ("sum",), ("space",), ("top",), ("bottom",), ("last",)}


def parser_for(scope: Scope, sentence: str) -> Parser:
    return Parser(scope, Cursor(tokenise(sentence)))
