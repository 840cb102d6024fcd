"""What the compiler made of each step: the names that held there, what a guard limits, and what a sentence calls."""

from dataclasses import dataclass, replace
from typing import Literal

from punchboard.kit.nodes import ScalarNode
from punchboard.language.compiler import Compiler, Definition, Step, Workshop
from punchboard.language.model import Name
from punchboard.language.scope import Binding, Scope
from punchboard.language.steps import compile_step
from punchboard.language.tokens import name_of
from punchboard.problems import Source


@dataclass
class Compiled:
    scope: Scope  # before the step
    names_after: dict[Name, Binding]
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

    def __getitem__(self, sentence: ScalarNode) -> Compiled:
        return self._steps[sentence.source, str(sentence)]

    def __call__(self, c: Compiler, step: Step) -> None:
        if c.workshop is not self._workshop:  # The rules may be compiled again, as more is learnt of their values.
            self._workshop, self._steps = c.workshop, {}
        compiled = Compiled(replace(c.scope, names=dict(c.scope.names)), {})
        first = self._steps.setdefault((step.sentence.source, str(step.sentence)), compiled)
        if self._open:
            outer, calls = self._open[-1]
            if len(c.inlining) > calls and not outer.calls:
                outer.calls, outer.slots = c.inlining[calls], compiled.scope.names
        self._open.append((compiled, len(c.inlining)))
        try:
            compile_step(c, step)
        finally:
            self._open.pop()
        compiled.names_after = dict(c.scope.names)
        if c.lead:
            compiled.limits = "pick" if c.lead.candidates else "option"
        if compiled.limits != first.limits:  # All that is true of every use is that the rest does not happen.
            first.limits = ""
        if step.body is None and not compiled.calls and name_of(step.sentence)[-2:] in (("is", "out"), ("are", "out")):
            self.puts_players_out = True
