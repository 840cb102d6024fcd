"""Every export format. A new one is a module in this folder, and an entry in FORMATS."""

from dataclasses import dataclass

from punchboard.sheets.options import PRINT_OPTIONS


@dataclass(frozen=True, kw_only=True)
class ExportFormat:
    """Its functions are named, as "module:function", so that the command line starts without importing them."""

    about: str  # for --help
    plan: str  # an export.job.Planner
    select: str = ""  # an export.job.Selector, if it has no place for some pieces
    options: tuple[str, ...] = ()  # those that it uses: print options, dpi and base_url
    bleed: float = 0  # mm, unless --bleed is given
    shows_art: bool = True  # if not, its files owe no credit
    follows_sheets: bool = False  # it lies over kit.pdf, so it takes every print option and the saved printer
    hint_if_empty: str = "Check the rows and counts."

    def uses(self, option: str) -> bool:
        return option in self.options or (self.follows_sheets and option in PRINT_OPTIONS)


FORMATS = {
    "png": ExportFormat(
        about="each face",
        plan="punchboard.export.singles:plan_png",
        select="punchboard.export.singles:small_enough",
        options=("dpi", "bleed"),
    ),
    "svg": ExportFormat(about="each face", plan="punchboard.export.singles:plan_svg", options=("dpi", "bleed")),
    "tgc": ExportFormat(
        about="cards for The Game Crafter",
        plan="punchboard.export.vendors:GAME_CRAFTER.plan",
        select="punchboard.export.vendors:GAME_CRAFTER.select",
        hint_if_empty="Only decks go to a vendor.",
    ),
    "mpc": ExportFormat(
        about="cards for MakePlayingCards",
        plan="punchboard.export.vendors:MAKE_PLAYING_CARDS.plan",
        select="punchboard.export.vendors:MAKE_PLAYING_CARDS.select",
        hint_if_empty="Only decks go to a vendor.",
    ),
    "pdf": ExportFormat(
        about="for a print shop", plan="punchboard.export.print_shop:plan_print_shop", options=("dpi", "bleed"), bleed=3
    ),
    "cut": ExportFormat(
        about="for a cutting machine", plan="punchboard.export.cutting:plan_cuts", shows_art=False, follows_sheets=True
    ),
    "tts": ExportFormat(
        about="for Tabletop Simulator",
        plan="punchboard.export.tts:plan_table",
        select="punchboard.export.tts:playable",
        options=("dpi", "base_url"),
    ),
}
