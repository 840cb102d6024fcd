"""Where changes to a face's template are written: in the kit's own template, which is made if there is none."""

from dataclasses import dataclass

from punchboard import bundled
from punchboard.editor.game_file import GameFile, with_variant
from punchboard.editor.yaml_file import KeyPath, YamlFile, node_at, plain
from punchboard.kit.fields import is_field
from punchboard.kit.nodes import MapNode, Node, ScalarNode
from punchboard.kit.schema import hyphenated
from punchboard.pieces.model import FaceOrigin
from punchboard.problems import Fault


@dataclass(frozen=True)
class TemplateHome:
    file: YamlFile
    keys: KeyPath
    given: Node  # what stands there now, or is used because nothing does
    variant: str = ""
    extending: tuple[str, ...] = ()  # the names that led here, since a kit's `plain` may extend the built-in one
    named_at: KeyPath = ()  # for a template that is yet to be made under `templates`: where to give its name

    @property
    def path(self) -> KeyPath:
        return ("variants", self.variant, *self.keys) if self.variant else self.keys

    def template(self, file: YamlFile) -> MapNode:
        """As it is in that version of the file, with the variant laid over it."""
        node = node_at(with_variant(file, self.variant), self.keys)
        return node if isinstance(node, MapNode) else self._spelt_out

    @property
    def _spelt_out(self) -> MapNode:
        return self.given if isinstance(self.given, MapNode) else MapNode([("extends", self.given)], self.given.source)

    def opened(self) -> YamlFile:
        """The file, with `front: plain` written as `front: {extends: plain}`, so that layers can be added."""
        if isinstance(node_at(with_variant(self.file, self.variant), self.keys), MapNode):
            return self.file
        file = self.file.set(self.path, plain(self._spelt_out))
        return file.set(self.named_at, str(self.keys[-1])) if self.named_at else file


def find_home(game: GameFile, component: str, origin: FaceOrigin) -> TemplateHome:
    keys: KeyPath = ("components", component, origin.side)
    written = game.get(keys)
    given = written if isinstance(written, MapNode) and not origin.by_row else origin.template
    names: tuple[str, ...] = ()
    if origin.by_row or (isinstance(written, ScalarNode) and is_field(written)):
        if not isinstance(given, ScalarNode):
            raise Fault("not-editable", "This face is one picture, chosen by its row.", "Change it in the table.")
        if (name := hyphenated(given)) in bundled.template_names() and name not in _own_templates(game):
            return TemplateHome(game.file, ("templates", name), given, game.variant, (name,))
    elif game.variant and game.written_at(keys) == keys:  # What all the variants share is left alone.
        return TemplateHome(game.file, keys, given, game.variant)
    while isinstance(given, ScalarNode):
        name, own = hyphenated(given), _own_templates(game)
        if name not in own or name in names:
            return _in_own_file(game, given, names) or _in_place(game, keys, given, names)
        keys, names = ("templates", own[name]), (*names, name)
        given = game.get(keys) or MapNode((), given.source)
        if game.variant and game.written_at(keys) == keys:
            break
    return TemplateHome(game.file, keys, given, game.variant, names)


def _in_place(game: GameFile, keys: KeyPath, given: ScalarNode, extending: tuple[str, ...]) -> TemplateHome:
    if game.variant and isinstance(game.file.get(keys), MapNode):
        return TemplateHome(game.file, _variants_own(game, keys), given, game.variant, extending, game.place(keys))
    return TemplateHome(game.file, keys, given, game.variant, extending)


def _variants_own(game: GameFile, keys: KeyPath) -> KeyPath:
    """A name takes the place of the usual template, where a variant's keys would be laid over it."""
    return "templates", "-".join(map(str, (game.variant, *keys[1:])))


def _own_templates(game: GameFile) -> dict[str, str]:
    templates = game.get(("templates",))
    return {hyphenated(name): str(name) for name in templates} if isinstance(templates, MapNode) else {}


def _in_own_file(game: GameFile, name: str, extending: tuple[str, ...]) -> TemplateHome | None:
    """None for a built-in template, and for a file outside the kit: those are extended instead."""
    if not name.strip().lower().endswith((".yaml", ".yml")):
        return None
    try:
        name = game.draft.own_name(name)
    except Fault:
        return None
    file = game.draft.yaml(name)
    return TemplateHome(file, (), file.top, extending=extending)


def start_from(game: GameFile, component: str, side: str, template: str) -> None:
    """Sets changes to layers aside, since they name those of the old template. An empty `template` is a blank face."""
    keys = ("components", component, side)
    own = game.file.get(game.place(keys))
    if game.variant:
        game.remove(_variants_own(game, keys))
    if not template:
        blank = {"layers": {"ground": {"fill": "paper"}}}
        if game.variant:
            game.set(_variants_own(game, keys), blank)
        game.set(keys, str(_variants_own(game, keys)[-1]) if game.variant else blank)
    elif isinstance(own, MapNode) and "defaults" in own and template != "none" and not game.variant:
        game.set((*keys, "extends"), template)
        game.draft.write_yaml(game.file.remove((*keys, "layers")))
    else:
        game.set(keys, template)
