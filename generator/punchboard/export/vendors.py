"""The `tgc` and `mpc` exports: cards at the pixel sizes of a print-on-demand vendor."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from punchboard.export.faces import FaceRef
from punchboard.export.job import ExportJob, ExportOptions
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


class Product(NamedTuple):
    """One size of card that a vendor sells."""

    pixels: tuple[int, int]  # upright, with bleed
    sold_as: str = ""  # the vendor's name for it, where ours would mislead


class Vendor(NamedTuple):
    name: str
    products: Mapping[str, Product]  # by our name for the size

    def nearest(self, size: tuple[float, float]) -> tuple[str, bool]:
        """The name of the nearest size, and whether it is the same."""
        distance, name = min((math.dist(sorted(size), SIZES[name]), name) for name in self.products)
        return name, distance <= _SAME

    def select(self, kit: Kit, pieces: Sequence[Piece], options: ExportOptions, problems: Problems) -> list[Piece]:
        """The cards that this vendor can print. The rest are reported."""
        kept: list[Piece] = []
        for component, _, members in by_component(kit, pieces):
            size, offered = self.nearest(component.size)
            if not component.traits.cards:
                message = f"{excerpt(component.name)} is not a deck of cards, so it is left out."
                hint = "Print it with `punchboard build --only`, or export it as pdf for a print shop."
                problems.note("left-out", message, component.source, hint)
            elif members[0].front.outline:
                message = f"{excerpt(component.name)} has an outline of its own, and {self.name} cuts plain cards."
                hint = "Remove its 'outline', or export it as pdf for a print shop, which gives a die line."
                problems.error("vendor-size", message, component.source, hint)
            elif not offered:
                _report_size(self, component, size, problems)
            else:
                kept += members
                _advise(self.products[size], component, members, problems)
        return kept

    def plan(self, job: ExportJob) -> ExportPlan:
        plan = ExportPlan()
        names: dict[FaceRef, str] = {}
        for component, stem, members in by_component(job.kit, job.pieces):
            names |= name_faces(stem, members, job.digests, ".png")
            size, _ = self.nearest(component.size)
            pixels = self.products[size].pixels
            for name, piece, side in distinct_faces(members, names):
                cell = _upright(FaceRef.of(piece, side), component.size, pixels)
                plan.images.append(PlannedImage(name, pixels, DPI, (cell,)))
        plan.documents[QUANTITIES] = partial(quantities, job.pieces, names)
        return plan


GAME_CRAFTER = Vendor(
    "The Game Crafter",
    {
        "poker": Product((825, 1125)),
        "standard": Product((825, 1125), "Euro Poker"),
        "bridge": Product((750, 1125)),
        "mini": Product((600, 825)),
        "tarot": Product((900, 1500)),
        "square": Product((825, 825), "Small Square"),
        "large-square": Product((1125, 1125), "Square"),
    },
)
MAKE_PLAYING_CARDS = Vendor(
    "MakePlayingCards",
    {
        "poker": Product((822, 1122)),
        "standard": Product((816, 1110), "63 x 88 mm"),
        "tarot": Product((897, 1497)),
    },
)


def _upright(view: FaceRef, size: tuple[float, float], pixels: tuple[int, int]) -> ImageCell:
    """At true size, with as much bleed as fills the image."""
    width, height = size
    across, down = (count * 25.4 / DPI for count in pixels)
    if width <= height:
        return ImageCell(view, pixels, bleed=((across - width) / 2, (down - height) / 2))
    # Opposite ways, so that the tops of the two sides share an edge of the card.
    turn = 90 if view.side == "front" else 270
    return ImageCell(view, pixels, bleed=((down - width) / 2, (across - height) / 2), turn=turn)


def _advise(product: Product, component: Component, cards: Sequence[Piece], problems: Problems) -> None:
    name, source = excerpt(component.name), component.source
    if product.sold_as:
        problems.note("vendor-size", f"Order {name} as {product.sold_as} cards.", source)
    if component.size[0] > component.size[1]:
        problems.note("turned", f"{name} is landscape, so its cards are turned upright.", source)
    backless = sum(card.back is None for card in cards)
    if backless:
        message = f"{name} has no back for {backless:,} of its {len(cards):,} designs."
        problems.note("no-back", message, source, "Give the deck a 'back', or choose one as you order.")


def _report_size(vendor: Vendor, component: Component, nearest: str, problems: Problems) -> None:
    message = "{} is {:g} x {:g} mm, which is not among the sizes known for {}. The nearest is {}, {:g} x {:g} mm."
    message = message.format(excerpt(component.name), *component.size, vendor.name, nearest, *SIZES[nearest])
    size = f"{nearest}-landscape" if component.size[0] > component.size[1] else nearest
    hint = f"Give it the size {size}, or export it as png with the --bleed that the vendor's template asks for."
    problems.error("vendor-size", message, component.source, hint)
