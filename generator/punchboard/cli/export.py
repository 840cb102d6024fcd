"""`punchboard export`."""

from typing import Annotated, Literal

import typer

from punchboard.cli import common, sheet_options
from punchboard.cli.messages import as_usage, failing_politely, progress_bar, say, show_problems
from punchboard.problems import counted

Format = Literal["png", "tgc", "mpc", "pdf", "svg", "cut", "tts"]

_FOR_SHEETS = ("paper", "orientation", "backs", "flip", "back_offset", "margin", "bleed_on", "marks", "ink")
_USED_BY = {
    "dpi": ("png", "svg", "pdf", "tts"),
    "base_url": ("tts",),
    "bleed": ("png", "svg", "pdf", "cut"),
    **dict.fromkeys((*_FOR_SHEETS, "uncalibrated"), ("cut",)),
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
    bleed: Annotated[
        str | None, typer.Option(metavar="MM", help="How far art runs past the cut: 3 for pdf and cut, otherwise 0.")
    ] = None,
    draft: common.Draft = False,
    only: common.Only = None,
    paper: sheet_options.Paper = None,
    orientation: sheet_options.Orientation = "portrait",
    backs: sheet_options.Backs = "duplex",
    flip: sheet_options.Flip = None,
    back_offset: sheet_options.BackOffset = None,
    margin: sheet_options.Margin = "6.35",
    bleed_on: sheet_options.BleedOn = "outer",
    marks: sheet_options.Marks = "crosses",
    ink: sheet_options.Ink = "full",
    uncalibrated: sheet_options.Uncalibrated = False,
    variant: common.Variant = "",
    sets: common.Sets = None,
    trust: common.Trust = False,
    columns: common.Columns = None,
    sheet: common.Sheet = "",
    encoding: common.Encoding = "",
    size: common.Size = "",
    template: common.Template = "",
) -> None:
    """Write images, or files for a print shop, a cutter or Tabletop Simulator.

    For cut, give the same paper, backs and other sheet options as you gave to build.
    """
    from punchboard.kit.values import length
    from punchboard.sheets.options import SheetOptions
    from punchboard.workflow.exporting import CREDITS, ExportOptions, export_kit

    _warn_of_idle_options(context, to)
    if bleed is None:
        bleed = "3" if to in ("pdf", "cut") else "0"
    with as_usage():
        if to == "cut":
            plain = {"orientation": orientation, "backs": backs, "bleed_on": bleed_on, "marks": marks, "ink": ink}
            sheets = sheet_options.chosen(uncalibrated, paper, flip, back_offset, margin, bleed, **plain)
        else:
            sheets = SheetOptions(bleed=length(bleed))
        options = ExportOptions(to, dpi, base_url.strip(), sheets)
    table = common.table_keys(columns, sheet, encoding, size, template)
    with failing_politely():
        kit = common.open_kit(where, variant, sets, trust, table)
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
        if to not in _USED_BY.get(name, (to,)) and context.params[name] != option.default:
            say(f"warning: {option.opts[0]} is ignored by {to}: it is for {', '.join(_USED_BY[name])}.", "yellow")
