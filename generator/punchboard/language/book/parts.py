"""The parts of the rules that a book can print: the set-up, the turn, the endings and a glossary."""

import re
from collections.abc import Iterator
from dataclasses import replace

from punchboard.kit.nodes import Node, ScalarNode
from punchboard.language import keys
from punchboard.language.book.english import English, about_anyone, about_them, to_third_person, zone_noun
from punchboard.language.book.folding import NO, NOTHING, YES, ZERO, Folding, Words
from punchboard.language.book.passages import Passage, Topic, sentence
from punchboard.language.book.telling import Telling, under
from punchboard.language.book.wording import OwnWording
from punchboard.language.document import RulesDocument, one_of, read_keys, sentence_of
from punchboard.language.model import Kind, Name, Store, ValueSpec, ZoneSpec
from punchboard.language.program import Program
from punchboard.language.tokens import Cursor, name_of, tokenise
from punchboard.play.text.sentences import singular

_SEEN = {
    "everyone": "Everyone may look at it.",
    "owner": "Only its owner may look at it.",
    "team": "Only its owner’s team may look at it.",
    "others": "Everyone but its owner may look at it.",
    "nobody": "Nobody may look at it.",
}
_RESET = {"turn": "after each turn", "round": "after each round", "move": "when the card is moved"}
_CHECKED = {"always": "as soon as", "after each turn": "after a turn, if", "after each round": "after a round, if"}


class RulesText:
    def __init__(self, document: RulesDocument, program: Program) -> None:
        self._document, self._program, self._vocabulary = document, program, program.vocabulary
        self._folding = Folding(self._vocabulary, document.source)
        self.own = OwnWording(document, self._folding)
        settings = self._vocabulary.settings.items()
        worded = {name: text for name, typed in settings if (text := self.own.text(" ".join(name), typed.source))}
        self._english = English(self._vocabulary, self._folding, worded)
        self._telling = Telling(document, self._vocabulary, self._folding, self._english, self.own)

    def setup(self) -> list[Topic]:
        made = [*self._zones_filled(), *self._values_started()]
        return self._with_actions([Topic("", [*made, *self._section("setup")])])

    def turn(self) -> list[Topic]:
        in_round, in_turn = self._section("round"), self._section("turn")
        topics = [Topic("A round", in_round), Topic("Your turn" if in_round else "", in_turn)]
        if not (in_round and in_turn):
            topics[0] = Topic("", in_round)
        triggers = [passage for pair in self._document.named("triggers").items() for passage in self._trigger(*pair)]
        return [*self._with_actions(topics), *[Topic("At any time", triggers, is_steps=False)] * bool(triggers)]

    def end(self) -> list[Topic]:
        endings = self._document.named("end")
        told = [passage for name, node in endings.items() for passage in self._ending(name, node, len(endings) > 1)]
        return self._with_actions([Topic("", told, is_steps=False)])

    def glossary(self) -> list[Topic]:
        """Of the names that the book or a card uses. A term may bring in others."""
        topics = [*self.setup(), *self.turn(), *self.end()]
        used = [passage.words for topic in topics for passage in topic.passages]
        used += [match.text for matches in self._program.said.values() for match in matches]
        waiting, entries = dict(self._entries()), list[Passage]()
        while found := [name for name in waiting if _stems(name) in _stems(" ".join(used))]:
            entries += [waiting.pop(name) for name in found]
            used = [entry.text for entry in entries]
        return [Topic("", sorted(entries, key=lambda entry: entry.title.casefold()), is_steps=False)]

    def _section(self, name: str) -> list[Passage]:
        node = self._document.sections.get(name)
        if node is None:
            return self.own.of(name, self._document.source) or []
        own = self.own.of(name, node.source)
        return self._telling.steps(node, is_outermost=True) if own is None else own

    def _with_actions(self, topics: list[Topic]) -> list[Topic]:
        """Each action that the steps send the reader to, in the order in which it is first met."""
        waiting, self._telling.sections = list(self._telling.sections.values()), {}
        topics = [topic for topic in topics if topic.passages]
        for topic in topics:
            text = " ".join(passage.words for passage in topic.passages).casefold()
            places = sorted((text.find(each.heading.casefold()), at) for at, each in enumerate(waiting))
            met = [waiting[at] for place, at in places if place >= 0]
            topics += met
            waiting = [each for each in waiting if each not in met]
        return topics

    def _record(self, section: str, spec: Store) -> dict[str, Node]:
        node = next((node for name, node in self._document.named(section).items() if name == spec.name), None)
        known = keys.ZONE if section == "zones" else keys.VALUE
        return {} if node is None else read_keys(node, known, spec.name, "start")

    def _words(self, node: Node) -> Words:
        return self._folding.folded(tokenise(sentence_of(node)))

    def _worded(self, node: Node) -> str | None:
        return self.own.text(sentence_of(node), node.source)

    def _zones_filled(self) -> Iterator[Passage]:
        start = self._vocabulary.start
        for spec in self._vocabulary.zones.values():
            record = self._record("zones", spec)
            copies = [zone for zone in start.zones if zone.info.spec is spec]
            if "holds" not in record or self._words(record["holds"]) == NOTHING or not any(z.things for z in copies):
                continue
            own = self._worded(record["holds"])
            held = own or self._english.held(self._words(record["holds"]))
            verb = "shuffle" if any(zone.high for zone in copies) else "take"
            place = zone_noun(spec) + self._for_each(record) + ", face down" * (spec.seen_by == "nobody")
            told = f"{verb} {held} to make {'your' if spec.per else 'the'} {place}"
            if held == f"the {zone_noun(spec)}":
                told = f"{verb} {held}" + ", and put it face down" * (spec.seen_by == "nobody")
            if own != "":
                told = f"each {spec.per} {to_third_person(told)}" if spec.per else told
                yield Passage(sentence(told), is_own=bool(own))

    def _values_started(self) -> Iterator[Passage]:
        for name, spec in self._vocabulary.values.items():
            record = self._record("values", spec)
            if "start" not in record or spec.kind is not Kind.NUMBER or spec.reset or spec.on_things:
                continue
            start = self._words(record["start"])
            if start not in (ZERO, tokenise("none")) and not self._telling.is_bookkeeping(name):
                whose = f"each {spec.per}’s" if spec.per else "the"
                told = f"set {whose} {spec.name}{self._for_each(record)} to {self._english.amount(start)}"
                yield Passage(sentence(about_them(told)))

    def _for_each(self, record: dict[str, Node]) -> str:
        typed = sentence_of(record["each"]) if "each" in record else ""
        rest = re.sub(r"\b(player|team|card)\b(\s+and\b|,)?|[()]", "", typed).strip(" ,").removesuffix(" and")
        if not rest:
            return ""
        is_listed = "," in rest or rest[0].isdecimal()
        return f" for each {'of ' + rest if is_listed else ' '.join([*rest.split()[:-1], singular(rest.split()[-1])])}"

    def _trigger(self, event: str, node: Node) -> list[Passage]:
        if (own := self.own.of(event, node.source)) is not None:
            return own
        words = tokenise(re.sub(r"(?i)^when(ever)?\s+", "", event))
        said = about_anyone(self._english.amount(words))
        if not re.search(r"\b(starts|begins|ends|enters|leaves|rises|falls)\b", said):
            said = f"something counts as “{Cursor(words).text().removesuffix(' is announced')}”"
        inner = self._telling.steps(node)
        is_for_all = "round" in name_of(event)
        return under(f"whenever {said}" + ", the player concerned does this" * (not is_for_all), inner, ": ")

    def _ending(self, name: str, node: Node, is_titled: bool) -> list[Passage]:
        record, title = read_keys(node, keys.ENDING, name), sentence(name) * is_titled
        if "when" in record and self._words(record["when"]) == NO:
            return []
        if (own := self.own.of(name, node.source)) is not None:
            return [replace(passage, title=title * (passage is own[0])) for passage in own]
        when, is_own = "", any(self._worded(record[key]) for key in ("when", "winner") if key in record)
        is_alone = len(self._vocabulary.layout.players) == 1
        if "when" in record:
            usual = "after each round" if "round" in self._document.sections else "after each turn"
            condition = self._worded(record["when"]) or self._english.condition(self._words(record["when"]))
            condition = condition if is_alone else about_anyone(condition)
            when = f"The game ends {_CHECKED[one_of(record, 'check', usual)]} {condition}."
        first = self._telling.steps(record["first"]) if "first" in record else []
        you = "you" if is_alone else "that player" if "a player" in when else "the player who ended it"
        winner = self._winner(record["winner"], you) + " Players who are level share the win." * ("ties" in record)
        if not first:
            return [Passage(f"{when} {winner}".strip(), title=title, is_own=is_own)]
        return [
            Passage(
                f"{when} Then:" if when else "When it ends:" * (not title),
                (*first, Passage(winner, is_own=is_own)),
                title,
                is_own,
            )
        ]

    def _winner(self, node: Node, you: str) -> str:
        who = self._worded(node) or self._english.amount(self._words(node))
        if you != "you":
            who = you if who == "you" else re.sub(r"\byour (\w+)", rf"the \1 of {you}", who)
        is_plural = who == "you" or bool(re.match(r"(the |all |your )?(other )?(players|opponents)\b", who))
        if " if " in who:
            return sentence(f"the winner is {who}")
        return sentence(f"{who}{',' * (',' in who)} {'win' if is_plural else 'wins'}")

    def _entries(self) -> Iterator[tuple[str, Passage]]:
        vocabulary = self._vocabulary
        made: list[tuple[str, str, ScalarNode | Store]] = [
            *((zone_noun(spec), self._zone(spec), spec) for spec in vocabulary.zones.values() if spec.first),
            *((spec.name, self._value(spec), spec) for spec in vocabulary.values.values()),
            *((" ".join(name), self._term(name, typed), typed) for name, typed in vocabulary.terms.items()),
        ]
        for title, text, part in made:
            name = part.name if isinstance(part, Store) else title
            own = self.own.text(name, part.source)
            if isinstance(part, ScalarNode) and (self._folding.value_of(name_of(name)) or _is_for_cards(part)):
                continue
            if own != "" and not (isinstance(part, ValueSpec) and self._telling.is_bookkeeping(name_of(name))):
                is_area = isinstance(part, ZoneSpec) and name.casefold().startswith("in ") and own is None
                yield title if is_area else name, Passage(own or text, title=sentence(title), is_own=bool(own))

    def _zone(self, spec: ZoneSpec) -> str:
        record = self._record("zones", spec)
        each = self._for_each(record)
        told = [f"Each {spec.per} has one{each}." if spec.per else f"There is one{each}." if each else "It is shared."]
        told.append(_SEEN[spec.seen_by])
        if spec.capacity is not None:
            told.append(f"It holds {spec.capacity} at most.")
        if "refill" in record:
            source = self._worded(record["refill"]) or self._english.amount(self._words(record["refill"]))
            told.append(f"When it runs out, shuffle {source} to refill it.")
        if spec.active:
            told.append("A card’s lasting text works while it is here.")
        return " ".join(told)

    def _value(self, spec: ValueSpec) -> str:
        record = self._record("values", spec)
        start = self._words(record["start"]) if "start" in record else tokenise("0" if record else str(spec.starts[0]))
        owner, each = "card" if spec.on_things else spec.per, self._for_each(record)
        told = [f"Each {owner} has {'its' if spec.on_things else 'their'} own{each}." if owner else ""]
        told.append(f"There is one{each}." if each and not owner else "")
        said = {YES: "It applies at the start", NO: "It does not apply at the start"}.get(start)
        said = said or f"It starts as {self._english.amount(start)}"
        told.append(f"{said}, and again {_RESET[spec.reset]}." if spec.reset else f"{said}.")
        told += [f"It never goes below {spec.least}."] * (spec.least is not None)
        told += [f"It never goes above {spec.most}."] * (spec.most is not None)
        return " ".join(filter(None, told))

    def _term(self, name: Name, typed: ScalarNode) -> str:
        words = self._words(typed)
        if self._english.is_condition(words):
            return f"This applies if {self._english.condition(words)}."
        modifiers = self._vocabulary.modifiers.get(name)
        return sentence(
            self._english.amount(words) + ", unless a card changes it" * bool(modifiers and modifiers.by_design)
        )


def _is_for_cards(typed: ScalarNode) -> bool:
    return "this card" in typed


def _stems(text: str) -> str:
    return " ".join(["", *map(singular, re.findall(r"[^\W_]+", text.casefold())), ""])
