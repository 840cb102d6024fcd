import pytest
from PIL import Image, ImageChops

from punchboard.kit import limits
from tests.rulebook.books import GAME, book, faults


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Hold {hand} or {{ vars.hand + 1 }}, for {prize}.", "Hold 5 or 6, for the Golden Pip."),
        ("{{ count('fruit') }} and {{ count('fruit', type='TREE') }}", "7 and 6"),
        ("{{ row('fruit', 2).name }} {{ row('fruit', value=1).id }}", "Pear pear"),
        ("{{ rows('fruit', value=3) | map(attribute='name') | list }}", "Apple, Wild Berry"),
        ("<{{ rows('fruit', name='Berry') | length }}>", "<0>"),
        ("{{ space('path', type='hq').space }} to {{ space('path', 7).links }}", "7 to 8"),
        ("{{ row('fruit', 2).text }}", "# {% if 7 %} | [a](b) _c_"),
        ("a|b\n-|-\n{% for r in rows('fruit') %}\n{{ r.name }}|{{ r.count }}\n{% endfor %}", "a b Apple 4 Pear 2 Wild"),
        ("{{ table(rows('fruit'), ['name', 'text'], ['Card', 'Says']) }}", "Card Says Apple Gain two"),
        ("{{ card_index() }}", "Wild Berry 1 Bush 3 Sour"),
        ("{{ component_list() }}", "Fruit 7 cards"),
        ("{{ credits() }}\n\n{shiny-apple}", "SIL Open Font Licence. Icons by Lorc"),
        ("> [!example] A *bite*\n> Chew.", "Example: A bite Chew."),
        ("7. seven\n8. eight", "7 seven 8 eight"),
        ("See [the site](https://example.org/é).", "the site (https://example.org/é)."),
        ("one <!-- hidden --> two \\{hand} &amp;lt;", "one two {hand} &lt;"),
        ("<!-- hidden\n\nstill --> shown", "shown"),
        ("```\n*raw* {{ 2 }}\n```", "*raw* 2"),
        ("{{ 'folded' if booklet else 'flat' }}", "flat"),
        ("    indented **words**", "indented words"),
    ],
)
def test_what_is_printed(tmp_path, typed, printed):
    assert printed in book(tmp_path, typed).text


def test_every_fault_has_its_own_line_even_after_loops(tmp_path):
    text = """{% for n in range(30) -%}
- item {{ n }}
{% endfor %}
{# a comment
   of two lines #}
{% set gone = row('fruit', name='Plum') %}
{{ gone.name }} is reported once.
{{ vars.hnad }} and
a second line with \u0f00 in it.

![A map](art/none.png)

{{ board('path',
   show=[99]) }}

Text {{ component_list() }} within.

> [!EXMAPLE]

| a |
|---|
| b | lost |

{{ picture(row('fruit', 1), sied='back') }}
{{ picture(row('fruit', 1), side='back') }}
{{ rows('friut') }} {{ rows('fruit', tpye=1) }}
{{ play.rounds }}
{{ nothing }}
{{ table(rows('fruit', type='Vine'), ['name']) }}
"""
    assert faults(tmp_path, text) == [
        *((6, "unknown-row"), (8, "unknown-name"), (9, "missing-glyph"), (11, "missing-picture")),
        *((13, "unknown-space"), (16, "bad-figure"), (18, "bad-value"), (22, "extra-cell"), (24, "bad-field")),
        *((25, "bad-figure"), (26, "unknown-column"), (26, "unknown-component"), (27, "cannot-play")),
        *((28, "unknown-name"), (29, "unknown-row")),
    ]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("{% include 'game.yaml' %}", "bad-field"),
        ("{{ 1 + }}", "bad-field"),
        ("{{ row.__globals__ }}", "bad-field"),
        ("{{ page_break }}", "bad-field"),
        ("{{ page_break().blocks }}", "bad-field"),
        ("{{ 'a' ~ page_break() }}", "bad-figure"),
        ("{{ picture('Apple') }}", "bad-figure"),
        ("{{ picture(row('fruit'), height=0) }}", "bad-figure"),
        ("{{ board('path', pieces=[3]) }}", "bad-figure"),
        ("{{ board('path', arrows=[[3]]) }}", "bad-figure"),
        ("{{ board('path', piles=[[3, row('pawns')]]) }}", "bad-figure"),
        ("> {{ page_break() }}", "bad-figure"),
        ("![x](../outside.png)", "outside-kit"),
        ("{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}", "limit"),
        (f"{{{{ picture(rows('pawns') * {limits.RULEBOOK_PICTURES + 1}) }}}}", "limit"),
        ("{% set map = board('path') %}{% for n in range(999) %}{{ map }}{% endfor %}", "limit"),
        (">" * 200 + " deep", "limit"),
        ("{{ back_cover() }}\n\n" + "Long. " * 6000, "text-overflow"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_refused(tmp_path, typed, code):
    assert faults(tmp_path, f"# Rules\n\n{typed}\n") == [(3, code)]


@pytest.mark.parametrize("typed", ["#Setup", "| a | b |\n| 1 | 2 |", "<u>under", "{hnad}"])
def test_what_prints_as_typed_gets_a_warning(tmp_path, typed):
    assert [(p.severity, p.line) for p in book(tmp_path, f"Rules\n\n{typed}").problems] == [("warning", 3)]


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")])
def test_a_file_as_people_save_it(tmp_path, encoding, end):
    text = "# Café rules\n\nA piñata is {hand} –\nno more.\n\n- one\n- two\n"
    assert book(tmp_path, text.replace("\n", end).encode(encoding)).pages == book(tmp_path, text).pages


def test_a_draft_marks_its_faults(tmp_path):
    made = book(tmp_path, "Hold {{ vars.gone }} cards.", draft=True)
    assert "Hold ?? cards." in made.text
    assert [(problem.severity, problem.line) for problem in made.problems] == [("warning", 1)]
    assert where(made, (204, 20, 31))[2] < 15  # in the margin


def where(made, colour):
    """The left, top, right and bottom in mm of a colour on the first page of text."""
    image = made.pdf[1].render(scale=4 * 25.4 / 72).to_pil().convert("RGB")
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return [edge / 4 for edge in apart.point(lambda grey: 255 * (grey < 2)).getbbox()]


def test_pieces_stand_on_their_spaces_and_are_never_cropped_away(tmp_path):
    def centre(space, more=""):
        left, top, right, bottom = where(
            book(tmp_path, f"{{{{ board('path', pieces={{{space}: row('pawns')}}, wide=true{more}) }}}}"), (0, 0, 255)
        )
        assert right - left == pytest.approx(bottom - top, abs=0.5)
        return (left + right) / 2, (top + bottom) / 2

    (x0, y0), (x1, y1), (x3, y3) = centre(1), centre(2), centre(4)
    assert y0 == y1 == y3
    assert x3 - x0 == pytest.approx(3 * (x1 - x0), abs=1) and x1 - x0 > 15
    assert centre(19, ", show=[0]")


def test_a_pile_shows_its_backs(tmp_path):
    game = GAME.replace("  pawns:", "    back: {layers: {word: {text: Hidden}}}\n  pawns:")
    text = book(tmp_path, "{{ board('path', piles=[[[50, 60], row('fruit', 1)]]) }}", game=game).text
    assert "Hidden" in text and "Apple" not in text


def test_a_picture_file_and_a_cover_of_the_kits_own(tmp_path):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0H4V1H0Z" fill="#0f0"/></svg>'
    cover = '{layers: {a: {text: "All about {{ game.title }}", box: [9%, 9%, 80%, 9%]}}}'
    game = GAME.replace("rulebook: rules.md", f"rulebook: {{text: rules.md, columns: 1, cover: {cover}}}")
    made = book(tmp_path, "![The *green*](art/a%20lawn.svg)", game=game, files={"art/a lawn.svg": art})
    assert made.pages[0] == "All about Orchard" and "The green" in made.text
    assert where(made, (0, 255, 0)) == pytest.approx([15, 15, 195, 60], abs=0.5)


def test_a_cropped_grid_names_its_columns_and_rows(tmp_path):
    game = (
        GAME + '  field: {kind: board, grid: {map: "' + "......\\n" * 6 + '"}, front: {layers: {a: {fill: white}}}}\n'
    )
    words = book(tmp_path, "{{ board('field', show=['C3', 'D4'], labels={'C3': 'Here'}) }}", game=game).text.split()
    assert {"C", "D", "3", "4", "Here"} <= set(words) and not {"A", "F", "6"} & set(words)
