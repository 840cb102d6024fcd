"""Each print option is declared once, and reaches the command line and the API alike."""

import pytest

import punchboard
from punchboard.sheets.options import PRINT_OPTIONS
from tests.printed import run, write_kit

GAME = "components:\n  cards:\n    back: back\n    rows: [{name: Apple, count: 2}]\n"
OTHER_VALUES = {"paper": "letter", "margin": "40", "bleed": "1", "back_offset": "2,1"}


@pytest.mark.parametrize("name", sorted(PRINT_OPTIONS.keys() - {"calibration"}))
def test_an_option_changes_the_print_in_the_same_way_from_both(tmp_path, name):
    kit = write_kit(tmp_path, GAME)
    value = OTHER_VALUES.get(name) or PRINT_OPTIONS[name].choices[-1]
    assert run("build", kit, f"--{name.replace('_', '-')}", value, "--out", tmp_path / "cli").exit_code == 0
    usual = punchboard.build(punchboard.load(kit), tmp_path / "usual")[0].read_bytes()
    changed = punchboard.build(punchboard.load(kit), tmp_path / "api", **{name: value})[0].read_bytes()
    assert usual != changed == (tmp_path / "cli/kit/kit.pdf").read_bytes()


def test_the_api_uses_the_saved_printer_only_when_asked(tmp_path):
    kit = punchboard.load(write_kit(tmp_path, GAME))
    usual = punchboard.build(kit, tmp_path / "a")[0].read_bytes()
    assert run("calibrate", "--back-offset", "2,1").exit_code == 0
    assert punchboard.build(kit, tmp_path / "b")[0].read_bytes() == usual
    moved = punchboard.build(kit, tmp_path / "c", back_offset=(2, 1))[0].read_bytes()
    assert punchboard.build(kit, tmp_path / "d", calibration=True)[0].read_bytes() == moved


def test_the_api_refuses_an_option_that_does_not_exist(tmp_path):
    with pytest.raises(TypeError, match="'inc'"):
        punchboard.build(punchboard.load(write_kit(tmp_path, GAME)), tmp_path, inc="low")
