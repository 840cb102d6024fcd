"""How long work tells whoever started it how far it has got."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the number of steps done, and their total."""


def silent(task: str, done: int, total: int) -> None:
    """The Progress of a caller that shows none."""
