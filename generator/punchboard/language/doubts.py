"""Sentences that the language can play, but that read aloud as something else. Each is a warning or a hole."""

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from punchboard.language.document import is_built_in
from punchboard.language.holes import fall_into
from punchboard.language.model import Kind, ValueSpec
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr
from punchboard.problems import excerpt

_OF_ANOTHER = re.compile(r"['’]s |\bof ")
_SPEAKS_OF_SEVERAL = re.compile(
    r"\(*(?:(?:all|every|each)\b|(?:the )?(?:other )?\w+s (?:with|where|in|who|except)\b)", re.IGNORECASE
)


def minding_ties(scope: Scope, items: Expr) -> Expr:
    """For a step that takes a list: `player with the most coins` is then all who are level, which is a hole."""
    is_search = items.ranked and items.depth == 1 and "with" in name_of(items.text)
    if not is_search or _SPEAKS_OF_SEVERAL.match(items.text) or is_built_in(scope.source):
        return items
    find, tie = items.run, scope.vocabulary.holes.tie_of_all(items.text, scope.source)

    def found(state: GameState) -> Any:
        level = find(state)
        if len(level) > 1:
            fall_into(state, tie)
        return level

    return replace(items, run=found)


def doubt_word(scope: Scope, holder: Expr, word: Expr) -> None:
    """Quotes take any word, so they would hide a slip of the pen."""
    if not (word.constant and word.kind is Kind.WORD and word.text[:1] in "\"“'" and word.text):
        return
    printed = scope.vocabulary.components.words
    if holder.column and not holder.target:
        known = [words[holder.column.key] for words in printed.values() if holder.column.key in words]
        if word.value.casefold() in holder.column.values:
            return
    elif holder.kind is Kind.THING and name_of(word.value) not in printed:
        known = [each for words in printed.values() for each in words.values()]
    else:
        return
    if close := get_close_matches(word.value.casefold(), [each.casefold() for each in known], 1, 0.75):
        scope.doubt(f"{excerpt(holder.text)} is never {word.text}.", f"Did you mean '{close[0]}'?")


def doubt_self_comparison(scope: Scope, left: Expr, right: Expr) -> None:
    name = name_of(left.text)
    if left.column and name_of(right.text) in (("its", *name), (*name, "of", "it")) and name not in scope.names:
        hint = f"Name the outer item, as in `card in hand where any (table where {left.text} is card's {left.text})`."
        scope.doubt(f"{excerpt(left.text)} and {excerpt(right.text)} are both of the card that is being tried.", hint)
    elif name and name == name_of(right.text) and not (left.constant or name in scope.names):
        hint = "In a search, a bare name belongs to the item. Write `your` before it, or give the other its own name."
        scope.doubt(f"{excerpt(left.text)} is compared with itself.", hint)


def doubt_figure_of_one(scope: Scope, figure: str, items: Expr, is_followed_by_and: bool) -> None:
    """`highest score` reads as everyone's, but a bare value is one player's."""
    if figure in ("highest", "lowest") and is_followed_by_and and not items.depth:
        scope.doubt(f"`{figure}` looks only at {excerpt(items.text)}.", f"Write `{figure} of (A, B)`.")
        return
    if name_of(items.text) == ("roll",) and not items.depth:
        hint = "To read each die, keep the dice in a zone: `roll cup`, and then `highest of face of cup`."
        scope.doubt(f"`roll` is one number, the total, so `{figure}` has nothing to compare.", hint)
    spec = items.target.spec if items.target else None
    if spec and spec.per and not items.depth and len(name_of(items.text)) == len(name_of(spec.name)):
        message = f"`{figure} {items.text}` looks at one player's {spec.name} only."
        scope.doubt(message, f"Write `{figure} of {spec.name} of players`, or `your {spec.name}`.")


def doubt_own_for_all(scope: Scope, spec: ValueSpec, target: Expr, value: Expr) -> None:
    """`set coins of players to coins * 2` gives everyone twice yours."""
    bare = rf"(?<!your )(?<!'s )\b{re.escape(spec.name)}\b(?! of)"
    if spec.per and target.mapped and target.mapped.holders.kind is Kind.PLAYER and re.search(bare, value.text):
        hint = f"For their own, put `set {spec.name} to ...` under `each player:`. Otherwise write `your {spec.name}`."
        scope.doubt(f"All are set from your {spec.name}, and not each from their own.", hint)


def doubt_joined_lists(scope: Scope, first: Expr, second: Expr) -> None:
    """A search goes with the one list before it, and `except` takes one list after it."""
    outside = [name_of(re.sub(r"\(.*\)", "", each.text)) for each in (first, second)]
    if "except" in outside[0] or (first.zone and "where" in outside[1]):
        hint = "Use brackets, as in `(hand and market) where ...`, `hand and (market where ...)` or `except (A and B)`."
        scope.doubt(f"{excerpt(first.text)} and {excerpt(second.text)} are worked out apart, and then joined.", hint)


def doubt_askers_neighbour(scope: Scope, words: str) -> None:
    subject = scope.subject_of(Kind.PLAYER)
    if subject and subject.is_searched:
        hint = "For each one's own, write `player after it` or `its opponents`. Otherwise, name yours first with `let`."
        scope.doubt(f"In this search of players, `{words}` is the same one for them all.", hint)


def doubt_crowd(scope: Scope, items: Expr) -> None:
    if items.is_crowd:
        message = f"One is needed here, and {excerpt(items.text)} can be several, so only the first counts."
        scope.doubt(message, "Write `next player`, `highest of ...` or `any other player has ...`; or `pick` one.")


def doubt_their_and_your(scope: Scope, steps: Iterable[str]) -> None:
    """For the steps under `each player` or `as`, in which `their` was that player's."""
    if any(re.search(r"\byour\b", step, re.IGNORECASE) for step in steps):
        hint = "For the player whose turn it was, write `acting player's`. If one player is meant, use one word."
        scope.doubt("In these steps, `their` and `your` are the same player's.", hint)


def minding_blind_draw(scope: Scope, hand: Expr) -> Expr:
    """A hand is fanned out in no order, so a card that is known to be in it could not be picked at a table."""
    spec, find = hand.zone_spec, hand.run
    is_hidden_hand = hand.zone and spec and spec.seen_by in ("owner", "team") and not spec.ordered
    if not is_hidden_hand or is_built_in(scope.source) or not _OF_ANOTHER.search(hand.text):
        return hand
    hole = scope.vocabulary.holes.known_card(hand.text, scope.source)

    def found(state: GameState) -> Any:
        things, bit = find(state), state.actor.bit
        if len(things) > 1 and not things[0].zone.info.viewers & bit and any(thing.seen & bit for thing in things):
            state.statistics.events[hole] += 1  # To say so aloud could give a secret away.
        return things

    return replace(hand, run=found)
