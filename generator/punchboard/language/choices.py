"""The steps `choose` and `may`, and what they share with `pick`."""

import re
from collections.abc import Sequence

from punchboard.kit.nodes import ListNode, MapNode, Node, source_of
from punchboard.language.compiler import Compiler, steps_of
from punchboard.language.document import is_built_in
from punchboard.language.holes import fall_into
from punchboard.language.machine import DID, PAUSE, THIS_CARD, Signal
from punchboard.language.model import Design
from punchboard.language.narration import holds_things, named
from punchboard.language.offering import Branch, Lead, ask
from punchboard.language.state import GameState, Jump
from punchboard.language.strategy import with_strategy
from punchboard.language.tokens import name_of
from punchboard.problems import Fault

PICK_A_WORD = 'For a choice of things to do, write `pick a plan from ("stay", "leave")`, and then `if plan is "stay":`.'


def no_move_hole(c: Compiler, is_excused: bool) -> str:
    """A card's text does as much as it can. Only the rules' own steps can leave a player with no move."""
    return "" if is_excused or c.is_text else c.vocabulary.holes.no_move(c.scope.place)


def question_and_card(c: Compiler, text: str) -> tuple[str, object]:
    c.asks = c.asks or not (c.inner_routines or c.roles)
    card = c.card.card if isinstance(c.card, Design) else None
    return (f"{{}}: {text[:1].lower()}{text[1:]}", card) if card else (text, None)


def choose(c: Compiler, body: Node) -> None:
    entries = [(step.sentence, step.body) for step in steps_of(body)] if isinstance(body, MapNode | ListNode) else []
    if not entries:
        raise Fault("bad-rule", "`choose` needs options.", "Under it, write each option's name, a colon and its steps.")
    options = [(name, steps if steps is not None else name) for name, steps in entries]
    _offer(c, options, "Choose what to do", no_move_hole(c, False))


def may(c: Compiler, name: str, body: Node) -> None:
    steps = steps_of(body)
    if not steps:
        raise Fault("bad-rule", "`may` needs steps.", "Write them after its colon.")
    if not name:
        slot = c.scope.names.get(name_of(steps[0].sentence)[1:])
        name = slot.text if slot and slot.effect else re.sub(r" (?:from|where) .*", "", steps[0].sentence)
    _offer(c, [(name, body), ("No", None)], "Do you want to?", "")


def _filled_in(c: Compiler, name: str) -> str:
    def text(slot: re.Match[str]) -> str:
        binding = c.scope.names.get(name_of(slot[1]))
        return binding.text if binding and binding.text else slot[0]

    filled = re.sub(r"\{([^{}]*)\}", text, name)
    return filled[:1].upper() + filled[1:]


def _offer(c: Compiler, options: Sequence[tuple[str, Node | None]], question_text: str, hole: str) -> None:
    """An option with no steps is the way to decline."""
    c.scope.you()
    if c.is_secret:
        raise Fault("bad-rule", "Only `pick` can be made at once.", PICK_A_WORD)
    branches: list[Branch] = []
    declining: list[Branch] = []
    end, hides_actor, can_decline = Jump(), c.hides_actor, options[-1][1] is None
    question, about = question_and_card(c, question_text)
    could_be_hidden = c.card_is_shown is not None

    def is_private(state: GameState) -> bool:
        """Even the name of an option would give a hidden card away."""
        return hides_actor or (could_be_hidden and state.locals[THIS_CARD].seen != state.layout.everyone)

    def choosing(state: GameState) -> Jump | Signal:
        if state.chose or state.chanced:
            return PAUSE
        answer = ask(state, branches, question, about)
        state.locals[DID] = answer is not None and answer[0].branch not in declining
        if answer is None:
            if hole:
                fall_into(state, hole)
            return end
        branch, item = answer[0].branch, answer[1]
        if branch.lead.picked:
            state.locals[branch.lead.picked.slot] = item
        if state.log and branch not in declining:
            detail = "" if item is None or holds_things(item) else f" ({named(state, item)})"
            told = f"{state.actor} chooses: {branch.action}{detail}."
            state.table.whisper(state.actor.seat, told, "" if is_private(state) else told)
        return branch.to

    if could_be_hidden:
        c.keep(c.routine.variables[THIS_CARD])
    c.emit(choosing)
    for typed, steps in options:
        name = _filled_in(c, typed)
        branch = Branch(name, Lead(c.here, is_option=True), Jump(c.here))
        branches.append(branch)
        if steps is None:
            declining.append(branch)
        else:
            c.lead = branch.lead
            c.body(steps)
            if can_decline and len(steps_of(steps)) > 1 and not is_built_in(steps.source):
                c.emit(_note_taken)  # `you did` is of the `may`, and not of its last step.
            with_strategy(c, branch)
            if hole and not (branch.lead.is_last_resort or is_built_in(steps.source)):
                c.workshop.own_options.setdefault((source_of(typed, steps.source), name), []).append(branch)
        c.emit(end)
    c.land(end)


def _note_taken(state: GameState) -> None:
    state.locals[DID] = True
