"""A tuck box, sized from the cards that it holds."""

import math
from collections.abc import Iterator
from dataclasses import replace

from punchboard.draw import geometry
from punchboard.draw.model import Box, Point
from punchboard.draw.templates.surface import Surface
from punchboard.kit.model import Component, Kit
from punchboard.pieces.context import PieceContext, piece_of, safe_margin
from punchboard.pieces.model import Face, Piece
from punchboard.pieces.nets import FLAP_BLEED, NetPanel, flap, net_face
from punchboard.problems import Fault, excerpt, suggest

THICKNESS = 0.32  # of one sheet of 250 to 300 gsm card

_PLAY = 1.5  # so that cards cut by hand still slide in
_THINNEST = 8.0
_GLUED = 9.0
_TONGUE = 14.0


def inside(component: Component, kit: Kit) -> tuple[float, float, float]:
    """The width, height and depth between the folds."""
    decks = {name: part for name, part in kit.components.items() if part.traits.cards}
    for name in component.settings.get("holds", ()):
        if name not in decks:
            raise Fault("missing-component", f"There is no deck {excerpt(name)}.", suggest(name, decks), name.source)
    held = [decks[name] for name in dict.fromkeys(component.settings.get("holds", decks))]
    if not held:
        raise Fault("missing-component", "A box needs a deck to hold.", "Add a deck, or remove the box.")
    thickness = component.settings.get("thickness", THICKNESS)
    # The box's own stock takes room at each fold, and twice more where the flap and the tongue lie inside it.
    spare = _PLAY + 3 * THICKNESS
    width, height = max(min(deck.size) for deck in held), max(max(deck.size) for deck in held)
    depth = max(_THINNEST, sum(deck.count for deck in held) * thickness + spare)
    return round(width + spare, 2), round(height + spare, 2), round(depth, 2)


def tuck_box(component: Component, context: PieceContext) -> Iterator[Piece]:
    """From the left: a side, the front, a side, the back and a glue flap. The lid hangs on the back."""
    width, height, depth = inside(component, context.kit)
    (design,) = context.designs(component, Surface(width, height, safe=safe_margin(component)))
    front, back = design.front, design.back or design.front

    def spine(length: float) -> Face:
        plain = {key: value for key, value in component.settings.items() if key not in ("front", "back")}
        if "side" in plain:
            plain["front"] = plain["side"]
        edge = replace(component, settings=plain)
        return next(context.designs(edge, Surface(length, depth, safe=0.5), "spine")).front

    long_edge, short_edge = spine(height), spine(width)
    tongue = min(_TONGUE, height / 4)
    # The edges of the panels, from the left.
    xs = [0, depth, depth + width, 2 * depth + width, 2 * (depth + width)]
    top = tongue + depth
    bottom = top + height
    dust, glued = min(0.8 * depth, width / 3, 14), min(_GLUED, 0.8 * depth)

    lid = flap((xs[3], tongue), (xs[4], tongue), tongue, min(5, width / 6))
    dust_flaps = [flap((xs[n], top), (xs[n + 1], top), dust, depth / 5) for n in (0, 2)]
    seam = flap((xs[4], top), (xs[4], bottom), glued, glued / 2)
    floor = [flap((xs[4], bottom), (xs[3], bottom), 0.85 * depth, min(3, depth / 3))]
    floor += [flap((xs[n + 1], bottom), (xs[n], bottom), dust, depth / 5) for n in (2, 0)]
    rim = [
        *dust_flaps[0],
        *_notch(xs[1] + width / 2, top, min(8, 0.6 * tongue, width / 4)),
        *dust_flaps[1],
        *lid,
        *seam,
        *floor[0],
        *floor[1],
        *((xs[2], bottom + depth), (xs[1], bottom + depth)),
        *floor[2],
    ]
    b = FLAP_BLEED
    panels = [
        NetPanel(long_edge, Box(xs[0], top, depth, height), (3 * b, 0, b, 3 * b), 270),
        NetPanel(long_edge, Box(xs[2], top, depth, height), (3 * b, 0, b, 0), 90),
        NetPanel(front, Box(xs[1], top, width, height), (3 * b, 0, 0, 0)),
        NetPanel(back, Box(xs[3], top, width, height), (0, b, b, 0)),
        NetPanel(short_edge, Box(xs[3], tongue, width, depth), (3 * b, 3 * b, 0, b), 180),
        NetPanel(short_edge, Box(xs[1], bottom, width, depth), (0, b, 3 * b, b)),
    ]
    lock = min(4, width / 8)
    folds = (
        *(((x, top), (x, bottom)) for x in xs[1:]),
        *(((xs[start], top), (xs[end], top)) for start, end in ((0, 1), (2, 4))),
        ((0, bottom), (xs[4], bottom)),
        ((xs[3] + lock, tongue), (xs[4] - lock, tongue)),
    )
    # The slits catch the dust flaps, and hold the lid shut.
    slits = geometry.polyline([(xs[3], tongue), (xs[3] + lock, tongue)])
    slits += geometry.polyline([(xs[4] - lock, tongue), (xs[4], tongue)])
    net = net_face(xs[4] + glued, bottom + depth, panels)
    piece = piece_of(component, design, net, geometry.polygon(list(dict.fromkeys(rim))))
    flaps = tuple(map(geometry.polygon, [seam, *floor]))
    yield replace(piece, folds=folds, slits=slits, flaps=flaps, folding="tuck-box", sides=(front, back))


def _notch(x: float, y: float, radius: float) -> list[Point]:
    """For a thumb to lift the lid."""
    return [(x - radius * math.cos(math.pi * n / 16), y + radius * math.sin(math.pi * n / 16)) for n in range(17)]
