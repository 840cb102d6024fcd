"""Checks a kit, then writes it for a print shop, a vendor, a cutting machine or Tabletop Simulator."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

from punchboard.export.cutting import plan_cuts
from punchboard.export.faces import Digests, face_digests
from punchboard.export.folder import replacing_export
from punchboard.export.plan import ExportPlan
from punchboard.export.print_shop import plan_print_shop
from punchboard.export.singles import plan_singles, small_enough
from punchboard.export.tts import plan_table, playable
from punchboard.export.vendors import DPI, VENDORS, orderable, plan_order
from punchboard.kit.model import Kit
from punchboard.pieces.context import PieceContext
from punchboard.pieces.model import Piece
from punchboard.problems import Fault, Problem, Problems, excerpt
from punchboard.progress import Progress, silent
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import layout_of, play_short_batch, warn_of_tight_boxes
from punchboard.workflow.checking import prepare_pieces, proofread, raise_unless_draft
from punchboard.workflow.exporting_pool import draw_images

CREDITS = "credits.txt"


@dataclass(frozen=True)
class ExportOptions:
    """`sheets` is for `cut`, and gives `png`, `svg` and `pdf` their bleed."""

    to: str
    dpi: int = DPI
    base_url: str = ""
    sheets: SheetOptions = field(default_factory=lambda: SheetOptions(bleed=0))

    def __post_init__(self) -> None:
        if self.base_url and not _is_folder_address(self.base_url):
            hint = "Give one such as https://example.com/my-game, with no spaces, ? or #."
            raise Fault("option", f"--base-url {excerpt(self.base_url)} is not the address of a folder.", hint)


def _is_folder_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    whole = parts.hostname if parts.scheme in ("http", "https") else parts.scheme == "file" and parts.path
    return bool(whole) and not any(sign in "?#" or sign.isspace() for sign in text)


@dataclass(frozen=True)
class Exported:
    folder: Path
    files: tuple[str, ...]
    pieces: int
    credit: str  # owed for the bundled icons; empty if none is used
    problems: tuple[Problem, ...]


def export_kit(
    kit: Kit,
    out: Path,
    options: ExportOptions,
    *,
    draft: bool = False,
    only: Sequence[str] = (),
    progress: Progress = silent,
) -> Exported:
    """Raises KitError, and leaves the last export as it was, if there is an error and this is not a draft."""
    problems, folder = Problems(kit.problems), out / kit.name / options.to
    play_short_batch(kit, problems)
    if options.dpi > kit.settings.get("dpi", DPI):  # or pictures would be scaled down, and then up again
        kit = replace(kit, settings={**kit.settings, "dpi": options.dpi})
    context, everything = prepare_pieces(kit, problems, only)
    pieces = _taken(kit, [piece for piece in everything if piece.copies], options, problems)
    digests = face_digests(pieces, progress)
    icons = "" if options.to == "cut" else context.assets.icons.credit
    credits = "" if options.to == "cut" else "\n".join(filter(None, [str(kit.settings.get("credits", "")), icons]))
    plan = _plan(context, pieces, digests, options, folder, credits)
    # Whatever would stop a build stops an export.
    for step in proofread(context, everything, drawn=set(pieces), book=not only):
        progress(*step)
    something = bool(pieces and (plan.images or plan.documents))
    if not something and not problems.errors:
        hint = "Only decks go to a vendor." if options.to in VENDORS and everything else "Check the rows and counts."
        problems.error("nothing-to-export", f"There is nothing to export as {options.to}.", kit.source, hint)
    reported = raise_unless_draft(problems, draft and something)

    if credits:
        plan.documents[CREDITS] = lambda: _credits(kit.title, credits, icons)
    with reported.at(None), replacing_export(folder, reported) as scratch:
        draw_images(context, plan.images, scratch, icons, progress)
        for done, (name, content) in enumerate(plan.documents.items(), 1):
            (scratch / name).write_bytes(content())
            progress("Writing the files", done, len(plan.documents))
        reported.extend(raise_unless_draft(problems, draft))
    reported.raise_errors()
    files = (*(image.name for image in plan.images), *plan.documents)
    return Exported(folder, files, sum(piece.copies for piece in pieces), icons, tuple(reported))


def _taken(kit: Kit, pieces: list[Piece], options: ExportOptions, problems: Problems) -> list[Piece]:
    """Those that the format has a place for."""
    if options.to in VENDORS:
        return orderable(VENDORS[options.to], kit, pieces, problems)
    if options.to == "png":
        return small_enough(kit, pieces, options.dpi, options.sheets.bleed, problems)
    return playable(kit, pieces, problems) if options.to == "tts" else pieces


def _plan(
    context: PieceContext, pieces: list[Piece], digests: Digests, options: ExportOptions, folder: Path, credits: str
) -> ExportPlan:
    kit, sheets = context.kit, options.sheets
    match options.to:
        case "png" | "svg":
            return plan_singles(kit, pieces, digests, f".{options.to}", options.dpi, sheets.bleed)
        case "pdf":
            return plan_print_shop(kit, pieces, sheets.bleed)
        case "cut":
            warn_of_tight_boxes(kit, pieces, sheets, context.problems)
            return plan_cuts(layout_of(context, pieces, sheets), sheets)
        case "tts":
            if not options.base_url:
                hint = "To play with others, put the images online, and export again with --base-url."
                context.problems.note("local-images", "The images will load on this computer only.", None, hint)
            return plan_table(kit, pieces, digests, options.dpi, options.base_url or folder.resolve().as_uri(), credits)
    return plan_order(VENDORS[options.to], kit, pieces, digests)


def _credits(title: str, credits: str, icons: str) -> bytes:
    lines = [title, "", credits]
    if icons:
        lines += ["https://creativecommons.org/licenses/by/3.0/", ""]
        lines += ["The icons' licence asks for their credit wherever you print, share or sell these files."]
    return "\n".join([*lines, ""]).encode("utf-8", "replace")
