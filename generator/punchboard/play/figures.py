"""From a tally, or an exact solution, to a Result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import sqrt

from punchboard.play.chain import Solution
from punchboard.play.load import LoadedRules
from punchboard.play.report import CardUse, Event, Result
from punchboard.play.ruleset import Rules
from punchboard.play.sample import Z_95, Tally, wilson
from punchboard.play.statistics import EMPTY_DRAWS, RESHUFFLES


def sampled(loaded: LoadedRules, bot: str | Sequence[str], tally: Tally) -> Result:
    """`bot` is the name of the one that took every seat, or a name for each."""
    rules, games = loaded.rules, tally.games
    bots = [_who_played(loaded, name, tally) for name in ([bot] * rules.players if isinstance(bot, str) else bot)]
    finished = games - tally.unfinished
    lengths = {rounds: times / games for rounds, times in sorted(tally.lengths.items())}
    mean, mean_interval = _mean(lengths), None
    if mean is not None and finished > 1:
        variance = sum(times * (rounds - mean) ** 2 for rounds, times in sorted(tally.lengths.items())) / (finished - 1)
        margin = Z_95 * sqrt(variance / finished)
        mean_interval = max(1.0, mean - margin), mean + margin
    events = sorted({*tally.events, *((RESHUFFLES, EMPTY_DRAWS) if tally.drawn else ())})
    return Result(
        players=rules.players,
        bot=",".join(bots) if len(set(bots)) > 1 else bots[0],
        bots=tuple(bots),
        method="sampled",
        games=games,
        round_limit=loaded.round_limit,
        seats=tuple(map(str, rules.seats)),
        finished=finished / games,
        finished_interval=wilson(finished, games),
        wins=tuple(tally.wins[seat] / games for seat in range(rules.players)),
        win_intervals=tuple(wilson(tally.wins[seat], games) for seat in range(rules.players)),
        no_winner=(games - tally.won) / games,
        no_winner_interval=wilson(games - tally.won, games),
        endings={ending: tally.endings[ending] / games for ending in rules.endings},
        ending_intervals={ending: wilson(tally.endings[ending], games) for ending in rules.endings},
        lengths=lengths,
        mean_rounds=mean,
        mean_interval=mean_interval,
        p10_rounds=quantile(lengths, 0.1),
        median_rounds=quantile(lengths, 0.5),
        p90_rounds=quantile(lengths, 0.9),
        events={
            name: Event(
                tally.events[name] / games, tally.games_with[name] / games, wilson(tally.games_with[name], games)
            )
            for name in events
        },
        visits={
            board: {id: tally.visits[board, id] / games for id in loaded.parts.spaces(board)}
            for board in sorted({board for board, _ in tally.visits})
        },
        cards=_cards(loaded, tally),
        stopped_early=tally.gave_up,
    )


def _who_played(loaded: LoadedRules, bot: str, tally: Tally) -> str:
    """A greedy bot whose rules give it no preference is a random one."""
    has_no_strategy = type(loaded.rules).greedy is Rules.greedy or (tally.had_none and not tally.had_preference)
    return "random" if bot == "greedy" and has_no_strategy else bot


def exact(result: Result, solution: Solution, positions: int) -> Result:
    """A sampled result with all its chances and lengths replaced by the true ones."""
    ends = solution.ends.items()
    wins = tuple(_share(sum(chance for end, chance in ends if seat in end.winners)) for seat in range(result.players))
    endings = {name: _share(sum(chance for end, chance in ends if end.ending == name)) for name in result.endings}
    no_winner = _share(1 - sum(chance for end, chance in ends if end.winners))
    finished, mean = _share(sum(solution.ends.values())), _mean(solution.lengths)
    return replace(
        result,
        method="exact",
        finished=finished,
        finished_interval=(finished, finished),
        wins=wins,
        no_winner=no_winner,
        no_winner_interval=(no_winner, no_winner),
        win_intervals=tuple((share, share) for share in wins),
        endings=endings,
        ending_intervals={name: (share, share) for name, share in endings.items()},
        lengths={rounds: share for rounds, share in solution.lengths.items() if share > 1e-9},
        mean_rounds=mean,
        mean_interval=None if mean is None else (mean, mean),
        p10_rounds=quantile(solution.lengths, 0.1),
        median_rounds=quantile(solution.lengths, 0.5),
        p90_rounds=quantile(solution.lengths, 0.9),
        positions=positions,
        first_games=None,
        never_ends=_share(solution.never_ends),
    )


def _share(chance: float) -> float:
    return 1.0 if chance > 1 - 1e-12 else float(chance)  # Sums of many small chances miss 1 by rounding alone.


def _cards(loaded: LoadedRules, tally: Tally) -> tuple[CardUse, ...]:
    uses: dict[tuple[str, str], CardUse] = {}
    for component in sorted({component for component, _ in [*tally.drawn, *tally.used]}):
        for card, copies in Counter(loaded.parts.cards(component)).items():
            key = component, card.id
            copies += uses[key].copies if key in uses else 0  # Rows that are exactly alike share an id.
            uses[key] = CardUse(*key, card.name, copies, tally.drawn[key] / tally.games, tally.used[key] / tally.games)
    return tuple(uses.values())


def _mean(lengths: Mapping[int, float]) -> float | None:
    return sum(rounds * share for rounds, share in lengths.items()) / sum(lengths.values()) if lengths else None


def quantile(lengths: Mapping[int, float], part: float) -> int | None:
    """The fewest rounds within which this part of the games end. `lengths` holds shares or counts."""
    left = part * sum(lengths.values()) * (1 - 1e-12)
    for rounds, share in sorted(lengths.items()):
        left -= share
        if left <= 0:
            return rounds
    return None
