"""What `import punchboard` offers. All else in the package, but for `punchboard.rules`, may change."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from punchboard.kit.load import load_kit
from punchboard.kit.model import Kit
from punchboard.problems import Problems
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import build_kit
from punchboard.workflow.checking import check

__all__ = ["build", "check", "load"]


def load(where: str | Path, *, variant: str = "", settings: Sequence[str] = (), trust: bool = False) -> Kit:
    """Read a kit's folder, a bundled kit or a bare table. Raises KitError."""
    return load_kit(where, variant=variant, settings=settings, trust=trust)


def build(
    kit: Kit,
    out: str | Path = "output",
    *,
    paper: str = "a4",
    backs: str = "duplex",
    flip: str = "long",
    draft: bool = False,
) -> tuple[Path, ...]:
    """Check a kit and print it, as `punchboard build` does. Gives the files written, or raises KitError."""
    problems = Problems()
    chosen: dict[str, Any] = {"paper": paper, "backs": backs, "flip": flip}
    with problems.at(None):
        options = SheetOptions(**chosen)
    problems.raise_errors()
    return build_kit(kit, Path(out), options, draft=draft).files
