"""Turns steps into instructions. It keeps the blocks, variables and jumps; other modules know the sentences."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode, source_of
from punchboard.language.document import is_built_in
from punchboard.language.events import Events, Reach
from punchboard.language.expressions import Parser, parser_for
from punchboard.language.machine import DID, EVENT_ITEM, EVENT_PLAYER, FIXED_SLOTS, THIS_CARD, finish, going_round
from punchboard.language.memory import Memory
from punchboard.language.model import Design, Kind, Name, SpaceInfo, ValueSpec, ZoneSpec
from punchboard.language.offering import Branch, Lead
from punchboard.language.scope import THEIR, Binding, Scope, Vocabulary
from punchboard.language.state import GameState, Instruction, Jump, Later, Once, Routine, Variable
from punchboard.language.typed import Expr, Run, in_order
from punchboard.play.text.phrases import Phrase, PhraseBook
from punchboard.problems import Fault, Problems, Source

_ASKS_OUTCOME = re.compile(r"if (?P<not>not )?you did", re.IGNORECASE)
_DEEPEST = 40  # blocks, actions and phrases inside each other


class Step(NamedTuple):
    sentence: ScalarNode
    body: Node | None  # what follows its colon
    others: tuple["Step", ...] = ()  # the `otherwise` steps of an `if`


class Definition(NamedTuple):
    """An action, a phrase or a term."""

    phrase: Phrase
    node: Node


@dataclass(eq=False)
class Workshop:
    """What all the routines of one set of rules share while they are compiled."""

    vocabulary: Vocabulary
    problems: Problems
    compile_step: Callable[["Compiler", Step], None]
    events: Events = field(default_factory=Events)
    actions: list[Definition] = field(default_factory=list)
    phrases: dict[Phrase, Definition] = field(default_factory=dict)  # terms too
    book: PhraseBook = field(default_factory=lambda: PhraseBook([]))
    strategy: dict[Name, ScalarNode] = field(default_factory=dict)
    strategy_used: set[Name] = field(default_factory=set)
    announced: dict[Name, None] = field(default_factory=dict)
    announced_kinds: dict[Name, Kind] = field(default_factory=dict)  # of what each is announced of
    texts: dict[str, dict[Design | SpaceInfo, Routine]] = field(default_factory=dict)  # by column, if it is obeyed
    obeyed_on_spaces: set[str] = field(default_factory=set)
    text_column: str = "text"
    turn: Routine | None = None
    turn_end: Jump = field(default_factory=Jump)
    after_turn: dict[int, Instruction] = field(default_factory=dict)  # by the place in the game that begins one
    endings: dict[Name, Routine] = field(default_factory=dict)
    endings_named: set[Name] = field(default_factory=set)  # by `end the game with`
    checks: dict[str, Instruction] = field(default_factory=dict)  # of the endings, by when they are made
    undecided: set[ValueSpec] = field(default_factory=set)  # values that start as `none`
    learnt: dict[str, Expr] = field(default_factory=dict)  # what each of them was first set to
    shuffled: set[ZoneSpec | None] = field(default_factory=set)
    limits: dict[tuple[Source, str], Once] = field(default_factory=dict)  # by line and period
    is_won_outright: bool = False  # whether any step says that someone wins
    respelt: dict[tuple[Source, str], list[Step]] = field(default_factory=dict)  # what a step in other words stands for
    round_end: Jump = field(default_factory=Jump)
    own_options: dict[tuple[Source, str], list[Branch]] = field(default_factory=dict)  # of `choose`, by line and name
    restocked: dict[ZoneSpec, Source] = field(default_factory=dict)  # zones that get things back on top, and where
    brings_players_back: bool = False
    routines: list[Routine] = field(default_factory=list)


class Loop(NamedTuple):
    end: Jump
    open_roles: int  # how many `as` blocks were open where it began


@dataclass
class Secrecy:
    sit_out: Jump  # for a player whom an `only if` leaves out
    hides_who: bool  # whether only some pick, so that even to say who could give a role away


class Compiler:
    """Compiles one routine. While `is_strict`, a fault is raised; otherwise it is noted and compiling goes on."""

    def __init__(self, workshop: Workshop, routine: Routine, source: Source, has_actor: bool = True) -> None:
        self.workshop, self.vocabulary, self.routine = workshop, workshop.vocabulary, routine
        workshop.routines.append(routine)
        routine.variables = [Variable(slot, 0) for slot in FIXED_SLOTS]
        self.scope = Scope(workshop.vocabulary, source, has_actor=has_actor)
        self.go_to(source)
        self.card: Design | SpaceInfo | None = None  # whose text this is
        self.lasting: list[tuple[Any, Reach, Any]] = []  # of that text: an event or a term, its reach, what it does
        self.is_text = self.is_strict = self.can_take_turns = self.is_in_round = False
        self.is_respelling = False
        self.secrecy: Secrecy | None = None  # among the leading picks of `at once`
        self.depth_of_secret_picks = -1  # while the other steps of `at once` are compiled
        self.hides_actor = False  # Who is acting follows from a hidden card, so narration must not name them.
        self.draws = 0  # steps of the open blocks that move or show a card which no name stands for
        self.shown_zones: set[ZoneSpec | None] = set()  # by `reveal` or `look at`, so far
        self.outcome_is_asked = False  # whether the next step, but for guards, is `if you did`
        self.next_step: Step | None = None  # in the same block, though this one may lie inside an action
        self.lead: Lead | None = None  # of an option or a pick, until the first step that does something
        self.loops: list[Loop] = []
        self.roles: list[Variable] = []  # who was acting before each open `as` block
        self.inlining: list[Definition] = []
        self.block_end = self.inner_end = Jump()  # the second counts actions and phrases as blocks too
        self.depth = 0  # of real blocks
        self.asks = False  # whether the routine puts a choice to its own player
        self.did_reads = 0
        self.memory = Memory()  # of the card's earlier sentences
        self.inner_routines = 0  # open `when` blocks
        self.card_is_shown: Variable | None = None  # by the open `when` block, if its card could be hidden
        self.share(("you", "did"), DID, Kind.TRUTH)

    @property
    def here(self) -> int:
        return len(self.routine.drafts)

    @property
    def is_secret(self) -> bool:
        return self.secrecy is not None

    @property
    def expects_failure(self) -> bool:
        """Whether the next step asks if this one worked. A bare `if you did` leaves an option's cost a condition."""
        step = self.next_step
        if step is None or not (asked := _ASKS_OUTCOME.fullmatch(step.sentence)):
            return False
        return bool(asked["not"] or step.others or not self.lead)

    def parser(self, sentence: str) -> Parser:
        return parser_for(self.scope, sentence)

    def emit(self, instruction: Instruction | Jump | Later, keeps_lead: bool = False) -> None:
        self.vocabulary.work()
        self.routine.drafts.append(instruction)
        self.routine.sources.append(self.scope.place)
        if not keeps_lead:
            self.lead = None

    def retract(self) -> None:
        """Takes the last instruction back."""
        del self.routine.drafts[-1], self.routine.sources[-1]

    def checkpoint(self) -> Callable[[], None]:
        """Gives a way to take back all that is compiled from now on."""
        here, lasting = self.here, len(self.lasting)
        scope, roles, asks, kept = self.scope, list(self.roles), self.asks, dict(self.memory.kept)

        def go_back() -> None:
            del self.routine.drafts[here:], self.routine.sources[here:], self.lasting[lasting:]
            self.scope, self.roles, self.asks, self.memory.kept = scope, list(roles), asks, dict(kept)
            self.lead = None

        return go_back

    def land(self, jump: Jump) -> None:
        jump.at = self.here

    def finish(self) -> None:
        self.emit(finish)

    def after_change(self, keeps_lead: bool = False) -> None:
        if check := self.workshop.checks.get("always"):
            self.emit(check, keeps_lead)

    def variable(self) -> Variable:
        """The next instruction gives it its value."""
        self.routine.variables.append(Variable(len(self.routine.variables), self.here + 1))
        return self.routine.variables[-1]

    def keep(self, *variables: Variable) -> None:
        """The next instruction reads these."""
        for variable in variables:
            variable.last_read = max(variable.last_read, self.here)

    def reader(self, variable: Variable, shape: Expr) -> Binding:
        slot = variable.slot
        read = Expr(lambda state: state.locals[slot], shape.kind, shape.depth, column=shape.column)
        read = replace(read, narrowed=shape.narrowed, ranked=shape.ranked, variable=variable)

        def noted() -> Expr:
            self.keep(variable)
            variable.reads += 1
            return read

        return Binding(noted, variable)

    def pronoun(self, name: Name, binding: Binding) -> dict[Name, Binding]:
        """`it` stays with what was picked, though after a draw it reads as the card that was drawn."""
        read, draws = binding.read, self.draws
        assert read

        def doubted() -> Expr:
            found, typed = read(), " ".join(name)
            if self.draws != draws and found.kind not in (Kind.PLAYER, Kind.SPACE):
                hint = f"For that, write `{typed}`. For the other, name it first: `let drawn be top of deck`."
                self.scope.doubt(f"`it` is the {typed} that was picked, and not the card drawn or shown since.", hint)
            return found

        return {("it",): replace(binding, read=doubted), THEIR: Binding()}

    def share(self, name: Name, slot: int, kind: Kind) -> None:
        """Names one of the variables that every routine has."""

        def noted() -> Expr:
            self.keep(self.routine.variables[slot])
            self.did_reads += slot == DID
            if kind is Kind.TRUTH:
                return Expr(lambda state: bool(state.locals[slot]), kind)
            return Expr(lambda state: state.locals[slot], kind)

        self.scope.names[name] = Binding(noted, is_shared=True)

    def name_card(self, kind: Kind = Kind.THING) -> None:
        self.is_text = True
        self.share(("this", "card" if kind is Kind.THING else "space"), THIS_CARD, kind)

    def name_event(self, kind: Kind | None) -> None:
        self.share(("that", "player"), EVENT_PLAYER, Kind.PLAYER)
        if kind:
            self.share(("it",), EVENT_ITEM, kind)

    def limit(self, test: Run, did_reads: int) -> bool:
        """Lets a test limit the pick or the option that it follows. True if that leaves nothing more to check."""
        if self.did_reads != did_reads:  # It asks how the pick went, so it cannot limit it.
            self.lead = None
        if self.lead:
            self.lead.add(test)
        return bool(self.lead and self.lead.is_option)

    def let(self, expr: Expr, uses_chance: bool = False) -> Binding:
        """Works it out now, and keeps it. In an option's lead, it is worked out for the guards too."""
        if expr.constant:
            return Binding(lambda: expr)
        variable, run = self.variable(), in_order(expr).run
        slot, is_list = variable.slot, bool(expr.depth)

        def assign(state: GameState) -> None:
            state.locals[slot] = tuple(run(state)) if is_list else run(state)

        def holds(state: GameState) -> bool:
            assign(state)
            return True

        spec = expr.zone_spec
        variable.drawn_from = spec if expr.wanted else None
        is_in_plain_sight = spec and spec.ordered and spec.seen_by == "everyone" and not spec.refill
        keeps_lead = not uses_chance and bool(is_in_plain_sight or not expr.wanted)
        if self.lead and keeps_lead:
            self.lead.bind(holds)
        self.emit(assign, keeps_lead)
        return self.reader(variable, expr)

    def steps(self, node: Node) -> None:
        """In the scope that is open. After a fault, the steps that depend on what failed would only add noise."""
        steps, after_all = steps_of(node), self.next_step
        for at, step in enumerate(steps):
            self.go_to(step.sentence.source)
            self.next_step = steps[at + 1] if at + 1 < len(steps) else after_all
            later = (each.sentence for each in steps[at + 1 :] if not each.sentence.casefold().startswith("only "))
            self.outcome_is_asked = bool(_ASKS_OUTCOME.fullmatch(next(later, "")))
            try:
                self.workshop.compile_step(self, step)
            except Fault as fault:
                if self.is_strict or self.vocabulary.is_too_large:
                    raise fault.at(step.sentence.source) from None
                self.workshop.problems.fault(self._blamed(fault.at(step.sentence.source)), None)
                if step.sentence.casefold().startswith(("pick", "may pick", "let", "roll")):
                    return

    def go_to(self, source: Source) -> None:
        self.scope = replace(
            self.scope, source=source, own_source=self.scope.own_source if is_built_in(source) else source
        )

    def _blamed(self, fault: Fault) -> Fault:
        """A fault in a line of ours is put at the kit's own line that led there."""
        if not (is_built_in(fault.source) and self.scope.own_source):
            return fault
        message = f"This step does not fit these rules. {fault.message}"
        return Fault(
            fault.code, message, f"{fault.hint} The step is spelt out at {fault.source}.", self.scope.own_source
        )

    @contextmanager
    def block(self, is_real: bool = True, **changes: Any) -> Iterator[None]:
        """Names that are given inside end with it."""
        if self.depth + len(self.inlining) > _DEEPEST:
            raise Fault("limit", f"Steps may be nested {_DEEPEST} deep.", "Move some of them out.")
        before, draws = (self.scope, self.block_end, self.inner_end, self.depth), self.draws
        self.scope = replace(self.scope, **{"names": dict(self.scope.names), **changes})
        end = self.inner_end = Jump()
        if is_real:
            self.block_end, self.depth, self.next_step = end, self.depth + 1, None
        try:
            yield
        finally:
            self.land(end)
            if is_real:
                self.lead, self.draws = None, draws
            self.scope, self.block_end, self.inner_end, self.depth = before

    def body(self, node: Node, **changes: Any) -> None:
        with self.block(**changes):
            self.steps(node)

    @contextmanager
    def hiding_actor(self, is_secret: bool) -> Iterator[None]:
        before, self.hides_actor = self.hides_actor, self.hides_actor or is_secret
        try:
            yield
        finally:
            self.hides_actor = before

    @contextmanager
    def loop(self, can_be_stopped: bool = True, goes_on: Run | None = None) -> Iterator[Jump]:
        """What is inside is gone through until it jumps to the end that this gives, or `goes_on` then says no."""
        start, end, loops = Jump(self.here), Jump(), self.loops
        if can_be_stopped:
            self.loops = [*loops, Loop(end, len(self.roles))]
        try:
            yield end
        finally:
            self.loops = loops
        work = self.here - start.at + 1
        for variable in self.routine.variables:
            if variable.start <= start.at <= variable.last_read:
                self.keep(variable)
        self.emit(going_round(start, work, goes_on))
        self.land(end)


def steps_of(node: Node) -> list[Step]:
    """An `otherwise` goes with the `if` before it, as the next key or as the next item."""
    steps: list[Step] = []
    for step in _flattened(node):
        is_otherwise = step.sentence.casefold().split()[:1] in (["otherwise"], ["else"], ["otherwise,"])
        if is_otherwise and step.body is not None and steps and steps[-1].sentence.casefold().startswith("if "):
            steps[-1] = steps[-1]._replace(others=(*steps[-1].others, step))
        else:
            steps.append(step)
    return steps


def _flattened(node: Node) -> list[Step]:
    if isinstance(node, ListNode):
        return [step for item in node for step in _flattened(item)]
    if isinstance(node, MapNode):
        return [Step(ScalarNode(key.strip(), source_of(key, node.source)), body) for key, body in node.items()]
    return [Step(ScalarNode(node.strip(), node.source), None)] if node.strip() else []
