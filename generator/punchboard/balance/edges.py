"""Who has an edge: a seat, a character, or whoever leads early."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import NormalDist

from punchboard.balance.cards import designs_of
from punchboard.balance.report import Estimate, Length, Share
from punchboard.balance.watching import MOMENTS, Record
from punchboard.play.general_bots.features import CardKey
from punchboard.play.general_bots.matches import Mean
from punchboard.play.hooks import Hooks
from punchboard.play.sample import Z_95, wilson

_FEWEST_GAMES = 30


def _share(name: str, wins: Sequence[bool], z: float = Z_95) -> Share:
    return Share(name, Estimate(sum(wins) / len(wins), *wilson(sum(wins), len(wins), z), len(wins)))


def of_seats(hooks: Hooks, records: Sequence[Record], together: bool) -> tuple[Share, ...]:
    seats = list(map(str, hooks.rules.seats))[: hooks.rules.players]
    names = ["all together"] if together and len(seats) > 1 else seats
    return tuple(_share(name, [seat in each.outcome.winners for each in records]) for seat, name in enumerate(names))


def character_components(records: Sequence[Record]) -> frozenset[str]:
    """Those of which each seat has one card all game."""
    times = Counter(name for record in records for held in record.lone_cards for name in held)
    seats = sum(len(record.lone_cards) for record in records)
    return frozenset(name for name, count in times.items() if count > 0.95 * seats)


def of_characters(hooks: Hooks, records: Sequence[Record], components: frozenset[str]) -> tuple[Share, ...]:
    wins: defaultdict[CardKey, list[bool]] = defaultdict(list)
    seats: defaultdict[CardKey, set[int]] = defaultdict(set)
    for record in records:
        for seat, held in enumerate(record.lone_cards):
            for card in (held[name] for name in components if name in held):
                wins[card].append(seat in record.outcome.winners)
                seats[card].add(seat)
    # One that always has the same seat shows nothing that the seat does not.
    cards = [card for card in sorted(wins) if len(wins[card]) >= _FEWEST_GAMES and len(seats[card]) > 1]
    designs, z = designs_of(hooks), NormalDist().inv_cdf(1 - 0.025 / max(len(cards), 1))
    shares = [_share(designs[card].name, wins[card], z) for card in cards]
    return tuple(sorted(shares, key=lambda share: -share.wins.value))


def of_leads(records: Sequence[Record]) -> tuple[Share, ...]:
    wins = {
        moment: [each.leaders[moment] in each.outcome.winners for each in records if moment in each.leaders]
        for moment in MOMENTS
    }
    return tuple(_share(moment, won) for moment, won in wins.items() if len(won) >= _FEWEST_GAMES)


def length_of(records: Sequence[Record]) -> Length | None:
    rounds = Mean.of(record.outcome.rounds for record in records if record.outcome.ending is not None)
    if not rounds.size:
        return None
    spread = Z_95 * rounds.error
    mean = Estimate(rounds.value, rounds.value - spread, rounds.value + spread, rounds.size)
    return Length(mean, rounds.size / len(records))
