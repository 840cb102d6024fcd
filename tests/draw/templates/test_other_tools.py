"""Layouts typed in as other tools have them: in px, from the bleed, and turned about a corner."""

import pytest
from PIL import Image

from tests.printed import deck, errors, printed, run, write_kit


def kit(template, top=""):
    return f"{top}\ncomponents:\n  cards:\n    rows: [Apple]\n    front: {template}\n"


@pytest.mark.parametrize(("top", "inch"), [("", "300px"), ("dpi: 150", "150PX"), ("dpi: 600", "100%-38.1mm")])
def test_a_px_is_a_dot_at_the_kits_dpi(tmp_path, top, inch):
    result = printed(tmp_path, kit(f"{{layers: {{a: {{box: [5, {inch}, {inch}, 5], fill: black}}}}}}", top))
    assert result.ink()[2] == pytest.approx(30.4, abs=0.15)


def test_an_exports_dpi_moves_nothing(tmp_path):
    folder = write_kit(tmp_path, kit("{layers: {a: {box: [300px, 300px, 300px, 300px], fill: black}}}"))
    assert run("export", folder, "--to", "png", "--dpi", 400, "--out", tmp_path / "out").exit_code == 0
    picture = Image.open(tmp_path / "out/kit/png/cards_front_apple.png").convert("L")
    assert picture.point(lambda grey: 255 * (grey < 128)).getbbox() == (400, 400, 800, 800)


@pytest.mark.parametrize(
    "template",
    [
        "{bleed: 37.5px, layers: {a: {box: [187.5px, 337.5px, 300px, 150px], fill: black}}}",
        "{bleed: 3, layers: {group: {layers: {a: {box: [15.7, 28.4, 25.4, 12.7], fill: black}}}}}",
        "{bleed: 3, layers: {a: {box: [50%-19.05, 28.4, 100%-44.1, 12.7], fill: black}}}",
        "{extends: base, layers: {a: {box: [15.7, 28.4, 25.4, 12.7]}}}",
        "{extends: cut, bleed: 9, layers: {a: {fill: black}}}",
    ],
)
def test_boxes_are_measured_from_the_bleed_of_the_template_that_gives_them(tmp_path, template):
    base, cut = "{bleed: 3, layers: {a: {fill: black}}}", "{layers: {a: {box: [12.7, 25.4, 25.4, 12.7], fill: red}}}"
    result = printed(tmp_path, kit(template, f"templates: {{base: {base}, cut: {cut}}}"))
    assert result.ink() == pytest.approx((12.7, 25.4, 38.1, 38.1), abs=0.15)


@pytest.mark.parametrize(
    ("turn", "ink"),
    [
        ("rotate: 90, pivot: top-left", (25, 40, 30, 60)),
        ("rotate: 1.5707963rad, pivot: Top Left", (25, 40, 30, 60)),
        ("rotate: -90°, pivot: bottom-right", (45, 45, 50, 65)),
        ("rotate: 90, pivot: centre", (37.5, 32.5, 42.5, 52.5)),
    ],
)
def test_a_layer_turns_about_its_pivot(tmp_path, turn, ink):
    result = printed(tmp_path, deck(f"a: {{box: [30, 40, 20, 5], fill: black, {turn}}}"))
    assert result.ink() == pytest.approx(ink, abs=0.15)


def test_text_that_is_turned_off_the_card_is_an_error(tmp_path):
    [problem] = errors(tmp_path, deck("a: {text: Apple, box: [1, 40, 20, 5], rotate: 90, pivot: top-left}"))
    assert problem.code == "text-cut-off"
