"""Whatever the tracer is sure of must look as resvg draws it."""

import pytest
from PIL import Image

from punchboard.draw.model import Group
from tests.draw.pictures.generated import Generated
from tests.draw.pictures.printing import printed, wrong_pixels
from tests.draw.pictures.test_svg import SIZE, load, reference

# PDFium and resvg differ by this many pixels where a line doubles back, or a dash turns a corner.
CORNERS = 70


@pytest.mark.parametrize("first", (0, 20))
def test_generated_drawings_print_as_resvg_draws_them(tmp_path, first):
    compared = 0
    for seed in range(first, first + 20):
        text = Generated(seed).text
        art = load(tmp_path, text)
        if isinstance(art.content, Group):
            expected = reference(text)
            assert wrong_pixels(printed(art, tmp_path, SIZE), expected) <= CORNERS, text
            compared += expected != Image.new("RGB", SIZE, "white")
    assert compared >= 10
