"""Refreshes the copies of a kit's linked tables. A copy is replaced only by a table that its components can read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from punchboard import bundled
from punchboard.files import is_link, write_all
from punchboard.kit import limits, tables
from punchboard.kit.folder import Folder, is_web_address
from punchboard.kit.kinds import KINDS, implied_kind
from punchboard.kit.load import is_game_file, locate, read_game
from punchboard.kit.nodes import MapNode
from punchboard.kit.schema import Settings, spelling
from punchboard.kit.tables import DataTable, ReadOptions, TableFile
from punchboard.problems import Fault, Problems, excerpt
from punchboard.sources.web.addresses import is_address, table_address
from punchboard.sources.web.downloads import fetch_table
from punchboard.workflow.row_changes import RowChanges, compare_tables

_NO_ROWS = DataTable((), ())


class PulledTable(NamedTuple):
    file: str
    changes: dict[str, RowChanges]  # by component
    backup: str = ""


class _Reader(NamedTuple):
    """A component that has a table."""

    name: str
    settings: Settings
    options: ReadOptions


def pull_kit(where: str, variant: str, settings: Sequence[str], trust: bool) -> tuple[list[PulledTable], Problems]:
    """A table that fails is among the problems, and the others are still pulled."""
    problems = Problems()
    if is_address(where):
        hint = f'Make a kit that is linked to it: punchboard new my-game --from "{where}"'
        raise Fault("no-kit", "pull takes a kit, and not a link.", hint)
    file = locate(where)
    folder = Folder(file.parent, trust)
    game = read_game(file, folder, variant, settings, problems)
    readers = _readers(game, problems) if game else []
    linked = [reader for reader in readers if "link" in reader.settings]
    problems.raise_errors()
    if not linked or file.is_relative_to(bundled.KITS):
        hint = "In game.yaml, give a component 'link: ADDRESS' beside its 'data: cards.csv'."
        raise Fault("no-link", f"No table of {where} has a link.", hint)
    limits.enforce(len({reader.settings["link"] for reader in linked}), limits.LINKS, "links in the kit")
    copies: dict[Path, _Reader] = {}
    for reader in linked:
        with problems.at(reader.settings.place("link")):
            first = copies.setdefault(_copy_path(reader, folder, file), reader)
            if _table_address(first) != _table_address(reader):
                message = f"'{first.name}' and '{reader.name}' keep different links in one file."
                raise Fault("bad-link", message, "Give each a 'data' file of its own.")
    problems.raise_errors()
    pulled = []
    for path, reader in copies.items():
        sharing = [
            other for other in readers if _spelt(other.settings.get("data", "")) == _spelt(reader.settings["data"])
        ]
        try:
            pulled.append(_pull(path, reader.settings["link"], sharing, folder, problems))
        except Fault as fault:
            kept = f" {folder.name_of(path)} is left as it was." if path.exists() else ""
            problems.error(fault.code, fault.message + kept, reader.settings.place("link"), fault.hint)
    return pulled, problems


def _readers(game: MapNode, problems: Problems) -> list[_Reader]:
    """Only the faults of linked components stop a pull."""
    components = game.get("components")
    readers = []
    for name, node in components.items() if isinstance(components, MapNode) else ():
        if not isinstance(node, MapNode):
            continue
        found = problems if "link" in map(spelling, node) else Problems()
        traits = KINDS.get(str(node.get("kind", "")).strip().lower()) or KINDS[implied_kind(node)]
        with found.at(node.source):
            settings = traits.keys.read(node, name, found)
            readers.append(_Reader(str(name), settings, ReadOptions.of(settings, traits.made_from == "rows")))
    return readers


def _copy_path(reader: _Reader, folder: Folder, game: Path) -> Path:
    """Even a trusted kit may replace only a table in its own folder."""
    name: str = reader.settings.get("data", "").strip().replace("\\", "/")
    if not name or is_web_address(name):
        message = f"'{reader.name}' has a link, but no file to keep its copy in."
        raise Fault("missing-key", message, f"Add 'data: {reader.name}.csv'.")
    path, is_inside = folder.root / name, False
    with suppress(Fault):
        path = Folder(folder.root).find(name)
    with suppress(OSError, ValueError, RuntimeError):
        is_inside = path.resolve().is_relative_to(folder.root.resolve()) and not is_link(path) and not path.is_dir()
    is_hidden = any(part.startswith(".") for part in Path(name).parts)
    is_table = path.suffix.lower() in tables.SUFFIXES and not is_game_file(path) and path != game
    if not (is_inside and is_table) or is_hidden:
        hint = "Give 'data' the name of a plain file in the kit's folder, such as cards.csv or cards.xlsx."
        raise Fault("outside-kit", f"A linked table cannot be saved as {excerpt(name, 70)}.", hint)
    return path


def _table_address(reader: _Reader) -> str:
    return table_address(reader.settings["link"], Path(reader.settings["data"]).suffix.lower())


def _pull(path: Path, link: str, readers: Sequence[_Reader], folder: Folder, problems: Problems) -> PulledTable:
    name = folder.name_of(path)
    data = fetch_table(link, path.suffix.lower(), anywhere=folder.trusted).data
    old_data = folder.read(name, limits.TABLE_BYTES, "table") if path.exists() else None
    new_file, found = TableFile(folder, name, data), Problems()
    changes = {}
    for reader in readers:
        new, old = new_file.table(reader.options, found), _NO_ROWS
        if old_data is not None:
            with suppress(Fault):
                old = TableFile(folder, name, old_data).table(reader.options, Problems())
        if not new.rows:
            message = f"The table that came has no rows for '{reader.name}'."
            raise Fault("no-rows", message, "Check that the link leads to the right tab.")
        changes[reader.name] = compare_tables(old, new)
    # These would stop a build, and are mended in the linked table.
    problems.extend(replace(problem, severity="warning") for problem in found.errors)
    if data == old_data:
        return PulledTable(name, changes)
    # A workbook is zipped afresh each time, so new bytes need not be a change.
    keeps_old = old_data is not None and any(any(change) for change in changes.values())
    backup = {path.with_name(f"{path.name}.bak"): old_data} if old_data is not None and keeps_old else {}
    write_all({**backup, path: data}, elsewhere="")
    return PulledTable(name, changes, f"{name}.bak" if backup else "")


def _spelt(name: str) -> str:
    return name.strip().replace("\\", "/").removeprefix("./").casefold()
