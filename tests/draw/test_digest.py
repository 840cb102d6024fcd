"""Manifests store digests, so these values are kept for good."""

import pytest

from punchboard.draw.digest import digest
from punchboard.draw.model import BLACK, Colour, Gradient, Group, Path, Stroke

TRIANGLE = (("M", (0, 0)), ("L", (10.5, 0)), ("L", (0, 7)), ("Z", ()))
RUST = Colour(0.8, 0.2, 0.1, 0.5)
ITEMS = [
    Path(TRIANGLE, RUST),
    Path(TRIANGLE, None, Stroke(BLACK, 0.3, (1.0, 2.0), "round", "miter"), even_odd=True),
    Path(TRIANGLE, Gradient((0, 0), (1.5, 2), ((0, RUST), (1, BLACK)), radial=True)),
    Group((Path(TRIANGLE, BLACK),), (1, 0, 0, 1, 2.5, 3), TRIANGLE, 0.5),
]
DIGESTS = ["596f8074fe56064b", "a34533ab0025732e", "76500f8889b61816", "fb217d937edf5e8c"]


@pytest.mark.parametrize(("item", "released"), list(zip(ITEMS, DIGESTS, strict=True)))
def test_a_drawing_has_the_digest_that_was_released(item, released):
    assert digest(item) == released
