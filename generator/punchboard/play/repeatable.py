"""Replays and proofs hold only if a game depends on nothing but its state and its moves. Test a kit's own rules."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from punchboard.play import mistakes
from punchboard.play.game import Game
from punchboard.play.guard import RulesFault, guarded
from punchboard.play.load import LoadedRules, load_rules
from punchboard.play.outside_state import RANDOM, ReachableValues
from punchboard.play.witness import Witness, play_seed, replay
from punchboard.problems import Fault

GAMES = 5
_STEPS_LOOKED_AT = frozenset({0, 1, 2, 3, 4, 5, 7, 10, 15, 22, 33, 50, 101, 200, 401})


def tested_copy(used: LoadedRules, bot: str, seeds: Sequence[int]) -> LoadedRules:
    """The same rules, loaded afresh and found to be repeatable. Raises Mistake if they are not."""
    seeds = seeds[:GAMES]
    after_other_games = [play_seed(used, bot, seed) for seed in seeds]
    fresh = load_rules(used.kit, used.rules.players)
    unplayed = ReachableValues(fresh.rules)
    games = [play_seed(fresh, bot, seed) for seed in seeds]
    # These games have now filled any cache that they use, so whatever they change again is no cache.
    played = ReachableValues(fresh.rules)
    for seed in seeds:
        _refuse(_changed_during(fresh, bot, seed, played))
    if games != after_other_games:
        _refuse(played.changed_since(unplayed))
        raise mistakes.not_repeatable()
    if not all(_replays(fresh, game) for game in games):
        raise mistakes.changed_by_bot()
    return fresh


@contextmanager
def keeping_nothing(loaded: LoadedRules) -> Iterator[None]:
    """Raise Mistake if a kit's own rules change anything outside the state. Exploring reaches lines that games miss."""
    if not loaded.is_own_python:
        yield
        return
    before = ReachableValues(loaded.rules)
    yield
    _refuse(ReachableValues(loaded.rules).changed_since(before, but_for_caches=True))


def _refuse(changed: Sequence[str]) -> None:
    if RANDOM in changed:
        raise mistakes.not_repeatable()
    if changed:
        raise mistakes.kept_outside(changed[0])


def _changed_during(loaded: LoadedRules, bot: str, seed: int, before: ReachableValues) -> list[str]:
    """Set-up often puts back what a game changed, so it is not enough to look between games."""
    game = Game.seeded(loaded.rules, bot, seed)
    changed: list[str] = []

    def look() -> bool:
        if game.outcome or game.steps in _STEPS_LOOKED_AT:
            changed.extend(ReachableValues(loaded.rules).changed_since(before))
        return bool(changed)

    with guarded(loaded.file, lambda: game.steps):
        game.play(loaded.round_limit, stop_if=look)
    return changed


def _replays(loaded: LoadedRules, game: Witness) -> bool:
    try:
        return replay(loaded, game).narration == game.narration
    except (Fault, RulesFault):
        return False
