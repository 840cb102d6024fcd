"""The page, in headless Chromium."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.preview.serving import previewing
from tests.printed import write_kit

GAME = "title: Orchard\ncomponents:\n  fruit: {data: fruit.csv, back: back-plain}\n"
MARKUP = "<img src=x onerror=alert(1)>"


def table(count, **texts):
    return "name,text\n" + "".join(f"Card {n},{texts.get(f'card{n}', 'Ripe')}\n" for n in range(count))


def test_edit_break_and_mend(page, tmp_path):
    kit = write_kit(tmp_path, GAME, {"fruit.csv": table(60)})
    with previewing(kit) as preview:
        page.goto(preview.address)
        tile, neighbour = page.locator(".tile").nth(41), page.locator(".tile").nth(42)
        tile.scroll_into_view_if_needed()
        before, steady = tile.locator("img").get_attribute("src"), neighbour.locator("img").element_handle()
        expect(page.locator(".tile").first.locator("img")).to_have_count(0)
        scrolled = page.evaluate("scrollY")
        assert scrolled > 1000

        (kit / "fruit.csv").write_text(table(60, card41="Rotten"), encoding="utf-8")
        expect(tile.locator("img")).not_to_have_attribute("src", before)
        assert page.evaluate("scrollY") == scrolled
        assert steady.evaluate("image => image.isConnected && image.naturalWidth > 0")

        (kit / "fruit.csv").write_text(table(60, card41="Far too long. " * 400), encoding="utf-8")
        expect(tile.locator(".error")).to_contain_text("fruit.csv:43")
        expect(neighbour.locator(".error")).to_have_count(0)
        (kit / "fruit.csv").write_text(table(60), encoding="utf-8")
        expect(tile.locator(".error")).to_have_count(0)
        expect(tile.locator("img")).to_have_attribute("src", before)

        (kit / "game.yaml").write_text(GAME + "vars: [unclosed\n", encoding="utf-8")
        expect(page.get_by_role("alert")).to_contain_text("last good view")
        expect(page.get_by_role("alert")).to_contain_text("game.yaml:")
        expect(tile.locator("img")).to_have_attribute("src", before)

        (kit / "game.yaml").write_text(GAME.replace("Orchard", "Mended"), encoding="utf-8")
        expect(page.locator("h1")).to_have_text("Mended")
        expect(page.get_by_role("alert")).to_be_hidden()
        assert page.evaluate("scrollY") == scrolled
    expect(page.get_by_role("alert")).to_contain_text("has stopped")


def test_by_keyboard_in_a_narrow_window(page, tmp_path):
    game = GAME + "variants:\n  winter: {title: Winter}\n"
    kit = write_kit(tmp_path, game, {"fruit.csv": table(11, card7="Crème brûlée") + f"{MARKUP},Odd\n"})
    page.set_viewport_size({"width": 360, "height": 700})
    with previewing(kit) as preview:
        page.goto(preview.address)
        tiles = page.locator("#components .tile")
        expect(tiles).to_have_count(12)
        page.keyboard.press("/")
        page.keyboard.type("CREME")
        expect(tiles.locator(".caption b")).to_have_text(["Card 7"])
        for key in ("Tab", "ArrowRight", "ArrowRight", "Tab", "Space"):
            page.keyboard.press(key)
        expect(tiles.get_by_alt_text("Card 7, back")).to_be_visible()
        expect(tiles.locator(".cut").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

        page.get_by_label("Search the pieces").fill("onerror")
        expect(tiles.locator(".caption b")).to_have_text([MARKUP])
        page.get_by_label("Variant").select_option("winter")
        expect(page.locator("h1")).to_have_text("Winter")


def test_sheets_rulebook_verdict_and_download(page, tmp_path):
    game = """
        players: 2
        components:
          fruit: {data: fruit.csv, back: back-plain}
          path: {kind: board, size: 150x150, track: {shape: snake, spaces: 8}}
          pawns: {kind: counters, rows: [{name: Red}, {name: Blue}]}
        rules: {use: race}
        rulebook: rules.md
        """
    kit = write_kit(tmp_path, game, {"fruit.csv": table(3), "rules.md": "# Rules\n\nRoll and move.\n"})
    with previewing(kit) as preview:
        page.goto(preview.address + "#rulebook")
        expect(page.locator("#book-pages img").first).to_be_visible()
        page.get_by_role("link", name="Verdict").click()
        expect(page.frame_locator("#report").locator("#verdict")).to_contain_text("Playable")

        page.get_by_role("link", name="Sheets").click()
        expect(page.locator("#sheet-pages .caption", has_text="backs")).to_have_count(1)
        page.locator("#paper").select_option("letter")
        page.locator("#backs").select_option("none")
        expect(page.locator("#sheet-pages .caption", has_text="backs")).to_have_count(0)
        expect(page.locator("#sheet-pages img").first).to_be_visible()
        page.get_by_role("button", name="Download PDF").click()
        with page.expect_download() as download:
            page.keyboard.press("Enter")
        pdf = pypdfium2.PdfDocument(download.value.path().read_bytes())
        assert pdf[0].get_size() == pytest.approx((612, 792))
        expect(page.locator("#sheet-pages .tile")).to_have_count(len(pdf))

        page.get_by_text("More options").click()
        page.get_by_label("Orientation").select_option("landscape")
        with page.expect_download() as download:
            page.locator("#print-go").click()
        assert pypdfium2.PdfDocument(download.value.path().read_bytes())[0].get_size() == pytest.approx((792, 612))


def test_a_lopsided_back_is_cut_to_the_mirror_image(page, tmp_path):
    kit = write_kit(tmp_path, "components:\n  bits: {kind: tiles, outline: X./XX, back: back-pattern, rows: [A]}\n")
    with previewing(kit) as preview:
        page.goto(preview.address)
        page.get_by_text("Both", exact=True).click()
        cuts = page.locator(".tile path.cut")
        expect(cuts).to_have_count(2)
        holds_top_left = "paths => paths.map(path => path.isPointInFill(new DOMPoint(5, 5)))"
        page.get_by_text("Cut line", exact=True).click()
        assert cuts.evaluate_all(holds_top_left) == [True, False]
