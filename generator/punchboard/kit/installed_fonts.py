"""The fonts of this computer. One is used only where game.yaml names it, or for a bare file that needs it."""

import os
import re
import sys
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from punchboard.kit.font_files import FontFace, faces_in, nearest, regional_distance

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# These claim every character, and draw a box or nothing. macOS keeps names that start with a dot for itself.
_NOT_FOR_TEXT = re.compile(r"^\.|^$|Last ?Resort|Adobe (Blank|NotDef)|Unifont (Sample|CSUR)", re.IGNORECASE)
# From the best match for the bundled sans-serif faces. A font that matches none comes after them.
_PREFERRED = ("Noto Sans", "Source Han Sans", "PingFang", "Hiragino Sans", "YaHei", "JhengHei", "Yu Gothic", "Malgun")
_PLAIN_FACE = re.compile(r"Sans|Gothic|Hei|Meiryo|Nirmala|Segoe|Sangam")
_LAST_CHOICE = re.compile(r"Mono|Unifont|\bUI\b")


def font_folders() -> tuple[Path, ...]:
    """The user's own first."""
    home, variables = Path(os.path.expanduser("~")), os.environ  # noqa: PTH111 (Path.home() raises if there is none)
    if sys.platform == "win32":
        own = Path(variables.get("LOCALAPPDATA") or home / "AppData" / "Local")
        return own / "Microsoft" / "Windows" / "Fonts", Path(variables.get("WINDIR") or "C:/Windows") / "Fonts"
    if sys.platform == "darwin":
        downloaded = sorted(Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*"))
        return home / "Library" / "Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts"), *downloaded
    own = Path(variables.get("XDG_DATA_HOME") or home / ".local" / "share")
    shared = [*filter(None, variables.get("XDG_DATA_DIRS", "").split(":")), "/usr/local/share", "/usr/share"]
    return own / "fonts", home / ".fonts", *dict.fromkeys(Path(folder) / "fonts" for folder in shared)


def families() -> dict[str, list[FontFace]]:
    """The faces of each installed family that may be embedded in a PDF."""
    return _families_in(font_folders())


def covering(characters: Collection[str], language: str) -> list[FontFace]:
    """The regular faces of a few families that have as many of the characters as any have, the most useful first."""
    regular = sorted((nearest(faces, False, False) for faces in families().values()), key=_preference)
    held = {face: characters_in(face.file, characters, face.number) for face in regular}
    chosen, wanted = [], set(characters)
    while held:
        best = max(held, key=lambda face: (len(held[face] & wanted), -regional_distance(face, language)))
        if not held[best] & wanted:
            break
        chosen.append(best)
        wanted -= held[best]
    return chosen


def characters_in(file: str, characters: Collection[str], number: int = 0) -> set[str]:
    """Those of the characters that a face has. The file is mapped rather than read, since it may be large."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(file), number))
    return {character for character in characters if font.get_nominal_glyph(ord(character))}


def _preference(face: FontFace) -> tuple[bool, int, bool, str]:
    name = face.family
    rank = next((rank for rank, start in enumerate(_PREFERRED) if start in name), len(_PREFERRED))
    return bool(_LAST_CHOICE.search(name)), rank, not _PLAIN_FACE.search(name), name


@cache
def _families_in(folders: tuple[Path, ...]) -> dict[str, list[FontFace]]:
    found: dict[str, list[FontFace]] = {}
    for file in _font_files(folders):
        try:
            faces = faces_in(hb.Blob.from_file_path(str(file)), str(file))
        except (ValueError, hb.HarfBuzzError):  # one unreadable font must not hide the rest
            continue
        for face in faces:
            if face.embeddable and not _NOT_FOR_TEXT.search(face.family):
                found.setdefault(face.family, []).append(face)
    return found


def _font_files(folders: tuple[Path, ...]) -> Iterator[Path]:
    for folder in folders:
        for parent, children, names in os.walk(folder):
            children.sort()
            yield from (Path(parent, name) for name in sorted(names) if name.lower().endswith(_SUFFIXES))
