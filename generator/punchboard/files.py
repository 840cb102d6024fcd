"""Writing sets of files. A run that fails leaves the last good set; one that is killed leaves every file whole."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from punchboard.problems import Fault
from punchboard.scratch import scratch_folder

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_IN_THE_WAY = (errno.EEXIST, errno.ENOTDIR, errno.EISDIR)
_JUNCTION = 0xA0000003  # the reparse tag of Windows' other kind of link to a folder


class FileChange(NamedTuple):
    target: Path
    draft: Path | None  # None removes the target


@contextmanager
def replacing(*targets: Path, outdated: Iterable[Path] = (), elsewhere: str = "with --out") -> Iterator[list[Path]]:
    """Give a scratch path for each target. If the block ends well, remove `outdated` and move them in, in order.

    `elsewhere` says how the user can choose another folder.
    """
    if not targets:
        yield []
        return
    folder = Path(os.path.commonpath([target.parent for target in targets]))
    try:
        with scratch_folder(folder) as scratch:
            drafts = [scratch / f"new-{number}" for number in range(len(targets))]
            yield drafts
            for target in targets:
                # Windows locks a PDF that a viewer has open. Find that out before replacing any of the set.
                if is_plain_file(target):
                    target.open("ab").close()
            removals = [FileChange(file, None) for file in outdated if os.path.lexists(file)]
            change_all([*removals, *map(FileChange, targets, drafts)], scratch)
    except OSError as error:
        raise cannot_write(folder, error, elsewhere) from error


def write_all(files: Mapping[Path, bytes], outdated: Iterable[Path] = (), elsewhere: str = "with --out") -> None:
    """Write every file or none. `outdated` are earlier files of ours that these make wrong."""
    with replacing(*files, outdated=outdated, elsewhere=elsewhere) as drafts:
        for draft, data in zip(drafts, files.values(), strict=True):
            draft.write_bytes(data)


def change_all(changes: Sequence[FileChange], scratch: Path) -> None:
    """Make the changes in order, each in one step. If one fails, or at Ctrl+C, undo those that were made."""
    begun: list[tuple[FileChange, Path]] = []
    try:
        for number, change in enumerate(changes):
            backup = scratch / f"old-{number}"
            if change.draft and os.path.lexists(change.target):
                _duplicate(change.target, backup)
            begun.append((change, backup))
            if change.draft:
                change.target.parent.mkdir(parents=True, exist_ok=True)
                change.draft.replace(change.target)
            else:
                change.target.replace(backup)
    except BaseException:
        for change, backup in reversed(begun):
            _undo(change, backup)
        raise


def _duplicate(file: Path, backup: Path) -> None:
    try:
        os.link(file, backup, follow_symlinks=False)
    except (OSError, NotImplementedError):  # as on a memory stick
        shutil.copy2(file, backup, follow_symlinks=False)


def _undo(change: FileChange, backup: Path) -> None:
    if change.draft and change.draft.exists():
        return  # it was never made
    if os.path.lexists(backup):
        backup.replace(change.target)
    elif change.draft:
        change.target.unlink()


def cannot_write(folder: Path, error: OSError, elsewhere: str = "with --out") -> Fault:
    if error.errno in _NO_ROOM:
        remedy = "Make room on the disk"
    elif error.errno in _IN_THE_WAY:
        remedy = "Move the file or folder that has a name that is needed"
    elif error.errno == errno.ENAMETOOLONG:
        remedy = "Use a shorter name"
    elif error.errno == errno.EROFS:
        remedy = "Make the disk writable"
    else:
        remedy = "Close any program that has the files open, and check that you may write there"
    hint = f"{remedy}, or choose another folder {elsewhere}".rstrip() + "."
    return Fault("cannot-write", f"Cannot write to {folder}: {error.strerror or error}.", hint)


def is_link(path: Path) -> bool:
    try:
        return path.is_symlink() or getattr(path.lstat(), "st_reparse_tag", 0) == _JUNCTION
    except OSError:
        return False


def is_plain_file(path: Path) -> bool:
    return os.path.isfile(path) and not is_link(path)  # noqa: PTH113  (Path.is_file raises for a name that is too long)


def file_digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
