"""The commands that `Try:` lines offer."""

import re
import shlex
import sys


def tries(said):
    return re.findall(r"(?m)^Try: (.*)$", said)


def pasted(line):
    """Its words after `punchboard`, as a shell would split them."""
    if sys.platform == "win32":
        words = [word.strip('"') for word in shlex.split(line, posix=False)]
    else:
        words = shlex.split(line)
    assert words[0] == "punchboard", line
    return words[1:]
