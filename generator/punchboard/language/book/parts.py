"""The parts of the rules that a book can print: the set-up, the turn, the endings and a glossary."""

import json
import re
from dataclasses import replace
from functools import cached_property

from punchboard.kit.nodes import Node, ScalarNode, source_of
from punchboard.language import keys
from punchboard.language.book.changes import Changes
from punchboard.language.book.common_words import common_words
from punchboard.language.book.conditions import English
from punchboard.language.book.contents import Contents
from punchboard.language.book.declared import Declared
from punchboard.language.book.folding import Folding
from punchboard.language.book.inflection import about_player, is_plural, with_your_neighbours
from punchboard.language.book.naming import zone_noun
from punchboard.language.book.passages import Doubt, Passage, Topic, Unclear, our_words, sentence, under
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import said, whole_tree
from punchboard.language.book.shapes import is_compound, is_no, is_open
from punchboard.language.book.telling import Telling
from punchboard.language.book.watching import Watch
from punchboard.language.book.wording import OwnWording
from punchboard.language.document import RulesDocument, one_of, read_keys, sentence_of
from punchboard.language.endings import OUTRIGHT_WIN
from punchboard.language.model import ValueSpec, ZoneSpec
from punchboard.language.primaries import NOUNS
from punchboard.language.program import Program
from punchboard.language.scope import Scope
from punchboard.language.tokens import Cursor, name_of, tokenise
from punchboard.play.text.sentences import singular
from punchboard.problems import Problems, excerpt

_CHECKED = {"always": "as soon as", "after each turn": "after a turn, if", "after each round": "after a round, if"}
_EVENTS = ("starts", "begins", "ends", "enters", "leaves", "rises", "falls", "is announced")
_PLURAL_CHANGE = re.compile(r"when(ever)? (your )?(?P<value>.+) (rise|fall)", re.IGNORECASE)


class RulesText:
    """Each part warns of the sentences in it that need `wording`."""

    def __init__(self, document: RulesDocument, program: Program, watch: Watch, problems: Problems) -> None:
        self._document, self._program, self._problems = document, program, problems
        vocabulary = self._vocabulary = program.vocabulary
        self._folding = Folding(vocabulary)
        self.own = OwnWording(document, vocabulary, self._folding, Changes(document, vocabulary, watch))
        settings = vocabulary.settings.items()
        worded = {name: text for name, typed in settings if (text := self.own.text(" ".join(name), typed.source))}
        self._folding.worded = worded
        contents = Contents(vocabulary, watch, Folding(vocabulary))
        self._english = English(vocabulary, contents, worded, watch.puts_players_out)
        self._telling = Telling(document, watch, self._folding, self._english, self.own)
        self._declared = Declared(document, self._folding, self._english, self.own, self._telling.counting)

    def setup(self) -> list[Topic]:
        return self._checked(self._setup)

    def order_of_play(self) -> list[Topic]:
        """For a book that has no words of the designer's to lead up to the turn."""
        turn, round_ = map(self._document.sections.get, ("turn", "round"))
        if turn is None and round_ is not None and self.own.of("round", round_.source) is None:
            return [Topic("", [Passage("Play round after round until the game ends. This is one.")], is_steps=False)]
        if turn is None or round_ is not None or len(self._vocabulary.layout.players) == 1:
            return []
        if self.own.of("turn", turn.source) is not None or self.own.of("round", self._document.source) is not None:
            return []
        lead = Passage("Players take turns, going round the table. This is what you do on yours.")
        return [Topic("", [lead], is_steps=False)]

    def turn(self) -> list[Topic]:
        return self._checked(self._turn)

    def end(self) -> list[Topic]:
        return self._checked(self._end)

    def glossary(self) -> list[Topic]:
        """Of the names that the book or a card uses. A term may bring in others."""
        endings = [replace(passage, title="") for topic in self._end for passage in topic.passages]
        passages = [*(passage for topic in (*self._setup, *self._turn) for passage in topic.passages), *endings]
        used = [passage.words for passage in passages]
        used += self.own.changed_terms
        used += [match.text for matches in self._program.said.values() for match in matches]
        waiting, entries = dict(self._declared.entries(our_words(passages))), list[Passage]()
        while (stems := _stems(" ".join(used))) and (found := [name for name in waiting if _stems(name) in stems]):
            entries += [waiting.pop(name) for name in found]
            used = [entry.text for entry in entries]
        entries += self._keywords({entry.title for entry in entries})
        entries += self._declared.orders()
        entries += common_words([*passages, *entries], self._document)
        return self._checked([Topic("", sorted(entries, key=lambda entry: entry.title.casefold()), is_steps=False)])

    def _keywords(self, titles: set[str]) -> list[Passage]:
        """The wording for each word, such as Taunt, that is played on a card."""
        found = {sentence(word): words for word, words in self.own.of_keywords() if _stems(word) in self._on_cards}
        return [Passage(words, title=title, is_own=True) for title, words in found.items() if title not in titles]

    def warn_of_strays(self) -> None:
        self.own.warn_of_strays(self._problems, lambda word: _stems(word) in self._on_cards)

    @cached_property
    def _on_cards(self) -> str:
        return _stems(" ".join(match.text for matches in self._program.said.values() for match in matches))

    def _checked(self, topics: list[Topic]) -> list[Topic]:
        for doubt in (doubt for topic in topics for passage in topic.passages for doubt in passage.all_doubts()):
            self._warn(doubt)
        return topics

    def _warn(self, doubt: Doubt) -> None:
        typed, hint = excerpt(doubt.sentence, 80), f"Under `wording`, add the line  {_as_key(doubt.key)}: YOUR WORDS"
        if doubt.changed_term:
            part, term = excerpt(doubt.key, 80), doubt.changed_term
            message = f"The rulebook has the family's words for {part}, which may not hold with your own '{term}'."
            hint += f"  If they do hold, explain the term instead:  {_as_key(term)}: YOUR WORDS"
        elif doubt.is_as_typed:
            message = f"The rulebook has no plain English for {typed}, and prints it as it is typed."
        else:
            message = f"The rulebook's sentence for {typed} is too long to follow."
        self._problems.warning("unworded-rule", message, doubt.sentence.source, hint)

    @cached_property
    def _setup(self) -> list[Topic]:
        return self._with_actions([Topic("", [*self._declared.opening(), *self._section("setup")])])

    @cached_property
    def _turn(self) -> list[Topic]:
        in_round, in_turn = self._section("round"), self._section("turn")
        topics = [Topic("A round", in_round), Topic("Your turn" if in_round else "", in_turn)]
        if not (in_round and in_turn):
            topics[0] = Topic("", in_round)
        triggers = [passage for pair in self._document.named("triggers").items() for passage in self._trigger(*pair)]
        return self._with_actions([*topics, Topic("At any time", triggers, is_steps=False)])

    @cached_property
    def _end(self) -> list[Topic]:
        endings = self._document.named("end")
        told = [passage for name, node in endings.items() for passage in self._ending(name, node, len(endings) > 1)]
        if OUTRIGHT_WIN in self._program.endings and OUTRIGHT_WIN not in endings:
            told.append(Passage(f"The game {'also ' * bool(told)}ends at once when a step or a card says who wins."))
        return self._with_actions([Topic("", told, is_steps=False)])

    def _section(self, name: str) -> list[Passage]:
        node = self._document.sections.get(name)
        if node is None:
            return self.own.of(name, self._document.source) or []
        own = self.own.of(name, node.source)
        return self._telling.steps(node, is_outermost=True) if own is None else own

    def _with_actions(self, topics: list[Topic]) -> list[Topic]:
        """Each action that the steps send the reader to, in the order in which it is met, and below all that say so."""
        waiting, self._telling.sections = list(self._telling.sections.values()), {}
        topics = [topic for topic in topics if topic.passages]
        while True:
            text = _words(topics)
            met = sorted((text.find(each.heading.casefold()), at) for at, each in enumerate(waiting))
            ready = [waiting[at] for place, at in met if place >= 0]
            if not ready:
                return topics
            later = _words(waiting)
            first = next((each for each in ready if f"{each.heading.casefold()} (see below)" not in later), ready[0])
            topics.append(first)
            waiting.remove(first)

    def _trigger(self, event: str, node: Node) -> list[Passage]:
        if (own := self.own.of(event, node.source)) is not None:
            return own
        lead = said(ScalarNode(event, source_of(event, node.source)), lambda: self._event(event))
        return under(lead, self._telling.steps(node), ": ")

    def _event(self, typed: str) -> str:
        vocabulary = self._vocabulary
        changed = _PLURAL_CHANGE.fullmatch(typed)
        is_of_value = changed and vocabulary.names.get(name_of(changed["value"])) in vocabulary.values
        cursor = Cursor(tokenise(f"{typed}s" if is_of_value else typed))
        cursor.take("when", "whenever")
        cursor.take("a", "an", "each", "any", "your")
        start, name = cursor.at, cursor.words_until(*_EVENTS)
        what, verb = cursor.text(start, cursor.at), cursor.take(*_EVENTS)
        cursor.take("your")
        if name in (("round",), ("game",)):
            return f"{'whenever a round' if name == ('round',) else 'when the game'} {verb}"
        if name == ("turn",):
            return f"whenever your turn {verb}"
        if verb in ("", "is announced"):
            return f"whenever something that you do counts as “{what}”"
        held = name if verb in ("rises", "falls") else cursor.words_until()
        store = vocabulary.store(vocabulary.names.get(held, held)) or vocabulary.zones.get(("in", *held))
        if store is None:
            raise Unclear
        if isinstance(store, ZoneSpec):
            thing = what if what in NOUNS else "card"
            event = f"a {thing} {verb} {'your' if store.per else 'the'} {zone_noun(store)}"
        else:
            is_on_things = isinstance(store, ValueSpec) and store.on_things
            event = f"{'a card’s' if is_on_things else 'your' if store.per else 'the'} {what} "
            event += (verb[:-1] if is_plural(what) else verb) + " by any number" * (not is_on_things)
        doer = "who moved it" if isinstance(store, ZoneSpec) else "concerned"
        return f"whenever {event}" + f", the player {doer} does this" * (not store.per)

    def _ending(self, name: str, node: Node, is_titled: bool) -> list[Passage]:
        record, title = read_keys(node, keys.ENDING, name), sentence(name) * is_titled
        reads = self._vocabulary.actor_reads
        test = self._tree(record["when"]) if "when" in record else None
        is_tried_for_each = self._vocabulary.actor_reads > reads
        if test and is_no(test):
            return []
        if (own := self.own.of(name, node.source)) is not None:
            return [replace(passage, title=title * (passage is own[0])) for passage in own]
        when = Passage("" if is_titled else "The game ends when a step says so.")
        if "when" in record:
            when = said(sentence_of(record["when"]), lambda: self._when(record, test, is_tried_for_each))
        is_alone = len(self._vocabulary.layout.players) == 1
        you = "you" if is_alone else "the player who ended it"
        if re.search(r"(if|as soon as),? (a|for any one) player\b", when.text):
            you = "that player"
        elif "when" in record and not (is_alone or is_tried_for_each) and self._check(record) == "after each round":
            you = "the player whose turn would be next"
        winner = said(sentence_of(record["winner"]), lambda: self._winner(record["winner"], you))
        wins = winner.text + " Players who are level share the win." * ("ties" in record)
        wins += " A team wins together." * ("teams" in self._document.sections)
        is_own = any(self._worded(record[key]) for key in ("when", "winner") if key in record)
        first = self._telling.steps(record["first"]) if "first" in record else []
        if not first:
            return [Passage(f"{when.text} {wins}".strip(), (), title, is_own, doubts=when.doubts + winner.doubts)]
        doer = f" {you} does this" * (not is_alone and any(map(_speaks_to_you, first)))
        lead = f"{when.text} Then{doer}:" if when.text else f"When it ends{',' * bool(doer)}{doer}:"
        return [Passage(lead, (*first, replace(winner, text=wins, is_own=is_own)), title, is_own, doubts=when.doubts)]

    def _tree(self, node: Node) -> Tree | None:
        return whole_tree(sentence_of(node), Scope(self._vocabulary, node.source), self._folding)

    def _worded(self, node: Node) -> str | None:
        return self.own.text(sentence_of(node), node.source)

    def _check(self, record: dict[str, Node]) -> str:
        return one_of(record, "check", "after each round" if "round" in self._document.sections else "after each turn")

    def _when(self, record: dict[str, Node], test: Tree | None, is_tried_for_each: bool) -> str:
        condition = self._worded(record["when"])
        is_tried_for_each = is_tried_for_each and not condition
        if not condition:
            if test is None:
                raise Unclear
            condition = with_your_neighbours(self._english.condition(test))
        lead = f"the game ends {_CHECKED[self._check(record)]}"
        if len(self._vocabulary.layout.players) == 1 or not (is_tried_for_each or re.search(r"\byour?\b", condition)):
            return f"{lead} {condition}"
        if condition.startswith("you"):
            return f"{lead} {about_player(condition, 'a player')}"
        return f"{lead}, for any one player, {about_player(condition, 'that player')}"

    def _winner(self, node: Node, you: str) -> str:
        english, tree, who = self._english, self._tree(node), self._worded(node)
        if tree is None:
            raise Unclear
        is_long = is_open(tree) or is_compound(tree)
        if who:
            is_many, is_long = bool(re.match(r"(the |all |your )?(other )?(players|opponents)\b", who)), False
        elif tree.shape == "_ and _":
            who, is_many = english.the(tree), True
        elif english.is_several(tree) and tree.shape != "everyone" and not is_compound(tree):
            who, is_many = f"every {english.group(tree, several=False)}", False
        else:
            who, is_many = english.the(tree), tree.shape == you
        if you != "you":
            who = re.sub(r"^your (\w+|\w+ player)$", r"the \1 of you", with_your_neighbours(who))
            who = about_player(who, you)
        if is_long or "," in who:
            return f"the win goes to {who}"
        return f"{who} {'win' if is_many else 'wins'}"


def _speaks_to_you(passage: Passage) -> bool:
    """Other than in steps that say who `you` is."""
    if "does this" in passage.text:
        return False
    return bool(re.search(r"(?i)\byour?\b", passage.text)) or any(map(_speaks_to_you, passage.inner))


def _as_key(key: str) -> str:
    return json.dumps(str(key), ensure_ascii=False)  # YAML reads JSON's quoting


def _words(topics: list[Topic]) -> str:
    return " ".join(passage.words for topic in topics for passage in topic.passages).casefold()


def _stems(text: str) -> str:
    return " ".join(["", *map(singular, re.findall(r"[^\W_]+", text.casefold())), ""])
