"""Numbers, single things and the other forms of an expression, in words. A shape that is not known is `Unclear`."""

import re

from punchboard.language.board_forms import SIDES
from punchboard.language.book.inflection import ordinal, plural, singular, with_article
from punchboard.language.book.lists import Lists
from punchboard.language.book.naming import inside
from punchboard.language.book.passages import Unclear
from punchboard.language.book.reading import Tree
from punchboard.language.book.shapes import (
    CONDITIONAL,
    COUNT,
    END,
    FALLBACK,
    SUM,
    is_compound,
    is_each_pile,
    is_number,
    is_open,
    members,
    plain,
)
from punchboard.language.model import Kind
from punchboard.language.narration import joined

_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
PREPOSITIONS = (
    "of",
    "in",
    "on",
    "at",
    "for",
    "from",
    "to",
    "with",
    "by",
    "along",
    "around",
    "under",
    "against",
    "near",
)
_FIGURE = re.compile(r"(sum|total|highest|lowest)( of)? _")
_TAKEN = re.compile(r"(?P<count>_ |an? )?(?P<random>random )?(?P<what>.+?)(?: from(?: top of)? _)?")

_PHRASES = {
    **{words: words for words in ("you", "it", "them", "they", "everyone")},
    "opponent": "your opponent",
    "all decks": "all the cards",
    "largest deck": "the cards",
    **{words: f"the {words}" for words in ("next player", "previous player", "current player")},
}
_TEMPLATES = {
    "- _": "minus {}",
    "minus _": "minus {}",
    "_ to _": "the numbers from {} to {}",
    "player _": "player {}",
    "difference between _ and _": "the difference between {} and {}",
    "longest line of _": "the length of the longest line of {}",
    "longest run of _": "the length of the longest run among {}",
    "largest set of _": "the size of the largest matching set among {}",
    **{f"{who} after _": "the player after {}" for who in ("player", "next player")},
    **{f"{who} before _": "the player before {}" for who in ("player", "previous player")},
    **{f"space {way} _": f"the space {way} {{}}" for way in ("after", "before", *SIDES)},
}
_ENDS = {True: {"first": "bottom", "last": "top"}, False: {"first": "start", "last": "end"}}  # of a zone, or a list
_OF_A_SUIT = re.compile(r"_ of ([^\W_]+)(?: in _)?")
_STEPS_AWAY = re.compile(rf"(player|space) _ (place|step)s? (after|before|{'|'.join(SIDES)}) _")


class Amounts(Lists):
    def the(self, tree: Tree, one: bool = False) -> str:
        tree = plain(tree)
        if tree.is_fixed:
            return f"“{tree.typed()}”" if tree.is_quoted else tree.typed()
        if tree.expr.subject:
            return self.item(tree.expr.subject, tree)
        if tree.expr.kind is Kind.TRUTH and not (tree.expr.depth or tree.use):
            return f"whether {self.condition(tree)}"
        if tree.expr.kind is Kind.TRUTH and tree.expr.depth:
            raise Unclear
        if tree.use:
            return self.name(tree, one)
        return self.form(tree, one) or self.those(tree, one)

    def form(self, tree: Tree, one: bool = False) -> str:
        shape, parts = tree.shape, tree.parts
        if tree.term:
            return f"the {self.filled(tree)}"
        if card := self.playing_card(tree):
            return f"the {card}" + "".join(f" in {self.the(zone)}" for zone in parts[1:])
        if shape in _PHRASES:
            return _PHRASES[shape]
        if shape in _TEMPLATES:
            return _TEMPLATES[shape].format(*map(self.closed, parts[:-1]), self.last_operand(parts[-1]))
        ways = (self._choice, self._sum, self._figure, self._end, self._some, self._list)
        return next(filter(None, (way(tree, one) for way in ways)), "")

    def playing_card(self, tree: Tree) -> str:
        """Such as "9 of clubs". Blank for any other tree."""
        suit = _OF_A_SUIT.fullmatch(tree.shape)
        is_one = suit and tree.parts[0].is_fixed and tree.expr.kind is Kind.THING
        return f"{tree.parts[0].typed()} of {suit[1]}" if suit and is_one else ""

    def filled(self, tree: Tree) -> str:
        """A term with slots keeps its own words: "total of your hand", "cost of row 2", "size for the herd"."""
        said: list[str] = []
        for item in tree.items:
            words = self.closed(item, False) if isinstance(item, Tree) else item.typed
            is_abrupt = isinstance(item, Tree) and " " in words and said[-1] not in (*PREPOSITIONS, "and", "between")
            said.append(f"for {words}" if is_abrupt and tree.expr.kind is not Kind.TRUTH else words)
        return " ".join(said)

    def is_by_chance(self, source: Tree) -> bool:
        """A zone with no top gives up any of its cards, which matters unless they are all alike."""
        spec = self.zone_of(source)
        if not spec or spec.ordered or spec.capacity == 1:
            return False
        zones = [zone for zone in self.vocabulary.start.zones if zone.info.spec is spec]
        return not all(len({thing.design for thing in zone.things}) == 1 for zone in zones)

    def _choice(self, tree: Tree, one: bool) -> str:
        if tree.shape in FALLBACK:
            first, other = tree.parts
            joint = "; or, if there are none," if is_open(first) and first.expr.depth else " or, failing that,"
            return f"{self.holders(first, one)}{joint} {self.holders(other, one)}"
        if tree.shape in CONDITIONAL:
            first, condition, other = tree.parts
            said = self.closed(first, one) if first.shape in FALLBACK else self.the(first, one)
            said += "," * (is_open(first) or is_compound(first))
            return f"{said} if {self.condition(condition)}; otherwise {self.the(other, one)}"
        return ""

    def _sum(self, tree: Tree, one: bool) -> str:
        if tree.shape == "distance from _ to _":
            start, goal = tree.parts
            is_several = self.is_several(goal)
            end = f"the nearest {self.group(goal, several=False)}" if is_several else self.the(goal)
            return f"the number of steps from {self.closed(start)} to {end}"
        if tree.shape in ("position of _ in _", "place of _ in _"):
            item, items = tree.parts
            spec, where = self.zone_of(items), f"the place of {self.closed(item)} in {self.closed(items, False)}"
            return f"{where} (from 1{' at the bottom' * bool(spec and spec.ordered)}, or 0 if it is not there)"
        if away := _STEPS_AWAY.fullmatch(tree.shape):
            return f"the {away[1]} {self.so_many(tree.parts[0], away[2])} {away[3]} {self.the(tree.parts[1], True)}"
        if not (found := SUM.fullmatch(tree.shape)):
            return ""
        sign, (left, right) = _SIGNS.get(found[1], found[1]), tree.parts
        if sign == "minus" and is_number(left, 0):
            return f"minus {self.last_operand(right)}"
        is_chained = sign in ("plus", "minus") and re.fullmatch(r"_ (\+|-|plus|minus) _", left.shape)
        first = self.the(left, one=True) if is_chained and not is_open(left) else self.closed(left)
        if sign in ("times", "divided by") and len(first.split()) > 8 and not first.endswith(")"):
            first = f"({first})"
        second = self.closed(right) if is_compound(right) else self.the(right, one=True)
        if sign == "mod":
            return f"the remainder after dividing {first} by {second}"
        return f"{first} {sign} {second}" + " (rounded down)" * (sign == "divided by")

    def _figure(self, tree: Tree, one: bool) -> str:
        if COUNT.fullmatch(tree.shape):
            items = tree.parts[0]
            if not items.expr.depth:
                return f"the number on {self.the(items, one=True)}"
            return f"the number of {self.group(items)}"
        if not (found := _FIGURE.fullmatch(tree.shape)):
            return ""
        word, items = found[1].replace("sum", "total"), plain(tree.parts[0])
        listed = list(members(items))
        if len(listed) > 1:
            word = "sum" if word == "total" else word.replace("est", "er") if len(listed) == 2 else word
            return f"the {word} of {self._list(items, one)}"
        if items.use and (holder := self.holder(items)) and items.expr.kind is not Kind.TRUTH:
            if (word, items.use.name) == ("total", ("face",)):
                return f"the total shown on {self.holders(holder)}"
            if items.use.name == ("number",):  # "The total number of" would seem to count them.
                return f"the {word} of the numbers on {self.holders(holder)}"
            return f"the {word} {self.noun(items.use)} {'of' if word == 'total' else 'among'} {self.holders(holder)}"
        if items.use and items.use.store and items.shape == "@" and not items.use.store.per:
            return f"the {word} {self.noun(items.use)}"
        if items.expr.kind is Kind.TRUTH:
            raise Unclear
        return f"the {word} of {self.the(items)}"

    def _pile(self, source: Tree) -> str:
        """Where cards are taken from. `each hand` gives some from every one."""
        if not is_each_pile(source):
            return self.the(source)
        pile = plain(source)
        if holder := self.holder(pile):
            return f"each {self.each(holder)}’s {self.noun(pile.use)}" if pile.use else self.the(source)
        spec = self.zone_of(pile)
        return f"each {f'{spec.per}’s ' * bool(spec.per)}{singular(spec.name)}" if spec else self.the(source)

    def _end(self, tree: Tree, one: bool) -> str:
        if tree.shape == "item _ of _":
            place, items = tree.parts
            if is_number(place) and place.expr.value < 1:
                raise Unclear
            spec, noun = self.zone_of(items), self.head(items)
            if not is_number(place):
                among = "from the bottom of" if spec and spec.ordered else "in"
                return f"the {noun} whose place {among} {self.closed(items, False)} is {self.closed(place)}"
            if spec and spec.ordered:
                return f"the {ordinal(place.expr.value)} {noun} from the bottom of {self.the(items)}"
            return f"the {ordinal(place.expr.value)} of {self.holders(items)}"
        if not (found := END.fullmatch(tree.shape)):
            return ""
        end, items = found[1], tree.parts[-1]
        spec = self.zone_of(items)
        if not items.expr.depth:
            return f"the {end} of {self.the(items)}"
        if found[2] and not is_number(tree.parts[0]):
            some, end = self.so_many(tree.parts[0], self.head(items)), _ENDS[bool(spec)].get(end, end)
            if end == "top" and self.is_by_chance(items):
                return f"{some}, at random, from {self._pile(items)}"
            return f"{some}{',' * some.startswith('as many')} from the {end} of {self._pile(items)}"
        count = f"{tree.parts[0].typed()} " if found[2] and not is_number(tree.parts[0], 1) else ""
        noun = plural(self.head(items)) if count else self.head(items)
        if end == "top" and self.is_by_chance(items):
            return f"{count or 'a '}random {noun} from {self._pile(items)}"
        if spec and end in ("top", "bottom"):
            return f"the {end} {count}{noun} of {self._pile(items)}"
        if spec and spec.ordered:
            return f"the {end} {count}{noun} put {inside(spec)} {self._pile(items)}"
        return f"the {end} {count}{self.group(items, several=bool(count))}"

    def so_many(self, count: Tree, noun: str) -> str:
        if is_number(count):
            return f"{count.typed()} {singular(noun) if is_number(count, 1) else plural(noun)}"
        said = self.the(count, one=True)
        if len(said) < 3:
            return f"{said} {plural(noun)}"
        return f"as many {plural(noun)} as {self.closed(count)}"

    def _some(self, tree: Tree, one: bool) -> str:
        """`3 cards from deck`, `a random card from hand`, `a Curse from supply` and `a Treasure`."""
        shape, parts = tree.shape, tree.parts
        if shape in ("a _", "an _"):
            is_whole = parts[0].shape.startswith("random") or not (parts[0].is_fixed or parts[0].expr.depth)
            return self.the(parts[0]) if is_whole else with_article(self.kind(parts[0]))
        if re.fullmatch(r"(an? )?random( \w+)?( from| of)? _", shape) and tree.expr.kind is not Kind.THING:
            return f"a random {self.group(parts[0], several=False)}"
        found = _TAKEN.fullmatch(shape)
        is_taken = parts and (tree.expr.wanted or is_each_pile(parts[-1]))
        if not (found and is_taken) or shape in (*CONDITIONAL, *FALLBACK):
            return ""
        source = parts[-1] if " from " in f" {shape}" else None
        is_counted = found["count"] == "_ "
        words = tree.typed(bool(found["count"]) + bool(found["random"])).partition("from")[0].split()
        kinds = [self.kind(part) for part in parts[is_counted : len(parts) - bool(source)]]
        noun = " ".join([*kinds, *words]) or (self.head(source) if source else "")
        is_random = found["random"] or (source and not kinds and self.is_by_chance(source))
        noun = "random " * bool(is_random) + noun
        said = self.so_many(parts[0], noun) if is_counted else with_article(singular(noun))
        if source and is_counted and is_number(parts[0]) and self.the(source) == f"the {plural(noun)}":
            return f"{parts[0].typed()} of {self.the(source)}"
        return f"{said}{',' * said.startswith('as many')} from {self._pile(source)}" if source else said

    def _list(self, tree: Tree, one: bool) -> str:
        if tree.shape == "( _ ) of _":
            inner, holder = tree.parts
            if inner.subject:
                self.contents.note_search(inner.subject, holder)
                self.items[inner.subject] = self.head(holder), False
            if not self.is_several(holder, one):
                return f"({self.the(inner)}) for {self.holders(holder, one)}"
            return f"({self.the(inner)}) for each {self.each(holder)}"
        listed = list(members(tree))
        if listed == [tree]:
            return ""
        return joined([*(self.closed(part, False) for part in listed[:-1]), self._last_member(listed[-1])])

    def _last_member(self, tree: Tree) -> str:
        return self.closed(tree, False) if is_compound(tree) else self.the(tree)
