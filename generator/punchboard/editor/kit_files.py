"""The only door through which the editor writes: to the kit's own files, whole, and never over an unseen change."""

import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from punchboard.files import replacing
from punchboard.kit.folder import unreadable
from punchboard.problems import Fault, Source, excerpt

CHANGED_ELSEWHERE = "changed-elsewhere"
MOST_HISTORY_BYTES = 300_000_000

Contents = Mapping[str, bytes | None]  # by file; None for one that is not there


class Step(NamedTuple):
    label: str
    before: Contents
    after: Contents
    new_folders: tuple[Path, ...]
    run: str  # the same for each save of one text as it is being typed

    @property
    def size(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


@dataclass
class _Known:
    data: bytes | None
    changes: dict[str, int] = field(default_factory=dict)  # the number of each page's last change; "" is anyone else


class KitFiles:
    """Changes are numbered, so that a page can say which it has seen."""

    def __init__(self, root: Path, written: Callable[[Path], None] = lambda path: None) -> None:
        self.root, self._written = root.resolve(), written
        self.last_change = 0
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._known: dict[str, _Known] = {}

    def path(self, name: str) -> Path:
        """Links are followed, even for a trusted kit only as far as the edge of its folder."""
        path = Path(os.path.realpath(self.root / name))
        if not path.is_relative_to(self.root) or any(part[0] == "." for part in path.relative_to(self.root).parts):
            message = f"{excerpt(name, 70)} is hidden, or outside the kit's folder, so it is not changed from here."
            raise Fault("outside-kit", message, "Copy it into the folder.")
        return path

    def read(self, name: str) -> bytes | None:
        try:
            data = self.path(name).read_bytes()
        except FileNotFoundError:
            data = None
        except OSError as error:
            raise unreadable(name, error) from error
        if self._known.setdefault(name, _Known(data)).data != data:
            self._note(name, data, page="")
        return data

    def require_seen(self, name: str, page: str, seen: int) -> None:
        """Raises a Fault if anyone but this page has changed the file since the change numbered `seen`."""
        if any(number > seen for author, number in self._known[name].changes.items() if author != page):
            raise _changed_elsewhere(name, "The page now shows it as it is. Make your change again.")

    def save(self, label: str, before: Contents, after: Contents, page: str, run: str = "") -> None:
        """All the files or none. `before` is what the change was worked out from. A `run` is undone as one."""
        changed = {name: data for name, data in after.items() if data != before[name]}
        if not changed:
            return
        folders = {folder for name in changed for folder in self.path(name).parents if not folder.exists()}
        step = Step(label, {name: before[name] for name in changed}, changed, tuple(sorted(folders, reverse=True)), run)
        self._replace(step.before, step.after, page, "The page now shows it as it is. Make your change again.")
        if run and self.done and (self.done[-1].run, self.done[-1].after) == (run, step.before):
            step = step._replace(before=self.done.pop().before)
        self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(step.size for step in self.done) > MOST_HISTORY_BYTES:
            del self.done[0]

    def undo(self, page: str) -> None:
        if self.done:
            step = self.done[-1]
            self._replace(step.after, step.before, page, "Undoing would lose that change, so nothing was undone.")
            self.undone.append(self.done.pop())
            for folder in step.new_folders:
                with suppress(OSError):  # something else has been put in it
                    folder.rmdir()

    def redo(self, page: str) -> None:
        if self.undone:
            step = self.undone[-1]
            self._replace(step.before, step.after, page, "Redoing would lose that change, so nothing was redone.")
            self.done.append(self.undone.pop())

    def _replace(self, before: Contents, after: Contents, page: str, hint: str) -> None:
        def require_unchanged() -> None:
            for name, data in before.items():
                if self.read(name) != data:
                    raise _changed_elsewhere(name, hint)

        kept = {self.path(name): data for name, data in after.items() if data is not None}
        gone = [self.path(name) for name, data in after.items() if data is None]
        with replacing(*kept, outdated=gone, elsewhere="") as drafts:
            for draft, (target, data) in zip(drafts, kept.items(), strict=True):
                _write_through(draft, data)
                with suppress(OSError):  # it is new, or the disk keeps no permissions
                    shutil.copymode(target, draft)
            require_unchanged()  # at the last moment
        if not kept:
            for path in gone:
                path.unlink()
        for name, contents in after.items():
            self._note(name, contents, page)
            self._written(self.path(name))

    def _note(self, name: str, data: bytes | None, page: str) -> None:
        self.last_change += 1
        self._known[name].data = data
        self._known[name].changes[page] = self.last_change


def _write_through(file: Path, data: bytes) -> None:
    """On to the disk, so that a power cut leaves the old file or the new one, and never an empty one."""
    with file.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _changed_elsewhere(name: str, hint: str) -> Fault:
    return Fault(CHANGED_ELSEWHERE, f"{name} has been changed in another program or window.", hint, Source(name))
