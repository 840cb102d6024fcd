"""A compiled expression: a closure that works it out, and all that is known of it before play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from punchboard.language.model import ColumnSpec, Kind, Name, ValueSpec, ZoneSpec
from punchboard.language.state import GameState, Variable
from punchboard.language.zones import Thing, Zone, zones_of
from punchboard.problems import Fault, excerpt

Run: TypeAlias = Callable[[GameState], Any]
LARGEST = 10**12
WHICH_ONE = "Say where from, as in `a card from deck`; or `pick` one, or write `first of` or `a random`."
_PLURALS = {Kind.MIXED: "words or numbers", Kind.TRUTH: "answers"}
_NO_STATE: Any = None


class Subject:
    """The item that a search is looking at. A column or a value with no owner named is read from it."""

    __slots__ = ("is_searched", "item", "reads", "sample", "searches")

    def __init__(self, sample: "Expr", is_searched: bool = False) -> None:
        self.sample = sample  # says what kind of item it is
        self.item: Any = None
        self.reads = 0  # how often the rules have named it so far
        self.is_searched = is_searched  # then `searches` counts up whenever a search begins
        self.searches = 0

    def read(self) -> "Expr":
        self.reads += 1
        sample = self.sample
        item = Expr(lambda state: self.item, sample.kind, sample.depth, column=sample.column)
        return item.but(text="it", subject=self, is_printed=True)


class Target(NamedTuple):
    """A value that can be set. `locate` gives its index among the game's values, or the thing that carries it."""

    spec: ValueSpec
    locate: Run
    place: int | None = None  # if `locate` always gives the same


class Mapped(NamedTuple):
    """`each` is worked out for every one of `holders` in turn, as `subject`."""

    holders: "Expr"
    subject: Subject
    each: "Expr"


class Sieve(NamedTuple):
    """A quicker way to keep the items for which a condition holds.

    Like a Sweep, it only counts its work. Too much is stopped at the next `spend`, or when the step ends.
    """

    subject: Subject
    through: Callable[[Run], Run]  # from what finds a list, what finds those of it that are kept


class Sweep(NamedTuple):
    """A quicker way to work an expression out for every item."""

    subject: Subject
    of_all: Callable[[GameState, Sequence[Any]], list[Any]]


class Need(NamedTuple):
    """A test fails unless the things in the variable agree in this column; or, with `most`, add up to no more in it."""

    variable: Variable
    key: str
    most: Run | None = None


@dataclass(eq=False)
class Expr:
    """It is never changed, but it is not frozen: with so many fields, that would show in the time to load rules."""

    run: Run
    kind: Kind
    depth: int = 0  # 0 for one item, 1 for a list, 2 for a list of groups
    text: str = ""  # as it was typed, for messages
    constant: bool = False
    narrowed: bool = False  # a list from a search, which may stand for its only item
    ranked: bool = False  # a list of those with the highest or lowest of something
    ranking: Mapped | None = None  # what they were first compared by
    column: ColumnSpec | None = None  # that its values come from
    zone: Callable[[GameState], Zone | None] | None = None  # if it is a whole zone
    zone_index: int | None = None  # if it is always the same one
    zone_spec: ZoneSpec | None = None  # of that zone, or of the one whose top it is
    wanted: Run | None = None  # how many things were asked for
    alias: Name = ()  # what a search calls each of its items
    target: Target | None = None
    subject: Subject | None = None  # if it is a search's item itself
    column_of: Subject | None = None  # if it is a column of that item
    sieve: Sieve | None = None
    sweep: Sweep | None = None
    afresh: Run | None = None  # if `run` remembers its answer for the length of a search: without the memory
    filled: "Expr | None" = None  # of a test: the list, if it only asks whether that holds anything
    first_in: int | None = None  # the `zone_index` of a zone, if it is the first thing there
    mapped: Mapped | None = None
    looked_at: "Expr | None" = None  # the list of `any LIST` or `no LIST`
    variable: Variable | None = None  # if it only reads one
    needs: tuple[Need, ...] = ()  # of a test
    sum_of: tuple[Variable, str] | None = None  # if it adds up a column of the things in a variable
    is_actor: bool = False
    component: str = ""  # if it is all the things of one
    is_any_one: bool = False  # "a soldier": it says what a thing is, but not which
    is_crowd: bool = False  # several players, or what each has, though it would be one in a game for two
    is_tally: bool = False  # `suits in hand` or `points in hand`, whose number is not that of the cards
    in_one_zone: bool = False  # a list of things that all lie together, with none listed twice
    is_single: bool = False  # a list made of one item
    is_printed: bool = False  # it reads nothing of the game, beyond what the expressions inside it do
    is_quick: bool = False  # it has been given a shortcut

    @property
    def value(self) -> Any:
        """Of a constant."""
        return self.run(_NO_STATE)

    @property
    def is_none(self) -> bool:
        return self.constant and self.value is None

    @property
    def described(self) -> str:
        if self.depth:
            return f"a list of {'groups' if self.depth > 1 else _PLURALS.get(self.kind, self.kind.value + 's')}"
        return f"a {self.kind.value}"

    @property
    def column_of_variable(self) -> tuple[Variable, str] | None:
        """If it is like `rank of cards`, where those were picked."""
        if not self.mapped:
            return None
        holders, subject, each = self.mapped
        if holders.variable and each.column and each.column_of is subject:
            return holders.variable, each.column.key
        return None

    def but(self, **changes: Any) -> "Expr":
        """As `dataclasses.replace`, which is slow enough with so many fields to show in the time to load rules."""
        other = object.__new__(Expr)
        other.__dict__.update(self.__dict__, **changes)
        return other

    def element(self) -> "Expr":
        """Stands for any one of its items."""
        return Expr(self.run, self.kind, self.depth - 1, self.text, column=self.column)

    def part(self, run: Run, narrowed: bool = True) -> "Expr":
        """Some of its items."""
        column, alias, in_one_zone = self.column, self.alias, self.in_one_zone
        return Expr(run, self.kind, self.depth, narrowed=narrowed, column=column, alias=alias, in_one_zone=in_one_zone)


def constant(value: Any, kind: Kind, depth: int = 0) -> Expr:
    return Expr(lambda state: value, kind, depth, constant=True)


def some(kind: Kind, column: ColumnSpec | None = None) -> Expr:
    """Stands for any one item of a kind, where only its kind matters."""
    return Expr(lambda state: None, kind, column=column)


def wrong_kind(expr: Expr, wanted: str, hint: str = "") -> Fault:
    return Fault("wrong-kind", f"{excerpt(expr.text, 80)} is {expr.described}, but {wanted} is needed here.", hint)


def as_list(expr: Expr) -> Expr:
    """One item is a list of one, and `none` an empty list."""
    if expr.depth:
        return expr
    run = expr.run

    def listed(state: GameState) -> Sequence[Any]:
        item = run(state)
        return () if item is None else (item,)

    return replace(
        Expr(listed, expr.kind, 1, expr.text, narrowed=True, column=expr.column, is_single=True),
        zone_spec=expr.zone_spec,
        wanted=expr.wanted,
    )


def list_of(kind: Kind, expr: Expr) -> Expr:
    if expr.depth > 1 or (expr.kind is not kind and not expr.is_none):
        is_name = kind is Kind.THING and expr.constant and not expr.depth
        hint = "Say where they lie, as in `hearts in hand`, `a Curse from supply` or `2 cards from deck`."
        raise wrong_kind(expr, f"a {kind.value} or a list of them", hint if is_name else "")
    if expr.is_any_one:
        raise Fault("bad-rule", f"It is not clear which is meant by {excerpt(expr.text)}.", WHICH_ONE)
    return as_list(expr)


def blank_of(expr: Expr) -> Any:
    """What it gives when it is asked of nothing."""
    return () if expr.depth else {Kind.NUMBER: 0, Kind.TRUTH: False}.get(expr.kind)


def common_kind(first: Expr, second: Expr) -> Kind:
    if first.kind is second.kind or second.is_none:
        return first.kind
    if first.is_none:
        return second.kind
    if {first.kind, second.kind} <= {Kind.NUMBER, Kind.WORD, Kind.MIXED}:
        return Kind.MIXED
    is_number_on_card = {first.kind, second.kind} == {Kind.THING, Kind.NUMBER}
    hint = "Name the column, as in `rank of card is 4` or `any (hand where rank is 4)`." if is_number_on_card else ""
    if {first.kind, second.kind} == {Kind.SPACE, Kind.WORD}:
        hint = "A value cannot start as a space. Start it as `none`, and in the set-up write `set place to B2`."
    raise wrong_kind(second, f"a {first.kind.value}, like {excerpt(first.text)},", hint)


def as_truth(expr: Expr) -> Run:
    if expr.kind is not Kind.TRUTH or expr.depth:
        example = f"`any {expr.text}`" if expr.depth else f"`{expr.text} is ...`"
        example = "`coins >= 3` or `no hearts in hand`" if expr.is_actor else example
        raise wrong_kind(expr, "a condition", f"Write a test, such as {example}.")
    return expr.run


def as_test(expr: Expr) -> Run:
    """For an answer that is acted on, and not kept."""
    holds = as_truth(expr)
    return expr.filled.run if expr.filled else holds


def check_number(expr: Expr) -> None:
    """A column of words is the table's fault as much as the rule's, so the message points at a cell."""
    if expr.column and expr.column.first_word and not expr.column.ordered:
        cell, source = expr.column.first_word
        message = f"The rules use {excerpt(expr.text)} as a number, but here its column holds {excerpt(cell)}."
        hint = f"Correct it, or list the column's words from low to high under `columns`: {expr.column.key}: [...]"
        hint += ". Each then counts one more than the last. To count a word as 0, leave it out with `where`."
        raise Fault("bad-value", message, hint, source)
    if expr.kind not in (Kind.NUMBER, Kind.MIXED):
        of_list = f"To count them, write `number of {expr.text}`. To add them up, name a column: `sum of cost of ...`."
        hint = of_list if expr.depth else "Use one of its columns or values."
        raise wrong_kind(expr, "a number", hint)


def bounded(number: int) -> int:
    if not -LARGEST <= number <= LARGEST:
        raise Fault("limit", f"A number has grown past {LARGEST:,}.", "Look for something that keeps multiplying.")
    return number


def in_order(expr: Expr) -> Expr:
    """The same list for a use in which order counts: whatever of it is shuffled is put in order first."""
    basis = expr.mapped.holders if expr.mapped and expr.kind is not Kind.THING else expr
    if basis.kind is not Kind.THING or basis.depth != 1 or expr.wanted or expr.is_single:
        return expr
    run, things = expr.run, basis.run

    def settled(state: GameState) -> Any:
        found = things(state)
        for thing in found:
            if thing.zone.high and _is_shuffled(thing):
                break
        else:
            return found if basis is expr else run(state)
        for zone in zones_of(found):
            zone.settle(state.use_chance(), len(zone.things))
        return run(state)

    return replace(expr, run=settled, zone=None, zone_index=None)


def _is_shuffled(thing: Thing) -> bool:
    return thing.zone.low <= thing.zone.things.index(thing) < thing.zone.high
