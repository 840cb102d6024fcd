"""The steps that start with `only`. Each limits the option or the pick that it follows, or else skips what is left."""

from punchboard.language.compiler import Compiler
from punchboard.language.expressions import Parser
from punchboard.language.machine import THIS_CARD
from punchboard.language.state import GameState, Once
from punchboard.language.typed import Run, as_truth
from punchboard.problems import Fault

_NO_OTHER_WAY = ("nothing else is possible", "there is no other option", "no other option is possible")


def only_if(c: Compiler, parser: Parser) -> None:
    did_reads = c.did_reads
    if not parser.cursor.take(*_NO_OTHER_WAY):
        test = parser.expression()
        if c.lead and c.did_reads == did_reads:
            c.lead.note_needs(test)
        _guard(c, as_truth(test), did_reads)
    elif c.lead and c.lead.is_option:
        c.lead.is_last_resort = True
    else:
        raise Fault("bad-rule", "There are no other options here.", "Make it the first step of an option of `choose`.")


def only_once(c: Compiler, parser: Parser) -> None:
    """It counts for each player; and in a card's text, for each copy, unless it is for the whole game."""
    cursor = parser.cursor
    cursor.take("per", "a", "each")
    period = cursor.take("turn", "round", "game")
    if not period:
        raise cursor.confused("`turn`, `round` or `game`", "Write it like this: only once per turn")
    if c.is_secret:
        raise Fault("bad-rule", "`only once` cannot be among the secret picks.", "Put it after them.")
    once, is_of_card = Once(period), c.is_text and period != "game"
    if not c.is_text:  # An action is spelt out wherever it is used, and its uses count together.
        once = c.workshop.limits.setdefault((c.scope.source, period), once)
    you = c.scope.you().run if c.scope.has_actor else lambda state: None

    def use(state: GameState) -> tuple[Once, object, object]:
        return once, you(state), state.locals[THIS_CARD] if is_of_card else None

    def using_up(state: GameState) -> None:
        state.used_up = (*state.used_up, use(state))

    this_card = c.routine.variables[THIS_CARD]
    _guard(c, lambda state: use(state) not in state.used_up, c.did_reads)
    c.keep(this_card)
    c.emit(using_up, keeps_lead=True)


def _guard(c: Compiler, holds: Run, did_reads: int) -> None:
    end, is_option = c.secrecy.sit_out if c.secrecy else c.inner_end, c.limit(holds, did_reads)
    limits_a_pick = c.lead is not None and c.lead.candidates is not None
    if c.secrecy and not limits_a_pick:
        c.secrecy.hides_who = True
    # Where nothing could be picked, the steps go on only if they ask about that.
    if not (is_option or (limits_a_pick and (c.secrecy or c.outcome_is_asked))):
        c.emit(lambda state: None if holds(state) else end, keeps_lead=True)


def renew(state: GameState, period: str) -> None:
    state.used_up = tuple(use for use in state.used_up if use[0].period != period)
