"""Names for a picture inside a workbook, such as `cards.xlsx#xl/media/image1.png`."""

import io
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from punchboard.kit import limits
from punchboard.lazy_patterns import lazy_pattern
from punchboard.problems import Fault, excerpt

BOUNDED_METHODS = (ZIP_STORED, ZIP_DEFLATED)  # Others unpack without a bound, and no spreadsheet program uses them.
PICTURE_FOLDERS = ("xl/media/", "pictures/", "media/")
_PACKED = lazy_pattern(rf"(?is)(.+)#((?:{'|'.join(PICTURE_FOLDERS)})[^#]+)")


def packed_name(workbook: str, part: str) -> str:
    return f"{workbook}#{part}"


def workbook_and_part(name: str) -> tuple[str, str]:
    """The part is blank for any other name."""
    found = _PACKED.fullmatch(name) if "#" in name else None
    return (found[1], found[2]) if found else (name, "")


def is_packed(name: str) -> bool:
    return bool(workbook_and_part(name)[1])


def has_part(workbook: Path, part: str) -> bool:
    return part_key(part) in _contents(workbook)


def unpack(workbook: Path, part: str, limit: int) -> bytes:
    archive, entry = _contents(workbook)[part_key(part)]
    limits.enforce(entry.file_size, limit, f"bytes in {part}")
    if entry.compress_type in BOUNDED_METHODS:
        with suppress(BadZipFile, zlib.error, EOFError, RuntimeError, ValueError), archive.open(entry) as stream:
            return stream.read(entry.file_size)
    message = f"The picture {excerpt(part, 70)} in {workbook.name} is damaged."
    raise Fault("bad-workbook", message, "Put it into the workbook again.")


def _contents(workbook: Path) -> dict[str, tuple[ZipFile, ZipInfo]]:
    facts = workbook.stat()
    limits.enforce(facts.st_size, limits.TABLE_BYTES, f"bytes in {workbook.name}")
    return _listed(workbook, (facts.st_mtime_ns, facts.st_size))


@lru_cache(maxsize=1)
def _listed(workbook: Path, _version: tuple[int, int]) -> dict[str, tuple[ZipFile, ZipInfo]]:
    """From a copy in memory, since Windows cannot save over a file that is held open."""
    try:
        archive = ZipFile(io.BytesIO(workbook.read_bytes()))
    except (BadZipFile, RuntimeError, ValueError):
        return {}
    return {part_key(entry.filename): (archive, entry) for entry in archive.infolist()}


def part_key(name: str) -> str:
    """Programs differ in the slashes and the letter case of a part's name."""
    return name.replace("\\", "/").lower()
