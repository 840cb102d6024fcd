"""Compares a kit with the manifest of an earlier print, to find what must be printed and what taken out of the box."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.draw.digest import shared
from punchboard.pieces.model import Face, Piece
from punchboard.problems import Fault, Source
from punchboard.progress import Progress
from punchboard.sheets.sides import face_digest

_MOST_BYTES = 200_000_000


class PrintedPiece(NamedTuple):
    """One piece in the box."""

    component: str
    id: str
    name: str
    front: str
    back: str  # empty if none was printed


@dataclass(frozen=True)
class Reprint:
    pieces: list[Piece]  # with as many copies as are lacking
    kept: list[PrintedPiece]
    removed: list[PrintedPiece]

    def written_into(self, manifest: dict[str, Any]) -> dict[str, Any]:
        """The manifest of the new sheets, made to describe the whole box."""
        already = Counter((printed.component, printed.id) for printed in self.kept)
        pieces = [
            {**entry, "copy": entry["copy"] + already[entry["component"], entry["id"]]} for entry in manifest["pieces"]
        ]
        return {**manifest, "pieces": pieces, "kept": _counted(self.kept), "removed": _counted(self.removed)}

    def take_out(self) -> list[str]:
        counts = Counter((printed.name, printed.component) for printed in self.removed)
        return [f"{copies} x {' '.join(name.split())} ({component})" for (name, component), copies in counts.items()]


def _counted(pieces: Sequence[PrintedPiece]) -> list[dict[str, Any]]:
    return [{**printed._asdict(), "copies": copies} for printed, copies in Counter(pieces).items()]


def read_manifest(file: Path) -> list[PrintedPiece]:
    """What a manifest's print, and the prints that it added to, put in the box."""
    try:
        file = file / "manifest.json" if file.is_dir() else file
        if file.stat().st_size > _MOST_BYTES:
            raise ValueError(file)
        manifest = json.loads(file.read_bytes())
        if manifest["format"] != 1:
            raise Fault("newer-format", "This manifest is from a newer Punchboard.", "Upgrade.", Source(str(file)))
        faces: dict[tuple[str, str, int], dict[str, str]] = {}
        for entry in manifest["pieces"]:
            found = faces.setdefault((entry["component"], entry["id"], entry["copy"]), {"back": ""})
            found |= {"name": entry.get("name", entry["id"]), entry["face"]: entry.get("whole", entry["digest"])}
        in_box = [PrintedPiece(component, id, **found) for (component, id, _), found in faces.items()]
        for entry in manifest.get("kept", ()):
            if not 0 < entry["copies"] <= _MOST_BYTES // 100 - len(in_box):
                raise ValueError(entry)
            in_box += [PrintedPiece(*(entry[key] for key in PrintedPiece._fields))] * entry["copies"]
        if not all(isinstance(value, str) for printed in set(in_box) for value in printed):
            raise ValueError(file)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        why = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else "is not a manifest"
        hint = "Give --since the manifest.json that was written beside the PDF that you printed."
        raise Fault("bad-manifest", f"This file {why}.", hint, Source(str(file))) from error
    return in_box


def plan_reprint(
    pieces: Sequence[Piece], in_box: Sequence[PrintedPiece], only: Collection[str], backs: bool, progress: Progress
) -> Reprint:
    """Pieces are matched by how they look, so neither the order of rows nor a changed id matters."""
    spare: dict[tuple[str, str, str], list[PrintedPiece]] = {}
    kept = [printed for printed in in_box if only and printed.component not in only]
    for printed in in_box:
        if not only or printed.component in only:
            spare.setdefault((printed.component, printed.front, printed.back if backs else ""), []).append(printed)
    lacking = []
    for done, piece in enumerate(pieces, 1):
        looks = (_digest(piece, piece.front), _digest(piece, piece.back) if backs and piece.back else "")
        alike = spare.get((piece.component, *looks), [])
        found = [alike.pop() for _ in range(min(piece.copies, len(alike)))]
        kept += [printed._replace(id=piece.id, name=piece.name) for printed in found]
        if len(found) < piece.copies:
            lacking.append(replace(piece, copies=piece.copies - len(found)))
        progress("Comparing with the last print", done, len(pieces))
    return Reprint(lacking, kept, [printed for alike in spare.values() for printed in alike])


def _digest(piece: Piece, face: Face) -> str:
    return face_digest(shared([face.draw()]).key, piece.front.width, piece.front.height)
