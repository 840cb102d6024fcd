"""The slow work: finding every fault and the verdict, typesetting the rulebook, and printing."""

import time
from collections.abc import Iterator, Set
from itertools import islice
from pathlib import Path

from punchboard.export.svg import svg_text
from punchboard.preview.kit_source import KitSource
from punchboard.preview.pictures import page_digest
from punchboard.preview.subprocesses import Message
from punchboard.problems import Problems
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import build_kit
from punchboard.workflow.checking import CHECKING_PIECES, prepare_pieces, proofread, with_problems
from punchboard.workflow.playing import check_game

_SECONDS_BETWEEN_MESSAGES = 0.5


def check_kit(kit_source: KitSource) -> Iterator[Message]:
    """What `check` does, telling of each stage and of the faults as they are found."""
    from punchboard.report.page import report_html

    kit = kit_source.read()
    problems = Problems(kit.problems)
    told, due = 0, time.monotonic() + _SECONDS_BETWEEN_MESSAGES
    for task, done, total in proofread(*prepare_pieces(kit, problems)):
        if task != CHECKING_PIECES:
            yield "doing", task
        elif time.monotonic() > due or done == total:
            new = list(islice(problems, told, None))
            yield "problems", new
            yield "doing", f"Checked {done:,} of {total:,} pieces"
            told, due = told + len(new), time.monotonic() + _SECONDS_BETWEEN_MESSAGES
    new = list(islice(problems, told, None))
    yield "problems", new
    if kit.rules is not None:
        yield "doing", "Playing the game"
    report = with_problems(check_game(kit), problems)
    yield "problems", list(report.problems[told + len(new) :])
    # The preview saves no witnesses, so the report names no files to replay.
    page = report_html(kit, report, where=kit_source.where, witness_files=[])
    yield "verdict", (report.verdict, report.summary(), page)


def rulebook(kit_source: KitSource, paper: str, known: Set[str]) -> Iterator[Message]:
    """The pictures whose digests are not `known`, then the list of pages."""
    from punchboard.workflow.rulebooks import book_pages

    kit = kit_source.read()
    problems = Problems(kit.problems)
    context, pieces = prepare_pieces(kit, problems)
    pages = book_pages(context, pieces, paper)
    names = [page_digest(page) for page in pages]
    for name, page in zip(names, pages, strict=True):
        if name not in known:
            yield "picture", (name, svg_text(page))
    yield "pages", [{"picture": n, "width": p.width, "height": p.height} for n, p in zip(names, pages, strict=True)]
    yield "problems", [] if pages else problems.errors


def printing(kit_source: KitSource, out: Path, options: SheetOptions, draft: bool) -> Iterator[Message]:
    built = build_kit(kit_source.read(), out, options, draft=draft)
    yield "files", [file for file in built.files if file.suffix == ".pdf"]
