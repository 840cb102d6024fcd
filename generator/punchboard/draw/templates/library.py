"""Finds templates, and lays each over the one that it extends."""

from collections.abc import Collection
from functools import cache

from punchboard import bundled
from punchboard.draw.templates.formulas import formulas_of
from punchboard.draw.templates.formulas.formula import FormulaNode
from punchboard.draw.templates.keys import CANVAS_BLEED, CONTENT, LAYER, TEMPLATE
from punchboard.kit import limits
from punchboard.kit.model import Kit
from punchboard.kit.nodes import MapNode, Node, ScalarNode, source_of
from punchboard.kit.schema import hyphenated, spelling, wrong_type
from punchboard.kit.tables.encodings import decode
from punchboard.kit.yaml_reader import parse_yaml
from punchboard.problems import Fault, Problems, Source, excerpt, suggest

BUILT_IN = "built-in template "

_FOLDER = bundled.TEMPLATES / "pieces"


@cache
def built_in_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


def built_in_text(name: str) -> str:
    return (_FOLDER / f"{name}.yaml").read_text(encoding="utf-8")


@cache
def _built_in(name: str) -> MapNode:
    """Its file, with its formulas ahead of any `let` that the file has. Every kit shares it, so it is never changed."""
    problems = Problems()
    template = parse_yaml(built_in_text(name), BUILT_IN + name, problems)
    assert isinstance(template, MapNode) and not list(problems)
    lets = MapNode((), template.source)
    for key, field in formulas_of(name).items():
        formula = FormulaNode(key, template.source)
        formula.field = field
        lets[key] = formula
    lets.update(_keys(template.get("let"), "let", template.source))
    template["let"] = lets
    return template


class ChangedLayer(MapNode):
    """A layer's own keys, laid over any that it inherits."""

    inherited_keys: Collection[str] = ()


class Library:
    def __init__(self, kit: Kit, problems: Problems) -> None:
        self._own: dict[str, Node] = {
            hyphenated(name): node for name, node in kit.settings.get("templates", {}).items()
        }
        self._folder, self._problems = kit.folder, problems
        self._parsed: dict[str, Node] = {}

    def __contains__(self, name: str) -> bool:
        return hyphenated(name) in self._own or hyphenated(name) in built_in_names() or _is_file(name)

    def names(self) -> list[str]:
        return [*self._own, *built_in_names()]

    def resolve(self, node: Node, extending: tuple[str, ...] = ()) -> MapNode:
        """A template with `defaults`, `let` and `layers`, and nothing left to extend."""
        if isinstance(node, ScalarNode):
            name, found = self._find(node, extending)
            return self.resolve(found, (*extending, name))
        own = self._known_keys(node, "a template", TEMPLATE)
        parent = own.get("extends")
        if parent and not isinstance(parent, ScalarNode):
            raise wrong_type(parent, "extends", "one value")
        base = self.resolve(parent, extending) if parent else {}
        merged = MapNode((), node.source)
        for part in ("defaults", "let", "layers"):
            below, above = _keys(base.get(part), part, node.source), _keys(own.get(part), part, node.source)
            if part == "layers":  # layers in different groups may share a name
                count = max(len({*_names(below), *_names(above)}), len(_names(above)))
            else:
                count = len({*below, *above})
            limits.enforce(count, limits.TEMPLATE_ENTRIES, f"entries under a template's '{part}'", above.source)
            if part == "layers":
                merged[part] = self._layers(below, above)
            else:
                merged[part] = MapNode([*below.items(), *above.items()], above.source)
        if bleed := own.get("bleed") or base.get("bleed"):
            merged["bleed"] = bleed
            _measure_from_bleed(_inner(merged), _inner(own), bleed)
        return merged

    def _find(self, name: ScalarNode, extending: tuple[str, ...]) -> tuple[str, Node]:
        plain = hyphenated(name)
        limits.enforce(len(extending), limits.YAML_DEPTH, "templates extending each other", name.source)
        # A kit's own `plain` may extend the built-in `plain`.
        if plain in self._own and plain not in extending:
            return plain, self._own[plain]
        if plain in built_in_names():
            return BUILT_IN + plain, _built_in(plain)
        if plain in extending:
            message = f"The template {excerpt(name)} extends itself."
            raise Fault("bad-template", message, "Break the circle.", name.source)
        if not _is_file(name):
            hint = suggest(plain, self.names())
            if plain in ("yes", "true", "no", "false"):
                hint = "Name a template. For the usual back write `back: back`, and for none leave the line out."
            raise Fault("unknown-template", f"There is no template {excerpt(name)}.", hint, name.source)
        if name in self._parsed:
            return plain, self._parsed[name]
        try:
            text = decode(self._folder.read(name, limits.YAML_BYTES, "template"), name, self._problems)
        except Fault as fault:
            raise fault.at(name.source) from fault
        node = parse_yaml(text, str(name), self._problems)
        if not isinstance(node, MapNode):
            raise wrong_type(node, name, "a set of keys")
        self._parsed[name] = node
        return plain, node

    def _known_keys(self, node: Node, what: str, known: Collection[str]) -> MapNode:
        if not isinstance(node, MapNode):
            raise wrong_type(node, what, "a set of keys")
        kept = MapNode((), node.source)
        for key, value in node.items():
            if spelling(key) in known:
                kept[spelling(key)] = value
            else:
                hint = suggest(spelling(key), known, "Layers go under 'layers'." if known is TEMPLATE else "")
                message = f"{excerpt(key)} is not a key of {what}."
                self._problems.error("unknown-key", message, source_of(key, value.source), hint)
        return kept

    def _layers(self, below: MapNode, above: MapNode) -> MapNode:
        merged = MapNode(below.items(), above.source)
        for name, change in above.items():
            with self._problems.at(change.source):
                merged = self._changed(merged, below, name, change)
        return merged

    def _changed(self, layers: MapNode, inherited: MapNode, name: str, change: Node) -> MapNode:
        place = source_of(name, change.source)
        old = None if _within(inherited, name) is None else _within(layers, name)
        if change in ("none", ""):
            if old is None:
                hint = suggest(name, _names(inherited)) or "Indent its keys below it, or remove the line."
                raise Fault("unknown-layer", f"There is no layer '{name}' to remove.", hint)
            return _replaced(layers, name, None)
        own = self._known_keys(change, f"the layer '{name}'", LAYER)
        kinds = [kind for kind in CONTENT if own.get(kind)]
        if len(kinds) > 1:
            message = f"The layer '{name}' has both '{kinds[0]}' and '{kinds[1]}'."
            raise Fault("bad-template", message, "Give each a layer of its own.", place)
        kept = dict(old or {})
        if kinds:  # new content takes the place of the old
            kept = {key: value for key, value in kept.items() if key not in CONTENT or key in kinds}
        layer = ChangedLayer([*kept.items(), *own.items()], place)
        layer.inherited_keys = kept.keys() - own.keys()
        if own.get("layers"):
            inner = _keys(old.get("layers") if old else None, "layers", place)
            layer["layers"] = self._layers(inner, _keys(own["layers"], "layers", place))
        if not layer.keys() & {*CONTENT, "fill", "stroke", "shape", "path", "grow", "height", "width"}:
            hint = suggest(name, _names(inherited), "Give it text, an icon, a picture or a fill.")
            if isinstance(change, MapNode) and len(change) == len(own):  # a mistyped key has been reported already
                raise Fault("unknown-layer", f"The layer '{name}' draws nothing, and changes no layer.", hint, place)
        side = next((key for key in ("under", "over") if own.get(key)), None)
        # A box is measured from the piece's corner, so giving one takes a layer out of the group that it was in.
        if old is not None and not side and (name in layers or not own.get("box")):
            return _replaced(layers, name, layer)
        entries = list((layers if old is None else _replaced(layers, name, None)).items())
        position = len(entries)
        if side:
            names, other = [key for key, _ in entries], own[side]
            if not isinstance(other, ScalarNode):
                raise wrong_type(other, side, "one value")
            if other not in names:
                hint = suggest(str(other), names) or "Name a layer that is listed above it."
                raise Fault("unknown-layer", f"There is no layer '{other}'.", hint, other.source)
            position = names.index(str(other))
            if side == "over":
                position += 1
        return MapNode([*entries[:position], (name, layer), *entries[position:]], layers.source)


def _measure_from_bleed(layers: MapNode, own: MapNode, bleed: Node) -> None:
    """An inherited layer stays where it was, unless it is given a box."""
    for name, layer in layers.items():
        change = own.get(name)
        if isinstance(layer, ChangedLayer) and isinstance(change, MapNode):
            is_placed_here = not layer.inherited_keys or "box" in map(spelling, change)
            if is_placed_here:
                layer[CANVAS_BLEED] = bleed


def _keys(node: Node | None, name: str, source: Source) -> MapNode:
    if node and not isinstance(node, MapNode):
        raise wrong_type(node, name, "a set of keys")
    return node if isinstance(node, MapNode) else MapNode((), source)


def _inner(layer: Node) -> MapNode:
    inner = layer.get("layers") if isinstance(layer, MapNode) else None
    return inner if isinstance(inner, MapNode) else MapNode((), layer.source)


def _names(layers: MapNode) -> list[str]:
    return [found for name, layer in layers.items() for found in (name, *_names(_inner(layer)))]


def _within(layers: MapNode, name: str) -> MapNode | None:
    """The layer of that name: here, or else in a group."""
    here = layers.get(name)
    if isinstance(here, MapNode):
        return here
    for layer in layers.values():
        found = _within(_inner(layer), name)
        if found is not None:
            return found
    return None


def _replaced(layers: MapNode, name: str, new: MapNode | None) -> MapNode:
    changed = MapNode(layers.items(), layers.source)
    if name in layers:
        if new is None:
            del changed[name]
        else:
            changed[name] = new
        return changed
    for key, layer in layers.items():
        if isinstance(layer, MapNode) and _within(_inner(layer), name) is not None:
            changed[key] = MapNode([*layer.items(), ("layers", _replaced(_inner(layer), name, new))], layer.source)
            break
    return changed


def _is_file(name: str) -> bool:
    return name.strip().lower().endswith((".yaml", ".yml"))
