"""What names mean: those that the rules and the kit declare, and those that hold in one place in the steps."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from punchboard.kit.nodes import ScalarNode
from punchboard.language.components import Components
from punchboard.language.document import is_built_in
from punchboard.language.events import Modifiers
from punchboard.language.holes import Holes
from punchboard.language.model import Design, Kind, Name, Store, ValueSpec, ZoneSpec
from punchboard.language.narration import can_name
from punchboard.language.slotted_terms import SlottedTerm
from punchboard.language.state import Fixtures, GameState, Variable
from punchboard.language.tokens import name_of
from punchboard.language.typed import Expr, Subject
from punchboard.language.zones import Thing
from punchboard.play.text.sentences import singular
from punchboard.problems import Fault, Problems, Source

THEIR: Name = ("whom `their` means",)  # bound under `each player` and `as`, until something else is picked
# Names read and sentences compiled, counted each time that a term or an action is used.
_MOST_WORK, _MOST_WORK_OF_A_CARD, _MOST_WORK_IN_ALL = 15_000, 5_000, 300_000


@dataclass(eq=False)
class Vocabulary:
    components: Components
    layout: Fixtures
    holes: Holes
    zones: dict[Name, ZoneSpec] = field(default_factory=dict)
    values: dict[Name, ValueSpec] = field(default_factory=dict)
    terms: dict[Name, ScalarNode] = field(default_factory=dict)
    settings: dict[Name, ScalarNode] = field(default_factory=dict)
    vars: dict[Name, Any] = field(default_factory=dict)
    words: dict[Name, str] = field(default_factory=dict)  # that settings and values bring in
    modifiers: dict[Name, Modifiers] = field(default_factory=dict)  # of the terms that cards raise or lower
    names: dict[Name, Name] = field(default_factory=dict)  # every spelling of the above, and what it stands for
    slotted_terms: list[SlottedTerm] = field(default_factory=list)
    picked_names: set[Name] = field(default_factory=set)  # in the singular, of all that is compiled so far
    given_names: set[Name] = field(default_factory=set)  # by `let` and `roll`, likewise
    doubts: Problems = field(default_factory=Problems)
    start: GameState = field(init=False)  # the table before the set-up
    bring_in: Callable[[str], None] = field(init=False)  # puts a component in the box, if it is not in the game yet
    # The compiler compares these before and after an expression, to learn what it does.
    actor_reads: int = 0
    chance_uses: int = 0
    game_reads: int = 0
    hidden_zone_reads: int = 0
    their_reads: int = 0  # of `their`, for the one who is acting
    face_reads: int = 0  # of what is printed on a thing
    modifiers_read: list[Modifiers] = field(default_factory=list)
    _work: int = 0
    _most_work: int = _MOST_WORK

    def index_names(self) -> None:
        """A name in the singular stands for one in the plural, and the other way round."""
        components = [name_of(name) for name in (*self.components.designs, *self.components.boards)]
        columns = [name for keys in self.components.column_keys.values() for name in keys]
        inflected = [*self.zones, *self.values, *components]
        self.names = {name: name for name in (*inflected, *self.terms, *self.settings, *self.vars, *columns) if name}
        for name in filter(None, inflected):
            for last in (singular(name[-1]), name[-1] + "s"):
                self.names.setdefault((*name[:-1], last), name)

    def store(self, name: Name) -> Store | None:
        return self.zones.get(name) or self.values.get(name)

    def component(self, name: Name) -> str:
        everything = (*self.components.designs, *self.components.boards)
        return next((component for component in everything if name_of(component) == name), "")

    def designs_in_use(self) -> list[Design]:
        return [design for name in self.components.in_use for design in self.components.designs[name]]

    @property
    def is_too_large(self) -> bool:
        return self._work > self._most_work

    def begin_card(self) -> None:
        self._most_work = min(self._work + _MOST_WORK_OF_A_CARD, _MOST_WORK_IN_ALL)

    def work(self) -> None:
        self._work += 1
        if self.is_too_large:
            hint = "Look for terms or actions that each use another many times over."
            raise Fault("limit", "The rules grow too large when their terms and actions are spelt out.", hint)


@dataclass(frozen=True)
class Binding:
    """What a name stands for inside a block: something picked or worked out, or a slot of a phrase."""

    read: Callable[[], Expr] | None = None
    variable: Variable | None = None  # that holds it
    is_picked: bool = False  # then it cannot be set
    store: Store | None = None  # if it is another name for a zone or a value
    effect: Callable[[], None] | None = None  # compiles the sentence that filled an {effect}
    text: str = ""  # the words that filled a slot
    yields: bool = False  # to a column of the same name, in a search
    is_public: bool = False  # everyone saw it, so a strategy may read it
    is_shared: bool = False  # with every action and term that is used here


def fixed(expr: Expr, text: str = "") -> Binding:
    return Binding(lambda: expr, text=text)


def naming(name: Name, binding: Binding) -> dict[Name, Binding]:
    """In `hand where suit is that suit`, the first is the column, and the second is what was picked."""
    return {name: replace(binding, yields=True), ("that", *name): replace(binding, yields=False)}


@dataclass(frozen=True)
class Scope:
    vocabulary: Vocabulary
    source: Source
    names: dict[Name, Binding] = field(default_factory=dict)
    own_source: Source | None = None  # the kit's own line that led here
    subjects: tuple[Subject, ...] = ()
    open_terms: tuple[Name, ...] = ()
    has_actor: bool = True
    blind: bool = False  # it changes nothing, as in a strategy or narration, and sees no more than `sees` says
    sees: Literal["actor", "listener", "all"] = "actor"  # if it is blind
    at_load: bool = False  # worked out once, before there is a game

    @property
    def place(self) -> Source:
        """Where the designer can mend what happens here."""
        return self.own_source or self.source

    def apart(self) -> dict[Name, Binding]:
        """The names that an action, a phrase or a term keeps from the place where it is used."""
        return {name: binding for name, binding in self.names.items() if binding.is_shared}

    def searching(self, subject: Subject, alias: Name = ()) -> "Scope":
        names = self.names | naming(alias, Binding(subject.read)) if alias else self.names
        return replace(self, names=names, subjects=(*self.subjects, subject))

    def subject_of(self, kind: Kind) -> Subject | None:
        found = [each for each in self.subjects if each.sample.kind is kind and not each.sample.depth]
        return found[-1] if found else None

    def you(self, whose: str = "") -> Expr:
        if not self.has_actor:
            if len(self.vocabulary.layout.players) > 1:
                message = f"It is not clear whose {whose} is meant." if whose else "It is not clear who does this."
                raise Fault("bad-rule", message, "Put the step under `each player:` or `as current player:`.")
            return Expr(lambda state: state.current, Kind.PLAYER, text="you")
        self.vocabulary.actor_reads += 1
        return Expr(lambda state: state.actor, Kind.PLAYER, text="you", is_actor=True)

    def can_see(self, state: GameState, thing: Thing) -> bool:
        if not self.blind or self.sees == "all":
            return True
        if self.sees == "actor":
            return bool(thing.seen & state.actor.bit)
        is_seen = can_name(state, thing)
        state.met_secret |= not is_seen
        return is_seen

    def doubt(self, message: str, hint: str) -> None:
        """The rules are played as they stand, but their writer probably meant something else."""
        if not is_built_in(self.source):
            self.vocabulary.doubts.warning("unclear-rule", message, self.source, hint)

    def note_chance(self) -> None:
        if self.blind or self.at_load:
            raise Fault("bad-rule", "Chance cannot be used here.", "Roll or draw in a step, such as under `setup`.")
        self.vocabulary.chance_uses += 1
