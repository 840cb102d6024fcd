"""Sentences that the language can play, but that read aloud as something else. Each is a warning or a hole."""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from punchboard.language.document import is_built_in
from punchboard.language.holes import fall_into
from punchboard.language.model import Kind, Name, ValueSpec
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr
from punchboard.language.zones import likeness
from punchboard.play.text.sentences import singular
from punchboard.problems import excerpt

_KINDS = ("suit", "rank", "colour", "color")
_PATTERNS = {"different": "all different", "matching": "all the same", "identical": "all the same"}
_SPEAKS_OF_ONE = re.compile(r"\(*(?:other )?(?:player|opponent|card|space) (?:with|where|in)\b", re.IGNORECASE)


def minding_ties(scope: Scope, items: Expr) -> Expr:
    """For a step that takes a list: `player with the most coins` is then all who are level, which is a hole."""
    if not (items.ranked and items.depth == 1 and _SPEAKS_OF_ONE.match(items.text)) or is_built_in(scope.source):
        return items
    find, tie = items.run, scope.vocabulary.holes.tie_of_all(items.text, scope.source)

    def found(state: GameState) -> Any:
        level = find(state)
        if len(set(map(likeness, level))) > 1:
            fall_into(state, tie)
        return level

    return replace(items, run=found)


def doubt_whole_component(scope: Scope, things: Expr) -> None:
    """A name that was meant for what was picked falls to the component `cards`, and so means every card."""
    name = name_of(things.text)
    if not (things.component and name) or things.narrowed:
        return
    one, every = (*name[:-1], singular(name[-1])), f"For all of them, write `all {things.component}`."
    message = (
        f"Here {excerpt(things.text)} means all the {things.component}, wherever they lie, and not what was picked."
    )
    picked = [typed for typed, binding in scope.names.items() if binding.is_picked and typed[0] != "that"]
    if longer := [typed for typed in picked if typed[1:] and typed[-len(name) :] == name]:
        scope.doubt(message, f"For what was picked, write `{' '.join(longer[-1])}`, or `them`. {every}")
    elif one != name and one in picked:
        scope.doubt(message, f"For the one that was picked, write `{' '.join(one)}`. {every}")
    elif name in (("card",), *scope.vocabulary.picked_names) and name != name_of(things.component):
        scope.doubt(message, f"A pick is known by its own name, and only to the end of its block. {every}")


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


def doubt_noun(scope: Scope, noun: str, items: Expr) -> None:
    """`pairs in hand` is every card there, by another name."""
    if items.kind is Kind.THING:
        message = f"The rules do not know which cards are {excerpt(noun)}, so it means all in {excerpt(items.text)}."
        scope.doubt(message, f"Write `{items.text} where ...`; or `cards in {items.text}`, if all are meant.")


def minding_name(scope: Scope, name: Name, items: Expr) -> Expr:
    """The name in `pick a heart from hand` does not limit the pick. It is a hole if another suit is ever on offer."""
    if items.kind is Kind.TRUTH and items.is_single:
        scope.doubt(f"{excerpt(items.text)} is one answer, so there is nothing to choose.", "Write `(yes, no)`.")
    if items.kind is not Kind.THING or items.depth != 1 or is_built_in(scope.source):
        return items
    components, typed = scope.vocabulary.components, " ".join(name)
    if name[-1] in _KINDS and name[-1:] in components.column_keys[Kind.THING]:
        hint = f"Write `different {name[-1]}s in {items.text}` for the list."
        scope.doubt(f"{excerpt(typed)} stands for a card here, and not for its {name[-1]}.", hint)
    if name[1:] and name[-1].endswith("s") and (pattern := _PATTERNS.get(name[0])):
        hint = f"Call them `{name[-1]}`, and follow the pick with `only if rank of {name[-1]} is {pattern}`."
        scope.doubt(f"In {excerpt(typed)}, the word '{name[0]}' is only part of their name, and limits nothing.", hint)
    noun = name[:-1] if name[1:] and name[-1] in ("card", "cards") else name
    spellings = [(*noun[:-1], last) for last in (noun[-1], singular(noun[-1]), f"{noun[-1]}s")]
    printed = next((components.words[each] for each in spellings if each in components.words), None)
    if not printed or noun in (("card",), ("cards",)):
        return items
    word, find = components.word(next(iter(printed.values()))), items.run
    hole = scope.vocabulary.holes.misnamed(typed, word, items.text, scope.source)

    def found(state: GameState) -> Any:
        things = find(state)
        if not all(word in thing.design.words for thing in things):
            state.statistics.events[hole] += 1  # To say so aloud could give a secret away.
        return things

    return replace(items, run=found)
