"""Replays and proofs hold only if a game depends on nothing but its state and its moves. Test a kit's own rules."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from punchboard.play.game import Game
from punchboard.play.guard import guarded
from punchboard.play.load import LoadedRules, load_rules
from punchboard.play.positions import CannotExplore, freeze
from punchboard.play.witness import Witness, play_seed
from punchboard.problems import Problems, Source

GAMES = 5


def unrepeatable(loaded: LoadedRules, bot: str, first: Witness, problems: Problems) -> str:
    """Why these rules cannot be explored, or "" if nothing was found."""
    assert loaded.file and first.seed is not None
    place = Source(loaded.file.name)
    fresh = load_rules(loaded.kit, loaded.rules.players)
    before = _kept(fresh)
    for seed in range(GAMES):
        game = Game.seeded(fresh.rules, bot, seed)
        with guarded(fresh.file, partial(getattr, game, "steps")):
            game.play(fresh.round_limit)
    if changed := [name for name, value in _kept(fresh).items() if name not in before or before[name] != value]:
        message = f"The rules change `self.{changed[0]}` during play, so one game may affect the next."
        problems.warning("rules-keep-state", message, place, "Keep all that changes in the state that setup returns.")
        return "the rules keep part of the game outside its state"
    for seed in range(first.seed, first.seed + GAMES):
        if play_seed(loaded, bot, seed) != play_seed(fresh, bot, seed):
            hint = "Use table.roll and table.pick, never `random`, and do not rely on the order of a set."
            problems.warning("rules-not-repeatable", "The same seed does not always give the same game.", place, hint)
            return "the same moves do not always give the same game"
    return ""


def _kept(loaded: LoadedRules) -> dict[str, Hashable]:
    kept: dict[str, Hashable] = {}
    for name, value in vars(loaded.rules).items():
        kept[name] = None
        with suppress(CannotExplore):
            kept[name] = freeze(value)
    return kept
