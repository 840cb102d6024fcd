"""Keys that a layer was given and makes no use of, such as `fit` on a text."""

from collections.abc import Iterator, Sequence

from punchboard.draw.templates.layers import Layer
from punchboard.draw.templates.library import BUILT_IN
from punchboard.problems import Problems

_LETTERING = ("font", "min_size", "bold", "italic", "upper", "line_height", "paragraph_gap", "spacing", "break_words")
_KIND_NAMES = {"": "a shape", "layers": "a group", "icon": "an icon", "art": "art", "board": "a part of a board"}
_ON_TEXT = "Put it on a text layer: a group does not pass it on to the layers inside."


def warn_of_ignored_keys(layers: Sequence[Layer], problems: Problems, parent: Layer | None = None) -> None:
    """A layer that has been changed may inherit keys that no longer apply, and those do not count."""
    for layer in layers:
        own = {key: source for key, source in layer.own_keys.items() if not source.file.startswith(BUILT_IN)}
        if own:
            hints = useless_keys(layer, parent)
            kind = _KIND_NAMES.get(layer.kind, f"a {layer.kind}")
            for key in filter(hints.__contains__, own):
                message = f"Layer '{layer.name}' is {kind}, and its '{key}' has no effect."
                problems.warning("ignored-key", message, own[key], hints[key])
        warn_of_ignored_keys(layer.children, problems, layer)


def useless_keys(layer: Layer, parent: Layer | None) -> dict[str, str]:
    """The keys that would have no effect on it, each with what to do instead."""
    return {key: hint for keys, is_used, hint in _needs(layer, parent) if not is_used for key in keys}


def _may_be(layer: Layer | None, key: str, *values: str) -> bool:
    return layer is not None and (key in layer.varying or layer.fixed.get(key) in values)


def _needs(layer: Layer, parent: Layer | None) -> Iterator[tuple[Sequence[str], bool, str]]:
    """Some keys, whether this layer can use them, and what to do if it cannot."""
    kind, given = layer.kind, {*layer.fixed, *layer.varying, *layer.own_keys}
    is_text, is_picture = kind in ("text", "art", "table"), kind in ("picture", "art")  # art may be an emoji, too
    is_inked = kind in ("text", "icon", "art", "table")
    is_line, is_board = _may_be(layer, "shape", "line"), kind == "board"
    has_shape = not is_board and (not kind or bool(given & {"fill", "stroke", "clip"}))
    has_line = "stroke" in given or is_line or is_board or kind == "table"
    repeats, stacks = "repeat" in given, kind == "layers" and "stack" in given
    in_column, in_row = _may_be(parent, "stack", "down"), _may_be(parent, "stack", "across")
    is_bare_shape = not kind and (is_line or not layer.fixed.keys() & {"fill", "stroke"})

    yield _LETTERING, is_text, _ON_TEXT
    yield (
        ["size"],
        kind in ("text", "table") or _may_be(layer, "board", "coordinates"),
        f"{_ON_TEXT} Art fills its 'box'.",
    )
    yield ["color"], is_inked or is_board or is_bare_shape, "It colours text and icons. For a shape, use 'fill'."
    yield ["outline"], is_inked, "It goes round text and icons. For a shape's edge, use 'stroke'."
    yield ["outline_width"], "outline" in given, "Give the outline a colour with 'outline'."
    yield ["fit", "focus", "bleed"], is_picture, "It is for pictures. Text always shrinks to fit, to its 'min_size'."
    yield ["icon_size"], kind in ("icon", "art"), "It is for an icon or art layer."
    yield ["shape", "path", "radius"], has_shape, "Give the shape a 'fill' or a 'stroke', or clip to it with 'clip'."
    yield ["fill"], not is_board, "Colour spaces in the 'space' template, and links with 'stroke'."
    yield ["points"], _may_be(layer, "shape", "star", "burst", "rays"), "It is for the shapes star, burst and rays."
    yield ["pivot"], "rotate" in given, "It is the point that 'rotate' turns the layer about."
    yield ["view"], "path" in given, "It is the canvas of a 'path'."
    yield ["gradient"], "fill" in given, "List the gradient's colours under 'fill'."
    yield ["stroke_width", "dash"], has_line, "Give the line a colour with 'stroke'."
    yield ["columns"], repeats, "It arranges the copies of a layer that has 'repeat'."
    yield ["gap"], repeats or stacks, "It parts the copies of a 'repeat', or the layers of a 'stack'."
    yield ["stack"], kind == "layers", "List what it stacks under 'layers'."
    yield ["hug"], stacks, "It is for a group that has 'stack'."
    yield ["width"], repeats or in_row, "It is for repeats, and layers in a stack across. Use 'box'."
    yield ["height"], repeats or in_column, "It is for repeats, and layers in a stack down. Use 'box'."
    yield ["grow", "max_height"], in_row or in_column, "It is for a layer inside a 'stack'."
    yield ["align", "valign"], is_inked or repeats or stacks, f"{_ON_TEXT} A picture is placed by 'focus'."
    yield ["arrows", "branch"], _may_be(layer, "board", "links"), "It is for a layer with 'board: links'."
