"""The pictures that a rulebook's Markdown names."""

import posixpath
from urllib.parse import unquote

from punchboard.draw.assets import Assets
from punchboard.draw.model import Box, Group
from punchboard.draw.pictures import Art
from punchboard.draw.templates.contents import LOW_DPI
from punchboard.problems import Fault, excerpt
from punchboard.rulebook.document import Artist, Drawn
from punchboard.rulebook.script import ScriptRun


def file_artist(name: str, line: int, least_width: float, assets: Assets, run: ScriptRun) -> Artist:
    """Draws it no larger than it stays sharp at, unless that is under `least_width`."""

    def draw(width: float, height: float) -> Drawn:
        art = _found(name, posixpath.dirname(run.file.replace("\\", "/")), assets)
        scale = min(width / art.width, height / art.height)
        if art.pixels:
            scale = min(scale, max(art.pixels / LOW_DPI * 25.4, least_width) / art.width)
            dpi = art.pixels / (art.width * scale) * 25.4
            if dpi < LOW_DPI - 1:
                message = f"The picture {excerpt(name, 60)} prints at {dpi:.0f} dpi, and will look blurred."
                run.problems.warning("low-resolution", message, run.place(line), "Use one with more pixels.")
        for fault in art.warnings:
            run.problems.warning(fault.code, fault.message, run.place(line), fault.hint)
        if art.suspicion:
            run.problems.suspect(art.suspicion, art.suspicion.message, run.place(line), art.suspicion.hint)
        box = Box(0, 0, art.width * scale, art.height * scale)
        return Drawn(Group((art.draw(box, assets.dpi),), role="art"), box.width, box.height)

    run.line = line
    run.count(0, 1)
    return draw


def _found(name: str, beside: str, assets: Assets) -> Art:
    """From the kit's folder, or from the Markdown file's own, as its editor shows it."""
    # Editors write a space as %20, and GitHub lets ?raw=true follow.
    spellings = [name, unquote(name), unquote(name).partition("?")[0]]
    paths = list(spellings)
    if beside and ":" not in name:
        paths += [posixpath.normpath(posixpath.join(beside, spelling.replace("\\", "/"))) for spelling in spellings]
    faults = []
    for path in dict.fromkeys(paths):
        try:
            return assets.picture(path)
        except Fault as fault:
            faults.append(fault)
    # A picture that is there but cannot be used says more than one that is not there.
    raise min(faults, key=lambda fault: {"missing-picture": 1, "outside-kit": 2}.get(fault.code, 0))
