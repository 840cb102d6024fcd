"""Every change that the page can ask for. Each works on a draft, and gives what the page should then choose."""

from collections.abc import Callable
from typing import Any

from punchboard.draw.templates.keys import LAYER
from punchboard.draw.templates.library import Library
from punchboard.editor import new_components
from punchboard.editor.game_settings import set_game_key
from punchboard.editor.layer_values import decimal, typed_text, written_value
from punchboard.editor.stored_text import StoredText
from punchboard.editor.target import Target
from punchboard.editor.template_home import start_from
from punchboard.problems import Fault, Problems, excerpt

Answer = dict[str, Any]


def _keys(target: Target) -> dict[str, Any]:
    given = target.asked["keys"]
    if not given.keys() <= LAYER.keys():
        raise ValueError("that is not a key of a layer")
    return {key: None if value is None else written_value(target.brought_in(value)) for key, value in given.items()}


def set_layer(target: Target) -> Answer:
    keys = _keys(target)  # first, since it may add a font to game.yaml
    target.write(target.layers.set(target.layer, keys))
    return {}


def move_layer(target: Target) -> Answer:
    rotate = target.asked.get("rotate")
    by = [float(amount) for amount in target.asked["by"]]
    target.write(target.layers.move(target.layer, by, None if rotate is None else decimal(float(rotate))))
    return {}


def add_layer(target: Target) -> Answer:
    keys = _keys(target)
    file, path = target.layers.add(target.asked["name"], keys, target.surface)
    target.write(file)
    return {"layer": path}


def copy_layer(target: Target) -> Answer:
    box = [decimal(float(length)) for length in target.asked["box"]]
    file, path = target.layers.copy(target.layer, box, target.surface)
    target.write(file)
    return {"layer": path}


def remove_layer(target: Target) -> Answer:
    target.write(target.layers.remove(target.layer))
    return {"layer": None}


def restore_layer(target: Target) -> Answer:
    target.write(target.layers.restore(target.layer))
    return {}


def reorder_layer(target: Target) -> Answer:
    target.write(target.layers.reorder(target.layer, int(target.asked["position"])))
    return {}


def choose_template(target: Target) -> Answer:
    name = str(target.asked["template"])
    if name not in ("", "none") and name not in Library(target.snapshot.kit, Problems()).names():
        raise Fault("unknown-template", f"There is no template {excerpt(name)}.", "Choose one from the list.")
    start_from(target.game, target.component.name, target.side, name)
    return {"layer": None}


def set_cells(target: Target) -> Answer:
    for row, column, value in target.asked["cells"]:
        target.table.set_cell(int(row), column, typed_text(target.brought_in(value)))
    return {}


def set_picture(target: Target) -> Answer:
    """In the row's column for art, which is added if there is none."""
    headers = [column.header for column in target.component.columns if column.role == "art"]
    keys = dict(zip(target.table.raw.headers, target.table.keys, strict=True))
    key = keys[headers[0]] if headers and headers[0] in keys else keys.get("art") or target.table.add_column("art")
    target.table.set_cell(int(target.asked["row"]), key, typed_text(target.brought_in(target.asked["value"])))
    return {}


def add_row(target: Target) -> Answer:
    table, roles = target.table, {column.header: column.role for column in target.component.columns}
    key_of = {roles.get(header): key for header, key in zip(table.raw.headers, table.keys, strict=True)}
    after = int(target.asked["row"])
    name = f"New {target.component.traits.noun}"
    names = {cell for row in table.raw.rows for cell in row}
    name = next(each for each in (name, *(f"{name} {n}" for n in range(2, len(names) + 3))) if each not in names)
    cells = {key_of.get("name") or key_of.get("text") or table.keys[0]: name}
    cells |= {key_of[role]: cell for role, cell in (("count", "1"), ("print", "yes")) if role in key_of}
    table.add_row(after, cells)
    return {"row": min(after + 1, len(table.raw.rows) - 1)}


def copy_row(target: Target) -> Answer:
    target.table.copy_row(int(target.asked["row"]))
    return {"row": int(target.asked["row"]) + 1}


def remove_row(target: Target) -> Answer:
    target.table.remove_row(int(target.asked["row"]))
    return {"row": min(int(target.asked["row"]), len(target.table.raw.rows) - 1)}


def add_column(target: Target) -> Answer:
    return {"column": target.table.add_column(typed_text(target.asked["header"]))}


def add_component(target: Target) -> Answer:
    name = new_components.add_component(target.game, target.asked["kind"], typed_text(target.asked["title"]))
    return {"component": name, "layer": None}


def set_game(target: Target) -> Answer:
    text = typed_text(target.brought_in(target.asked["value"]))
    set_game_key(target.game, target.asked["path"], text, target.snapshot.kit, target.assets)
    return {}


def save_as_utf8(target: Target) -> Answer:
    """For a table whose encoding lacks a letter that was typed."""
    game, name = target.game, target.table.file
    place = game.written_at(("components", target.component.name, "encoding"))
    stored = StoredText.of(game.draft.read(name), name, str(game.file.get(place) or ""))
    game.draft.write(name, stored.as_utf8().data())
    sharing = [
        part
        for part in target.snapshot.kit.components.values()
        if part.settings.get("data") == target.component.settings.get("data")
    ]
    for part in sharing:
        target.write(game.file.remove(game.written_at(("components", part.name, "encoding"))))
    return {}


CHANGES: dict[str, Callable[[Target], Answer]] = {
    change.__name__: change
    for change in (
        *(set_layer, move_layer, add_layer, copy_layer, remove_layer, restore_layer, reorder_layer, choose_template),
        *(set_cells, set_picture, add_row, copy_row, remove_row, add_column, add_component, set_game, save_as_utf8),
    )
}
