"""Runs resvg in child processes, for a filter can run for hours, and a crash in resvg would end ours.

A child draws one picture after another. Threads that draw at the same time each get their own.
"""

import atexit
import marshal
import os
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import suppress

from punchboard.draw.pictures.svg import worker
from punchboard.kit import limits


class _Child:
    def __init__(self) -> None:
        command = [sys.executable, "-I", "-S", worker.__file__]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        assert self.process.stdin and self.process.stdout
        self._requests, self._answers = self.process.stdin, self.process.stdout
        self._requests.write(marshal.dumps([str(entry) for entry in sys.path]))
        self._timed_out = False

    def draw(self, options: dict[str, object], seconds: int) -> bytes:
        timer = threading.Timer(seconds, self._time_out)
        timer.daemon = True
        timer.start()
        try:
            png = self._ask(marshal.dumps((seconds, limits.SVG_MEMORY, options)))
        finally:
            timer.cancel()
        if png is None:
            raise TimeoutError if self._timed_out else ChildProcessError
        return png

    def _ask(self, request: bytes) -> bytes | None:
        """None if the child ends before it has answered."""
        try:
            self._requests.write(request)
            self._requests.flush()
        except OSError:
            return None
        length = int.from_bytes(self._answers.read(worker.LENGTH_BYTES))
        png = self._answers.read(length)
        return png if png and len(png) == length else None

    def _time_out(self) -> None:
        self._timed_out = True
        self.process.kill()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self._answers.close()
        with suppress(OSError):
            self._requests.close()


_idle: dict[int, list[_Child]] = defaultdict(list)  # by process id: a fork must not talk to its parent's children
_lock = threading.Lock()


def draw_png(options: dict[str, object], seconds: int) -> bytes:
    """`options` are resvg_py's. Raises TimeoutError if it takes too long, and ChildProcessError if it fails."""
    child = _idle_child() or _Child()
    try:
        png = child.draw(options, seconds)
    except BaseException:
        child.stop()
        raise
    with _lock:
        _idle[os.getpid()].append(child)
    return png


def _idle_child() -> _Child | None:
    with _lock:
        children = _idle[os.getpid()]
        while children:
            child = children.pop()
            if child.process.poll() is None:
                return child
            child.stop()
    return None


@atexit.register
def _stop_children() -> None:
    while child := _idle_child():
        child.stop()
