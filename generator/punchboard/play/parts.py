"""The printed components as rules see them. A value that cannot be read is reported, and reading goes on."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from punchboard.kit import values
from punchboard.kit.model import Component, Kit
from punchboard.kit.nodes import MapNode, source_of
from punchboard.play.text.reading import CardReader, SimplePhrases
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

T = TypeVar("T")
LARGEST = 1_000_000
MISSING_PART = "missing-component"


def plain(text: str) -> str:
    """A word as rules compare it: "Bad_Guy" and " bad  guy" are both "bad guy"."""
    return " ".join(text.replace("_", " ").casefold().split())


class Values:
    """Named values as typed. A blank one takes the default; with no default, it is an error."""

    def __init__(self, name: str, cells: Mapping[str, object], source: Source, problems: Problems) -> None:
        self.name, self.source, self._cells, self._problems = name, source, cells, problems

    def __repr__(self) -> str:
        return self.name

    def has(self, key: str) -> bool:
        value = self._cells.get(key)
        return bool(value.strip() if isinstance(value, str) else value)

    def where(self, key: str) -> Source:
        return source_of(self._cells.get(key), self.source)

    def text(self, key: str, default: str | None = None) -> str:
        return self._read(key, default, "", str.strip)

    def flag(self, key: str, default: bool = False) -> bool:
        return self._read(key, default, False, values.flag)

    def whole(self, key: str, default: int | None = None, *, least: int = -LARGEST, most: int = LARGEST) -> int:
        return self._read(key, default, max(least, 0), lambda text: _whole(text, least, most))

    def wholes(
        self, key: str, default: Sequence[int] | None = None, *, least: int = -LARGEST, most: int = LARGEST
    ) -> list[int]:
        def convert(text: str) -> list[int]:
            if not (words := re.findall(r"[^\s,;\[\]]+", text)):
                raise Fault("bad-value", "The list is empty.", "Write it like [1, 2, 3].")
            return [_whole(word, least, most) for word in words]

        return self._read(key, None if default is None else list(default), [], convert, lists=True)

    def one_of(self, key: str, words: Sequence[str], default: str | None = None) -> str:
        return self._read(key, default, "", lambda text: _word(text, words))

    def some_of(self, key: str, words: Sequence[str]) -> set[str]:
        """The words in a value such as "start hq". One of `words` may itself hold a space."""
        known = "".join(rf"{re.escape(plain(word))}\b|" for word in sorted(words, key=len, reverse=True))

        def convert(text: str) -> set[str]:
            return {_word(word, words) for word in re.findall(known + r"[^\s,;/+]+", plain(text))}

        return self._read(key, set(), set(), convert, lists=True)

    def entries(self, key: str) -> list["Values"]:
        """A list of mappings."""
        found = self._cells.get(key) or []
        if isinstance(found, list) and all(isinstance(entry, MapNode) for entry in found):
            return [Values(f"an entry of {key}", entry, entry.source, self._problems) for entry in found]
        self._problems.error(
            "bad-value", f"The '{key}' of {self.name} is not a list.", self.where(key), "Write it as [{key: value}]."
        )
        return []

    def _read(self, key: str, default: T | None, stand_in: T, convert: Callable[[str], T], lists: bool = False) -> T:
        if not self.has(key) and not (lists and self._cells.get(key) == []):
            self._absent(key, needed=default is None)
            return stand_in if default is None else default
        value = self._cells[key]
        if lists and isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = " ".join(value)
        try:
            if not isinstance(value, str):
                raise Fault("bad-value", "It is not a plain value.", "Write it without brackets or keys.")
            return convert(value)
        except Fault as fault:
            message = f"The rules cannot use the '{key}' of {self.name}. {fault.message}"
            self._problems.error(fault.code, message, self.where(key), fault.hint)
            return stand_in

    def _absent(self, key: str, needed: bool) -> None:
        if needed:
            message = f"The rules need a value for the '{key}' of {self.name}."
            self._problems.error("missing-value", message, self.where(key), f"Fill in '{key}'.")
        elif key not in self._cells:
            # The default would hide a slip of the pen.
            for typed in get_close_matches(key, self._cells, n=1, cutoff=0.85):
                message = f"The rules read '{key}', not '{typed}', so they use their own default."
                place = source_of(typed, Source(self.source.file))
                self._problems.warning("unread-value", message, place, f"If you meant '{key}', rename it.")


def _whole(text: str, least: int, most: int) -> int:
    number = values.whole(text)
    if not least <= number <= most:
        raise Fault("bad-value", f"{number:,} is out of range.", f"Use a number from {least:,} to {most:,}.")
    return number


def _word(text: str, words: Sequence[str]) -> str:
    for word in words:
        if plain(word).replace(" ", "") == re.sub(r"[ -]", "", plain(text)):
            return word
    raise Fault("bad-value", f"{excerpt(text)} means nothing to them.", suggest(text, words))


class Card(Values):
    """One row of a deck, or of any other pieces. Its copies are all the same object."""

    id: str
    count: int
    component: str
    _order: int


class Space(Values):
    """A space of a board. `links` are the spaces one step away: on a track, onward, with the main line first."""

    id: str
    links: tuple["Space", ...]
    branch: str
    component: str


class Parts:
    """What is in the box. `vars` are the kit's vars, and `options` the keys beside `use` under `rules`."""

    def __init__(self, kit: Kit, problems: Problems) -> None:
        self._kit, self._problems = kit, problems
        self._cards: dict[str, list[Card]] = {}
        self._spaces: dict[str, dict[str, Space]] = {}
        self._reader = CardReader(kit.vars, problems)
        self.vars = Values("the vars", kit.vars, kit.vars.source, problems)
        self.options = Values("the rules", kit.rules or {}, source_of(kit.rules, kit.source), problems)

    def names(self, kind: str) -> list[str]:
        """The components of one kind, such as "deck" or "board"."""
        return [name for name, component in self._kit.components.items() if component.kind == kind]

    def where(self, name: str) -> Source:
        component = self._kit.components.get(name)
        return component.source if component else self._kit.source

    def cards(self, name: str) -> list[Card]:
        """One entry for each copy that is printed."""
        if name not in self._cards:
            component = self._component(name)
            self._cards[name] = []
            for row in component.rows if component else ():
                card = Card(" ".join(row.name.split()), row.cells, row.source, self._problems)
                card.id, card.count, card.component = row.id, row.count, name
                card._order = sum(map(len, self._cards.values()))
                self._cards[name].append(card)
        return [card for card in self._cards[name] for _ in range(card.count)]

    def spaces(self, name: str) -> dict[str, Space]:
        """A board's spaces, by id."""
        if name not in self._spaces:
            component = self._component(name)
            if component and not component.board:
                self._problems.error(MISSING_PART, f"'{name}' is not a board.", component.source, "Use `kind: board`.")
            printed = component.board.spaces if component and component.board else {}
            spaces = {id: Space(f"space {id}", s.cells, s.source, self._problems) for id, s in printed.items()}
            for id, space in spaces.items():
                space.id, space.branch, space.component = id, printed[id].branch, name
                space.links = tuple(spaces[link] for link in printed[id].links)
            self._spaces[name] = spaces
        return dict(self._spaces[name])

    def effects(self, card: Card, phrases: Mapping[str, str], key: str = "text") -> list[tuple[str, tuple[int, ...]]]:
        """What a card's text says to do, in order: for each phrase that it uses, the phrase's name and its numbers.

        `phrases` gives a name to each pattern, as in {"Gain {number} health": "heal"}. A sentence that matches none
        is left out and warned of, and the verdict then says that the card was not played in full.
        """
        known = _simple_phrases(tuple(phrases.items()))
        matches = self._reader.read(card, card.text(key, ""), card.where(key), known.book, can_teach=False)
        return [effect for match in matches for effect in known.effects(match)]

    def error(self, message: str, at: Source, hint: str = "") -> None:
        """Report a value that the rules cannot make sense of. No game is played."""
        self._problems.error("bad-value", message, at, hint)

    def _component(self, name: str) -> Component | None:
        component = self._kit.components.get(name)
        if component is None:
            near = get_close_matches(name, self._kit.components, n=1)
            hint = f"If '{near[0]}' is meant, rename it." if near else "Add it under `components`."
            self._problems.error(MISSING_PART, f"The rules need a component called '{name}'.", self._kit.source, hint)
        return component


@lru_cache(maxsize=16)
def _simple_phrases(names: tuple[tuple[str, str], ...]) -> SimplePhrases:
    return SimplePhrases(dict(names))


def card_reader(parts: Parts) -> CardReader:
    """What has read the cards' text, and knows how many are played in full. It is for the engine, not for rules."""
    return parts._reader


def cells_of(card: Card) -> dict[str, str]:
    """Every cell, without counting as a reading of any. It too is for the engine."""
    return {key: cell for key, cell in card._cells.items() if isinstance(cell, str)}
