"""An export's folder, which holds our files and perhaps the user's.

A file is ours only if it is a plain file in the folder itself, and the record has its name and the digest of its
bytes. No path is ever made from the record.

While files are moved in, the record lists the old ones and the new. So wherever a run is killed, the next one knows
every file for ours.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from punchboard.files import FileChange, cannot_write, change_all, file_digest, is_link, is_plain_file
from punchboard.problems import Fault, Problems, Source
from punchboard.records import read_record, record_bytes
from punchboard.scratch import scratch_folder

RECORD = ".punchboard-export.json"


@contextmanager
def replacing_export(folder: Path, made_from: Mapping[str, Any], problems: Problems) -> Iterator[Path]:
    """Give an empty folder to write into. If the block ends well, its files replace the last export's.

    `made_from` is kept in the record, once all the files are in place.
    """
    if is_link(folder):
        hint = "Remove the link, and name the place that you want with --out."
        raise Fault("cannot-write", f"{folder} is a link, and an export follows none.", hint)
    try:
        with scratch_folder(folder.parent) as scratch:
            new = scratch / "new"
            new.mkdir()
            yield new
            written = {file.name: file_digest(file) for file in sorted(new.iterdir())}
            ours = _our_files(folder, written, problems)
            problems.raise_errors()

            meanwhile, final = scratch / "meanwhile", scratch / "final"
            meanwhile.write_bytes(record_bytes({"files": ours, "arriving": written}))
            final.write_bytes(record_bytes({"files": written, "made_from": made_from}))
            # Removals come before arrivals, since a disk may take two spellings for one name.
            changes = [FileChange(folder / RECORD, meanwhile)]
            changes += [FileChange(folder / name, None) for name in ours if name not in written]
            changes += [FileChange(folder / name, new / name) for name in written]
            change_all([*changes, FileChange(folder / RECORD, final)], scratch)
    except OSError as error:
        raise cannot_write(folder, error) from error


def _our_files(folder: Path, written: Mapping[str, str], problems: Problems) -> dict[str, str]:
    """Their digests, by name. A file of the user's that is in the way, or that was once ours, is reported."""
    recorded = _recorded(folder)
    ours = {}
    for file in sorted(folder.iterdir()) if folder.exists() else ():
        name = file.name
        if name not in recorded and name not in written:
            continue
        digest = file_digest(file) if is_plain_file(file) else ""
        if digest and (digest == written.get(name) or digest in recorded.get(name, ())):
            ours[name] = digest
        elif name not in written:
            message = "This is left from an earlier export, but has been changed since, so it is kept."
            problems.warning("changed-file", message, Source(str(file)), "Delete it if you do not need it.")

    in_the_way = [name for name in written if name not in ours]
    if not is_plain_file(folder / RECORD):
        in_the_way.append(RECORD)
    for name in in_the_way:
        if os.path.lexists(folder / name):
            why = "has been changed since it was exported" if name in recorded else "is not from an earlier export"
            hint = "Move or delete it, or choose another folder with --out."
            problems.error("in-the-way", f"This {why}, and would be overwritten.", Source(str(folder / name)), hint)
    return ours


def _recorded(folder: Path) -> dict[str, list[object]]:
    """The digests that each file may have."""
    record = read_record(folder / RECORD)
    found: dict[str, list[object]] = {}
    for files in (record.get("files"), record.get("arriving")):
        if isinstance(files, dict):
            for name, digest in files.items():
                found.setdefault(name, []).append(digest)
    return found
