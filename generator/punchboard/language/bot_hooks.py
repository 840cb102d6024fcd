"""What rules as data tell the general bots and `balance`. Zones say who sees what, and phrases what a card does."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from punchboard.kit.nodes import ScalarNode
from punchboard.language.document import sentences_in
from punchboard.language.expressions import compile_expression
from punchboard.language.model import Design, Kind, Player, SpaceInfo, spoken
from punchboard.language.offering import Option
from punchboard.language.program import Program
from punchboard.language.scope import Scope
from punchboard.language.state import WORK_IN_A_STEP, GameState
from punchboard.language.typed import Run
from punchboard.language.view import SeatView
from punchboard.play.game import Game
from punchboard.play.hooks import Hooks, Meaning, Worth
from punchboard.play.load import LoadedRules
from punchboard.play.parts import Card
from punchboard.play.shapes import MINE, Observation
from punchboard.play.text.phrases import Match
from punchboard.problems import Fault

_SCORE_NAMES = ("standing", "score", "points", "victory points", "health", "life")
_DRAWBACK = re.compile(r"^subtract .* from your|^lower|^move this card .* to trash|^pick .*to discard from your|^miss")
_GAMES_WATCHED, _STEPS_WATCHED = 20, 500
_JOINING_STEPS = {"do effect", "do other effect", "do second effect", "do third effect"}


class DataHooks(Hooks):
    resumes_at_choice = True

    def __init__(self, loaded: LoadedRules, program: Program) -> None:
        super().__init__(loaded)
        self._program, self._layout = program, program.vocabulary.layout
        self._designs = {design.card: design for design in program.vocabulary.designs_in_use()}
        self._meanings: defaultdict[int, dict[Option, Meaning]] = defaultdict(dict)  # by seat

    def copy(self, state: GameState) -> GameState:
        return state.copy()

    def has_secrets(self) -> bool:
        return self._has_secrets

    @cached_property
    def _has_secrets(self) -> bool:
        """A zone that some see and others do not is a secret for sure. What else might be one is watched for."""
        if any(info.viewers not in (0, self._layout.everyone) for info in self._layout.zones):
            return True
        for seed in range(_GAMES_WATCHED):
            game = Game.seeded(self.rules, "random", seed)
            while game.outcome is None and game.steps < _STEPS_WATCHED:
                game.step()
                if game.outcome is None and _hides_something(game.state):
                    return True
        return False

    def can_resample(self) -> bool:
        return True

    def observe(self, view: SeatView, seat: int) -> Observation:
        seen = Observation({}, {}, {})
        for index, name in self._zone_names[seat]:
            if cards := view.cards(index):
                seen.numbers[name] = len(cards)
                seen.piles[name] = [card for card in cards if card]
        for index, name in self._value_names[seat]:
            value = view.value(index)
            if isinstance(value, int):
                seen.numbers[name] = int(value)
            elif isinstance(value, Card):
                seen.piles[name] = (value,)
            elif value is not None:
                seen.words[name] = self._detail(value, seat).casefold()
        return seen

    @cached_property
    def _zone_names(self) -> list[list[tuple[int, str]]]:
        return [
            [(info.index, self._name(info.spec.name, info.members, info.key, seat)) for info in self._layout.zones[1:]]
            for seat in range(self.rules.players)
        ]

    @cached_property
    def _value_names(self) -> list[list[tuple[int, str]]]:
        def names(seat: int) -> Iterator[tuple[int, str]]:
            players = self._layout.players
            for spec in self._layout.values:
                keys = list(spec.keys or [None])
                for at, owner in enumerate(spec.owners):
                    team = [each for each in players if owner and each.team == owner.team]
                    members = team if spec.per == "team" else [owner] if owner else []
                    yield spec.first + at, self._name(spec.name, members, keys[at % len(keys)], seat)

        return [list(names(seat)) for seat in range(self.rules.players)]

    def _name(self, name: str, owners: Sequence[Player], key: object, seat: int) -> str:
        whose = min(((owner.seat - seat) % self.rules.players for owner in owners), default=None)
        prefix = "" if whose is None else f"+{whose} " if whose else f"{MINE} "
        return f"{prefix}{name}" + ("" if key is None else f" {spoken(key)}")

    def _detail(self, item: object, seat: int) -> str:
        return f"+{(item.seat - seat) % self.rules.players}" if isinstance(item, Player) else spoken(item)

    def meaning(self, option: Option, seat: int) -> Meaning:
        known = self._meanings[seat]
        return known.get(option) or known.setdefault(option, self._meaning(option, seat))

    def _meaning(self, option: Option, seat: int) -> Meaning:
        item = option.item
        if item is None:
            return Meaning(option.action or option.text)
        if isinstance(item, Card):
            return Meaning(option.action, (item,))
        if isinstance(item, tuple):
            cards = tuple(each for each in item if isinstance(each, Card))
            return Meaning(option.action, cards, "" if cards else option.text, len(item))
        return Meaning(option.action, (), self._detail(item, seat), item if isinstance(item, int) else 0)

    def card_numbers(self, card: Card) -> Mapping[str, float]:
        design = self._designs.get(card)
        ranks = (
            {key: int(cell) for key, cell in design.cells.items() if isinstance(cell, int) and cell} if design else {}
        )
        does: Counter[str] = Counter()
        for match in self._sentences(design):
            for inner in _within(match):
                does[self._steps_of(inner)] += _amount(inner)
        return {**ranks, **super().card_numbers(card), **does}

    def worth(self, card: Card) -> Worth | None:
        """A sentence with one number gives that much of something, or takes it. Any other must be on both cards."""
        printed, design = super().worth(card), self._designs.get(card)
        if printed is None or design is None:
            return None
        gives = Counter({key: number for key, number in printed.gives.items() if key in design.cells})
        others = []
        for match in self._sentences(design):
            values, steps = list(match.values.values()), self._steps_of(match)
            if any(isinstance(value, Match) for value in values) or sum(isinstance(v, int) for v in values) > 1:
                others.append(match.text.casefold())
            elif steps != "do nothing":
                gives[steps] += -_amount(match) if _DRAWBACK.search(steps) else _amount(match)
        kinds = {key: word for key, word in printed.kinds.items() if key in design.cells or key == "type"}
        return Worth(printed.costs, dict(gives), tuple(sorted(others)), kinds, is_complete=True)

    def _sentences(self, design: Design | SpaceInfo | None) -> Iterator[Match]:
        """Those that are joined by "and" count one by one."""
        waiting = list(self._program.said.get(design, ())) if design else []
        while waiting:
            match = waiting.pop(0)
            if set(sentences_in(self._program.phrases[match.phrase].node)) <= _JOINING_STEPS:
                waiting[:0] = [value for value in match.values.values() if isinstance(value, Match)]
            else:
                yield match

    def _steps_of(self, match: Match) -> str:
        """Phrases that do the same are one feature, however they are worded."""
        steps = "; ".join(sentences_in(self._program.phrases[match.phrase].node))
        return " ".join([steps, *(value for value in match.values.values() if isinstance(value, str))])

    @cached_property
    def _score(self) -> Run | None:
        vocabulary = self._program.vocabulary
        for name in _SCORE_NAMES:
            words = tuple(name.split())
            if words in vocabulary.terms or (words in vocabulary.values and vocabulary.values[words].per):
                source = self.loaded.source
                try:
                    found = compile_expression(
                        Scope(vocabulary, source, blind=True, sees="all"), ScalarNode(name, source)
                    )
                except Fault:
                    continue
                if found.kind is Kind.NUMBER and not found.depth:
                    return found.run
        return None

    def scores(self, state: GameState) -> Sequence[float] | None:
        if self._score is None:
            return None
        actor, state.work_left = getattr(state, "actor", state.current), WORK_IN_A_STEP
        state.locals = state.stack[-1].locals
        scores = [self._score(state) for state.actor in self._layout.players]
        state.actor = actor
        return scores

    def holdings(self, state: GameState, seat: int, face_down: bool) -> Sequence[Card]:
        own = [zone for zone in state.zones if zone.info.owner is self._layout.players[seat]]
        return [thing.design.card for zone in own if face_down or zone.info.viewers for thing in zone.things]

    def mover(self, state: GameState) -> int | None:
        return state.stack[-1].actor.seat if state.in_turn else state.current.seat


def _hides_something(state: GameState) -> bool:
    """The cards of one shuffled pile are no secret, so long as nothing else is hidden with them."""
    everyone = state.layout.everyone
    pools: set[tuple[str, int]] = set()
    for zone in state.zones:
        hidden = [at for at, thing in enumerate(zone.things) if thing.seen != everyone]
        here = {(zone.things[at].design.card.component, zone.things[at].pool) for at in hidden}
        is_in_no_order = not zone.ordered or len(hidden) < 2 or zone.low <= hidden[0] <= hidden[-1] < zone.high
        if not is_in_no_order or here & pools or any(zone.things[at].seen for at in hidden):
            return True
        pools |= here
    return bool(state.secret_picks)


def _within(match: Match) -> Iterator[Match]:
    yield match
    for value in match.values.values():
        if isinstance(value, Match):
            yield from _within(value)


def _amount(match: Match) -> Any:
    return next((value for value in match.values.values() if isinstance(value, int)), 1)
