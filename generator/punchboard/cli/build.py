"""`punchboard build`."""

from pathlib import Path
from typing import Annotated

import typer

from punchboard.cli import common, sheet_options
from punchboard.cli.messages import counted, failing_politely, progress_bar, say, show_problems


def build(
    kits: Annotated[list[str], typer.Argument(metavar="KIT...", help="Kits' folders, bundled kits' names, or tables.")],
    out: common.Out = common.OUTPUT,
    draft: common.Draft = False,
    only: common.Only = None,
    since: Annotated[
        Path | None, typer.Option(metavar="MANIFEST", help="Print only what differs from that print.")
    ] = None,
    paper: sheet_options.Paper = None,
    orientation: sheet_options.Orientation = "portrait",
    backs: sheet_options.Backs = "duplex",
    flip: sheet_options.Flip = None,
    back_offset: sheet_options.BackOffset = None,
    margin: sheet_options.Margin = "6.35",
    bleed: sheet_options.Bleed = "3",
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
    """Check a kit, then print it as PDF sheets."""
    from punchboard.workflow.building import build_kit

    options = sheet_options.chosen(
        uncalibrated,
        paper,
        flip,
        back_offset,
        margin,
        bleed,
        orientation=orientation,
        backs=backs,
        bleed_on=bleed_on,
        marks=marks,
        ink=ink,
    )
    if since and len(kits) > 1:
        raise typer.BadParameter("a manifest belongs to one kit.", param_hint="--since")
    table = common.table_keys(columns, sheet, encoding, size, template)
    failed = False
    for where in kits:
        try:
            with failing_politely():
                kit = common.open_kit(where, variant, sets, trust, table)
                with progress_bar() as progress:
                    built = build_kit(
                        kit, out, options, draft=draft, only=common.names(only), since=since, progress=progress
                    )
                show_problems(built.problems)
                if built.play:
                    say(f"{kit.title}: {built.play}")
                amount = f"{counted(built.pieces, 'piece')} on {counted(built.pages, 'page')}"
                say(f"{kit.title}: {amount if built.pieces else 'nothing new to print'}.")
                if built.take_out:
                    say("\n  ".join(["Take the old ones out of the box:", *built.take_out]), "yellow")
                for file in built.files:
                    say(f"  {file}", "green")
        except typer.Exit:
            failed = True
    if failed:
        raise typer.Exit(1)
