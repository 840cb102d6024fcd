"""`punchboard calibrate`."""

import sys
from dataclasses import replace
from typing import Annotated

import typer

from punchboard.cli import common
from punchboard.cli.messages import as_usage, failing_politely, say
from punchboard.cli.print_flags import PrintChoices, print_flags
from punchboard.problems import Fault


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
    from punchboard.draw.assets import Assets
    from punchboard.export.pdf import pdf_bytes
    from punchboard.files import write_all
    from punchboard.kit.values import length
    from punchboard.sheets import calibration
    from punchboard.sheets.options import Correction, read_pair
    from punchboard.workflow.printer import Printer, choose_options, load_printer, printer_file, save_printer

    file = printer_file()
    with failing_politely():
        if reset:
            try:
                file.unlink(missing_ok=True)
            except OSError as error:
                raise Fault("cannot-write", f"Cannot remove {file}: {error.strerror}.", "Remove it by hand.") from error
            return say("The printer's settings are forgotten.")
        before = load_printer(file) or Printer()
        with as_usage():
            options, _ = choose_options(choices, before)
        back_offset = choices.get("back_offset")
        if not (top or bottom or across or down or back_offset):
            with as_usage():
                pages = calibration.calibration_pages(options, Assets.bare().label)
            write_all({out / "calibration.pdf": pdf_bytes(pages, title="Printer test sheet")})
            say(f"Print {out / 'calibration.pdf'} two-sided at 100%, and follow the steps on it.", "green")
            if sys.stdin.isatty() and sys.stderr.isatty():
                say("Type what you read, or press Enter to skip a question.")
                questions = ("Top grid (X,Y)", "Bottom grid (X,Y)", "Line across (mm)", "Line down (mm)")
                top, bottom, across, down = (typer.prompt(q, "", show_default=False, err=True) for q in questions)
        with as_usage():
            # Backs land differently when the sheet is turned the other way.
            fix = before.correction if options.flip == before.flip else Correction(scale=before.correction.scale)
            if top or bottom:
                seen = read_pair(top or bottom, "--top"), read_pair(bottom or top, "--bottom")
                offset, turn = calibration.back_correction(options, *seen)
                fix = replace(fix, back_offset=offset, back_rotation=turn)
            if back_offset:
                fix = replace(fix, back_offset=read_pair(back_offset, "--back-offset"))
            measured = (length(line) if line else None for line in (across, down))
            printer = Printer(
                options.paper, options.flip, replace(fix, scale=calibration.scale_correction(fix, *measured))
            )
        if printer != before or "paper" in choices:
            save_printer(file, printer)
            say(f"Saved in {file}: {printer.describe()}.", "green")
