"""The manifests of earlier downloads, so that a later one can hold only what has changed."""

import os
import time
from contextlib import suppress
from pathlib import Path

from punchboard.files import is_plain_file, write_all
from punchboard.sheets.manifest import MANIFEST

MOST_KEPT = 5


class EarlierPrints:
    def __init__(self, scratch: Path, kit_folder: Path | None, kit_name: str) -> None:
        """Without a `kit_folder` that may be written to, they last only as long as `scratch` does."""
        self._folder = scratch / "prints"
        if kit_folder and Path(os.path.realpath(own := kit_folder / "output" / "downloads")) == own:  # and no link
            self._folder = own
        self._built = Path("output", kit_name, MANIFEST).absolute()  # where `build` leaves its own

    def _downloads(self) -> list[Path]:
        return sorted(filter(is_plain_file, self._folder.glob("manifest-*.json")), reverse=True)

    def _manifests(self) -> dict[str, Path]:
        files = [*self._downloads(), *filter(is_plain_file, [self._built])]
        return {file.name: file for file in sorted(files, key=lambda file: -file.stat().st_mtime_ns)}

    def listed(self) -> list[dict[str, object]]:
        """The latest first."""
        return [
            {"name": name, "time": file.stat().st_mtime, "built": file == self._built}
            for name, file in self._manifests().items()
        ]

    def manifest(self, name: str) -> Path:
        return self._manifests()[name]

    def keep(self, manifest: Path) -> None:
        """Raises a Fault if it cannot be written."""
        data, earlier = manifest.read_bytes(), self._downloads()
        with suppress(OSError):
            if earlier and earlier[0].read_bytes() == data:
                return
        name = f"manifest-{time.time_ns() // 1_000_000:015}.json"
        write_all({self._folder / name: data}, outdated=earlier[MOST_KEPT - 1 :], elsewhere="")
