"""An SVG as a bitmap, drawn by resvg at whatever size is asked for."""

import marshal
import math
import subprocess
import sys
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from punchboard.draw.model import Encoded
from punchboard.draw.pictures.svg import values
from punchboard.draw.pictures.svg.document import SvgDocument
from punchboard.draw.pictures.svg.lettering import GENERIC_FAMILIES, choose_fonts
from punchboard.draw.pictures.svg.markup import serialise
from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.problems import Fault

_TRIAL_PIXELS = 64
_LONGEST_SIDE = 30_000


@dataclass(frozen=True, slots=True)
class SvgBitmap:
    key: str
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
        options = {
            "svg_string": f'<svg width="{width}" height="{height}"{self.content}',
            "dpi": 96.0,
            "skip_system_fonts": True,
            "font_files": list(self.fonts),
            "languages": ["en"],
            **{f"{generic.replace('-', '_')}_family": family for generic, family in GENERIC_FAMILIES.items()},
            "font_family": GENERIC_FAMILIES["sans-serif"],
        }
        return Encoded("png", self._drawn(options, width * height), width, height)

    def _drawn(self, options: dict[str, object], pixels: int) -> bytes:
        # In a process of its own, for a filter can run for hours, and a crash in resvg would end ours.
        hint = "Simplify its filters and patterns, or save it as PNG."
        seconds = round(limits.SVG_SECONDS * (1 + pixels / 5_000_000))
        try:
            result = subprocess.run(
                [sys.executable, "-I", "-S", str(Path(__file__).with_name("worker.py"))],
                input=marshal.dumps(([str(entry) for entry in sys.path], limits.SVG_MEMORY, options)),
                capture_output=True,
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            raise Fault("limit", f"The picture '{self.name}' takes more than {seconds} s to draw.", hint) from None
        if result.returncode:
            raise Fault("unsupported-svg", f"The picture '{self.name}' could not be drawn.", hint)
        return result.stdout


def load_bitmap(document: SvgDocument, name: str, folder: Folder) -> tuple[SvgBitmap, tuple[Fault, ...]]:
    """The bitmap, and warnings about its fonts."""
    root, proportion = document.root, document.height / document.width
    lettering = choose_fonts([each.root for each in (document, *document.nested)], name, folder)
    view = values.view_box(root.attrib)
    if view is None:
        root.set("viewBox", f"0 0 {document.width} {document.height}")
    if view is None or math.isclose(view.height / view.width, proportion, rel_tol=1e-3):
        root.set("preserveAspectRatio", "none")  # rounding to whole pixels must leave no clear edge
    root.attrib.pop("width", None)
    root.attrib.pop("height", None)
    content = serialise(root).removeprefix("<svg")
    key = sha256(f"{proportion:.5f}{lettering.key}{content}".encode()).hexdigest()[:16]
    bitmap = SvgBitmap(key, name, content, proportion, lettering.files)
    bitmap.encode(int(_TRIAL_PIXELS / max(1, proportion)))  # so that a check finds what a build would
    return bitmap, lettering.warnings
