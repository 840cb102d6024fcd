"""How soon the editor shows the true drawing after a change. It needs Chromium: python benchmarks/editing.py"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import workload
from playwright.sync_api import Page
from previewing import chromium, show, wait_for

TARGET = 0.5
CHANGES = 9
PUNCHBOARD = [sys.executable, "-m", "punchboard"]


def drag(page: Page, number: int) -> Callable[[], None]:
    """Takes hold of the name, and gives what ends the drag."""
    box = page.evaluate("document.querySelector('polygon.chosen').getBoundingClientRect().toJSON()")
    x, y = box["x"] + box["width"] / 3, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 4, y + (5 if number % 2 else -4), steps=3)
    return page.mouse.up


def retype(page: Page, number: int) -> Callable[[], None]:
    page.get_by_label("On this card").fill(f"Renamed {number}")
    return lambda: page.keyboard.press("Enter")


def seconds_until_drawn(page: Page, finish: Callable[[], None], before: dict[str, str]) -> list[float]:
    """Until each picture is another than it was `before`."""
    began, times = time.perf_counter(), []
    finish()
    for picture, old in before.items():
        wait_for(page, f'{picture}:not([src="{old}"])')
        times.append(time.perf_counter() - began)
    return times


def measure(page: Page, kit: Path, count: int) -> None:
    command = [*PUNCHBOARD, "edit", str(kit), "--no-open", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            page.goto(next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))))
            page.get_by_role("option", name="Name", exact=True).click()
            page.get_by_label("Snap").uncheck()
            card, last_in_view = "#card:not(.lifted) #whole img", "#strip li:nth-child(11) img"
            for what, change, pictures in (("a drag", drag, [card, last_in_view]), ("a new name", retype, [card])):
                rounds = []
                for number in range(CHANGES):
                    time.sleep(1)  # The checks are then under way, and have to give way.
                    before = {picture: page.locator(picture).get_attribute("src") for picture in pictures}
                    rounds.append(seconds_until_drawn(page, change(page, number), before))
                for shown, times in zip(("the card", "the 11 cards in view"), zip(*rounds, strict=True), strict=False):
                    target = f"; target: {TARGET}" if count == 100 and shown == "the card" else ""
                    remark = f"(median of {CHANGES}; slowest {max(times):.2f}{target})"
                    show(f"{count:,} cards: from {what} to {shown}", statistics.median(times), remark)
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        folder = Path(scratch)
        workload.write(folder, (100, 5000))
        for count in (100, 5000):
            kit, table = folder / f"kit_{count}", folder / f"cards_{count}.csv"
            subprocess.run([*PUNCHBOARD, "new", str(kit), "--from", str(table)], check=True, capture_output=True)
            with browser.new_page(viewport={"width": 1440, "height": 900}) as page:
                measure(page, kit, count)


if __name__ == "__main__":
    main()
