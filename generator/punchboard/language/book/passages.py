"""What the rules say to a player, before it is typeset."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from punchboard.kit.nodes import ScalarNode
from punchboard.language.book.inflection import STAND_INS, capital, is_plural, with_article


class Unclear(Exception):
    """The book has no sound English for a sentence of the rules."""


class Doubt(NamedTuple):
    """A sentence of the rules that the designer should word."""

    sentence: ScalarNode
    key: str  # under `wording`
    is_as_typed: bool = False  # otherwise it is in English, but hard to follow
    changed_term: str = ""  # if the sentence is a kit's term, of which a family's wording knows nothing


@dataclass(frozen=True)
class Passage:
    text: str
    inner: tuple["Passage", ...] = ()
    title: str = ""  # in bold, before the text
    is_own: bool = False  # the text is from `wording`, and so may hold emphasis and icons
    has_options: bool = False  # what is inside it are alternatives, and not steps
    is_command: bool = False  # it starts with a verb, and so can be said of someone else
    doubts: tuple[Doubt, ...] = ()

    @property
    def is_sentence(self) -> bool:
        """Whether it can be made part of another sentence."""
        return not (self.inner or self.title or self.is_own or self.doubts or ". " in self.text)

    @property
    def words(self) -> str:
        return " ".join([self.title, self.text, *(passage.words for passage in self.inner)])

    def all_doubts(self) -> Iterator[Doubt]:
        yield from self.doubts
        for passage in self.inner:
            yield from passage.all_doubts()


class Topic(NamedTuple):
    heading: str  # blank for the first of a part, if it needs none
    passages: list[Passage]
    is_steps: bool = True


def our_words(passages: Sequence[Passage]) -> str:
    """All but those from `wording`."""
    return " ".join(f"{'' if each.is_own else each.text} {our_words(each.inner)}" for each in passages)


def sentence(text: str) -> str:
    return capital(text.rstrip(".")) + "."


def heading_of(name: str) -> str:
    """For "play {card}": "Play a card"."""
    name = re.sub(r"/\w+|[()]|\ban? (?=\{)", "", name)
    return capital(re.sub(r"\{\s*([^{}]*?)\s*\}", lambda slot: any_such(slot[1]), name))


def any_such(slot: str) -> str:
    if slot in STAND_INS:
        return STAND_INS[slot][0]
    return slot if len(slot) < 3 else f"some {slot}" if is_plural(slot) else with_article(slot)


def under(lead: Passage, inner: Sequence[Passage], joint: str = ", ") -> list[Passage]:
    """One short step joins the sentence that leads to it."""
    text = lead.text.rstrip(".")
    if len(inner) == 1 and not (lead.doubts or lead.is_own):
        only = inner[0]
        if only.is_sentence and not only.text.startswith(("If ", "For ", "Repeat", "Do this", "Only ")):
            start = 2 if only.text.startswith("“") else 1
            return [Passage(capital(f"{text}{joint}{only.text[:start].lower()}{only.text[start:]}"))]
        if only.has_options and only.text == "Choose one:" and not only.title:
            joint = ". Each time, " if text.startswith(("Repeat", "Do this")) else ", "
            return [replace(only, text=capital(f"{text}{joint}choose one:"))]
    return [replace(lead, text=f"{capital(text)}:", inner=tuple(inner), is_command=False)] if inner else []
