"""How the sentences of a card hang together: which goes on from a trigger or a condition, or replaces another."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from punchboard.kit.nodes import Node
from punchboard.language.compiler import Definition, steps_of
from punchboard.language.document import sentences_in
from punchboard.language.memory import WAYS
from punchboard.play.text import pronouns, rewording
from punchboard.play.text.phrases import CONDITION, EFFECT, OWN_RANK, Match, Phrase, PhraseBook, as_said_to_them
from punchboard.play.text.reading import understood, understood_in_any_words
from punchboard.play.text.sentences import Sentence, words_of

_DICE, _CARDS = "dice", "cards"
_READS = {
    _DICE: re.compile(r"\bthat many\b|.\broll\b"),
    _CARDS: re.compile(rf"\bthat many\b|\b(?:remembered|remaining|{'|'.join(WAYS)}) card"),
}
_TRIGGER_LIKE = re.compile(r"(?:when|whenever|at the|once|the first time)\b|[^:]{1,40}:", re.IGNORECASE)
_IF, _IF_DONE = re.compile(r"\bif\b", re.IGNORECASE), re.compile(r"if (?:you|they) (?:do|did|don.t)\b", re.IGNORECASE)
_OTHERWISE = re.compile(r"otherwise|if not\b|if you (?:don.t|do not)\b", re.IGNORECASE)
_A_LIMIT = re.compile(
    r"(?:but )?only (?:if|when|while)\b|unless\b|(?:max(?:imum)?(?: of)?:?|up to|at most) \d", re.IGNORECASE
)
_GIVING_UP = ("lose", "discard", "trash", "scrap", "sacrifice")
_WHO = "It is not clear who does this. If it is the other player, say so, as in 'If they do, they draw a card'."
_LOOSE_END = (
    "It is not clear whether it belongs to the sentence before it. If it does, start it with 'Then'. "
    "If not, put it first, or on a line of its own."
)


class _Way(Enum):
    """In which a phrase comes to do its effect."""

    TRIGGER = auto()
    CONDITION = auto()
    CHOICE = auto()
    COST = auto()  # the effect is a cost, for what comes next


@dataclass(eq=False)
class Clause:
    """A sentence, and how it stands to the others."""

    sentence: Sentence
    match: Match | None
    hangs: bool = False  # it means nothing without the sentence before it
    is_loose: bool = False  # it follows a trigger on the same line, and does not say that it belongs to it
    asks_outcome: bool = False  # as "If you do" does
    is_asked_about: bool = False  # by the next sentence, in that way
    is_alternative: bool = False  # to the sentence before it, so "it" is what it was there
    unless: list[Match] = field(default_factory=list)  # for "Otherwise": its outcome is whether any of these was done
    sequels: dict[Match, list["Clause"]] = field(default_factory=dict)  # that are played after an effect in it
    paid_for: dict[Match, list["Clause"]] = field(default_factory=dict)  # or only if that cost was met
    needs: list["Clause"] = field(default_factory=list)  # it is played only if these are: what it buys, or limits it
    payment: Match | None = None  # if all that it does is to pay, with no choice
    replaces: Match | None = None  # for "instead"
    with_replaced: Match | None = None  # both, if one phrase says them


class _Host(NamedTuple):
    """An effect of the last sentences, after which the next may belong."""

    clause: Clause
    effect: Match
    way: _Way | None
    is_theirs: bool = False
    is_last: bool = True  # in its sentence, as it is not in "Draw a card if ..."


class ClauseReader:
    def __init__(self, book: PhraseBook, definitions: Mapping[Phrase, Definition]) -> None:
        self._book, self._definitions = book, definitions
        self._steps = cache(self._steps_of)

    def _steps_of(self, phrase: Phrase) -> list[str]:
        """A term is put in brackets, so that its first word is not taken for a verb."""
        steps = [step.casefold() for step in sentences_in(self._definitions[phrase].node)]
        return [f"({step})" for step in steps] if phrase in self._book.terms else steps

    def of(self, sentences: list[Sentence], name: str) -> list[Clause]:
        """Those that are played one after another. The rest are inside them. `name` is the card's."""
        top: list[Clause] = []
        earlier: list[Clause] = []
        hosts: list[_Host] = []
        governed, is_trigger_known = -1, False  # the line on which a trigger has begun
        for clause in self._clauses(sentences, name):
            sentence = clause.sentence
            if clause.match is None and self._as_replacement(clause, earlier):
                top.append(clause)
                continue
            floor = self._as_theirs(clause, hosts)
            depth = self._depth(clause, hosts, floor, earlier)
            if depth:
                host = hosts[depth - 1]
                inside = host.clause.paid_for if host.way is _Way.COST else host.clause.sequels
                inside.setdefault(host.effect, []).append(clause)
                host.clause.needs += [clause] * (host.way is _Way.COST)
            else:
                top.append(clause)
            if not depth and clause.match and sentence.line == governed and not self._stands_alone(clause):
                if is_trigger_known:
                    clause.is_loose = True
                else:
                    clause.sentence, clause.match = sentence._replace(flaw=_LOOSE_END), None
            hosts[depth:] = self._hosts(clause, clause.match) if clause.match else []
            ways = {host.way: host.effect for host in hosts[depth:]}
            clause.payment = None if _Way.CHOICE in ways else ways.get(_Way.COST)
            if clause.match and clause.asks_outcome and not clause.unless:
                earlier[-1].is_asked_about = True
            if any(host.way is _Way.TRIGGER for host in hosts) or (
                not clause.match and _TRIGGER_LIKE.match(sentence.text)
            ):
                governed, is_trigger_known = sentence.line, bool(clause.match)
            if earlier and _is_needed_by(clause, earlier[-1]):
                earlier[-1].needs.append(clause)
            earlier.append(clause)
        return top

    def _clauses(self, sentences: list[Sentence], name: str) -> Iterator[Clause]:
        waiting: list[Clause] = []
        for sentence, following in zip_longest(sentences, sentences[1:]):
            if sentence.is_aside:
                waiting += [] if self._is_taught_as_a_reminder(sentence) else [Clause(sentence, None)]
                continue
            wordings = chain([sentence], rewording.without_own_name(sentence, name))
            match = next(filter(None, map(self._match, wordings)), None)
            if not (match and any(map(_is_own, match.walk()))):
                is_first = not any(_CARDS in self._left_by(each.match) for each in waiting if each.match)
                plainer = pronouns.spelt_out(sentence, following, is_first)
                match = next(filter(None, map(self._match, plainer)), match)
            if waiting and not _is_own(match) and rewording.is_only_a_limit(sentence):
                before = waiting.pop().sentence
                sentence = before.reworded(f"{before.text} {sentence.text}")
                match = self._match(sentence)
            parts = [sentence] if _is_own(match) else rewording.pieces(sentence)
            waiting += [Clause(part, match if part is sentence else self._match(part)) for part in parts]
        while waiting:
            clause = waiting.pop(0)
            if waiting and (both := self._match_two(clause, waiting[0])):
                clause = Clause(
                    clause.sentence.reworded(f"{clause.sentence.text} {waiting.pop(0).sentence.text}"), both
                )
            yield clause

    def _match(self, sentence: Sentence) -> Match | None:
        return understood_in_any_words(sentence, self._book)

    def _is_taught_as_a_reminder(self, aside: Sentence) -> bool:
        match = understood(aside._replace(is_aside=False), self._book)
        return match is not None and self._steps(match.phrase) == ["do nothing"]

    def _match_two(self, first: Clause, second: Clause) -> Match | None:
        if first.sentence.flaw or second.sentence.flaw or second.sentence.is_aside:
            return None
        both = self._book.match_two(*((each.match or each.sentence).words for each in (first, second)))
        is_taught_apart = _is_own(first.match) or _is_own(second.match)
        return None if is_taught_apart and (not _is_own(both) or (first.match and second.match)) else both

    def _as_theirs(self, clause: Clause, hosts: list[_Host]) -> int:
        """Reads "If they do, they draw a card" as said to them. Gives how many hosts it must then lie in."""
        depth = next((at + 1 for at, host in enumerate(hosts) if host.is_theirs), 0)
        text = re.sub(r"\bthat player\b", "they", clause.sentence.text, flags=re.IGNORECASE)
        if clause.match or not depth or not re.search(r"\bthey\b", text, re.IGNORECASE):
            return 0
        match = understood(clause.sentence._replace(words=as_said_to_them(words_of(text)) or ()), self._book)
        if match and not _is_done_by_them(match):
            clause.sentence, match = clause.sentence._replace(flaw=_WHO), None
        clause.match = match
        return depth if match else 0

    def _depth(self, clause: Clause, hosts: list[_Host], floor: int, earlier: list[Clause]) -> int:
        """How many of the hosts it lies in. It also notes how the clause leans on the one before it."""
        match, first = clause.match, clause.sentence.words[0].stem
        if match is None:
            return len(hosts) if _is_paid_for(clause, hosts) else 0
        clause.asks_outcome, reads = self._asks_outcome(match), self._reads(match)
        goes_on = first == "then" or clause.sentence.goes_on
        clause.hangs = goes_on or clause.asks_outcome or bool(floor)
        ceiling = len(hosts) if floor else next((at for at, host in enumerate(hosts) if host.is_theirs), len(hosts))
        conditions = [at for at in range(floor, ceiling) if hosts[at].way is _Way.CONDITION]
        is_otherwise = clause.asks_outcome and not match.values.keys() & {CONDITION}
        if clause.asks_outcome and conditions:
            is_about_condition = conditions[-1] == len(hosts) - 1 and not self._asks_outcome(earlier[-1].match)
            if is_otherwise or (is_about_condition and not re.search(r"can.?n?.t\b", clause.sentence.text)):
                host = hosts[conditions[-1]]
                clause.unless, clause.is_alternative = [host.effect, *self._rivals(host.clause, earlier)], True
                return conditions[-1]
        if clause.asks_outcome and (
            not self._has_outcome(earlier, ceiling < len(hosts)) or _denies_a_trigger(clause, hosts)
        ):
            flaw = "It is not clear what it refers to."
            clause.sentence, clause.match = clause.sentence._replace(flaw=flaw), None
            return 0
        for at in reversed(range(floor, ceiling)):
            if self._takes(hosts[at], clause, reads):
                return at + 1
        clause.is_alternative = bool(earlier) and bool(self._tests(match) & self._tests(earlier[-1].match))
        return floor

    def _takes(self, host: _Host, clause: Clause, reads: set[str]) -> bool:
        inside = [host.effect, *(each.match for each in host.clause.sequels.get(host.effect, ()))]
        leaves = {what for match in inside if match for what in self._left_by(match)}
        if host.way is _Way.TRIGGER:
            return clause.hangs or bool(leaves & reads)
        if host.way is _Way.COST:
            return _is_near(clause, host) and not (clause.asks_outcome or self._stands_alone(clause))
        if leaves & reads and not leaves & self._reads(host.clause.match):
            return True
        if host.way is not _Way.CONDITION or not host.is_last:
            return False
        if clause.asks_outcome:  # In "If you do, ... If you don't, ...", both ask about the same thing.
            is_optional = any(each.way is _Way.CHOICE for each in self._hosts(host.clause, host.effect))
            return is_optional or not host.clause.asks_outcome
        return clause.sentence.words[0].stem == "then" and not (reads & self._tests(host.clause.match))

    def _has_outcome(self, earlier: list[Clause], was_theirs: bool) -> bool:
        before = earlier[-1].match if earlier else None
        return bool(earlier) and not was_theirs and not (before and self._is_constant(before))

    def _rivals(self, clause: Clause, earlier: list[Clause]) -> list[Match]:
        """After "On a 1, ... On a 6, ...", "Otherwise" means neither."""
        if clause.unless or not clause.is_alternative:
            return clause.unless
        before = earlier[earlier.index(clause) - 1]
        hosts = [host for host in self._hosts(before, before.match) if host.way is _Way.CONDITION]
        return [*(host.effect for host in hosts[-1:]), *self._rivals(before, earlier)]

    def _as_replacement(self, clause: Clause, earlier: list[Clause]) -> bool:
        """Reads "If ..., gain 3 coins instead", if it is plain which effect gives way."""
        plain = rewording.without_instead(clause.sentence)
        if plain is None or not earlier or not all(each.match for each in earlier):
            return False
        effects = [leaf for each in earlier if each.match for leaf in each.match.leaves()]
        readings = [rewording.completed(plain, Sentence(effect.text, effect.words)) for effect in effects]
        most = max((shared for shared, _ in readings), default=0)
        found = [(effect, said) for effect, (shared, said) in zip(effects, readings, strict=True) if shared == most]
        if not most:
            found = [each for each in found if not (self._left_by(each[0]) & {_DICE} or self._is_constant(each[0]))]
        if len(found) != 1:
            return False
        effect, said = found[0]
        match = self._match(said)
        hosts = list(self._hosts(clause, match))
        both = self._book.match_two(said.words, (*words_of("Otherwise"), *effect.words))
        if not both and (not hosts or hosts[0].way not in (_Way.CONDITION, _Way.CHOICE) or self._asks_outcome(match)):
            return False
        clause.match, clause.replaces, clause.with_replaced = both or match, effect, both
        clause.unless = [host.effect for host in hosts[:1]]
        return True

    def _hosts(self, clause: Clause, match: Match | None) -> Iterator[_Host]:
        """From the outside in, along the last effect of each phrase."""
        leaves, way = match.leaves() if match else [], None
        while match and match.effects and not self._is_payment(match):
            slot = [slot for slot in match.phrase.slots if slot.kind == EFFECT][-1]
            blocks = _blocks_around(self._definitions[match.phrase].node, f"do {slot.name}") or []
            is_theirs, is_last = slot.name.startswith("their "), match.phrase.spellings[0][-1] == slot
            way = _Way.CHOICE if {"may", "choose"} & {*blocks} else _Way.CONDITION if blocks[-1:] == ["if"] else None
            way = _Way.TRIGGER if "when" in blocks else way
            match = match.effects[-1]
            if way or is_theirs:
                yield _Host(clause, match, way, is_theirs, is_last)
        if match and match.leaves() == leaves and self._is_payment(match):
            yield _Host(clause, match, _Way.COST)

    def _is_payment(self, match: Match) -> bool:
        """It spends, and whatever else it does is to give something up: "Pay 2 coins and discard a card"."""
        parts = match.effects if match.phrase.is_sequence else [match]
        spends = [each for each in parts if all(step.startswith("spend ") for step in self._steps(each.phrase))]
        return bool(spends) and all(each in spends or each.words[0].stem in _GIVING_UP for each in parts)

    def _stands_alone(self, clause: Clause) -> bool:
        """It is a keyword, a worth or the like, or says for itself when it happens."""
        assert clause.match
        match, steps = clause.match, self._steps(clause.match.phrase)
        if match.effects:
            has_trigger = any(host.way is _Way.TRIGGER for host in self._hosts(clause, match))
            if has_trigger or _TRIGGER_LIKE.match(clause.sentence.text):
                return True
            return all(self._stands_alone(Clause(clause.sentence, effect)) for effect in match.effects)
        is_trait = any("this card" in step for step in steps) and "this" not in match.text.casefold().split()
        return is_trait or self._is_constant(match) or any(step.startswith(("when ", "raise ")) for step in steps)

    def _is_constant(self, match: Match) -> bool:
        return all(leaf.phrase.is_constant for leaf in match.leaves())

    def _asks_outcome(self, match: Match | None) -> bool:
        """Whether the first thing that it does is to ask how the sentence before it went."""
        while match:
            slots = match.phrase.slots
            terms = [match.values[slot.name] for slot in slots if slot.kind == CONDITION]
            starts = [self._steps(each.phrase)[:1] for each in (match, *terms) if isinstance(each, Match)]
            if any("you did" in step for start in starts for step in start):
                return True
            match = match.effects[0] if match.effects and self._steps(match.phrase)[0].startswith("do ") else None
        return False

    def _reads(self, match: Match | None) -> set[str]:
        steps = [step for each in (match.walk() if match else ()) for step in self._steps(each.phrase)]
        return {what for what, pattern in _READS.items() if any(map(pattern.search, steps))}

    def _tests(self, match: Match | None) -> set[str]:
        """What its condition reads, of what earlier sentences left."""
        if match is None or not match.effects:
            return set()
        own = {what for what, pattern in _READS.items() if any(map(pattern.search, self._steps(match.phrase)))}
        terms = [value for value in match.values.values() if isinstance(value, Match) and value not in match.effects]
        return own.union(*map(self._reads, terms))

    def _left_by(self, match: Match) -> set[str]:
        """What it leaves for later sentences."""
        verbs = {step.partition(" ")[0] for each in match.walk() for step in self._steps(each.phrase)}
        return {what for verb, what in (("roll", _DICE), ("remember", _CARDS)) if verb in verbs}


def _is_near(clause: Clause, host: _Host) -> bool:
    return clause.sentence.line == host.clause.sentence.line or host.effect is host.clause.match


def _is_paid_for(unknown: Clause, hosts: list[_Host]) -> bool:
    if not hosts or hosts[-1].way is not _Way.COST or any(host.is_theirs for host in hosts):
        return False
    return _is_near(unknown, hosts[-1]) and not (
        unknown.sentence.is_aside or _TRIGGER_LIKE.match(unknown.sentence.text)
    )


def _is_needed_by(clause: Clause, before: Clause) -> bool:
    """As "If you do, ..." is by "Discard a card.", and "Max 5." by whatever it follows."""
    leaves = before.match.leaves() if before.match else []
    is_price = all(leaf.words[0].stem in (*_GIVING_UP, "pay", "spend") for leaf in leaves)
    return bool(_A_LIMIT.match(clause.sentence.text) or (is_price and _IF_DONE.match(clause.sentence.text)))


def _denies_a_trigger(clause: Clause, hosts: list[_Host]) -> bool:
    """After "If you win this trick, ...", "Otherwise" is about an event that never comes."""
    is_after_if = hosts and hosts[-1].way is _Way.TRIGGER and _IF.search(hosts[-1].clause.sentence.text)
    return bool(is_after_if and _OTHERWISE.match(clause.sentence.text))


def _is_own(match: Match | None) -> bool:
    return match is not None and match.phrase.rank >= OWN_RANK


def _is_done_by_them(match: Match) -> bool:
    """In "If they do, gain 1 point", the point is not theirs."""
    return match.words[0].typed.casefold() == "they" or any(map(_is_done_by_them, match.effects[:1]))


def _blocks_around(node: Node, wanted: str) -> list[str] | None:
    """The first word of each block that holds this step, from the outside in."""
    for step in (part for each in steps_of(node) for part in (each, *each.others)):
        if step.body is None and step.sentence.casefold() == wanted:
            return []
        if step.body is not None and (inner := _blocks_around(step.body, wanted)) is not None:
            return [step.sentence.casefold().partition(" ")[0], *inner]
    return None
