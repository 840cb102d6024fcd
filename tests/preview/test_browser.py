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


def top_card(page):
    return page.evaluate(
        """() => {
            const edge = document.querySelector("header").getBoundingClientRect().bottom;
            const tiles = [...document.querySelectorAll("#components .tile")];
            const boxes = tiles.map((tile) => tile.getBoundingClientRect());
            const { top } = boxes.find((box) => box.top + box.height / 2 >= edge);
            return tiles.filter((tile) => tile.getBoundingClientRect().top === top).map((tile) => tile.piece.name);
        }"""
    )


def test_it_keeps_its_place_and_its_choices_and_counts_every_fault(page, tmp_path):
    back = "{layers: {words: {text: '{{ answer }}', box: [5, 5, 50, 10]}}}"
    game = f"vars: {{boss: Vex}}\ncomponents:\n  fruit: {{data: fruit.csv, back: {back}}}\n"
    rows = [f"Card {n},{'Meet {boss}' if n == 3 else 'Ripe'},{'Long. ' * 99 if n == 5 else 'Yes'}\n" for n in range(14)]
    kit = write_kit(tmp_path, game, {"fruit.csv": "name,text,answer\n" + "".join(rows)})
    page.set_viewport_size({"width": 700, "height": 520})
    with previewing(kit) as preview:
        assert preview.fetch("/api/edit/change", "{}").status == 404
        page.goto(preview.address)
        tiles = page.locator("#components .tile")
        tiles.nth(9).scroll_into_view_if_needed()
        card = top_card(page)[0]
        page.get_by_label("Both").check()
        assert card in top_card(page)
        page.get_by_label("Fronts").check()
        card = top_card(page)[0]
        added = "".join(f"New {n},Ripe,Yes\n" for n in range(3))
        (kit / "fruit.csv").write_text("name,text,answer\n" + added + "".join(rows), encoding="utf-8")
        expect(tiles).to_have_count(17)
        assert card in top_card(page)

        expect(page.locator("#status")).to_have_text("1 error to mend")
        page.get_by_role("link", name="Problems").click()
        page.get_by_role("button", name="Show the piece").click()
        expect(page.get_by_alt_text("Card 5, back")).to_be_in_viewport()
        page.get_by_label("Search the pieces").fill("meet vex")
        expect(tiles.locator(".caption b")).to_have_text(["Card 3"])

        page.get_by_role("link", name="Sheets").click()
        page.locator("#paper").select_option("other")
        page.locator("#paper-size").fill("60x60")
        page.keyboard.press("Enter")
        expect(page.locator("#status")).to_have_text("2 errors to mend")
        page.reload()
        expect(page.locator("#problem-count")).to_have_text("2")
        expect(page.locator("#search")).to_have_value("meet vex")

        page.get_by_role("button", name="Download PDF").click()
        page.locator("#print-paper").select_option("a4")
        page.locator("#print-go").click()
        page.locator("#print-paper").select_option("letter")  # while it builds
        page.locator("#print-go").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download a draft").click()
        assert download.value.suggested_filename == "kit-draft-kit.pdf"
        assert pypdfium2.PdfDocument(download.value.path().read_bytes())[0].get_size() == pytest.approx((612, 792))


def test_a_kit_that_cannot_be_read_is_offered_no_draft(page, tmp_path):
    with previewing(write_kit(tmp_path, "components: [unclosed\n")) as preview:
        page.goto(preview.address + "#rulebook")
        expect(page.locator("#book-problems")).to_contain_text("not valid YAML")
        expect(page.locator("#book-note")).to_be_hidden()
        page.get_by_role("button", name="Download PDF").click()
        page.locator("#print-go").click()
        expect(page.locator("#print-note")).to_have_text("Stopped by 1 error.")
        expect(page.locator("#print-draft")).to_be_hidden()
