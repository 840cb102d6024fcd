import re

import pytest

from punchboard.problems import Problems
from punchboard.workflow.checking import prepare_pieces
from punchboard.workflow.printed_rules import CHAPTERS, rules_text
from tests.examples.kits import FOLDER, NAMES, kit_of, loaded_of

UNDER = {"crazy-eights": 60, "hearts": 80}


@pytest.mark.parametrize("name", NAMES)
def test_it_is_short_and_has_no_python(name):
    assert len((FOLDER / name / "rules.yaml").read_text(encoding="utf-8").splitlines()) < UNDER.get(name, 100)
    assert not list((FOLDER / name).glob("*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_its_pieces_rules_and_wording_have_no_fault(name):
    kit, loaded, problems = kit_of(name), loaded_of(name), Problems()
    prepare_pieces(kit, problems)
    text = rules_text(kit, problems)
    assert all(getattr(text, part)() for part in CHAPTERS if part != "setup")
    assert [*problems, *loaded.problems] == []
    assert loaded.coverage.played == loaded.coverage.cards


def test_the_readme_lists_every_example():
    assert sorted(re.findall(r"\]\(([a-z-]+)\)", (FOLDER / "README.md").read_text(encoding="utf-8"))) == NAMES
