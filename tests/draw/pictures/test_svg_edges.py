"""Drawings that the tracer or resvg would misread by itself print as a browser shows them, or are reported."""

import pytest

from tests.draw.pictures.printing import printed, wrong_pixels
from tests.draw.pictures.test_svg import SHEET, SIZE, load, reference, svg

BOX = '<rect x="10" y="10" width="40" height="30" {}/>'
FRAME = "M10 10H90V70H10zM30 30H70V50H30z"
EFFECT = '<filter id="f" filterUnits="userSpaceOnUse"><feOffset/></filter><g filter="url(#f)">{}</g>'
HALVES = '<rect width="50" height="80" fill="red"/><rect x="50" width="50" height="80" fill="blue"/>'
PILL = '<rect x="20" y="20" width="40" height="30" rx="20" ry="9" stroke="red" stroke-width="8" opacity=".6"/>'
RED, BLUE = 'stop-color="red"', 'stop-color="blue"'

# Each with a plain drawing that looks the same.
ALIKE = {
    "flat-arc": ('<path d="M10 10H50A0 0 0 0 1 50 40a0 9 0 0 1-40 0z"/>', BOX.format("")),
    "inherited-clip-rule": (
        f'<defs clip-rule="evenodd"><clipPath id="c"><path d="{FRAME}"/></clipPath></defs>'
        '<rect width="100" height="80" clip-path="url(#c)"/>',
        f'<path d="{FRAME}" fill-rule="evenodd"/>',
    ),
    "css-moves": (BOX.format('style="scale:1.5;translate:9px 5px"'), BOX.format('transform="matrix(1.5 0 0 1.5 9 5)"')),
    "round-dots": (
        '<path d="M30 40h0M70 40z" stroke="#000" stroke-width="20" stroke-linecap="round"/>',
        '<circle cx="30" cy="40" r="10"/><circle cx="70" cy="40" r="10"/>',
    ),
    "square-dot": (
        '<path d="M30 40h0" stroke="#000" stroke-width="20" stroke-linecap="square"/>',
        '<rect x="20" y="30" width="20" height="20"/>',
    ),
    "hard-stop-at-end": (
        f'<linearGradient id="g" x2=".5"><stop offset="1" {RED}/><stop offset="1" {BLUE}/></linearGradient>'
        '<rect width="100" height="80" fill="url(#g)"/>',
        HALVES,
    ),
    "hard-stop-at-start": (
        f'<linearGradient id="g" x1=".5"><stop {RED}/><stop {BLUE}/></linearGradient>'
        '<rect width="100" height="80" fill="url(#g)"/>',
        HALVES,
    ),
    "negative-radius": ('<ellipse cx="50" cy="40" rx="-1" ry="30"/>', '<circle cx="50" cy="40" r="30"/>'),
    "capitals": (
        '<text y="50" font-size="30" font-family="Fira Sans" style="text-transform:uppercase">abc</text>',
        '<text y="50" font-size="30" font-family="Fira Sans">ABC</text>',
    ),
    "faded-pill": (PILL, PILL),
    "lone-line": ('<path d="M5 75L95 50M10 10H50V40H10zM60 5L90 40z"/>', BOX.format("")),
    "faulty-transform": (BOX.format('transform="translate(20) junk"'), BOX.format("")),
    "faulty-points": ('<polygon points="10,10 50,10 50,40 10,40 x 90,70"/>', BOX.format("")),
    "share-of-a-symbol": (
        '<symbol id="s" viewBox="0 0 10 10"><rect width="100%" height="75%"/></symbol>'
        '<use href="#s" x="10" y="10" width="40" height="40"/>',
        BOX.format(""),
    ),
}
REPORTED = [
    (f'<meshgradient id="g"><meshrow/></meshgradient>{SHEET}', "a mesh gradient"),
    (f'<hatch id="g" pitch="9"><hatchpath/></hatch>{SHEET}', "a hatch"),
    ('<foreignObject><div style="background:conic-gradient(red,blue)"/></foreignObject>', "foreignObject"),
    (f'<radialGradient id="g" gradientTransform="scale(2)" transform-origin="center"/>{SHEET}', "transform-origin"),
    ('<circle r="9"><set attributeName="r" to="30"/></circle>', "animation"),
    ("<style>@keyframes appear { to { opacity: 1 } }</style>", "animation"),
    ("<style>svg { rect { fill: red } }</style>", "rule inside another"),
    (BOX.format('style="stroke-width:calc(2px + 6px)"'), "calc("),
    (BOX.format('style="all:unset"'), "'all'"),
    (BOX.format('style="box-shadow:3px 3px red"'), "'box-shadow'"),
    ('<g display="contents" transform="scale(2)"/>', "display: contents"),
    ('<g stroke-dasharray="1"><path d="M5 40H95" pathLength="5" stroke="red"/></g>', "pathLength"),
]


@pytest.mark.parametrize("wrapper", ["{}", EFFECT], ids=["alone", "under-an-effect"])
@pytest.mark.parametrize("case", ALIKE)
def test_prints_as_a_browser_shows_it(tmp_path, case, wrapper):
    body, plain = ALIKE[case]
    art = load(tmp_path, svg(wrapper.format(body)))
    assert not art.warnings
    assert wrong_pixels(printed(art, tmp_path, SIZE), reference(svg(plain))) <= 5


@pytest.mark.parametrize(("body", "words"), REPORTED)
def test_what_nothing_draws_is_reported(tmp_path, body, words):
    [warning] = load(tmp_path, svg(body + BOX.format(""))).warnings
    assert warning.code == "svg-feature"
    assert words in warning.message
