"""Pictures and fonts brought into a kit. Each is checked by the code that will print it, and overwrites nothing."""

import base64
import re
import tempfile
from collections.abc import Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from punchboard.draw.fonts import Font
from punchboard.draw.model import Box, Group, Page
from punchboard.draw.pictures import load_picture
from punchboard.draw.pictures.formats import identify
from punchboard.editor.draft import Draft
from punchboard.export.svg import svg_text
from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.kit.tables.names import slug

MOST_BYTES = 30_000_000

_SUFFIXES = {"JPEG": ".jpg", "TIFF": ".tif"}
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def add_upload(draft: Draft, upload: Mapping[str, str]) -> str:
    """Gives the name by which the kit can use it. Its own name is a suggestion; its content decides its type."""
    data = base64.b64decode(upload["data"], validate=True)
    limits.enforce(len(data), MOST_BYTES, "bytes in the file")
    given = PurePosixPath(upload["name"].replace("\\", "/"))
    stem = file_stem(given.stem)
    if upload.get("kind") == "font":
        Font(data, given.name)
        return store(draft, f"fonts/{stem}", {b"OTTO": ".otf", b"ttcf": ".ttc"}.get(data[:4], ".ttf"), data)
    kind = identify(data, given.name)
    suffix = _SUFFIXES.get(kind, f".{kind.lower()}")
    _require_printable(stem + suffix, data)
    return store(draft, f"art/{stem}", suffix, data)


def file_stem(words: str) -> str:
    """One that every system allows."""
    stem = slug(words) or "upload"
    return f"{stem}-file" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def _require_printable(name: str, data: bytes) -> None:
    with tempfile.TemporaryDirectory(prefix="punchboard-") as scratch:
        (Path(scratch) / name).write_bytes(data)
        art = load_picture(Folder(Path(scratch)), name)
        svg_text(Page(20, 20, Group((art.draw(Box(0, 0, 20, 20), 72),))))  # which decodes it


def store(draft: Draft, stem: str, suffix: str, data: bytes) -> str:
    """Gives its name, which is numbered if another file has the plain one."""
    names = (stem + (f"-{number}" if number > 1 else "") + suffix for number in count(1))
    name = next(name for name in names if draft.find(name) in (None, data))
    draft.write(name, data)
    return name
