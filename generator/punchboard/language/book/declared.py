"""What the rules declare: how the zones and values start, and the glossary's entries for them and for terms."""

import re
from collections.abc import Iterator
from dataclasses import replace

from punchboard.kit.nodes import Node, ScalarNode
from punchboard.language import keys
from punchboard.language.book.conditions import English, name_before_slot
from punchboard.language.book.counting import Counting
from punchboard.language.book.folding import Folding
from punchboard.language.book.inflection import about_them, singular, to_third_person, with_article
from punchboard.language.book.naming import inside, zone_noun
from punchboard.language.book.passages import Passage, Unclear, any_such, heading_of, sentence
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import said, whole_tree
from punchboard.language.book.shapes import is_no, is_nothing, is_number, is_yes
from punchboard.language.book.wording import OwnWording
from punchboard.language.document import RulesDocument, is_built_in, read_keys, sentence_of
from punchboard.language.model import Kind, Name, Store, ValueSpec, ZoneSpec, spoken
from punchboard.language.narration import joined
from punchboard.language.scope import Scope
from punchboard.language.slotted_terms import SlottedTerm
from punchboard.language.tokens import name_of
from punchboard.language.typed import Subject, some

_SEEN = {
    "everyone": "Everyone may look at it.",
    "owner": "Only its owner may look at it.",
    "team": "Only its owner’s team may look at it.",
    "others": "Everyone but its owner may look at it.",
    "nobody": "Nobody may look at it.",
}
_AS_AN_AMOUNT = r"(?:sum of|total of|add|subtract|otherwise|[+*]) (?:\w+'s |its )?"
_RESET = {"turn": "after each turn", "round": "after each round", "move": "when the card is moved"}


class Declared:
    def __init__(
        self, document: RulesDocument, folding: Folding, english: English, own: OwnWording, counting: Counting
    ) -> None:
        self._document, self._folding, self._english, self._own = document, folding, english, own
        self._vocabulary, self._is_bookkeeping = english.vocabulary, counting.is_bookkeeping

    def opening(self) -> Iterator[Passage]:
        players, teams = self._vocabulary.layout.players, self._document.sections.get("teams")
        count = len({player.team for player in players})
        if teams is not None and not is_built_in(teams.source) and 1 < count < len(players):
            yield Passage(f"Form {count} teams. Going round the table, the players join them in turn.")
        for zone in self._vocabulary.zones.values():
            if "holds" in (record := self._record(zone)):
                yield from self._filled(zone, record)
        for value in self._vocabulary.values.values():
            if "start" in (record := self._record(value)) and not self._is_bookkeeping(value):
                yield from self._started(value, record)

    def entries(self, our_words: str) -> Iterator[tuple[str, Passage]]:
        """Each with the name by which the book speaks of it. `our_words` is the book without its wording."""
        vocabulary, endings = self._vocabulary, self._document.named("end")
        for zone in vocabulary.zones.values():
            if zone.first:
                own = self._own.text(zone.name, zone.source)
                is_area = zone.name.casefold().startswith("in ") and own is None
                yield from _entry(zone_noun(zone) if is_area else zone.name, zone_noun(zone), self._zone(zone), own)
        for value in vocabulary.values.values():
            if not self._is_bookkeeping(value):
                yield from _entry(value.name, value.name, self._value(value), self._own.text(value.name, value.source))
        for name, typed in vocabulary.terms.items():
            title, tree = " ".join(name), self._meaning(name, typed)
            if "this card" not in typed and not (tree and self._folding.is_fixed_term(name, tree)):
                own = None if title in endings else self._own.text(title, typed.source)  # Those words are the ending's.
                if own == "" and not self._own.is_kits(title) and re.search(rf"(?i)\b{re.escape(title)}\b", our_words):
                    own = None  # The family leaves it out because its own wording has no need of it.
                yield from _entry(title, title, self._term(name, typed, tree), own)
        for term in vocabulary.slotted_terms:
            if tree := self._folding.terms.get((term.text,)):
                yield from self._slotted(term, tree)

    def orders(self) -> Iterator[Passage]:
        """Of each column whose words the kit lists from low to high."""
        components, steps = self._vocabulary.components, " ".join(self._own.typed).casefold()
        for key, node in self._document.named("columns").items():
            column = components.column_keys[Kind.THING].get(name_of(key))
            if not column or is_built_in(node.source) or not components.is_ordered(column):
                continue
            ranks = components.every(Kind.THING, column)
            told = f"From low to high: {', '.join(map(spoken, ranks))}."
            counted = [f"{spoken(rank)} as {int(rank)}" for rank in ranks if spoken(rank) != str(int(rank))]
            if counted and re.search(_AS_AN_AMOUNT + re.escape(key.casefold()), steps):
                told += f" In a sum, count {joined(counted)}."
            if len(ranks) > 1:
                yield from (entry for _, entry in _entry(key, key, Passage(told), self._own.text(key, node.source)))

    def _slotted(self, term: SlottedTerm, tree: Tree) -> Iterator[tuple[str, Passage]]:
        name, title, whom = name_before_slot(term.words[0]), heading_of(term.text), ""
        if tree.expr.kind is Kind.TRUTH and len(term.slots) == 1 and not term.words[1]:
            title, whom = name, any_such(" ".join(term.slots[0]))
        told = self._term((term.text,), term.sentence, tree, whom)
        yield from _entry(name, title, told, self._own.text(term.text, term.sentence.source))

    def _record(self, spec: Store) -> dict[str, Node]:
        section, known = ("zones", keys.ZONE) if isinstance(spec, ZoneSpec) else ("values", keys.VALUE)
        node = self._document.named(section).get(spec.name)
        return {} if node is None else read_keys(node, known, spec.name, "start")

    def _tree(self, spec: Store, node: Node, components_first: bool = False) -> Tree | None:
        """In the sentences of a declaration, `it` is the card or the key that the copy is for."""
        scope = Scope(self._vocabulary, node.source, at_load=components_first)
        is_on_things = isinstance(spec, ValueSpec) and spec.on_things
        if is_on_things or spec.keys:
            scope = scope.searching(Subject(some(Kind.THING if is_on_things else spec.key_kind, spec.key_column)))
        return whole_tree(sentence_of(node), scope, self._folding, components_first)

    def _the(self, tree: Tree | None) -> str:
        if tree is None:
            raise Unclear
        return (
            self._english.holders(tree)
            if tree.expr.depth and not self._english.zone_of(tree)
            else self._english.the(tree)
        )

    def _filled(self, spec: ZoneSpec, record: dict[str, Node]) -> Iterator[Passage]:
        copies = [zone for zone in self._vocabulary.start.zones if zone.info.spec is spec]
        typed, tree = sentence_of(record["holds"]), self._tree(spec, record["holds"], components_first=True)
        own = self._own.text(typed, typed.source)
        if own == "" or (tree and is_nothing(tree)) or not any(zone.things for zone in copies):
            return

        def word() -> str:
            held, face_down = own or self._the(tree), spec.seen_by == "nobody"
            place = f"{'your' if spec.per else 'the'} {zone_noun(spec)}{self._for_each(record)}"
            if tree and spec.key_column and not (tree.expr.wanted or self._speaks_of(tree, tree.subject)):
                told = f"sort {held} by {spec.key_column.key}, to make {place}{', face down' * face_down}"
                told += ", and shuffle each" * any(zone.high for zone in copies)
            elif not any(zone.high for zone in copies):
                told = f"put {held}{',' * (',' in held)} {inside(spec)} {place}{', face down' * face_down}"
            elif held == f"the {zone_noun(spec)}":
                told = f"shuffle {held}" + ", and put it face down" * face_down
            else:
                told = f"shuffle {held}{',' * (',' in held)} to make {place}{', face down' * face_down}"
            return f"each {spec.per} {to_third_person(told)}" if spec.per else told

        yield replace(said(typed, word), is_own=bool(own))

    def _started(self, spec: ValueSpec, record: dict[str, Node]) -> Iterator[Passage]:
        start = self._tree(spec, record["start"])
        if spec.kind is not Kind.NUMBER or spec.reset or spec.on_things:
            return
        if not (start and (is_number(start, 0) or is_nothing(start))):
            whose = f"each {spec.per}’s" if spec.per else "the"
            lead = f"set {whose} {spec.name}{self._for_each(record)} to"
            typed = sentence_of(record["start"])
            own = self._own.text(typed, typed.source)
            yield replace(said(typed, lambda: f"{lead} {own or about_them(self._the(start))}"), is_own=bool(own))

    def _for_each(self, record: dict[str, Node]) -> str:
        typed = sentence_of(record["each"]) if "each" in record else ""
        rest = re.sub(r"\b(player|team|card)\b(\s+and\b|,)?|[()]", "", typed).strip(" ,").removesuffix(" and")
        if not rest:
            return ""
        is_range = rest[0].isdecimal() and " to " in rest
        if is_range and (tree := whole_tree(ScalarNode(rest, record["each"].source), self._scope(), self._folding)):
            return f" for each {self._english.group(tree, several=False)}"
        words = [word.strip(" \"'") for word in rest.split(",")]
        return f" for each {'of ' + joined(words) if len(words) > 1 else singular(rest)}"

    def _scope(self) -> Scope:
        return Scope(self._vocabulary, self._document.source)

    def _capacity(self, spec: ZoneSpec) -> str:
        by_key = {info.key: info.capacity for info in self._vocabulary.layout.zones if info.spec is spec}
        keys_of: dict[int | None, list[str]] = {}
        for key, capacity in by_key.items():
            keys_of.setdefault(capacity, []).append(spoken(key))
        if len(keys_of) < 2:
            return f"It holds {spec.capacity} at most."
        return f"The most that it holds is {'; '.join(f'{most} for {joined(keys)}' for most, keys in keys_of.items())}."

    def _zone(self, spec: ZoneSpec) -> Passage:
        record = self._record(spec)
        each = self._for_each(record)
        told = [f"Each {spec.per} has one{each}." if spec.per else f"There is one{each}." if each else "It is shared."]
        told.append(_SEEN[spec.seen_by])
        if spec.capacity is not None:
            told.append(self._capacity(spec))
        refill = Passage("")
        if "refill" in record:
            typed = sentence_of(record["refill"])
            own, tree = self._own.text(typed, typed.source), whole_tree(typed, self._scope(), self._folding)
            refill = said(typed, lambda: f"when it runs out, shuffle {own or self._the(tree)} to refill it")
            refill = replace(refill, is_own=bool(own))
            told.append(refill.text)
        if spec.active:
            told.append("A card’s lasting text works while it is here.")
        return replace(refill, text=" ".join(told))

    def _value(self, spec: ValueSpec) -> Passage:
        record = self._record(spec)
        typed = sentence_of(record.get("start") or ScalarNode("0" if record else str(spec.starts[0]), spec.source))
        start = self._tree(spec, typed)
        owner, each = "card" if spec.on_things else spec.per, self._for_each(record)
        told = [f"Each {owner} has {'its' if spec.on_things else 'their'} own{each}." if owner else ""]
        told.append(f"There is one{each}." if each and not owner else "")

        def word() -> str:
            if start and (is_yes(start) or is_no(start)):
                said_so = f"it {'applies' if is_yes(start) else 'does not apply'} at the start"
                return said_so + (f", and goes back to that {_RESET[spec.reset]}" if spec.reset else "")
            again = f", and again {_RESET[spec.reset]}" if spec.reset else ""
            return f"it starts as {about_them(self._the(start))}{again}"

        starts = said(typed, word, spec.name)
        told.append(starts.text)
        told += [f"It never goes below {spec.least}."] * (spec.least is not None)
        told += [f"It never goes above {spec.most}."] * (spec.most is not None)
        return replace(starts, text=" ".join(filter(None, told)))

    def _meaning(self, name: Name, typed: ScalarNode) -> Tree | None:
        """As the rules use it. If the book has not met it: as it can be read, of you or of a card, but not both."""
        if met := self._folding.terms.get(name):
            return met
        scope = replace(self._scope(), open_terms=(name,))
        scopes = [scope, *(scope.searching(Subject(some(kind))) for kind in (Kind.THING, Kind.SPACE))]
        trees = [tree for each in scopes if (tree := whole_tree(typed, each, self._folding))]
        readings = [tree for tree in trees if not tree.subject or self._speaks_of(tree, tree.subject)]
        return None if len(readings) > 1 and not readings[0].subject else next(iter(readings or trees), None)

    def _term(self, name: Name, typed: ScalarNode, tree: Tree | None, slot: str = "") -> Passage:
        english, modifiers = self._english, self._vocabulary.modifiers.get(name)

        def word() -> str:
            if tree is None:
                raise Unclear
            subject = tree.subject if self._speaks_of(tree, tree.subject) else None
            whom = slot
            if subject:
                is_thing = subject.sample.kind is Kind.THING and not subject.sample.depth
                noun = english.kind_noun(subject.sample.kind, subject.sample.depth)
                noun = english.contents.noun_with_columns(tree) if is_thing else noun
                english.items[subject], whom = (noun, False), slot or with_article(noun)
            if tree.expr.kind is Kind.TRUTH:
                return f"this applies{f' to {whom}' * bool(whom)} if {english.condition(tree)}"
            is_changed = bool(modifiers and modifiers.by_design)
            return f"for {whom}: " * bool(whom) + english.holders(tree) + ", unless a card changes it" * is_changed

        return said(typed, word, " ".join(name))

    def _speaks_of(self, tree: Tree, subject: Subject | None) -> bool:
        is_named = subject is not None and subject in (tree.expr.subject, self._english.subject_of(tree))
        return is_named or any(self._speaks_of(part, subject) for part in tree.parts)


def _entry(name: str, title: str, told: Passage, own: str | None) -> Iterator[tuple[str, Passage]]:
    if own != "":
        yield name, replace(told if own is None else Passage(own, is_own=True), title=sentence(title))
