"""Sentences whose clauses each fit a phrase, but mean something else together."""

import re
from collections.abc import Sequence

from punchboard.play.text.patterns import NUMBER, Match
from punchboard.play.text.sentences import ReadWord, singular

_MODALS = ("they", "must", "may")
_EVERYONE = ("each", "every", "all", "everyone", "everybody")


def is_misjoined(match: Match) -> bool:
    """Whether a later clause leans on the first for its verb or its subject, and so means something else alone."""
    first, *later = match.effects or [match]
    # "Choose two" of more options than its phrase has would make one option of two.
    if [word.stem for word in match.words[:2]] == ["choose", "2"] and _is_either(match):
        return True
    # In "Lose 1 point and 2 coins", the coins are lost.
    if any(map(_starts_with_its_number, later)) and not _starts_with_its_number(first):
        return True
    # In "Draw 2 and skip", it is not clear who does either.
    if _verb(first) == "draw" and any(_is_bare_skip(each.words) for each in later):
        return True
    # In "Each other player discards a card and gains 1 coin", the coin is theirs.
    if any(map(_is_third_person, later)) and _is_about_others(first):
        return True
    # In "Give a unit +2 attack and Guard", it is not this card that has Guard.
    stems = [word.stem for word in first.words]
    grants = stems[0] == "give" or (stems[0] != singular("this") and bool({"have", "ha", "get"} & {*stems[1:]}))
    return grants and match.phrase.looseness == 2 and any(map(_is_keyword, later))


def _is_bare_skip(words: Sequence[ReadWord]) -> bool:
    return [word.stem for word in words] == ["skip"]


def _is_either(match: Match) -> bool:
    return any(each.phrase.text == "{effect} or {other effect}" for each in match.walk())


def _is_about_others(match: Match) -> bool:
    slots = [slot for each in match.walk() for slot in each.phrase.slots]
    return _verb(match) in _EVERYONE or any(slot.name.startswith("their ") for slot in slots)


def _starts_with_its_number(match: Match) -> bool:
    first = next(iter(match.values.values()), None)
    if isinstance(first, Match):
        is_computed = match.phrase.slots[0].kind == NUMBER
        return match.text.startswith(first.text) and (is_computed or _starts_with_its_number(first))
    return isinstance(first, int) and match.words[0].number == first


def _verb(match: Match) -> str:
    return next((word.typed.casefold() for word in match.words if word.stem not in ("then", "also")), "")


def _is_third_person(match: Match) -> bool:
    verb = _verb(match)
    is_spelt_so = any(verb in re.findall(r"\w+", each.phrase.text.casefold()) for each in match.walk())
    return verb.endswith("s") and not is_spelt_so


def turns_to_the_reader(match: Match) -> bool:
    """In "discards a card, then draw a card", the second verb is said to the reader."""
    if match.phrase.looseness < 2:
        return False
    first, *later = match.effects
    is_order = [(verb := _verb(each)).isalpha() and not verb.endswith("s") and verb not in _MODALS for each in later]
    return (_verb(first).endswith("s") and any(is_order)) or any(map(turns_to_the_reader, match.effects))


def _is_keyword(match: Match) -> bool:
    if match.effects:
        return _is_keyword(match.effects[0])
    return len(match.words) <= 2 and not match.values and match.phrase.is_about_itself
