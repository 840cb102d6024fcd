"""A hidden folder in which files are written before they are moved into place."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_PREFIX, _SUFFIX = ".punchboard-", ".part"
_LOCK = "lock"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A new folder in `parent`, removed at the end. Those that killed runs left there are removed first.

    `parent` is made if need be, and taken away again if nothing comes of it.
    """
    missing = [folder for folder in (parent, *parent.parents) if not os.path.lexists(folder)]
    # Not mkdtemp: on Windows, files made in its folders keep an access list that shuts out all other users.
    scratch = parent / f"{_PREFIX}{secrets.token_hex(6)}{_SUFFIX}"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(parent)
        scratch.mkdir()
        with (scratch / _LOCK).open("xb") as lock:
            _hold(lock)
            yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        for folder in missing:
            with suppress(OSError):  # it is not empty
                folder.rmdir()


def _remove_abandoned(parent: Path) -> None:
    for scratch in parent.glob(f"{_PREFIX}*{_SUFFIX}"):
        if not scratch.is_symlink() and not _in_use(scratch / _LOCK):
            shutil.rmtree(scratch, ignore_errors=True)


# The system lets go of a lock when its process ends, however it ends.
if sys.platform == "win32":

    def _hold(lock: BinaryIO) -> None:
        """To have it open is enough."""

    def _in_use(lock: Path) -> bool:
        try:
            lock.unlink(missing_ok=True)
        except OSError:
            return True
        return False

else:
    import fcntl

    def _hold(lock: BinaryIO) -> None:
        with suppress(OSError):  # Some network drives have no locks. On those, no folder is taken for abandoned.
            fcntl.flock(lock, fcntl.LOCK_EX)

    def _in_use(lock: Path) -> bool:
        if lock.is_symlink() or not lock.is_file():
            return False
        try:
            with lock.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError:
            return True
        return False
