"""Every style property that we know, by who draws it. One that is not listed here is reported.

Styles are an open list, which browsers add to. XML attributes are not: one that SVG does not define does nothing.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


MARKERS = ("marker-start", "marker-mid", "marker-end")

# The tracer draws these. It gives up at a value that it cannot read.
TRACED_INHERITED = _words(
    """color fill fill-opacity fill-rule clip-rule paint-order visibility stroke stroke-width stroke-opacity
    stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit"""
)
TRACED = TRACED_INHERITED | _words(
    """display opacity overflow clip-path transform transform-origin translate rotate scale stop-color stop-opacity
    background-color d x y cx cy r rx ry width height"""
)

# Only resvg draws these. The tracer goes on if one has the value that turns it off.
EFFECTS = {"mask": "none", "filter": "none", "mix-blend-mode": "normal"}

# These change only text, pictures, markers and effects, which all go to resvg.
_FOR_RESVG = frozenset(MARKERS) | _words(
    """alignment-baseline baseline-shift color-interpolation-filters dominant-baseline flood-color flood-opacity
    image-rendering isolation letter-spacing lighting-color mask-type writing-mode"""
)

# Neither draws these, so each is reported unless it has one of these values.
UNDRAWN = {
    "vector-effect": _words("none"),
    "color-interpolation": _words("auto srgb"),
    "clip": _words("auto"),
    "transform-box": _words("view-box"),
}
UNDRAWN_IN_TEXT = {
    "direction": _words("ltr"),
    "font-feature-settings": _words("normal"),
    "font-size-adjust": _words("none"),
    "font-variant-caps": _words("normal"),
    "font-variant-numeric": _words("normal"),
    "font-variant-position": _words("normal"),
    "text-orientation": _words("mixed sideways"),
    "text-shadow": _words("none"),
}

# These belong to editors, to web pages or to the screen, and change nothing on paper.
_IDLE = _words(
    """align-items align-self aspect-ratio backface-visibility block-progression bottom box-sizing buffered-rendering
    clear color-profile color-rendering color-scheme contain cursor enable-background float forced-color-adjust hyphens
    inline-size justify-content kerning left order perspective-origin pointer-events position print-color-adjust resize
    right solid-color solid-opacity speak tab-size top touch-action transform-style unicode-bidi user-select
    vertical-align white-space will-change z-index"""
)
_IDLE_FAMILIES = _words(
    """animation border caret flex font glyph grid line margin max min object outline overflow padding shape text
    transition white word"""
)
_KNOWN = TRACED | EFFECTS.keys() | _FOR_RESVG | UNDRAWN.keys() | UNDRAWN_IN_TEXT.keys() | _IDLE
_TURNED_OFF = _words("none normal auto initial inherit unset transparent 0 0px")

# Each of these is one number, with or without a unit. Neither reader works out anything else, such as calc().
MEASURES = _words(
    """opacity fill-opacity stroke-opacity stop-opacity stroke-width stroke-dashoffset stroke-miterlimit
    cx cy r rx ry width height x1 y1 x2 y2"""
)

# The values that a property may have. CSS says to ignore any other, and to mind no letter case.
KEYWORDS = {
    "fill-rule": _words("nonzero evenodd"),
    "clip-rule": _words("nonzero evenodd"),
    "stroke-linecap": _words("butt round square"),
    "stroke-linejoin": _words("miter miter-clip arcs round bevel"),
    "visibility": _words("visible hidden collapse"),
    "overflow": _words("visible hidden scroll auto clip"),
}
BLEND_MODES = _words(
    """normal multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion
    hue saturation color luminosity"""
)


def is_unknown(key: str, value: str) -> bool:
    """Whether a browser might draw this declaration, though we do not."""
    if key == "all":
        return True
    if key in _KNOWN or value.lower() in _TURNED_OFF:
        return False
    if key.startswith("-"):  # a variable, or one program's own
        return key.startswith(("-webkit-mask", "-webkit-clip-path", "-webkit-filter", "-webkit-text-stroke"))
    return key.partition("-")[0] not in _IDLE_FAMILIES
