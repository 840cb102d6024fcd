"""A bundled kit or a bare table is not changed. The editor offers to make a kit of it instead."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path

from punchboard import bundled
from punchboard.preview.kit_source import KitSource
from punchboard.problems import Fault, excerpt
from punchboard.workflow.starting import is_kit, new_kit

_FOLDER_NAME = re.compile(r"\w(?:[\w .()'+,-]{0,78}[\w)])?")


def offer_for(kit_source: KitSource) -> dict[str, str] | None:
    """What the page needs to make the offer. None for a kit that can be edited where it is."""
    file = kit_source.file
    is_bundled = file.resolve().is_relative_to(bundled.KITS.resolve())
    if not is_bundled and isinstance(kit_source.origin, Path) and is_kit(file):
        return None
    stem = re.sub(r"[^\w-]+", " ", file.stem)[:60].strip(" -") or "My game"
    if is_bundled:  # A folder with the kit's own name would stand in for it from then on.
        stem = f"my-{file.parent.name}"
    parent = Path.cwd() if is_bundled else file.parent
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    name = next(name for name in names if not (parent / name).exists())
    return {"from": "bundled" if is_bundled else "bare", "name": name, "parent": str(parent), "model": file.name}


def make_kit(kit_source: KitSource, name: str) -> KitSource:
    """In a new folder of that name, beside the table or in the current folder."""
    offer = offer_for(kit_source)
    if offer is None:
        raise ValueError("this is a kit already")
    if not _FOLDER_NAME.fullmatch(name):
        hint = "Use letters, digits, spaces and hyphens."
        raise Fault("bad-value", f"{excerpt(name)} cannot be the name of a folder.", hint)
    folder = Path(offer["parent"]) / name
    if folder.exists() or folder.is_symlink():
        raise Fault("exists", f"{excerpt(name)} is there already.", "Choose another name.")
    new_kit(folder, kit_source.where, table=kit_source.table, trust=kit_source.trust)
    return replace(kit_source, origin=folder / "game.yaml", where=str(folder), table={})
