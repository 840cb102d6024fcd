"""What a kit's folders hold. Each is listed once, so that finding files costs no more than their number."""

import unicodedata
from collections import defaultdict
from pathlib import Path, PurePath

from punchboard.problems import suggest

_MOST_SUGGESTIONS = 20  # for one folder: each compares a name with every other


def folded(name: str) -> str:
    # macOS stores accents apart from their letters.
    return unicodedata.normalize("NFC", name).casefold()


class Listing:
    def __init__(self, names: list[str]) -> None:
        self.names = sorted(names)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        self._by_stem: dict[str, str] = {}
        self._by_suffix: dict[str, list[str]] = defaultdict(list)
        self._hints: dict[str, str] = {}
        for name in self.names:
            plain = PurePath(folded(name))
            self._by_name[plain.name].append(name)
            self._by_stem.setdefault(plain.stem, name)
            self._by_suffix[plain.suffix].append(name)

    def alike(self, name: str) -> list[str]:
        """The names that differ from this one in letter case at most."""
        return self._by_name.get(folded(name), [])

    def ending_in(self, *suffixes: str) -> list[str]:
        return [name for suffix in suffixes for name in self._by_suffix.get(suffix, [])]

    def hint(self, missing: str, otherwise: str) -> str:
        """Offers the name that was probably meant."""
        if same_stem := self._by_stem.get(PurePath(folded(missing)).stem):
            return f"Did you mean '{same_stem}'?"
        if missing not in self._hints and len(self._hints) < _MOST_SUGGESTIONS:
            self._hints[missing] = suggest(missing, self.names, otherwise)
        return self._hints.get(missing, otherwise)


class Listings:
    def __init__(self) -> None:
        self._known: dict[Path, tuple[int, Listing]] = {}

    def of(self, folder: Path) -> Listing:
        """Empty if there is no such folder. One that has changed is listed again."""
        if not folder.is_dir():
            return Listing([])
        changed = folder.stat().st_mtime_ns
        if folder not in self._known or self._known[folder][0] != changed:
            self._known[folder] = changed, Listing([entry.name for entry in folder.iterdir()])
        return self._known[folder][1]
