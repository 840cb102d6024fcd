"""Writing files so that a failed or interrupted run leaves the last good ones in place."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from punchboard.problems import Fault


@contextmanager
def replacing(*targets: Path) -> Iterator[list[Path]]:
    """Give a scratch path for each target, and move them all into place if the block ends well."""
    drafts = [target.with_name(f".{target.name}.{os.getpid()}.part") for target in targets]
    try:
        for target in targets:
            target.parent.mkdir(parents=True, exist_ok=True)
        yield drafts
        for target in targets:
            # Windows locks a PDF that a viewer has open. Find that out before replacing any of the set.
            if target.exists() and not target.is_symlink():
                target.open("ab").close()
        for draft, target in zip(drafts, targets, strict=True):
            draft.replace(target)
    except OSError as error:
        raise cannot_write(targets[0].parent, error) from error
    finally:
        for draft in drafts:
            if os.path.lexists(draft):
                draft.unlink()


def write_all(files: Mapping[Path, bytes], outdated: Iterable[Path] = ()) -> None:
    """Write every file or none. `outdated` are earlier files of ours that these make wrong."""
    with replacing(*files) as drafts:
        for draft, data in zip(drafts, files.values(), strict=True):
            draft.write_bytes(data)
        for path in outdated:
            path.unlink(missing_ok=True)


def cannot_write(folder: Path, error: OSError) -> Fault:
    hint = "Close any program that has the files open, or choose another folder with --out."
    return Fault("cannot-write", f"Cannot write to {folder}: {error.strerror or error}.", hint)
