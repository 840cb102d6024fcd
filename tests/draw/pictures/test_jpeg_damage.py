"""A JPEG whose pixel data is damaged still opens, so it needs a warning. A sound one must get none."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

import punchboard
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import build_kit
from tests.draw.pictures.test_raster import load, saved
from tests.draw.pictures.test_refusals import NOISE

KINDS = {
    "plain": saved(NOISE, "JPEG", quality=95),
    "progressive": saved(NOISE, "JPEG", quality=95, progressive=True),
    "restarts": saved(NOISE, "JPEG", quality=95, restart_marker_rows=1),
    "grey": saved(NOISE.convert("L"), "JPEG", quality=95),
    "cmyk": saved(NOISE.convert("CMYK"), "JPEG", quality=95),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("filler", [b"", bytes(512)], ids=["lost", "zeroed"])
def test_a_damaged_stretch_is_warned_of(tmp_path, kind, filler):
    data = KINDS[kind]
    at = len(data) - 900
    suspicion = load(tmp_path, data[:at] + filler + data[at + 512 :]).suspicion
    assert suspicion.holds() and "damaged pixel data" in suspicion.message


@pytest.mark.parametrize("kind", KINDS)
def test_padding_and_trailers_are_no_damage(tmp_path, kind):
    data = KINDS[kind]
    for sound in (data, data + b"a camera's notes", data[:-2] + bytes(20) + data[-2:]):
        assert not load(tmp_path, sound).suspicion.holds()


def photograph(mode):
    """Large enough to be scaled as it is decoded, and no multiple of eight."""
    return NOISE.resize((16, 12)).resize((1803, 1205), Image.Resampling.BICUBIC).convert(mode)


@pytest.mark.parametrize("mode", ["RGB", "L"])
@pytest.mark.parametrize("width", [100, 600, 1400])
def test_scaling_a_photograph_shows_that_it_is_sound(tmp_path, mode, width):
    raster = load(tmp_path, saved(photograph(mode), "JPEG", quality=95)).content
    scaled = Image.open(BytesIO(raster.encode(width).data))
    assert raster.is_sound and scaled.width == width
    expected = photograph(mode).resize(scaled.size, Image.Resampling.LANCZOS)
    assert max(ImageStat.Stat(ImageChops.difference(scaled, expected)).mean) < 2


@pytest.mark.parametrize("job", ["build", "check"])
def test_only_the_damaged_photograph_is_reported_at_its_row(tmp_path, job):
    data = saved(photograph("RGB"), "JPEG", quality=95)
    (tmp_path / "sound.jpg").write_bytes(data)
    (tmp_path / "torn.jpg").write_bytes(data[:20_000] + data[30_000:])
    table = tmp_path / "photos.csv"
    table.write_text("name,art\nSound,sound.jpg\nTorn,torn.jpg\n", encoding="utf-8")
    kit = punchboard.load(table)
    done = build_kit(kit, tmp_path / "out", SheetOptions()) if job == "build" else punchboard.check(kit)
    assert [problem.line for problem in done.problems if problem.code == "damaged-picture"] == [3]
