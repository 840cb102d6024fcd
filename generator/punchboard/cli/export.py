"""`punchboard export`."""

from typing import Annotated, Literal

import typer

from punchboard.cli import common
from punchboard.cli.kit_flags import KitFlags, TableFlags, open_kit
from punchboard.cli.messages import as_usage, failing_politely, progress_bar, say, show_problems
from punchboard.cli.print_flags import PrintFlags, sheet_options
from punchboard.problems import counted
from punchboard.sheets.options import PRINT_OPTIONS

Format = Literal["png", "tgc", "mpc", "pdf", "svg", "cut", "tts"]

_USED_BY = {
    **dict.fromkeys(PRINT_OPTIONS, ("cut",)),
    "bleed": ("png", "svg", "pdf", "cut"),
    "dpi": ("png", "svg", "pdf", "tts"),
    "base_url": ("tts",),
}
_TO = (
    "png or svg: each face. tgc or mpc: cards for The Game Crafter or MakePlayingCards. pdf: for a print shop. "
    "cut: for a cutting machine. tts: for Tabletop Simulator."
)


def export(
    context: typer.Context,
    where: common.KitName,
    to: Annotated[Format, typer.Option("--to", help=_TO, case_sensitive=False)],
    out: common.Out = common.OUTPUT,
    dpi: Annotated[int, typer.Option(min=10, max=2400, metavar="N", help="Pixels to the inch.")] = 300,
    base_url: Annotated[str, typer.Option(metavar="URL", help="For tts: where you will put the images.")] = "",
    draft: common.Draft = False,
    only: common.Only = None,
    *,
    choices: PrintFlags,
    kit_options: KitFlags,
    table: TableFlags,
) -> None:
    """Write images, or files for a print shop, a cutter or Tabletop Simulator.

    For cut, give the same paper, backs and other sheet options as you gave to build. The bleed is 3 mm for pdf and
    cut, and otherwise 0.
    """
    from punchboard.workflow.exporting import CREDITS, ExportOptions, export_kit

    _warn_of_idle_options(context, to)
    if to == "cut":
        sheets = sheet_options(choices)
    else:
        sheets = sheet_options({"bleed": choices.get("bleed", 3 if to == "pdf" else 0), "calibration": False})
    with as_usage():
        options = ExportOptions(to, dpi, base_url.strip(), sheets)
    with failing_politely():
        kit = open_kit(where, kit_options, table)
        with progress_bar() as progress:
            done = export_kit(kit, out, options, draft=draft, only=common.names(only), progress=progress)
        show_problems(done.problems)
        if done.credit:
            say(f"The icons need their credit wherever these files go: see {CREDITS}.")
        say(f"{kit.title}: {counted(done.pieces, 'piece')} in {counted(len(done.files), 'file')}.")
        say(f"  {done.folder}", "green")


def _warn_of_idle_options(context: typer.Context, to: str) -> None:
    for option in context.command.params:
        name = (option.name or "").removeprefix("no_")
        if to not in _USED_BY.get(name, (to,)) and context.params[option.name or ""] != option.default:
            say(f"warning: {option.opts[0]} is ignored by {to}: it is for {', '.join(_USED_BY[name])}.", "yellow")
