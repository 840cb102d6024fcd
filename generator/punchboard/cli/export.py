"""`punchboard export`."""

from typing import Annotated, Any, Literal

import typer

from punchboard.cli import common
from punchboard.cli.kit_flags import KitFlags, TableFlags, open_kit
from punchboard.cli.messages import as_usage, failing_politely, progress_bar, say, show_problems
from punchboard.cli.print_flags import PrintFlags, sheet_options
from punchboard.export.formats import FORMATS
from punchboard.problems import counted

_FORMAT_NAMES: Any = Literal[*FORMATS]
_TO = " ".join(f"{name}: {each.about}." for name, each in FORMATS.items())


def export(
    context: typer.Context,
    where: common.KitName,
    to: Annotated[_FORMAT_NAMES, typer.Option("--to", help=_TO, case_sensitive=False)],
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
    from punchboard.export.job import ExportOptions
    from punchboard.workflow.exporting import CREDITS, export_kit

    _warn_of_idle_options(context, to)
    if FORMATS[to].follows_sheets:
        sheets = sheet_options(choices)
    else:
        sheets = sheet_options({"bleed": choices.get("bleed", FORMATS[to].bleed), "calibration": False})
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
        name = option.name or ""
        users = [user for user, each in FORMATS.items() if each.uses(name.removeprefix("no_"))]
        if users and to not in users and context.params[name] != option.default:
            say(f"warning: {option.opts[0]} is ignored by {to}: it is for {', '.join(users)}.", "yellow")
