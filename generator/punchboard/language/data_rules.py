"""Rules written as data, as the engine plays them."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, count, cycle, islice
from random import Random
from typing import Any

from punchboard.kit.model import Kit
from punchboard.language.bot_hooks import DataHooks
from punchboard.language.document import read_document
from punchboard.language.leaks import find_leaks
from punchboard.language.machine import run_step
from punchboard.language.program import compile_program
from punchboard.language.resampling import resample
from punchboard.language.state import WORK_IN_A_GAME, GameState
from punchboard.language.view import SeatView
from punchboard.play.bots import BOTS, DEFAULT_BOT
from punchboard.play.effort import Effort, KnowsItsEffort
from punchboard.play.explore import MOST_POSITIONS
from punchboard.play.game import Game
from punchboard.play.guard import RulesFault
from punchboard.play.holes import FindsHoles, Hole
from punchboard.play.hooks import Hooks, OffersHooks
from punchboard.play.load import LoadedRules
from punchboard.play.parts import Card, Parts
from punchboard.play.ruleset import Rules
from punchboard.play.table import Table
from punchboard.problems import Problem, Problems, Source

_SAMPLES = (1200, 3000, 6000, 12_000)  # of positions. The estimate rises with the sample, so it is taken in stages
_STEPS_OF_ONE_GAME = 300
_GAMES_MEASURED, _STEPS_MEASURED = 3, 3000
_GAMES_FOR_OPTIONS, _STEPS_FOR_OPTIONS = 200, 6000
_WORK_IN_A_PLAIN_STEP = 200
_LARGEST_EXPLORED = 300  # things, zones and values, all of which each position has to hold
_LONGEST_EXPLORED = 200  # plain steps in a game with a shuffled deck


class DataRules(Rules[GameState], FindsHoles, KnowsItsEffort, OffersHooks):
    def __init__(self, kit: Kit, parts: Parts, players: int, problems: Problems) -> None:
        """Raises Fault or KitError if the rules cannot be compiled for this kit."""
        super().__init__(players)
        document = read_document(kit, parts.options.text("use"), problems)
        self.program = compile_program(kit, parts, document, players, problems)
        self.endings = self.program.endings
        for key in ("round_limit", "long_game"):
            usual = self.program.vocabulary.settings.get(tuple(key.split("_")), "")
            if usual.isdecimal():
                setattr(self, key, int(usual))

    def setup(self, table: Table) -> GameState:
        state = GameState.thawed(self.program.start)
        run_step(state, table, stop_before_choices=True)  # There is no view to choose by until this returns.
        return state

    step = staticmethod(run_step)

    def view(self, state: GameState, seat: int) -> SeatView:
        return SeatView(state, seat)

    def greedy(self, view: SeatView, question: str, options: Sequence[Any], about: Any) -> Sequence[Any]:
        return view.favourites(options) if self.program.has_strategy else options

    def describe(self, view: SeatView) -> str:
        return view.describe()

    def resample(self, state: GameState, seat: int, random: Random) -> None:
        resample(state, seat, random)

    def hole(self, event: str) -> Hole | None:
        return self.program.vocabulary.holes.find(event)

    def leaks(self) -> list[Problem]:
        return find_leaks(self)

    def options_never_offered(self) -> list[tuple[Source, str]]:
        unmet, steps = dict(self.program.own_options), 0
        for branch in chain.from_iterable(unmet.values()):
            branch.was_offered = False
        for seed, bot in enumerate(islice(cycle(BOTS), _GAMES_FOR_OPTIONS)):
            if not unmet or steps > _STEPS_FOR_OPTIONS:
                break
            game = Game.seeded(self, bot, seed)
            with suppress(RulesFault):  # The games of the check report it, with a witness.
                game.play(self.round_limit, steps=_STEPS_MEASURED)
            steps += game.steps
            unmet = {option: uses for option, uses in unmet.items() if not any(use.was_offered for use in uses)}
        return list(unmet)

    def has_a_use(self, card: Card) -> bool:
        designs = self.program.vocabulary.components.designs[card.component]
        return any(design.acts or design.waits_for for design in designs if design.card is card)

    def hooks(self, loaded: LoadedRules) -> Hooks:
        return DataHooks(loaded, self.program)

    def effort(self) -> Effort:
        return self._effort

    @cached_property
    def _effort(self) -> Effort:
        steps, work = 1, 0
        for seed in range(_GAMES_MEASURED):
            game = Game.seeded(self, DEFAULT_BOT, seed)
            with suppress(RulesFault):
                game.play(self.round_limit, steps=_STEPS_MEASURED)
                steps, work = steps + game.steps, work + WORK_IN_A_GAME - getattr(game.state, "work_left_in_game", 0)
        return Effort(steps / _GAMES_MEASURED, (steps + work / _WORK_IN_A_PLAIN_STEP) / _GAMES_MEASURED)

    @cached_property
    def explorable(self) -> bool:  # type: ignore[override]
        """Judged by how often random games meet in one position: Chao's estimate, which errs on the low side."""
        start = self.program.vocabulary.start
        if sum(1 + len(zone.things) for zone in start.zones) + len(start.values) > _LARGEST_EXPLORED:
            return False
        if self.effort().plain_steps > _LONGEST_EXPLORED and any(zone.high for zone in start.zones):
            return False
        games_through: Counter[Hashable] = Counter()
        seeds, sampled = count(), 0
        for size in _SAMPLES:
            for seed in islice(seeds, size // 4):
                positions = self._positions_of_game(seed)
                games_through.update(positions)
                sampled += len(positions)
                is_hopeless = seed > 2 and sampled > _SAMPLES[0] / 3 and len(games_through) > sampled - seed - 2
                if sampled > size or is_hopeless:  # The games meet nowhere but at the start.
                    break
            estimate = _positions_in_all(games_through)
            if estimate > MOST_POSITIONS or estimate < size:
                break
        return estimate <= MOST_POSITIONS

    def _positions_of_game(self, seed: int) -> set[Hashable]:
        game, positions = Game.seeded(self, "random", seed), set()
        try:
            while game.outcome is None and game.steps < _STEPS_OF_ONE_GAME:
                game.step()
                if game.outcome is None:
                    positions.add(game.state.frozen())
        except RulesFault:
            pass  # Exploring, or the games that are played, will report it with the moves that lead to it.
        return positions


def _positions_in_all(games_through: Counter[Hashable]) -> float:
    met = Counter(games_through.values())
    return len(games_through) + met[1] * (met[1] - 1) / (2 * (met[2] + 1))
