"""Pieces whose art is one flat colour, so that a pixel tells which face lies under it."""

import math
import random

from punchboard.draw.geometry import ellipse, hexagon, polygon, rectangle
from punchboard.draw.model import BLACK, BLEED, Box, Colour, Group, Path
from punchboard.pieces.model import Face, Piece
from punchboard.problems import Problems, Source
from punchboard.sheets.layout import About, lay_out
from punchboard.sheets.options import SheetOptions

POKER = (63.5, 88.9)
GAME = About("Orchard", "2.1")


def no_text(text, box, **style):
    return Group(())


def colour_of(component, id, side):
    chance = random.Random(f"{component}/{id}/{side}")
    return tuple(chance.randrange(70, 220) for _ in range(3))


def face(size, colour, shape="square"):
    """A black spot above the centre shows which way is up."""
    width, height = size
    spot = Path(rectangle(Box(width / 2, height / 4, 0, 0).grown(1.2)), BLACK)
    ground = Path(rectangle(Box(0, 0, *size).grown(BLEED)), Colour(*(part / 255 for part in colour)))
    return Face(width, height, lambda: Group((ground, spot)), shape)


def piece(component="cards", id="1", size=POKER, copies=1, back=True, shape="square", kind="deck", **more):
    box = Box(0, 0, *size)
    width, height = size
    tabbed = [
        (0, 0),
        (width, 0),
        (width, height * 0.8),
        (width * 0.7, height * 0.8),
        (width * 0.7, height),
        (0, height),
    ]
    outline = {"square": rectangle(box), "round": ellipse(box), "hex": hexagon(box), "net": polygon(tabbed)}[shape]
    front = more.pop("front", None) or face(size, colour_of(component, id, "front"), shape)
    reverse = face(size, colour_of(component, id, "back"), shape) if back else None
    return Piece(component, kind, id, f"Piece {id}", copies, Source("game.yaml", 7), front, outline, reverse, **more)


def deck(count, component="cards", **more):
    return [piece(component, str(number), **more) for number in range(count)]


def board(size=(440, 400), **more):
    return piece("map", "map", size, kind="board", **{"back": False, **more})


def laid(pieces, about=GAME, label=no_text, **options):
    problems = Problems()
    layout = lay_out(pieces, SheetOptions(**options), about, label, problems)
    assert [problem for problem in problems if problem.severity != "note"] == []
    return layout


def random_case(seed):
    chance = random.Random(seed)
    options = {
        "paper": chance.choice(["a4", "letter", "legal", "a3", "300x220", "250x250"]),
        "orientation": chance.choice(["portrait", "landscape"]),
        "backs": ["duplex", "fold", "separate", "duplex", "none"][seed % 5],
        "flip": chance.choice(["long", "short"]),
        "margin": chance.choice([0, 4, 6.35, 10]),
        "bleed": chance.choice([0, 1.5, 3, 3, 6]),
        "bleed_on": chance.choice(["outer", "outer", "each"]),
        "marks": chance.choice(["crosses", "ticks", "lines", "outlines", "none"]),
    }
    pieces = []
    for name in "abcde"[: chance.randint(1, 5)]:
        size = chance.choice(
            [POKER, POKER, (44, 68), (69.85, 120.65), (20, 20), (chance.uniform(16, 110), chance.uniform(16, 70))]
        )
        shape = chance.choice(["square"] * 4 + ["round", "hex", "net"])
        backed, stock = chance.choice([0, 0.5, 1, 1]), chance.choice(["card", "card", "paper"])
        for number in range(chance.choice([1, 2, 8, 9, 10, 18, chance.randint(1, 30)])):
            copies = chance.choice([1, 1, 1, 3])
            pieces.append(piece(name, str(number), size, copies, chance.random() < backed, shape, stock=stock))
    if chance.random() < 0.25:
        size = chance.uniform(300, 700), chance.uniform(100, 500)
        pieces.append(board(size, back=options["backs"] != "fold" and chance.random() < 0.3))
    return pieces, options


def upwards(entry, distance):
    """The point on the page that lies this far from a face's centre towards its top."""
    x, y = Box(*entry["box"]).centre
    angle = math.radians(entry["rotation"])
    return x + distance * math.sin(angle), y - distance * math.cos(angle)
