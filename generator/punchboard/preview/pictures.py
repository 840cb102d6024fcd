"""Pages as SVG, stored under their digests, so that a browser fetches only those that have changed."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

from punchboard.draw.digest import digest
from punchboard.draw.model import Group, Page
from punchboard.export.svg import svg_text
from punchboard.preview.kit_source import problems_of

T = TypeVar("T")

MOST_BYTES = 200_000_000
_TURN = 0.1  # seconds of drawing for one request, so that a save never waits long


def page_digest(page: Page) -> str:
    return digest(Group((page.drawing,), (page.width, 0, 0, page.height, page.bleed, 0)))


class Pictures:
    """Forgets those that were wanted longest ago. Any thread may use it."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._room, self._lock = most_bytes, threading.Lock()

    def get(self, name: str) -> bytes | None:
        with self._lock:
            if name in self._kept:
                self._kept.move_to_end(name)
            return self._kept.get(name)

    def put(self, name: str, svg: str) -> None:
        data = svg.encode("utf-8")
        with self._lock:
            self._room += len(self._kept.pop(name, b"")) - len(data)
            while self._room < 0 and self._kept:
                self._room += len(self._kept.popitem(last=False)[1])
            self._kept[name] = data

    def add_some(self, draw: Callable[[T], Page], wanted: Sequence[T]) -> list[dict[str, Any]]:
        """The first few: each one's name, or why it has none."""
        answers: list[dict[str, Any]] = []
        due = time.monotonic() + _TURN
        for each in wanted:
            try:
                answers.append({"picture": self.add(draw(each)), "problems": []})
            except Exception as error:
                answers.append({"picture": None, "problems": [asdict(problem) for problem in problems_of(error)]})
            if time.monotonic() > due:
                break
        return answers

    def add(self, page: Page) -> str:
        # Written now, not when it is fetched: by then its art may have been saved again, and belie the digest.
        name = page_digest(page)
        if self.get(name) is None:
            self.put(name, svg_text(page))
        return name
