"""Lists and searches, in words: "the cards in your hand whose cost is 2"."""

import re
from abc import abstractmethod

from punchboard.language.book.inflection import is_plural, plural, singular
from punchboard.language.book.naming import Naming, inside
from punchboard.language.book.passages import Unclear
from punchboard.language.book.reading import Tree
from punchboard.language.book.shapes import (
    COUNT,
    LISTED,
    NOUN,
    SEARCH,
    component_in,
    is_compound,
    is_open,
    members,
    plain,
    searched,
)
from punchboard.language.model import Kind, ZoneSpec
from punchboard.language.narration import joined

_CROWDS = {
    **dict.fromkeys(("players", "player", "all players", "everyone"), "player"),
    **dict.fromkeys(("other players", "other player"), "other player"),
    **dict.fromkeys(("spaces", "space"), "space"),
    **dict.fromkeys(("all decks", "largest deck"), "card"),
    "opponent": "opponent",
}


class Lists(Naming):
    @abstractmethod
    def form(self, tree: Tree, one: bool = False) -> str:
        """Blank unless it is a form that has words of its own, such as `top of deck`."""

    @abstractmethod
    def condition(self, tree: Tree, is_negated: bool = False) -> str: ...

    @abstractmethod
    def clause(self, tree: Tree, several: bool) -> str:
        """What follows `where`, to be put after the noun for the items."""

    def zone_of(self, tree: Tree) -> ZoneSpec | None:
        """If it names whole zones."""
        use = plain(tree).use
        is_zone = use and not (use.binding or use.spelling or tree.expr.component) and tree.expr.kind is Kind.THING
        return use.store if use and is_zone and isinstance(use.store, ZoneSpec) else None

    def is_several(self, tree: Tree, one: bool = False) -> bool:
        tree, spec = plain(tree), self.zone_of(tree)
        if spec and tree.expr.zone:
            return spec.capacity != 1
        if tree.use and tree.use.binding:
            return bool(tree.expr.depth) and (is_plural(tree.use.typed) or not tree.expr.narrowed)
        if tree.use and not self.holder(tree) and self.is_a_list_itself(tree):
            return True
        if (holder := tree.use and self.holder(tree)) and not spec and not self.is_a_list_itself(tree):
            return self.is_several(holder, one)
        is_single = (one and tree.expr.narrowed) or tree.expr.ranked or tree.shape == "opponent"
        return bool(tree.expr.depth) and not is_single

    def is_a_list_itself(self, tree: Tree) -> bool:
        return bool(tree.use and tree.expr.depth and is_plural(tree.use.typed) and tree.expr.kind is not Kind.NUMBER)

    def takes_plural_verb(self, tree: Tree) -> bool:
        tree = plain(tree)
        if tree.shape == "you":
            return True
        if tree.use and (tree.use.binding or is_plural(self.noun(tree.use))):
            return is_plural(self.noun(tree.use)) or tree.use.name in (("them",), ("they",))
        return self.is_several(tree, one=True) and not (self.zone_of(tree) and not self.is_many_zones(tree))

    def is_many_zones(self, tree: Tree) -> bool:
        return not (tree.expr.zone or self.is_everyones(plain(tree)))

    def closed(self, tree: Tree, one: bool = True) -> str:
        """For where more words follow."""
        said = self.the(tree, one)
        return f"({said})" if is_open(tree) or is_compound(tree) else said

    def holders(self, tree: Tree, one: bool = False) -> str:
        tree = plain(tree)
        if tree.shape == "_ and _" or LISTED.fullmatch(tree.shape):
            return joined([self.holders(part) for part in members(tree)])
        is_a_pile = tree.use and tree.use.binding and self.is_several(tree) and not self.takes_plural_verb(tree)
        return self.those(tree, one) if self.zone_of(tree) or is_a_pile else self.the(tree, one)

    def last_operand(self, tree: Tree) -> str:
        return f"({self.the(tree, one=True)})" if is_compound(tree) else self.holders(tree)

    def kind(self, tree: Tree) -> str:
        """What a card is said to be."""
        if tree.is_fixed or (tree.use and tree.expr.component):
            return tree.typed()
        return (
            f"{self.contents.noun()} that matches {self.the(tree)}" if not tree.expr.depth else self.group(tree, False)
        )

    def those(self, tree: Tree, one: bool) -> str:
        start, several = searched(tree), self.is_several(tree, one)
        if tree.expr.ranked and start.shape in ("player", "players", "all players") and plain(tree.parts[0]) is start:
            is_of_remaining = self.has_outs and start.shape != "all players"
            return f"whoever {'is still in and ' * is_of_remaining}has {self._ranking(tree)}"
        if start.shape == "player" and tree.shape == "_ where _":
            return f"{'the' if one else 'any'} {self.group(tree, several=False)}"
        if start.shape == "all players" and start is tree:
            return "all the players"
        if start.use and start.expr.kind is Kind.PLAYER and (start.use.typed in ("opponents", "teammates")):
            owner = self.name(start).removesuffix(start.use.typed)
            if not self.holder(start):
                return owner + self.group(tree, several).replace(" of yours", "", 1)
        if start.shape == "opponent":
            return f"your {self.group(tree, several)}"
        return f"the {self.group(tree, several)}"

    def head(self, tree: Tree) -> str:
        """The noun for one of its items."""
        start = searched(tree)
        if start.noun and LISTED.fullmatch(start.shape):
            return singular(start.noun)
        if start.shape == "straight lines from _":
            return "line"
        if start.shape.startswith("sets of _"):
            return "set"
        if start.shape in _CROWDS:
            return _CROWDS[start.shape]
        if tree.expr.depth < 2 and tree.expr.kind is Kind.THING:
            use = start.use
            is_component = use and start.expr.component and not use.spelling
            return self.component_noun(use) if use and is_component else self.contents.noun(start)
        if start.use and not start.use.binding and (self.is_a_list_itself(start) or self.holder(start)):
            return singular(start.use.typed)
        if start.shape.startswith(("every ", "each ")) and not (start.parts or start.use):
            return start.typed(1)
        if start.shape == "different _":
            return self.head(start.parts[0])
        return self.kind_noun(tree.expr.kind, max(0, tree.expr.depth - 1))

    def group(self, tree: Tree, several: bool = True) -> str:
        """A list with no article, to follow "the", "no" or "3": "cards in your hand whose cost is 2"."""
        tree = plain(tree)
        if tree.expr.kind is Kind.TRUTH and tree.expr.depth:
            return self._those_answering_yes(tree, several)
        shape, parts = tree.shape, tree.parts
        noun = plural(self.head(tree)) if several else self.head(tree)
        if shape.startswith("_ with") and is_open(parts[0]):
            return f"{noun}{self.search(tree, several)} among the {self.group(parts[0])}"
        if SEARCH.fullmatch(shape):
            whole = self.group(parts[0], several)
            if plain(parts[0]).shape == "_ except _":  # What follows is not said of the exceptions.
                whole = "{} (other than {})".format(*whole.split(" other than ", 1))
            return whole + self.search(tree, several)
        if len(zones := list(members(tree))) > 1 and all(map(self.zone_of, zones)):
            places = [self.name(plain(zone), quantifier="all" if several else "any") for zone in zones]
            return f"{noun} in {', '.join(places[:-1])} {'and' if several else 'or'} {places[-1]}"
        if spec := self.zone_of(tree):
            return f"{noun} {inside(spec)} {self.name(tree, quantifier='all' if several else 'any')}"
        if shape in _CROWDS:
            is_remaining = self.has_outs and shape in ("player", "players", "other players")
            return noun.replace("player", "remaining player") if is_remaining else noun
        if tree.expr.subject:
            return f"{noun} in {self.the(tree)}"
        if shape == "_ to _":
            return f"{noun} from {self.closed(parts[0])} to {self.last_operand(parts[1])}"
        if shape == "straight lines from _":
            return f"{noun} of spaces that {'run' if several else 'runs'} straight out from {self.the(parts[0], True)}"
        if shape == "different _":
            return f"different {self.group(parts[0], several)}"
        if shape.startswith("sets of _"):
            sizes, among = " to ".join(map(self.closed, parts[:-1])), parts[-1]
            return f"possible {noun} of {sizes} {plural(self.head(among))} (from {self.the(among)})"
        if shape.startswith("groups of _"):
            return self._groups(tree, noun)
        if component_in(tree) or re.fullmatch(rf"_( {NOUN})? in _", shape):
            return self._kind_in(tree, several)
        return self._named_group(tree, noun)

    def _those_answering_yes(self, tree: Tree, several: bool) -> str:
        """`number of passed of players` counts each yes."""
        if not (tree.use and (holder := self.holder(tree))):
            raise Unclear
        which = "whom" if holder.expr.kind is Kind.PLAYER else "which"
        return f"{self.group(holder, several)} to {which} “{tree.use.typed}” applies"

    def each(self, tree: Tree) -> str:
        """To follow "each" or "every", after which "any player’s hand" would seem to be a choice."""
        return re.sub(r"\bany (?=(player|team)’s)", "every ", self.group(tree, several=False), count=1)

    def _kind_in(self, tree: Tree, several: bool) -> str:
        """As in "soldiers in your camp", "hearts in your hand" and "Attack cards in the market"."""
        source, inflect = tree.parts[-1], plural if several else singular
        kind, noun = component_in(tree) or self.kind(tree.parts[0]), inflect(self.head(source))
        kind = inflect(kind) if component_in(tree) or (several and is_plural(kind)) else f"{kind} {noun}"
        return kind + self.group(source, several).removeprefix(noun)

    def _named_group(self, tree: Tree, noun: str) -> str:
        use, holder = tree.use, self.holder(tree)
        is_every_word = tree.shape.startswith(("every ", "each ")) and not (use or tree.parts)
        if is_every_word or (tree.expr.component and use and not use.spelling):
            return noun
        if use and tree.expr.constant and tree.expr.kind is Kind.SPACE and not (use.binding or use.spelling):
            return f"{noun} on the {use.typed}"
        if use and use.binding and singular(use.typed) == singular(noun):
            return noun + " picked" * use.binding.is_picked
        if use and not use.binding and singular(use.typed) == singular(noun):
            if holder:
                return f"{noun} {'of' if self.is_a_list_itself(tree) else 'among'} {self.holders(holder)}"
            subject = self.subject_of(tree)
            if subject or use.typed in ("opponents", "teammates"):
                return f"{noun} of {self.item(subject, tree) if subject else 'yours'}"
            if not self.is_yours(tree):
                return noun
        if not (use or tree.is_fixed or self.form(tree)):
            raise Unclear
        said = self.name(tree) if use else self.closed(tree, one=False) if is_compound(tree) else self.holders(tree)
        return f"{noun} {'among' if self.takes_plural_verb(tree) else 'in'} {said}"

    def _groups(self, tree: Tree, noun: str) -> str:
        items = self.group(tree.parts[0])
        if len(tree.parts) == 1:
            return f"connected {noun} of {items}"
        return f"{noun} of {items} that have the same {self._measure(tree.parts[1])}"

    def search(self, tree: Tree, several: bool, noun: str = "") -> str:
        """What a search adds to the words for the list that it starts from. `noun` is another name for its items."""
        items, first = tree.parts[:2]
        if tree.shape == "_ except _":
            spec = self.zone_of(items)
            is_its_top = spec and first.shape == "top of _" and self.zone_of(first.parts[0]) is spec
            is_its_top = is_its_top and self.the(items) == self.the(first.parts[0])
            said = "the top one" if is_its_top else self.holders(first)
            return f" other than ({said})" if is_open(first) else f" other than {said}"
        if first.subject:
            self.contents.note_search(first.subject, items)
            self.items[first.subject] = noun or self.head(items).split()[-1], several
        if tree.shape == "_ where _":
            return f"{' and' * (plain(items).shape == '_ where _')} {self.clause(first, several)}"
        if tree.shape == "_ until _":
            spec = self.zone_of(items)
            start = "from the bottom " * bool(spec and spec.ordered)
            return f", {start}up to but not including the first {self.clause(first, several=False)}"
        if tree.shape == "_ sorted by _":
            return f" (in order, lowest {self._measure(first)} first)"
        if tree.shape == "_ counted by _":
            return f", with as many of each as {self.the(first, one=True)}"
        return f" with {self._ranking(tree)}"

    def _ranking(self, tree: Tree) -> str:
        said = []
        for extreme, measure in zip(re.findall(r"(\w+) _", tree.shape), tree.parts[1:], strict=True):
            is_high = extreme in ("highest", "most", "largest")
            counted = measure.parts[0] if COUNT.fullmatch(measure.shape) else measure
            if measure.expr.mapped and measure.expr.kind is Kind.NUMBER and extreme in ("most", "fewest", "least"):
                said.append(f"the {'highest' if is_high else 'lowest'} total of {self.the(measure)}")
            elif counted.expr.depth and (extreme in ("most", "fewest") or not measure.expr.narrowed):
                said.append(f"the {'most' if is_high else 'fewest'} {self.group(counted)}")
            else:
                noun = self._measure(measure)
                if noun.startswith(("total ", "value of ")):
                    extreme = "highest" if is_high else "lowest"
                is_counted = measure.use and measure.use.store and is_plural(noun)
                said.append(f"the {('most' if is_high else 'fewest') if is_counted else extreme} {noun}")
        return " or, in a tie, ".join(said)

    def _measure(self, tree: Tree) -> str:
        """With no article, to follow "the highest"."""
        said = self.the(tree, one=True)
        if is_compound(tree) or not tree.subject:
            return f"value of ({said})"
        for start in (f"{self.item(tree.subject, tree, is_owner=True)} ", "the "):
            if said.startswith(start) and not said.startswith(("the high", "the low")):
                return said.removeprefix(start)
        return f"value of {said}"
