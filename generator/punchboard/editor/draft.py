"""One change to a kit, made in memory and then saved in one step."""

from punchboard.editor.kit_files import KitFiles
from punchboard.editor.stored_text import StoredText
from punchboard.editor.yaml_file import YamlFile
from punchboard.kit.folder import Folder
from punchboard.problems import Fault


class Draft:
    def __init__(self, files: KitFiles, page: str = "", seen: int | None = None) -> None:
        """`seen` is the last change that the `page` had shown. A draft that is only read needs neither."""
        self._files, self._page, self._seen = files, page, seen
        self._before: dict[str, bytes | None] = {}
        self._after: dict[str, bytes] = {}
        self._parsed: dict[str, YamlFile] = {}
        self.folder = Folder(files.root)

    def own_name(self, typed: str) -> str:
        """Of the file that the kit means by `typed`. Raises a Fault if it is not one that may be changed."""
        return self.folder.name_of(self._files.path(self.folder.name_of(self.folder.find(typed))))

    def find(self, name: str) -> bytes | None:
        """None if there is no such file."""
        if name not in self._before:
            self._before[name] = self._files.read(name)
            if self._seen is not None:
                self._files.require_seen(name, self._page, self._seen)
        return self._after.get(name, self._before[name])

    def read(self, name: str) -> bytes:
        data = self.find(name)
        if data is None:
            raise Fault("missing-file", f"{name} is no longer there.", "Put it back in the kit's folder.")
        return data

    def write(self, name: str, data: bytes) -> None:
        self.find(name)
        self._after[name] = data
        self._parsed.pop(name, None)

    def yaml(self, name: str, encoding: str = "") -> YamlFile:
        if name not in self._parsed:
            self._parsed[name] = YamlFile(StoredText.of(self.read(name), name, encoding))
        return self._parsed[name]

    def write_yaml(self, file: YamlFile) -> None:
        self.write(file.stored.name, file.stored.data())
        self._parsed[file.stored.name] = file

    def save(self, label: str, run: str = "") -> None:
        self._files.save(label, self._before, self._after, self._page, run)
