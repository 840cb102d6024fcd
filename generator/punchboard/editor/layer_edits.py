"""Changes to a template's layers. One that is inherited gets an override, and its parent is left alone."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from punchboard.draw.assets import Assets
from punchboard.draw.templates.keys import CANVAS_BLEED, CONTENT, LAYER, length
from punchboard.draw.templates.layers import compile_template
from punchboard.draw.templates.library import Library
from punchboard.draw.templates.surface import Surface
from punchboard.editor.game_file import without
from punchboard.editor.layer_values import is_in_mm, shifted
from punchboard.editor.stored_text import cannot_change
from punchboard.editor.template_home import TemplateHome
from punchboard.editor.yaml_file import BORROWED, KeyPath, YamlFile, node_at, plain
from punchboard.editor.yaml_writing import Value
from punchboard.kit.fields import is_field
from punchboard.kit.model import Kit
from punchboard.kit.nodes import MapNode, Node
from punchboard.kit.schema import spelling
from punchboard.kit.tables.names import slug
from punchboard.problems import Fault, Problem, Problems

LayerPath = tuple[str, ...]  # the names of the groups that it lies in, and then its own


class LayerEditor:
    """Each change gives a new version of the home's file, or raises a Fault if the template would be the worse."""

    def __init__(self, home: TemplateHome, kit: Kit, assets: Assets) -> None:
        self._home, self._assets = home, assets
        self._problems = Problems()
        self._kit = kit
        self.own = home.template(home.file)
        self.resolved = self._resolved(self.own, self._problems)
        parent = MapNode([("extends", self.own["extends"])] if self.own.get("extends") else [], self.own.source)
        self._inherited = {name for path, _ in walk(self._resolved(parent, Problems())) for name in path}

    def _resolved(self, template: MapNode, problems: Problems) -> MapNode:
        return Library(self._kit, problems).resolve(template, self._home.extending)

    def layer(self, path: LayerPath) -> MapNode:
        found = node_at(self.resolved, _nested(path))
        if not isinstance(found, MapNode):
            raise Fault("unknown-layer", f"There is no layer '{path[-1]}' any more.", "Choose another.")
        return found

    def own_keys(self, path: LayerPath) -> dict[str, Node]:
        entry = node_at(self.own, self._entry(path))
        return {spelling(key): value for key, value in entry.items()} if isinstance(entry, MapNode) else {}

    def is_inherited(self, path: LayerPath) -> bool:
        return path[-1] in self._inherited

    def removed(self) -> list[LayerPath]:
        """Inherited layers that the template leaves out, by where it says so."""
        return [path for path, layer in walk(self.own) if layer in ("none", "")]

    def _entry(self, path: LayerPath) -> KeyPath:
        """Where the template changes that layer, or would. It may name one that is inside a group without the group."""
        if not path:
            return ()
        if len(path) > 1 and isinstance(node_at(self.own, short := ("layers", path[-1])), MapNode):
            namesakes = [other for other, _ in walk(self.resolved) if other[-1] == path[-1]]
            if namesakes[:1] == [path] and (path[-1],) not in namesakes:
                return short
        return (*self._entry(path[:-1]), "layers", path[-1])

    def set(self, path: LayerPath, changes: Mapping[str, Value | None]) -> YamlFile:
        """None gives a key back to the template that it extends."""
        self.layer(path)
        if not changes.keys() <= LAYER.keys() - {"layers", "under", "over"}:
            raise ValueError("that is not a key of a layer")
        if any(changes.get(kind) for kind in CONTENT):  # new content takes the place of the old
            changes = {**{kind: None for kind in CONTENT if kind in self.own_keys(path)}, **changes}
        return self._checked(self._with_keys(self._home.opened(), self._entry(path), changes))

    def _with_keys(self, file: YamlFile, entry: KeyPath, changes: Mapping[str, Value | None]) -> YamlFile:
        place = (*self._home.path, *entry)
        for key, value in sorted(changes.items(), key=lambda change: change[1] is None):
            if value is not None:
                file = file.set((*place, key), value)
                continue
            try:
                file = without(file, (*place, key), keep=len(self._home.path))
            except Fault as fault:
                if fault.code != BORROWED:
                    raise
            if node_at(self._home.template(file), (*entry, key)):  # from an alias, or from under the variant
                file = file.set((*place, key), "")
        return file

    def move(self, path: LayerPath, by: Sequence[float], rotate: str | None = None) -> YamlFile:
        """`by` is the mm to add to its x, y, width and height."""
        box, changes = self.own_keys(path).get("box"), dict[str, Value | None]()
        is_stacked = len(path) > 1 and self.layer(path[:-1]).get("stack")
        if any(round(amount, 2) for amount in by) and is_in_mm(box) and not is_stacked:
            changes["box"] = shifted(box, by)
        elif any(round(amount, 2) for amount in by):
            offset = shifted(self.layer(path).get("offset"), by)
            offset = offset[:2] if offset[2:] == ["0", "0"] else offset
            changes["offset"] = None if offset == ["0", "0"] and "offset" in self.own_keys(path) else offset
        if rotate is not None:
            changes["rotate"] = rotate
        return self.set(path, changes) if changes else self._home.file

    def add(self, name: str, keys: Mapping[str, Value], surface: Surface) -> tuple[YamlFile, LayerPath]:
        """On top, under the first free name that is like `name`. Its box is given from the cut's corner."""
        if "box" in keys and (bleed := self._bleed(surface)):
            keys = {**keys, "box": shifted(keys["box"], (bleed, bleed, 0, 0))}
        taken = {spelling(path[-1]) for path, _ in (*walk(self.resolved), *walk(self.own))}
        stem = (slug(name) or "layer").rstrip("-0123456789") or "layer"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        name = next(name for name in names if spelling(name) not in taken)
        return self._checked(self._home.opened().set((*self._home.path, "layers", name), keys)), (name,)

    def _bleed(self, surface: Surface) -> float:
        """How many mm outside the cut the template measures its boxes from."""
        bleed = str(self.resolved.get("bleed") or "0")
        return 0 if is_field(bleed) else length(bleed, dpi=self._assets.px_dpi).of(surface.width, surface.unit)

    def copy(self, path: LayerPath, box: Value, surface: Surface) -> tuple[YamlFile, LayerPath]:
        """`box` is measured from the piece's corner."""
        keys = _without_order(self.layer(path))
        for key in (CANVAS_BLEED, "offset", "grow", "max_height", *(() if keys.get("repeat") else ("height", "width"))):
            keys.pop(key, None)
        return self.add(path[-1], {**keys, "box": box}, surface)

    def remove(self, path: LayerPath) -> YamlFile:
        self.layer(path)
        wanted = [name for name in _order(self.resolved, path[:-1]) if name != path[-1]]
        file, place = self._home.opened(), (*self._home.path, *self._entry(path))
        with suppress(Fault):
            gone = file.set(place, "none") if self.is_inherited(path) else without(file, place, len(self._home.path))
            if self._has_order(gone, path[:-1], wanted):
                return gone
            if self._has_order(gone := self._restated(gone, path[:-1], wanted), path[:-1], wanted):
                return gone
        # Other layers borrow from it, or a variant cannot take it away.
        return self.set(path, {"when": "no"})

    def restore(self, path: LayerPath) -> YamlFile:
        if path not in self.removed():
            raise ValueError("that layer has not been removed")
        return self._checked(without(self._home.file, (*self._home.path, *_nested(path)), len(self._home.path)))

    def reorder(self, path: LayerPath, position: int) -> YamlFile:
        """`position` is its new place among the layers of its group, from the bottom."""
        self.layer(path)
        group, name = path[:-1], path[-1]
        wanted = [other for other in _order(self.resolved, group) if other != name]
        wanted.insert(max(0, position), name)
        if wanted == _order(self.resolved, group):
            return self._home.file
        for file in self._reorderings(self._home.opened(), group, name, wanted):
            if self._has_order(file, group, wanted):
                return file
        raise cannot_change(self._home.file.stored.name)

    def _reorderings(self, file: YamlFile, group: LayerPath, name: str, wanted: list[str]) -> Iterator[YamlFile]:
        """Ways that may give the order, the tidiest first."""
        entry, position = (*self._entry(group), "layers", name), wanted.index(name)
        beside = {"over": wanted[position - 1 : position], "under": wanted[position + 1 : position + 2]}
        neighbours = [(side, names[0]) for side, names in beside.items() if names]
        for side, other in neighbours:
            with suppress(Fault):
                free = self._with_keys(file, entry, {"over": None, "under": None})
                yield free
                yield free.move((*self._home.path, *entry), other, before=side == "under")
        for side, other in neighbours:
            with suppress(Fault):
                yield self._with_keys(file, entry, {"over": None, "under": None, side: other})
        yield self._restated(file, group, wanted, name)

    def _restated(self, file: YamlFile, group: LayerPath, wanted: list[str], moved: str = "") -> YamlFile:
        """Each layer that the template lists is put beside one that is in its place already. That gives any order."""
        layers = (*self._entry(group), "layers")
        listed = dict.fromkeys([*map(str, node_at(self._home.template(file), layers) or ()), moved])
        placed = {name for name in wanted if name not in listed}
        for name in filter(wanted.__contains__, listed):
            position = wanted.index(name)
            below = next((other for other in reversed(wanted[:position]) if other in placed), None)
            above = None if below else next((other for other in wanted[position:] if other in placed), None)
            file = self._with_keys(file, (*layers, name), {"over": below, "under": above})
            placed.add(name)
        return file

    def _has_order(self, file: YamlFile, group: LayerPath, wanted: Sequence[str]) -> bool:
        problems = Problems()
        resolved = self._resolved(self._home.template(file), problems)
        return not self._new_errors(problems) and _order(resolved, group) == wanted

    def _checked(self, file: YamlFile) -> YamlFile:
        problems = Problems()
        compile_template(self._resolved(self._home.template(file), problems), self._assets, problems)
        if problems.errors:
            compile_template(self.resolved, self._assets, self._problems)
        for error in self._new_errors(problems):
            raise Fault(error.code, error.message, error.hint)
        return file

    def _new_errors(self, problems: Problems) -> list[Problem]:
        known = {error.message for error in self._problems.errors}
        return [error for error in problems.errors if error.message not in known]


def walk(group: Node, path: LayerPath = ()) -> Iterator[tuple[LayerPath, Node]]:
    """Every layer of a template or a group, each before those inside it."""
    layers = node_at(group, ("layers",))
    for name, layer in layers.items() if isinstance(layers, MapNode) else ():
        yield (*path, str(name)), layer
        yield from walk(layer, (*path, str(name)))


def _nested(path: LayerPath) -> KeyPath:
    return tuple(key for name in path for key in ("layers", name))


def _order(template: MapNode, group: LayerPath) -> list[str]:
    return [path[-1] for path, _ in walk(template) if path[:-1] == group]


def _without_order(layer: Node) -> dict[str, Any]:
    """A group's layers are in their order already, whatever once put them there."""
    keys = {key: value for key, value in plain(layer).items() if key not in ("under", "over") and value != ""}
    if "layers" in keys:
        keys["layers"] = {path[0]: _without_order(inner) for path, inner in walk(layer) if len(path) == 1}
    return keys
