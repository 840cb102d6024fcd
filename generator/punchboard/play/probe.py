"""What a few games at random show of rules that do not say: whether they hide anything, and whose turn it is."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple, TypeVar

from punchboard.play import shapes
from punchboard.play.chance import Chance, SeededChance
from punchboard.play.choice import Bot, Choice
from punchboard.play.game import Game
from punchboard.play.guard import guarded
from punchboard.play.load import LoadedRules
from punchboard.play.log import GameLog

T = TypeVar("T")
_GAMES = 40
_STEPS = 4000  # in all
_LOOKS_IN_A_GAME = 25
_COMPARED = 100  # choices
_USUALLY = 0.7

Leaves = dict[tuple[Hashable, ...], object]


class Probe(NamedTuple):
    hides_something: bool  # False if that was not looked into
    mover_field: str  # the field of the state that holds the seat whose turn it is, or ""
    has_chance: bool  # after the set-up
    has_choices: bool
    chooses_at_once: bool  # one seat after another in a step, with no change to the state between


def probe(loaded: LoadedRules, for_secrets: bool) -> Probe:
    """Raises RulesFault if the rules fail."""
    onlooker, steps = _Onlooker(), 0
    for _ in range(_GAMES):
        game = Game(loaded.rules, onlooker, [onlooker] * loaded.rules.players)
        onlooker.game, onlooker.looks_left = game, _LOOKS_IN_A_GAME if for_secrets else 0
        with guarded(loaded.file, lambda: onlooker.game.steps):
            game.play(loaded.round_limit, _STEPS // 8)
        steps += game.steps
        if steps > _STEPS:
            break
    hides = for_secrets and (any(map(_view_leaves_out, onlooker.looks.values())) or _whispers(loaded))
    name, times = max(onlooker.names_the_chooser.items(), key=lambda item: item[1], default=("", 0))
    mover_field = name if times > _USUALLY * onlooker.choices else ""
    return Probe(hides, mover_field, onlooker.has_chance, onlooker.choices > 0, onlooker.chooses_at_once)


class _Onlooker(Chance, Bot):
    """Plays at random, and notes the state beside the view."""

    game: Game

    def __init__(self) -> None:
        self.looks: defaultdict[int, list[tuple[Leaves, Leaves]]] = defaultdict(list)
        self.names_the_chooser: Counter[str] = Counter()
        self.choices = self.looks_left = 0
        self.has_chance = self.chooses_at_once = self._shares_steps = False
        self._last: tuple[object, int, Leaves | None] = None, 0, None  # the step, seat and state of the last choice
        self._chance = SeededChance()

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        self.has_chance |= self.game.state is not None
        return self._chance.pick(options, weights)

    def favourites(self, choice: Choice) -> Sequence[Any]:
        state = self.game.state
        self.choices += 1
        self._compare_with_last(choice.seat)
        for name, value in shapes.fields(state).items():
            self.names_the_chooser[name] += type(value) is int and value == choice.seat
        if self.looks_left and (view := choice.view()) is not state:
            self.looks_left -= 1
            shown = view, choice.about, choice.question
            self.looks[choice.seat].append((dict(shapes.leaves(state)), dict(shapes.leaves(shown))))
        return [self._chance.pick(choice.options)]

    def _compare_with_last(self, seat: int) -> None:
        step, (last_step, last_seat, last_state) = (self.game, self.game.steps), self._last
        follows_another = step == last_step and seat != last_seat and self.game.state is not None
        self._shares_steps |= follows_another
        state = dict(shapes.leaves(self.game.state)) if self._shares_steps and self.choices < _COMPARED else None
        self.chooses_at_once |= follows_another and state is not None and state == last_state
        self._last = step, seat, state


def _view_leaves_out(looks: Sequence[tuple[Leaves, Leaves]]) -> bool:
    """Whether some part of the state varies, and no part of the view varies with it."""

    def histories(side: int) -> set[tuple[object, ...]]:
        paths = {path for look in looks for path in look[side]}
        return {tuple(look[side].get(path) for look in looks) for path in paths}

    return any(len(set(history)) > 1 for history in histories(0) - histories(1))


def _whispers(loaded: LoadedRules) -> bool:
    """Rules that whisper have secrets, even if their view gives them away."""

    def heard(seed: int, listener: int | None) -> list[str]:
        log = GameLog(listener=listener)
        game = Game.seeded(loaded.rules, "random", seed, log=log)
        with guarded(loaded.file, lambda: game.steps):
            game.play(loaded.round_limit, _STEPS // 20)
        return log.lines

    nobody = -1
    return loaded.rules.players > 1 and any(heard(seed, None) != heard(seed, nobody) for seed in range(3))
