"""Running rules that may be faulty: a crash or an endless loop becomes a Problem on the rules' own line."""

import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from punchboard.play.bots import BadAnswer
from punchboard.problems import Problem, Source

PATIENCE = 3.0  # seconds of work in one step
_IDLE_PATIENCE = 10  # times as long, for a step that waits instead of working


class RulesFile(NamedTuple):
    path: Path
    name: str


class RulesFault(Exception):
    """`seed` or `moves` is filled in by whoever knows how to repeat it."""

    def __init__(self, problem: Problem, seed: int | None = None, moves: tuple[str, ...] | None = None) -> None:
        super().__init__(problem)
        self.problem, self.seed, self.moves = problem, seed, moves


class _Endless(BaseException):
    pass


@contextmanager
def guarded(file: RulesFile | None, pulse: Callable[[], object] = lambda: 0) -> Iterator[None]:
    """Raise RulesFault for whatever goes wrong. A kit's own rules are stopped if `pulse` stops changing."""
    try:
        with ExitStack() as stack:
            if file:
                stack.enter_context(redirect_stdout(sys.stderr))  # A stray print must not spoil --json.
                stack.enter_context(_watched(pulse))
            yield
    except _Endless as error:
        place, function = _place(error, file)
        message = f"The rules never came back from `{function}`, and were stopped after {PATIENCE:g} seconds."
        hint = "Look for a loop that never ends."
        raise RulesFault(Problem("error", "endless-step", message, *place, hint)) from None
    except (RulesFault, BrokenPipeError):
        raise
    except (Exception, SystemExit) as error:
        place, function = _place(error, file)
        detail = error.msg if isinstance(error, SyntaxError) else str(error)[:300]
        where = f" in `{function}`" if function.isidentifier() else ""
        message = f"The rules failed{where}: {type(error).__name__}: {detail}"
        hint = "Correct the rules." if file else "This is a fault in Punchboard; please report it."
        raise RulesFault(Problem("error", "rules-fault", message, *place, hint)) from error


def _place(error: BaseException, file: RulesFile | None) -> tuple[tuple[str | None, int | None], str]:
    """The innermost line of the kit's rules that was running, and its function."""
    if file is None:
        return (None, None), ""
    if isinstance(error, SyntaxError) and error.filename == str(file.path):
        return Source(file.name, error.lineno), ""
    if isinstance(error, BadAnswer) and error.code and error.code.co_filename == str(file.path):
        return Source(file.name, error.code.co_firstlineno), "greedy"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file.path)]
    named = [frame.name for frame in frames if frame.name.isidentifier()] or [file.name]
    return Source(file.name, frames[-1].lineno if frames else None), named[-1]


@contextmanager
def _watched(pulse: Callable[[], object]) -> Iterator[None]:
    # Signals would work only on POSIX, and only in the main thread.
    import ctypes

    worker, done = threading.get_ident(), threading.Event()

    def watch() -> None:
        last, work, clock = pulse(), time.process_time(), time.monotonic()
        while not done.wait(PATIENCE / 10):
            now = pulse()
            if now != last:
                last, work, clock = now, time.process_time(), time.monotonic()
            elif time.process_time() - work > PATIENCE or time.monotonic() - clock > PATIENCE * _IDLE_PATIENCE:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker), ctypes.py_object(_Endless))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
