"""The page keeps its place and its choices, and what it says agrees with what it does."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.preview.serving import previewing
from tests.printed import write_kit


def top_card(page):
    return page.evaluate(
        """() => {
            const edge = document.querySelector("header").getBoundingClientRect().bottom;
            const tiles = [...document.querySelectorAll("#components .tile")];
            const top = tiles.find((tile) => tile.getBoundingClientRect().top >= edge).getBoundingClientRect().top;
            return tiles.filter((tile) => tile.getBoundingClientRect().top === top).map((tile) => tile.piece.name);
        }"""
    )


def test_it_keeps_its_place_and_its_choices_and_counts_every_fault(page, tmp_path):
    back = "{layers: {words: {text: '{{ answer }}', box: [5, 5, 50, 10]}}}"
    game = f"vars: {{boss: Vex}}\ncomponents:\n  fruit: {{data: fruit.csv, back: {back}}}\n"
    rows = [f"Card {n},{'Meet {boss}' if n == 3 else 'Ripe'},{'Long. ' * 99 if n == 5 else 'Yes'}\n" for n in range(40)]
    kit = write_kit(tmp_path, game, {"fruit.csv": "name,text,answer\n" + "".join(rows)})
    with previewing(kit) as preview:
        page.goto(preview.address)
        tiles = page.locator("#components .tile")
        tiles.nth(24).scroll_into_view_if_needed()
        card = top_card(page)[0]
        page.get_by_label("Both").check()
        assert card in top_card(page)
        page.get_by_label("Fronts").check()
        card = top_card(page)[0]
        added = "".join(f"New {n},Ripe,Yes\n" for n in range(9))
        (kit / "fruit.csv").write_text("name,text,answer\n" + added + "".join(rows), encoding="utf-8")
        expect(tiles).to_have_count(49)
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
        page.get_by_role("button", name="Download a draft").click()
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
