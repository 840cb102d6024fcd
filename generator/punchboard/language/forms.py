"""The forms that an expression can start with, such as `top of deck`, `next player` and `longest run of ...`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from punchboard.language import drawing, operators, queries, seating
from punchboard.language.board_forms import BOARD_FORMS, connected_groups
from punchboard.language.doubts import doubt_askers_neighbour, doubt_figure_of_one
from punchboard.language.model import Kind, Name
from punchboard.language.primaries import NO_NOUN, NOUNS, ONE, PrimaryReader
from punchboard.language.scope import THEIR
from punchboard.language.sets import every_set
from punchboard.language.state import GameState
from punchboard.language.tokens import NUMBER
from punchboard.language.typed import Expr, Subject, as_list, constant, wrong_kind
from punchboard.problems import Fault


def _article(parser: PrimaryReader) -> Expr:
    cursor = parser.cursor
    if cursor.peek() in NO_NOUN:
        return parser.word(("a",)) if ("a",) in parser.vocabulary.components.words else ONE
    if taken := parser.taken_from(ONE):
        return taken
    (word, length), typed = parser.next_word(), parser.next_name()
    if word and length == len(typed) and typed in parser.scope.names and not parser.scope.names[typed].text:
        cursor.at += length
        return parser.word(word)  # "a pit" is any pit, and not the one that was picked
    found = parser.primary()
    return replace(found, is_any_one=True) if found.depth and found.kind is Kind.THING and not found.zone else found


def _end_of(end: str) -> Callable[[PrimaryReader], Expr]:
    """`top of deck`, `top card of deck` and `top 3 of deck`; and so for the bottom, the first and the last."""

    def form(parser: PrimaryReader) -> Expr:
        cursor, scope = parser.cursor, parser.scope
        how_many = None if cursor.sees("of") or cursor.peek() in NOUNS else parser.amount()
        cursor.take(*NOUNS)
        if not cursor.take("of", "from", "in"):
            raise cursor.confused("`of`", f"Write it like this: {end} of deck")
        items = _each_pile(parser) or parser.listing()
        if not items.depth and not how_many and parser.has((end,), items.kind):
            return parser.of((end,), items)

        def of_one(pile: Expr) -> Expr:
            if end == "top":
                taken = drawing.top(scope, pile, how_many or ONE)
                return taken if how_many else drawing.only(taken)
            if how_many:
                return queries.first_few(scope, pile, how_many, from_end=end == "last")
            return queries.item_at(scope, pile, constant(-1 if end == "last" else 1, Kind.NUMBER))

        return drawing.from_each(items, of_one) or of_one(items)

    return form


def _each_pile(parser: PrimaryReader) -> Expr | None:
    """In `top of each pile where ...`, the search is of the tops, so it is left."""

    def piles() -> Expr | None:
        found = parser.primary()
        return found if found.mapped and found.mapped.each.zone else None

    return parser.attempt(piles) if parser.cursor.sees("each", "every") else None


def _item(parser: PrimaryReader) -> Expr:
    place = parser.amount()
    if not place or not parser.cursor.take("of"):
        raise parser.cursor.confused("a number and `of`", "Write it like this: item 2 of row")
    return queries.item_at(parser.scope, parser.listing(), place)


def _random(parser: PrimaryReader) -> Expr:
    cursor = parser.cursor
    if cursor.peek(1) in ("from", "of") and cursor.peek() in (*NOUNS, "one", "number", "player", "space", "item"):
        cursor.next()
    cursor.take("from", "of")
    start, items = cursor.at, parser.listing()
    if not items.depth and items.kind is Kind.NUMBER and cursor.take("to"):
        items = parser.named(queries.number_range(parser.scope, items, parser.sum()), start)
    return drawing.only(drawing.at_random(parser.scope, items, ONE))


def _count(parser: PrimaryReader) -> Expr:
    """Of one item, `size of` and `number of` read its column of that name."""
    is_size = parser.cursor.peek(-2) == "size"
    items = parser.listing()
    column = ("size",) if is_size and parser.has(("size",), items.kind) else ("number",)
    if not items.depth and parser.has(column, items.kind):
        return parser.of(column, items)
    return queries.count(items)


def _several(parser: PrimaryReader) -> Expr:
    return parser.column_called_number() or parser.listing()


def _figure(work_out: Callable[[Any], int], keeps_column: bool = False) -> Callable[[PrimaryReader], Expr]:
    def form(parser: PrimaryReader) -> Expr:
        word = parser.cursor.peek(-1)
        parser.cursor.take("of")
        items = _several(parser)
        if items.kind is Kind.THING and word in ("highest", "lowest"):
            among = "hand" if items.component else items.text  # "the highest card of hand" names no column
            hint = f"Name the column. For the card itself, write `{among} with the {word} rank`."
            raise wrong_kind(items, "a number", hint)
        doubt_figure_of_one(parser.scope, word, items, bool(parser.cursor.sees("and")))
        return queries.of_numbers(work_out, items, keeps_column)

    return form


def _no(parser: PrimaryReader) -> Expr:
    if parser.cursor.peek() in NO_NOUN and not parser.next_name():
        return constant(False, Kind.TRUTH)
    items = parser.listing()
    return replace(operators.negation(queries.any_of(items)), looked_at=items)


def _any(parser: PrimaryReader) -> Expr:
    items = parser.listing()
    return replace(queries.any_of(items), looked_at=items)


def _position(parser: PrimaryReader) -> Expr:
    item = operators.as_one(parser.scope, parser.primary())
    parser.cursor.expect("in", "position of card in row")
    return queries.position(parser.scope, item, parser.listing())


def _every(parser: PrimaryReader) -> Expr:
    components = parser.vocabulary.components
    for kind in (Kind.THING, Kind.SPACE):
        typed = parser.cursor.longest(components.column_keys[kind])
        if typed and parser.cursor.peek(len(typed)) != "of":
            parser.cursor.at += len(typed)
            key = components.column_keys[kind][typed]
            column = components.column(kind, key)
            return replace(constant(components.every(kind, key), column.kind, 1), column=column)
    return parser.of_everyone() or parser.primary()


def _groups(parser: PrimaryReader) -> Expr:
    items = as_list(parser.listing())
    if items.kind is Kind.SPACE and not parser.cursor.sees("by"):
        return connected_groups(items)
    parser.cursor.expect("by", "groups of hand by suit")
    subject = Subject(items.element())
    key = operators.as_one(parser.scope, parser.about(subject, parser.primary))
    return queries.groups(items, subject, key)


def _sets(parser: PrimaryReader) -> Expr:
    """`sets of 2 to 5 cards from hand`. A search after it is of the sets."""
    cursor = parser.cursor
    fewest = parser.amount()
    most = parser.amount() if cursor.take("to") else fewest
    cursor.take(*NOUNS)
    if not (fewest and most and cursor.take("from", "in")):
        raise cursor.confused("a number and `from`", "Write it like this: sets of 2 to 5 cards from hand")
    items = as_list(parser.primary())
    if items.depth > 1:
        raise wrong_kind(items, "a plain list")
    return every_set(items, fewest, most)


def _difference(parser: PrimaryReader) -> Expr:
    first = parser.sum()
    parser.cursor.expect("and", "difference between bid and tricks")
    return operators.arithmetic(parser.scope, "difference", first, parser.listing())


def _players(parser: PrimaryReader, also_out: bool = False) -> Expr:
    return Expr(lambda state: seating.in_order_from(state, state.layout.players[0], also_out), Kind.PLAYER, 1)


def _other_players(parser: PrimaryReader) -> Expr:
    you = parser.scope.you().run

    def others(state: GameState) -> list[Any]:
        player = you(state)
        return [each for each in seating.in_order_from(state, player) if each is not player]

    return Expr(others, Kind.PLAYER, 1, narrowed=True, is_crowd=len(parser.vocabulary.layout.players) > 2)


def _opponent(parser: PrimaryReader) -> Expr:
    if parser.cursor.sees("'s", "has", "have"):
        doubt_askers_neighbour(parser.scope, "opponent")
    return parser.of(("opponents",), parser.scope.you())


def _counted_from(parser: PrimaryReader, places: Expr, direction: int, origin: Expr | None) -> Expr:
    scope = parser.scope
    if origin is None:
        origin = scope.you() if scope.has_actor else FORMS["current", "player"](parser)
    start, number = parser.one(Kind.PLAYER, origin), operators.as_number(scope, places).run
    return Expr(
        lambda state: (found := start(state)) and seating.after(state, found, number(state) * direction), Kind.PLAYER
    )


def _beside(parser: PrimaryReader, direction: int) -> Expr:
    cursor = parser.cursor
    if cursor.peek(-3) == "of" or cursor.sees("'s", "has", "have"):
        doubt_askers_neighbour(parser.scope, cursor.text(cursor.at - 2, cursor.at))
    origin = parser.listing() if cursor.take("after", "before") else None
    return _counted_from(parser, ONE, direction, origin)


def _player(parser: PrimaryReader) -> Expr:
    """`player 2`, `player after you`, `player 2 places after you`; or, alone, any of them: `player where ...`."""
    cursor, start = parser.cursor, parser.cursor.at
    is_numbered = cursor.kind() == NUMBER or cursor.sees("(")
    places = None if cursor.peek() in NO_NOUN else parser.amount()
    if (not places or cursor.take("places", "place")) and (side := cursor.take("after", "before")):
        return _counted_from(parser, places or ONE, 1 if side == "after" else -1, parser.listing())
    if places and is_numbered:
        return queries.item_at(parser.scope, constant(tuple(parser.vocabulary.layout.players), Kind.PLAYER, 1), places)
    cursor.at = start
    return _players(parser)


def _it(parser: PrimaryReader) -> Expr:
    if parser.scope.subjects:
        return parser.scope.subjects[-1].read()
    binding = parser.scope.names.get(("it",))
    if not (binding and binding.read):
        raise Fault("bad-rule", "It is not clear what `it` is.", "Use the name that was given in `pick` or `let`.")
    return binding.read()


def _their(parser: PrimaryReader) -> Expr:
    """Under `each player`, it is that player's, unless it is something that cards have."""
    scope, typed = parser.scope, parser.next_name()
    actor, picked = scope.names.get(THEIR), scope.names.get(("it",))
    is_players = parser.has(typed, Kind.PLAYER) and not (picked and parser.has(typed, Kind.THING))
    if not (actor and actor.read and is_players) or scope.subjects:
        return parser.held_by(_it(parser))
    scope.vocabulary.their_reads += 1
    return parser.held_by(actor.read())


def _only_in(where: str) -> Callable[[PrimaryReader], Expr]:
    def form(parser: PrimaryReader) -> Expr:
        words = parser.cursor.text(parser.cursor.at - 2, parser.cursor.at)
        raise Fault("bad-rule", f"`{words}` has a meaning only in {where}.", "Use a name from `pick` or `let`.")

    return form


def _var(parser: PrimaryReader) -> Expr:
    typed = parser.cursor.longest(parser.vocabulary.vars)
    if not typed:
        raise parser.cursor.confused("the name of a var", "Add it under `vars` in game.yaml.")
    parser.cursor.at += len(typed)
    return constant(*parser.vocabulary.components.literal(parser.vocabulary.vars[typed]))


def _all_decks(parser: PrimaryReader) -> Expr:
    return queries.together([parser.component(name) for name in parser.vocabulary.components.decks()])


def _constant(value: Any, kind: Kind) -> Callable[[PrimaryReader], Expr]:
    return lambda parser: constant(value, kind)


_FORM_TABLE: dict[str, Callable[[PrimaryReader], Expr]] = {
    **dict.fromkeys(("a", "an"), _article),
    **{end: _end_of(end) for end in ("top", "bottom", "first", "last")},
    "item": _item,
    "random": _random,
    **dict.fromkeys(("number of", "count of", "size of"), _count),
    **dict.fromkeys(("sum", "total"), _figure(sum)),
    "highest": _figure(max, keeps_column=True),
    "lowest": _figure(min, keeps_column=True),
    "longest run of": _figure(queries.longest_run),
    "largest set of": lambda parser: queries.largest_set(_several(parser)),
    "different": lambda parser: queries.different(_several(parser)),
    **dict.fromkeys(("any", "any of"), _any),
    "no": _no,
    **dict.fromkeys(("every", "each"), _every),
    **dict.fromkeys(("all", "all of"), PrimaryReader.primary),
    "groups of": _groups,
    "difference between": _difference,
    "you": lambda parser: parser.scope.you(),
    "your": lambda parser: parser.held_by(parser.scope.you()),
    **dict.fromkeys(("it", "them", "they"), _it),
    "its": lambda parser: parser.held_by(_it(parser)),
    "their": _their,
    "this card": _only_in("a phrase"),
    "that player": _only_in("a trigger"),
    "players": _players,
    **dict.fromkeys(("all players", "everyone"), partial(_players, also_out=True)),
    **dict.fromkeys(("other players", "other player"), _other_players),
    "opponent": _opponent,
    "current player": lambda parser: Expr(lambda state: state.current, Kind.PLAYER),
    "next player": partial(_beside, direction=1),
    "previous player": partial(_beside, direction=-1),
    "player": _player,
    **BOARD_FORMS,
    "largest deck": lambda parser: parser.component(parser.vocabulary.components.largest_deck()),
    "all decks": _all_decks,
    "var": _var,
    **dict.fromkeys(("yes", "true"), _constant(True, Kind.TRUTH)),
    "false": _constant(False, Kind.TRUTH),
    **dict.fromkeys(("none", "nothing"), _constant(None, Kind.MIXED)),
    "nobody": _constant(None, Kind.PLAYER),
}
FORMS: dict[Name, Callable[[PrimaryReader], Expr]] = {tuple(words.split()): form for words, form in _FORM_TABLE.items()}
# These give way to any name of the rules.
LESSER_FORMS: dict[Name, Callable[[PrimaryReader], Expr]] = {
    ("position", "of"): _position,
    ("place", "of"): _position,
    ("sets", "of"): _sets,
}
# A name of the rules cannot be one of these.
RESERVED = frozenset(FORMS) - {("item",), ("total",), ("sum",), ("space",), ("top",), ("bottom",), ("last",)}
