"""A bare file, as it was read -> the files of a kit that prints the same."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from punchboard.draw.pictures.parts import file_of
from punchboard.kit import limits
from punchboard.kit.folder import Folder
from punchboard.kit.model import Component, Kit
from punchboard.kit.picture_search import PICTURE_ROLES
from punchboard.problems import Fault

_BROUGHT_IN = "pictures"  # where the pictures that lay outside the table's folder go
_FILE_NAME = re.compile(r"""[^\s"'<>(){}\[\],:#][^\n"'<>(){}\[\],:#]{0,200}\.[A-Za-z]\w{1,4}\b""")
_NAMES_FILES = (".yaml", ".yml", ".svg")


def kit_files(kit: Kit, destination: Path) -> dict[str, bytes]:
    """Its game.yaml, and copies of the table, pictures, templates and fonts that are not in `destination` already."""
    assert kit.written is not None
    game = {"title": kit.title, **_keys(kit.written, kit.settings)}
    files: dict[str, Path] = {}
    for name, component in kit.components.items():
        keys = game["components"][name] = _keys(game["components"][name], component.settings)
        files |= _named_in(_texts(keys), kit.folder)
        if "data" in keys and (table := _find(keys["data"], kit.folder)):  # its name may have no suffix
            files[kit.folder.name_of(table)] = table
        files |= _pictures(component, keys, kit.folder)
    if "fonts" in kit.settings:
        game["fonts"] = _plain(kit.settings["fonts"])
        files |= _font_files(game["fonts"], kit.folder)
    files |= _named_in(_texts([game.get("icons"), game.get("templates"), game.get("rulebook")]), kit.folder)
    files = {_legible(name): path for name, path in files.items()}
    copies = {name: path.read_bytes() for name, path in files.items() if not _is_same_file(destination / name, path)}
    text = yaml.dump(_plain(game, _legible), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)
    return {"game.yaml": text.encode("utf-8"), **copies}


class _Dumper(yaml.SafeDumper):
    def represent_list(self, data: Any) -> yaml.SequenceNode:
        on_one_line = all(isinstance(entry, str) for entry in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=on_one_line)


_Dumper.add_representer(list, _Dumper.represent_list)


def _keys(written: Mapping[str, Any], settings: Mapping[str, Any]) -> dict[str, Any]:
    """With what was guessed once the rows had been read, such as the layout and the language."""
    keys: dict[str, Any] = _plain(written)
    later = {key: _plain(value) for key, value in settings.items() if isinstance(value, str | Mapping)}
    return keys | {key: value for key, value in later.items() if key not in keys}


def _plain(value: Any, text: Callable[[Any], str] = str) -> Any:
    if isinstance(value, Mapping):
        return {text(key): _plain(inner, text) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(inner, text) for inner in value]
    return text(value)


def _legible(name: str) -> str:
    """YAML cannot hold a file's name that is not UTF-8. Most such names are in Windows' Western code page."""
    return re.sub("[\udc80-\udcff]", lambda byte: os.fsencode(byte[0]).decode("cp1252", "replace"), name)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif value:
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(inner)


def _find(name: str, folder: Folder) -> Path | None:
    with suppress(Fault):
        return folder.find(file_of(name))
    return None


def _named_in(texts: Iterator[str], folder: Folder) -> dict[str, Path]:
    """The files inside the folder that these texts name, and those that such a template or drawing names in turn."""
    found: dict[str, Path] = {}
    names = list(texts)
    for name in names:
        path = _find(name, folder) if "." in name else None
        if path is None:
            continue
        place = folder.name_of(path)
        if place in found or place.startswith("../"):
            continue
        found[place] = path
        if path.suffix.lower() in _NAMES_FILES and path.stat().st_size < limits.YAML_BYTES:
            inner = dict.fromkeys(_FILE_NAME.findall(path.read_text(encoding="utf-8", errors="replace")))
            names += [each for file in inner for each in (file, f"{PurePosixPath(place).parent}/{file}")]
    return found


def _pictures(component: Component, keys: dict[str, Any], folder: Folder) -> dict[str, Path]:
    """Those that its rows name. `keys` is changed to say where the ones from outside the folder have gone."""
    roles = [column.role for column in component.columns if column.role in PICTURE_ROLES]
    cells = dict.fromkeys(row.cells[role] for row in component.rows for role in roles)
    files = _named_in(iter(cells), folder)
    paths = [_find(cell, folder) for cell in cells]
    outside = [path for path in paths if path and folder.name_of(path).startswith("../")]
    for path in outside:
        parts = [part for part in folder.name_of(path).split("/") if part != ".."]
        files["/".join([_BROUGHT_IN, *parts])] = path
    places = [*keys.pop("pictures", ()), *([_BROUGHT_IN] if outside else [])]
    # A folder that gave no picture is not copied, so it must not be named.
    used = [place for place in places if place == "." or any(_is_under(name, place) for name in files)]
    if used:
        keys["pictures"] = list(dict.fromkeys(used))
    return files


def _is_under(name: str, place: str) -> bool:
    return PurePosixPath(name).is_relative_to(place.replace("\\", "/"))


def _font_files(fonts: dict[str, dict[str, str]], folder: Folder) -> dict[str, Path]:
    """`fonts` is changed to name the copies."""
    files = {}
    for entry in fonts.values():
        for style, name in entry.items():
            path = Path(name) if Path(name).is_absolute() else _find(name, folder)
            if style != "installed" and path:
                entry[style] = f"fonts/{path.name}"
                files[entry[style]] = path
    return files


def _is_same_file(first: Path, second: Path) -> bool:
    return first.exists() and first.samefile(second)
