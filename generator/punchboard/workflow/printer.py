"""What is known of the user's printer, kept between builds."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from punchboard.files import replacing
from punchboard.problems import Fault, Source
from punchboard.sheets.options import Correction, Flip, SheetOptions


@dataclass(frozen=True)
class Printer:
    paper: str = "a4"
    flip: Flip = "long"
    correction: Correction = field(default_factory=Correction)

    def describe(self) -> str:
        fix = self.correction
        parts = [f"{SheetOptions(self.paper).paper_name} paper", f"{self.flip}-edge flip"]
        parts += ["backs moved {:g}, {:g} mm".format(*fix.back_offset)] if any(fix.back_offset) else []
        parts += [f"backs turned {fix.back_rotation:.2f} degrees"] if fix.back_rotation else []
        parts += ["scaled {:.2%} across and {:.2%} down".format(*fix.scale)] if fix.scale != (1, 1) else []
        return ", ".join(parts)


def load_printer(file: Path) -> Printer | None:
    try:
        saved = json.loads(file.read_bytes())
        if saved["format"] != 1:
            raise ValueError("it is from a newer Punchboard")
        (x, y), (across, down) = map(float, saved["back_offset"]), map(float, saved["scale"])
        printer = Printer(
            saved["paper"], saved["flip"], Correction((x, y), float(saved["back_rotation"]), (across, down))
        )
        SheetOptions(printer.paper, flip=printer.flip)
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
    with replacing(file) as (draft,):
        draft.write_text(json.dumps(saved, indent=1) + "\n", encoding="ascii")
