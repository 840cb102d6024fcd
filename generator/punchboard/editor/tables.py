"""A component's rows as a grid. Those in a CSV file or a YAML list can be changed; the others are only shown."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace

from punchboard.editor.delimited_file import DelimitedFile
from punchboard.editor.draft import Draft
from punchboard.editor.game_file import GameFile
from punchboard.editor.stored_text import StoredText, cannot_change
from punchboard.editor.yaml_file import KeyPath, YamlFile
from punchboard.kit import limits
from punchboard.kit.model import Component
from punchboard.kit.nodes import ListNode, MapNode, Node
from punchboard.kit.read_options import ReadOptions
from punchboard.kit.tables import TableFile, column_key
from punchboard.kit.tables.encodings import composed
from punchboard.kit.tables.lists import rows_table
from punchboard.kit.tables.names import column_letter
from punchboard.kit.tables.rows import RawTable, keys_of
from punchboard.problems import Fault, Problems, excerpt

READ_ONLY = "read-only"


class EditableTable(ABC):
    """A row is known by its position, and a column by its key. Rows that are not printed count too."""

    file: str
    raw: RawTable

    @property
    def keys(self) -> list[str]:
        return keys_of(self.raw, Problems())

    def cells(self) -> list[dict[str, str]]:
        """Those of each row that are filled."""
        keys = self.keys
        return [{key: cell for key, cell in zip(keys, row, strict=True) if cell} for row in self.raw.rows]

    def set_cell(self, row: int, key: str, text: str) -> None:
        limits.enforce(len(text), limits.CELL_CHARACTERS, "characters in a cell")
        wanted = self.cells()
        if wanted[self._position(row)].get(key, "") == text:
            return
        wanted[row] = {other: cell for other, cell in {**wanted[row], key: composed(text)}.items() if cell}
        if not wanted[row]:
            raise Fault("bad-value", "That would leave the row empty.", "Remove the row instead.")
        self._set_cell(row, key, text)
        self._confirm(wanted)

    def add_row(self, after: int, cells: Mapping[str, str]) -> None:
        wanted = self.cells()
        wanted.insert(self._position(after) + 1 if wanted else 0, dict(cells))
        self._add_row(after, cells)
        self._confirm(wanted)

    def copy_row(self, row: int) -> None:
        wanted = self.cells()
        wanted.insert(row, wanted[self._position(row)])
        self._copy_row(row)
        self._confirm(wanted)

    def remove_row(self, row: int) -> None:
        wanted = self.cells()
        del wanted[self._position(row)]
        if not wanted:
            raise Fault("bad-value", "This is the only row.", "Add another first.")
        self._remove_row(row)
        self._confirm(wanted)

    def add_column(self, header: str) -> str:
        """Gives its key."""
        header = " ".join(header.split())
        if not header or column_key(header) in self.keys:
            message = f"There is a column {excerpt(header)} already." if header else "A column needs a name."
            raise Fault("bad-value", message, "Choose another name.")
        wanted = self.cells()
        self._add_column(header)
        self._confirm(wanted)
        if column_key(header) not in self.keys:
            raise cannot_change(self.file)
        return column_key(header)

    def _position(self, row: int) -> int:
        if not 0 <= row < len(self.raw.rows):
            raise ValueError("there is no such row")
        return row

    def _confirm(self, wanted: list[dict[str, str]]) -> None:
        """The kit's own reader must see just the change that was meant."""
        self._read()
        if self.cells() != wanted:
            raise cannot_change(self.file)

    @abstractmethod
    def _read(self) -> None: ...
    @abstractmethod
    def _set_cell(self, row: int, key: str, text: str) -> None: ...
    @abstractmethod
    def _add_row(self, after: int, cells: Mapping[str, str]) -> None: ...
    @abstractmethod
    def _copy_row(self, row: int) -> None: ...
    @abstractmethod
    def _remove_row(self, row: int) -> None: ...
    @abstractmethod
    def _add_column(self, header: str) -> None: ...


class DelimitedTable(EditableTable):
    def __init__(self, draft: Draft, file: str, options: ReadOptions) -> None:
        self._draft, self.file, self._options = draft, file, options
        self._read()

    def _read(self) -> None:
        data = self._draft.read(self.file)
        table = TableFile(self._draft.folder, self.file, data)
        self.raw = table.raw(self._options, Problems())
        stored = StoredText.of(data, self.file, self._options.encoding)
        self._text = DelimitedFile(stored, table.separator(self._options))

    def _write(self, text: DelimitedFile) -> None:
        self._draft.write(self.file, text.stored.data())

    def _line(self, row: int) -> int:
        return (self.raw.sources[row] if self.raw.rows else self.raw.source).line or 1

    def _positions(self) -> dict[str, int]:
        """Of each column in the file, where empty ones may lie between them."""
        letters = {column_letter(position): position for position in range(limits.COLUMNS)}
        return {key: letters[letter] for key, letter in zip(self.keys, self.raw.letters, strict=True)}

    def _set_cell(self, row: int, key: str, text: str) -> None:
        self._write(self._text.with_cell(self._line(row), self._positions()[key], text))

    def _add_row(self, after: int, cells: Mapping[str, str]) -> None:
        texts = {position: cells.get(key, "") for key, position in self._positions().items()}
        self._write(self._text.with_row(self._line(after), [texts.get(at, "") for at in range(max(texts) + 1)]))

    def _copy_row(self, row: int) -> None:
        self._write(self._text.with_copy(self._line(row)))

    def _remove_row(self, row: int) -> None:
        self._write(self._text.without_row(self._line(row)))

    def _add_column(self, header: str) -> None:
        if not any(self.raw.headers):
            raise Fault("bad-value", "This table has no header row to name a column in.", "Give it one first.")
        lines = [source.line or 1 for source in self.raw.sources]
        position = max(self._positions().values()) + 1
        self._write(self._text.with_column(self.raw.source.line or 1, lines, position, header))


class YamlTable(EditableTable):
    def __init__(self, draft: Draft, file: YamlFile, path: KeyPath, options: ReadOptions) -> None:
        self._draft, self._yaml, self._path, self._options = draft, file, path, options
        self.file = file.stored.name
        self._read()

    def _read(self) -> None:
        rows = self._yaml.get(self._path)
        if not isinstance(rows, ListNode) or not rows or any(isinstance(row, ListNode) for row in rows):
            raise _read_only(f"The rows in {self.file} are not a plain list, so change them there.")
        self.raw = rows_table(rows, self.file, self._options, Problems())
        self._entries = [(position, row) for position, row in enumerate(rows) if row]

    def _write(self, file: YamlFile) -> None:
        self._draft.write_yaml(file)
        self._yaml = file

    def _headers(self) -> dict[str, str]:
        return dict(zip(self.keys, self.raw.headers, strict=True))

    def _set_cell(self, row: int, key: str, text: str) -> None:
        self._set(row, key, self._headers()[key], text)

    def _set(self, row: int, key: str, header: str, text: str) -> None:
        position, entry = self._entries[row]
        path = (*self._path, position)
        if isinstance(entry, MapNode):
            inner = next((inner for inner in _cell_paths(entry) if column_key(" ".join(inner)) == key), (header,))
            self._write(self._yaml.set((*path, *inner), text))
            return
        (name,) = self.cells()[row]  # the row is only a name
        self._write(self._yaml.set(path, text if name == key else {self._headers()[name]: str(entry), header: text}))

    def _add_row(self, after: int, cells: Mapping[str, str]) -> None:
        entry = {self._headers()[key]: cell for key, cell in cells.items()}
        self._write(self._yaml.insert((*self._path, self._entries[after][0]), entry))

    def _copy_row(self, row: int) -> None:
        position = self._entries[row][0]
        self._write(self._yaml.copy((*self._path, position), after=position))

    def _remove_row(self, row: int) -> None:
        self._write(self._yaml.remove((*self._path, self._entries[row][0])))

    def _add_column(self, header: str) -> None:
        self._set(len(self._entries) - 1, column_key(header), header, "")


def _cell_paths(entry: MapNode) -> Iterator[tuple[str, ...]]:
    """`stats: {attack: 2}` is the column stats_attack."""
    for key, value in entry.items():
        inner = _cell_paths(value) if isinstance(value, MapNode) else [()]
        yield from ((str(key), *rest) for rest in inner)


def open_table(game: GameFile, component: Component) -> EditableTable:
    """Raises a Fault that says why, if its rows cannot be changed from here."""
    draft, keys = game.draft, ("components", component.name)
    options = ReadOptions.of(component.settings, counted=component.traits.made_from == "rows")
    options = replace(options, encoding=str(game.get((*keys, "encoding")) or ""))
    if "link" in component.settings:
        raise _read_only("This is a copy of a linked table, which `punchboard pull` replaces. Change the original.")
    if "rows" in component.settings:
        return YamlTable(draft, game.file, game.written_at((*keys, "rows")), options)
    if "combine" in component.settings:
        raise _read_only(f"These rows are every combination of the lists under 'combine' in {game.name}.")
    if "data" not in component.settings:
        raise _read_only("This has no table of its own.")
    name = draft.own_name(component.settings["data"])
    table = TableFile(draft.folder, name, draft.read(name))
    if table.is_workbook:
        raise _read_only(
            f"{name} is a workbook, and writing to it could lose its formulas and formatting. "
            f"Open the one in {draft.folder.root} in your spreadsheet program: this page follows each save."
        )
    if options.read_as == "table" and table.suffix in (".yaml", ".yml"):
        file = draft.yaml(name, options.encoding)
        return YamlTable(draft, file, _path_to_rows(file.top, table.raw(options, Problems())), options)
    if options.read_as != "table" or table.is_tree:
        raise _read_only(f"{name} is not laid out as a CSV table or a YAML list. Change it there: this page follows.")
    return DelimitedTable(draft, name, options)


def _path_to_rows(top: Node, raw: RawTable) -> KeyPath:
    lists = top.items() if isinstance(top, MapNode) else ()
    return next(((str(key),) for key, rows in lists if isinstance(rows, ListNode) and rows.source == raw.source), ())


def _read_only(why: str) -> Fault:
    return Fault(READ_ONLY, why)
