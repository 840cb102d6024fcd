"""The steps that handle cards, dice and pieces, in words."""

import re
from dataclasses import replace

from punchboard.language.book.conditions import English
from punchboard.language.book.inflection import about_them, with_article
from punchboard.language.book.naming import zone_noun
from punchboard.language.book.reading import Tree
from punchboard.language.book.saying import Sentence
from punchboard.language.book.shapes import (
    COUNT,
    is_compound,
    is_nothing,
    is_number,
    is_open,
    members,
    plain,
    searched,
)
from punchboard.language.book.watching import Compiled
from punchboard.language.narration import joined
from punchboard.language.tokens import DICE

_WHOLE_PILE = ("hand", "deck", "pile", "stock", "trick", "row")


class Handling:
    def __init__(self, english: English) -> None:
        self._english, self._vocabulary = english, english.vocabulary

    def things(self, tree: Tree) -> str:
        """A search finds them all, even one for the highest; and the table is not moved, but what lies on it."""
        english, tree = self._english, plain(tree)
        if len(listed := list(members(tree))) > 1:
            said = [f"({self.things(each)})" if is_open(each) else self.things(each) for each in listed[:-1]]
            return joined([*said, self.things(listed[-1])])
        if searched(tree) is not tree and "sorted" not in tree.shape and "counted" not in tree.shape:
            return f"every {english.each(tree)}"
        is_pile = english.zone_of(tree) and tree.use and english.noun(tree.use).endswith(_WHOLE_PILE)
        return english.the(tree) if is_pile else english.closed(tree) if is_compound(tree) else english.holders(tree)

    def move(self, step: Sentence, compiled: Compiled) -> str:
        english, cursor = self._english, step.cursor
        shown = ", showing everyone" * cursor.trim("face up")
        things = step.tree(step.reader.expression)
        said = self.things(things)
        if cursor.take("from"):
            source = english.the(step.tree(step.reader.listing))
            said += f" from {source}" if things.expr.depth else f", if it is in {source},"
        cursor.take("to")
        end = cursor.take("top of", "bottom of")
        place = english.the(step.tree(), one=True)
        if is_nothing(things) or (things.parts and is_number(things.parts[0], 0)):
            return ""
        if limit := self._filled_to(things, place):
            return f"move cards from {english.the(things.parts[-1])} to {place} until it holds {limit}" + shown
        drawn = re.fullmatch(r"(.+ cards?(?: as .+)?) (?:from|of) ((?:the|your) deck)", said)
        if drawn and place == "your hand" and things.expr.wanted and not end and "random" not in things.shape:
            told = f"draw {drawn[1].replace('the top card', 'a card')} from {drawn[2]}"
        else:
            told = f"move {said}{',' * is_open(things)} to {f'the {end} ' * bool(end)}{place}"
        return told + shown

    def _filled_to(self, things: Tree, place: str) -> str:
        """The 5 of `move (5 - number of market) cards from deck to market`."""
        english = self._english
        if things.shape != "_ cards from _" or things.parts[0].shape != "_ - _" or english.head(things) != "card":
            return ""
        limit, held = things.parts[0].parts
        is_its_own = (
            COUNT.fullmatch(held.shape) and english.zone_of(held.parts[0]) and english.the(held.parts[0]) == place
        )
        return english.closed(limit) if is_its_own and not english.is_by_chance(things.parts[-1]) else ""

    def pass_on(self, step: Sentence, compiled: Compiled) -> str:
        name = step.cursor.words_until("to")
        step.cursor.take("to")
        step.reader.scope = replace(compiled.scope, has_actor=True)
        zone = zone_noun(self._vocabulary.zones[self._vocabulary.names[name]])
        return about_them(f"everyone passes your {zone} to {self._english.the(step.tree(), one=True)}, all at once")

    def swap(self, step: Sentence, compiled: Compiled) -> str:
        first = step.tree(step.reader.listing)
        step.cursor.take("and")
        ours, theirs = (self._english.holders(each, one=True) for each in (first, step.tree(step.reader.listing)))
        return f"swap {ours}{',' * is_open(first)} with {theirs}"

    def roll(self, step: Sentence, compiled: Compiled) -> str:
        cursor = step.cursor
        start = cursor.at
        cursor.take("a", "an")
        if cursor.kind() == DICE:
            dice, _, sides = cursor.next().text.partition("d")
            return _plain_dice(dice, sides)
        if several := re.fullmatch(r"(\d+) dice(?: of (\d+) sides)?", cursor.text(cursor.at)):
            cursor.at = len(cursor.tokens)
            return _plain_dice(several[1], several[2] or "6")
        if not self._vocabulary.components.has_dice and cursor.peek(1) and cursor.tokens[-1].text == "dice":
            cursor.cut(len(cursor.tokens) - 1)
            return f"roll {self._english.so_many(step.tree(), 'die')}"
        name = self._vocabulary.names.get(step.reader.next_name(), ("die",) if cursor.peek() == "die" else ())
        is_dice = name == ("die",) or (self._vocabulary.component(name) and name not in self._vocabulary.zones)
        if is_dice and cursor.at + len(name) == len(cursor.tokens):
            typed, cursor.at = cursor.text(cursor.at), len(cursor.tokens)
            component = self._vocabulary.component(name)
            is_several = component and len(self._vocabulary.components.copies(component)) > 1
            return f"roll the {component if is_several else typed}"
        cursor.at = start
        return f"roll {self.things(step.tree())}"

    def reveal(self, step: Sentence, compiled: Compiled) -> str:
        things = self.things(step.tree(step.reader.expression))
        return f"reveal {things}" + (f" to {self._english.the(step.tree())}" if step.cursor.take("to") else "")

    def obey(self, step: Sentence, compiled: Compiled) -> str:
        cursor, column = step.cursor, ""
        for keys in self._vocabulary.components.column_keys.values():
            if not column and (name := cursor.longest(keys)) and cursor.peek(len(name)) == "of":
                column = f"the {cursor.text(cursor.at, cursor.at + len(name))} of "
                cursor.at += len(name) + 1
        tree, english = step.tree(), self._english
        said = f"each {english.each(tree)}" if english.is_several(tree) else english.holders(tree)
        return f"do what {column}{said}{',' * is_open(tree)} says"


def _plain_dice(count: str, sides: str) -> str:
    if count in ("", "1"):
        return f"roll {with_article('die' if sides == '6' else f'{sides}-sided die')}"
    return f"roll {count} dice" + f" of {sides} sides each" * (sides != "6")
