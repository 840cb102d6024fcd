"""How a kit is put on paper."""

import math
from dataclasses import dataclass, field
from typing import Literal, get_args

from punchboard.draw.model import BLEED
from punchboard.problems import Fault, excerpt, suggest

Orientation = Literal["portrait", "landscape"]
Backs = Literal["duplex", "fold", "separate", "none"]
Flip = Literal["long", "short"]
BleedOn = Literal["outer", "each"]
Ink = Literal["full", "low"]
Marks = Literal["crosses", "ticks", "lines", "outlines", "none"]

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297.0, 420.0)}
_SMALLEST, _LARGEST = 20, 5000  # mm; a PDF page ends at 200 inches


def paper_size(text: str) -> tuple[float, float]:
    """The width and height in mm of a paper given by name or as WxH."""
    if named := PAPERS.get(text.strip().casefold()):
        return named
    from punchboard.kit.values import size

    hint = "Use a4, letter, legal, a3, or a width and height such as 148x210 or 11x17in."
    try:
        width, height = size(text)
    except Fault:
        raise Fault("paper", f"{excerpt(text)} is not a paper size.", hint) from None
    if not (_SMALLEST <= width <= _LARGEST and _SMALLEST <= height <= _LARGEST):
        raise Fault(
            "paper",
            f"Paper of {width:g} x {height:g} mm cannot be used: each side must be {_SMALLEST} to {_LARGEST:,} mm.",
            "Bare numbers are millimetres. For inches write 8.5x11in.",
        )
    return width, height


def _within(what: str, value: float, least: float, most: float, unit: str, hint: str = "") -> None:
    if not least <= value <= most:
        raise Fault("option", f"The {what} is {value:g}{unit}, but must be from {least:g} to {most:g}{unit}.", hint)


@dataclass(frozen=True, slots=True)
class Correction:
    """What makes up for one printer's errors."""

    back_offset: tuple[float, float] = (0.0, 0.0)  # mm right and down, as seen on the back page
    back_rotation: float = 0.0  # degrees clockwise about the page's centre
    scale: tuple[float, float] = (1.0, 1.0)  # of every page, about its centre

    def __post_init__(self) -> None:
        hint = "Run `punchboard calibrate` to measure it."
        for shift in self.back_offset:
            _within("back offset", shift, -25, 25, " mm", hint)
        _within("back rotation", self.back_rotation, -5, 5, " degrees", hint)
        for factor in self.scale:
            _within("printer's scale", factor, 0.9, 1.1, "", "Print at 100% (actual size), then calibrate again.")


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """Lengths are mm. A value that cannot be used raises a Fault."""

    paper: str = "a4"
    orientation: Orientation = "portrait"
    backs: Backs = "duplex"
    flip: Flip = "long"
    margin: float = 6.35
    bleed: float = 3.0
    bleed_on: BleedOn = "outer"
    marks: Marks = "crosses"
    correction: Correction = field(default_factory=Correction)
    ink: Ink = "full"

    def __post_init__(self) -> None:
        for what, value, kind in (
            ("orientation", self.orientation, Orientation),
            ("backs", self.backs, Backs),
            ("flip", self.flip, Flip),
            ("bleed-on", self.bleed_on, BleedOn),
            ("marks", self.marks, Marks),
            ("ink", self.ink, Ink),
        ):
            if value not in get_args(kind):
                message = f"{excerpt(str(value))} is not a choice for {what}."
                raise Fault("option", message, suggest(str(value), get_args(kind)))
        widest = math.floor((min(self.page) - _SMALLEST) / 2)
        _within("margin", self.margin, 0, widest, " mm", "Most printers need 6.35 mm or less.")
        _within("bleed", self.bleed, 0, BLEED, " mm", "3 mm is usual.")

    @property
    def page(self) -> tuple[float, float]:
        """The width and height of each page."""
        width, height = paper_size(self.paper)
        return (height, width) if self.orientation == "landscape" and width < height else (width, height)

    @property
    def paper_name(self) -> str:
        name = self.paper.strip().casefold()
        return name.capitalize() if name in PAPERS else "{:g} x {:g} mm".format(*paper_size(self.paper))
