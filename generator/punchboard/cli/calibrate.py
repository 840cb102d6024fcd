"""`punchboard calibrate`."""

import sys
from typing import Annotated

import typer

from punchboard.cli import common
from punchboard.cli.messages import as_usage, failing_politely, say
from punchboard.cli.print_flags import PrintChoices, print_flags


def calibrate(
    choices: Annotated[PrintChoices, print_flags("paper", "flip", "back_offset")],
    top: Annotated[str, typer.Option(metavar="X,Y", help="Where the cross shows on the top grid.")] = "",
    bottom: Annotated[str, typer.Option(metavar="X,Y", help="Where it shows on the bottom grid.")] = "",
    across: Annotated[str, typer.Option(metavar="MM", help="The length of the line across.")] = "",
    down: Annotated[str, typer.Option(metavar="MM", help="The length of the line down.")] = "",
    reset: Annotated[bool, typer.Option("--reset", help="Forget what was saved.")] = False,
    out: common.Out = common.OUTPUT,
) -> None:
    """Print a test sheet, then save your printer's corrections and paper for later builds."""
    from punchboard.workflow.calibrating import Readings, calibrated, save_sheet, sheet_to_measure
    from punchboard.workflow.printer import (
        Printer,
        choose_options,
        forget_printer,
        load_printer,
        printer_file,
        save_printer,
    )

    file = printer_file()
    with failing_politely():
        if reset:
            forget_printer(file)
            return say("The printer's settings are forgotten.")
        before = load_printer(file) or Printer()
        with as_usage():
            options, _ = choose_options(choices, before)
        readings = Readings(top, bottom, across, down, back_offset=str(choices.get("back_offset", "")))
        if readings == Readings():
            with as_usage():
                sheet = sheet_to_measure(options)
            say(f"Print {save_sheet(sheet, out)} two-sided at 100%, and follow the steps on it.", "green")
            if sys.stdin.isatty() and sys.stderr.isatty():
                readings = Readings(*_ask_for_readings())
        with as_usage():
            printer = calibrated(before, options, readings)
        if printer != before or "paper" in choices:
            save_printer(file, printer)
            say(f"Saved in {file}: {printer.describe()}.", "green")


def _ask_for_readings() -> list[str]:
    say("Type what you read, or press Enter to skip a question.")
    questions = ("Top grid (X,Y)", "Bottom grid (X,Y)", "Line across (mm)", "Line down (mm)")
    return [typer.prompt(question, "", show_default=False, err=True) for question in questions]
