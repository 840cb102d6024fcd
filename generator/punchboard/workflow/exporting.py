"""Checks a kit, then writes it for a print shop, a vendor, a cutting machine or Tabletop Simulator."""

import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from punchboard.draw.text.missing import with_missing_glyphs_gathered
from punchboard.export.faces import inspect_faces
from punchboard.export.folder import replacing_export
from punchboard.export.formats import FORMATS
from punchboard.export.job import USUAL_DPI, ExportJob, ExportOptions, Planner, Selector
from punchboard.kit.model import Kit
from punchboard.problems import Problem, Problems, raise_unless_draft
from punchboard.progress import Progress, silent
from punchboard.workflow.building import layout_of, warn_of_tight_boxes
from punchboard.workflow.checking import prepare_pieces, proofread
from punchboard.workflow.exporting_pool import draw_images
from punchboard.workflow.output import output_folder, warn_of_outdated
from punchboard.workflow.playing import play_before_printing
from punchboard.workflow.provenance import KitState, layout_digest

CREDITS = "credits.txt"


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
    chosen = FORMATS[options.to]
    problems = Problems(kit.problems)
    folder = output_folder(kit, out, problems) / options.to
    played = play_before_printing(kit, problems, progress)
    state = KitState(kit)
    if options.dpi > kit.settings.get("dpi", USUAL_DPI):  # or pictures would be scaled down, and then up again
        kit = replace(kit, settings={**kit.settings, "export_dpi": options.dpi})
    context, everything = prepare_pieces(kit, problems, only)
    pieces = [piece for piece in everything if piece.copies]
    if chosen.select:
        select: Selector = pkgutil.resolve_name(chosen.select)
        pieces = select(kit, pieces, options, problems)
    if chosen.follows_sheets:
        warn_of_tight_boxes(kit, pieces, options.sheets, problems)
    digests, icons = inspect_faces(pieces, progress)
    credits = "\n".join(filter(None, [str(kit.settings.get("credits", "")), icons]))
    if not chosen.shows_art:
        icons = credits = ""
    job = ExportJob(
        kit=kit,
        pieces=pieces,
        options=options,
        digests=digests,
        credits=credits,
        folder=folder,
        lay_out=partial(layout_of, context, pieces, options.sheets),
        problems=problems,
    )
    make_plan: Planner = pkgutil.resolve_name(chosen.plan)
    plan = make_plan(job)
    made_from = state.provenance(layout=layout_digest(options.sheets, only) if chosen.follows_sheets else "")
    # Whatever would stop a build stops an export.
    for step in proofread(context, everything, drawn=set(pieces), book=not only, played=played):
        progress(*step)
    something = bool(pieces and (plan.images or plan.documents))
    if not something and not problems.errors:
        hint = chosen.hint_if_empty if everything else "Check the rows and counts."
        problems.error("nothing-to-export", f"There is nothing to export as {options.to}.", kit.source, hint)
    reported = raise_unless_draft(with_missing_glyphs_gathered(problems, kit), draft and something)

    if credits:
        plan.documents[CREDITS] = lambda: _credits(kit.title, credits, icons)
    with reported.at(None), replacing_export(folder, made_from, reported) as scratch:
        draw_images(context, plan.images, scratch, icons, progress)
        for done, (name, content) in enumerate(plan.documents.items(), 1):
            (scratch / name).write_bytes(content())
            progress("Writing the files", done, len(plan.documents))
        reported.extend(raise_unless_draft(with_missing_glyphs_gathered(problems, kit), draft))
    reported.raise_errors()
    warn_of_outdated(folder.parent, state, reported)
    files = (*(image.name for image in plan.images), *plan.documents)
    return Exported(folder, files, sum(piece.copies for piece in pieces), icons, tuple(reported))


def _credits(title: str, credits: str, icons: str) -> bytes:
    lines = [title, "", credits]
    if icons:
        lines += ["https://creativecommons.org/licenses/by/3.0/", ""]
        lines += ["The icons' licence asks for their credit wherever you print, share or sell these files."]
    return "\n".join([*lines, ""]).encode("utf-8", "replace")
