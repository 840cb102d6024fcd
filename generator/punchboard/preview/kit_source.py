"""Which kit is on show, and how to read it afresh."""

from dataclasses import dataclass, field
from pathlib import Path

from punchboard.kit.load import TableKeys, read_kit
from punchboard.kit.model import Kit
from punchboard.problems import Fault, KitError, Problem, Problems


@dataclass(frozen=True)
class KitSource:
    file: Path  # its game.yaml, or the bare table
    where: str  # as it was typed, for commands that the report suggests
    variant: str = ""
    settings: tuple[str, ...] = ()
    trust: bool = False
    table: TableKeys = field(default_factory=dict)

    def read(self) -> Kit:
        return read_kit(self.file, variant=self.variant, settings=self.settings, trust=self.trust, table=self.table)


def problems_of(error: Exception) -> list[Problem]:
    """Whatever went wrong, in a form that the page can show."""
    if isinstance(error, KitError):
        return list(error.problems)
    problems = Problems()
    if isinstance(error, Fault):
        problems.fault(error, None)
    else:
        message = f"Punchboard failed: {type(error).__name__}: {str(error)[:300]}"
        problems.error("internal", message, None, "Undo your last change, and please report this fault.")
    return list(problems)
