"""A kit's output folder: never reached through the kit's own link, and never left with old files unremarked."""

import mmap
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from punchboard.export import folder as exports
from punchboard.export.formats import FORMATS
from punchboard.files import is_plain_file, write_all
from punchboard.kit.model import Kit
from punchboard.problems import Fault, Problems, Source
from punchboard.records import read_record, record_bytes
from punchboard.sheets.options import BACKS, KIT
from punchboard.workflow.links import refuse_kits_links
from punchboard.workflow.provenance import KitState, Provenance

RULEBOOK, BOOKLET = "rulebook.pdf", "booklet.pdf"
RECORD = ".punchboard-prints.json"

_OUR_MARK = b"/Creator (Punchboard)"
_MADE_BY = {
    KIT: "punchboard build",
    BACKS: "punchboard build --backs separate",
    RULEBOOK: "punchboard rulebook",
    BOOKLET: "punchboard rulebook --booklet",
}


def output_folder(kit: Kit, out: Path, problems: Problems) -> Path:
    """Where the kit's files go. Raises KitError, even in a draft, if a link of the kit's would lead them elsewhere."""
    folder = out / kit.name
    try:
        refuse_kits_links(kit, folder, typed=out)
    except Fault as fault:
        problems.fault(fault, None)
        problems.raise_errors()
    return folder


def named_apart(kit: Kit, taken: Iterable[str]) -> Kit:
    """The kit, renamed if its output folder would be one of those `taken`, as for en/cards.csv and fr/cards.csv."""
    folded = {name.casefold() for name in taken}
    root = kit.folder.root.resolve()
    above = root.name if kit.bare else root.parent.name
    name, numbers = kit.name, count(2)
    if name.casefold() in folded:
        name = f"{kit.name}-{above}"
    while name.casefold() in folded:
        name = f"{kit.name}-{above}-{next(numbers)}"
    return replace(kit, name=name)


def write_prints(
    folder: Path, files: Mapping[str, bytes], made_from: Mapping[str, Provenance], outdated: Collection[str] = ()
) -> None:
    """Write the files in order, or none of them, and record what each PDF was made from."""
    prints = {name: entry for name, entry in _prints(folder).items() if name not in outdated}
    contents = {**files, RECORD: record_bytes({"made_from": dict(sorted({**prints, **made_from}.items()))})}
    write_all({folder / name: data for name, data in contents.items()}, [folder / name for name in outdated])


def warn_of_outdated(folder: Path, state: KitState, problems: Problems) -> None:
    """Looks at everything of ours in the folder, whichever command made it."""
    prints = _prints(folder)
    for name, command in _MADE_BY.items():
        if not (name in prints and state.matches(prints[name])) and _is_our_pdf(folder / name):
            _warn(folder / name, _why(prints.get(name)), command, problems)

    printed_layout = prints.get(KIT, {}).get("layout") if (folder / KIT).exists() else None
    for name in FORMATS:
        record = read_record(folder / name / exports.RECORD)
        if not record:
            continue
        made_from, command = record.get("made_from"), f"punchboard export --to {name}"
        if "arriving" in record:
            _warn(folder / name, "is from an export that was stopped halfway", command, problems)
        elif not (isinstance(made_from, dict) and state.matches(made_from)):
            _warn(folder / name, _why(made_from), command, problems)
        elif printed_layout and made_from.get("layout") not in ("", printed_layout):
            message = f"This was made with other options than the {KIT} beside it, so it may not line up with it."
            hint = "Give `punchboard build` and `punchboard export` the same options."
            problems.warning("outdated-file", message, Source(str(folder / name)), hint)


def _why(made_from: object) -> str:
    if made_from:
        return "was made before the kit changed, or with another --variant or --set"
    return "is left from an earlier run, and may not match the kit"


def _warn(path: Path, why: str, command: str, problems: Problems) -> None:
    problems.warning("outdated-file", f"This {why}.", Source(str(path)), f"Delete it, or make it again: `{command}`.")


def _prints(folder: Path) -> dict[str, Mapping[str, Any]]:
    made_from = read_record(folder / RECORD).get("made_from")
    if not isinstance(made_from, dict):
        return {}
    return {name: made_from[name] for name in _MADE_BY if isinstance(made_from.get(name), dict)}


def _is_our_pdf(file: Path) -> bool:
    if not is_plain_file(file):
        return False
    try:
        with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as contents:
            return contents.rfind(_OUR_MARK) >= 0
    except (OSError, ValueError):  # an empty file cannot be mapped
        return False
