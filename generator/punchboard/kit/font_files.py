"""What a font file says of its faces, and which of several faces suits a style and a language."""

import re
import struct
from collections.abc import Iterable
from typing import Any, NamedTuple

import uharfbuzz as hb

from punchboard.kit.language import primary

REGULAR, BOLD = 400, 700

_OUTLINES = {"glyf", "CFF ", "CFF2"}
_MOST_FACES = 100  # of one collection
# A Han character has one code, and is drawn differently in each of these regions. A face's name says which is its.
_REGIONS_BY_NAME = {
    "zh-HK": re.compile(r"\b(HK|HC|MO)\b|HKSCS"),
    "zh-Hant": re.compile(r"\b(TC|TW|CNS)\b|JhengHei|MingLiU"),
    "zh-Hans": re.compile(r"\b(SC|CN|GB)\b|YaHei|SimSun|SimHei|DengXian|WenQuanYi"),
    "ja": re.compile(r"\bJP?\b|Hiragino|Yu ?(Gothic|Mincho)|Meiryo|MS (P|UI )?(Gothic|Mincho)|IPA|Takao"),
    "ko": re.compile(r"\bKR?\b|Malgun|Apple ?(SD )?Gothic|Nanum|Gulim|Dotum|Batang"),
}
_REGIONS_BY_CODE_PAGE = {17: "ja", 18: "zh-Hans", 19: "ko", 20: "zh-Hant"}  # bits of the OS/2 table
_EMBEDDING_BITS, _RESTRICTED = 0x000E, 0x0002


class FontFace(NamedTuple):
    """One face of a file. A collection (.ttc) has several."""

    file: str
    number: int
    family: str
    weight: int
    width: int  # 5 is normal
    italic: bool
    region: str  # whose forms of the Han characters it has, if it says
    embeddable: bool  # by its licence


def faces_in(blob: Any, file: str) -> list[FontFace]:
    """Those with outlines. A file that is no font has none."""
    faces = [hb.Face(blob, number) for number in range(min(hb.Face(blob).count, _MOST_FACES))]
    return [_described(face, file, number) for number, face in enumerate(faces) if _OUTLINES & set(face.table_tags)]


def _described(face: Any, file: str, number: int) -> FontFace:
    names = hb.OTNameIdPredefined
    family = face.get_name(names.TYPOGRAPHIC_FAMILY, "en") or face.get_name(names.FONT_FAMILY, "en") or ""
    table = face.reference_table("OS/2").data.ljust(82, b"\0")
    weight, width, rights = struct.unpack_from(">3H", table, 4)
    (selection,), (code_pages,) = struct.unpack_from(">H", table, 62), struct.unpack_from(">L", table, 78)
    regions = [region for region, pattern in _REGIONS_BY_NAME.items() if pattern.search(family)]
    declared = [region for bit, region in _REGIONS_BY_CODE_PAGE.items() if code_pages >> bit & 1]
    if len(declared) == 1:
        regions += declared
    return FontFace(
        file,
        number,
        family,
        weight or REGULAR,
        width or 5,
        italic=bool(selection & 1),
        region=regions[0] if regions else "",
        embeddable=rights & _EMBEDDING_BITS != _RESTRICTED,
    )


def han_region(language: str) -> str:
    """Whose forms of the Han characters its readers expect."""
    parts = set(language.split("-"))
    if primary(language) not in ("zh", "yue"):
        return primary(language) if primary(language) in ("ja", "ko") else ""
    if "Hans" in parts:
        return "zh-Hans"
    if parts & {"HK", "MO", "yue"}:
        return "zh-HK"
    return "zh-Hant" if parts & {"Hant", "TW"} else "zh-Hans"


def regional_distance(face: FontFace, language: str) -> int:
    """0 is the best."""
    wanted = han_region(language)
    if not wanted or face.region == wanted:
        return 0
    if {face.region, wanted} == {"zh-HK", "zh-Hant"}:
        return 1
    return 3 if face.region else 2


def nearest(faces: Iterable[FontFace], bold: bool, italic: bool, language: str = "") -> FontFace:
    def distance(face: FontFace) -> tuple[int, ...]:
        off_weight = abs(face.weight - (BOLD if bold else REGULAR))
        return regional_distance(face, language), face.italic != italic, abs(face.width - 5), off_weight

    return min(faces, key=distance)
