"""Finds the pictures that rows name, in the folders listed under `pictures`."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from punchboard import bundled
from punchboard.kit import limits
from punchboard.kit.folder import Folder, is_web_address
from punchboard.kit.listings import folded
from punchboard.kit.model import Column, Component, Row
from punchboard.kit.nodes import source_of
from punchboard.kit.schema import hyphenated
from punchboard.kit.tables.embedded import lone_picture
from punchboard.kit.tables.foreign_markup import icon_meant
from punchboard.kit.tables.names import column_key, slug
from punchboard.problems import Fault, Problems, counted, excerpt, nearest, suggest

PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".svg",
    ".svgz",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".avif",
    ".jfif",
)
PICTURE_ROLES = ("art", "front", "back")
_NUMBERED = re.compile(r"^\d+-|-?(?<!\d)\d++$")
_OF_ANY_PICTURE = re.compile(r"card|art|artwork|img|image|pic|illustration|final|v\d")
_ATTACHED = re.compile(r"(?<=\w) \(https?://[^\s()]+\)$")  # as Airtable exports a file
_PROMPT_AND_CODE = re.compile(r"(?:\w+-){4,}(?=[a-f]*\d)[\da-f]{4,12}(?:-\d)?|(?:\w+-){7,}\w+")
_ASSET = re.compile(r"\{\{ ?images\.([\w-]+)\.url ?\}\}")
_NEVER_SEARCHED = frozenset({"output", "_output", "node_modules", "__pycache__", "venv"})


def names_a_picture(cell: str) -> bool:
    if cell.endswith((")", ">", "]")):
        cell = as_a_path(cell)
    return cell.lower().partition("?")[0].rstrip('"').endswith(PICTURE_SUFFIXES)


def as_a_path(cell: str) -> str:
    """Without the quotes of Windows' "Copy as path", the codes of an address, or another tool's wrapping."""
    cell = cell.strip().strip('"')
    cell = lone_picture(cell) or _ATTACHED.sub("", cell)
    if asset := _ASSET.fullmatch(cell):
        return asset[1]
    return unquote(cell.partition("?")[0]) if "://" in cell else cell


class PictureSearch:
    """The pictures in some folders and all those below them, by name."""

    def __init__(self, folder: Folder, places: Sequence[str]) -> None:
        self._folder, self._places = folder, places

    def find(self, cell: str) -> str | None:
        """The path from the kit's folder of the one file that fits best. The cell may lack or mistake its suffix."""
        typed = PurePosixPath(folded(as_a_path(cell).replace("\\", "/")))
        if not self._by_stem.get(slug(typed.stem)) and typed.suffix:  # InDesign on a Mac puts colons between folders
            typed = PurePosixPath(str(typed).replace(":", "/"))
        stem = typed.stem if typed.suffix[1:].isalpha() else typed.name

        def fit(path: str) -> tuple[bool, bool, int]:
            file = PurePosixPath(folded(path))
            shared = set(file.parent.parts) & set(typed.parent.parts)
            return file == typed, file.name == typed.name, len(shared)

        best = sorted(self._names_of(self._by_stem.get(slug(stem), ())), key=fit, reverse=True)
        if not best or (len(best) > 1 and fit(best[0]) == fit(best[1])):
            return None
        is_a_copy = fit(best[0])[1] and not typed.stem.isdecimal()  # of one on the web; 1.png may be anything
        return best[0] if is_a_copy or not is_web_address(cell) or cell.startswith("file:") else None

    def named_after(self, name: str) -> list[str]:
        """Those that spell a card's name, in any case. Failing that, those that add to it, as in 07_oak.png."""
        spelt = slug(name).replace("-", "")
        found = self._by_name.get((spelt, False)) or self._by_name.get((spelt, True))
        found = found or self._by_gist.get(_gist(slug(name)))
        found = found or [file for stem, files in self._prompted.items() if f"-{slug(name)}-" in stem for file in files]
        return sorted(self._names_of(found)) if spelt and found else []

    def _names_of(self, files: Iterable[str]) -> set[str]:
        return {self._folder.name_of(Path(file)) for file in files}

    @cached_property
    def _by_name(self) -> dict[tuple[str, bool], list[str]]:
        found: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for stem, files in self._by_stem.items():
            found[stem.replace("-", ""), False] += files
            found[_NUMBERED.sub("", stem).replace("-", ""), True] += files
        return found

    @cached_property
    def _prompted(self) -> dict[str, list[str]]:
        """Those that an image generator has named after its prompt, with a code at the end."""
        return {f"-{stem}-": files for stem, files in self._by_stem.items() if _PROMPT_AND_CODE.fullmatch(stem)}

    @cached_property
    def _by_gist(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for stem, files in self._by_stem.items():
            if gist := _gist(stem):
                found[gist] += files
        return found

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for place in self._places:
            for file in _pictures_under(self._folder.root / place.replace("\\", "/")):
                if stem := slug(file.name.rpartition(".")[0]):
                    found[stem].append(file.path)
        return found


def _gist(stem: str) -> str:
    """`oak-final` is oak, and `card-007` is 7."""
    return "".join(word.lstrip("0") for word in stem.split("-") if not _OF_ANY_PICTURE.fullmatch(word))


def _pictures_under(top: Path) -> Iterator[os.DirEntry[str]]:
    """The nearest first, and only so many entries, since a table may lie in someone's home folder."""
    folders, seen = [top], 0
    for folder in folders:
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    seen += 1
                    if seen > limits.FILES_SEARCHED:
                        return
                    if entry.name.startswith(".") or entry.name in _NEVER_SEARCHED:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(Path(entry.path))
                    elif entry.name.lower().endswith(PICTURE_SUFFIXES):
                        yield entry
        except OSError:
            continue


def is_there(folder: Folder, cell: str) -> bool:
    """Whether a cell names a file just as it is typed."""
    if is_web_address(cell):
        return False
    try:
        return folder.find(cell, "picture").is_file()
    except Fault:
        return False


def with_pictures(component: Component, folder: Folder, own_icons: Collection[str], problems: Problems) -> Component:
    """The component with each picture's real path in its cells, and without the missing ones if that is allowed."""
    places = component.settings.get("pictures", ())
    may_lack = "missing-picture" in component.settings.get("allow", ())
    if "pictures_by" in component.settings:
        places = places or (".",)
    if not places and not may_lack:
        return component
    for place in places:
        _check_place(folder, place)
    search, icons = PictureSearch(folder, places), set(map(hyphenated, own_icons))
    rows = component.rows
    for column in component.columns:
        if column.role not in PICTURE_ROLES:
            continue
        cells = dict.fromkeys(row.cells[column.key] for row in rows)
        wanted = [cell for cell in cells if cell and (column.role == "art" or names_a_picture(cell))]
        found = {cell: _resolved(cell, folder, search, icons) for cell in wanted}
        lacking = [row for row in rows if found.get(row.cells[column.key]) == ""]
        if lacking and may_lack:
            _report_lacking(lacking, column.key, folder, problems)
        swaps = {cell: path for cell, path in found.items() if path or may_lack}
        rows = tuple(_swapped(row, (column.key, column.role), swaps) for row in rows)
    component = replace(component, rows=rows)
    return _with_named_pictures(component, search, problems) if "pictures_by" in component.settings else component


def _with_named_pictures(component: Component, search: PictureSearch, problems: Problems) -> Component:
    header, keys = component.settings["pictures_by"], [column.key for column in component.columns]
    key, source = column_key(header), source_of(header, component.source)
    if key not in keys:
        raise Fault("unknown-column", f"There is no column {excerpt(header)}.", suggest(header, keys), source)
    art = next((column for column in component.columns if column.role == "art"), None)
    if art is None and "art" in keys:
        raise Fault("bad-value", "'pictures_by' needs the name 'art', which a column has.", "Rename it.", source)
    rows = []
    for row in component.rows:
        found = search.named_after(row.cells[key])
        path = row.cells.get("art") or (found[0] if len(found) == 1 else "")
        rows.append(replace(row, cells={**row.cells, "art": path, art.key if art else "art": path}))
    if lacking := [row for row in rows if not row.cells["art"]]:
        message = f"No one picture is named after each card, so {_lacking(lacking, key)}."
        problems.note("pictures", message, lacking[0].source, "Name a file as the card is named.")
    added = () if art else (Column("art", "", "art"),)
    return replace(component, rows=tuple(rows), columns=(*component.columns, *added))


def _check_place(folder: Folder, place: str) -> None:
    source, path = source_of(place, None), Path(os.path.realpath(folder.root / place.replace("\\", "/").strip("\0")))
    if not folder.trusted and not path.is_relative_to(folder.root.resolve()):
        message = f"The folder of pictures {excerpt(place, 70)} is outside the kit's folder."
        hint = "Copy it into the folder, or add --trust if you trust this kit."
        raise Fault("outside-kit", message, hint, source, ("--trust",))
    if not path.is_dir():
        hint = "Give its path from the folder of the table or the kit."
        raise Fault("missing-picture", f"There is no folder of pictures {excerpt(place, 70)}.", hint, source)


def _resolved(cell: str, folder: Folder, search: PictureSearch, own_icons: set[str]) -> str:
    if hyphenated(cell) in own_icons or (names_a_picture(cell) and is_there(folder, cell)):
        return cell
    if path := search.find(cell):
        return path
    if "." in cell:
        return cell if is_there(folder, cell) else ""
    return cell if hyphenated(cell) in bundled.icon_names() else icon_meant(cell)


def _swapped(row: Row, keys: tuple[str, str], swaps: dict[str, str]) -> Row:
    cell = row.cells[keys[0]]
    if swaps.get(cell, cell) == cell:
        return row
    return replace(row, cells={**row.cells, **dict.fromkeys(keys, swaps[cell])})


def _report_lacking(rows: Sequence[Row], key: str, folder: Folder, problems: Problems) -> None:
    if on_the_web := [row for row in rows if is_web_address(row.cells[key])]:
        message = f"Punchboard fetches no picture from the web, so {_lacking(on_the_web, key)}."
        hint = "Save the pictures beside the table, and give their file names."
        problems.warning("web-address", message, on_the_web[0].source, hint)
    if elsewhere := [row for row in rows if not is_web_address(row.cells[key])]:
        message = f"No one file or icon has the name given, so {_lacking(elsewhere, key)}."
        hint = "Put the pictures beside the table, or name their folder with --pictures ('pictures' in a kit)."
        meant = _meant(elsewhere[0].cells[key], folder)
        problems.warning("missing-picture", message, elsewhere[0].source, f"Did you mean '{meant}'?" if meant else hint)


def _lacking(rows: Sequence[Row], key: str) -> str:
    cells = list(dict.fromkeys(row.cells[key] for row in rows))
    listed = ", ".join(excerpt(cell, 50) for cell in cells[:3]) + (", ..." if len(cells) > 3 else "")
    return f"{counted(len(rows), 'row')} will have no picture: {listed}"


def _meant(cell: str, folder: Folder) -> str:
    """A picture with nearly that name, in the folder that the cell names."""
    typed = PurePosixPath(cell.replace("\\", "/"))
    if typed.is_absolute() or ".." in typed.parts or len(cell) > 200 or "\0" in cell:
        return ""
    with suppress(OSError):
        beside = folder.listings.of(folder.root / typed.parent).ending_in(*PICTURE_SUFFIXES)
        stems = {PurePosixPath(name).stem: name for name in beside}
        return stems.get(nearest(typed.stem, stems), "")
    return ""
