"""`punchboard rulebook`."""

from typing import Annotated

import typer

from punchboard.cli import common
from punchboard.cli.kit_flags import KitFlags, TableFlags, open_kit
from punchboard.cli.messages import failing_politely, say, show_problems
from punchboard.cli.print_flags import PrintChoices, print_flags, sheet_options
from punchboard.problems import counted


def rulebook(
    where: common.KitName,
    out: common.Out = common.OUTPUT,
    booklet: Annotated[bool, typer.Option("--booklet", help="Half-size pages, in order for folding.")] = False,
    draft: common.Draft = False,
    *,
    choices: Annotated[PrintChoices, print_flags("paper", "flip", "ink", "calibration")],
    kit_options: KitFlags,
    table: TableFlags,
) -> None:
    """Typeset a kit's rulebook."""
    from punchboard.workflow.rulebooks import write_book

    options = sheet_options(choices, quiet=True)
    with failing_politely():
        kit = open_kit(where, kit_options, table)
        book = write_book(kit, out, options, booklet=booklet, draft=draft)
        show_problems(book.problems)
        if booklet:
            sheets = counted(book.pages // 4, "sheet")
            say(f"{kit.title}: {counted(book.pages, 'page')} on {sheets} of {options.paper_name}.")
            say(f"Print two-sided, flipping on the {options.flip} edge. Fold the stack in half, and staple the fold.")
        else:
            say(f"{kit.title}: {counted(book.pages, 'page')} of {options.paper_name}.")
        say(f"  {book.file}", "green")
