"""Print-and-play kits from a spreadsheet, played to the end before they are printed."""

from typing import TYPE_CHECKING

from punchboard.problems import KitError, Problem

if TYPE_CHECKING:
    from punchboard.api import build, check, load

__all__ = ["KitError", "Problem", "build", "check", "load"]


def __getattr__(name: str) -> object:
    # Late, so that the command line starts without the printing libraries.
    if name in __all__:
        from punchboard import api

        return getattr(api, name)
    raise AttributeError(f"module 'punchboard' has no attribute '{name}'")
