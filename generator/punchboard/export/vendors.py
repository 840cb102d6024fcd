"""The `tgc` and `mpc` exports: cards at the pixel sizes of a print-on-demand vendor."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from punchboard.export.faces import Digests, FaceRef
from punchboard.export.plan import (
    QUANTITIES,
    ExportPlan,
    ImageCell,
    PlannedImage,
    by_component,
    distinct_faces,
    name_faces,
    quantities,
)
from punchboard.kit.model import Component, Kit
from punchboard.kit.values import SIZES
from punchboard.pieces.model import Piece
from punchboard.problems import Problems, excerpt

DPI = 300
_SAME = 0.1  # mm


class Vendor(NamedTuple):
    name: str
    pixels: Mapping[str, tuple[int, int]]  # upright, with bleed, by the name of the card's size
    sold_as: Mapping[str, str]  # sizes that are ordered as a slightly larger one

    def nearest(self, size: tuple[float, float]) -> tuple[str, bool]:
        """The name of the nearest size, and whether it is the same."""
        distance, name = min((math.dist(sorted(size), SIZES[name]), name) for name in self.pixels)
        return name, distance <= _SAME


VENDORS = {
    "tgc": Vendor(
        "The Game Crafter",
        {
            "poker": (825, 1125),
            "standard": (825, 1125),
            "bridge": (750, 1125),
            "mini": (600, 825),
            "tarot": (900, 1500),
            "square": (825, 825),
            "large-square": (1125, 1125),
        },
        {"standard": "poker"},
    ),
    "mpc": Vendor("MakePlayingCards", {"poker": (822, 1122), "tarot": (897, 1497)}, {}),
}


def orderable(vendor: Vendor, kit: Kit, pieces: Sequence[Piece], problems: Problems) -> list[Piece]:
    """The cards that this vendor can print. The rest are reported."""
    kept: list[Piece] = []
    for component, _, members in by_component(kit, pieces):
        name, source = excerpt(component.name), component.source
        size, offered = vendor.nearest(component.size)
        if not component.traits.cards:
            hint = "Print it with `punchboard build --only`, or export it as pdf for a print shop."
            problems.note("left-out", f"{name} is not a deck of cards, so it is left out.", source, hint)
        elif not offered:
            _report_size(vendor, component, size, problems)
        else:
            kept += members
            if larger := vendor.sold_as.get(size):
                message = f"Order {name} as {larger} cards, which are cut up to 0.5 mm further out."
                problems.note("vendor-size", message, source)
            if component.size[0] > component.size[1]:
                problems.note("turned", f"{name} is landscape, so its cards are turned upright.", source)
            if bare := sum(piece.back is None for piece in members):
                message = f"{name} has no back for {bare:,} of its {len(members):,} designs."
                problems.note("no-back", message, source, "Give the deck a 'back', or choose one as you order.")
    return kept


def _report_size(vendor: Vendor, component: Component, nearest: str, problems: Problems) -> None:
    message = "{} is {:g} x {:g} mm, which is not among the sizes known for {}. The nearest is {}, {:g} x {:g} mm."
    message = message.format(excerpt(component.name), *component.size, vendor.name, nearest, *SIZES[nearest])
    size = f"{nearest}-landscape" if component.size[0] > component.size[1] else nearest
    hint = f"Give it the size {size}, or export it as png with the --bleed that the vendor's template asks for."
    problems.error("vendor-size", message, component.source, hint)


def plan_order(vendor: Vendor, kit: Kit, cards: Sequence[Piece], digests: Digests) -> ExportPlan:
    plan = ExportPlan()
    names: dict[FaceRef, str] = {}
    for component, stem, members in by_component(kit, cards):
        names |= name_faces(stem, members, digests, ".png")
        (width, height), pixels = component.size, vendor.pixels[vendor.nearest(component.size)[0]]
        across, down = (count * 25.4 / DPI for count in (pixels[::-1] if width > height else pixels))
        bleed = (across - width) / 2, (down - height) / 2
        for name, piece, side in distinct_faces(members, names):
            # Opposite ways, so that the tops of the two sides share an edge of the card.
            turn = 0 if width <= height else 90 if side == "front" else 270
            plan.images.append(
                PlannedImage(name, pixels, DPI, (ImageCell(FaceRef.of(piece, side), pixels, bleed, turn),))
            )
    plan.documents[QUANTITIES] = partial(quantities, cards, names)
    return plan
