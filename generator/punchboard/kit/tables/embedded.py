"""The pictures that a Markdown file shows among a card's words."""

from urllib.parse import unquote

from punchboard.kit.packed import media_part, packed_name
from punchboard.lazy_patterns import lazy_pattern

_PICTURE = lazy_pattern(
    r"!\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]"
    r"""|!\[[^\[\]]*\]\(<?([^()<>"]+?)>?(?: "[^"]*")?\)"""
    r"|!\[\]\[(?P<label>image\d+)\]"  # Google Docs keeps these at the end of the file
    r"""|<img [^<>]*?src=["']([^"']+)["'][^<>]*>"""
)
_PICTURE_DATA = lazy_pattern(r"(?m)^\[\w+\]: <?data:image/.*")


def without_picture_data(text: str) -> str:
    """The lines on which pictures are written out are left blank, so that the others keep their numbers."""
    return _PICTURE_DATA.sub("", text)


def lone_picture(text: str, document: str = "") -> str:
    """Its file, if the text is nothing but one. Otherwise blank. `document` may hold the picture itself."""
    found = _PICTURE.fullmatch(text)
    if found and found["label"]:
        return packed_name(document, media_part(found["label"])) if document else ""
    return unquote(next(filter(None, found.groups()))).removeprefix("./") if found else ""


def less_its_picture(text: str, document: str) -> tuple[str, str]:
    """The words, and the file of a picture at either end or on a line of its own. One inside a sentence is an icon."""
    for found in _PICTURE.finditer(text) if "![" in text or "<img" in text else ():
        before, after = text[: found.start()], text[found.end() :]
        has_a_line = before[-1:] in ("", "\n") and after[:1] in ("", "\n")
        is_counted = before.rstrip()[-1:].isdecimal()
        if has_a_line or (found[0].startswith("!") and not (is_counted or (before and after))):
            return (before + after.removeprefix("\n")).strip(), lone_picture(found[0], document)
    return text, ""
