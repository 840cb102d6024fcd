"""`punchboard build`."""

from typing import Annotated

import typer

from punchboard.cli import common, sheet_options
from punchboard.cli.messages import as_usage, counted, failing_politely, progress_bar, say, show_problems


def build(
    kits: Annotated[list[str], typer.Argument(metavar="KIT...", help="Kits' folders, bundled kits' names, or tables.")],
    out: common.Out = common.OUTPUT,
    draft: common.Draft = False,
    paper: sheet_options.Paper = None,
    orientation: sheet_options.Orientation = "portrait",
    backs: sheet_options.Backs = "duplex",
    flip: sheet_options.Flip = None,
    back_offset: sheet_options.BackOffset = None,
    margin: sheet_options.Margin = "6.35",
    bleed: sheet_options.Bleed = "3",
    bleed_on: sheet_options.BleedOn = "outer",
    marks: sheet_options.Marks = "crosses",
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

    with as_usage():
        options = sheet_options.chosen(paper, orientation, backs, flip, back_offset, margin, bleed, bleed_on, marks)
    table = common.table_keys(columns, sheet, encoding, size, template)
    failed = False
    for where in kits:
        try:
            with failing_politely():
                kit = common.open_kit(where, variant, sets, trust, table)
                with progress_bar() as progress:
                    built = build_kit(kit, out, options, draft=draft, progress=progress)
                show_problems(built.problems)
                if built.play:
                    say(f"{kit.title}: {built.play}")
                say(f"{kit.title}: {counted(built.pieces, 'piece')} on {counted(built.pages, 'page')}.")
                for file in built.files:
                    say(f"  {file}", "green")
        except typer.Exit:
            failed = True
    if failed:
        raise typer.Exit(1)
