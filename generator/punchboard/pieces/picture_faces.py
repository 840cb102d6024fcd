"""A face that is one picture. Finished art keeps its bleed outside the cut, is turned to fit, and loses little."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from punchboard.draw import geometry
from punchboard.draw.assets import Assets
from punchboard.draw.model import BLEED, Box, Group
from punchboard.draw.pictures import Art, pdf_cutting
from punchboard.draw.pictures.card_sizes import size_by_shape, size_name, stated_size
from punchboard.draw.pictures.fitting import SLIGHT_CROP, USUAL_DPI, Fitting, Size, fit_face, share_lost
from punchboard.draw.pictures.parts import names_a_part, read_part
from punchboard.draw.templates.bound import BoundTemplate
from punchboard.draw.templates.surface import Surface
from punchboard.kit.fields import is_field
from punchboard.kit.model import Component, Row
from punchboard.kit.nodes import Node, ScalarNode, node_of
from punchboard.problems import Fault, Problems, Source, excerpt

if TYPE_CHECKING:
    from punchboard.draw.pictures.cuttings import PdfCutting

_PIXEL_SIZES = tuple(25.4 / dpi for dpi in USUAL_DPI)
_SVG_UNIT = 25.4 / 96
_HEAVY_CROP = 0.1  # worth a warning even in a kit that is not of finished art
# A turned back goes the other way, so that its top lies behind the top of a turned front.
_TURNS = {"front": 90, "back": -90}


class PictureFaces:
    def __init__(
        self,
        component: Component,
        surface: Surface,
        assets: Assets,
        problems: Problems,
        bind: Callable[[Node, Surface], BoundTemplate],
    ) -> None:
        self._surface, self._assets, self._problems, self._bind = surface, assets, problems, bind
        self._finished: bool = component.settings.get("finished", False)
        self._is_sized = "size" in component.settings
        self._bleed: float | None = component.settings.get("art_bleed")
        self._fit: str = component.settings.get("fit", "")
        self._templates: dict[tuple[str, Source], BoundTemplate] = {}
        self._reported: set[tuple[float, float]] = set()

    def draw(self, name: ScalarNode, side: str, row: Row) -> Group:
        try:
            art = self._assets.picture(name.strip())
        except Fault:  # the template reports it, and marks the piece
            return self._template(name, self._surface, {}).draw({"picture": name}, row.source, row.name)
        cutting = pdf_cutting(art.content)
        fitting = self._fitting(art, name, self._finished)
        fit = self._fit or ("contain" if self._finished and fitting.lost > SLIGHT_CROP else "cover")
        if (art.width, art.height) not in self._reported:
            self._reported.add((art.width, art.height))
            self._report(name, art, fitting, row.source)
        surface = self._surface
        if fitting.turned:
            surface = surface._replace(width=surface.height, height=surface.width)
        if cutting:
            drawing = self._from_pdf(art, cutting, surface.box.grown(fitting.bleed), fit)
        else:
            keys = {"fit": fit, "bleed": str(fitting.bleed)} if fitting.bleed else {"fit": fit}
            drawing = self._template(name, surface, keys).draw({"picture": name}, row.source, row.name)
        if not fitting.turned:
            return drawing
        return Group((drawing,), geometry.placement(surface.width, surface.height, self._surface.box, _TURNS[side]))

    def _fitting(self, art: Art, name: str, finished: bool) -> Fitting:
        piece: Size = self._surface.width, self._surface.height
        bleed = self._bleed
        if (own := _stated_bleed(art, name)) is not None:
            bleed = own * max(piece) / (max(art.width, art.height) - 2 * own)  # it grows or shrinks with the card
        elif bleed is None and not finished:
            bleed = 0
        scales = _PIXEL_SIZES if art.pixels else (1.0, _SVG_UNIT)
        return fit_face((art.width, art.height), piece, scales, bleed, may_turn=finished)

    def _template(self, name: ScalarNode, surface: Surface, keys: dict[str, str]) -> BoundTemplate:
        source = name.source
        if (name, source) not in self._templates:
            # A file's name is never a field, whatever it holds.
            layer = {"picture": "{{ picture }}" if is_field(name) else name, **keys}
            self._templates[name, source] = self._bind(node_of({"layers": {"picture": layer}}, source), surface)
        return self._templates[name, source]

    def _from_pdf(self, art: Art, cutting: "PdfCutting", box: Box, fit: str) -> Group:
        from punchboard.draw.pictures.edges import spread_edges

        placed = box
        if fit != "stretch":
            choose = min if fit == "contain" else max
            scale = choose(box.width / art.width, box.height / art.height)
            width, height = art.width * scale, art.height * scale
            placed = Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)
        drawn = art.draw(placed, self._assets.dpi)
        leaves_borders = fit == "contain" and share_lost((art.width, art.height), (box.width, box.height)) > 0.01
        items = (drawn,) if leaves_borders else (spread_edges(cutting, placed), drawn)
        return Group(items, clip=geometry.rectangle(box.grown(BLEED + box.x)), role="art")

    def _report(self, name: str, art: Art, fitting: Fitting, source: Source) -> None:
        """Once for each size of picture."""
        problems, which = self._problems, f"{excerpt(name, 60)}, like any picture of its size,"
        if not self._finished:
            self._report_in_kit(which, fitting, self._fitting(art, name, finished=True), source)
            return
        is_told = (art.height, art.width) in self._reported and art.width != art.height  # of its turned likeness
        if fitting.bleed and self._bleed is None and _stated_bleed(art, name) is None and not is_told:
            message = f"{which} is taken to have {fitting.bleed:.1f} mm of bleed, which is cut off."
            problems.note("art-bleed", message, source, "If it has none, give --art-bleed 0 ('art_bleed: 0' in a kit).")
        if fitting.turned:
            problems.note("art-turned", f"{which} is turned to fit.", source)
        if fitting.lost > SLIGHT_CROP and not self._fit:
            message = f"{which} is not the shape of the piece, so it is printed whole, with white borders."
            hint = f"--fit cover ('fit: cover' in a kit) fills the piece, and crops {fitting.lost:.0%} of the picture."
            mend = ("--fit", "cover")
            if not self._is_sized and art.pixels:
                shape = art.width, art.height
                mend = ("--size", size_name(stated_size(shape, None) or size_by_shape(shape)))
                hint = f"It suits the size {mend[1]}. {hint}"
            problems.warning("art-shape", message, source, hint, mend)

    def _report_in_kit(self, which: str, fitting: Fitting, as_finished: Fitting, source: Source) -> None:
        if as_finished.bleed and self._bleed is None and not fitting.bleed:
            message = f"{which} seems to have {as_finished.bleed:.1f} mm of bleed, which prints inside the cut."
            hint = "Give the component 'finished: yes' to cut it off, or 'art_bleed: 0' if there is none."
            self._problems.warning("art-bleed", message, source, hint)
        elif fitting.lost > _HEAVY_CROP and not self._fit:
            message = f"{which} is not the shape of the piece, so {fitting.lost:.0%} of it is cropped."
            hint = "Give the component 'finished: yes' to turn it or print it whole, or 'fit: cover' if that is meant."
            self._problems.warning("art-shape", message, source, hint)


def _stated_bleed(art: Art, name: str) -> float | None:
    """In the picture's own units, if it is cut from a page or a sheet at a known place."""
    if cutting := pdf_cutting(art.content):
        return cutting.bleed
    return read_part(name).bleed if names_a_part(name) else None
