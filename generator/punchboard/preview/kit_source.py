"""Which kit is on show, and how to read it afresh."""

from dataclasses import dataclass, field
from pathlib import Path

from punchboard.kit.load import TableKeys
from punchboard.kit.model import Kit
from punchboard.problems import Fault, KitError, Problem, Problems
from punchboard.sources.art.files import ArtFiles
from punchboard.sources.opening import Origin, read_origin


@dataclass(frozen=True)
class KitSource:
    origin: Origin  # a linked table is fetched once, and held here
    where: str  # as it was typed, for commands that the report suggests
    variant: str = ""
    settings: tuple[str, ...] = ()
    trust: bool = False
    table: TableKeys = field(default_factory=dict)

    @property
    def file(self) -> Path:
        """What to watch: its game.yaml, the bare file, or the folder of art."""
        if isinstance(self.origin, ArtFiles):
            return self.origin.named[0] if self.origin.named else self.origin.folder
        return self.origin if isinstance(self.origin, Path) else Path.cwd() / self.origin.file

    def read(self) -> Kit:
        return read_origin(
            self.origin, variant=self.variant, settings=self.settings, trust=self.trust, table=self.table
        )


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
