"""The last stage of compiling. Only when every card has been read is it known which events anything listens for."""

from punchboard.language.state import GameState, Instruction, Jump, Later, Routine


def link(routine: Routine) -> None:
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
