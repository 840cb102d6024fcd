"""Shaped words. A word is what must stay on one line. Lengths are in ems."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.draw.fonts import Shaped
from punchboard.draw.model import Colour
from punchboard.draw.text.markup import InlinePicture

ICON_EMS = 1.1
SCRIPT_SCALE = 0.65


class RunStyle(NamedTuple):
    """What the glyphs of one run share."""

    script: int = 0
    thicken: bool = False
    slant: bool = False
    underline: bool = False
    strike: bool = False
    colour: Colour | None = None
    scale: float = 1  # of the block's size, before it is raised or lowered

    @property
    def ems(self) -> float:
        """The size of its glyphs."""
        return self.scale * SCRIPT_SCALE if self.script else self.scale


class Atom(NamedTuple):
    content: Shaped | str  # glyphs, or the name of an icon or of `picture`
    width: float
    run_style: RunStyle
    level: int
    picture: InlinePicture | None = None


@dataclass(slots=True)
class Word:
    """Shared between texts, so never changed. It is no tuple, since slots are read twice as fast."""

    atoms: tuple[Atom, ...]
    width: float
    space: tuple[Atom, ...]  # after it; dropped at the end of a line
    advance: float  # with that space
    missing: str  # its characters that no font has
    hyphen: tuple[Atom, ...] = ()  # shown only if it ends a line; counted in `width`, and not in `advance`
    plain: Shaped | None = None  # the word and its space in one, if nothing in them needs a run of its own
    # Given some room: as much of it as fits there with a hyphen, and the rest.
    hyphenate: "Callable[[float], tuple[Word, Word] | None] | None" = None


class Paragraph(NamedTuple):
    words: list[Word]
    level: int = 0
    mixed: bool = False  # whether any of it runs from right to left
    uneven: bool = False  # whether a large word or a picture may need more room than its line has
    leading: float = 0  # the least line height at which its script's marks stay apart
