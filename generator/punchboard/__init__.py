"""Print-and-play kits from a spreadsheet, played to the end before they are printed."""

TYPE_CHECKING = False  # Importing it from typing would open a moment in which Ctrl+C gives a traceback.

if TYPE_CHECKING:
    from punchboard.api import build, check, load
    from punchboard.problems import KitError, Problem

__all__ = ["KitError", "Problem", "build", "check", "load"]


def __getattr__(name: str) -> object:
    # Late, so that the command line starts without the printing libraries, and can answer Ctrl+C at once.
    if name in ("KitError", "Problem"):
        from punchboard import problems

        return getattr(problems, name)
    if name in __all__:
        from punchboard import api

        return getattr(api, name)
    raise AttributeError(f"module 'punchboard' has no attribute '{name}'")
