"""Draws an export's images on every core. Pieces cannot be pickled, so each process makes its own from the Kit."""

from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from pathlib import Path

from punchboard.export.faces import View
from punchboard.export.images import batches, write_images
from punchboard.export.plan import Image
from punchboard.kit.model import Kit
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.pieces.workshop import Workshop
from punchboard.problems import Fault, Problem, Problems
from punchboard.processes import Pool, cores
from punchboard.progress import Progress

_WORTH_A_PROCESS = 2  # batches


class _Drawer:
    def __init__(self, workshop: Workshop, folder: Path, credit: str) -> None:
        self.workshop, self.folder, self.credit = workshop, folder, credit
        self.pieces: dict[str, dict[str, Piece]] = {}

    def find(self, view: View) -> Piece:
        if view.component not in self.pieces:
            made = make_pieces(self.workshop, [self.workshop.kit.components[view.component]])
            self.pieces[view.component] = {piece.id: piece for piece in made}
        if view.id not in self.pieces[view.component]:
            raise Fault("changed", "The kit's files changed during the export.", "Export it again.")
        return self.pieces[view.component][view.id]

    def write(self, batch: Sequence[Image]) -> None:
        write_images(batch, self.find, self.folder, self.credit)


def draw_images(workshop: Workshop, images: Sequence[Image], folder: Path, credit: str, progress: Progress) -> None:
    """Any fault that drawing finds joins the workshop's problems."""
    work, drawer = list(batches(images)), _Drawer(workshop, folder, credit)
    finished = done = 0

    def advance() -> None:
        nonlocal finished, done
        finished, done = finished + 1, done + len(work[finished])
        progress("Drawing the images", done, len(images))

    processes = min(cores(), len(work) // _WORTH_A_PROCESS)
    if processes > 1:
        with closing(_drawn_apart(work, processes, workshop.kit, folder, credit)) as results:
            for errors in results:
                workshop.problems.extend(errors)
                advance()
    for batch in work[finished:]:
        drawer.write(batch)
        advance()


def _drawn_apart(
    work: Sequence[Sequence[Image]], processes: int, kit: Kit, folder: Path, credit: str
) -> Generator[list[Problem], None, None]:
    """Stops early if the processes cannot start, or are ended."""
    pool = None
    try:
        pool = Pool(processes, _start_worker, kit, folder, credit)
        yield from pool.map(_write_apart, work)
    except (BrokenExecutor, OSError, NotImplementedError):
        pass
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


_worker: _Drawer  # set once in each worker process, and never in the main one


def _start_worker(kit: Kit, folder: Path, credit: str) -> None:
    global _worker
    _worker = _Drawer(Workshop(kit, Problems()), folder, credit)


def _write_apart(batch: Sequence[Image]) -> list[Problem]:
    """Gives its new errors, since a file may have been changed or removed after the kit was checked."""
    problems = _worker.workshop.problems
    before = len(problems.errors)
    _worker.write(batch)
    return problems.errors[before:]
