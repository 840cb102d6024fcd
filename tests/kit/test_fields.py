import pytest

from punchboard.kit.fields import Namespace, cell_scope, compile_condition, compile_field, holds
from punchboard.kit.values import flag
from punchboard.problems import Fault

SCOPE = {
    **cell_scope({"cost": "3", "code": "001", "bonus": "+1", "weight": "1.50", "cell": "{{ 7 * 7 }}", "blank": ""}),
    "vars": Namespace("vars", {"items": 4, "hand": 5}),
}


@pytest.mark.parametrize(
    ("field", "result"),
    [
        ("{{ code }} {{ bonus }} {{ weight }}", "001 +1 1.50"),
        ("{{ cost + vars.items }}", "7"),
        ("{{ cost * 2 / 3 }} and {{ 0.1 + 0.2 }}", "2 and 0.3"),
        ("{{ cell }}!", "{{ 7 * 7 }}!"),
        ("card{{ 's' if cost != 1 }}{{ 'x' if blank }}", "cards"),
        ("{% for n in range(cost) %}{{ loop.index }}{% endfor %}", "123"),
        ("{{ '%03d' | format(cost) }} {{ ['a', 'b'] | map('upper') | join('-') }}", "003 A-B"),
        ("{{ blank | lines }} {{ cell | lines(4) }} {{ 'a<br>b' | lines }}", "0 3 2"),
        ("{{ blank == '' }} {% for cost in [1] %}{{ cost }}{% endfor %}{{ cost }}", "True 13"),
        ("{% if blank %}{% set code = 1 %}{% endif %}{% set cost = cost + 1 %}{{ code }} {{ cost }}", "001 4"),
        ("{{ absent | default('none') }}", "none"),
        ("{% set twice = cost * 2 %}{{ twice }}", "6"),
    ],
)
def test_fields(field, result):
    assert str(compile_field(field).evaluate(SCOPE)) == result


@pytest.mark.parametrize(
    ("field", "hint"),
    [
        ("{{ cots }}", "'cost'"),
        ("{{ cots + 1 }}", "'cost'"),
        ("a {{ vars.hnad }}", "'hand'"),
        ("{{ hand }}", "'vars.hand'"),
    ],
)
def test_an_unknown_name_gets_the_nearest(field, hint):
    with pytest.raises(Fault) as caught:
        compile_field(field).evaluate(SCOPE)
    assert hint in caught.value.hint


@pytest.mark.parametrize(
    "field",
    [
        "{{ cell.__class__ }}",
        "{{ vars._values }}",
        "{{ range.__globals__ }}",
        "{{ '{0.__class__}'.format(cell) }}",
        "{% include 'game.yaml' %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{{ 'x' * 10**10 }}",
        "{{ [0] * 10**9 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ 'x'.center(10**10) }}",
        "{{ 'x' | center(10000000000) }}",
        "{{ ('x' * 9000) | replace('', 'y' * 9000) }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% set s = 'x' * 9999 %}{% for a in s %}{% for b in s %}{% endfor %}{% endfor %}",
        "{% set s = 'xx' %}" + "{% set s = s ~ s %}" * 60,
        "{% set s = [1] %}" + "{% set s = [s, s] %}" * 60,
        "{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}",
        "{{ blank + 1 }}",
        "{{ 1 / 0 }}",
        "{{ vars }}!",
    ],
    ids=lambda field: field[:30],
)
def test_a_field_cannot_escape_or_run_away(field):
    with pytest.raises(Fault):
        compile_field(field).evaluate(SCOPE)


@pytest.mark.parametrize(
    ("condition", "kept"),
    [
        ("level == 1", ["1", "1.0", "01", "+1", "1,0"]),
        ("level != 1.0", ["2.50", "10", "1,000", "x", ""]),
        ("level in [2.5, 10]", ["2.50", "10"]),
        ("level in range(2)", ["1", "1.0", "01", "+1", "1,0"]),
        ("level == '1'", ["1"]),
        ("level in ['10', 'x']", ["10", "x"]),
        ("level == '01'", ["01"]),
        ("level not in ['', 'x', '1,000'] and 1 < level <= vars.hand", ["2.50"]),
    ],
)
def test_a_number_compares_as_one_however_it_is_typed(condition, kept):
    levels = ["1", "1.0", "01", "+1", "1,0", "2.50", "10", "1,000", "x", ""]
    field = compile_condition(condition)
    assert [level for level in levels if field.evaluate({**SCOPE, **cell_scope({"level": level})})] == kept


@pytest.mark.parametrize("cell", ["no", "N", "None", "FALSE", "off", "0", "", "yes", "y", "x", "1"])
def test_a_condition_reads_a_cell_as_a_flag_does(cell):
    scope = cell_scope({"rare": cell, "foil": "yes"})
    conditions = ("rare", "rare and foil", "not (not rare)", "{{ rare or not foil }}")
    assert {holds(compile_condition(text).evaluate(scope)) for text in conditions} == {flag(cell)}


def test_a_loop_knows_all_that_jinja_documents():
    field = "{% for s in 'abc' %}{{ loop.index0 }}{{ loop.revindex }}{{ loop.cycle('+', '-') }}{% endfor %}"
    assert compile_field(field).evaluate({}) == "03+12-21+"
