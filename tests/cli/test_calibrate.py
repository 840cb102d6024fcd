import math

import pypdfium2
import pytest

from punchboard.workflow.printer import printer_file
from tests.printed import PT, Printed, run, write_kit

WIDTH, HEIGHT = 215.9, 279.4
GAME = "components: {a: {rows: [{name: x, count: 9}], back: back}}"


def seen_from_the_front(x, y, flip):
    """Where a faulty printer puts a point of the back page: 0.4 degrees clockwise, 2 mm right and 1.5 mm up."""
    turn, dx, dy = math.radians(0.4), x - WIDTH / 2, y - HEIGHT / 2
    x = WIDTH / 2 + dx * math.cos(turn) - dy * math.sin(turn) + 2
    y = HEIGHT / 2 + dx * math.sin(turn) + dy * math.cos(turn) - 1.5
    return (WIDTH - x, y) if flip == "long" else (x, HEIGHT - y)


def middles(page):
    """The centres of the ink near the top and the bottom of the page's middle."""
    image, found = page.render(scale=10 * PT).to_pil().convert("L").point(lambda grey: 255 * (grey < 100)), []
    for top in (10, 220):
        left, upper, right, lower = image.crop((800, top * 10, 1360, top * 10 + 500)).getbbox()
        found.append((80 + (left + right) / 20, top + (upper + lower) / 20))
    return found


def middle(entry):
    x, y, width, height = entry["box"]
    return x + width / 2, y + height / 2


@pytest.mark.parametrize("flip", ["long", "short"])
def test_reading_the_sheet_puts_backs_behind_their_fronts(tmp_path, flip):
    assert run("calibrate", "--paper", "letter", "--flip", flip, "--out", tmp_path).exit_code == 0
    front, back = pypdfium2.PdfDocument(tmp_path / "calibration.pdf")
    assert f"{flip} edge" in " ".join(front.get_textpage().get_text_range().split())
    crosses = sorted((seen_from_the_front(*cross, flip) for cross in middles(back)), key=lambda point: point[1])
    top, bottom = (
        f"{x - WIDTH / 2:.2f},{y - HEIGHT / 2 - down:.2f}" for (x, y), down in zip(crosses, (-105, 105), strict=True)
    )
    assert run("calibrate", f"--top={top}", f"--bottom={bottom}").exit_code == 0

    result = run("build", write_kit(tmp_path, GAME), "--out", tmp_path)
    assert f"Using your calibrated printer: Letter paper, {flip}-edge flip, backs moved" in result.stderr
    faces = {(entry["copy"], entry["face"]): middle(entry) for entry in Printed(tmp_path / "kit").pieces}
    for copy in range(1, 10):
        assert math.dist(faces[copy, "front"], seen_from_the_front(*faces[copy, "back"], flip)) < 0.15


def test_a_printer_that_prints_short_is_made_up_for(tmp_path):
    run("calibrate", "--down", "198")
    run("calibrate", "--across", "150,3")
    kit = write_kit(tmp_path, GAME)
    run("build", kit, "--out", tmp_path)
    assert Printed(tmp_path / "kit").entry()["box"][2:] == pytest.approx(
        [63.5 * 150 / 150.3, 88.9 * 200 / 198], abs=0.01
    )
    assert "calibrated" not in run("build", kit, "--out", tmp_path, "--no-calibration").stderr
    assert Printed(tmp_path / "kit").entry()["box"][2:] == [63.5, 88.9]


def test_backs_are_not_moved_for_a_flip_that_was_not_measured(tmp_path):
    run("calibrate", "--back-offset", "2,1")
    said = run("build", write_kit(tmp_path, GAME), "--out", tmp_path, "--flip", "short").stderr
    assert "not moved" in said and "backs moved" not in said


@pytest.mark.parametrize("option", ["--across=15", "--down=0", "--top=1", "--top=90,0", "--paper=100x100"])
def test_a_reading_that_cannot_be_right_is_not_saved(tmp_path, option):
    assert (run("calibrate", option, "--out", tmp_path).exit_code, printer_file().exists()) == (2, False)


def test_spoilt_settings_can_be_forgotten(tmp_path):
    printer_file().write_text("{", encoding="utf-8")
    result = run("build", write_kit(tmp_path, GAME), "--out", tmp_path)
    assert (result.exit_code, "calibrate --reset" in result.stderr) == (1, True)
    run("calibrate", "--reset")
    assert run("build", tmp_path / "kit", "--out", tmp_path).exit_code == 0
