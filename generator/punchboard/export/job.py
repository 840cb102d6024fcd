"""What an export format is given, and what it must give back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol
from urllib.parse import urlsplit

from punchboard.export.faces import Digests
from punchboard.export.plan import ExportPlan
from punchboard.kit.model import Kit
from punchboard.pieces.model import Piece
from punchboard.problems import Fault, Problems, excerpt
from punchboard.sheets.layout import Layout
from punchboard.sheets.options import SheetOptions

USUAL_DPI = 300


@dataclass(frozen=True)
class ExportOptions:
    """Of `sheets`, a format that does not follow the sheets reads only the bleed."""

    to: str
    dpi: int = USUAL_DPI
    base_url: str = ""
    sheets: SheetOptions = field(default_factory=lambda: SheetOptions(bleed=0))

    def __post_init__(self) -> None:
        if self.base_url and not _is_folder_address(self.base_url):
            hint = "Give one such as https://example.com/my-game, with no spaces, ? or #."
            raise Fault("option", f"--base-url {excerpt(self.base_url)} is not the address of a folder.", hint)


def _is_folder_address(text: str) -> bool:
    if any(sign in "?#" or sign.isspace() for sign in text):
        return False
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    if parts.scheme == "file":
        return bool(parts.path)
    return parts.scheme in ("http", "https") and bool(parts.hostname)


@dataclass(frozen=True, kw_only=True)
class ExportJob:
    kit: Kit
    pieces: Sequence[Piece]  # those that the format selected, each component's together
    options: ExportOptions
    digests: Digests  # faces that look alike have the same one
    credits: str  # for the kit's makers and its icons
    folder: Path  # where the files will end up
    lay_out: Callable[[], Layout]  # the sheets, as `build` would print them
    problems: Problems


class Selector(Protocol):
    def __call__(self, kit: Kit, pieces: Sequence[Piece], options: ExportOptions, problems: Problems) -> list[Piece]:
        """The pieces that the format has a place for. It tells `problems` of each component that it leaves out."""


class Planner(Protocol):
    def __call__(self, job: ExportJob) -> ExportPlan:
        """The files to write, each under a plain name with no folder in it.

        It writes nothing itself, and leaves slow work to the plan's images and documents: they are made only once
        the kit is known to have no errors, and then replace the last export all together.
        """
