"""A real `punchboard preview`, and a real browser."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection

PATIENCE = 90  # seconds; the computer may be busy
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_browser():
    return os.environ.get("PUNCHBOARD_BROWSER") or next(filter(None, map(shutil.which, _BROWSERS)), None)


class Preview:
    def __init__(self, port, token=None):
        self.port, self.token = port, token
        self.address = f"http://127.0.0.1:{port}/" + (f"?token={token}" if token else "")

    def fetch(self, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request("GET" if body is None else "POST", path, body, named)
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def ask(self, what, **request):
        return json.loads(self.fetch(f"/api/{what}", json.dumps(request)).body)

    def until(self, wanted):
        """The first state that is as wanted."""
        state, due = self.ask("state"), time.monotonic() + PATIENCE
        while not wanted(state):
            assert time.monotonic() < due, state
            state = self.ask("state", seen=state["revision"])
        return state


@contextmanager
def previewing(*arguments, command="preview", cwd=None):
    """It must stop when asked, having printed no traceback."""
    words = [sys.executable, "-m", "punchboard", command, *map(str, arguments), "--no-open", "--port", "0"]
    process = subprocess.Popen(words, cwd=cwd, stderr=subprocess.PIPE, encoding="utf-8")
    try:
        line = process.stderr.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/(?:\?token=(\S+))?", line)
        assert found, line + process.stderr.read()
        yield Preview(int(found[1]), found[2])
    finally:
        process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        try:
            said = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
    assert "Traceback" not in said, said
    assert process.returncode == 0 or os.name != "posix", said
