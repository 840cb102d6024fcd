"""An SVG file in; paths out where the drawing model can say it exactly, and a bitmap where it cannot."""

from punchboard.draw.digest import shared
from punchboard.draw.geometry import rectangle
from punchboard.draw.model import Box
from punchboard.draw.pictures.art import Art
from punchboard.draw.pictures.svg.document import ignored_features, read_document
from punchboard.draw.pictures.svg.values import Inexact
from punchboard.draw.pictures.svg.vector import trace
from punchboard.kit.folder import Folder
from punchboard.problems import Fault

# Digests and writers round lengths as if they were mm, so every drawing is brought to a size that suits them.
_LONGER_SIDE = 200


def load_svg(data: bytes, name: str, folder: Folder) -> Art:
    document = read_document(data, name, folder)
    scale = _LONGER_SIDE / max(document.width, document.height)
    width, height = document.width * scale, document.height * scale
    warnings = tuple(
        Fault(
            "svg-feature",
            f"The picture '{name}' uses {feature}, which is ignored, so it may print differently.",
            "Look at the result. If it is wrong, save the picture as PNG.",
        )
        for feature in ignored_features(document)
    )
    try:
        drawing = shared(trace(document, scale))
    except (Inexact, ArithmeticError):
        from punchboard.draw.pictures.svg.bitmap import load_bitmap

        bitmap, about_fonts = load_bitmap(document, name, folder)
        return Art(width, height, None, bitmap, warnings + about_fonts)
    if not drawing.items:
        warnings += (
            Fault("blank-picture", f"The picture '{name}' shows nothing.", "Check that it is the right file."),
        )
    return Art(width, height, None, drawing._replace(clip=rectangle(Box(0, 0, width, height))), warnings)
