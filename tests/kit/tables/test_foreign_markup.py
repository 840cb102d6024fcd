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
        ("$2^17 dot M_22$, $H_2O$", "2<sup>17</sup> · M<sub>22</sub>, H<sub>2</sub>O"),
        ("text | Ammo\nboxes | 100 | 1\nboxes | 500", "Ammo\n" + " ".join("☐" * 100) + "\n☐ × 500"),
        ("property | Cost | 2 | Blast: | small", "<b>Cost:</b> 2 <b>Blast:</b> small"),
        ("Pay <div class='mark -red'></div> or <i class='fa fa-fire'></i>.", "Pay <b>mark red</b> or {fire}."),
    ],
)
def test_other_tools_markup_becomes_ours(typed, ours):
    assert converted(typed) == ours


@pytest.mark.parametrize(
    "typed",
    [
        "5%nickel",
        r"C:\new",
        "Pay $5 for ___ or $6.",
        "$5/_/$6",
        r"$\frac{1}{2}$",
        "[B] at 10:30:15",
        "{fire} #4",
        "$x^2 + y^(n+1)$",
        "$v_max$",
        r"$\frac{a}{b} \neq 1$",
        "Pay <sprite=3>.",
    ],
)
def test_what_only_looks_like_markup_stays(typed):
    assert converted(typed) == typed
