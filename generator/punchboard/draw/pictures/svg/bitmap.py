"""An SVG as a bitmap, drawn by resvg at whatever size is asked for."""

import math
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from xml.etree.ElementTree import Element

from punchboard.cache import cached
from punchboard.draw.model import Encoded
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.document import SvgDocument
from punchboard.draw.pictures.svg.lettering import GENERIC_FAMILIES, Lettering
from punchboard.draw.pictures.svg.markup import serialise
from punchboard.draw.pictures.svg.resvg import draw_png
from punchboard.draw.pictures.svg.shapes import SHAPES
from punchboard.kit import limits
from punchboard.problems import Fault

_TRIAL_PIXELS = 64
_FEW_ELEMENTS = 5000
_FEW_FILTER_STEPS = 100
_QUICK_FILTER_STEPS = {"feBlend", "feColorMatrix", "feComposite", "feFlood", "feGaussianBlur", "feMerge", "feOffset"}
_LONGEST_SIDE = 30_000
_PIXELS_FOR_MORE_TIME = 5_000_000


@dataclass(frozen=True, slots=True)
class SvgBitmap:
    key: str  # of its content and the kit's fonts
    name: str
    content: str  # the SVG after its opening "<svg", which has no width or height
    proportion: float  # height over width
    fonts: tuple[str, ...]

    @property
    def width(self) -> None:
        return None

    def encode(self, most_width: int) -> Encoded:
        most = min(math.sqrt(limits.SVG_PIXELS / self.proportion), _LONGEST_SIDE / max(1, self.proportion))
        width = max(1, min(most_width, int(most)))
        height = max(1, round(width * self.proportion))
        png = cached(("resvg", self.key, self.content, width, height), lambda: self._drawn(width, height))
        return Encoded("png", png, width, height)

    def _drawn(self, width: int, height: int) -> bytes:
        options = {
            "svg_string": f'<svg width="{width}" height="{height}"{self.content}',
            "dpi": 96.0,
            "skip_system_fonts": True,
            "font_files": list(self.fonts),
            "languages": ["en"],
            **{f"{generic.replace('-', '_')}_family": family for generic, family in GENERIC_FAMILIES.items()},
            "font_family": GENERIC_FAMILIES["sans-serif"],
        }
        seconds = round(limits.SVG_SECONDS * (1 + width * height / _PIXELS_FOR_MORE_TIME))
        hint = "Simplify its filters and patterns, or save it as PNG."
        try:
            return draw_png(options, seconds)
        except TimeoutError:
            raise Fault("limit", f"The picture '{self.name}' takes more than {seconds} s to draw.", hint) from None
        except ChildProcessError:
            raise Fault("unsupported-svg", f"The picture '{self.name}' could not be drawn.", hint) from None


def load_bitmap(document: SvgDocument, name: str, lettering: Lettering) -> SvgBitmap:
    root, proportion = document.root, document.height / document.width
    view = values.view_box(root.attrib)
    if view is None:
        root.set("viewBox", f"0 0 {document.width} {document.height}")
    if view is None or math.isclose(view.height / view.width, proportion, rel_tol=1e-3):
        root.set("preserveAspectRatio", "none")  # rounding to whole pixels must leave no clear edge
    root.attrib.pop("width", None)
    root.attrib.pop("height", None)
    for symbol in list(root.iter("symbol")):
        _give_own_viewport(symbol)
    content = serialise(root).removeprefix("<svg")
    key = sha256(f"{proportion:.5f}{lettering.key}{content}".encode()).hexdigest()[:16]
    bitmap = SvgBitmap(key, name, content, proportion, lettering.files)
    if _may_fail(document):
        bitmap.encode(int(_TRIAL_PIXELS / max(1, proportion)))  # so that a check finds what a build would
    return bitmap


def _give_own_viewport(symbol: Element) -> None:
    """resvg takes a percentage in a symbol from the wrong box, but not one in an inner <svg>."""
    placed = [part for part in symbol.iter() if part.tag in (*SHAPES, "use", "image", "text")]
    has_percentage = any("%" in value for part in placed for value in part.attrib.values())
    with suppress(values.Inexact):
        if has_percentage and (view := values.view_box(symbol.attrib)):
            place = {key: str(value) for key, value in view._asdict().items()}
            inner = Element("svg", place, viewBox=symbol.attrib["viewBox"], overflow="visible")
            inner.extend(symbol)
            symbol[:] = [inner]


def _may_fail(document: SvgDocument) -> bool:
    """Whether resvg might stall or crash on it, even when it is drawn small."""
    if document.nested or document.cost.elements > _FEW_ELEMENTS:
        return True
    filter_steps = [step.tag for each in document.root.iter("filter") for step in each]
    return len(filter_steps) > _FEW_FILTER_STEPS or not _QUICK_FILTER_STEPS.issuperset(filter_steps)
