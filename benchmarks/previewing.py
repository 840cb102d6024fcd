"""How soon the preview shows a deck, and a save. It needs Chromium: python benchmarks/previewing.py"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import workload
from playwright.sync_api import Browser, Page, sync_playwright

SAVES = 7
COMMAND = [sys.executable, "-m", "punchboard", "preview", "--no-open", "--port", "0"]
FIRST_SCREEN = 12


def show(what: str, seconds: float, remark: str = "") -> None:
    print(f"  {what:<58}{seconds:7.2f}  {remark}".rstrip(), flush=True)


def wait_for(page: Page, selector: str) -> None:
    """Until it is there, and a frame has been painted since."""
    page.evaluate(
        """async (selector) => {
            const frame = () => new Promise(requestAnimationFrame);
            for (const due = Date.now() + 300000; !document.querySelector(selector); await frame()) {
                if (Date.now() > due) throw new Error(`The page never showed ${selector}`);
            }
            await frame();
            await frame();
        }""",
        selector,
    )


def seconds_to_update(page: Page, table: Path, row: int) -> float:
    card = f"#components .tile:nth-child({row}) img"
    before = page.locator(card).get_attribute("src")
    lines = table.read_text(encoding="utf-8").splitlines()
    name, cost, rest = lines[row].split(",", 2)
    lines[row] = f"{name},{int(cost) + 1},{rest}"
    began = time.perf_counter()
    table.write_text("\n".join(lines) + "\n", encoding="utf-8")
    wait_for(page, f'{card}:not([src="{before}"])')
    return time.perf_counter() - began


def measure(browser: Browser, folder: Path, count: int, **variables: str) -> dict[str, float]:
    table, row, environment = folder / f"cards_{count}.csv", count // 2, os.environ | variables
    with browser.new_page(viewport={"width": 1440, "height": 900}) as page:
        began = time.perf_counter()
        with subprocess.Popen([*COMMAND, table], stderr=subprocess.PIPE, encoding="utf-8", env=environment) as server:
            try:
                page.goto(next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))))
                wait_for(page, f"#components .tile:nth-child({FIRST_SCREEN}) img")
                opening = time.perf_counter() - began
                page.locator(f"#components .tile:nth-child({row})").scroll_into_view_if_needed()
                times = []
                for _ in range(SAVES):
                    time.sleep(1)  # The checks are then under way, and have to give way.
                    times.append(seconds_to_update(page, table, row))
                began = time.perf_counter()
                wait_for(page, "#status:not(.busy)")
                return {
                    f"{count:,} cards: the command to the first screenful": opening,
                    f"{count:,} cards: a save to its card, median of {SAVES}": statistics.median(times),
                    f"{count:,} cards: then until every card is checked": time.perf_counter() - began,
                }
            finally:
                server.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := os.environ.get("PUNCHBOARD_BROWSER") or shutil.which("chromium")):
        raise SystemExit("This needs Chromium, on PATH or named in PUNCHBOARD_BROWSER.")
    print("Seconds of waiting, in headless Chromium at 1440 x 900")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        workload.write(Path(folder), (100, 5000))
        for count in (100, 5000):
            for what, seconds in measure(browser, Path(folder), count).items():
                show(what, seconds)


if __name__ == "__main__":
    main()
