import subprocess
import sys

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
