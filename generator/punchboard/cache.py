"""Keeps converted art on disk between runs. Whatever goes wrong with it, the work is simply done again.

An entry is one file, named by a digest of its input and of the code that made it. It is moved into place whole, and
starts with a checksum, so two builds may share the folder and a damaged entry is never believed.
"""

import io
import os
import pickle
import re
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

Result = TypeVar("Result")

MOST_BYTES = 500_000_000

_ENTRY_NAME = re.compile(r"[0-9a-f]{64}\.entry(\.\d+-\d+\.part)?")  # no other file is ever removed
_CHECKSUM_BYTES = 32
_BLOCK_BYTES = 4096  # the least that a file takes of a disk
_LIBRARIES = ("PIL", "cssselect2", "fontTools", "resvg_py", "simplejpeg", "tinycss2")
# Unpickling calls what an entry names, so it may name only these plain records.
_RECORDS = {
    "punchboard.draw.model": {"Colour", "Encoded", "Gradient", "Group", "Path", "Stroke"},
    "punchboard.draw.pictures.art": {"Art"},
    "punchboard.draw.pictures.svg.bitmap": {"SvgBitmap"},
    "punchboard.problems": {"Fault"},
}

_room: dict[Path, int] = {}  # what this process may still write to a folder before it trims it again


def cached(
    key: tuple[str | bytes | int, ...],
    make: Callable[[], Result],
    keep_if: Callable[[Result], bool] = lambda _: True,
) -> Result:
    """What `make` gives, now or in an earlier run. `key` names the job, and holds all that the result depends on."""
    folder = cache_folder()
    if folder is None:
        return make()
    entry = folder / f"{_digest(key)}.entry"
    with suppress(Exception):  # a bad pickle can raise anything
        found: Result = _read(entry)
        return found
    result = make()
    if keep_if(result):
        with suppress(OSError):
            _write(entry, pickle.dumps(result, pickle.HIGHEST_PROTOCOL))
    return result


def cache_folder() -> Path | None:
    chosen = os.environ.get("PUNCHBOARD_CACHE", "")
    if chosen.lower() == "off":
        return None
    if chosen:
        return Path(chosen)
    from platformdirs import user_cache_path

    try:
        folder = user_cache_path("punchboard", appauthor=False)
    except RuntimeError:  # this user has no home
        return None
    return folder if folder.is_absolute() else None


def _digest(key: tuple[str | bytes | int, ...]) -> str:
    digest = sha256(_version())
    for part in key:
        data = part if isinstance(part, bytes) else str(part).encode("utf-8", "surrogatepass")
        digest.update(len(data).to_bytes(8))
        digest.update(data)
    return digest.hexdigest()


@cache
def _version() -> bytes:
    """Changes whenever Punchboard, Python or a library that converts art is installed again or edited."""
    libraries = filter(None, map(find_spec, _LIBRARIES))
    files = [*Path(__file__).parent.rglob("*.py"), *(Path(spec.origin) for spec in libraries if spec.origin)]
    stamps = []
    for file in files:
        with suppress(OSError):
            status = file.stat()
            stamps.append((str(file), status.st_size, status.st_mtime_ns))
    return sha256(ascii((sys.version, sorted(stamps))).encode()).digest()


def _checksum(entry: Path, payload: bytes) -> bytes:
    return sha256(entry.name.encode() + payload).digest()


class _RecordUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name not in _RECORDS.get(module, ()):
            raise pickle.UnpicklingError(f"{module}.{name} is not a record")
        return super().find_class(module, name)


def _read(entry: Path) -> Any:
    with entry.open("rb") as file:
        checksum, payload = file.read(_CHECKSUM_BYTES), file.read()
    if checksum != _checksum(entry, payload):
        raise pickle.UnpicklingError("damaged")
    with suppress(OSError):
        os.utime(entry)  # its time says when it was last used
    return _RecordUnpickler(io.BytesIO(payload)).load()


def _write(entry: Path, payload: bytes) -> None:
    folder, size, batch = entry.parent, _on_disk(_CHECKSUM_BYTES + len(payload)), MOST_BYTES // 10
    if size > batch:
        return
    if _room.get(folder, 0) < size:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _trim(folder, MOST_BYTES - batch)
        _room[folder] = batch
    _room[folder] -= size
    draft = folder / f"{entry.name}.{os.getpid()}-{threading.get_ident()}.part"
    try:
        draft.write_bytes(_checksum(entry, payload) + payload)
        draft.replace(entry)
    finally:
        draft.unlink(missing_ok=True)


def _on_disk(size: int) -> int:
    return max(size, _BLOCK_BYTES)


def _trim(folder: Path, most_bytes: int) -> None:
    """Removes the entries that were used longest ago."""
    entries = []
    with os.scandir(folder) as files:
        for file in files:
            if _ENTRY_NAME.fullmatch(file.name):
                with suppress(OSError):  # another build may be trimming too
                    status = file.stat()
                    entries.append((status.st_mtime_ns, _on_disk(status.st_size), file.name))
    total = 0
    for _, size, name in sorted(entries, reverse=True):
        total += size
        if total > most_bytes:
            with suppress(OSError):
                (folder / name).unlink()
