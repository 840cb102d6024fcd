"""A template made ready to draw: what is fixed is read once, and what varies is compiled once."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import Any

from punchboard.draw.assets import Assets
from punchboard.draw.templates.formulas.formula import FormulaNode
from punchboard.draw.templates.keys import CANVAS_BLEED, CONTENT, LAYER, LayerKey
from punchboard.draw.templates.library import BUILT_IN, ChangedLayer
from punchboard.kit import limits
from punchboard.kit.fields import (
    Field,
    Namespace,
    Scope,
    as_text,
    compile_condition,
    compile_field,
    holds,
    is_field,
    steps,
    typed,
)
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.schema import wrong_type
from punchboard.problems import Fault, Problems, Source

# Results kept for each field and layer. The first are kept and later ones are not, so memory does not grow with
# the deck, and what is different on every card costs no upkeep.
REMEMBERED = 400

_RAW = LayerKey(None, "")
_UNKNOWN = object()
_OF_THE_ITEM = re.compile(r"\{\{ item\.([a-z][a-z_]*) \}\}")


class Setting:
    """One key's value."""

    def __init__(self, name: str, node: Node, key: LayerKey, assets: Assets) -> None:
        self.name, self.source, self._key, self._assets = name, node.source, key, assets
        self._listed = isinstance(node, ListNode) and bool(key.counts)
        self._fields: list[Field] = []
        parts = list(node) if isinstance(node, ListNode) and key.counts else [node]
        for part in parts:
            if isinstance(part, FormulaNode):
                self._fields.append(part.field)
            elif isinstance(part, ScalarNode) and (match := _OF_THE_ITEM.fullmatch(part)):
                self._fields.append(_of_the_item(str(part), match[1]))
            elif isinstance(part, ScalarNode):
                self._fields.append(compile_condition(str(part)) if name == "when" else compile_field(str(part)))
            elif key.read is None and name != "when":
                self._fields.append(_structure(part))
            else:
                raise wrong_type(part, name, "one value")
        self.names = tuple(sorted({name for part in self._fields for name in part.names}))
        self.alias = self._fields[0].alias if len(self._fields) == 1 else ""
        self._inputs: Callable[[Scope], Any] = itemgetter(*self.names) if self.names else bool
        self._known: dict[Any, Any] = {}
        self._copied_text = self.alias if name == "text" else ""
        self.steps = 0.0  # that the last call of `value` took

    def value(self, scope: Scope) -> Any:
        """None if it comes out blank."""
        self.steps = 0
        if self._copied_text and type(text := scope.get(self._copied_text)) is str:
            return text if text.strip() else None
        try:
            inputs = self._inputs(scope)
        except KeyError:  # a name that it may not need
            inputs = tuple([scope.get(name, _UNKNOWN) for name in self.names])
        found = self._known.get(inputs, _UNKNOWN)
        if found is _UNKNOWN:
            results = []
            for part in self._fields:
                steps.set(0)
                try:
                    results.append(part.evaluate(scope))
                finally:
                    self.steps += steps.get()
            found = self._read(results)
            if len(self._known) < REMEMBERED:
                self._known[inputs] = found
        return found

    def _read(self, results: list[Any]) -> Any:
        read, counts = self._key.read, self._key.counts
        if read is None:
            if self.name == "when":
                return holds(results[0])
            return typed(results[0]) if type(results[0]) is str else results[0]
        if not counts:
            text = as_text(results[0])
            return read(text, self._assets) if text.strip() else None
        if not self._listed and isinstance(results[0], tuple):
            results = list(results[0])
        texts = [as_text(result) for result in results]
        if not any(text.strip() for text in texts):
            return None
        if len(texts) not in counts:
            raise Fault("bad-value", f"'{self.name}' cannot have {len(texts)} values.", self._key.about)
        return tuple(read(text, self._assets) for text in texts)


def _of_the_item(text: str, name: str) -> Field:
    """A field such as {{ item.box }}, answered without Jinja where it can be: a table has hundreds on a card."""

    def evaluate(scope: Scope) -> Any:
        item = scope.get("item")
        if isinstance(item, Namespace) and name in item:
            return item[name]
        return compile_field(text).evaluate(scope)

    return Field(frozenset(["item"]), evaluate)


def _structure(node: Node) -> Field:
    """A list or a set of keys, any of whose values may be a field."""
    if isinstance(node, ScalarNode):
        return compile_field(str(node)) if is_field(node) else Field(frozenset(), lambda scope: typed(str(node)))
    parts = [_structure(entry) for entry in (node.values() if isinstance(node, MapNode) else node)]

    def evaluate(scope: Scope) -> Any:
        results, spent = [], 0.0
        for part in parts:
            steps.set(0)
            results.append(part.evaluate(scope))
            spent += steps.get() + _weight(results[-1])
            steps.set(spent)
            limits.enforce(spent, limits.TEMPLATE_STEPS, "steps in one template")
        found = tuple(results)
        return Namespace("the table", dict(zip(node, found, strict=True))) if isinstance(node, MapNode) else found

    return Field(frozenset(name for part in parts for name in part.names), evaluate)


def _weight(value: Any, depth: int = 0) -> int:
    """A list that holds another twice is twice as large, though it took no longer to make."""
    limits.enforce(depth, limits.YAML_DEPTH, "lists inside each other")
    if isinstance(value, tuple):
        return 1 + sum(_weight(entry, depth + 1) for entry in value)
    return 1 + len(value) // 20 if isinstance(value, str) else 1


@dataclass(eq=False)
class Layer:
    name: str
    source: Source
    kind: str  # one of CONTENT, or empty for a shape alone
    fixed: dict[str, Any] = field(default_factory=dict)
    varying: dict[str, Setting] = field(default_factory=dict)
    children: list["Layer"] = field(default_factory=list)
    names: tuple[str, ...] = ()  # every value that it or its children use
    own_keys: dict[str, Source] = field(default_factory=dict)  # those that it does not inherit, and where they are
    placed_by_kit: bool = True  # false where a built-in template placed it

    @property
    def repeats(self) -> bool:
        return "repeat" in self.varying or "repeat" in self.fixed

    @cached_property
    def deciding(self) -> tuple[str, ...] | None:
        """The values that its keys depend on, but for its text. None if it repeats, and so has no one set of keys."""
        if self.repeats:
            return None
        return tuple({name: None for key, setting in self.varying.items() if key != "text" for name in setting.names})

    @cached_property
    def gates(self) -> list[tuple[str, tuple[Any, ...]]]:
        """Each name that alone decides whether it is drawn, with the values for which it is not."""
        nothing: dict[str, tuple[Any, ...]] = {self.kind: ("",), "repeat": ("", ()), "when": ("", False)}
        aliases = {key: setting.alias for key, setting in self.varying.items() if key in nothing}
        return [(alias, nothing[key]) for key, alias in aliases.items() if alias not in ("", "item", "index")]

    def is_idle(self, scope: Scope) -> bool:
        """Whether one look at a row shows that it draws nothing, as most layers of a built-in template do."""
        for name, nothing in self.gates:  # noqa: SIM110 - any() would cost more than this saves
            if scope.get(name) in nothing:
                return True
        return False

    def walk(self) -> Iterator["Layer"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def outer_names(self, counts: Callable[[Setting], bool] = lambda setting: True) -> set[str]:
        """The names that the settings which count use, less those that its own repeats supply."""
        names = {name for setting in self.varying.values() if counts(setting) for name in setting.names}
        for child in self.children:
            names |= child.outer_names(counts)
        if self.repeats:
            names -= {"item", "index"}
        if "repeat" in self.varying:  # which may itself use the item of a repeat further out
            names.update(self.varying["repeat"].names)
        return names


@dataclass(eq=False)
class Template:
    defaults: dict[str, Setting]
    lets: dict[str, Setting]
    layers: list[Layer]

    @property
    def names(self) -> set[str]:
        """What it reads from a row. A column that a `let` or a repeat hides is not among them."""
        names = {name for layer in self.layers for name in layer.outer_names()}
        for name, setting in reversed(self.lets.items()):
            names.discard(name)
            names.update(setting.names)
        return names.union(*(setting.names for setting in self.defaults.values()))


def compile_template(template: MapNode, assets: Assets, problems: Problems) -> Template:
    """Whatever cannot be read is reported and left out."""
    settings: dict[str, dict[str, Setting]] = {"defaults": {}, "let": {}}
    for part, found in settings.items():
        for name, node in _entries(template[part]):
            with problems.at(node.source):
                found[str(name)] = Setting("", node, _RAW, assets)
    layers = [_layer(name, node, assets, problems, 0) for name, node in _entries(template["layers"])]
    return Template(settings["defaults"], settings["let"], layers)


def _entries(node: Node | None) -> list[tuple[str, Node]]:
    return list(node.items()) if isinstance(node, MapNode) else []


def _layer(name: str, node: Node, assets: Assets, problems: Problems, depth: int) -> Layer:
    limits.enforce(depth, limits.YAML_DEPTH, "groups inside each other", node.source)
    given = {key: value for key, value in _entries(node) if value != "" and key not in ("under", "over")}
    layer = Layer(str(name), node.source, next((kind for kind in CONTENT if kind in given), ""))
    inherited = node.inherited_keys if isinstance(node, ChangedLayer) else ()
    layer.own_keys = {str(key): value.source for key, value in given.items() if key not in inherited}
    placing = [given["box"]] if "box" in given else given.values()
    layer.placed_by_kit = not any(value.source.file.startswith(BUILT_IN) for value in placing)
    for key, value in given.items():
        if key == "layers":
            layer.children = [_layer(inner, child, assets, problems, depth + 1) for inner, child in _entries(value)]
            continue
        try:
            setting = Setting(key, value, LAYER["bleed" if key == CANVAS_BLEED else key], assets)
            if setting.names:
                layer.varying[key] = setting
            elif (fixed := setting.value({})) is not None:
                layer.fixed[key] = fixed
        except Fault as fault:
            problems.error(
                fault.code, f"Layer '{name}', {key}: {fault.message}", fault.source or value.source, fault.hint
            )
    users: list[Setting | Layer] = [*layer.varying.values(), *layer.children]
    layer.names = tuple(sorted({used for user in users for used in user.names}))
    return layer
