"""The `punchboard` command. Only the command that is named is imported, so that `--help` is quick."""

import gc
import io
import os
import sys
from collections.abc import Container
from importlib import import_module
from typing import Annotated

import typer

from punchboard.cli.flags import flattened
from punchboard.cli.mends import MendableCommand
from punchboard.cli.messages import show

# Each command's function, and the first line of its docstring, so that it can be listed without being imported.
_COMMANDS = {
    "new": ("starting.new", "Make a kit to start from."),
    "pull": ("pull.pull", "Refresh a kit's linked tables, and say what changed."),
    "build": ("build.build", "Check a kit, then print it as PDF sheets."),
    "check": ("check.check", "Look for misprints, and play the game to see whether it can be finished."),
    "balance": ("balance.balance", "Find the cards that are too strong or too weak, and whether choices matter."),
    "play": ("play.play", "Play one game, and tell it move by move."),
    "rulebook": ("rulebook.rulebook", "Typeset a kit's rulebook."),
    "preview": ("preview.preview", "Show a kit in the browser, and follow every save."),
    "edit": ("preview.edit", "Design a kit's cards in the browser."),
    "export": ("export.export", "Write images, or files for a print shop, a cutter or Tabletop Simulator."),
    "calibrate": (
        "calibrate.calibrate",
        "Print a test sheet, then save your printer's corrections and paper for later builds.",
    ),
    "list": ("starting.list_", "Show what comes with Punchboard."),
}


def _app_with(wanted: Container[str]) -> typer.Typer:
    """It lists every command, but can run only those that are wanted."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_about)
    for name, (place, summary) in _COMMANDS.items():
        module, _, function = place.partition(".")
        run = flattened(getattr(import_module(f"punchboard.cli.{module}"), function)) if name in wanted else _listed
        app.command(name, cls=MendableCommand, short_help=summary)(run)
    return app


def _listed() -> None:
    raise AssertionError("a command was run that the arguments do not name")


def __getattr__(name: str) -> typer.Typer:
    """`app` has every command."""
    if name != "app":
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return _app_with(_COMMANDS)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        show(f"punchboard {version('punchboard')}")
        raise typer.Exit


def _about(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Print-and-play kits from a spreadsheet, played to the end before they are printed."""


def _restart_in_utf8() -> None:
    """Under the C locale Python can neither read nor make an accented file name, and that is settled as it starts."""
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        os.environ["PYTHONUTF8"] = "1"  # for child processes, which do not all inherit the flag
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main() -> None:
    _restart_in_utf8()
    if sys.argv[1:2] == ["help"]:
        sys.argv[1:] = [*sys.argv[2:], "--help"]
    for stream in (sys.stdout, sys.stderr):
        # A console that is not UTF-8 shows a question mark for a letter that it lacks, and carries on.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _app_with(sys.argv[1:])(prog_name="punchboard")
    finally:
        gc.freeze()  # spares a last search on the way out
