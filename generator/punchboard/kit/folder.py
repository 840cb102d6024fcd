"""A kit's folder: the only door through which its files are read."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from punchboard.kit import limits
from punchboard.kit.listings import Listings
from punchboard.kit.packed import file_and_part, has_part, unpack
from punchboard.problems import Fault, excerpt

_WEB_ADDRESS = re.compile(r"(?!res:)[a-z][a-z0-9+.-]+://|www\.|[\\/]{2}", re.IGNORECASE)


@dataclass(frozen=True)
class Folder:
    root: Path
    trusted: bool = False
    listings: Listings = field(default_factory=Listings, init=False, repr=False, compare=False)
    found: set[str] = field(default_factory=set, init=False, repr=False, compare=False)  # the names given to `find`

    def find(self, name: str, what: str = "file") -> Path:
        """The file that a kit means by `name`, whichever slashes and letter case it was typed with.

        For a picture inside another file, it is that file.
        """
        name = name.strip()
        if is_web_address(name):
            raise Fault(
                "web-address",
                f"The {what} {excerpt(name, 70)} is a web address, and Punchboard never fetches one.",
                "Save it in the kit's folder and give its file name.",
            )
        try:
            file, part = self._file_and_part(name)
            path = self._search(file.replace("\\", "/"), what)
            if path.is_file() and (not part or has_part(path, part)):
                self.found.add(file)
                return path
        except (OSError, ValueError, RuntimeError):  # too long, a NUL in it, or a loop of links
            pass
        raise Fault(f"missing-{what}", f"The {what} {excerpt(name, 70)} is not a file.", "Give a file's name.")

    def read(self, name: str, limit: int, what: str = "file") -> bytes:
        path = self.find(name, what)
        try:
            if part := self._file_and_part(name.strip())[1]:
                return unpack(path, part, limit)
            limits.enforce(path.stat().st_size, limit, f"bytes in {name}")
            return path.read_bytes()
        except OSError as error:
            raise unreadable(name, error) from error

    def name_of(self, path: Path) -> str:
        """How the kit would name a file."""
        try:
            return Path(os.path.relpath(path, self.root)).as_posix()
        except ValueError:  # It is on another Windows drive.
            return path.as_posix()

    def _file_and_part(self, name: str) -> tuple[str, str]:
        file, part = file_and_part(name)
        # A folder's own name may hold a #.
        return (file, part) if part and not os.path.lexists(self.root / name.rpartition("/")[0]) else (name, "")

    def _search(self, name: str, what: str) -> Path:
        path = self._inside(self.root / name, name, what)
        if path.exists():
            return path
        path = self.root
        for part in Path(name).parts:
            if not (path / part).exists():
                beside = self.listings.of(path)
                alike = beside.alike(part)
                if len(alike) != 1:
                    hint = beside.hint(part, "Put it in the kit's folder, or correct its name.")
                    raise Fault(f"missing-{what}", f"There is no {what} {excerpt(name, 70)}.", hint)
                part = alike[0]
            path = self._inside(path / part, name, what)
        return path

    def _inside(self, path: Path, name: str, what: str) -> Path:
        if not self.trusted and not path.resolve().is_relative_to(self.root.resolve()):
            raise Fault(
                "outside-kit",
                f"The {what} {excerpt(name, 70)} is outside the kit's folder.",
                "Copy it into the folder, or add --trust if you trust this kit.",
            )
        return path


def is_web_address(name: str) -> bool:
    return _WEB_ADDRESS.match(name) is not None


def unreadable(file: str | Path, error: OSError) -> Fault:
    return Fault("unreadable", f"Cannot read {file}: {error.strerror}.", "Close any program that has it open.")
