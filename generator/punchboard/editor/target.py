"""What a request from the page is about."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from punchboard.draw.assets import Assets
from punchboard.draw.templates.surface import Surface
from punchboard.editor.cards import Card, cards_of
from punchboard.editor.game_file import GameFile
from punchboard.editor.layer_edits import LayerEditor, LayerPath
from punchboard.editor.pickers import with_installed_font
from punchboard.editor.tables import EditableTable, open_table
from punchboard.editor.template_home import TemplateHome, find_home
from punchboard.editor.uploads import add_upload
from punchboard.editor.yaml_file import YamlFile
from punchboard.kit.model import Component
from punchboard.preview.snapshot import Snapshot
from punchboard.problems import Fault


@dataclass
class Target:
    """Each part is found only if it is needed."""

    asked: Mapping[str, Any]
    snapshot: Snapshot
    game: GameFile

    @cached_property
    def assets(self) -> Assets:
        kit = self.snapshot.kit
        return Assets(kit.folder, kit.settings, kit.vars)

    @cached_property
    def component(self) -> Component:
        components = self.snapshot.kit.components
        if not components:
            raise Fault("no-components", "There is nothing to show yet.", "Mend the errors listed under Problems.")
        return components.get(self.asked.get("component", "")) or max(
            components.values(), key=lambda part: part.traits.cards
        )

    @cached_property
    def cards(self) -> list[Card]:
        return cards_of(self.snapshot, self.component.name)

    @property
    def position(self) -> int:
        return max(0, min(int(self.asked.get("card", 0)), len(self.cards) - 1))

    @property
    def card(self) -> Card:
        return self.cards[self.position]

    @property
    def side(self) -> str:
        return "back" if self.asked.get("side") == "back" and "back" in self.component.traits.keys.keys else "front"

    @property
    def surface(self) -> Surface:
        return self.card.origin(self.side).bound.surface

    @property
    def layer(self) -> LayerPath:
        return tuple(map(str, self.asked["layer"]))

    @cached_property
    def home(self) -> TemplateHome:
        return find_home(self.game, self.component.name, self.card.origin(self.side))

    @cached_property
    def layers(self) -> LayerEditor:
        return LayerEditor(self.home, self.snapshot.kit, self.assets)

    @cached_property
    def table(self) -> EditableTable:
        return open_table(self.game, self.component)

    def brought_in(self, given: Any) -> Any:
        """A file or an installed font that comes with the request stands for the name that the kit knows it by."""
        if isinstance(given, dict) and "upload" in given:
            return add_upload(self.game.draft, given["upload"])
        if isinstance(given, dict) and "installed" in given:
            name = str(given["installed"])
            self.assets = with_installed_font(self.snapshot.kit, name)
            self.assets.fonts.family(name).style(False, False)  # raises a Fault if it cannot be used
            self.game.set(("fonts", name), {"installed": name})
            return name
        return given

    def write(self, file: YamlFile) -> None:
        self.game.draft.write_yaml(file)
