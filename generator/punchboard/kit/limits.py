"""Limits on a kit, well above real use. They keep a stranger's kit from using up time or memory."""

from punchboard.problems import Fault, Source

YAML_BYTES = 5_000_000
YAML_DEPTH = 40
YAML_VALUES = 500_000  # counted with aliases written out
TABLE_BYTES = 50_000_000
ROWS = 100_000
CELL_CHARACTERS = 20_000
COLUMNS = 1_000  # that hold something
CELLS = 2_000_000  # rows times columns
TABLE_LINES = 2_000_000  # blank ones included: spreadsheets can save a million
LINE_SPANS = 100  # that `lines` lists
LINE_CHARACTERS = 2_000_000
WORKBOOK_BYTES = 100_000_000  # unpacked, of the parts that are read
WORKBOOK_ELEMENTS = 1_500_000  # of XML: a cell takes two to four
TABS = 500
COPIES = 100_000  # in the whole kit
COMPONENTS = 500
KIT_CELLS = 4_000_000  # read by all its components together; a row counts as ten at least
SPACES = 10_000
PIECE_MM = 3_000
FONTS = 40
FONT_BYTES = 60_000_000
FILES_SEARCHED = 30_000  # under one folder of pictures
PICTURE_BYTES = 100_000_000
PIXELS = 120_000_000
ART_FILES = 3_000  # pictures and PDFs that are printed as finished cards
PDF_BYTES = 300_000_000
PDF_PAGES = 3_000
SHEETS = 300  # pages or scans that are searched for cards
PDF_PIXELS = 50_000_000  # a card that must become a bitmap is drawn no larger
DOWNLOAD_SECONDS = 30
LINKS = 50  # in one kit
SVG_BYTES = 30_000_000  # unpacked, with its entities and the pictures that it names
SVG_DEPTH = 100
SVG_ELEMENTS = 100_000  # counted with every reuse written out
SVG_POINTS = 1_000_000  # likewise
SVG_CSS_CHARACTERS = 1_000_000
SVG_STYLE_STEPS = 5_000_000  # to match its style rules to its elements
SVG_STYLE_VARIABLES = 1_000
SVG_PIXELS = 50_000_000  # an SVG that must become a bitmap is drawn no larger
SVG_SECONDS = 10  # to draw that bitmap, and as long again for every 5 million pixels
SVG_MEMORY = 2_000_000_000
REPEATS = 1_000
OUTLINES = 500  # that differ, in one component
OUTLINE_SEGMENTS = 1_000
OUTLINE_SQUARES = 400
DIAL_VALUES = 101
TEMPLATE_ENTRIES = 1_000  # of each sort: layers, defaults and lets
LAYERS_DRAWN = 50_000  # on one face, repeats included; long texts, paths and fields count as several
KIT_LAYERS = 30_000_000  # on all faces together, counted likewise; a layer that faces share counts once
PATH_CHARACTERS = 200_000
TEMPLATE_STEPS = 100_000  # in one field
FIELD_CHARACTERS = 50_000
RULEBOOK_BYTES = 500_000
RULEBOOK_CHARACTERS = 1_000_000  # with its loops and tables written out
RULEBOOK_PICTURES = 2_000  # a board counts as ten
RULEBOOK_DEPTH = 10
EXPORT_PIXELS = 100_000_000  # in one image


def enforce(amount: float, limit: int, what: str, source: Source | None = None) -> None:
    """Refuse an amount past its limit. `what` finishes the sentence "There are more than 10 ..."."""
    if amount > limit:
        raise Fault("limit", f"There are more than {limit:,} {what}.", "That is Punchboard's limit: use fewer.", source)
