"""`punchboard rulebook`."""

from typing import Annotated

import typer

from punchboard.cli import common, sheet_options
from punchboard.cli.messages import as_usage, failing_politely, say, show_problems
from punchboard.problems import counted


def rulebook(
    where: common.KitName,
    out: common.Out = common.OUTPUT,
    booklet: Annotated[bool, typer.Option("--booklet", help="Half-size pages, in order for folding.")] = False,
    paper: sheet_options.Paper = None,
    flip: sheet_options.Flip = None,
    ink: sheet_options.Ink = "full",
    draft: common.Draft = False,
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
    """Typeset a kit's rulebook."""
    from punchboard.sheets.options import SheetOptions
    from punchboard.workflow.printer import Printer, load_printer
    from punchboard.workflow.rulebooks import write_book

    table = common.table_keys(columns, sheet, encoding, size, template)
    with failing_politely():
        printer = (None if uncalibrated else load_printer(sheet_options.printer_file())) or Printer()
        with as_usage():
            options = SheetOptions(paper or printer.paper, flip=flip or printer.flip, ink=ink)
        kit = common.open_kit(where, variant, sets, trust, table)
        book = write_book(kit, out, options, booklet=booklet, draft=draft)
        show_problems(book.problems)
        if booklet:
            sheets = counted(book.pages // 4, "sheet")
            say(f"{kit.title}: {counted(book.pages, 'page')} on {sheets} of {options.paper_name}.")
            say(f"Print two-sided, flipping on the {options.flip} edge. Fold the stack in half, and staple the fold.")
        else:
            say(f"{kit.title}: {counted(book.pages, 'page')} of {options.paper_name}.")
        say(f"  {book.file}", "green")
