"""The options that say how pieces go on paper."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from punchboard.problems import Fault

if TYPE_CHECKING:
    from punchboard.sheets.options import SheetOptions


def _option(name: str, about: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=about, metavar=metavar)


Paper = Annotated[str | None, _option("--paper", "a4 (the default), letter, legal, a3 or WxH.", "SIZE")]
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


def chosen(
    paper: str | None,
    orientation: Any,
    backs: Any,
    flip: Any,
    back_offset: str | None,
    margin: str,
    bleed: str,
    bleed_on: Any,
    marks: Any,
) -> "SheetOptions":
    """Raises a Fault for a value that cannot be used."""
    from punchboard.kit.values import length
    from punchboard.sheets.options import Correction, SheetOptions

    correction = Correction() if back_offset is None else Correction(pair(back_offset, "--back-offset"))
    return SheetOptions(
        paper or "a4", orientation, backs, flip or "long", length(margin), length(bleed), bleed_on, marks, correction
    )


def pair(text: str, option: str) -> tuple[float, float]:
    from punchboard.kit.values import length

    parts = text.split(";" if ";" in text else ",")
    if len(parts) != 2:
        raise Fault("option", f"{option} takes two lengths.", "Write them as 1.5,-0.5.")
    return length(parts[0]), length(parts[1])
