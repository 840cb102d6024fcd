"""What the compiler made of each step: the names that held there, what a guard limits, and what a sentence calls."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from punchboard.kit.nodes import ScalarNode
from punchboard.language.compiler import Compiler, Definition, Step, Workshop
from punchboard.language.model import Name
from punchboard.language.scope import Binding, Scope
from punchboard.language.state import Variable
from punchboard.language.steps import compile_step
from punchboard.language.tokens import name_of
from punchboard.problems import Fault, Source


@dataclass
class Compiled:
    scope: Scope  # before the step
    is_in_turn: bool  # and not in the set-up or the round's own steps
    loop: str  # the first word of the innermost `repeat` or `for each` that it lies in
    names_after: dict[Name, Binding] = field(default_factory=dict)
    named: Variable | None = None  # the first that it brings in, as `pick`, `let` and `for each` do
    can_go_unpaid: bool = False  # it is a `spend`, or calls one, that a player may reach without having enough
    goes_on_unpaid: bool = False  # and the rest of its block is not skipped then
    limits: Literal["option", "pick", ""] = ""  # if it is a guard. Any other guard skips the rest of its block
    calls: Definition | None = None  # an action or a phrase
    slots: dict[Name, Binding] | None = None  # of that call


class Watch:
    """Compiles steps as usual. An action is compiled wherever it is used, and its first use is the one that is kept."""

    def __init__(self) -> None:
        self.puts_players_out = False
        self._workshop: Workshop | None = None
        self._steps: dict[tuple[Source, str], Compiled] = {}
        self._open: list[tuple[Compiled, int]] = []  # each with how many calls it lies inside
        self._loops: list[str] = []

    def __getitem__(self, sentence: ScalarNode) -> Compiled:
        return self._steps[sentence.source, str(sentence)]

    def respelt(self, sentence: ScalarNode) -> list[Step]:
        """What it stands for, if it is another way to say a step."""
        return self._workshop.respelt.get((sentence.source, str(sentence)), []) if self._workshop else []

    def steps(self) -> Iterator[tuple[str, Compiled]]:
        return ((sentence, compiled) for (_, sentence), compiled in self._steps.items())

    def __call__(self, c: Compiler, step: Step) -> None:
        if c.workshop is not self._workshop:  # The rules may be compiled again, as more is learnt of their values.
            self._workshop, self._steps = c.workshop, {}
        words, before = name_of(step.sentence), c.scope.names
        del self._loops[len(c.loops) :]
        compiled = Compiled(replace(c.scope, names=dict(before)), not c.can_take_turns, "".join(self._loops[-1:]))
        compiled.goes_on_unpaid = c.expects_failure or words[-2:] == ("if", "able")
        self._loops += words[:1]  # It is dropped again unless the step opens a loop.
        first = self._steps.setdefault((step.sentence.source, str(step.sentence)), compiled)
        if self._open:
            outer, calls = self._open[-1]
            if len(c.inlining) > calls and not outer.calls:
                outer.calls, outer.slots = c.inlining[calls], compiled.scope.names
            elif ("it",) in before and not outer.named:
                outer.named = before["it",].variable
        self._open.append((compiled, len(c.inlining)))
        try:
            compile_step(c, step)
        except Fault:
            if first is compiled:  # It was only tried, and may yet be compiled in earnest.
                del self._steps[step.sentence.source, str(step.sentence)]
            raise
        finally:
            self._open.pop()
        compiled.names_after = dict(c.scope.names)
        new = [each for name, each in c.scope.names.items() if each is not compiled.scope.names.get(name)]
        compiled.named = new[0].variable if new else compiled.named
        if words[:1] == ("spend",) and not (compiled.calls or c.lead):
            first.can_go_unpaid = True
            if self._open and self._open[-1][0].calls and self._open[-1][0].calls.phrase.rank == 0:
                self._open[-1][0].can_go_unpaid = True
        if c.lead:
            compiled.limits = "pick" if c.lead.candidates else "option"
        if compiled.limits != first.limits:  # All that is true of every use is that the rest does not happen.
            first.limits = ""
        if step.body is None and not compiled.calls and words[-2:] in (("is", "out"), ("are", "out")):
            self.puts_players_out = True
