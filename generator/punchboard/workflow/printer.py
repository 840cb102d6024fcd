"""What is known of the user's printer, kept between builds."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from punchboard.files import write_all
from punchboard.problems import Fault, Source, excerpt, suggest
from punchboard.sheets.options import (
    BACK_OFFSET,
    CALIBRATION,
    PRINT_OPTIONS,
    SHEET_OPTIONS,
    Correction,
    Flip,
    SheetOptions,
    read_pair,
)


@dataclass(frozen=True)
class Printer:
    paper: str = "a4"
    flip: Flip = "long"
    correction: Correction = field(default_factory=Correction)

    def describe(self) -> str:
        fix = self.correction
        parts = [f"{SheetOptions(self.paper).paper_name} paper", f"{self.flip}-edge flip"]
        if any(fix.back_offset):
            parts.append("backs moved {:g}, {:g} mm".format(*fix.back_offset))
        if fix.back_rotation:
            parts.append(f"backs turned {fix.back_rotation:.2f} degrees")
        if fix.scale != (1, 1):
            parts.append("scaled {:.2%} across and {:.2%} down".format(*fix.scale))
        return ", ".join(parts)


def printer_file() -> Path:
    from typer import get_app_dir

    return Path(os.environ.get("PUNCHBOARD_CONFIG") or get_app_dir("punchboard")) / "printer.json"


def saved_printer(choices: Mapping[str, object]) -> Printer | None:
    """What `calibrate` saved, unless the choices turn calibration off."""
    return load_printer(printer_file()) if choices.get(CALIBRATION.name, True) else None


def choose_options(choices: Mapping[str, object], saved: Printer | None) -> tuple[SheetOptions, list[str]]:
    """Print options by name, as typed, laid over the saved printer's; and notes on what came from the printer."""
    for name in choices:
        if name not in PRINT_OPTIONS:
            raise Fault("option", f"There is no print option {excerpt(name)}.", suggest(name, PRINT_OPTIONS))
    printer = saved or Printer()
    values: dict[str, Any] = {"paper": printer.paper, "flip": printer.flip}
    values |= {name: option.read(choices[name]) for name, option in SHEET_OPTIONS.items() if name in choices}
    options = SheetOptions(**values)
    notes = []
    correction = printer.correction
    landscape = options.page[0] > options.page[1]
    if correction != Correction() and (landscape or options.flip != printer.flip):
        notes.append(f"Backs were calibrated upright with a {printer.flip}-edge flip, so here they are not moved.")
        across, down = correction.scale
        correction = Correction(scale=(down, across) if landscape else (across, down))
    if BACK_OFFSET.name in choices:
        correction = replace(correction, back_offset=read_pair(choices[BACK_OFFSET.name]))
    if saved:
        notes.append(f"Using your calibrated printer: {Printer(options.paper, options.flip, correction).describe()}.")
    return replace(options, correction=correction), notes


def load_printer(file: Path) -> Printer | None:
    try:
        saved = json.loads(file.read_bytes())
        if saved["format"] != 1:
            raise ValueError("it is from a newer Punchboard")
        x, y = map(float, saved["back_offset"])
        across, down = map(float, saved["scale"])
        correction = Correction(back_offset=(x, y), back_rotation=float(saved["back_rotation"]), scale=(across, down))
        printer = Printer(saved["paper"], saved["flip"], correction)
        SheetOptions(printer.paper, flip=printer.flip)  # raises a Fault if either cannot be used
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, LookupError, TypeError, AttributeError, Fault) as error:
        hint = "Start again with `punchboard calibrate --reset`."
        message = f"The saved printer settings cannot be used: {error}"
        raise Fault("bad-printer", message, hint, Source(str(file))) from error
    return printer


def save_printer(file: Path, printer: Printer) -> None:
    fix = printer.correction
    saved = {"format": 1, "paper": printer.paper, "flip": printer.flip}
    saved |= {"back_offset": fix.back_offset, "back_rotation": fix.back_rotation, "scale": fix.scale}
    write_all({file: (json.dumps(saved, indent=1) + "\n").encode("ascii")}, elsewhere="with PUNCHBOARD_CONFIG")


def forget_printer(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise Fault("cannot-write", f"Cannot remove {file}: {error.strerror}.", "Remove it by hand.") from error
