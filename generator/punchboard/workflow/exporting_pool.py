"""Draws an export's images on every core. Pieces cannot be pickled, so each process makes its own from the Kit."""

from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from pathlib import Path

from punchboard.export.faces import FaceRef
from punchboard.export.images import batches, write_images
from punchboard.export.plan import PlannedImage
from punchboard.kit.model import Kit
from punchboard.pieces.context import PieceContext
from punchboard.pieces.make import make_pieces
from punchboard.pieces.model import Piece
from punchboard.problems import Fault, Problem, Problems
from punchboard.processes import Pool, cores
from punchboard.progress import Progress

_WORTH_A_PROCESS = 2  # batches


class _Drawer:
    def __init__(self, context: PieceContext, folder: Path, credit: str) -> None:
        self.context, self.folder, self.credit = context, folder, credit
        self.pieces: dict[str, dict[str, Piece]] = {}

    def find(self, view: FaceRef) -> Piece:
        if view.component not in self.pieces:
            made = make_pieces(self.context, [self.context.kit.components[view.component]])
            self.pieces[view.component] = {piece.id: piece for piece in made}
        if view.id not in self.pieces[view.component]:
            raise Fault("changed", "The kit's files changed during the export.", "Export it again.")
        return self.pieces[view.component][view.id]

    def write(self, batch: Sequence[PlannedImage]) -> None:
        write_images(batch, self.find, self.folder, self.credit)


def draw_images(
    context: PieceContext, images: Sequence[PlannedImage], folder: Path, credit: str, progress: Progress
) -> None:
    """Any fault that drawing finds joins the context's problems."""
    work, drawer = list(batches(images)), _Drawer(context, folder, credit)
    finished = done = 0

    def advance() -> None:
        nonlocal finished, done
        done += len(work[finished])
        finished += 1
        progress("Drawing the images", done, len(images))

    processes = min(cores(), len(work) // _WORTH_A_PROCESS)
    if processes > 1:
        with closing(_drawn_in_pool(work, processes, context.kit, folder, credit)) as results:
            for errors in results:
                context.problems.extend(errors)
                advance()
    for batch in work[finished:]:
        drawer.write(batch)
        advance()


def _drawn_in_pool(
    work: Sequence[Sequence[PlannedImage]], processes: int, kit: Kit, folder: Path, credit: str
) -> Generator[list[Problem], None, None]:
    """Stops early if the processes cannot start, or are ended."""
    pool = None
    try:
        pool = Pool(processes, _start_worker, kit, folder, credit)
        yield from pool.map(_write_in_worker, work)
    except (BrokenExecutor, OSError, NotImplementedError):
        pass
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


_worker: _Drawer  # set once in each worker process, and never in the main one


def _start_worker(kit: Kit, folder: Path, credit: str) -> None:
    global _worker
    _worker = _Drawer(PieceContext(kit, Problems()), folder, credit)


def _write_in_worker(batch: Sequence[PlannedImage]) -> list[Problem]:
    """Gives its new errors, since a file may have been changed or removed after the kit was checked."""
    problems = _worker.context.problems
    before = len(problems.errors)
    _worker.write(batch)
    return problems.errors[before:]
