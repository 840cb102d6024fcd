"""The editor's changes and views, on real files, without a server."""

from punchboard.editor.changes import CHANGES
from punchboard.editor.draft import Draft
from punchboard.editor.game_file import GameFile
from punchboard.editor.kit_files import KitFiles
from punchboard.editor.target import Target
from punchboard.editor.views import VIEWS
from punchboard.preview.kit_source import KitSource
from punchboard.preview.pictures import Pictures
from punchboard.preview.snapshot import Snapshot


class Editing:
    def __init__(self, kit, variant=""):
        self.kit, self.variant, self.files = kit, variant, KitFiles(kit)
        self._read = None

    @property
    def snapshot(self):
        if self._read is None or self._read[0] != self.contents():
            source = KitSource(self.kit / "game.yaml", str(self.kit), self.variant)
            self._read = self.contents(), Snapshot(1, source, lambda path: None)
        return self._read[1]

    def _target(self, draft, asked):
        return Target(asked, self.snapshot, GameFile(draft, "game.yaml", self.variant))

    def change(self, change, /, seen=None, **asked):
        draft = Draft(self.files, "page", 10**9 if seen is None else seen)
        answer = CHANGES[change](self._target(draft, asked))
        draft.save(change)
        return answer

    def view(self, view, /, **asked):
        return VIEWS[view](self._target(Draft(self.files), asked), Pictures())

    def layer(self, *path, **asked):
        return next(layer for layer in self.view("face", **asked)["layers"] if layer["path"] == path)

    def box(self, *path, **asked):
        return tuple(self.layer(*path, **asked)["boxes"][0]["box"])

    def order(self, *group, **asked):
        return [layer["path"][-1] for layer in self.view("face", **asked)["layers"] if layer["path"][:-1] == group]

    def text(self, name="game.yaml"):
        return (self.kit / name).read_text(encoding="utf-8")

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.kit.rglob("*")}
