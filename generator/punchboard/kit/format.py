"""Every key of game.yaml."""

import re
from fractions import Fraction

from punchboard.kit import limits, values
from punchboard.kit.language import language_tag
from punchboard.kit.nodes import ListNode, MapNode, Node, ScalarNode
from punchboard.kit.read_options import ALLOWABLE, NO_HEADER, READ_AS
from punchboard.kit.schema import (
    FLAG,
    TEXT,
    FieldType,
    ListOf,
    Measure,
    Named,
    OneOf,
    Raw,
    Record,
    Scalar,
    Schema,
    Settings,
    between,
    length_between,
)
from punchboard.kit.usual_rows import DIE_EDGES
from punchboard.problems import Fault, Problems, excerpt

FORMAT = 1

_LENGTH = length_between(0, limits.PIECE_MM)
_SIZE = Measure(values.size, tuple(values.NAMED_SIZES))
_POINT = ListOf(_LENGTH, lengths=(2,))
_FROM_TO = re.compile(r"([+-]?[0-9]{1,6})\s*(?:-|–|\.\.|to)\s*([+-]?[0-9]{1,6})")
_TEMPLATE = Raw(described={"$ref": "#/$defs/template"})
_Keys = dict[str, tuple[FieldType, str]]

_ROUTE: _Keys = {
    "path": (TEXT, "SVG path data in mm, along which the spaces are spread evenly."),
    "points": (ListOf(_POINT), "Corners to spread the spaces along, or one [x, y] for each space."),
}
GRID = Record(
    {
        "shape": (OneOf(("square", "hex")), "The shape of a space."),
        "map": (TEXT, "A text file with one symbol for each space, or the map itself."),
        "cell": (length_between(5, 500), "The width of a space."),
        "diagonals": (FLAG, "Whether squares that meet at a corner are linked."),
        "coordinates": (FLAG, "Whether to print letters and numbers along the edges."),
        "legend": (Named(Raw()), "The cells of each symbol. `blocked: yes` makes it scenery."),
    },
    required=("map",),
    short="map",
)
BRANCH = Record(
    {
        "from": (TEXT, "The space at which it leaves."),
        "to": (TEXT, "The space at which it joins again."),
        "spaces": (Scalar(values.span), "Its spaces, such as 34-44."),
        **_ROUTE,
    },
    required=("from", "spaces"),
)
TRACK = Record(
    {
        "shape": (OneOf(("snake", "loop", "spiral")), "A ready-made route. A loop leads back to its start."),
        "spaces": (between(values.whole, 1, limits.SPACES), "The number of the last space. The start is space 0."),
        "cell": (_SIZE, "The size of a space."),
        "columns": (between(values.whole, 2, limits.SPACES), "Spaces across a snake or a loop."),
        **_ROUTE,
        "branches": (Named(BRANCH), "Side routes by name. The main line is every space that is on none."),
    },
    required=("spaces",),
    short="spaces",
)
GRAPH = Record(
    {
        "points": (Named(_POINT), "The [x, y] of each space, by name."),
        "links": (ListOf(ListOf(TEXT)), "Lists of spaces, each linked to the next in its list."),
        "one_way": (FLAG, "Whether links lead only forwards."),
        "cell": (_SIZE, "The size of a space."),
    },
    required=("points",),
)


def _header_lines(text: str) -> tuple[int, int]:
    """The first and the last."""
    if text.strip().lower() in ("none", "no", "0"):
        return NO_HEADER, NO_HEADER
    numbers = [part.strip() for part in text.split("-")]
    if len(numbers) > 2 or not all(part.isdecimal() and len(part) < 8 for part in numbers):
        raise Fault("bad-value", f"{excerpt(text)} is not a line's number.", "Write one such as 2 or 2-3, or none.")
    return min(map(int, numbers)), max(map(int, numbers))


def _line_spans(text: str) -> tuple[range, ...]:
    """From `2-5,8-`. There are none for `all`."""
    if text.strip().lower() == "all":
        return ()
    parts = [part.strip() for part in text.split(",")]
    limits.enforce(len(parts), limits.LINE_SPANS, "ranges of lines")
    spans = [values.span(part.removesuffix("-")) for part in parts]
    open_ended = (part.endswith("-") for part in parts)
    return tuple(
        range(span.start, limits.TABLE_LINES) if is_open else span
        for span, is_open in zip(spans, open_ended, strict=True)
    )


def _sides(text: str) -> int:
    sides = values.whole(text.strip().lower().removeprefix("d"))
    if sides not in DIE_EDGES:
        hint = f"Use 4, 6, 8, 10, 12 or 20. For any other number, draw from a hat: kind: chits, sides: {sides}."
        raise Fault("bad-value", f"No die of {sides} sides can be folded.", hint)
    return sides


def _dial_numbers(text: str) -> range:
    if not (ends := _FROM_TO.fullmatch(text.strip().replace("−", "-"))):
        raise Fault("bad-value", f"{excerpt(text)} is not a range.", "Write one such as 0-20, or -5 to 5.")
    first, last = int(ends[1]), int(ends[2])
    numbers = range(first, last + 1) if first <= last else range(first, last - 1, -1)
    limits.enforce(len(numbers), limits.DIAL_VALUES, "values on one dial")
    return numbers


class _Lines(Scalar):
    """Text, or a list of its lines."""

    def read(self, node: Node, name: str, problems: Problems) -> ScalarNode:
        return ScalarNode("\n".join(ListOf(TEXT).read(node, name, problems)), node.source)

    def schema(self) -> Schema:
        return ListOf(TEXT).schema()


ANY_KEYS: _Keys = {
    "kind": (TEXT, "What it is: a deck unless you say otherwise."),
    "title": (TEXT, "Its name in the assembly guide and the rulebook."),
    "stock": (TEXT, "What to print it on. Only pieces of one stock share a sheet."),
    "size": (_SIZE, "A named size, or width x height."),
    "front": (_TEMPLATE, "The template of its face."),
}
_TABLE: _Keys = {
    "data": (TEXT, "The table that lists its rows."),
    "link": (TEXT, "The web address from which `punchboard pull` refreshes that table."),
    "rows": (Raw(ListNode), "Its rows, written out here."),
    "sheet": (TEXT, "The workbook's tab."),
    "encoding": (TEXT, "The table's text encoding."),
    "read_as": (OneOf(READ_AS), "How the file is laid out; as a table, if absent."),
    "header": (Scalar(_header_lines, ("none",)), "The line that holds the table's headers, two such as 2-3, or none."),
    "lines": (Scalar(_line_spans, ("all",)), "The lines or rows of the file to read, such as 5-20,24-."),
    "separator": (TEXT, "What parts a table's cells, the two halves of a list's line, or its blocks."),
    "allow": (ListOf(OneOf(tuple(ALLOWABLE))), "Faults in the table to print in spite of, with a warning."),
}
ROW_KEYS: _Keys = {
    **ANY_KEYS,
    **_TABLE,
    "combine": (Raw(MapNode), "Lists whose every combination is a row, such as suits and ranks."),
    "columns": (Named(TEXT), "The header to use for a role, such as `count: Qty`."),
    "blank_count": (between(values.whole, 0, 1000), "The copies of a row whose count is blank."),
    "fill_down": (ListOf(TEXT), "Columns in which a blank cell means the same as the one above it."),
    "lone_rows": (
        OneOf(("keep", "skip", "group", "join")),
        "Whether a row of one cell is a piece, is left out, heads a group, or is more of the row above.",
    ),
    "markup": (
        OneOf(("keep", "convert", "fill", "cloze")),
        "Whether to read other tools' markup, such as %n, as formatting. With fill, {damage} is also that row's cell. "
        "With cloze, Anki's clozes are blanks, with their answers on the back.",
    ),
    "pictures": (ListOf(TEXT), "Folders in which, or below which, to find pictures by their names."),
    "pictures_by": (TEXT, "With no art column: a column, such as the name, that those pictures are named after."),
    "pasted_pictures": (FLAG, "Whether a picture inside a workbook is read as the cell that it lies in or over."),
    "filter": (TEXT, "A condition that a row must meet to be printed."),
    "replace": (Named(TEXT), "Text to swap in every cell."),
    "hide": (ListOf(TEXT), "Columns that a built-in template should leave out."),
    "back": (_TEMPLATE, "The template of its other side."),
    "finished": (FLAG, "Whether a face that is one picture has its bleed found, and is turned and not cropped to fit."),
    "art_bleed": (between(values.length, 0, 20), "The bleed that such a picture has."),
    "fit": (OneOf(("cover", "contain", "stretch")), "What to do if such a picture is not the shape of the piece."),
}
FLAT_KEYS: _Keys = {
    **ROW_KEYS,
    "safe": (_LENGTH, "How far text should stay from the cut."),
    "secret": (FLAG, "Whether all its pieces must look alike while hidden."),
}
_OUTLINE: _Keys = {
    "outline": (_Lines(), "The line to cut: SVG path data in mm, or a map of squares such as X./XX."),
    "view": (
        ListOf(between(values.number, 0.01, 100_000), lengths=(2,)),
        "The [width, height] of the outline's own canvas, which is stretched over its size.",
    ),
    "cell": (length_between(5, 500), "The side of one square in the map of its outline."),
}
_COPIES: _Keys = {"copies": (between(values.whole, 1, 1000), "How many of it to print.")}
_COLOR: _Keys = {"color": (TEXT, "Its colour, for the rows that have none.")}
_SMALL: _Keys = {
    **FLAT_KEYS,
    **_OUTLINE,
    "shape": (OneOf(("square", "round", "hex")), "Its shape, if it has no outline."),
    "fold": (FLAG, "Print both sides next to each other, to fold and glue."),
}
_OVERFLOW = (OneOf(("refuse", "continue")), "Whether text that cannot fit is an error, or runs on to further cards.")
DECK = Record({**FLAT_KEYS, **_OUTLINE, "overflow": _OVERFLOW})
COUNTERS = Record(_SMALL)
CHITS = Record({**_SMALL, "sides": (between(values.whole, 2, 100), "The highest number, if there are no rows.")})
STANDUPS = Record({**ROW_KEYS, "style": (OneOf(("triangle", "tent")), "How it folds.")})
DIE = Record(
    {
        **{key: field_type for key, field_type in ROW_KEYS.items() if key != "back"},
        **_COPIES,
        **_COLOR,
        "size": (_SIZE, "The length of one edge."),
        "sides": (Scalar(_sides, tuple(map(str, DIE_EDGES))), "How many faces it has."),
    }
)
TILES = Record({**FLAT_KEYS, **_OUTLINE, **_COLOR, "shape": (OneOf(("square", "hex")), _SMALL["shape"][1])})
DOMINOES = Record(
    {**FLAT_KEYS, **_COLOR, "double": (between(values.whole, 1, 15), "The highest number, if there are no rows.")}
)
DIAL = Record(
    {
        **ROW_KEYS,
        **_COPIES,
        "numbers": (Scalar(_dial_numbers), "Its values, such as 0-20, if there are no rows."),
        "front": (_TEMPLATE, "The template of its cover."),
        "space": (_TEMPLATE, "The template of each value on its wheel."),
        "art": (TEXT, "An icon or a picture for its cover."),
        "color": (TEXT, "The colour of its cover."),
    }
)
SHEET = Record(
    {
        **{key: field_type for key, field_type in FLAT_KEYS.items() if key != "secret"},
        **_OUTLINE,
        **_COPIES,
        **_COLOR,
        "table": (Raw(described={"$ref": "#/$defs/table"}), "The columns and rows to write in."),
    }
)
BOX = Record(
    {
        **{key: field_type for key, field_type in ANY_KEYS.items() if key != "size"},
        "back": ROW_KEYS["back"],
        "side": (_TEMPLATE, "The template of its four narrow sides."),
        "holds": (ListOf(TEXT), "The decks that go in it; all of them, if absent."),
        "thickness": (length_between(0.05, 5), "The thickness of one finished card."),
    }
)
BOARD = Record(
    {
        **ANY_KEYS,
        **_TABLE,
        **_COPIES,
        **_OUTLINE,
        "grid": (GRID, "Squares or hexes, from a text map."),
        "track": (TRACK, "Numbered spaces along a route."),
        "graph": (GRAPH, "Points and the links between them."),
        "margin": (
            ListOf(_LENGTH, lengths=(1, 4)),
            "Room round the spaces: one length, or top, right, bottom, left.",
        ),
        "space": (_TEMPLATE, "The template of each space."),
        "hide": (ListOf(TEXT), "Columns that are not meant to be printed."),
    }
)


class _FontRecord(Record):
    def read(self, node: Node, name: str, problems: Problems) -> Settings:
        found = super().read(node, name, problems)
        if "installed" in found and len(found) > 1:
            raise Fault("bad-value", f"'{name}' is both an installed font and a file.", "Keep one.", node.source)
        if "installed" not in found and "regular" not in found:
            raise Fault("missing-key", f"'{name}' needs 'regular'.", self.keys["regular"][1], node.source)
        return found


_FONT = _FontRecord(
    {
        "regular": (TEXT, "A TTF, OTF or TTC file. A variable font serves for bold too."),
        "bold": (TEXT, "Its bold file."),
        "italic": (TEXT, "Its italic file."),
        "bold_italic": (TEXT, "Its bold italic file."),
        "installed": (TEXT, "In place of files, the name of a font that is installed on this computer."),
    },
    short="regular",
)
_ICON = Record(
    {
        "icon": (TEXT, "A bundled icon's name, or a picture file."),
        "path": (TEXT, "SVG path data on a 512 x 512 square."),
        "color": (TEXT, "Its colour within text."),
    },
    short="icon",
)
_THEME = Record(
    {
        "colors": (Named(TEXT), "Colours by name. Built-in templates use ink, paper, primary and accent."),
        "fonts": (Named(TEXT), "Fonts by use. Built-in templates use title, body and flavour."),
        "icon": (TEXT, "The game's emblem, which built-in backs show."),
    }
)


def _chance(text: str) -> Fraction:
    share = Fraction(str(values.number(text.rstrip("% "))))
    share /= 100 if "%" in text or share > 1 else 1
    if not 0 <= share <= 1:
        raise Fault("bad-value", f"{excerpt(text)} is not a chance.", "Write one such as 90%.")
    return share


_EXPECTATION = Record(
    {
        "holds": (TEXT, "Which cards count: a type, a name, or a condition such as cost <= 2."),
        "at_least": (TEXT, "The fewest of them: 1, unless at_most is given."),
        "at_most": (TEXT, "The most of them."),
        "by_round": (TEXT, "Count the draws up to the end of this round, as well as the opening hand."),
        "everyone": (FLAG, "Whether it must hold for all the players at once."),
        "chance": (Scalar(_chance), "How often it must hold, such as 90%."),
    },
    required=("holds",),
    short="holds",
)
DEAL = Record(
    {
        "deck": (TEXT, "The component that is dealt, if there are several decks."),
        "hand": (TEXT, "Say how many cards each player starts with."),
        "aside": (TEXT, "Cards taken out unseen, or laid on the table, before play."),
        "draws": (TEXT, "Cards that each player draws in a round."),
        "rounds": (TEXT, "How many rounds are played."),
        "reshuffle": (FLAG, "Whether discards come back when the deck is empty."),
        "expect": (ListOf(_EXPECTATION), "Conditions to work out the odds of."),
    },
    required=("hand",),
)
RULEBOOK = Record(
    {
        "text": (TEXT, "Its Markdown file."),
        "columns": (between(values.whole, 1, 2), "Columns on a page. A booklet always has one."),
        "cover": (_TEMPLATE, "The template of its front cover."),
        "contents": (FLAG, "Whether to list the chapters. A long book does, unless you say no."),
        "size": (between(values.number, 6, 24), "The size of its text, in points."),
    },
    required=("text",),
    short="text",
)
GAME = Record(
    {
        "format": (between(values.whole, 1, FORMAT), "The version of the kit format."),
        "title": (TEXT, "The game's name."),
        "version": (TEXT, "Printed on every sheet."),
        "credits": (TEXT, "Who made it. Printed in the assembly guide."),
        "language": (Scalar(language_tag), "The language of its text, as a tag such as de or pt-BR."),
        "hyphenate": (FLAG, "Whether to hyphenate words. A kit that names its language does, unless you say no."),
        "words": (Named(TEXT), "Other wording for the guide, footers and rulebook. See: punchboard list words"),
        "players": (Scalar(values.span), "How many can play, such as 2-4."),
        "vars": (Raw(MapNode), "Values shared by the cards, the rules and the rulebook."),
        "theme": (_THEME, "The colours and fonts that templates use."),
        "fonts": (Named(_FONT), "The kit's own fonts, by name. They also supply letters that other fonts lack."),
        "icons": (Named(_ICON), "The kit's own icons, by name."),
        "dpi": (between(values.whole, 50, 2400), "The px in an inch, and the most detail of a picture that is kept."),
        "templates": (Named(_TEMPLATE), "The kit's own templates, by name."),
        "components": (Named(Raw(described={"$ref": "#/$defs/component"})), "List what to print, by name."),
        "rules": (Raw(), "The rule set that plays the game, and its settings."),
        "deal": (DEAL, "How cards are dealt, for a game with no rules code."),
        "rulebook": (RULEBOOK, "The rules, in Markdown."),
        "variants": (Named(Raw(MapNode)), "Named sets of changes, laid over the keys above."),
    },
    required=("components",),
)
