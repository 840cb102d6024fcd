"""An expression of the rules as a player would say it: with its articles and owners, and words for its signs."""

import re

from punchboard.language.book.folding import NO, YES, Folding, Words, bracket_end, outermost, parted, split
from punchboard.language.book.passages import with_article
from punchboard.language.model import Kind, Name, ValueSpec, ZoneSpec
from punchboard.language.primaries import NOUNS
from punchboard.language.properties import FACT_NAMES
from punchboard.language.scope import Vocabulary
from punchboard.language.tokens import QUOTED, Cursor, tokenise

_SAID = {
    ">=": "is at least",
    "<=": "is at most",
    ">": "is more than",
    "<": "is less than",
    "=": "is",
    "!=": "is not",
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    "mod": "modulo",
    "top of": "the top card of",
    "bottom of": "the bottom card of",
    "first of": "the first of",
    "last of": "the last of",
    "sum of": "the total",
    "total of": "the total",
    "random from": "a random number from",
    "counted by": "with as many of each as",
    "all decks": "all the cards",
    "largest deck": "the cards",
    "player where": "the player where",
    "players with": "whoever has",
    "player with": "whoever has",
    **{
        words: f"the {words}"
        for words in (
            *("number of", "largest set of", "longest line of", "longest run of", "distance from", "groups of"),
            *("difference between", "next player", "previous player", "current player", "acting player"),
            *("other players", "highest", "lowest", "fewest", "top", "bottom", "different", "spaces", "roll"),
        )
    },
    **{words: words for words in ("at most", "at least", "this card", "that player", "all players")},
    "most": "the most",
    "then": "or, in a tie,",
    "opponent": "your opponent",
}
_COMPARING = (*(">=", "<=", ">", "<", "=", "!="), "is", "are", "includes", "holds", "contains", "include")
_NEEDS_NO_ARTICLE = re.compile(
    r"(\b(your|their|its|that|whose|an?|every|each|any|no|highest|lowest|most|fewest|total|different|\d+)|’s)$"
)
_COUNTS_CARDS = re.compile(r"(number of|\bdifferent|\bmost|\bfewest)$")
_NOT_A_NOUN = re.compile(r"(ed|\bwon|\bup|\bdown|\baside|\bkept|\btaken|\bspent|\bdiscard|\btrash|\bdraw)$")


def zone_noun(spec: ZoneSpec) -> str:
    """`discard` and `passed` are piles, and `in play` is an area."""
    if spec.name.casefold().startswith("in "):
        return f"{spec.name[3:]} area"
    return f"{spec.name} pile" if _NOT_A_NOUN.search(spec.name.casefold()) else spec.name


def _is_counted(cursor: Cursor, before: str) -> bool:
    """In `3 cards from deck`, "cards" is no name."""
    return bool(before) and cursor.peek() in NOUNS and cursor.peek(1) == "from"


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def about_anyone(text: str) -> str:
    """For "your hand is empty": "a player’s hand is empty"."""
    return about_them(re.sub(r"\byou(r)?\b", lambda you: "a player’s" if you[1] else "a player", text, count=1))


def to_third_person(text: str) -> str:
    """For "draw a card into your hand": "draws a card into their hand"."""
    verb, _, rest = text.removeprefix("You ").partition(" ")
    ending = "es" if verb.endswith(("s", "sh", "ch", "o")) else "s"
    verb = {"are": "is", "may": "may", "have": "has"}.get(verb, verb.lower() + ending)
    return about_them(f"{verb} {rest}".rstrip())


def about_them(text: str) -> str:
    text = re.sub(r"\b(after|before|to|of|is|for|from|not) you\b", r"\1 them", text)
    return re.sub(r"\byou\b", "they", re.sub(r"\byour\b", "their", text))


class English:
    def __init__(self, vocabulary: Vocabulary, folding: Folding, settings_worded: dict[Name, str]) -> None:
        self._vocabulary, self._folding, self._settings_worded = vocabulary, folding, settings_worded
        self._columns = {name for keys in vocabulary.components.column_keys.values() for name in keys}
        self._open: set[Name] = set()

    def amount(self, words: Words, before: str = "") -> str:
        """Any expression that has been folded. `before` is what it follows, which decides its article."""
        first = parted(words, "if", "otherwise")[0]
        if first == words:
            return self._searched(words, before)
        rest = words[len(first) + 1 :]
        if words[len(first)].text == "otherwise":
            return f"{self.amount(first, before)} or, failing that, {self.amount(rest)}"
        condition, other = parted(rest, "otherwise")
        return f"{self.amount(first, before)} if {self.condition(condition)}; otherwise {self.amount(other)}"

    def is_condition(self, words: Words) -> bool:
        words = parted(words, "where", "if")[0]
        return any(True for _ in outermost(words, *_COMPARING, "or", "not", "any", "no")) and words != NO

    def condition(self, words: Words, in_search: bool = False) -> str:
        first, rest = parted(words, "if")
        if rest:
            condition, other = parted(rest, "otherwise")
            return f"{self.condition(first)} (if {self.condition(condition)}), or else {self.condition(other)}"
        said = last = ""
        for joint in ("or", "and"):
            if len(parts := split(words, joint)) > 1:
                for part in parts:
                    is_value = joint == "or" and len(part) == 1 and not self._folding.name_at(part, 0)
                    clause = self.amount(part) if is_value else self.condition(part, in_search)
                    if clause.startswith("that is ") and last.startswith("that is "):
                        last, clause = clause, clause.removeprefix("that is ")
                    else:
                        last = clause
                    said += f"{',' * (joint == 'or' and not is_value)} {joint} {clause}" if said else clause
                return said
        return self._test(words, in_search)

    def _test(self, words: Words, in_search: bool) -> str:
        cursor = Cursor(words)
        is_negated = bool(cursor.take("not"))
        rest, lead = words[cursor.at :], "where " * in_search
        name = self._name_at(rest, 0)
        if words in (YES, NO):
            return lead + ("always" if words == YES else "never")
        if cursor.take("you did") and cursor.done:
            return "you did not" if is_negated else "you did"
        if name and len(name) == len(rest):
            return self._quality(name, Cursor(rest).text(), is_negated, in_search)
        if rest and rest[0].text in ("any", "no") and rest[0].kind != QUOTED:
            article = "any" if (rest[0].text == "any") != is_negated else "no"
            items = self.amount(rest[2:] if rest[1:2] == tokenise("of") else rest[1:], article)
            items = items.removeprefix("the ")
            if _is_plural(items.removeprefix("different ").split()[0]):
                return f"{lead}there are {article} {items}"
            return f"{lead}there is {with_article(items) if article == 'any' else 'no ' + items}"
        if is_negated:
            return f"{lead}it is not so that {self.condition(rest)}"
        if words[0].text == "(" and bracket_end(words, 0) == len(words) - 1:
            return f"({self.condition(words[1:-1], in_search)})"
        if in_search and words[:2] == tokenise("it is"):
            return f"that {self.amount(words[1:])}"
        if in_search and name and cursor.peek(len(name)) in _COMPARING:
            return f"whose {self.amount(words, 'whose')}"
        return lead + self.amount(words)

    def _quality(self, name: Name, typed: str, is_negated: bool, in_search: bool) -> str:
        value = self._vocabulary.values.get(name)
        if in_search and not (value and not value.on_things and not value.per and value.keys is None):
            return f"that is {'not ' * is_negated}{typed}"
        if not value and (name in self._columns or name in FACT_NAMES):
            return f"it is {'not ' * is_negated}{typed}"
        return f"{'where ' * in_search}“{typed}” {'does not apply' if is_negated else 'applies'}"

    def _searched(self, words: Words, before: str) -> str:
        items, search = parted(words, "where")
        if not search:
            return self._run(words, before)
        order: Words = ()
        test, ranking = parted(search, "with")
        # After `first of trick`, the `with` is about the trick, and not about the whole search.
        if ranking and not any(True for _ in outermost(test, "of")):
            search, order = test, ranking
        said, clause = self._run(items, before, is_searched=True), self.condition(search, in_search=True)
        if said == "player" and not before:
            said = "the player"
        if re.search(r"\b(cards|spaces|players)\b", said) and not before.endswith("card from"):
            clause = re.sub(r"\bthat is\b", "that are", clause)
        return f"{said} {clause}" + (f", with {self.amount(order)}" if order else "")

    def _run(self, words: Words, before: str, is_searched: bool = False) -> str:
        said, at, follows_plural = before, 0, False
        while at < len(words):
            token, cursor = words[at], Cursor(words[at:])
            name, form = self._name_at(words, at), max(filter(cursor.sees, _SAID), key=len, default="")
            if token.kind == QUOTED:
                length, part = 1, token.text
            elif token.text == "(":
                end = bracket_end(words, at)
                length, part = end + 1 - at, self._bracketed(words[at + 1 : end], said, end + 1 == len(words))
            elif name and len(name) >= len(form.split()) and not _is_counted(cursor, said):
                length = len(name)
                is_last = is_searched and at + length == len(words)
                part = self._named(name, cursor.text(0, length), said, cursor.peek(length), is_last)
            elif form:
                length, part = len(form.split()), _SAID[form]
                if _NEEDS_NO_ARTICLE.search(said) and not said[-1].isdecimal():
                    part = part.removeprefix("the ").removeprefix("your ")
            else:
                length, part = 1, "’s" if token.text == "'s" else token.typed
            if follows_plural and part.split()[:1] == ["is"]:
                part = f"are{part[2:]}"
            is_subject = bool(name) and said.removeprefix(before) in ("", " your") and name not in self._folding.locals
            follows_plural = is_subject and any(map(_is_plural, name[:1] + name[-1:]))
            said += part if part in ("’s", ",") else f" {part}"
            at += length
        said = said[len(before) :].strip()
        said = re.sub(r"\b1 (card|piece|token|tile)s\b", r"1 \1", said).replace("is is ", "is ")
        said = re.sub(r"\bplayer (.+?) (?:the )?(places?) (after|before)\b", r"the player \1 \2 \3", said)
        said = re.sub(r"\bits space (.+? steps? (?:after|before))", r"the space \1", said)
        said = re.sub(r"\bthe roll (steps|cards|places)\b", r"that many \1", said)
        if "whoever has" in said:
            head, tail = said.split("whoever has", 1)
            said = f"{head}whoever has{about_them(tail)}"
        return re.sub(r"^0 minus\b", "minus", re.sub(r"\bthe ([\w ]+?) of it\b", r"its \1", said))

    def _bracketed(self, inside: Words, before: str, is_last: bool) -> str:
        parts = split(inside, ",")
        if len(parts) > 1:
            said = [self.amount(part) for part in parts]
            return f"{', '.join(said[:-1])} and {said[-1]}"
        if self.is_condition(inside):
            return f"({self.condition(inside)})"
        is_compound = any(True for _ in outermost(inside, "+", "-", "if", "otherwise", "mod"))
        one = self.amount(inside, before)
        return f"({one})" if is_compound or (not is_last and parted(inside, "where")[1]) else one

    def _name_at(self, words: Words, at: int) -> Name:
        return max(self._folding.name_at(words, at), Cursor(words[at:]).longest(FACT_NAMES), key=len)

    def _named(self, name: Name, typed: str, before: str, after: str, is_searched: bool) -> str:
        vocabulary = self._vocabulary
        store = vocabulary.store(vocabulary.names.get(name, name))
        is_bare = bool(_NEEDS_NO_ARTICLE.search(before)) and not before.endswith("at most")
        is_local = name in self._folding.locals and not (after == "of" or (name in self._columns and is_searched))
        if is_local or (after == "’s" and not store):
            return typed if is_bare else f"the {typed}"
        if name in vocabulary.settings and name not in self._columns and name not in self._open:
            return self._setting(name, before)
        if isinstance(store, ZoneSpec):
            return self._zone(store, before, after, is_searched)
        is_quality = before.endswith((" is", " is not")) and after != "of" and not self._is_amount(name)
        if is_bare or is_quality or name[0] == "all":
            return typed
        if after == "of":
            return f"the {typed}"
        is_of_thing = name in self._columns or name in FACT_NAMES or (isinstance(store, ValueSpec) and store.on_things)
        if (store and store.per) or name in (("seat",), ("opponents",), ("teammates",), ("team",)):
            return f"your {typed}"
        return f"its {typed}" if is_of_thing and not (store and not store.keys) else f"the {typed}"

    def _is_amount(self, name: Name) -> bool:
        """As in "whose suit is the led suit", unlike "the card is wild"."""
        vocabulary = self._vocabulary
        if name in vocabulary.values:
            return vocabulary.values[name].kind is not Kind.TRUTH
        return name in vocabulary.terms and not self.is_condition(tokenise(vocabulary.terms[name]))

    def _setting(self, name: Name, before: str) -> str:
        if name in self._settings_worded:
            return self._settings_worded[name]
        words = self._folding.folded(tokenise(self._vocabulary.settings[name]))
        self._open.add(name)
        said = self.held(words, before)
        self._open.remove(name)
        return said

    def held(self, words: Words, before: str = "") -> str:
        """In `holds` and in settings, `deck` is the component and not the zone."""
        if self._vocabulary.component(tuple(token.text for token in words)):
            return f"the {Cursor(words).text()}"
        return self.amount(words, before)

    def _zone(self, spec: ZoneSpec, before: str, after: str, is_searched: bool) -> str:
        noun = zone_noun(spec)
        if before.endswith(("your", "their", "whose", "’s")):
            return noun
        if before.endswith(("most", "fewest")):
            return f"cards in their {noun}"
        whole = f"{'your' if spec.per and after != 'of' else 'the'} {noun}"
        if before.endswith(("any", "no")):
            return f"card in {whole}"
        if _COUNTS_CARDS.search(before):
            return f"cards in {whole}"
        return f"the cards in {whole}" if is_searched and not before.endswith("from") else whole
