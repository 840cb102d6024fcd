"""The section `strategy`: how much the greedy bot likes each option, and each thing that it could pick."""

from collections.abc import Callable
from typing import Any

from punchboard.language.compiler import Compiler
from punchboard.language.document import is_built_in
from punchboard.language.expressions import compile_expression
from punchboard.language.model import Kind, Name
from punchboard.language.offering import Branch
from punchboard.language.operators import as_number
from punchboard.language.scope import Scope
from punchboard.language.state import GameState
from punchboard.language.tokens import name_of, singular_noun
from punchboard.language.typed import Run, Subject
from punchboard.play.text.sentences import singular
from punchboard.problems import Fault

ANYTHING_ELSE = ("anything", "else")


def strategy_key(words: Name) -> Name:
    return tuple(singular(word) for word in words if word not in ("a", "an"))


def with_strategy(c: Compiler, branch: Branch) -> Branch:
    workshop, lead = c.workshop, branch.lead
    keys = [strategy_key(name) for name in (name_of(branch.action), *lead.pick_names, ANYTHING_ELSE)]
    key = next((key for key in keys if key in workshop.strategy), None)
    if key is None:
        return branch
    workshop.strategy_used.add(key)
    sentence = workshop.strategy[key]
    scope = Scope(c.vocabulary, sentence.source, blind=True)
    if (roll := c.scope.names.get(("roll",))) and roll.is_public:
        scope.names["roll",] = roll
    subject = Subject(lead.candidates.element(), is_searched=True) if lead.candidates else None
    if subject:
        scope = scope.searching(subject, (*lead.pick_names[-1][:-1], singular_noun(lead.pick_names[-1][-1])))
    try:
        score = compile_expression(scope, sentence)
        branch.subject = subject
        branch.liking = _scorer(subject, score.run if score.kind is Kind.TRUTH else as_number(scope, score).run)
    except Fault as fault:
        # A family's strategy need not fit the steps that a kit has put in place of its own.
        if not is_built_in(sentence.source):
            workshop.problems.fault(fault, sentence.source)
    return branch


def _scorer(subject: Subject | None, score: Run) -> Callable[[GameState, Any], Any]:
    def liking(state: GameState, item: Any) -> Any:
        if subject:
            subject.item = item
        return score(state)

    return liking
