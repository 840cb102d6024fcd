import pytest

from punchboard.kit.tables.foreign_markup import converted


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ("Light it.%n%nDraw.", "Light it.\n\nDraw."),
        (r"Climb.\nRest.", "Climb.\nRest."),
        ("Gain {{FIRE}} or :coin: or {{ZORP}}", "Gain {fire} or {two-coins} or <b>ZORP</b>"),
        ("[b]Big[/b] <fs=12>hit</fs><n>now", "<b>Big</b> hit\nnow"),
        ("subtitle | Toy\nrule\nproperty | Range | 3", "<i>Toy</i>\n<b>Range:</b> 3"),
        ("Deal {@damage 2d6}.", "Deal 2d6."),
        ("{2}{G}, {T}: {W/U}", "➋🅖, 🅣: (W/U)"),
        ("[x]Deal $6 damage.", "Deal 6 damage."),
        (r"``All'' 100\% of \blank\newline it", "“All” 100% of _____\nit"),
        (r"$x^2 \to H_{2}$", "x<sup>2</sup> → H<sub>2</sub>"),
    ],
)
def test_other_tools_markup_becomes_ours(typed, ours):
    assert converted(typed) == ours


@pytest.mark.parametrize(
    "typed",
    ["5%nickel", r"C:\new", "Pay $5 for ___ or $6.", "$5/_/$6", r"$\frac{1}{2}$", "[B] at 10:30:15", "{fire} #4"],
)
def test_what_only_looks_like_markup_stays(typed):
    assert converted(typed) == typed
