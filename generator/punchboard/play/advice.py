"""Warnings that follow from the figures. None of them is a proof, so none is an error."""

from collections.abc import Sequence
from contextlib import suppress

from punchboard.play.bots import Declined
from punchboard.play.game import STEPS_IN_A_ROUND
from punchboard.play.holes import FindsHoles
from punchboard.play.hooks import hooks_of
from punchboard.play.load import LoadedRules
from punchboard.play.report import Result, percent, players_in_words
from punchboard.play.sample import MUST_FINISH
from punchboard.problems import Problems

LOPSIDED = 1.25  # times as many wins, even at the kindest ends of both intervals
INSTANT = 2  # rounds
QUICKLY_SOLVED = 2000  # positions
ENOUGH_GAMES = 200  # to say that something never happens


def on_finishing(loaded: LoadedRules, result: Result, problems: Problems, is_stalled: bool = False) -> bool:
    """Whether enough games finish. If not, say so. `is_stalled` says that most of the others never left one round."""
    if result.finished >= MUST_FINISH:
        return True
    grounds = "exact" if result.method == "exact" else f"of {result.games:,} played"
    games = f"With {players_in_words([result.players])}, {percent(1 - result.finished)} of {result.bot} bots' games"
    message = f"{games} ({grounds}) are still going after {result.round_limit:,} rounds."
    hint = "Replay the unfinished game to see what holds it up. If it is meant to be so long, raise `round_limit`."
    if is_stalled:
        message = f"{games} ({grounds}) come to a round that is still going after {STEPS_IN_A_ROUND:,} steps."
        hint = "Replay the unfinished game to see what keeps the turn or the round from ending."
    problems.warning("endless-game", message, loaded.source, hint)
    return False


def on_balance(loaded: LoadedRules, result: Result, problems: Problems) -> None:
    def warn(code: str, message: str, hint: str) -> None:
        problems.warning(code, f"With {players_in_words([result.players])}, {message}", loaded.source, hint)

    seats = range(result.players)
    top, bottom = max(seats, key=result.wins.__getitem__), min(seats, key=result.wins.__getitem__)
    is_fair_test = len(set(result.bots)) <= 1  # Different bots are meant to win differently.
    if is_fair_test and result.win_intervals[top][0] > LOPSIDED * result.win_intervals[bottom][1]:
        shares = [f"{result.seats[seat]} wins {percent(result.wins[seat])}" for seat in (top, bottom)]
        warn("lopsided", f"{shares[0]} of games but {shares[1]}.", "Give the weaker seat a better start.")
    if result.finished and result.games >= 50 and sum(high for _, high in result.win_intervals) < result.finished / 2:
        warn("few-winners", "most games end with no winner.", "Make the ending that nobody wins harder to reach.")
    if result.median_rounds is None or result.p90_rounds is None or result.finished < MUST_FINISH:
        return
    if result.median_rounds <= INSTANT and loaded.long_game > 10 * INSTANT:
        hint = "Put the ending further off. If it is meant to be so short, set `long_game` under `rules` to 20 or less."
        warn("instant-game", f"half of all games are over by the end of round {result.median_rounds}.", hint)
    if result.p90_rounds > loaded.long_game:
        hint = "Make the ending easier to reach. If it is meant to be so long, raise `long_game` under `rules`."
        warn("long-game", f"one game in ten takes {result.p90_rounds:,} rounds or more.", hint)


def may_be_forced(loaded: LoadedRules, result: Result) -> bool:
    """Solving a game doubles the time of its check, and a large game of chance is hardly ever a forced win."""
    return result.players == 2 and ((result.positions or 0) <= QUICKLY_SOLVED or not hooks_of(loaded).probe.has_chance)


def on_best_play(loaded: LoadedRules, problems: Problems) -> None:
    """For a game that could be explored in full. Raises RulesFault if the rules fail."""
    hooks = hooks_of(loaded)
    if loaded.rules.players != 2 or not hooks.probe.has_choices:
        return
    from punchboard.play.general_bots.perfect import optimum_of  # late, as it needs NumPy

    with suppress(Declined):
        if (seat := optimum_of(hooks).forced_winner) is not None:
            who = f"the {('first', 'second')[seat]} player ({loaded.rules.seats[seat]})"
            message = f"With 2 players, {who} has a forced win: with perfect play, nothing that the other does helps."
            hint = "Watch it with `play --bot perfect`. Vary the set-up, add some luck, or let the other choose sides."
            problems.warning("forced-win", message, loaded.source, hint)


def on_neglect(loaded: LoadedRules, results: Sequence[Result], problems: Problems) -> None:
    """Cards, spaces and endings that no game at any player count came to."""
    games = sum(result.games for result in results)
    if games < ENOUGH_GAMES:
        return
    uses = [use for result in results for use in result.cards]
    drawn = {(use.component, use.id) for use in uses if use.drawn}
    used = {(use.component, use.id) for use in uses if use.used}
    for component in dict.fromkeys(use.component for use in uses):
        counts_use = any(name == component for name, _ in used)
        for card in dict.fromkeys(loaded.parts.cards(component)):
            needs_use = counts_use and (not isinstance(loaded.rules, FindsHoles) or loaded.rules.has_a_use(card))
            if (component, card.id) not in (used if needs_use else drawn | used):
                what = "was drawn but never used" if (component, card.id) in drawn else "never came into play"
                hint = "Check that it can be drawn and is worth playing."
                problems.warning("unused-card", f"In {games:,} games, '{card.name}' {what}.", card.source, hint)
    for board in dict.fromkeys(board for result in results for board in result.visits):
        seen = {id for result in results for id, visits in result.visits.get(board, {}).items() if visits}
        missed = [id for id in loaded.parts.spaces(board) if id not in seen]
        if missed:
            listed = ", ".join(missed[:12]) + (f" and {len(missed) - 12:,} more" if len(missed) > 12 else "")
            message = f"In {games:,} games, nothing stopped on these spaces of '{board}': {listed}."
            problems.note("unvisited-space", message, loaded.parts.where(board))
    for ending in loaded.rules.endings:
        if not any(result.endings.get(ending) for result in results):
            problems.note("unseen-ending", f"In {games:,} games, none had the ending '{ending}'.", loaded.source)
