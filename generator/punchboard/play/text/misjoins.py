"""Sentences whose clauses each fit a phrase, but mean something else together."""

import re
from collections.abc import Sequence

from punchboard.play.text.patterns import NUMBER, OWN_RANK, Match
from punchboard.play.text.sentences import ReadWord, singular

_MODALS = ("they", "must", "may")
_SIGNS, _UNITS = {"+", "-"}, {"unit", "creature", "minion"}
_GRANTS = {"give", "gain", "get", "have", singular("has")}
_HAPPENS_TO = ("gains", "loses", "takes", "heals")
_HARMS, _TARGETS = ("destroy", "deal", "freeze", "stun", "return"), {*_UNITS, "base"}
_OF_A_SIDE = ("your", "friendly")
_LEADS = ("if", "when", "whenever", "at")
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
    # In "When this dies, X and Y", Y is not done at once just because "X and Y" is not understood.
    if match.phrase.is_sequence and first.phrase.looseness == 1 and _verb(first) in _LEADS:
        return not all(_verb(each) in _LEADS for each in later)
    # In "Draw 2 and skip", it is not clear who does either.
    if _verb(first) == "draw" and any(_is_bare_skip(each.words) for each in later):
        return True
    # In "Each other player discards a card and gains 1 coin", the coin is theirs.
    if any(map(_is_third_person, later)) and _is_about_others(first):
        return True
    # In "This gains +1 attack and takes 1 damage", the damage is not the player's.
    is_its_own = [_is_third_person(each) and _verb(each) in _HAPPENS_TO for each in later]
    if any(is_its_own) and first.leaves()[-1].phrase.is_about_itself:
        return True
    # In "Give a unit +1 attack, then +1 health", the health is not the player's.
    if any(each.words[0].stem in _SIGNS for each in later) and _is_a_bonus_to_a_card(first.leaves()[-1]):
        return True
    # In "Give a unit +2 attack and Guard", it is not this card that has Guard.
    stems = [word.stem for word in (first if _is_about_others(first) else first.leaves()[-1]).words]
    grants = stems[0] == "give" or (stems[0] != singular("this") and bool({"have", "ha", "get"} & {*stems[1:]}))
    return grants and match.phrase.looseness == 2 and any(map(_is_keyword, later))


def _is_a_bonus_to_a_card(match: Match) -> bool:
    stems = {word.stem for word in match.words}
    is_of_a_card = stems & _UNITS or (stems & _SIGNS and (match.phrase.is_about_itself or stems & {"give", "your"}))
    return bool(is_of_a_card and stems & _GRANTS)


def _ends_in_s(verb: str) -> bool:
    """As "draws" does, but not "miss"."""
    return verb.endswith("s") and not verb.endswith("ss")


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
    is_order = [(verb := _verb(each)).isalpha() and not _ends_in_s(verb) and verb not in _MODALS for each in later]
    return (_ends_in_s(_verb(first)) and any(is_order)) or any(map(turns_to_the_reader, match.effects))


def has_unclear_target(match: Match) -> bool:
    """In "Your opponent destroys a unit", it may be one of theirs or one of yours."""
    for each in match.leaves():
        stems = {word.stem for word in each.words}
        is_harm = each.words[0].stem in _HARMS and each.phrase.rank < OWN_RANK
        if is_harm and stems & _TARGETS and stems.isdisjoint(_OF_A_SIDE):
            return True
    return False


def _is_keyword(match: Match) -> bool:
    if match.effects:
        return _is_keyword(match.effects[0])
    return len(match.words) <= 2 and not match.values and match.phrase.is_about_itself
