"""A step that has no steps under it, as an instruction to a player."""

import re
from collections.abc import Callable
from dataclasses import replace

from punchboard.kit.nodes import ScalarNode
from punchboard.language.book.conditions import English
from punchboard.language.book.folding import Folding
from punchboard.language.book.inflection import about_player, about_them, capital, is_plural, singular, with_article
from punchboard.language.book.naming import called, zone_noun
from punchboard.language.book.passages import Passage, Unclear, sentence
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import Sentence
from punchboard.language.book.shapes import (
    LISTED,
    is_compound,
    is_no,
    is_nothing,
    is_number,
    is_open,
    is_yes,
    members,
    plain,
    searched,
)
from punchboard.language.book.watching import Compiled
from punchboard.language.book.wording import OwnWording
from punchboard.language.document import RulesDocument, sentences_in
from punchboard.language.model import Kind, Name, ValueSpec
from punchboard.language.narration import joined
from punchboard.language.tokens import DICE, NUMBER, name_of

_FIXED = {
    "each player takes a turn": "each player takes a turn, going round the table",
    **dict.fromkeys(("end turn", "end your turn"), "end your turn"),
    "go again": "take another turn after this one",
}
_FATES = {"next": ("go", "goes"), "first": ("go", "goes"), "out": ("are", "is"), "back in": ("are", "is")}
_WHOLE_PILE = ("hand", "deck", "pile", "stock", "trick", "row")


class Instructions:
    def __init__(self, document: RulesDocument, folding: Folding, english: English, own: OwnWording) -> None:
        self._folding, self._english, self._own = folding, english, own
        self._vocabulary = english.vocabulary
        self._endings, self._has_round = len(document.named("end")), "round" in document.sections
        played = [node for section, node in document.sections.items() if section != "strategy"]
        self._sentences = [name_of(each) for node in played for each in sentences_in(node)]
        self._triggers = [" ".join(name_of(event)) for event in document.named("triggers")]
        self._verbs: dict[str, Callable[[Sentence, Compiled], str]] = {
            "move": self._move,
            "pass": self._pass,
            "shuffle": lambda step, _: f"shuffle {english.the(step.tree())}",
            "swap": self._swap,
            "roll": self._roll,
            "reveal": self._reveal,
            "look at": lambda step, _: f"look at {self._things(step.tree())}",
            "set": self._set,
            "add": lambda step, _: self._change(step, "add", "to"),
            "subtract": lambda step, _: self._change(step, "subtract", "from"),
            "spend": self._spend,
            "let": self._let,
            "pick": self._pick,
            "may pick": lambda step, compiled: f"you may {self._pick(step, compiled)}",
            "obey": self._obey,
            "announce": self._announce,
            "take turns until": self._take_turns,
            "take a turn": lambda _, compiled: "take a turn" if compiled.scope.has_actor else "the next turn is taken",
            "stop repeating": lambda _, compiled: (
                f"stop {'going through them' if compiled.loop == 'for' else 'repeating'}"
            ),
            "reverse": self._reverse,
            "end round": self._end_round,
            "end game": self._end_game,
        }

    def told(self, typed: ScalarNode, compiled: Compiled) -> Passage:
        """Blank if there is nothing to tell."""
        step = Sentence(typed, compiled.scope, self._folding)
        cursor = step.cursor
        if fixed := cursor.take(*_FIXED):
            cursor.finish()
            return Passage(sentence(_FIXED[fixed]), is_command=not fixed.startswith("each"))
        if_able = cursor.trim("if able")
        verb = cursor.take(*self._verbs)
        text = self._verbs[verb](step, compiled) if verb else self._fate(step)
        cursor.finish()
        if text and if_able:
            text += (
                ", or as many as you can" if re.match(r"\w+ (the \w+ )?([2-9]|\d\d|as many)", text) else ", if you can"
            )
        is_command = text.startswith(("you ", "draw ", "do ", "stop ", f"{verb} ")) and verb != "let"
        return Passage(text and sentence(text), is_command=is_command)

    def _things(self, tree: Tree) -> str:
        """A search finds them all, even one for the highest; and the table is not moved, but what lies on it."""
        english, tree = self._english, plain(tree)
        if len(listed := list(members(tree))) > 1:
            said = [f"({self._things(each)})" if is_open(each) else self._things(each) for each in listed[:-1]]
            return joined([*said, self._things(listed[-1])])
        if searched(tree) is not tree and "sorted" not in tree.shape and "counted" not in tree.shape:
            return f"every {english.each(tree)}"
        is_pile = english.zone_of(tree) and tree.use and english.noun(tree.use).endswith(_WHOLE_PILE)
        return english.the(tree) if is_pile else english.closed(tree) if is_compound(tree) else english.holders(tree)

    def _move(self, step: Sentence, compiled: Compiled) -> str:
        english, cursor = self._english, step.cursor
        face_up = cursor.trim("face up")
        things = step.tree(step.reader.expression)
        said = self._things(things)
        if cursor.take("from"):
            source = english.the(step.tree(step.reader.listing))
            said += f" from {source}" if things.expr.depth else f", if it is in {source},"
        cursor.take("to")
        end = cursor.take("top of", "bottom of")
        place = english.the(step.tree(), one=True)
        if is_nothing(things) or (things.parts and is_number(things.parts[0], 0)):
            return ""
        drawn = re.fullmatch(r"(.+ cards?(?: as .+)?) (?:from|of) ((?:the|your) deck)", said)
        if drawn and place == "your hand" and things.expr.wanted and not end and "random" not in things.shape:
            told = f"draw {drawn[1].replace('the top card', 'a card')} from {drawn[2]}"
        else:
            told = f"move {said}{',' * is_open(things)} to {f'the {end} ' * bool(end)}{place}"
        return told + ", showing everyone" * face_up

    def _pass(self, step: Sentence, compiled: Compiled) -> str:
        name = step.cursor.words_until("to")
        step.cursor.take("to")
        step.reader.scope = replace(compiled.scope, has_actor=True)
        zone = zone_noun(self._vocabulary.zones[self._vocabulary.names[name]])
        return about_them(f"everyone passes your {zone} to {self._english.the(step.tree(), one=True)}, all at once")

    def _swap(self, step: Sentence, compiled: Compiled) -> str:
        first = step.tree(step.reader.listing)
        step.cursor.take("and")
        ours, theirs = (self._english.holders(each, one=True) for each in (first, step.tree(step.reader.listing)))
        return f"swap {ours}{',' * is_open(first)} with {theirs}"

    def _roll(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        start = cursor.at
        cursor.take("a", "an")
        if cursor.kind() == DICE:
            dice, _, sides = cursor.next().text.partition("d")
            kind = "" if sides == "6" else f"{sides}-sided "
            return f"roll {with_article(kind + 'die') if dice in ('', '1') else f'{dice} {kind}dice'}"
        name = self._vocabulary.names.get(step.reader.next_name(), ("die",) if cursor.peek() == "die" else ())
        is_dice = name == ("die",) or (self._vocabulary.component(name) and name not in self._vocabulary.zones)
        if is_dice and cursor.at + len(name) == len(cursor.tokens):
            typed, cursor.at = cursor.text(cursor.at), len(cursor.tokens)
            component = self._vocabulary.component(name)
            is_several = component and len(self._vocabulary.components.copies(component)) > 1
            return f"roll the {component if is_several else typed}"
        cursor.at = start
        return f"roll {self._things(step.tree())}"

    def _reveal(self, step: Sentence, compiled: Compiled) -> str:
        things = self._things(step.tree(step.reader.expression))
        return f"reveal {things}" + (f" to {self._english.the(step.tree())}" if step.cursor.take("to") else "")

    def _set(self, step: Sentence, compiled: Compiled) -> str:
        english, target = self._english, step.tree(step.reader.primary)
        step.cursor.take("to")
        value = step.tree()
        if self._is_hidden(target):
            return ""
        if value.expr.kind is not Kind.TRUTH or not target.use:
            return f"set {english.the(target)}{',' * is_open(target)} to {english.the(value, one=True)}"
        return self._flag(english.condition(target), value)

    def _flag(self, applies: str, value: Tree) -> str:
        if is_yes(value) or is_no(value):
            return self._flag_is(applies, "now applies" if is_yes(value) else "no longer applies")
        return f"{self._flag_is(applies, 'now applies')} if {self._english.condition(value)}; otherwise it does not"

    def _flag_is(self, applies: str, state: str) -> str:
        return applies.replace("” applies", f"” {state}", 1)

    def _change(self, step: Sentence, verb: str, joint: str) -> str:
        amount = step.tree(step.reader.expression)
        step.cursor.take(joint)
        target = step.tree(step.reader.primary)
        if self._is_hidden(target) or is_number(amount, 0):
            return ""
        said = self._english.the(amount, one=True)
        if is_open(amount) or amount.shape == "_ - _" or len(said.split()) > 14:
            return f"{verb} {joint} {self._english.the(target)}: {said}"
        return f"{verb} {said} {joint} {self._english.the(target)}"

    def _spend(self, step: Sentence, compiled: Compiled) -> str:
        english = self._english
        amount = None if step.cursor.take("a", "an") else step.tree(step.reader.sum)
        step.cursor.take("from")
        target = step.tree(step.reader.primary)
        if (amount is None or is_number(amount)) and english.is_yours(target) and target.use and not target.parts:
            name = target.use.typed
            number = amount.typed() if amount else "1"
            return f"spend {number} {singular(name) if number == '1' else english.noun(target.use)}"
        return f"spend {english.closed(amount) if amount else 1} from {english.the(target)}"

    def _let(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        start, name = cursor.at, cursor.words_until("be")
        typed = cursor.text(start, cursor.at)
        cursor.take("be")
        value = step.tree()
        if is_number(value) and not any(_target(each) == name for each in self._sentences):
            self._folding.fixed_names.append((compiled.names_after[name], value))
            return ""
        if is_yes(value) or is_no(value):
            return f"to begin with, “{typed}” {'applies' if is_yes(value) else 'does not apply'}"
        if value.expr.kind is Kind.TRUTH:
            return self._flag(f"“{typed}” applies", value)
        said = self._english.holders(value, one=not is_plural(typed) and value.expr.ranked)
        title = called(typed)
        return f"let {f'“{title}”' if title.startswith('the ') else title} be {said}"

    def _pick(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        at_random = cursor.trim("at random")
        lead = cursor.take("any number of", "up to", "at least")
        count = self._how_many(step) if lead != "any number of" else None
        if count and (span := cursor.take("to", "or more", "or")):
            most = None if span == "or more" else self._how_many(step)
            lead, count = f"{count.typed()} {span}", most
        start, name = cursor.at, cursor.words_until("from", "to")
        noun, start = cursor.text(start, cursor.at), cursor.at
        cursor.words_until("from")
        purpose = cursor.text(start, cursor.at)
        cursor.take("from")
        if name not in compiled.scope.names:
            step.reader.alias = name_of(singular(noun))
        if count or lead:
            what = self._english.so_many(count, noun) if count else noun
        else:
            what = noun if len(noun) < 3 else with_article(singular(noun))
        among = self._among(step.tree(), noun, several=bool(count or lead))
        return " ".join(filter(None, ["pick", lead, what, purpose, among, "at random" * at_random]))

    def _how_many(self, step: Sentence) -> Tree | None:
        """None for "a". In `pick number from 1 to 6`, "number" is what is picked, and not how many."""
        cursor, start = step.cursor, step.cursor.at
        if cursor.take("a", "an", "one"):
            return None
        is_plainly_amount = cursor.kind() == NUMBER or cursor.sees("(")
        is_amount = step.reader.amount() is not None
        rest = cursor.words_until("from", "to")
        cursor.at = start
        if is_plainly_amount or (is_amount and rest and is_plural(rest[-1])):
            return step.tree(step.reader.amount)
        return None

    def _among(self, tree: Tree, noun: str, several: bool) -> str:
        """The clauses of a search describe what is picked: "a card from your hand that is cheap"."""
        english, tree = self._english, plain(tree)
        start = searched(tree)
        is_all_there_are = start.shape in ("spaces", "space") or (start.shape.startswith("every") and not start.use)
        is_implied = is_all_there_are and english.head(start) == singular(noun)
        is_source = english.zone_of(start) or start.shape == "_ to _" or LISTED.fullmatch(start.shape)
        if not (is_implied or is_source) or (tree.shape.startswith("_ with") and is_open(tree.parts[0])):
            return f"from the {english.group(tree)}" if tree.expr.ranked else f"from {english.the(tree)}"
        if start is not tree:
            return (self._among(tree.parts[0], noun, several) + english.search(tree, several, singular(noun))).strip()
        if LISTED.fullmatch(tree.shape):
            return f"from among {english.the(tree)}"
        return "" if is_implied else f"from {english.the(tree).removeprefix('the numbers from ')}"

    def _obey(self, step: Sentence, compiled: Compiled) -> str:
        cursor, column = step.cursor, ""
        for keys in self._vocabulary.components.column_keys.values():
            if not column and (name := cursor.longest(keys)) and cursor.peek(len(name)) == "of":
                column = f"the {cursor.text(cursor.at, cursor.at + len(name))} of "
                cursor.at += len(name) + 1
        tree, english = step.tree(), self._english
        said = f"each {english.each(tree)}" if english.is_several(tree) else english.holders(tree)
        return f"do what {column}{said}{',' * is_open(tree)} says"

    def _announce(self, step: Sentence, compiled: Compiled) -> str:
        step.cursor.take("a", "an")
        event = " ".join(step.cursor.words_until("of"))
        about = f" for {self._english.holders(step.tree())}" if step.cursor.take("of") else ""
        return f"this counts as “{event}”{about}" if any(event in trigger for trigger in self._triggers) else ""

    def _take_turns(self, step: Sentence, compiled: Compiled) -> str:
        step.reader.scope = replace(compiled.scope, has_actor=True)
        until = self._english.condition(step.tree())
        return f"take turns, going round the table, until {about_player(until, 'the player about to go')}"

    def _end_round(self, step: Sentence, compiled: Compiled) -> str:
        if not compiled.is_in_turn:
            return "end the round, and skip the rest of its steps"
        if self._has_round:
            return "end your turn, stop taking turns, and go on with what is left of the round"
        return "end your turn and the round"

    def _reverse(self, step: Sentence, compiled: Compiled) -> str:
        step.cursor.take("turn order", "direction of play", "direction", "order of play", "order")
        return "reverse the order of play"

    def _end_game(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        cursor.take("with", "in", "by")
        name, cursor.at = cursor.text(cursor.at).strip("\"'"), len(cursor.tokens)
        return "end the game" + f" (see “{capital(name)}”)" * (self._endings > 1)

    def _fate(self, step: Sentence) -> str:
        """`PLAYER goes next`, `PLAYER is out` and `PLAYER misses a turn`."""
        english, cursor = self._english, step.cursor
        for fate, verbs in _FATES.items():
            if any(cursor.trim(f"{verb} {fate}") for verb in verbs):
                who = step.tree()
                return f"{self._subject(who, verbs)} {fate}"
        if not (cursor.trim("turn") or cursor.trim("turns")):
            raise Unclear
        subject = (
            "you miss" if cursor.sees("miss") else self._subject(step.tree(step.reader.listing), ("miss", "misses"))
        )
        cursor.take("miss", "misses")
        return f"{subject} {'a turn' if cursor.take('a') else english.so_many(step.tree(), 'turn')}"

    def _subject(self, who: Tree, verbs: tuple[str, str]) -> str:
        """With the verb that agrees with it."""
        english, is_one = self._english, verbs[0] == "go"
        said = english.the(who, one=is_one)
        is_many = who.shape == "you" or (english.is_several(who, is_one) and not said.startswith(("any ", "everyone")))
        return f"{said} {verbs[0] if is_many else verbs[1]}"

    def _is_hidden(self, target: Tree) -> bool:
        spec = target.use.store if target.use and not target.use.binding else None
        return isinstance(spec, ValueSpec) and self.is_bookkeeping(spec)

    def is_bookkeeping(self, spec: ValueSpec) -> bool:
        """A value that only the bots read, or that `wording` leaves out."""
        if self._own.of(spec.name, spec.source) == []:
            return True
        name = name_of(spec.name)
        stem = " ".join(map(singular, name))
        mentions = [each for each in self._sentences if stem in " ".join(map(singular, each))]
        changes = [each for each in mentions if _target(each) == name]
        return not (spec.per or spec.on_things or spec.keys) and len(mentions) <= len(changes) + 1


def _target(step: Name) -> Name:
    """What a `set`, an `add` or a `subtract` changes."""
    found = re.match(r"set (.+?) to |add .+? to (.+)|subtract .+ from (.+)", " ".join(step))
    return tuple(next(filter(None, found.groups())).split()) if found else ()
