"""What the rules say to a player, before it is typeset."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Passage:
    text: str
    inner: tuple["Passage", ...] = ()
    title: str = ""  # in bold, before the text
    is_own: bool = False  # the text is from `wording`, and so may hold emphasis and icons
    has_options: bool = False  # what is inside it are alternatives, and not steps

    @property
    def is_sentence(self) -> bool:
        """Whether it can be made part of another sentence."""
        return not (self.inner or self.title or self.is_own or ". " in self.text)

    @property
    def words(self) -> str:
        return " ".join([self.title, self.text, *(passage.words for passage in self.inner)])


class Topic(NamedTuple):
    heading: str  # blank for the first of a part, if it needs none
    passages: list[Passage]
    is_steps: bool = True


def capital(text: str) -> str:
    start = 2 if text.startswith("“") else 1
    return text[:start].upper() + text[start:]


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].casefold() in 'aeiou' else 'a'} {noun}"


def sentence(text: str) -> str:
    return capital(text.rstrip(".")) + "."
