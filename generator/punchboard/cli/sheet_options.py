"""The options that say how pieces go on paper."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from punchboard.cli.messages import as_usage, failing_politely, say
from punchboard.problems import Fault

if TYPE_CHECKING:
    from punchboard.sheets.options import SheetOptions


def _option(name: str, about: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=about, metavar=metavar)


Paper = Annotated[
    str | None, _option("--paper", "a4, letter, legal, a3 or WxH. By default a4, or what you calibrated.", "SIZE")
]
Orientation = Annotated[Literal["portrait", "landscape"], _option("--orientation", "Which way the pages lie.")]
Backs = Annotated[Literal["duplex", "fold", "separate", "none"], _option("--backs", "Where the backs go.")]
Flip = Annotated[
    Literal["long", "short"] | None, _option("--flip", "The edge that your printer flips on; long by default.")
]
BackOffset = Annotated[str | None, _option("--back-offset", "Move the backs right and down, in mm.", "X,Y")]
Margin = Annotated[str, _option("--margin", "What your printer cannot reach.", "MM")]
Bleed = Annotated[str, _option("--bleed", "How far art runs past the cut.", "MM")]
BleedOn = Annotated[Literal["outer", "each"], _option("--bleed-on", "Round each block of pieces, or each piece.")]
Marks = Annotated[Literal["crosses", "ticks", "lines", "outlines", "none"], _option("--marks", "The cut marks.")]


Ink = Annotated[Literal["full", "low"], _option("--ink", "low prints line art, with all the same information.")]
Uncalibrated = Annotated[bool, _option("--no-calibration", "Ignore what `calibrate` saved, as for another printer.")]


def printer_file() -> Path:
    return Path(os.environ.get("PUNCHBOARD_CONFIG") or typer.get_app_dir("punchboard")) / "printer.json"


def chosen(
    uncalibrated: bool, paper: str | None, flip: Any, back_offset: str | None, margin: str, bleed: str, **plain: Any
) -> "SheetOptions":
    """The options as given, over the saved printer's. `plain` are keys of SheetOptions that need no reading."""
    from punchboard.kit.values import length
    from punchboard.sheets.options import Correction, SheetOptions
    from punchboard.workflow.printer import Printer, load_printer

    with failing_politely():
        saved = None if uncalibrated else load_printer(printer_file())
    printer = saved or Printer()
    with as_usage():
        options = SheetOptions(
            paper or printer.paper, flip=flip or printer.flip, margin=length(margin), bleed=length(bleed), **plain
        )
        fix = printer.correction
        landscape = options.page[0] > options.page[1]
        if fix != Correction() and (landscape or options.flip != printer.flip):
            say(f"Backs were calibrated upright with a {printer.flip}-edge flip, so here they are not moved.")
            fix = Correction(scale=(fix.scale[1], fix.scale[0]) if landscape else fix.scale)
        if back_offset is not None:
            fix = replace(fix, back_offset=pair(back_offset, "--back-offset"))
    if saved:
        say(f"Using your calibrated printer: {Printer(options.paper, options.flip, fix).describe()}.")
    return replace(options, correction=fix)


def pair(text: str, option: str) -> tuple[float, float]:
    from punchboard.kit.values import length

    parts = text.split(";" if ";" in text else ",")
    if len(parts) != 2:
        raise Fault("option", f"{option} takes two lengths.", "Write them as 1.5,-0.5.")
    return length(parts[0]), length(parts[1])
