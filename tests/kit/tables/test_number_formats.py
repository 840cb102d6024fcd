import pytest

from punchboard.kit.tables.number_formats import show_number, show_text

SHOWN = [
    ("3.0", "General", "3"),
    ("0.30000000000000004", "General", "0.3"),
    ("0.33333333333333331", "General", "0.333333333"),
    ("1E+3", "General", "1000"),
    ("-2", "General", "-2"),
    ("2", '"Level "General', "Level 2"),
    ("7", "000", "007"),
    ("1234", "000", "1234"),
    ("1", "+0", "+1"),
    ("2", "+0;-0;0", "+2"),
    ("-2", "\\+0;\\-0;0", "-2"),
    ("0", "+0;-0;0", "0"),
    ("0", "0;-0;;@", ""),
    ("5", ";;;", ""),
    ("0.125", "0%", "13%"),
    ("0.125", "0.0%", "12.5%"),
    ("1.0049999999999999", "0.00", "1.01"),
    ("2.5", "0", "3"),
    ("-0.001", "0.00", "0.00"),
    ("0.5", "#.##", ".5"),
    ("1234567.891", "#,##0.00", "1,234,567.89"),
    ("1234567", '0.0,,"M"', "1.2M"),
    ("12000", '#,##0,"k"', "12k"),
    ("-1234.5", '"$"#,##0.00', "-$1,234.50"),
    ("-5", '"$"#,##0_);[Red]\\("$"#,##0\\)', "($5)"),
    ("4.5", "#,##0.00\\ [$€-407]", "4.50 €"),
    ("4", '_-"£"* #,##0_-;\\-"£"* #,##0_-;_-"£"* "-"_-;_-@_-', "£4"),
    ("3", '0 "gold; or less"', "3 gold; or less"),
    ("1", '[=1]0" coin";0" coins"', "1 coin"),
    ("2", '[=1]0" coin";0" coins"', "2 coins"),
    ("-11", '[<-10]0" HP";0', "-11 HP"),
    ("-1", '[=-1]0" coin";0" coins"', "-1 coin"),
    ("-3", '[<0]"lose "0;"gain "0', "lose 3"),
    ("1234", "00-00", "12-34"),
    ("12345", "0.00E+00", "1.23E+04"),
    ("0.00099999", "0.0E+0", "1.0E-3"),
    ("1.5", "# ?/?", "1 1/2"),
    ("0.25", "# ?/?", "1/4"),
    ("2", "# ?/?", "2"),
    ("1.5", "?/8", "12/8"),
    ("7", "@", "7"),
    ("45302", "m/d", "1/11"),
    ("45302", "dd/mm/yyyy;@", "11/01/2024"),
    ("45302", "[$-409]dddd, mmmm d, yy", "Thursday, January 11, 24"),
    ("45302.75", "d mmm h:mm AM/PM", "11 Jan 6:00 PM"),
    ("0.0625", "h:mm", "1:30"),
    ("0.00104166667", "mm:ss.0", "01:30.0"),
    ("1.5", "[h]:mm", "36:00"),
]


@pytest.mark.parametrize(("stored", "code", "shown"), SHOWN)
def test_numbers_are_shown_as_the_spreadsheet_shows_them(stored, code, shown):
    assert show_number(stored, code) == (shown, True)


@pytest.mark.parametrize(
    ("stored", "code"), [("45302", "[$-407]mmmm"), ("-1", "yyyy"), ("1e300", "yyyy"), ("nan", "0"), ("x", "0")]
)
def test_what_cannot_be_shown_faithfully_says_so(stored, code):
    assert show_number(stored, code)[1] is False


@pytest.mark.parametrize(
    ("stored", "code", "shown"),
    [
        ("45302", '[$-411]ggge"年"m"月"d"日"', "2024-01-11"),
        ("45302", "[$-411]m/d(aaa)", "2024-01-11"),
        ("45302", "[$-107041E]d/m/yyyy", "11/1/2024"),
        ("45302", "[$-F800]dd/mm/yyyy", "11/01/2024"),
        ("3", "[DBNum1][$-804]General", "3"),
        ("123", "[$-2000401]0", "123"),
        ("23.75", "#\\:#=/=#", "23.75"),
        ("5", "0 HP", "5"),
        ("nan", "[=0]yyyy", "nan"),
        ("-4", "0;[Red]0", "-4"),
    ],
)
def test_a_format_that_cannot_be_followed_gives_the_plain_value_and_says_so(stored, code, shown):
    assert show_number(stored, code) == (shown, False)


def test_text_formats():
    assert [show_text("a", code) for code in ("0.00", '"<"@">"', ";;;", "0;0;0;@")] == ["a", "<a>", "", "a"]
