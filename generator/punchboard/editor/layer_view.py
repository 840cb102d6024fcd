"""A face's layers, as the page needs them: where each lies, what is written for it, and what that comes to."""

from collections.abc import Iterator, Sequence
from typing import Any

from punchboard.draw.colours import hex_of
from punchboard.draw.families import Family
from punchboard.draw.model import PT, Colour, Group
from punchboard.draw.templates.ignored_keys import useless_keys
from punchboard.draw.templates.keys import CONTENT, LAYER, PIVOTS, Length
from punchboard.draw.templates.layers import Layer
from punchboard.draw.templates.placing import PlacedLayer
from punchboard.editor.layer_edits import LayerEditor, LayerPath, walk
from punchboard.editor.layer_values import decimal, shown_value
from punchboard.kit.nodes import MapNode
from punchboard.pieces.model import FaceOrigin
from punchboard.problems import Fault

_MOST_COPIES = 60
_BY_HAND = ("layers", "under", "over")  # The list of layers sets these.


def layer_keys() -> list[dict[str, Any]]:
    """What the page makes its panel from."""
    return [
        {"name": name, "about": key.about, "options": key.options, "counts": key.counts, "holds": key.holds}
        | {"isContent": name in CONTENT}
        for name, key in LAYER.items()
        if name not in _BY_HAND
    ]


def describe_layers(origin: FaceOrigin, editor: LayerEditor) -> list[dict[str, Any]]:
    """From the bottom up, each group before what it holds."""
    copies: dict[Layer, list[PlacedLayer]] = {}
    for placed in _placed(origin):
        copies.setdefault(placed.layer, []).append(placed)
    written = dict(walk(editor.resolved))
    return [
        _described(path, layer, parent, node, copies.get(layer, []), editor, origin)
        for path, layer, parent in _paths(origin.bound.template.layers)
        if isinstance(node := written.get(path), MapNode)
    ]


def _placed(origin: FaceOrigin) -> list[PlacedLayer]:
    try:
        return origin.bound.place(origin.cells(), origin.row.source)[0]
    except Fault:  # which drawing it reports
        return []


def _paths(
    layers: Sequence[Layer], path: LayerPath = (), parent: Layer | None = None
) -> Iterator[tuple[LayerPath, Layer, Layer | None]]:
    for layer in layers:
        yield (*path, layer.name), layer, parent
        yield from _paths(layer.children, (*path, layer.name), layer)


def _described(
    path: LayerPath,
    layer: Layer,
    parent: Layer | None,
    node: MapNode,
    copies: list[PlacedLayer],
    editor: LayerEditor,
    origin: FaceOrigin,
) -> dict[str, Any]:
    values = copies[0].values if copies else layer.fixed
    unit, height = origin.bound.surface.unit, copies[0].box.height if copies else 0
    return {
        "path": path,
        "kind": layer.kind,
        "inherited": editor.is_inherited(path),
        "boxes": [{"box": copy.box, "outer": copy.outer} for copy in copies[:_MOST_COPIES]],
        "rotate": values.get("rotate", 0),
        "pivot": PIVOTS[values.get("pivot", "center")],
        "written": {key: shown_value(value) for key, value in node.items() if key not in _BY_HAND and value != ""},
        "own": list(editor.own_keys(path)),
        "values": {key: _shown(key, value, height, unit) for key, value in values.items() if key in LAYER},
        "useless": list(useless_keys(layer, parent)),
    }


def _shown(key: str, value: object, height: float, unit: float) -> str | list[Any]:
    if isinstance(value, Colour):
        return hex_of(value) + (f"{round(value.alpha * 255):02x}" if value.alpha < 1 else "")
    if isinstance(value, Length) and key in ("size", "min_size"):
        return decimal(round(value.of(height, unit) / PT, 1))
    if isinstance(value, Length):
        return f"{decimal(100 * value.share)}%" if value.share else decimal(value.of(0, unit))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple) and LAYER[key].counts:
        return [_shown(key, part, height, unit) for part in value]
    if isinstance(value, Family):
        return value.name
    return decimal(value) if isinstance(value, int | float) else value if isinstance(value, str) else ""


def lifted(origin: FaceOrigin, path: LayerPath) -> tuple[Group, Group]:
    """The face without a layer, and that layer alone, so that it can follow the pointer."""
    layer = {each: layer for each, layer, _ in _paths(origin.bound.template.layers)}[path]
    placed, rest = origin.bound.place(origin.cells(), origin.row.source, left_out=layer)
    return rest, Group(tuple(Group((copy.drawing,), copy.outer) for copy in placed if copy.layer is layer))
