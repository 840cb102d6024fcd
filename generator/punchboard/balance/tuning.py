"""What to change: the value of a cell at which a card stops standing out, or of a var that gives a playing length."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from punchboard.balance import edges
from punchboard.balance.beaten import is_outclassed
from punchboard.balance.cards import designs_of
from punchboard.balance.crew import Crew, Venue
from punchboard.balance.measuring import Measuring
from punchboard.balance.offers import Manners
from punchboard.balance.report import BalanceReport, CardFigures, Change, Length
from punchboard.balance.watching import watch
from punchboard.balance.words import effect_of, remark
from punchboard.balance.worths import is_drawback, worths_of
from punchboard.kit.cell_settings import column_of, setting_for
from punchboard.kit.model import Kit
from punchboard.kit.tables.vocabulary import whole_number
from punchboard.play.general_bots.features import CardKey
from punchboard.play.general_bots.matches import stream
from punchboard.play.general_bots.training import practised, train
from punchboard.play.hooks import hooks_of
from punchboard.play.load import LoadedRules, load_rules
from punchboard.problems import Fault, KitError, Problems, excerpt, suggest
from punchboard.progress import Progress, silent

_MOST_CARDS = 6
_MOST_DOUBLINGS = 6
_FRESH = 1_000_003  # added to the seed, for games that had no part in the search
_DESIGNS_FOR_A_SCHOOLING = 30
_WELL_UNDER = 0.75  # of its bar, so that a mended card is not left on the edge
_NEAR_ENOUGH = 0.1  # of the length wanted


class Target(NamedTuple):
    name: str  # of a column; or of a var or a rules' setting, as --set takes it
    rounds: float | None = None  # None for a column
    value: int = 0  # as the kit has it


def target_of(kit: Kit, typed: str, rounds: float | None) -> Target | None:
    """Raises Fault if there is no such column, var or setting."""
    if not typed:
        if rounds:
            raise Fault("bad-value", "--rounds needs a var to change.", "Add --tune and its name, as in --tune goal.")
        return None
    if rounds is None and any(column_of(component, typed) for component in kit.components.values()):
        return Target(typed)
    sections = {"rules": kit.rules, "vars": kit.vars}
    values = {f"{section}.{key}": node for section, nodes in sections.items() if nodes for key, node in nodes.items()}
    keys = {_plain(name): key for key in values for name in (key, key.partition(".")[2])}
    if (key := keys.get(_plain(typed))) is None:
        columns = [column.key for component in kit.components.values() for column in component.columns]
        numbers = [key.partition(".")[2] for key, node in values.items() if whole_number(str(node)) is not None]
        listed = f"Those in game.yaml are: {', '.join(numbers) or 'none'}."
        hint = suggest(typed, numbers, listed) if rounds else suggest(typed, [*columns, *numbers])
        raise Fault("unknown-key", f"There is no {'' if rounds else 'column, '}var or setting {excerpt(typed)}.", hint)
    if (value := whole_number(str(values[key]))) is None:
        raise Fault("bad-value", f"{key} is not a whole number, so it cannot be tuned.")
    if rounds is None:
        raise Fault("bad-value", f"{key} is tuned toward a length.", "Add --rounds, as in --rounds 12.")
    return Target(key, rounds, value)


def _plain(name: str) -> str:
    return name.casefold().replace("_", " ").replace("-", " ")


@dataclass
class Workshop:
    """Tries the kit with changes. It edits no file."""

    open_kit: Callable[[Sequence[str]], Kit]
    players: int
    seed: int
    effort: int
    crew: Crew
    progress: Progress

    def load(self, settings: Sequence[str]) -> LoadedRules:
        kit = self.open_kit(settings)
        Problems(kit.problems).raise_errors()
        loaded = load_rules(kit, self.players)
        Problems(loaded.problems).raise_errors()
        return loaded

    def venue(self, loaded: LoadedRules, seed: int) -> Venue:
        """With a learner trained from nothing. More designs take more learning."""
        hooks = hooks_of(loaded)
        effort = min(1 + len(designs_of(hooks)) // (2 * _DESIGNS_FOR_A_SCHOOLING), 2) * self.effort
        return Venue(loaded, train(hooks, seed, self.progress, effort))

    def _adapted(self, venue: Venue, settings: Sequence[str]) -> Venue:
        """The changed kit, with the same learner after a few more lessons."""
        loaded = self.load(settings)
        return Venue(loaded, practised(hooks_of(loaded), venue.schooling, self.seed))

    def tune(self, target: Target, measuring: Measuring, report: BalanceReport) -> Iterator[Change]:
        if target.rounds:
            yield self._tune_length(target.name, target.value, target.rounds, measuring.venue)
            return
        flagged = {(card.component, card.id): card for card in report.cards if card.standing in ("strong", "weak")}
        changes: dict[tuple[str, str], Change] = {}
        for key, card in list(flagged.items())[:_MOST_CARDS]:  # The strongest first: the others are judged beside it.
            earlier = [change.setting for change in changes.values() if change.setting]
            changes[key] = self._tune_card(card, target.name, measuring, earlier)
        settings = [change.setting for change in changes.values() if change.setting]
        if settings:
            venue = self.venue(self.load(settings), self.seed + _FRESH)
            again = Measuring(self.crew, venue, self.seed + _FRESH, self.progress, self.effort).settle()
            for key, change in changes.items():
                if change.setting:
                    changes[key] = _confirmed(change, [card for offer, card in again.items() if offer.card == key])
        yield from changes.values()
        for card in list(flagged.values())[_MOST_CARDS:]:
            yield Change(card.name, "", "", "", False, f"Only {_MOST_CARDS} cards are tuned in a run.")

    def _tune_card(self, card: CardFigures, column: str, first: Measuring, earlier: Sequence[str]) -> Change:
        component = first.venue.loaded.kit.components[card.component]
        found = column_of(component, column)
        row = next(row for row in component.rows if row.id == card.id)
        typed = row.cells.get(found.key, "") if found else ""
        before = whole_number(typed or "0")
        if not found or before is None:
            return Change(card.name, "", typed, "", False, f"It has no whole number under {column}.")
        is_cost = found.role == "cost" or is_drawback(found.key)
        likely = 1 if is_cost == (card.standing == "strong") else -1
        refused: set[int] = set()

        def setting(value: int) -> str:
            return setting_for(component, row, found, str(value))

        def is_mended(direction: int, steps: int) -> bool:
            value = before + direction * steps
            self.progress(f"Trying {card.name} at {value}", 0, 1)
            try:
                return self._is_mended(card, first, [*earlier, setting(value)])
            except KitError:  # The rules refuse that value, and will refuse any beyond it.
                refused.add(value)
                return True

        ends = []
        for direction in (likely,) if is_cost else (likely, -likely):  # In any other column, more may be worse.
            furthest = before if direction < 0 else max(4 * before, 16)
            steps = _first_step(partial(is_mended, direction), furthest)
            if steps and (after := before + direction * steps) not in refused:
                return Change(card.name, setting(after), typed, str(after), False, "")
            ends.append(str(before + direction * (steps - 1 if steps else max(furthest, 0))))
        grounds = f"It still stands out at {' and at '.join(ends)}. Change something else about it."
        return Change(card.name, "", typed, "", False, grounds)

    def _is_mended(self, card: CardFigures, first: Measuring, settings: Sequence[str]) -> bool:
        key = (card.component, card.id)
        if card.beaten_by and _is_outclassed(key, self.load(settings), first):
            return False
        venue = self._adapted(first.venue, settings)
        measuring = Measuring(self.crew, venue, self.seed, silent, self.effort, is_brief=True)
        # The other cards are not tried again, but this one is judged beside them.
        measuring.evidence.trials.update({o: trial for o, trial in first.evidence.trials.items() if o.card != key})
        now = [each for offer, each in measuring.settle({key}, 0.25).items() if offer.card == key]
        if card.standing == "strong":
            return all(each.gain.value < _WELL_UNDER * each.bar for each in now)
        return not any(each.standing == "weak" or each.beaten_by for each in now)

    def _tune_length(self, key: str, before: int, wanted: float, venue: Venue) -> Change:
        name = key.partition(".")[2]

        @cache
        def rounds(value: int) -> float | None:
            self.progress(f"Trying {name} at {value}", 0, 1)
            try:
                length = self._length(self._adapted(venue, [f"{key}={value}"]), self.seed)
            except KitError:
                return None
            return length.rounds.value if length and length.finished > 0.9 else None

        now, further = rounds(before), before + max(before // 4, 1)
        later = rounds(further)
        if now is None or (later is not None and abs(later - now) < 0.02 * now):
            return Change(name, "", str(before), "", False, "It makes no clear difference to the length.")
        direction = 1 if (later is None or later > now) == (wanted > now) else -1

        def has_passed(steps: int) -> bool:
            length = rounds(before + direction * steps)
            return length is None or (length >= wanted) == (wanted > now)

        furthest = before - 1 if direction < 0 else max(8 * before, 16)
        steps = _first_step(has_passed, furthest, start=max(before // 4, 1)) or furthest
        tried = [before + direction * each for each in (steps - 1, steps) if each >= 0]
        best = min(tried, key=lambda value: abs((rounds(value) or float("inf")) - wanted))
        setting, seed = f"{key}={best}", self.seed + _FRESH
        length = self._length(self.venue(self.load([setting]), seed), seed)
        if length is None:
            return Change(name, "", str(before), "", False, f"At {best}, no game finished.")
        mean = length.rounds
        is_near = abs(mean.value - wanted) <= max(_NEAR_ENOUGH * wanted, 0.5)
        grounds = f"On fresh seeds, games last {mean.value:.1f} rounds ({mean.low:.1f} to {mean.high:.1f})."
        grounds += "" if is_near else f" No value that was tried came nearer to {wanted:g}."
        return Change(name, setting, str(before), str(best), is_near, grounds)

    def _length(self, venue: Venue, seed: int) -> Length | None:
        # The limit that suited the kit as it was would cut a longer game short.
        terms = replace(venue.terms, step_limit=10 * venue.terms.step_limit)
        venue = Venue(venue.loaded, replace(venue.schooling, terms=terms))
        seeds = stream(seed, 13)[: venue.games_in(10_000, 80, 400) * self.effort]
        return edges.length_of([each for share in self.crew.play(venue, watch, seeds, Manners()) for each in share])


def _is_outclassed(key: CardKey, loaded: LoadedRules, first: Measuring) -> bool:
    """That needs no games, and a few games could miss it."""
    hooks, figures = hooks_of(loaded), first.evidence.figures()
    printed = worths_of(hooks, designs_of(hooks))
    worths = {offer: printed.get(offer.card) for offer in figures}
    for own in (offer for offer in figures if offer.card == key):
        rivals = (offer for offer in figures if (offer.card[0], *offer[1:]) == (key[0], *own[1:]))
        if is_outclassed(own, (offer for offer in rivals if figures[offer].standing == "fair"), worths):
            return True
    return False


def _first_step(is_enough: Callable[[int], bool], furthest: int, start: int = 2) -> int | None:
    """The fewest steps that are enough, by doubling and then halving. None if `furthest` is not."""
    too_few, enough = 0, min(start, furthest)
    for _ in range(_MOST_DOUBLINGS):
        if enough <= too_few:
            return None
        if is_enough(enough):
            break
        too_few, enough = enough, min(2 * enough, furthest)
    else:
        return None
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        too_few, enough = (too_few, middle) if is_enough(middle) else (middle, enough)
    return enough


def _confirmed(change: Change, now: Sequence[CardFigures]) -> Change:
    if not now:
        return replace(change, grounds="On fresh seeds it was never offered: that value takes it out of the game.")
    card = max(now, key=lambda each: (each.standing in ("strong", "weak"), each.gain.value))
    is_confirmed = card.standing not in ("strong", "weak") and card.gain.games >= 40
    grounds = f"On fresh seeds, with a fresh learner, {effect_of(card)}."
    if not is_confirmed:
        grounds += f" It is still {remark(card)}."
    return replace(change, is_confirmed=is_confirmed, grounds=grounds)
