"""A name of the rules as a player would say it: with its article, and with whose it is."""

import re
from abc import ABC, abstractmethod

from punchboard.language.book.contents import Contents
from punchboard.language.book.inflection import STAND_INS, is_participle, is_plural, plural, possessive, singular
from punchboard.language.book.passages import Unclear
from punchboard.language.book.reading import Tree, Use
from punchboard.language.book.shapes import is_compound
from punchboard.language.model import Kind, Name, ValueSpec, ZoneSpec
from punchboard.language.properties import FACTS, takes_key
from punchboard.language.scope import Vocabulary
from punchboard.language.tokens import name_of
from punchboard.language.typed import Subject

_PILES = ("discard", "trash", "draw", "open", "secret", "public", "private", "active", "ready", "out")
_SURFACES = ("table", "board", "counter", "track", "floor", "square", "spot")
_NAMED = re.compile(r"((your|its|their|every|each|_ 's) )?@( (of |for |on |in )?_)*")
_PRONOUNS = ("it", "them", "they")


def zone_noun(spec: ZoneSpec) -> str:
    """`discard` and `passed` are piles, and `in play` is an area."""
    name = spec.name.casefold()
    if name.startswith("in "):
        return f"{spec.name[3:]} area"
    return f"{spec.name} pile" if name.split()[-1] in _PILES or is_participle(name.split()[-1]) else spec.name


def inside(spec: ZoneSpec | None) -> str:
    return "on" if spec and spec.name.casefold().endswith(_SURFACES) else "in"


def is_noun(name: str) -> bool:
    """Unlike `just dropped` and `for sale`."""
    first, last = name.casefold().split()[0], name.casefold().split()[-1]
    if first in ("for", "in", "on", "all", "has", "is"):
        return False
    return not is_participle(last) or is_plural(name) or (first != last and last in ("left", "taken"))


def called(name: str) -> str:
    """A letter takes no article, and nor does a name that is no noun: n, or “just dropped”."""
    name = re.sub(r"^another ", "other ", name)
    if name in STAND_INS:
        return STAND_INS[name][1]
    return name if len(name) < 3 else f"the {name}" if is_noun(name) else f"“{name}”"


class Naming(ABC):
    def __init__(
        self, vocabulary: Vocabulary, contents: Contents, settings_worded: dict[Name, str], has_outs: bool
    ) -> None:
        self.vocabulary, self.contents, self.has_outs = vocabulary, contents, has_outs
        self._settings_worded = settings_worded
        self.people: dict[Subject, str] = {}  # those that are no search's item, but one player: "the rival"
        self.items: dict[Subject, tuple[str, bool]] = {}  # what each search's item is called, and if there are several

    @abstractmethod
    def the(self, tree: Tree, one: bool = False) -> str:
        """Anything but a condition. With `one`, it stands where a search means the one item that it finds."""

    @abstractmethod
    def holders(self, tree: Tree, one: bool = False) -> str:
        """As `the`, but a zone is the cards in it, and not the place."""

    @abstractmethod
    def is_several(self, tree: Tree, one: bool = False) -> bool: ...

    def component_noun(self, use: Use) -> str:
        """For one piece of it: a lot of `lots`, and a market card of `market`."""
        name = self.vocabulary.names.get(use.name, use.name)
        typed = " ".join(name)
        if is_plural(typed) or not self.contents.is_deck(self.vocabulary.component(name)):
            return singular(typed)
        return f"{typed.removesuffix('deck').removesuffix('card')} card".strip().replace("  ", " ")

    def kind_noun(self, kind: Kind, depth: int = 0) -> str:
        if depth:
            return "group"
        return {Kind.THING: self.contents.noun(), Kind.MIXED: "one", Kind.TRUTH: "one"}.get(kind) or kind.value

    def item(self, subject: Subject, tree: Tree, is_owner: bool = False) -> str:
        """The item of a search. A pronoun is used only where it can mean nothing else."""
        if person := self.people.get(subject):
            return possessive(person) if is_owner else person
        kind = subject.sample.kind
        noun, is_one_of_several = self.items.get(subject) or (self.kind_noun(kind, subject.sample.depth), False)
        if subject is not tree.subject:
            return possessive(f"that {noun}") if is_owner else f"that {noun}"
        if kind is Kind.PLAYER:
            return "their" if is_owner else "that player"
        said = f"that {noun}" if is_one_of_several or kind not in (Kind.THING, Kind.SPACE) else "it"
        return possessive(said) if is_owner else said

    def noun(self, use: Use) -> str:
        if isinstance(use.store, ZoneSpec) and not (use.binding or use.spelling):
            return zone_noun(use.store)
        return use.store.name if use.store and not (use.binding or use.spelling) else use.typed

    def holder(self, tree: Tree) -> Tree | None:
        """The `card` of `card's cost`, and of `cost of card`."""
        return tree.parts[0] if tree.shape.startswith(("_ 's", "@ _", "@ in _")) else tree.after("of")

    def subject_of(self, tree: Tree) -> Subject | None:
        """The item of a search that a name belongs to, if its own words give it to no one else."""
        use, holder = tree.use, self.holder(tree)
        if holder:
            return holder.expr.subject
        if not use or use.binding or tree.shape.startswith(("your", "every", "each")):
            return None
        if tree.shape.startswith(("its", "their")):
            return tree.subject
        if use.store and use.store.per and not use.spelling:
            return None if self.is_everyones(tree) else tree.scope.subject_of(Kind.PLAYER)
        return use.subject

    def is_everyones(self, tree: Tree) -> bool:
        """`every hand`, or `hands`."""
        use = tree.use
        if not (use and use.store and use.store.per) or use.binding or use.subject or self.holder(tree):
            return False
        is_in_plural = isinstance(use.store, ZoneSpec) and use.typed.casefold() == f"{use.store.name.casefold()}s"
        return tree.shape.startswith(("every", "each")) or (is_in_plural and tree.shape.startswith("@"))

    def name(self, tree: Tree, one: bool = False, quantifier: str = "every") -> str:
        use = tree.use
        if not (use and _NAMED.fullmatch(tree.shape)):
            raise Unclear
        if use.binding and use.binding.store and tree.shape != "@":  # a slot that names a zone or a value
            holder = self.holder(tree)
            return self._held(use.typed, holder, one) if holder else f"{tree.typed(0, 1)} {use.typed}"
        if use.binding:
            if use.name == ("it",) and tree.expr.kind is Kind.NUMBER:
                return "that number"
            is_whole = use.name[0] in ("that", "this", *_PRONOUNS)
            return use.typed if is_whole else called(use.typed)
        if use.spelling and use.name in self._settings_worded:
            return self._settings_worded[use.name]
        if tree.expr.component:
            noun = self.component_noun(use)
            return f"the {use.typed if use.name in (('deck',), name_of(noun)) else plural(noun)}"
        noun, holder = self._noun_with_key(tree, use), self.holder(tree)
        if self.is_everyones(tree):
            assert use.store
            is_all = quantifier == "all"
            return f"all the {use.store.per}s’ {plural(noun)}" if is_all else f"{quantifier} {use.store.per}’s {noun}"
        if holder and not holder.expr.subject:
            return self._held(noun, holder, one)
        if owner := self._owner(tree):
            return f"{owner} {noun if is_noun(noun) else f'“{noun}”'}"
        return noun if self._is_numbered(tree) else called(noun)

    def _is_numbered(self, tree: Tree) -> bool:
        """As "row 2" is, and "row n"."""
        key = tree.after("for", "on")
        if not key or key.expr.kind is not Kind.NUMBER or key.expr.column:
            return False
        return key.is_fixed or bool(key.use and key.use.binding and len(key.use.typed) == 1)

    def _noun_with_key(self, tree: Tree, use: Use) -> str:
        noun, store, key = self.noun(use), use.store, tree.after("for", "on")
        if key:
            joint = "" if self._is_numbered(tree) else "on " if key.expr.kind is Kind.SPACE else "for "
            return f"{noun} {joint}{self.the(key, one=True)}"
        if use.spelling or not (store and store.keys is not None):
            return noun
        holder = self.holder(tree)
        if holder and holder.expr.kind is not Kind.PLAYER:
            return noun  # The holder says which.
        fitting = [each for each in tree.scope.subjects if takes_key(store, each.sample.kind)]
        if not fitting:
            return plural(noun) if isinstance(store, ZoneSpec) else noun
        is_owned_by_key = fitting[-1] is self.subject_of(tree) and not store.per
        joint = "on" if store.key_kind is Kind.SPACE else "for"
        return noun if is_owned_by_key else f"{noun} {joint} {self.item(fitting[-1], tree)}"

    def _owner(self, tree: Tree) -> str:
        """Such as "your" or "its"; blank for what nobody owns."""
        if subject := self.subject_of(tree):
            return self.item(subject, tree, is_owner=True)
        if tree.shape.startswith(("its", "their")):
            return tree.shape.split()[0]
        return "your" if self.is_yours(tree) else ""

    def is_yours(self, tree: Tree) -> bool:
        """Whether a name is your own zone, value or fact, or a term that speaks of you."""
        use = tree.use
        if not use or use.binding or self.holder(tree) or self.subject_of(tree) or self.is_everyones(tree):
            return False
        if use.meaning:
            return tree.shape.startswith("your") or self._speaks_of_you(use.meaning)
        return bool(use.store.per) if use.store else (Kind.PLAYER, use.name) in FACTS

    def _speaks_of_you(self, tree: Tree) -> bool:
        is_you = tree.shape in ("you", "opponent", "other players") or self.is_yours(tree)
        return is_you or any(map(self._speaks_of_you, tree.parts))

    def _held(self, noun: str, holder: Tree, one: bool) -> str:
        whose = f"({self.holders(holder, one)})" if is_compound(holder) else self.holders(holder, one)
        if self.is_several(holder, one):
            return f"the {plural(noun) if self._is_countable(noun) else noun} of {whose}"
        if len(whose.split()) <= 3 and "’" not in whose and "”" not in whose:
            return f"{possessive(whose)} {noun}"
        return f"the {noun} {'on' if noun == 'number' else 'of'} {whose}"

    def _is_countable(self, noun: str) -> bool:
        """A value such as `wood` or `health` may have no plural."""
        value = self.vocabulary.values.get(tuple(noun.casefold().split()))
        return not (isinstance(value, ValueSpec) and value.kind in (Kind.NUMBER, Kind.TRUTH))
