"""The last stage of compiling. Only when every card has been read is it known which events anything listens for."""

from collections.abc import Iterable

from punchboard.language.scope import Vocabulary
from punchboard.language.state import GameState, Instruction, Jump, Later, Routine


def link(routines: Iterable[Routine], vocabulary: Vocabulary) -> None:
    _note_what_is_plain(vocabulary)
    for routine in routines:
        _link(routine)


def _note_what_is_plain(vocabulary: Vocabulary) -> None:
    """Answers that play would otherwise work out at every pick and move."""
    layout = vocabulary.layout
    designs = [thing.design for zone in vocabulary.start.zones for thing in zone.things]
    are_singles = all(design.card.count == 1 and not design.faces for design in designs)
    for info in layout.zones:
        copies_differ = layout.thing_values or info.space or (layout.owners_matter and not info.owner)
        info.plain_to = 0 if copies_differ else info.viewers
        info.distinct_to = info.plain_to if are_singles else 0
        info.holds_singles = are_singles
        info.is_open_pile = info.spec.ordered and info.viewers == layout.everyone
    for design in vocabulary.designs_in_use():
        for face in (design, *design.faces):
            face.is_used_when_picked = not (face.acts or face.waits_for)


def _link(routine: Routine) -> None:
    """Turns its drafts into code, and lets play pass straight over plain jumps and whatever has nothing to do."""
    drafts = [draft.decide() if isinstance(draft, Later) else draft for draft in routine.drafts]

    def first_to_run(at: int) -> int:
        while at < len(drafts):
            draft = drafts[at]
            if draft is None:
                at += 1
            elif isinstance(draft, Jump) and draft.at > at:
                at = draft.at
            else:
                break
        return at

    routine.code = [_runnable(draft) for draft in drafts]
    routine.following = [first_to_run(at + 1) for at in range(len(drafts))]
    routine.entry = first_to_run(0)


def _runnable(draft: Instruction | Jump | None) -> Instruction:
    if callable(draft):
        return draft

    def passing(state: GameState) -> Jump | None:
        return draft

    return passing
