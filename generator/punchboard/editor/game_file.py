"""game.yaml as the variant on show sees it. While there is one, changes are written under it."""

from punchboard.editor.draft import Draft
from punchboard.editor.yaml_file import KeyPath, YamlFile, node_at
from punchboard.editor.yaml_writing import Value
from punchboard.kit.nodes import Node, overlay


class GameFile:
    def __init__(self, draft: Draft, name: str, variant: str) -> None:
        self.draft, self.name, self.variant = draft, draft.own_name(name), variant

    @property
    def file(self) -> YamlFile:
        return self.draft.yaml(self.name)

    def place(self, keys: KeyPath) -> KeyPath:
        """Where a change to these keys goes."""
        return ("variants", self.variant, *keys) if self.variant else keys

    def written_at(self, keys: KeyPath) -> KeyPath:
        """Where their present value is."""
        return self.place(keys) if self.file.get(self.place(keys)) is not None else keys

    def get(self, keys: KeyPath) -> Node | None:
        return node_at(with_variant(self.file, self.variant), keys)

    def set(self, keys: KeyPath, value: Value) -> None:
        self.draft.write_yaml(self.file.set(self.place(keys), value))

    def remove(self, keys: KeyPath) -> None:
        self.draft.write_yaml(without(self.file, self.place(keys), keep=len(self.place(()))))


def with_variant(file: YamlFile, variant: str) -> Node:
    changes = file.get(("variants", variant)) if variant else None
    return overlay(file.top, changes) if changes else file.top


def without(file: YamlFile, path: KeyPath, keep: int) -> YamlFile:
    """Less that entry, and the maps that it alone filled, but for those on the first `keep` steps of its path."""
    if file.get(path) is None:
        return file
    while len(path) > keep + 1 and len(file.get(path[:-1]) or ()) == 1:
        path = path[:-1]
    return file.remove(path)
