"""manifest.json: where each face was printed, and so what is in the box. No other module knows its format."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.draw.model import Box
from punchboard.problems import Fault, Source
from punchboard.sheets.fingerprints import face_digest
from punchboard.sheets.layout import Layout
from punchboard.sheets.options import KIT
from punchboard.sheets.sides import Placement, SheetSide

MANIFEST = "manifest.json"
FORMAT = 1

_MOST_BYTES = 200_000_000
_MOST_PIECES = 2_000_000
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

Manifest = dict[str, Any]
Entry = dict[str, Any]


class PrintedPiece(NamedTuple):
    """One piece in the box. Its last four fields are digests."""

    component: str
    id: str
    name: str
    front: str
    back: str = ""  # empty if none was printed
    front_finish: str = ""  # empty if its manifest does not say
    back_finish: str = ""


def manifest_of(layout: Layout) -> Manifest:
    """Cheap once the pages are drawn; before that, it draws the faces to take their digests."""
    entries = []
    for file, pages in layout.files.items():
        for page in pages:
            entries += [_entry(file, page, placed) for placed in page.placements]
    return {"format": FORMAT, "pieces": entries}


def _entry(file: str, page: SheetSide, placed: Placement) -> Entry:
    piece, fingerprint = placed.piece, page.fingerprint(placed)
    entry = {
        "component": piece.component,
        "id": piece.id,
        "name": piece.name,
        "copy": placed.copy,
        "face": placed.face,
        "page": page.number,
        "box": list(_rounded(placed.box)),
        "rotation": placed.rotation,
        "digest": fingerprint.digest,
        "finish": fingerprint.finish,
    }
    if file != KIT:
        entry["file"] = file
    if placed.tile:
        region = list(_rounded(placed.tile.region))
        entry |= {"tile": placed.tile.name, "region": region, "whole": fingerprint.digest}
        entry["digest"] = face_digest(fingerprint.key, Box(*region))
    return entry


@lru_cache(maxsize=256)
def _rounded(box: Box) -> tuple[float, ...]:
    return tuple([round(length, 3) + 0.0 for length in box])  # adding 0.0 turns -0.0 and 0 into 0.0


def with_rest_of_box(manifest: Manifest, kept: Sequence[PrintedPiece], removed: Sequence[PrintedPiece]) -> Manifest:
    """The manifest of a reprint's sheets, made to describe the whole box."""
    already = Counter((printed.component, printed.id) for printed in kept)
    entries = []
    for entry in manifest["pieces"]:
        entries.append({**entry, "copy": entry["copy"] + already[entry["component"], entry["id"]]})
    return {**manifest, "pieces": entries, "kept": _counted(kept), "removed": _counted(removed)}


def _counted(pieces: Sequence[PrintedPiece]) -> list[Entry]:
    return [{**printed._asdict(), "copies": copies} for printed, copies in Counter(pieces).items()]


def manifest_bytes(manifest: Manifest) -> bytes:
    """One piece to a line, so that it reads and compares well."""
    parts = []
    for key, value in manifest.items():
        if isinstance(value, list):
            lines = ",\n".join(map(json.dumps, value))
            parts.append(f'"{key}": [\n{lines}\n]')
        else:
            parts.append(f'"{key}": {json.dumps(value)}')
    return ("{" + ", ".join(parts) + "}\n").encode("ascii")


def read_manifest(file: Path) -> list[PrintedPiece]:
    """What a manifest's print, and the prints that it added to, put in the box. `file` may be its folder."""
    try:
        if file.is_dir():
            file = file / MANIFEST
        manifest = _parsed(file)
        in_box = list(_printed(manifest["pieces"]))
        for entry in manifest.get("kept", ()):
            if not 0 < entry["copies"] <= _MOST_PIECES - len(in_box):
                raise ValueError(entry)
            known = {key: entry[key] for key in PrintedPiece._fields if key in entry}
            in_box += [PrintedPiece(**known)] * entry["copies"]
        if not all(isinstance(value, str) for printed in set(in_box) for value in printed):
            raise ValueError(file)
    except (OSError, *_DAMAGE) as error:
        why = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else "is not a manifest"
        hint = "Give --since the manifest.json that was written beside the PDF that you printed."
        raise Fault("bad-manifest", f"This file {why}.", hint, Source(str(file))) from error
    return in_box


def lists_file(manifest: Path, name: str) -> bool:
    """Whether this manifest was written with a file of that name, other than kit.pdf. A damaged one lists none."""
    try:
        return any(entry.get("file") == name for entry in _parsed(manifest)["pieces"])
    except (OSError, Fault, *_DAMAGE):
        return False


def _parsed(file: Path) -> Manifest:
    if file.stat().st_size > _MOST_BYTES:
        raise ValueError(file)
    manifest: Manifest = json.loads(file.read_bytes())
    if manifest["format"] != FORMAT:
        raise Fault("newer-format", "This manifest is from a newer Punchboard.", "Upgrade.", Source(str(file)))
    return manifest


def _printed(entries: Sequence[Entry]) -> Iterator[PrintedPiece]:
    """A piece has an entry for each face, and a board one for each tile."""
    copies: dict[tuple[str, str, int], dict[str, str]] = {}
    for entry in entries:
        fields = copies.setdefault((entry["component"], entry["id"], entry["copy"]), {})
        side = entry["face"]
        fields["name"] = entry["name" if "name" in entry else "id"]
        fields[side] = entry["whole" if "whole" in entry else "digest"]
        fields[f"{side}_finish"] = entry.get("finish", "")
    for (component, id, _), fields in copies.items():
        yield PrintedPiece(component, id, **fields)
