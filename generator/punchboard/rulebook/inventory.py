"""What a kit can say of itself: its components, its cards and its credits."""

from functools import partial

from punchboard.bundled import FONT_NAMES
from punchboard.draw import geometry
from punchboard.draw.credit import credit_for
from punchboard.draw.model import Glyphs
from punchboard.kit.model import Component
from punchboard.kit.own_words import OwnWords
from punchboard.kit.tables import column_key
from punchboard.pieces.context import PieceContext
from punchboard.pieces.model import count_of
from punchboard.rulebook.artwork import Artwork, back_of, fanned, side_by_side
from punchboard.rulebook.document import Artist, Drawn, RichText

_NOT_WORDS = ("art", "count", "print", "color", "id", "icon")
_MOST_COLUMNS = 7
_FACES_SEARCHED = 12  # of each component, for their fonts


def tiles(context: PieceContext, artwork: Artwork, line: int) -> list[tuple[Artist, RichText, RichText]]:
    found: list[tuple[Artist, RichText, RichText]] = []
    for name, pieces in artwork.pieces.items():
        part, copies = context.kit.components[name], count_of(pieces.values())
        amount = context.assets.own_words.amount(copies, part.traits.nouns(part.size))
        found.append(
            (partial(_thumbnail, artwork, part), RichText.plain(part.title, line), RichText.plain(amount, line))
        )
    return found


def _thumbnail(artwork: Artwork, part: Component, width: float, height: float) -> Drawn:
    faces = artwork.samples(part.name, part.traits.samples)
    if not part.traits.cards:
        return side_by_side([artwork.cut_out(face) for face in faces], width, height)
    if back := back_of(next(iter(artwork.pieces[part.name].values()))):
        faces = [back, *faces[-2:]]
    return fanned([artwork.cut_out(face) for face in faces]).within(width, height)


def index(deck: Component, own_words: OwnWords) -> list[list[str]]:
    """A header, then each design with its copies and its words."""
    hidden = {column_key(header) for header in deck.settings.get("hide", ())}
    columns = [
        column
        for column in deck.columns
        if (column.role or column.key) not in _NOT_WORDS
        and column.key not in hidden
        and any(row.cells[column.key].strip() for row in deck.rows)
    ]
    if any(column.role in ("name", "text") for column in columns):
        columns = [column for column in columns if column.role not in ("front", "back", "flavour")]
    columns = sorted(columns, key=lambda column: column.role not in ("name", "type", "text"))[:_MOST_COLUMNS]
    columns.sort(key=lambda column: {"name": 0, "type": 1, "text": 3}.get(column.role, 2))
    copies: dict[tuple[str, ...], int] = {}
    for row in deck.rows:
        cells = tuple(row.cells[column.key] for column in columns) or (row.name,)
        copies[cells] = copies.get(cells, 0) + row.count
    header = [column.header[:1].upper() + column.header[1:].replace("_", " ") for column in columns] or ["Name"]
    if header[0] == "Name":  # which is also what a plain list of rows is headed
        header[0] = own_words("Name")
    return [
        [header[0], own_words("Copies"), *header[1:]],
        *([cells[0], str(count), *cells[1:]] for cells, count in copies.items()),
    ]


def credits(context: PieceContext, artwork: Artwork) -> list[str]:
    assets, own_words = context.assets, context.assets.own_words
    names = {assets.fonts.family(use).name for use in ("title", "body", "flavour")}
    faces = [face for name in artwork.pieces for face in artwork.samples(name, _FACES_SEARCHED)]
    runs = [leaf for face in faces for leaf, _ in geometry.leaves(artwork.art(face)) if isinstance(leaf, Glyphs)]
    files = {word.font.name for run in runs for word in run.words}
    for name in FONT_NAMES:
        if any(file.startswith((name.replace(" ", "") + "400", name.replace(" ", "") + "700")) for file in files):
            names.add(name)
    own = [family.name.rpartition("/")[2] for family in assets.fonts.own.values()]
    bundled = [name for name in FONT_NAMES if name in names and name not in own]
    fonts = _listed(own, own_words)
    if bundled:
        licensed = own_words("{fonts}, under the SIL Open Font Licence", fonts=_listed(bundled, own_words))
        fonts = own_words("{bundled}; and in {own}", bundled=licensed, own=fonts) if own else licensed
    backs = [back_of(next(iter(pieces.values()))) for pieces in artwork.pieces.values()]
    credit = credit_for(artwork.art(face) for face in [*faces, *backs] if face)
    icons = f" {own_words(credit)}." if credit else ""
    return [str(context.kit.settings.get("credits", "")), own_words("Set in {fonts}.", fonts=fonts) + icons]


def _listed(names: list[str], own_words: OwnWords) -> str:
    if len(names) < 2:
        return "".join(names)
    return own_words("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])
