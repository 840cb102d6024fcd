"""What `import punchboard` offers. All else in the package, but for `punchboard.rules`, may change."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.kit.model import Kit
from punchboard.play.options import CheckOptions
from punchboard.problems import Problems
from punchboard.sheets.options import PRINT_OPTIONS
from punchboard.sources.opening import read_source
from punchboard.workflow import checking
from punchboard.workflow.building import build_kit
from punchboard.workflow.printer import choose_options, saved_printer

if TYPE_CHECKING:
    from punchboard.play.report import PlayReport

__all__ = ["build", "check", "load"]


def load(where: str | Path, *, variant: str = "", settings: Sequence[str] = (), trust: bool = False) -> Kit:
    """Read a kit's folder, a bundled kit, a bare table or a link to one, or finished art. Raises KitError."""
    kit = read_source(where, variant=variant, settings=settings, trust=trust)
    Problems(kit.problems).raise_errors()
    return kit


def build(
    kit: Kit,
    out: str | Path = "output",
    *,
    paper: str = "a4",
    backs: str = "duplex",
    flip: str = "long",
    draft: bool = False,
    **options: object,
) -> tuple[Path, ...]:
    """Check a kit and print it, as `punchboard build` does. Gives the files written, or raises KitError.

    `options` are the other print options, such as ink="low". The saved printer corrects the pages only with
    calibration=True.
    """
    if unknown := options.keys() - PRINT_OPTIONS.keys():
        raise TypeError(f"build() got an unexpected keyword argument '{min(unknown)}'")
    choices = {"paper": paper, "backs": backs, "flip": flip, "calibration": False, **options}
    problems = Problems()
    with problems.at(None):
        sheet_options, _ = choose_options(choices, saved_printer(choices))
    problems.raise_errors()
    return build_kit(kit, Path(out), sheet_options, draft=draft).files


def check(
    kit: Kit, *, players: int | None = None, games: int = 1000, seed: int = 0, bot: str = "greedy", jobs: int = 1
) -> "PlayReport":
    """Look for misprints and play the game, as `punchboard check` does."""
    return checking.check(kit, CheckOptions(players=players, games=games, seed=seed, bot=bot, jobs=jobs))
