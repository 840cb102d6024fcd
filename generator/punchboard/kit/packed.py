"""Names for a picture inside a workbook or a Markdown file, such as `cards.xlsx#xl/media/image1.png`."""

import io
import re
import zlib
from base64 import b64decode
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from punchboard.kit import limits
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, excerpt

BOUNDED_METHODS = (ZIP_STORED, ZIP_DEFLATED)  # Others unpack without a bound, and no spreadsheet program uses them.
PICTURE_FOLDERS = ("xl/media/", "pictures/", "media/")
_WRITTEN_OUT = rb"(?m)^\[(image\d+)\]: <?data:image/[a-z]+;base64,([\w+/=]+)"
_PACKED = lazy_pattern(rf"(?is)(.+)#((?:{'|'.join(PICTURE_FOLDERS)})[^#]+)")


def packed_name(file: str, part: str) -> str:
    return f"{file}#{part}"


def file_and_part(name: str) -> tuple[str, str]:
    """The part is blank for any other name."""
    found = _PACKED.fullmatch(name) if "#" in name else None
    return (found[1], found[2]) if found else (name, "")


def is_packed(name: str) -> bool:
    return bool(file_and_part(name)[1])


def has_part(file: Path, part: str) -> bool:
    return part_key(part) in _contents(file)


def unpack(file: Path, part: str, limit: int) -> bytes:
    packed = _contents(file)[part_key(part)]
    limits.enforce(packed.size, limit, f"bytes in {part}")
    try:
        return packed.read()
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        message = f"The picture {excerpt(part, 70)} in {file.name} is damaged."
        raise Fault("bad-workbook", message, "Put it into that file again.") from error


class _Packed(NamedTuple):
    size: int
    read: Callable[[], bytes]


def _contents(file: Path) -> dict[str, _Packed]:
    facts = file.stat()
    limits.enforce(facts.st_size, limits.TABLE_BYTES, f"bytes in {file.name}")
    return _listed(file, (facts.st_mtime_ns, facts.st_size))


@lru_cache(maxsize=1)
def _listed(file: Path, _version: tuple[int, int]) -> dict[str, _Packed]:
    """From a copy in memory, since Windows cannot save over a file that is held open."""
    data = file.read_bytes()
    try:
        archive = ZipFile(io.BytesIO(data))
    except (BadZipFile, RuntimeError, ValueError):
        written = re.findall(_WRITTEN_OUT, data)
        return {media_part(label.decode()): _Packed(len(code), partial(b64decode, code)) for label, code in written}
    return {
        part_key(each.filename): _Packed(each.file_size, partial(_unzipped, archive, each))
        for each in archive.infolist()
    }


def _unzipped(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.compress_type not in BOUNDED_METHODS:
        raise BadZipFile
    with archive.open(entry) as stream:
        return stream.read(entry.file_size)


def media_part(label: str) -> str:
    """Of a picture that is written out in a Markdown file. It is read by its content, whatever its format."""
    return f"media/{label}.png"


def part_key(name: str) -> str:
    """Programs differ in the slashes and the letter case of a part's name."""
    return name.replace("\\", "/").lower()
