import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from punchboard.processes import Pool

_PLAYS_AND_DIES = """
import os
from punchboard import load
from punchboard.play.sample import playing_pool

pool = playing_pool(load("goose"), 2)
print(pool.submit(abs, -7).result(), flush=True)
os._exit(0)
"""


def test_workers_end_with_a_main_process_that_dies():
    # They share its pipes, so the output ends only when the last of them has.
    done = subprocess.run([sys.executable, "-c", _PLAYS_AND_DIES], capture_output=True, timeout=90, check=True)
    assert done.stdout.split() == [b"7"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_worker_that_is_still_starting_ignores_ctrl_c():
    others = set(multiprocessing.active_children())
    with Pool(1, int) as pool:
        answer = pool.submit(abs, -7)
        [worker] = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert answer.result() == 7
