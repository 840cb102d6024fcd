"""Typesets a kit's rulebook, with the playing length that the engine measures."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from punchboard.draw.ink import LowInk
from punchboard.draw.model import Page
from punchboard.export.pdf import pdf_bytes
from punchboard.files import write_all
from punchboard.kit.model import Kit
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.pieces.workshop import Workshop
from punchboard.problems import Fault, KitError, Problem, Problems
from punchboard.rulebook.book import open_run, typeset
from punchboard.rulebook.booklet import impose
from punchboard.rulebook.script import UNKNOWN, Run
from punchboard.sheets.options import SheetOptions, paper_size
from punchboard.workflow.checking import settle

_GAMES = 240  # shared among the player counts
_FEWEST_GAMES = 20


@dataclass(frozen=True)
class Book:
    file: Path
    pages: int
    problems: tuple[Problem, ...]


def book_pages(
    workshop: Workshop, pieces: Sequence[Piece], paper: str = "a4", *, booklet: bool = False, ink: str = "full"
) -> list[Page]:
    """The pages in reading order, or none if they cannot be made. Faults go to `workshop.problems`."""
    short, long = sorted(size := paper_size(paper))
    run = open_run(workshop)
    with workshop.problems.at(workshop.kit.source):
        pages = typeset(
            workshop, pieces, (long / 2, short) if booklet else size, booklet, _Play(workshop.kit, run), run
        )
        spare = LowInk()
        return [page._replace(drawing=spare(page.drawing)) for page in pages] if ink == "low" else pages
    return []


def book_pdf(kit: Kit, problems: Problems, options: SheetOptions, booklet: bool = False) -> tuple[bytes, int]:
    """The file and how many pages it reads as; empty if it cannot be made.

    It has a workshop of its own, so that the book and the sheets each credit only the art that they show.
    """
    workshop = Workshop(kit, problems)
    pieces = make_pieces(workshop, kit.components.values())
    pages = book_pages(workshop, pieces, options.paper, booklet=booklet, ink=options.ink)
    if pages:
        with problems.at(None):
            return pdf_bytes(impose(pages, options.flip) if booklet else pages, title=f"{kit.title} rulebook"), len(
                pages
            )
    return b"", 0


def write_book(kit: Kit, out: Path, options: SheetOptions, *, booklet: bool = False, draft: bool = False) -> Book:
    """Raises KitError, and writes nothing, if there is an error and this is not a draft."""
    problems = Problems(kit.problems)
    data, pages = book_pdf(kit, problems, options, booklet)
    problems = settle(problems, draft and bool(data))
    file = out / kit.name / ("booklet.pdf" if booklet else "rulebook.pdf")
    with problems.at(None):
        write_all({file: data})
    problems.raise_errors()
    return Book(file, pages, tuple(problems))


class _Play(Mapping[str, Any]):
    """Games are played only once the text asks for one of these figures."""

    _NAMES = ("rounds", "shortest", "longest", "games")

    def __init__(self, kit: Kit, run: Run) -> None:
        self._kit, self._run = kit, run
        self._found: dict[str, Any] | Fault | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._NAMES)

    def __len__(self) -> int:
        """None if the game cannot be measured, so that a book can ask `{% if play %}`."""
        return 0 if isinstance(self._figures(), Fault) else len(self._NAMES)

    def __getitem__(self, name: str) -> Any:
        if name not in self._NAMES:
            raise KeyError(name)
        if not isinstance(found := self._figures(), Fault):
            return found[name]
        if found.code != "untrusted":
            raise found
        return UNKNOWN

    def _figures(self) -> dict[str, Any] | Fault:
        if self._found is None:
            try:
                self._found = copy_context().run(_measured, self._kit)  # the text's own steps are being counted
            except Fault as fault:
                self._found = fault
                if fault.code == "untrusted":
                    self._run.problems.warning(fault.code, fault.message, self._run.place(), fault.hint)
        return self._found


def _measured(kit: Kit) -> dict[str, Any]:
    from punchboard.play.check import check_play
    from punchboard.play.guard import RulesFault
    from punchboard.play.load import load_rules
    from punchboard.play.sample import sample
    from punchboard.play.table import DEFAULT_BOT

    if kit.rules is None:
        raise Fault("cannot-play", "`play` cannot be used, as the kit names no rules.", "Add 'rules' to game.yaml.")
    hint = "See why with `punchboard check`."
    unplayable = Fault("cannot-play", "`play` cannot be used, as the game cannot be played to its end.", hint)
    counts = kit.players or [2]
    medians, lengths, games = [], Counter[int](), 0
    for players in counts:
        try:
            loaded = load_rules(kit, players)
            if loaded.unplayable:
                raise unplayable
            tally = sample(loaded, DEFAULT_BOT, max(_FEWEST_GAMES, _GAMES // len(counts)), seed=0)
        except (KitError, RulesFault) as error:
            if isinstance(error, KitError) and any(problem.code == "untrusted" for problem in error.problems):
                message = "The playing length is not known, because the kit's Python was not run."
                raise Fault("untrusted", message, "If you wrote it, or trust who did, add --trust.") from error
            raise unplayable from error
        if not tally.lengths or (
            tally.unfinished and check_play(kit, players=players, quick=True).verdict != "playable"
        ):
            raise unplayable
        medians.append(_quantile(tally.lengths, 0.5))
        lengths += tally.lengths
        games += tally.games
    rounds = " to ".join(map(str, sorted({min(medians), max(medians)})))
    return {"rounds": rounds, "shortest": _quantile(lengths, 0.1), "longest": _quantile(lengths, 0.9), "games": games}


def _quantile(lengths: Counter[int], share: float) -> int:
    rounds = sorted(lengths)
    totals = accumulate(lengths[length] for length in rounds)
    return next(length for length, total in zip(rounds, totals, strict=True) if total >= share * lengths.total())
