"""The `punchboard` command. Each command imports its libraries late, so that `--help` is quick."""

import gc
import io
import os
import sys
from typing import Annotated

import typer

from punchboard.cli.balance import balance
from punchboard.cli.build import build
from punchboard.cli.calibrate import calibrate
from punchboard.cli.check import check
from punchboard.cli.export import export
from punchboard.cli.flags import flattened
from punchboard.cli.mends import MendableCommand
from punchboard.cli.messages import show
from punchboard.cli.play import play
from punchboard.cli.preview import edit, preview
from punchboard.cli.pull import pull
from punchboard.cli.rulebook import rulebook
from punchboard.cli.starting import list_, new

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (new, pull, build, check, balance, play, rulebook, preview, edit, export, calibrate, list_):
    summary = (command.__doc__ or "").partition("\n")[0]
    app.command(command.__name__.rstrip("_"), cls=MendableCommand, short_help=summary)(flattened(command))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        show(f"punchboard {version('punchboard')}")
        raise typer.Exit


@app.callback()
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
    # Drawing makes millions of small tuples and few cycles, so searching for cycles at the usual rate only costs time.
    gc.set_threshold(1_000_000, 2, 2)
    try:
        app(prog_name="punchboard")
    finally:
        gc.freeze()  # spares a last search on the way out
