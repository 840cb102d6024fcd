"""Compiles the sentences of one card. Each is played whole, or is named along with whatever hangs on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from punchboard.language import calls
from punchboard.language.card_costs import mind_costs
from punchboard.language.card_order import mind_order
from punchboard.language.clauses import Clause
from punchboard.language.compiler import Compiler
from punchboard.language.document import is_built_in
from punchboard.language.lasting import CANNOT_PLAY
from punchboard.language.machine import DID
from punchboard.language.memory import Play
from punchboard.language.remembering import NOT_SAID, variable_from_start
from punchboard.language.state import GameState, Jump, Routine, Variable
from punchboard.play.parts import Values
from punchboard.play.text.phrases import NUMBER, Match
from punchboard.play.text.reading import CardReader
from punchboard.problems import Fault, Source, excerpt


class CardSentences:
    def __init__(self, c: Compiler, reader: CardReader, part: Values, source: Source) -> None:
        self._c, self._reader, self._part, self._source = c, reader, part, source
        self._played: dict[Clause, Match] = {}
        self._named: set[Clause] = set()
        self._withheld: dict[Clause, Clause] = {}  # each for want of another
        self._flags: dict[tuple[Clause, Routine], Variable] = {}

    def compile(self, clauses: list[Clause]) -> list[Match]:
        """Gives what is played."""
        everything = list(_with_inner(clauses))
        mind_costs(self._c, everything)
        for clause in everything:
            self._hook_up(clause)
        mind_order(self._c, clauses, everything)
        go_back = self._mark()
        self._play_all([clause for clause in clauses if not clause.replaces])
        while halves := self._half_played(everything):
            go_back()
            self._withheld |= halves
            self._play_all([clause for clause in clauses if not clause.replaces])
        for clause in everything:
            if clause not in self._played:
                self._name(clause, "It goes with another sentence, which is not played.")
            elif clause.is_loose:
                message = f"{excerpt(clause.sentence.text, 60)} is played apart from the sentence before it."
                hint = "If it belongs to that sentence, start it with 'Then'. If not, put it first, or on a new line."
                self._c.workshop.problems.warning("unclear-rule", message, self._source, hint)
        return [self._played[clause] for clause in everything if clause in self._played]

    def _half_played(self, clauses: list[Clause]) -> dict[Clause, Clause]:
        """Such as a price, with what it would have bought."""
        played = [clause for clause in clauses if clause in self._played and clause not in self._withheld]
        return {clause: other for clause in played for other in clause.needs[::-1] if other not in self._played}

    def _hook_up(self, clause: Clause) -> None:
        def add(effect: Match, hook: Callable[[Play], None]) -> None:
            self._c.memory.around.setdefault(effect, []).append(hook)

        for effect, sequels in clause.paid_for.items():
            add(effect, partial(self._once_paid, sequels))
        for effect, sequels in clause.sequels.items():
            add(effect, partial(self._followed_by, sequels))
        for effect in clause.unless:
            add(effect, partial(self._noted_for, clause))
        if clause.replaces:
            add(clause.replaces, partial(self._unless_replaced, clause))

    def _play_all(self, clauses: list[Clause]) -> None:
        memory = self._c.memory
        kept, failed = dict(memory.kept), None
        for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
            if clause.is_alternative and not failed:
                memory.kept = kept | {name: each for name, each in memory.kept.items() if name not in kept}
            kept = dict(memory.kept)
            if clause.match is None:
                self._named.add(clause)
                self._reader.explain(self._part, clause.sentence, self._source, self._c.workshop.book, can_teach=True)
            elif other := self._withheld.get(clause, failed if clause.hangs else None):
                self._name(clause, f"It goes with {excerpt(other.sentence.text, 60)}, which is not played.")
            elif self._attempt(clause, partial(self._play, clause, following)):
                failed = None
                continue
            failed = clause
            memory.kept.clear()

    def _play(self, clause: Clause, following: Clause | None) -> None:
        c = self._c
        assert clause.match
        if clause.unless:
            flag = self._flag(clause)

            def recalling(state: GameState) -> None:
                state.locals[DID], state.locals[flag.slot] = bool(state.locals[flag.slot]), None

            c.keep(flag)
            c.emit(recalling)
        elif not clause.asks_outcome:
            self._expect_success(following)
        with _apart(c):
            calls.play_match(c, clause.match)

    def _expect_success(self, following: Clause | None) -> None:
        """After "Lose 1 point", "If you do" holds, though no step of it says so."""
        if following and following.asks_outcome and not following.unless:
            self._c.emit(lambda state: state.locals.__setitem__(DID, True), keeps_lead=True)

    def _followed_by(self, sequels: list[Clause], play: Play) -> None:
        self._expect_success(sequels[0])
        with _apart(self._c):
            play()
        self._play_all(sequels)

    def _once_paid(self, sequels: list[Clause], play: Play) -> None:
        play()
        self._play_all(sequels)

    def _noted_for(self, clause: Clause, play: Play) -> None:
        slot = self._flag(clause).slot
        self._c.emit(lambda state: state.locals.__setitem__(slot, True), keeps_lead=True)
        play()

    def _flag(self, clause: Clause) -> Variable:
        key = clause, self._c.routine
        if key not in self._flags:
            self._flags[key] = variable_from_start(self._c)
        return self._flags[key]

    def _unless_replaced(self, clause: Clause, play: Play) -> None:
        c = self._c

        def either() -> None:
            assert clause.match
            kept = dict(c.memory.kept)
            with _apart(c):
                calls.play_match(c, clause.match)
            if clause.with_replaced:
                return
            flag, end, c.memory.kept = self._flag(clause), Jump(), kept

            def skipping(state: GameState) -> Jump | None:
                was_replaced, state.locals[flag.slot] = state.locals[flag.slot], None
                return end if was_replaced else None

            c.keep(flag)
            c.emit(skipping)
            with c.block():
                play()
            c.land(end)
            c.memory.kept = {name: each for name, each in c.memory.kept.items() if kept.get(name) is each}

        if not self._attempt(clause, either):
            play()

    def _attempt(self, clause: Clause, play: Play) -> bool:
        c = self._c
        assert clause.match
        go_back = self._mark()
        c.lead, c.memory.used = None, set()
        try:
            play()
        except Fault as fault:
            if c.vocabulary.is_too_large:
                raise
            go_back()
            self._name(clause, self._reason(fault, clause.match))
            return False
        self._played[clause] = clause.match
        return True

    def _mark(self) -> Callable[[], None]:
        take_back, played = self._c.checkpoint(), dict(self._played)

        def go_back() -> None:
            take_back()
            self._played = dict(played)

        return go_back

    def _reason(self, fault: Fault, match: Match) -> str:
        if fault.code == NOT_SAID:
            return fault.message
        if fault.code != CANNOT_PLAY and not is_built_in(fault.source) and not _has_computed_number(match):
            self._c.workshop.problems.fault(fault, self._source)
        why = fault.message if fault.code == CANNOT_PLAY else f"Its phrase does not fit these rules. {fault.message}"
        return f"{why} To teach it, add your own under `phrases`."

    def _name(self, clause: Clause, why: str) -> None:
        if clause not in self._named:
            self._named.add(clause)
            self._reader.leave_unplayed(self._part, clause.sentence.text, self._source, why)


@contextmanager
def _apart(c: Compiler) -> Iterator[None]:
    """A cost that cannot be met ends its own sentence, and no more."""
    with c.block(is_real=False):
        c.block_end = c.inner_end
        yield


def _with_inner(clauses: list[Clause]) -> Iterator[Clause]:
    for clause in clauses:
        yield clause
        for inner in (*clause.sequels.values(), *clause.paid_for.values()):
            yield from _with_inner(inner)


def _has_computed_number(match: Match) -> bool:
    """A kit's phrase is not at fault if it can take only plain numbers."""
    values = [each.values[slot.name] for each in match.walk() for slot in each.phrase.slots if slot.kind == NUMBER]
    return any(isinstance(value, Match) for value in values)
