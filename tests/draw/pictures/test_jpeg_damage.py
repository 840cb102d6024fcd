"""A JPEG whose pixel data is damaged still opens, so it needs a warning. A sound one must get none."""

import pytest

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
    [warning] = load(tmp_path, data[:at] + filler + data[at + 512 :]).warnings
    assert "damaged pixel data" in warning.message


@pytest.mark.parametrize("kind", KINDS)
def test_padding_and_trailers_are_no_damage(tmp_path, kind):
    data = KINDS[kind]
    for sound in (data, data + b"a camera's notes", data[:-2] + bytes(20) + data[-2:]):
        assert load(tmp_path, sound).warnings == ()
