"""The editor in headless Chromium, and what its server refuses."""

import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from punchboard import bundled
from tests.editor.editing import Editing
from tests.editor.test_rows import png
from tests.preview.serving import previewing
from tests.printed import PT, write_kit

GAME = """\
# Mine
title: Orchard
components:
  fruit:
    data: fruit.csv
    front:
      layers:
        name: {text: "{{ name }}", box: [6, 6, 30, 8], size: 14}  # the title
        text: {text: "{{ text }}", box: [6, 60, 50, 20], size: 14}
"""
FRUIT = "name;text\r\nApple;Acid\r\nPlum;Süß\r\n".encode("cp1252")
MARKUP = "<img src=x onerror=alert(1)>; {{ 7*7 }}"


def editing(*arguments, **options):
    return previewing(*arguments, command="edit", **options)


def on_card(page, x, y):
    """From mm on a poker card to pixels on the page."""
    box = page.locator("#card").bounding_box()
    return box["x"] + (x + 3) * box["width"] / 69.5, box["y"] + (y + 3) * box["width"] / 69.5


def saved(page, label):
    expect(page.locator("#undo")).to_have_attribute("title", f"Undo {label} (Ctrl+Z)")


def downloaded(page, since=None):
    page.get_by_role("button", name="Download PDF").click()
    if since:
        page.locator("#print-since").select_option(index=since)
    with page.expect_download() as download:
        page.locator("#print-go").click()
    page.keyboard.press("Escape")
    return pypdfium2.PdfDocument(download.value.path().read_bytes())[0].get_textpage()


def corner(text, word):
    left, _, _, top = text.get_charbox(text.get_text_range().index(word))
    return left * PT, -top * PT


def test_from_a_drag_to_the_downloaded_pdf(page, tmp_path):
    kit = write_kit(tmp_path, GAME, {"fruit.csv": FRUIT})
    page.set_viewport_size({"width": 1100, "height": 700})
    with editing(kit) as editor:
        page.goto(editor.address)
        expect(page.locator("#whole img")).to_be_visible()
        assert "token" not in page.url

        page.mouse.move(*on_card(page, 20, 10))
        page.mouse.down()
        page.mouse.move(*on_card(page, 30.9, 30), steps=4)
        expect(page.locator("#alone img")).to_be_visible()  # It follows the pointer before anything is saved.
        assert (kit / "game.yaml").read_text(encoding="utf-8") == GAME
        page.mouse.up()
        saved(page, "moving name")
        moved = GAME.replace("[6, 6, 30, 8]", "[16.75, 26, 30, 8]")  # snapped to the centre
        assert (kit / "game.yaml").read_text(encoding="utf-8") == moved
        text = downloaded(page)
        apart = [name - below for name, below in zip(corner(text, "Apple"), corner(text, "Acid"), strict=True)]
        assert apart == pytest.approx([16.75 - 6, 26 - 60], abs=0.05)

        page.get_by_role("link", name="Pieces").click()
        expect(page.locator("#editor")).to_be_hidden()
        page.get_by_alt_text("Plum, front").click()
        expect(page.locator("#place")).to_have_text("2 of 2")
        expect(page.locator("#editor")).to_be_visible()

        page.get_by_role("link", name="Table").click()
        page.get_by_role("gridcell", name="Süß").click()
        page.keyboard.type(MARKUP + "\n")
        saved(page, "changing a cell")
        expect(page.locator("#grid tbody td").last).to_have_text(MARKUP)
        assert (kit / "fruit.csv").read_bytes() == FRUIT.replace("Süß".encode("cp1252"), f'"{MARKUP}"'.encode())
        changes = " ".join(downloaded(page, since=1).get_text_range().split())
        assert "{{ 7*7 }}" in changes
        assert "Apple" not in changes

        # What is being typed does not go over a change that arrives meanwhile.
        page.get_by_role("gridcell", name="Acid").click()
        page.keyboard.type("Mine")
        (kit / "fruit.csv").write_bytes(theirs := b"name;text\r\nFig;Theirs\r\nApple;Acid\r\nPlum;Soft\r\n")
        expect(page.locator("#strip li")).to_have_count(3)
        page.keyboard.press("Enter")
        expect(page.locator("#toast")).to_contain_text("changed in another program")
        assert (kit / "fruit.csv").read_bytes() == theirs


def test_by_keyboard_from_a_bare_table(page, tmp_path):
    (tmp_path / "fruit.csv").write_bytes(FRUIT)
    with editing(tmp_path / "fruit.csv", "--template", "plain") as editor:
        page.goto(editor.address)
        expect(page.get_by_role("button", name="Make the kit")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("#whole img")).to_be_visible()
        kit = Editing(tmp_path / "fruit")
        made = kit.contents()

        page.get_by_role("link", name="Verdict").press("Enter")
        page.get_by_role("link", name="Choose the kind of game").press("Enter")
        expect(page.get_by_label("Kind of game")).to_be_in_viewport()

        page.get_by_role("button", name="Add an icon").press("Enter")
        page.keyboard.type("shiny apple")
        expect(page.locator("#picker-choices button")).to_have_count(1)
        for key in ("Enter", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#stage")).to_be_focused()
        x, y, width, height = kit.box("icon")
        for key in ("Shift+ArrowRight", "ArrowUp", "Control+Shift+ArrowDown", "}"):
            page.keyboard.press(key)
        saved(page, "rotating icon")
        assert kit.box("icon") == pytest.approx((x + 2.5, y - 0.25, width, height + 2.5))
        assert kit.layer("icon")["rotate"] == 15

        page.get_by_role("button", name="Colour", exact=True).press("Enter")
        for key in ("ArrowRight", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        saved(page, "changing the colour of icon")
        assert kit.layer("icon")["written"]["color"] == "primary"
        page.locator("#layers").press("Alt+ArrowDown")
        saved(page, "reordering icon")
        assert kit.order()[-2:] == ["icon", "edge"]

        page.get_by_role("button", name="Add a picture").press("Enter")
        page.locator("#picker-file").set_input_files({"name": "Leaf.png", "mimeType": "image/png", "buffer": png()})
        saved(page, "adding picture")
        assert (kit.kit / "art" / "leaf.png").read_bytes() == png()

        for _ in range(9):
            page.keyboard.press("Control+z")
        expect(page.locator("#undo")).to_be_disabled()
        assert kit.contents() == made
    assert (tmp_path / "fruit.csv").read_bytes() == FRUIT


def test_whether_the_bots_understand_a_card(page, tmp_path):
    files = {"fruit.csv": "name,count,cost,start,text\nApple,30,1,7,Gain 2 coins.\nPlum,8,2,,Worth 1 point.\n"}
    with editing(write_kit(tmp_path, GAME + "rules: deckbuilder\n", files)) as editor:
        page.goto(editor.address)
        expect(page.locator("#card-panel .bots")).to_have_text("The bots understand this.")
        page.locator("#card-panel").get_by_label("Text").fill("Gain 2 coins. Sing a song.")
        expect(page.locator("#card-panel .bots")).to_contain_text("do not play its sentence 'Sing a song.'")


def test_writing_needs_the_token_and_a_kit_of_ones_own(tmp_path):
    (tmp_path / "taken").mkdir()
    retitle = json.dumps({"change": "set_game", "path": ["title"], "value": "New", "page": "a", "seen": 0})

    def status(server, body=retitle, route="change", **headers):
        return server.fetch(f"/api/edit/{route}", body, **headers).status

    with editing("goose", cwd=tmp_path) as editor:
        token = {"X_Punchboard_Token": editor.token}
        for route in ("change", "undo", "view", "make_kit"):
            assert status(editor, route=route) == status(editor, route=route, X_Punchboard_Token="wrong") == 403
        assert status(editor, Origin="http://example.com", **token) == 403
        assert status(editor, **token) == 400
        for name in ("../out", "taken", ".hidden"):
            assert status(editor, json.dumps({"name": name}), "make_kit", **token) == 400
        assert status(editor, json.dumps({"name": "mine"}), "make_kit", **token) == 200
        assert status(editor, **token) == 200
    assert "title: New\n" in (tmp_path / "mine" / "game.yaml").read_text(encoding="utf-8")
    assert "title: New" not in (bundled.KITS / "goose" / "game.yaml").read_text(encoding="utf-8")
