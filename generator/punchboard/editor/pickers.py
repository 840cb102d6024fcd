"""What the page's pickers offer: templates, fonts, icons and the kit's pictures, each as it would print."""

import os
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from punchboard import bundled
from punchboard.draw.assets import Assets
from punchboard.draw.model import BLACK, Box, Group, Page
from punchboard.draw.pictures import SUFFIXES
from punchboard.editor.cards import Card, page_of
from punchboard.kit import installed_fonts
from punchboard.kit.model import Component, Kit
from punchboard.kit.nodes import ScalarNode
from punchboard.kit.schema import hyphenated
from punchboard.pieces.context import PieceContext
from punchboard.problems import Fault, Problems
from punchboard.workflow.catalogue import catalogue

MOST_OFFERED = 120
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_MOST_FOLDERS = 2_000
_ROWS_SAMPLED = 40  # A measured template studies its deck, and this much of one is enough.
_FOR_OTHER_PIECES = ("board", "space", "spine", "chit", "counter", "standup")
_MOST_USEFUL = ("game-card", "illustrated", "full-art", "plain", "picture-card", "prompt-card", "back")
_FIRST_ICONS = """
    two-coins hearts broadsword shield crown star-swirl lightning-arc flame water-drop oak-leaf skull-crossed-bones
    potion-ball scroll-unfurled cut-diamond key hourglass compass castle dragon-head wolf-head wizard-staff bow-arrow
    rolling-dices card-draw footprint sun moon anchor rocket ringed-planet gears magnifying-glass wheat stone-block
    wood-pile fox-head owl frog sailboat treasure-map open-chest trophy round-star meeple eyeball brain fist
"""


def choices(what: str, words: str, kit: Kit, assets: Assets) -> list[dict[str, Any]]:
    """The fonts, icons or pictures that hold all the words."""
    wanted, installed = hyphenated(words).split("-"), set[str]()
    if what == "font":
        names = [*kit.settings.get("fonts", ()), *_files(kit, _FONT_SUFFIXES), *bundled.TEXT_FONTS]
        installed = installed_fonts.families().keys() - {*names, *bundled.FONT_NAMES}
        names += [*bundled.DISPLAY_FONTS, *sorted(installed)]
    elif what == "picture":
        names = _files(kit, SUFFIXES)
    elif words.strip():
        # Whole words first, so that 'rat' finds the rat before the pirate.
        names = sorted(assets.icons.names(), key=lambda name: (not {*wanted} <= {*name.split("-")}, len(name)))
    else:
        names = [*kit.settings.get("icons", ()), *(name for name in _FIRST_ICONS.split() if name in assets.icons)]
    found = (name for name in dict.fromkeys(map(str, names)) if all(word in name.casefold() for word in wanted))
    return [{"name": name, "about": "", "installed": name in installed} for name in islice(found, MOST_OFFERED)]


def with_installed_font(kit: Kit, name: str) -> Assets:
    fonts = {**kit.settings.get("fonts", {}), name: {"installed": name}}
    return Assets(kit.folder, {**kit.settings, "fonts": fonts}, kit.vars)


def _files(kit: Kit, suffixes: tuple[str, ...]) -> list[str]:
    found = []
    for folder, inner, files in islice(os.walk(kit.folder.root), _MOST_FOLDERS):
        inner[:] = sorted(name for name in inner if name[0] != "." and name != "output")
        found += [Path(folder, name) for name in sorted(files) if name[0] != "." and name.lower().endswith(suffixes)]
    return [kit.folder.name_of(path) for path in found]


def templates(kit: Kit, component: Component, side: str) -> list[dict[str, str]]:
    """Those that suit this side of this kind of piece come first."""

    def unsuited(name: str) -> tuple[bool, bool, bool]:
        is_back = "back" in name.split("-")
        is_for_others = name in _FOR_OTHER_PIECES if component.traits.cards else name != component.traits.template
        return is_back != (side == "back"), is_for_others, name not in (*own, *_MOST_USEFUL)

    own = {hyphenated(name): "One of this kit's own." for name in kit.settings.get("templates", ())}
    known = {**dict(catalogue("templates")), **own}
    return [{"name": name, "about": known[name]} for name in sorted(known, key=unsuited)]


def sample(what: str, name: str, kit: Kit, assets: Assets) -> Page:
    """Of a font, an icon or a picture."""
    if what == "font":
        fonts = kit.settings.get("fonts", {})
        if name not in fonts and name not in bundled.FONT_NAMES and name in installed_fonts.families():
            fonts = {name: {"installed": name}}
        lettering = Assets(assets.folder, {"fonts": fonts, "theme": {"fonts": {"body": name}}}, {})
        words = lettering.label("Quick fox 123", Box(1, 0, 42, 11), size=17, align="center", valign="middle")
        return Page(44, 11, words)
    if what == "icon":
        return Page(12, 12, Group((assets.icons.draw(name, Box(0, 0, 12, 12), BLACK),)))
    art = assets.picture(name)
    scale = 30 / max(art.width, art.height)
    box = Box(0, 0, art.width * scale, art.height * scale)
    return Page(box.width, box.height, Group((art.draw(box, 150),)))


def template_sample(kit: Kit, component: Component, card: Card, side: str, template: str) -> Page:
    """This card, as it would look."""
    settings = {**component.settings, side: ScalarNode(template, component.source)}
    settings.pop("overflow", None)
    rows = tuple({row.id: row for row in (card.row, *component.rows[:_ROWS_SAMPLED])}.values())
    trial = replace(component, settings=settings, rows=rows)
    context = PieceContext(kit, Problems())
    design = next(context.designs(trial, card.origin("front").bound.surface))
    face = design.back if side == "back" else design.front
    if face is None:
        raise Fault("no-face", "There is nothing to show.")
    return page_of(face)
