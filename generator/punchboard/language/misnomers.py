"""Names that promise more than they do: `pick a pair from hand` takes one card, and `cards` may be every card."""

from dataclasses import replace
from typing import Any

from punchboard.language.document import is_built_in
from punchboard.language.model import Kind, Name
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr
from punchboard.play.text.sentences import singular
from punchboard.problems import excerpt

_KINDS = ("suit", "rank", "colour", "color")
_PATTERNS = {"different": "all different", **dict.fromkeys(("matching", "identical", "same"), "all the same")}
_GROUPS = ("pair", "triple", "triplet", "set", "run", "meld", "sequence")
_EXTREMES = {
    **dict.fromkeys(("highest", "strongest", "dearest", "largest", "biggest"), "highest"),
    **dict.fromkeys(("lowest", "weakest", "cheapest", "smallest"), "lowest"),
}


def doubt_whole_component(scope: Scope, things: Expr) -> None:
    """A name that was meant for what was picked falls to the component `cards`, and so means every card."""
    name = name_of(things.text)
    if not (things.component and name) or things.narrowed:
        return
    one, every = (*name[:-1], singular(name[-1])), f"For all of them, write `all {things.component}`."
    message = (
        f"Here {excerpt(things.text)} means all the {things.component}, wherever they lie, and not what was picked."
    )
    picked = [typed for typed, binding in scope.names.items() if binding.is_picked and typed[0] not in ("that", "it")]
    if longer := [typed for typed in picked if typed[1:] and typed[-len(name) :] == name]:
        scope.doubt(message, f"For what was picked, write `{' '.join(longer[-1])}`, or `them`. {every}")
    elif one != name and one in picked:
        scope.doubt(message, f"For the one that was picked, write `{' '.join(one)}`. {every}")
    elif name in (("card",), *scope.vocabulary.picked_names) and name != name_of(things.component):
        scope.doubt(message, f"A pick is known by its own name, and only to the end of its block. {every}")
    elif name == ("cards",) and (others := [typed for typed in picked if _is_of_things(scope, typed)]):
        scope.doubt(message, f"For what was picked, write `{' '.join(others[-1])}`. {every}")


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
    if not _doubt_pattern(scope, name) and name[-1] in _KINDS and name[-1:] in components.column_keys[Kind.THING]:
        hint = f"Write `different {name[-1]}s in {items.text}` for the list."
        scope.doubt(f"{excerpt(typed)} stands for a card here, and not for its {name[-1]}.", hint)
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


def doubt_name_of_pick(scope: Scope, name: Name, items: Expr, is_single: bool) -> None:
    if items.kind is Kind.PLAYER and name in (("opponent",), ("rival",)) and name_of(items.text) == ("players",):
        scope.doubt(f"A player can pick themselves as the {name[0]}.", "Write `from other players`.")
    if items.kind is not Kind.THING or items.depth != 1 or name in scope.vocabulary.components.words:
        return
    if is_single and name[-1] in _GROUPS and not items.narrowed:
        hint = f"Write `pick 2 cards from {items.text}`, and then a test: `only if rank of cards is all the same`."
        scope.doubt(f"{excerpt(' '.join(name))} is only a name, so one card is picked.", hint)
    elif name[0] in _EXTREMES and not items.narrowed:
        _doubt_idle_word(scope, name, name[0], f"Write `from {items.text} with the {_EXTREMES[name[0]]} rank`.")
    elif name[0] in ("top", "bottom") and items.zone:
        _doubt_idle_word(scope, name, name[0], f"Write `let card be {name[0]} of {items.text}`.")
    elif name[0] == "random":
        _doubt_idle_word(scope, name, name[0], "Put `pick ... at random` under `may:`, with a plain number.")


def _doubt_pattern(scope: Scope, name: Name) -> bool:
    """As in `matching cards` and `cards of the same suit`."""
    nouns = [word for word in name if word.endswith("s") and singular(word) not in _KINDS]
    word = next((word for word in name if word in _PATTERNS), "")
    if word and nouns:
        column = next((each for each in map(singular, name) if each in _KINDS), "rank")
        hint = f"Call them `{nouns[0]}`, and follow it with `only if {column} of {nouns[0]} is {_PATTERNS[word]}`."
        _doubt_idle_word(scope, name, word, hint)
    return bool(word and nouns)


def _doubt_idle_word(scope: Scope, name: Name, word: str, hint: str) -> None:
    scope.doubt(f"In {excerpt(' '.join(name))}, the word '{word}' is only part of a name, and limits nothing.", hint)


def _is_of_things(scope: Scope, name: Name) -> bool:
    read = scope.names[name].read
    return read is not None and read().kind is Kind.THING
