"""How a kit is put on paper. Each print option is declared here once, for the command line, the API and the preview."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, get_args

from punchboard.draw.model import BLEED
from punchboard.problems import Fault, excerpt, suggest

KIT, BACKS = "kit.pdf", "backs.pdf"  # the second with `--backs separate`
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
    name = text.strip().casefold()
    if name in PAPERS:
        return PAPERS[name]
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


def _within(what: str, value: float, span: tuple[float, float], *, unit: str = "", hint: str) -> None:
    least, most = span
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
            _within("back offset", shift, (-25, 25), unit=" mm", hint=hint)
        _within("back rotation", self.back_rotation, (-5, 5), unit=" degrees", hint=hint)
        for factor in self.scale:
            _within("printer's scale", factor, (0.9, 1.1), hint="Print at 100% (actual size), then calibrate again.")


class PrintOption(NamedTuple):
    """One with `choices` takes one of those words. One whose default is True is a switch, turned off by --no-NAME."""

    name: str
    about: str
    default: object
    choices: tuple[str, ...] = ()
    metavar: str | None = None
    read: Callable[[Any], object] = str  # from what was typed; may raise a Fault


def _length(typed: object) -> float:
    from punchboard.kit.values import length

    return length(str(typed))


def read_pair(typed: object, flag: str = "--back-offset") -> tuple[float, float]:
    """Two lengths, typed as X,Y or given as a pair."""
    separator = ";" if ";" in str(typed) else ","
    parts = typed if isinstance(typed, list | tuple) else str(typed).split(separator)
    if len(parts) != 2:
        raise Fault("option", f"{flag} takes two lengths.", "Write them as 1.5,-0.5.")
    return _length(parts[0]), _length(parts[1])


def _declared(option: PrintOption) -> Any:
    return field(default=option.default, metadata={"option": option})


def _one_of(words: Any, about: str) -> Any:
    """The first of a Literal's words is the default."""
    return _declared(PrintOption("", about, get_args(words)[0], get_args(words)))


def _millimetres(default: float, about: str) -> Any:
    return _declared(PrintOption("", about, default, metavar="MM", read=_length))


@dataclass(frozen=True, slots=True)
class SheetOptions:
    """Lengths are mm. A value that cannot be used raises a Fault."""

    paper: str = _declared(
        PrintOption("", "a4, letter, legal, a3 or WxH; `calibrate` can save one.", "a4", metavar="SIZE")
    )
    orientation: Orientation = _one_of(Orientation, "Which way the pages lie.")
    backs: Backs = _one_of(Backs, "Where the backs go.")
    flip: Flip = _one_of(Flip, "The edge that your printer flips on.")
    margin: float = _millimetres(6.35, "What your printer cannot reach.")
    bleed: float = _millimetres(3.0, "How far art runs past the cut.")
    bleed_on: BleedOn = _one_of(BleedOn, "Round each block of pieces, or each piece.")
    marks: Marks = _one_of(Marks, "The cut marks.")
    correction: Correction = field(default_factory=Correction)
    ink: Ink = _one_of(Ink, "low prints line art, with all the same information.")

    def __post_init__(self) -> None:
        for name, option in SHEET_OPTIONS.items():
            value = getattr(self, name)
            if option.choices and value not in option.choices:
                message = f"{excerpt(str(value))} is not a choice for {name.replace('_', '-')}."
                raise Fault("option", message, suggest(str(value), option.choices))
        widest = math.floor((min(self.page) - _SMALLEST) / 2)
        _within("margin", self.margin, (0, widest), unit=" mm", hint="Most printers need 6.35 mm or less.")
        _within("bleed", self.bleed, (0, BLEED), unit=" mm", hint="3 mm is usual.")

    @property
    def page(self) -> tuple[float, float]:
        """The width and height of each page."""
        width, height = paper_size(self.paper)
        return (height, width) if self.orientation == "landscape" and width < height else (width, height)

    @property
    def paper_name(self) -> str:
        name = self.paper.strip().casefold()
        return name.capitalize() if name in PAPERS else "{:g} x {:g} mm".format(*paper_size(self.paper))


SHEET_OPTIONS: dict[str, PrintOption] = {
    each.name: each.metadata["option"]._replace(name=each.name) for each in fields(SheetOptions) if each.metadata
}
# These two are no fields of SheetOptions: they decide its `correction`.
BACK_OFFSET = PrintOption("back_offset", "Move the backs right and down, in mm.", None, metavar="X,Y", read=read_pair)
CALIBRATION = PrintOption("calibration", "Ignore what `calibrate` saved, as for another printer.", True, read=bool)
PRINT_OPTIONS = {option.name: option for option in (*SHEET_OPTIONS.values(), BACK_OFFSET, CALIBRATION)}
