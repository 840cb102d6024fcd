"""Cuts an SVG down to what would be seen."""

from xml.etree.ElementTree import Element

from punchboard.draw.pictures.svg.markup import unsupported

_ANIMATIONS = {"animate", "animateTransform", "animateMotion", "set"}
_UNSEEN = {"metadata", "title", "desc", "style", "script", *_ANIMATIONS}
_FOREIGN = ("flowRoot", "foreignObject")
_OUTLINE_IT = "Turn the text into paths (in Inkscape: Path > Object to Path), or save the picture as PNG."


def prune(parent: Element, name: str, ignored: set[str], displayed: bool = True) -> None:
    """Refuses words that neither reader can draw. Anything else that is lost is added to `ignored`."""
    kept: list[Element] = []
    for child in parent:
        child_displayed = displayed and child.get("display") != "none"
        switched_off = parent.tag == "switch" and bool(kept)
        if child.tag in _ANIMATIONS and displayed:
            ignored.add("animation")
        if child.tag in _UNSEEN or switched_off or not _applies(child, parent):
            _keep_tail(child, parent, kept)
        elif child.tag in _FOREIGN:
            if child_displayed:
                _check_foreign(child, name, ignored)
            _keep_tail(child, parent, kept)
        elif child.tag == "image" and not child_displayed:
            _keep_tail(child, parent, kept)
        else:
            if len(child):
                prune(child, name, ignored, child_displayed)
            kept.append(child)
    parent[:] = kept


def _applies(element: Element, parent: Element) -> bool:
    if "requiredExtensions" in element.attrib:
        return False
    if parent.tag == "switch" and element.tag == "foreignObject" and element is not parent[-1]:
        return False  # what follows stands in for it
    languages = element.get("systemLanguage")
    return languages is None or any(tag.strip().partition("-")[0] == "en" for tag in languages.split(","))


def _check_foreign(element: Element, name: str, ignored: set[str]) -> None:
    if element.find(".//img") is not None or "".join(element.itertext()).strip():
        raise unsupported(name, f"has flowed text or HTML (<{element.tag}>)", _OUTLINE_IT)
    if element.tag == "foreignObject" and any(part.attrib for child in element for part in child.iter()):
        ignored.add("HTML (<foreignObject>), as Figma does for an angular gradient or a background blur")


def _keep_tail(dropped: Element, parent: Element, kept: list[Element]) -> None:
    """The text that follows an element is stored with it."""
    if dropped.tail and kept:
        kept[-1].tail = (kept[-1].tail or "") + dropped.tail
    elif dropped.tail:
        parent.text = (parent.text or "") + dropped.tail
