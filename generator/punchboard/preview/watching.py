"""Notices saves, and ignores the litter that editors leave around them."""

import asyncio
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from watchfiles import awatch

from punchboard.kit.folder import Folder
from punchboard.kit.load import is_game_file

# Hidden files; locks, backups and half-saved copies (Excel's have eight hex digits, and Vim's is 4913); caches.
_LITTER = re.compile(
    r"[.~#].*|.*(~|\.(tmp|bak|sw[a-p]|part|crdownload|pyc)|___jb_\w+___)|[0-9A-F]{8}|4913"
    r"|__pycache__|Thumbs\.db|desktop\.ini",
    re.IGNORECASE,
)
_QUIET_MS = 25  # after the last event of a save
_LONGEST_MS = 600
_POLL_SECONDS = 0.3


class Watcher:
    """A folder is watched whole. A bare file may lie among thousands of others, so it is watched alone.

    Files that are used but not watched, such as a bare table's art, are looked at a few times a second.
    """

    def __init__(self, file: Path, changed: Callable[[], None]) -> None:
        self._root, self._changed = (file if file.is_dir() else file.parent).resolve(), changed
        self._alone = None if file.is_dir() or is_game_file(file) else self._root / file.name
        self._stamps: dict[Path, object] = {}
        self._overlooked: dict[Path, object] = {}

    def covers(self, path: Path) -> bool:
        if self._alone:
            return path == self._alone
        if not path.is_relative_to(self._root) or path == self._root:
            return False
        parts = path.relative_to(self._root).parts
        return parts[0] != "output" and not any(map(_LITTER.fullmatch, parts))

    def overlook(self, path: Path) -> None:
        """For as long as the file stays as it now is."""
        self._overlooked[path] = _stamp(path)

    def _is_news(self, path: Path) -> bool:
        return self.covers(path) and (path not in self._overlooked or self._overlooked[path] != _stamp(path))

    def notice(self, path: Path) -> None:
        """Told of each file that the kit asks for, found or not, from any thread."""
        with suppress(ValueError):  # a NUL in its name
            if path not in self._stamps and not self.covers(Path(os.path.realpath(path))):
                self._stamps[path] = _stamp(path)

    async def run(self, stop: asyncio.Event) -> None:
        await asyncio.gather(self._watch(stop), self._poll(stop))

    async def _watch(self, stop: asyncio.Event) -> None:
        polling = None
        while not stop.is_set():
            try:
                async for changes in awatch(
                    self._root,
                    watch_filter=lambda _, path: self.covers(Path(path)),
                    recursive=not self._alone,
                    step=_QUIET_MS,
                    debounce=_LONGEST_MS,
                    stop_event=stop,
                    force_polling=polling,
                    ignore_permission_denied=True,
                ):
                    if any(self._is_news(Path(path)) for _, path in changes):
                        self._changed()
            except Exception:  # The system has no watches left, or the folder has gone for now.
                polling = True
                await asyncio.sleep(_POLL_SECONDS)

    async def _poll(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            await asyncio.sleep(_POLL_SECONDS)
            if await asyncio.to_thread(self._restamp):
                self._changed()

    def _restamp(self) -> bool:
        then = self._stamps.copy()  # another thread may add to it meanwhile
        now = {path: _stamp(path) for path in then}
        self._stamps.update(now)
        return now != then


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@dataclass(frozen=True)
class NoticingFolder(Folder):
    """Tells a watcher which files are asked for."""

    notice: Callable[[Path], None] = field(kw_only=True, compare=False)

    def find(self, name: str, what: str = "file") -> Path:
        path = self.root / name.strip().replace("\\", "/")
        try:
            path = super().find(name, what)
            return path
        finally:
            # Even looking at a path on another computer would connect to it.
            if path.is_relative_to(self.root) or (self.trusted and not path.as_posix().startswith("//")):
                self.notice(path)
