"""Every kind of step, by the words that it starts or ends with."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from difflib import get_close_matches
from functools import partial

from punchboard.kit.nodes import Node, ScalarNode
from punchboard.language import (
    calls,
    choices,
    endings,
    exchanges,
    flow,
    guards,
    lasting,
    moves,
    picks,
    remembering,
    setting,
    showing,
    turn_taking,
    turns,
)
from punchboard.language.compiler import Compiler, Step
from punchboard.language.document import sentences_in
from punchboard.language.doubts import doubt_their_and_your
from punchboard.language.expressions import Parser
from punchboard.language.narration import named
from punchboard.language.near_misses import hint_for_step
from punchboard.language.respelling import compile_respelt, is_final, with_condition_first
from punchboard.language.state import GameState
from punchboard.language.tokens import name_of
from punchboard.language.translations import compile_or_translate, may_be_a_translation
from punchboard.language.typed import Expr
from punchboard.play.text.advice import NO_STEPS_YET
from punchboard.problems import Fault, excerpt

_Verb = Callable[[Compiler, Parser], None]

# Longer phrases come before those that they start with. "The" is never needed.
STARTS: dict[str, _Verb] = {
    "move": moves.move,
    "pass": exchanges.pass_round,
    "swap": exchanges.swap,
    "shuffle": moves.shuffle,
    "roll": remembering.roll,
    "reveal": showing.reveal,
    "look at": showing.look_at,
    "set": setting.set_to,
    "add": setting.add,
    "subtract": partial(setting.add, sign=-1),
    "spend": setting.spend,
    "let": setting.let,
    "pick": picks.pick,
    "may pick": partial(picks.pick, is_optional=True),
    "only if": guards.only_if,
    "only once": guards.only_once,
    "only on": lasting.only_on,
    "remember": remembering.remember,
    NO_STEPS_YET: remembering.no_steps_yet,
    "stop repeating": flow.stop_repeating,
    "obey": lasting.obey,
    "announce": lasting.announce,
    "raise": partial(lasting.modify, sign=1),
    "lower": partial(lasting.modify, sign=-1),
    "do": calls.do,
    "take turns until": turn_taking.take_turns_until,
    "take a turn": turn_taking.take_a_turn,
    "each player takes a turn": turn_taking.turn_each,
    "go again": turns.go_again,
    "reverse": turns.reverse,
    "end turn": turns.end_the_turn,
    "end your turn": turns.end_the_turn,
    "end round": turns.end_the_round,
    "end game": turns.end_the_game,
}
ENDS: dict[str, _Verb] = {
    **dict.fromkeys(("goes next", "go next", "goes first", "go first"), turns.goes_next),
    **dict.fromkeys(("is out", "are out"), partial(turns.goes_out, is_out=True)),
    **dict.fromkeys(("is back in", "are back in"), partial(turns.goes_out, is_out=False)),
}
BLOCKS: dict[str, Callable[[Compiler, Parser, Node], None]] = {
    "repeat": flow.repeat,
    "for each": flow.for_each,
    "each": flow.each_player,
    "as long as": lasting.as_long_as,
    "as": flow.as_player,
    "when": lasting.when,
}
_FREE_TEXT = re.compile(r"(say|count)\b:?\s*(.*)", re.IGNORECASE | re.DOTALL)
_HANDS_OVER = re.compile(r"(pay|give|take|steal|move) (?P<amount>\S+) (from )?(?P<what>.+?) (to|from) ", re.IGNORECASE)
_LONGEST_TEXT = 300
# These do not show a hidden card whose text they are. A `spend` shows it once it is paid.
_DO_NOTHING_YET = ("let", "may pick", "only if", "only once", "only on", "remember", "do", "stop repeating", "spend")
_YIELDING = ("swap", "end round", "only once")  # A phrase with the same words is meant before these.


def compile_step(c: Compiler, step: Step) -> None:
    sentence, body = step.sentence, step.body
    if text := _FREE_TEXT.fullmatch(f"{sentence} {body}" if isinstance(body, ScalarNode) else sentence):
        words = text[2].strip().strip('"“”')[:_LONGEST_TEXT]
        (_say if text[1].casefold() == "say" else _count)(c, words)
        return
    if may_be_a_translation(c, step):
        compile_or_translate(c, step, partial(_as_typed_or_respelt, c, step))
    else:
        _as_typed_or_respelt(c, step)


def _as_typed_or_respelt(c: Compiler, step: Step) -> None:
    here = c.here
    try:
        if step.body is None:
            _sentence(c, step)
        else:
            _block(c, step, step.body)
    except Fault as fault:
        if c.here != here or is_final(fault) or not compile_respelt(c, step, fault, STARTS):
            raise


def _block(c: Compiler, step: Step, body: Node) -> None:
    first, _, rest = step.sentence.partition(" ")
    if first.casefold() == "may":
        choices.may(c, rest, body)
        return
    parser = c.parser(step.sentence)
    cursor = parser.cursor
    if body == "":
        raise Fault("bad-rule", f"{excerpt(step.sentence, 80)} has no steps after its colon.", "Indent them under it.")
    if cursor.take("if"):
        flow.branch(c, step, parser)
    elif cursor.take("choose one", "choose"):
        cursor.finish()
        choices.choose(c, body)
    elif start := cursor.take(*BLOCKS):
        scope, their_reads = c.scope, c.vocabulary.their_reads
        BLOCKS[start](c, parser, body)
        if start in ("each", "as", "for each") and c.vocabulary.their_reads != their_reads:
            c.vocabulary.their_reads = their_reads  # It is this block's player, and not that of one around it.
            doubt_their_and_your(scope, sentences_in(body))
    elif cursor.sees("otherwise", "else"):
        raise Fault("bad-rule", "This `otherwise` follows no `if`.", "Put it straight after one, and indent it alike.")
    else:
        hint = (
            f"Only these take a colon: if, otherwise, choose, may, say, {', '.join(BLOCKS)}. Options go under `choose`."
        )
        raise Fault("bad-rule", f"{excerpt(step.sentence, 80)} cannot have steps under it.", hint)


def _sentence(c: Compiler, step: Step) -> None:
    """An action comes first, then the language's own steps, and then the phrases that cards use."""
    workshop, sentence = c.workshop, step.sentence
    phrases = [workshop.phrases[phrase] for phrase in workshop.book.phrases]
    faults, misfit_phrase = [], False
    by_action = partial(calls.call, c, definitions=workshop.actions)
    by_step, by_phrase = partial(_own_step, c), partial(calls.call, c, definitions=phrases)
    yields = c.parser(sentence).cursor.sees(*_YIELDING)
    ways: list[Callable[[Parser], bool]] = [by_action, *((by_phrase, by_step) if yields else (by_step, by_phrase))]
    ways.append(partial(endings.wins, c))
    if with_condition_first(c, step):  # A step of the language would be emitted before its condition is met with.
        ways = [by_action, by_phrase]
    for way in ways:
        here = c.here
        try:
            if way(c.parser(sentence)):
                return
        except Fault as fault:
            if c.here != here or is_final(fault):
                raise
            faults.append(fault)
            misfit_phrase = way is by_phrase and fault.code != "unknown-name"
    handed = _HANDS_OVER.match(c.parser(sentence).cursor.text())
    if handed and c.vocabulary.names.get(name_of(handed["what"])) in c.vocabulary.values:
        amount = "1" if handed["amount"].casefold() in ("a", "an") else handed["amount"]
        hint = f"Write two steps: `spend {amount} {handed['what']}`, and then `add {amount} to` where they go."
        raise Fault("bad-rule", f"{excerpt(sentence, 80)} moves an amount, and only things can be moved.", hint)
    is_chance_fit = len(faults) == 1 and misfit_phrase and hint_for_step(c.parser(sentence).cursor.text())
    raise faults[0] if faults and not is_chance_fit else _unknown(c, sentence)


def _own_step(c: Compiler, parser: Parser) -> bool:
    cursor = parser.cursor
    if start := cursor.take(*STARTS):
        with nullcontext() if start in _DO_NOTHING_YET else showing.showing_this_card(c):
            STARTS[start](c, parser)
    elif end := next((words for words in ENDS if cursor.trim(words)), ""):
        with showing.showing_this_card(c):
            ENDS[end](c, parser)
    elif any(token.text in ("miss", "misses") for token in cursor.tokens) and (
        cursor.trim("turn") or cursor.trim("turns")
    ):
        with showing.showing_this_card(c):
            turns.misses_turns(c, parser)
    else:
        return False
    cursor.finish()
    return True


def _unknown(c: Compiler, sentence: str) -> Fault:
    first = sentence.casefold().split()[0]
    if first in ("if", "choose", "may", "otherwise", "for", *BLOCKS):
        return Fault("bad-rule", f"{excerpt(sentence, 80)} needs a colon, and steps after it.")
    if instead := hint_for_step(c.parser(sentence).cursor.text()):
        return Fault("unknown-step", f"The rules do not know the step {excerpt(sentence, 80)}.", instead)
    own = [definition.phrase.text for definition in (*c.workshop.actions, *c.workshop.phrases.values())]
    close = get_close_matches(first, STARTS, 1, 0.75) or get_close_matches(sentence, own, 1, 0.6)
    hint = f"Add it under `actions`, or start it with one of: {', '.join(list(STARTS)[:12])}."
    message = f"The rules do not know the step {excerpt(sentence, 80)}."
    return Fault("unknown-step", message, f"Did you mean '{close[0]}'?" if close else hint)


def _say(c: Compiler, text: str) -> None:
    """What is in braces is worked out, with no chance, so that a narrated game is the same game."""
    pieces = re.split(r"\{([^{}]*)\}", text)
    filled: dict[int, Expr] = {}
    with c.block(is_real=False):
        for index in range(1, len(pieces), 2):
            parser = c.parser(pieces[index])
            parser.scope = replace(parser.scope, blind=True, sees="listener")
            filled[index] = parser.expression()
            parser.cursor.finish()

    def worked_out(state: GameState, expr: Expr) -> str:
        state.met_secret = False
        value = expr.run(state)
        return "(hidden)" if state.met_secret else named(state, value)

    def saying(state: GameState) -> None:
        if state.log:
            told = [worked_out(state, filled[at]) if at in filled else piece for at, piece in enumerate(pieces)]
            state.table.say("".join(told))

    c.emit(saying)


def _count(c: Compiler, event: str) -> None:
    if not event:
        raise Fault("bad-rule", "`count` needs a name.", "Write it like this: count tricks")
    c.emit(lambda state: state.table.count(event))
