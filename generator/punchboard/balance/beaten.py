"""Cards that another plainly beats by what is printed on them, and what follows where play bears that out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from punchboard.balance.offers import Offer
from punchboard.balance.report import CardFigures
from punchboard.balance.standards import FEWEST_GAMES, SELDOM, STRONG, against
from punchboard.balance.worths import amounts_of
from punchboard.play.hooks import Worth

_ORDINARY = STRONG / 2  # A card that gains less is not itself under suspicion.
_FAR_MORE_WANTED = 0.3
_OUTSIZED, _VAST = 2, 4  # times as much as any other card gives
# A sentence that can only be to its owner's good.
_BONUS = re.compile(r"((you )?may|ally|scrap|(each other player|your opponent) (discard|lose)s?)\b")
# For a card that outclasses so many others, or more. One that is dealt often comes too late to show its strength.
_BARS = {"taken": {2: 0.10, 3: 0.05}, "drawn": {1: 0.07, 3: 0.03}}


class Beating(NamedTuple):
    better: Offer
    worse: Offer
    is_gross: bool  # it is cheaper and gives more, or much cheaper, or the other takes a choice and does nothing
    is_cheaper: bool
    is_alike: bool  # in every kind that both have
    is_certain: bool  # all that the worse one does is known


def with_comparisons(
    found: Mapping[Offer, CardFigures], worths: Mapping[Offer, Worth | None]
) -> dict[Offer, CardFigures]:
    """A card that outclasses several is blamed itself. Only what an ordinary card beats is called beaten."""
    measured = [offer for offer in found if found[offer].gain.games >= FEWEST_GAMES]
    rivals = [(a, b) for a, b in permutations(measured, 2) if (a.card[0], *a[1:]) == (b.card[0], *b[1:])]
    beatings = [how for a, b in rivals if (how := _beating(a, b, worths)) and _play_agrees(how, found)]
    poor = {how.worse for how in beatings if how.is_gross and found[how.better].gain.value < _ORDINARY}
    judged, suspects = dict(found), set()
    amounts = {offer: worth and worth._replace(gives=amounts_of(worth)) for offer, worth in worths.items()}
    for offer, card in found.items():
        victims = {how.worse for how in beatings if how.better == offer and how.is_gross} - poor
        peers = [amounts[other] for other in found if other.card != offer.card and other.card[0] == offer.card[0]]
        bars = _BARS[card.how]
        marks = max(len(victims), _marks_for_size(amounts[offer], peers))
        if lowered := [bar for fewest, bar in bars.items() if marks >= fewest]:
            bar = min(card.bar, *lowered)
            judged[offer] = replace(card, bar=bar, standing=against(card.gain, bar) or card.standing)
        if judged[offer].standing == "strong" or card.gain.value > judged[offer].bar:
            suspects.add(offer)
    for offer, card in judged.items():
        if _is_blank_and_worst(offer, beatings, found, worths[offer]):
            plainest = min(
                (found[how.better] for how in beatings if how.worse == offer), key=lambda each: each.gain.value
            )
            judged[offer] = replace(card, beaten_by=plainest.name, standing="weak")
            continue
        telling = [how for how in beatings if how.worse == offer and how.better not in suspects and _tells(how, card)]
        if telling and offer not in suspects:
            how = max(telling, key=lambda each: (each.is_gross, each.is_alike, -found[each.better].gain.value))
            is_outshone = all(found[each.better].gain.value >= _ORDINARY for each in telling) and _holds_its_own(card)
            standing = "weak" if _is_dead_weight(card, how) and not is_outshone else card.standing
            judged[offer] = replace(card, beaten_by=found[how.better].name, standing=standing)
    return judged


def is_outclassed(card: Offer, rivals: Iterable[Offer], worths: Mapping[Offer, Worth | None]) -> bool:
    """Whether one of its kind beats it by a wide margin, going only by what is printed."""
    return any(how.is_gross and how.is_alike for rival in rivals if (how := _beating(rival, card, worths)))


def _beating(one: Offer, other: Offer, worths: Mapping[Offer, Worth | None]) -> Beating | None:
    """Free cards are meant to differ, as a 3 beats a 2, so a free one is beaten only if it gives nothing at all."""
    better, worse = worths[one], worths[other]
    if better is None or worse is None or not _does_all_of(better, worse):
        return None
    if not any(amount > 0 for amount in better.gives.values()):
        return None
    if not any(worse.costs.values()) and any(worse.gives.values()):
        return None
    saved, extra = _differences(worse.costs, better.costs), _differences(better.gives, worse.gives)
    if min([*saved, *extra]) < 0 or not any([*saved, *extra]):
        return None
    is_alike = all(better.kinds.get(column, kind) == kind for column, kind in worse.kinds.items())
    is_idle = bool(other.question) and worse.is_complete and not worse.otherwise and not any(worse.gives.values())
    is_gross = sum(saved) >= (1 if any(extra) else 2) or (is_idle and is_alike)
    return Beating(one, other, is_gross, any(saved), is_alike, worse.is_complete)


def _does_all_of(better: Worth, worse: Worth) -> bool:
    """Whether their other sentences are the same, but for some that the better one has as a bonus."""
    if not isinstance(better.otherwise, tuple) or not isinstance(worse.otherwise, tuple):
        return better.otherwise == worse.otherwise
    more, fewer = set(better.otherwise), set(worse.otherwise)
    return fewer <= more and all(_BONUS.match(sentence) for sentence in more - fewer)


def _marks_for_size(worth: Worth | None, peers: Sequence[Worth | None]) -> int:
    """Giving far more of something than any other, at no higher cost, counts as outclassing this many cards."""
    if worth is None:
        return 0
    marks = 0
    for gift, amount in worth.gives.items():
        givers = (peer for peer in peers if peer and peer.gives.get(gift, 0) > 0)
        others = [(peer.gives[gift], sum(peer.costs.values())) for peer in givers]
        most, price = max(others, default=(0, 0))
        if sum(worth.costs.values()) > price:
            continue
        if price and amount >= _VAST * most:
            return 3
        if len(others) > 1 and amount > _OUTSIZED * most:
            marks = 2
    return marks


def _differences(one: Mapping[str, float], other: Mapping[str, float]) -> list[float]:
    return [one.get(name, 0) - other.get(name, 0) for name in {*one, *other}]


def _play_agrees(how: Beating, found: Mapping[Offer, CardFigures]) -> bool:
    """Each gain is over a different next best option, so they need not be in order where the rest is plain."""
    better, worse = found[how.better], found[how.worse]
    is_preferred = worse.wanted is not None and (better.wanted or 0) > worse.wanted + _FAR_MORE_WANTED
    is_plain = how.is_gross and (how.is_certain or is_preferred)
    if is_plain and how.is_certain and worse.gain.high < 0:  # The cheaper is first offered earlier, perhaps too early.
        return True
    return (better.gain.high if is_plain else better.gain.value) > worse.gain.value


def _is_blank_and_worst(
    offer: Offer, beatings: Sequence[Beating], found: Mapping[Offer, CardFigures], worth: Worth | None
) -> bool:
    """A card that does nothing may yet count for its kind, unless taking it loses and none is clearly worse."""
    card = found[offer]
    if not worth or worth.otherwise or any(worth.gives.values()) or card.how != "taken":
        return False
    peers = (each for other, each in found.items() if other[1:] == offer[1:] and each.gain.games >= FEWEST_GAMES)
    is_worst = all(each.gain.high > card.gain.value for each in peers) and card.gain.high < -STRONG / 4
    return worth.is_complete and is_worst and any(how.worse == offer for how in beatings)


def _tells(how: Beating, card: CardFigures) -> bool:
    """A kind may be worth something that no number shows, and a bad card that comes up by chance is often meant."""
    if card.wanted is None:
        return how.is_alike and (how.is_cheaper or card.how == "taken")
    is_shunned = card.wanted < SELDOM and (how.is_certain or card.how == "taken")
    loses = how.is_certain and card.how == "taken" and card.gain.high < 0
    return how.is_alike or (how.is_gross and (is_shunned or loses))


def _holds_its_own(card: CardFigures) -> bool:
    """If so, and only an unusually good card beats it, the fault is as likely that one's."""
    return card.gain.high > -STRONG / 4 and (card.wanted is None or card.wanted >= 0.5)


def _is_dead_weight(card: CardFigures, how: Beating) -> bool:
    gain, wanted = card.gain, card.wanted or 0.0
    if gain.games < 2 * FEWEST_GAMES and not (how.is_gross and how.is_certain and gain.value < 0):
        return False
    if how.is_gross and (how.is_certain or (card.wanted is not None and wanted < 0.25)):
        return gain.value < STRONG / 4
    if card.how == "drawn":
        return how.is_gross and gain.value < 0
    return (wanted < SELDOM and gain.high < 0) or (how.is_gross and wanted < 0.5 and gain.value < 0)
