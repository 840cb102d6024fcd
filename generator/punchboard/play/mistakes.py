"""Mistakes in rules that leave a game running, but would make a proof about it false."""

from punchboard.play.positions import CannotExplore

_KEEP_IT_IN_THE_STATE = "Keep all that changes in the state that setup returns."


class Mistake(CannotExplore):
    """Nothing is proved, and the author is warned."""

    def __init__(self, reason: str, code: str, message: str, hint: str) -> None:
        super().__init__(reason)
        self.code, self.message, self.hint = code, message, hint


def kept_outside(name: str) -> Mistake:
    hint = _KEEP_IT_IN_THE_STATE
    if name.startswith("the class attribute"):
        hint += " In a dataclass, a field needs a type, as in `at: list`; without one, all games share it."
    message = f"The rules change {name} during play. That is outside the game's state, so nothing can be proved."
    return Mistake("the rules keep part of the game outside its state", "rules-keep-state", message, hint)


def not_repeatable() -> Mistake:
    return Mistake(
        "the same moves do not always give the same game",
        "rules-not-repeatable",
        "The same seed does not always give the same game.",
        "Use table.roll and table.pick, never `random` or the clock, and do not rely on the order of a set.",
    )


def changed_by_bot() -> Mistake:
    return Mistake(
        "the same moves do not always give the same game",
        "rules-not-repeatable",
        "A bot's game goes differently when its moves are replayed, so `greedy` or `view` probably changes the state.",
        "They may only look. Copy a list before you sort it or take from it.",
    )


def contradicted(how: str) -> Mistake:
    return Mistake(
        "the games that were played contradict what exploring found",
        "proof-contradicted",
        f"Nothing is proved, because play contradicts the exact analysis: {how}. "
        "Most likely, part of the game is kept outside its state.",
        f"{_KEEP_IT_IN_THE_STATE} Look for an iterator, another module, `is` on a part of the state, "
        "or a loop over a set.",
    )


def not_independent() -> Mistake:
    return Mistake(
        "the players affect each other",
        "not-independent",
        "The rules say `independent = True`, but a player's game goes differently alone than at the full table.",
        "Remove that line. It is for a race in seat order, in which all start alike and nobody affects anyone else.",
    )
