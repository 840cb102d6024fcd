"""A choice during play: which options there are, what the player is shown of each, and which they take."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from punchboard.language.drawing import sample
from punchboard.language.model import spoken
from punchboard.language.narration import joined, listed, marks_on
from punchboard.language.state import GameState, Jump, Variable
from punchboard.language.typed import Expr, Need, Run, Subject
from punchboard.language.zones import Thing, by_design, likeness
from punchboard.problems import Fault

MOST_OPTIONS = 2000
_WORK_OF_AN_OPTION = 15


@dataclass(frozen=True, eq=False, slots=True)
class Option:
    """What a bot or a person is shown. It holds nothing of one game, and the same option is always the same object."""

    action: str
    item: Any  # a Card, a tuple of them, a player, a space, a number or a word; None for nothing, or a hidden card
    text: str
    branch: "Branch" = field(repr=False)

    def __str__(self) -> str:
        return self.text


class Hidden(NamedTuple):
    """Things in one zone that the player cannot tell apart. They are one option, and chance decides."""

    things: list[Thing]
    is_marked: bool


@dataclass(eq=False)
class Lead:
    """The start of an option, or a pick, with the steps straight after it that limit what is on offer."""

    start: int
    before: list[Run] = field(default_factory=list)
    candidates: Expr | None = None
    picked: Variable | None = None
    pick_names: list[tuple[str, ...]] = field(default_factory=list)  # under which a strategy may list the pick
    after: list[Run] = field(default_factory=list)  # tests of each candidate
    is_option: bool = False  # then its steps are never begun unless its tests hold
    is_last_resort: bool = False  # then it is on offer only if no other option is
    is_several: bool = False  # its candidates are whole sets, which are listed only if they have to be tested
    needs: list[Need] = field(default_factory=list)  # of its tests, so that no set which lacks them is listed
    _bindings: list[Run] = field(default_factory=list)

    def add(self, test: Run) -> None:
        (self.after if self.candidates else self.before).extend([*self._bindings, test])
        self._bindings = []

    def note_needs(self, test: Expr) -> None:
        """A sum's limit is worked out before any set is, so it must come before any `let` or other test."""
        is_first = not (self.after or self._bindings)
        self.needs += [need for need in test.needs if need.variable is self.picked and (is_first or not need.most)]

    def offer_with(self, candidates: Expr, picked: Variable, names: list[tuple[str, ...]]) -> None:
        self.before += self._bindings
        self.candidates, self.picked, self.pick_names, self._bindings = candidates, picked, names, []

    def bind(self, assign: Run) -> None:
        """It is worked out for the tests too, if any follows."""
        self._bindings.append(assign)

    def can_be_met(self, state: GameState) -> bool:
        assert self.candidates
        return bool(_passing(state, self, most=1) if self.after else self.candidates.run(state))


@dataclass(eq=False)
class Branch:
    action: str
    lead: Lead
    to: Jump = field(default_factory=Jump)
    liking: Callable[[GameState, Any], Any] | None = None
    subject: Subject | None = None  # of `liking`
    was_offered: bool = False  # in any game since this was last cleared
    known: dict[Any, Option] = field(default_factory=dict)

    def option(self, key: Any, item: Any, name: str) -> Option:
        if key not in self.known:
            text = f"{self.action}: {name}" if self.action and name else self.action or name
            self.known[key] = Option(self.action, item, text, self)
        return self.known[key]

    def by_name(self, things: Sequence[Thing]) -> list[Option]:
        """An option for each, which says no more than what it is called."""
        options, known = [], self.known
        for thing in things:
            try:
                options.append(known[thing.design])
            except KeyError:
                options.append(self.option(thing.design, thing.design.card, thing.design.card.name))
        return options


def favourites(state: GameState, options: Sequence[Option]) -> Sequence[Option]:
    """Of these options of the pending choice, those that the rules' strategy scores highest."""
    offered, items = state.menu
    if options is not offered:
        items = [items[offered.index(option)] for option in options]
    for branch in {option.branch for option in options}:
        if branch.subject:
            branch.subject.searches += 1
    scores = [_liking(state, option.branch, item) for option, item in zip(options, items, strict=True)]
    top = max(scores)
    return [option for option, score in zip(options, scores, strict=True) if score == top]


def _liking(state: GameState, branch: Branch, item: Any) -> Any:
    if not branch.liking:
        return 0
    if type(item) is Hidden:
        return branch.liking(state, item.things[0]) if item.is_marked else 0
    return branch.liking(state, item)


def ask(state: GameState, branches: Sequence[Branch], question: str, about: object) -> tuple[Option, Any] | None:
    """The option that is taken and what is picked with it; None if nothing is on offer."""
    options, items = _on_offer(state, branches, last_resorts=False)
    if not options:
        options, items = _on_offer(state, branches, last_resorts=True)
    return ask_among(state, options, items, question, about) if options else None


def _on_offer(state: GameState, branches: Sequence[Branch], last_resorts: bool) -> tuple[list[Option], list[Any]]:
    options: list[Option] = []
    items: list[Any] = []
    values = state.values
    for branch in branches:
        lead, state.values = branch.lead, values  # The tests of the last may have tried out its costs.
        if lead.is_last_resort is not last_resorts or (lead.before and not _all_hold(lead.before, state)):
            continue
        if lead.candidates is None:
            options.append(branch.option(None, None, ""))
            items.append(None)
            branch.was_offered = True
        elif found := _passing(state, lead) if lead.after else lead.candidates.run(state):
            more, more_items = options_for(state, branch, found)
            options += more
            items += more_items
            branch.was_offered = True
    state.values = values
    return options, items


def ask_among(
    state: GameState, options: list[Option], items: Sequence[Any], question: str, about: object
) -> tuple[Option, Any]:
    """The option that is taken, and what it stands for."""
    count = len(options)
    if count == 1:
        option, item = options[0], items[0]
    elif count > MOST_OPTIONS:
        raise Fault("limit", f"A choice may have {MOST_OPTIONS:,} options.", "Make two choices of it.")
    else:
        state.work_left -= _WORK_OF_AN_OPTION * count
        state.chose = True
        state.menu = options, items
        state.shown = ()  # What was shown is taken back up before anyone chooses.
        option = state.ask(state.actor.seat, question, options, about)
        state.menu = None
        item = items[options.index(option)]
    if type(item) is not Thing:
        if type(item) is not Hidden:
            return option, item
        item = sample(state, item.things, 1)[0]
    if item.design.is_used_when_picked:
        state.statistics.used[item.design.card] += 1
    return option, item


def _all_hold(tests: Sequence[Run], state: GameState) -> bool:
    for test in tests:  # noqa: SIM110, since a generator would cost more than most tests do
        if not test(state):
            return False
    return True


def _passing(state: GameState, lead: Lead, most: int = -1) -> Sequence[Any]:
    assert lead.candidates and lead.picked
    found: Sequence[Any] = lead.candidates.run(state)
    state.spend(len(found))
    passed, tried, slot, values = [], {}, lead.picked.slot, state.values
    for item in tuple(found):
        alike = likeness(item)
        if alike not in tried:
            state.locals[slot] = item
            tried[alike] = _all_hold(lead.after, state)
            state.values = values
        if tried[alike]:
            passed.append(item)
            if len(passed) == most:
                break
    return passed


def options_for(state: GameState, branch: Branch, found: Sequence[Any]) -> tuple[list[Option], Sequence[Any]]:
    """What is shown, and what each stands for."""
    if type(found[0]) is not Thing:
        items = list(dict.fromkeys(found))
        return [_plain_option(state, branch, item) for item in items], items
    zone = found[0].zone
    if not zone.info.plain_to & state.actor.bit:
        return _options_for_unlike_things(state, branch, found)
    if zone.info.distinct_to and branch.lead.candidates and branch.lead.candidates.in_one_zone:
        return branch.by_name(found), found
    one_of_each = {}
    for thing in found:
        if thing.zone is not zone:
            return _options_for_unlike_things(state, branch, found)
        one_of_each[thing.design] = thing
    items = [*one_of_each.values()]
    return branch.by_name(items), items


def _plain_option(state: GameState, branch: Branch, item: Any) -> Option:
    if type(item) is not tuple:
        return branch.option((type(item), item), item, spoken(item))
    if not item:
        return branch.option(item, None, "None")
    if type(item[0]) is not Thing:
        return branch.option(item, item, joined([spoken(each) for each in item]))
    bit = state.actor.bit
    cards = tuple(thing.design.card for thing in sorted(item, key=by_design) if thing.seen & bit)
    return branch.option((cards, len(item)), cards, listed(item, bit, in_full=True))


def _options_for_unlike_things(
    state: GameState, branch: Branch, found: Sequence[Thing]
) -> tuple[list[Option], list[Any]]:
    """Copies are one option unless they differ in place, owner or values. Then the option says how."""
    layout, bit = state.layout, state.actor.bit
    options: list[Option] = []
    items: list[Any] = []
    seen: dict[Any, Thing] = {}
    hidden: dict[tuple[int, str], list[Thing]] = {}  # by zone and marks
    for thing in found:
        if thing.seen & bit:
            seen[thing.design, thing.zone, thing.owner if layout.owners_matter else None, thing.values] = thing
        else:
            hidden.setdefault((thing.zone.info.index, marks_on(state, thing)), []).append(thing)
    designs = [thing.design for thing in seen.values()]
    holders = {thing.zone.info.owner for thing in found}
    for thing in seen.values():
        notes = []
        if len(holders) > 1 or designs.count(thing.design) > 1 or thing.zone.info.space:
            notes = _notes(
                state, thing, [other for other in seen.values() if other.design is thing.design], len(holders)
            )
        name = f"{thing} ({', '.join(notes)})" if notes else str(thing)
        options.append(branch.option((thing.design, name) if notes else thing.design, thing.design.card, name))
        items.append(thing)
    for index, marks in sorted(hidden):
        name = f"a hidden card{marks} from {layout.zones[index].label}"
        options.append(branch.option((layout.zones[index], marks), None, name))
        items.append(Hidden(hidden[index, marks], is_marked=bool(marks)))
    return options, items


def _notes(state: GameState, thing: Thing, copies: list[Thing], holders: int) -> list[str]:
    notes = []
    if holders > 1 or thing.zone.info.space or any(other.zone is not thing.zone for other in copies):
        notes.append(thing.zone.info.label)
    if state.layout.owners_matter and any(other.owner is not thing.owner for other in copies) and not notes:
        notes.append(f"owned by {spoken(thing.owner)}")
    for spec in state.layout.thing_values:
        if any(other.values[spec.first] != thing.values[spec.first] for other in copies):
            value = thing.values[spec.first]
            notes.append(f"{spec.name} {'set' if isinstance(value, Thing) else spoken(value)}")
    return notes
