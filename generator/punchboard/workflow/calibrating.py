"""The printer's test sheet, and what follows from reading it."""

from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.draw.assets import Assets
from punchboard.export.pdf import pdf_bytes
from punchboard.files import write_all
from punchboard.kit.values import length
from punchboard.sheets import calibration
from punchboard.sheets.options import Correction, SheetOptions, read_pair
from punchboard.workflow.printer import Printer


@dataclass(frozen=True)
class Readings:
    """As typed. Each is empty if it was not taken."""

    top: str = ""
    bottom: str = ""
    across: str = ""
    down: str = ""
    back_offset: str = ""  # known already, in place of `top` and `bottom`


def sheet_to_measure(options: SheetOptions) -> bytes:
    """Raises a Fault if the paper is too small."""
    return pdf_bytes(calibration.calibration_pages(options, Assets.bare().label), title="Printer test sheet")


def save_sheet(sheet: bytes, out: Path) -> Path:
    file = out / "calibration.pdf"
    write_all({file: sheet})
    return file


def calibrated(before: Printer, options: SheetOptions, readings: Readings) -> Printer:
    """Whatever was not measured again stays as it was. Raises a Fault for a reading that cannot be right."""
    fix = before.correction
    if options.flip != before.flip:  # backs land differently when the sheet is turned the other way
        fix = Correction(scale=fix.scale)
    if readings.top or readings.bottom:
        top = read_pair(readings.top or readings.bottom, "--top")
        bottom = read_pair(readings.bottom or readings.top, "--bottom")
        offset, turn = calibration.back_correction(options, top, bottom)
        fix = replace(fix, back_offset=offset, back_rotation=turn)
    if readings.back_offset:
        fix = replace(fix, back_offset=read_pair(readings.back_offset))
    across = length(readings.across) if readings.across else None
    down = length(readings.down) if readings.down else None
    fix = replace(fix, scale=calibration.scale_correction(fix, across, down))
    return Printer(options.paper, options.flip, fix)
