"""The commands in a pipe, and on a console that is not UTF-8."""

import os
import subprocess
import sys

import pytest

from tests.printed import write_kit


def command(folder, *arguments, stdout=subprocess.PIPE, **variables):
    environment = {**os.environ, "PYTHONUNBUFFERED": "", **variables}
    line = [sys.executable, "-m", "punchboard", *arguments]
    return subprocess.run(line, cwd=folder, env=environment, stdout=stdout, stderr=subprocess.PIPE, timeout=90)


@pytest.mark.parametrize("line", ["--version", "list sizes", "play goose", "check goose --json --players 3 --games 5"])
def test_a_reader_that_has_gone_ends_a_command_quietly(tmp_path, line):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = command(tmp_path, *line.split(), stdout=pipe)
    assert done.returncode == 1
    assert b"Error" not in done.stderr


def test_letters_that_the_console_lacks_do_not_stop_a_build(tmp_path):
    write_kit(tmp_path, "title: Żółw\ncomponents: {cards: {rows: [{name: Żółw}]}}")
    done = command(tmp_path, "build", "kit", PYTHONIOENCODING="cp437")
    assert done.returncode == 0
    assert "?ó?w: 1 piece" in done.stderr.decode("cp437")
