"""What a file of output was made from, so that a later run can tell whether it still matches the kit."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, TypedDict

from punchboard.draw.digest import hashed
from punchboard.files import file_digest
from punchboard.kit.model import Component, Kit
from punchboard.problems import Fault
from punchboard.sheets.options import SheetOptions

_MOVE_NO_FRONT = ("ink", "marks", "flip")


class Provenance(TypedDict):
    """All are digests."""

    kit: str  # of its settings and rows, as they were read
    rulebook: str  # of the `rulebook` key; empty for a file that is no book
    files: dict[str, str]  # of each picture, font, template and text that was used, by name
    layout: str  # of what decides where the pieces lie; empty for a file that does not follow the sheets


class KitState:
    """The kit as one run finds it. Make it before the run draws anything."""

    def __init__(self, kit: Kit) -> None:
        self._folder = kit.folder
        self._folder.found.clear()  # what was read in loading is in the kit's rows and settings
        settings = {key: value for key, value in kit.settings.items() if key not in ("rulebook", "variants")}
        components = [_contents(component) for component in kit.components.values()]
        self._kit = hashed(repr((kit.title, kit.version, kit.players, kit.vars, kit.rules, settings, components)))
        self._rulebook = hashed(repr(kit.settings.get("rulebook")))
        self._files: dict[str, str] = {}

    def provenance(self, *, book: bool = False, layout: str = "") -> Provenance:
        """Of a file that is made from all that the run has read so far."""
        files = {name: self._file(name) for name in sorted(self._folder.found)}
        return Provenance(kit=self._kit, rulebook=self._rulebook if book else "", files=files, layout=layout)

    def matches(self, recorded: Mapping[str, Any]) -> bool:
        """Whether a file with this provenance would be made the same today."""
        files = recorded.get("files")
        if recorded.get("kit") != self._kit or recorded.get("rulebook") not in ("", self._rulebook):
            return False
        return isinstance(files, dict) and all(self._file(name) == digest for name, digest in files.items())

    def _file(self, name: str) -> str:
        """Empty if it cannot be read."""
        if name not in self._files:
            try:
                self._files[name] = file_digest(self._folder.find(name))[:16]
            except (Fault, OSError):
                self._files[name] = ""
        return self._files[name]


def _contents(component: Component) -> object:
    """Without the lines on which things were written, which do not show in print."""
    rows = [(row.cells, row.count) for row in component.rows]
    spaces = [*component.board.spaces.values(), *component.board.scenery] if component.board else []
    places = [(space.id, space.links, space.cells, space.x, space.y) for space in spaces]
    return component.name, component.kind, component.settings, component.columns, rows, places


def layout_digest(options: SheetOptions, only: Sequence[str], reprint: bool = False) -> str:
    choices = {name: value for name, value in asdict(options).items() if name not in _MOVE_NO_FRONT}
    choices |= {"paper": options.page, "margin": float(options.margin), "bleed": float(options.bleed)}
    return hashed(repr((choices, sorted(set(only)), reprint)))
