"""An export's folder, which holds our files and perhaps the user's.

A file is ours only if it is a plain file in the folder itself, and the record has its name and the digest of its
bytes. No path is ever made from the record.
"""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from punchboard.files import cannot_write
from punchboard.problems import Fault, Problems, Source

RECORD = ".punchboard-export.json"


@contextmanager
def replacing_export(folder: Path, problems: Problems) -> Iterator[Path]:
    """Give an empty folder to write into. If the block ends well, its files replace the last export's."""
    try:
        if folder.is_symlink() or folder.resolve() != folder.parent.resolve() / folder.name:
            hint = "Remove the link, and name the place that you want with --out."
            raise Fault("cannot-write", f"{folder} is a link, and an export follows none.", hint)
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(".part", f".{folder.name}.", folder.parent))
        new, old = scratch / "new", scratch / "old"
        try:
            new.mkdir()
            old.mkdir()
            yield new
            folder.mkdir(exist_ok=True)
            _swap(folder, new, old, problems)
            shutil.rmtree(old, ignore_errors=True)
        finally:
            # If old files could not be put back, this is the only copy of them.
            shutil.rmtree(new if old.exists() and any(old.iterdir()) else scratch, ignore_errors=True)
    except OSError as error:
        raise cannot_write(folder, error) from error


def _swap(folder: Path, new: Path, old: Path, problems: Problems) -> None:
    written = {file.name: _digest(file) for file in sorted(new.iterdir())}
    recorded = _recorded(folder / RECORD)
    ours = {RECORD} if _is_plain(folder / RECORD) else set()
    for file in folder.iterdir():
        known = {recorded.get(file.name), written.get(file.name)} - {None}
        if known and _is_plain(file) and _digest(file) in known:
            ours.add(file.name)
        elif file.name in recorded and file.name not in written:
            message = "This is left from an earlier export, but has been changed since, so it is kept."
            problems.warning("changed-file", message, Source(str(file)), "Delete it if you do not need it.")
    for name in (*written, RECORD):
        if name not in ours and os.path.lexists(folder / name):
            why = "has been changed since it was exported" if name in recorded else "is not from an earlier export"
            hint = "Move or delete it, or choose another folder with --out."
            problems.error("in-the-way", f"This {why}, and would be overwritten.", Source(str(folder / name)), hint)
    problems.raise_errors()

    (new / RECORD).write_text(json.dumps({"format": 1, "files": written}, indent=1) + "\n", encoding="ascii")
    moves = [(folder, old, name) for name in sorted(ours)] + [(new, folder, name) for name in (RECORD, *written)]
    begun = 0
    try:
        for source, target, name in moves:
            begun += 1
            (source / name).replace(target / name)
    except BaseException:
        for source, target, name in reversed(moves[:begun]):
            if not os.path.lexists(source / name) and os.path.lexists(target / name):
                (target / name).replace(source / name)
        raise


def _is_plain(file: Path) -> bool:
    return not file.is_symlink() and file.is_file()


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _recorded(record: Path) -> dict[str, str]:
    """Empty if the record is missing or damaged, for then nothing is known to be ours."""
    try:
        saved = json.loads(record.read_bytes()) if _is_plain(record) else {}
        return {name: str(digest) for name, digest in saved["files"].items()} if saved["format"] == 1 else {}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
