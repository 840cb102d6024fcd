"""A real browser."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.preview.serving import PATIENCE, find_browser


@pytest.fixture(scope="module")
def browser():
    if not (path := find_browser()):
        reason = "the browser tests need Chromium, on PATH or named in PUNCHBOARD_BROWSER"
        (pytest.fail if os.environ.get("PUNCHBOARD_NEEDS_BROWSER") else pytest.skip)(reason)
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, timeout=PATIENCE * 1000)


@pytest.fixture
def page(browser):
    """It must raise no error, break none of its own policy, and ask nothing of any other computer."""
    page, complaints = browser.new_page(viewport={"width": 1000, "height": 700}), []
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda said: "Content Security Policy" in said.text and complaints.append(said.text))
    page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or complaints.append(request.url))
    yield page
    page.close()
    assert not complaints
