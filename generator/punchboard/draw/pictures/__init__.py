"""A kit's picture files in; Art out, which draws itself in any box."""

from punchboard.draw.pictures.art import Art
from punchboard.draw.pictures.formats import SVG, identify
from punchboard.draw.pictures.raster import load_raster
from punchboard.kit import limits
from punchboard.kit.folder import Folder

__all__ = ["SUFFIXES", "Art", "load_picture"]

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".svgz", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".jfif")


def load_picture(folder: Folder, name: str) -> Art:
    """Reads a picture by its content, whatever its name ends in. Raises a Fault if it cannot be printed."""

    def read() -> bytes:
        return folder.read(name, limits.PICTURE_BYTES, "picture")

    data = read()
    if identify(data, name) == SVG:
        from punchboard.draw.pictures.svg import load_svg

        return load_svg(data, name, folder)
    raster = load_raster(data, name, read)
    return Art(raster.width, raster.height, raster.width, raster, raster.warnings)
