"""The pictures that a Markdown file shows among a card's words."""

from urllib.parse import unquote

from punchboard.kit.packed import media_part, packed_name
from punchboard.lazy_patterns import lazy_pattern

EMBEDDED = "Embedded"  # the header of their column
_PICTURE = lazy_pattern(
    r"!\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]"
    r"""|!\[[^\[\]]*\]\(<?([^()<>"]+?)>?(?: "[^"]*")?\)"""
    r"|!\[\]\[(?P<label>image\d+)\]"  # Google Docs keeps these at the end of the file
    r"""|<img [^<>]*?src=["']([^"']+)["'][^<>]*>"""
)


def lone_picture(text: str, document: str = "") -> str:
    """Its file, if the text is nothing but one. Otherwise blank. `document` may hold the picture itself."""
    found = _PICTURE.fullmatch(text)
    if found and found["label"]:
        return packed_name(document, media_part(found["label"])) if document else ""
    return unquote(next(filter(None, found.groups()))).removeprefix("./") if found else ""


def less_its_picture(text: str, document: str) -> tuple[str, str]:
    """The words, and the file of a picture at either end. One inside a sentence is an icon, and so may `<img>` be."""
    for found in _PICTURE.finditer(text) if "![" in text else ():
        if found[0].startswith("!") and text.strip() != found[0] and (not found.start() or found.end() == len(text)):
            return text.replace(found[0], "", 1).strip(), lone_picture(found[0], document)
    return text, ""
