"""Sharing work among processes that never outlive the main one."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor

_MOST_PROCESSES = 60  # Windows can wait for no more


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_pool(processes: int, start: Callable[..., None], *arguments: object) -> Executor:
    """Each process calls `start` first. They are spawned when first given work: forking is unsafe beside threads."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(min(processes, _MOST_PROCESSES), get_context("spawn"), _start, (start, arguments))


def _start(start: Callable[..., None], arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the main process's to answer.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    start(*arguments)


def _end_with_parent() -> None:
    """Or a worker would wait for ever once the main process was killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
