"""How much work a step of a kit's own rules.py is. Lines are counted, not seconds, so that a seed still repeats."""

import sys
from dataclasses import replace
from itertools import product
from typing import Any

from punchboard.play.bots import GreedyBot
from punchboard.play.chance import SeededChance
from punchboard.play.general_bots.matches import Terms, refereed
from punchboard.play.load import LoadedRules

_LINES_IN_A_PLAIN_STEP = 350  # with calls and returns
_GAMES, _STEPS_IN_A_GAME = 3, 100


def weighed(loaded: LoadedRules, terms: Terms) -> Terms:
    """A step that scans a whole board can take fifty times as long as one that rolls a die."""
    if not loaded.is_own_python:
        return terms
    lines = 0

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        return count

    debugger, steps = sys.gettrace(), 0
    with refereed(loaded) as referee:
        # The first time fills whatever the rules cache, as earlier games in this process may or may not have done.
        for tracer, seed in product((debugger, count), range(_GAMES)):
            game = referee.start([GreedyBot(loaded.rules)] * terms.players, SeededChance(seed))
            sys.settrace(tracer)
            try:
                game.play(terms.round_limit, _STEPS_IN_A_GAME)
            finally:
                sys.settrace(debugger)
            steps += 1 + game.steps if tracer is count else 0
    return replace(terms, weight=max(terms.weight, round(lines / steps / _LINES_IN_A_PLAIN_STEP)))
