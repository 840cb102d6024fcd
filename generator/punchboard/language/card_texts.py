"""The phrases that the rules know, and every card's text compiled through them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from punchboard.kit.nodes import MapNode, Node, source_of
from punchboard.language import calls, remembering
from punchboard.language.calls import VALUE_NAME, ZONE_NAME
from punchboard.language.card_basics import is_basic, known_in
from punchboard.language.card_columns import name_unread_columns
from punchboard.language.card_figures import count_once
from punchboard.language.card_sentences import CardSentences
from punchboard.language.clauses import ClauseReader
from punchboard.language.compiler import Compiler, Definition, Workshop
from punchboard.language.document import RulesDocument, is_built_in, sentence_of, sentences_in
from punchboard.language.expressions import compile_expression
from punchboard.language.family_slips import warn_of_slips
from punchboard.language.model import Design, Kind, Name, SpaceInfo
from punchboard.language.scope import Binding, fixed
from punchboard.language.state import Routine
from punchboard.language.typed import constant, some
from punchboard.play.parts import Values
from punchboard.play.text.phrases import (
    AMOUNT,
    CONDITION,
    EFFECT,
    NUMBER,
    OWN_RANK,
    Match,
    Phrase,
    PhraseBook,
    Placeholder,
)
from punchboard.play.text.reading import UNPLAYED, CardReader
from punchboard.problems import Fault, Problem, Source, counted

_FAMILY_RANK = 1
_EARLIER_CARDS = re.compile(r"\b(?:remembered|remaining) card")


def read_phrases(workshop: Workshop, document: RulesDocument) -> None:
    vocabulary = workshop.vocabulary
    columns = vocabulary.components.word_columns()
    numbers = [spec for spec in vocabulary.values.values() if spec.kind is Kind.NUMBER]
    columns[VALUE_NAME] = [spec.name for spec in numbers if not spec.on_things and spec.keys is None]
    columns[ZONE_NAME] = [spec.name for spec in vocabulary.zones.values() if spec.keys is None]
    kinds = [NUMBER, EFFECT, CONDITION, AMOUNT, *columns]
    phrases = list(_definitions(workshop, known_in(document, "phrases"), kinds))
    terms = list(_definitions(workshop, known_in(document, "terms"), kinds))
    workshop.phrases = {definition.phrase: definition for definition in (*phrases, *terms)}
    workshop.book = PhraseBook([each.phrase for each in phrases], [each.phrase for each in terms], columns)
    # An action's slot can be called anything.
    names = [slot for text in document.named("actions") for slot in re.findall(r"(\w+)\s*\}", text.casefold())]
    workshop.actions = list(_definitions(workshop, document.named("actions"), [*kinds, *names]))
    warn_of_slips(workshop, document)


def _definitions(workshop: Workshop, section: MapNode, kinds: list[str]) -> Iterator[Definition]:
    known = _built_in_phrases(frozenset(kinds))
    for text, node in section.items():
        source = source_of(text, node.source)
        if phrase := known.get((text, source)):
            yield Definition(phrase, node)
            continue
        with workshop.problems.at(source):
            phrase = _phrase(str(text), node, kinds, source)
            if phrase.rank < OWN_RANK:
                known[text, source] = phrase
            yield Definition(phrase, node)


@lru_cache(maxsize=8)
def _built_in_phrases(kinds: frozenset[str]) -> dict[tuple[str, Source], Phrase]:
    """Those read so far with these kinds of slot, since rules are compiled many times in a run."""
    return {}


def _phrase(text: str, node: Node, kinds: list[str], source: Source) -> Phrase:
    rank = 0 if is_basic(source) else _FAMILY_RANK if is_built_in(source) else OWN_RANK
    steps = [step.casefold() for step in sentences_in(node)]
    phrase = Phrase.parse(text, kinds, source, rank)
    if not all(phrase.spellings) or len({slot.name for slot in phrase.slots}) < len(phrase.slots):
        hint = "Give each slot a name of its own, as in {number} and {other number}."
        raise Fault("bad-phrase", "This has no words, or two slots of one name.", hint)
    return replace(
        phrase,
        is_constant=all(step.startswith(("raise ", "lower ", "only on ")) for step in steps),
        is_sequence=len(steps) > 1 and steps == [f"do {slot.name}" for slot in phrase.slots],
        is_about_itself=any("this card" in step for step in steps),
        looks_back=rank < OWN_RANK and any(map(_EARLIER_CARDS.search, steps)),
    )


def try_own_phrases(workshop: Workshop) -> None:
    """So that a fault in one is found before any card uses it."""
    for phrase in (*workshop.book.phrases, *workshop.book.terms):
        # A term with no slots may speak of a card or a player that only its use supplies.
        if is_built_in(phrase.source) or (phrase in workshop.book.terms and not phrase.slots):
            continue
        if any(term.text == phrase.text and not term.is_for_cards for term in workshop.vocabulary.slotted_terms):
            continue
        assert phrase.source
        c = Compiler(workshop, Routine(phrase.text), phrase.source)
        c.name_card()
        c.share(("this", "space"), 0, Kind.SPACE)
        slots: dict[Name, Binding] = {}
        for slot in phrase.slots:
            if binding := _stand_in(c, slot):
                slots |= calls.named_slot(slot, binding)
        if len(slots) < 2 * len(phrase.slots):
            continue
        with workshop.problems.at(phrase.source):
            if phrase in workshop.book.phrases:
                calls.inline(c, workshop.phrases[phrase], slots)
            else:
                scope = replace(c.scope, names=c.scope.names | remembering.names(c, phrase) | slots)
                compile_expression(scope, sentence_of(workshop.phrases[phrase].node))


def _stand_in(c: Compiler, slot: Placeholder) -> Binding | None:
    if slot.kind == EFFECT:
        return Binding(effect=lambda: None, text="it")
    if slot.kind == CONDITION:
        return fixed(some(Kind.TRUTH))
    if slot.kind in (NUMBER, AMOUNT):
        return fixed(constant(2, Kind.NUMBER), "2")
    words = list(c.workshop.book.columns[slot.kind].values())
    return calls.word_slot(c, slot, words[0]) if words else None


class CardTexts:
    """Compiles what is printed. `said` keeps the sentences of each card that are played."""

    def __init__(self, workshop: Workshop, reader: CardReader) -> None:
        self._workshop, self._reader = workshop, reader
        self._clauses = ClauseReader(workshop.book, workshop.phrases)
        self._done: set[tuple[str, Design | SpaceInfo]] = set()
        self._never_obeyed: list[Design] = []
        self.said: dict[Design | SpaceInfo, list[Match]] = {}

    def compile_all(self) -> None:
        """A phrase can bring in another deck or obey another column, so this goes on until nothing is new."""
        while waiting := [each for each in self._texts() if each not in self._done]:
            for key, holder in waiting:
                self._done.add((key, holder))
                self._compile(key, holder)
        if any(phrase.rank == _FAMILY_RANK for phrase in self._workshop.book.phrases):
            name_unread_columns(self._workshop, self._reader)
        if self._never_obeyed:
            cards = counted(len(self._never_obeyed), "card")
            message = f"The rules never obey a card, so the text of {cards} is not played."
            hint = "Add the step `obey card` where a card is played. If the text is not rules, write `text: none`."
            place = self._never_obeyed[0].card.where(self._workshop.text_column)
            for design in self._never_obeyed:
                self._reader.report(design.card, Problem("warning", UNPLAYED, message, *place, hint))

    def _texts(self) -> Iterator[tuple[str, Design | SpaceInfo]]:
        workshop, vocabulary = self._workshop, self._workshop.vocabulary
        for key in filter(None, dict.fromkeys([workshop.text_column, *workshop.texts])):
            yield from ((key, design) for design in vocabulary.designs_in_use())
            if key in workshop.obeyed_on_spaces:
                yield from ((key, space) for space in vocabulary.layout.spaces)

    def _compile(self, key: str, holder: Design | SpaceInfo) -> None:
        workshop = self._workshop
        part: Values = holder.card if isinstance(holder, Design) else holder.space
        if isinstance(holder, Design) and holder.faces and not part.has(key):
            return
        source, text = part.where(key), part.text(key) if part.has(key) else ""
        clauses = self._clauses.of(self._reader.sentences(part, text, source), part.name)
        is_obeyed = not isinstance(holder, Design) or key in workshop.texts or self._has_lasting_text()
        if not (is_obeyed and any(clause.match for clause in clauses)):
            for clause in (clause for clause in clauses if not clause.match):
                self._reader.explain(part, clause.sentence, source, workshop.book, can_teach=True)
            if isinstance(holder, Design) and any(clause.match for clause in clauses):
                self._never_obeyed.append(holder)
            return
        workshop.vocabulary.begin_card()
        c = Compiler(workshop, Routine(part.name), source)
        c.card, c.is_strict = holder, True
        c.name_card(Kind.THING if isinstance(holder, Design) else Kind.SPACE)
        if isinstance(holder, Design):
            count_once(c, holder, clauses, source)
        self.said.setdefault(holder, []).extend(CardSentences(c, self._reader, part, source).compile(clauses))
        acts = bool(c.here)
        c.finish()
        if isinstance(holder, Design):
            holder.acts = holder.acts or (acts and key in workshop.texts)
            holder.asks = holder.asks or c.asks
            for lasting, reach, payload in c.lasting:
                lasting.add(workshop.vocabulary.start, holder, reach, payload)
            zones = frozenset(spec for _, reach, _ in c.lasting for spec in reach.zones)
            starts_at_work = any(
                thing.design is holder
                for zone in workshop.vocabulary.start.zones
                if zone.info.spec in zones
                for thing in zone.things
            )
            holder.waits_for = frozenset() if acts or starts_at_work else zones
            workshop.events.counts_arrivals |= bool(holder.waits_for)
            if acts and key not in workshop.texts:
                self._never_obeyed.append(holder)
        if acts and key in workshop.texts:
            workshop.texts[key][holder] = c.routine

    def _has_lasting_text(self) -> bool:
        vocabulary = self._workshop.vocabulary
        has_own = any(not is_built_in(phrase.source) for phrase in self._workshop.book.phrases)
        return has_own or bool(vocabulary.modifiers) or any(spec.active for spec in vocabulary.zones.values())
