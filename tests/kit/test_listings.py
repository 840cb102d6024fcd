"""Finding files costs no more than their number."""

import difflib
import os
from pathlib import Path

import pytest

from punchboard.kit.folder import Folder
from punchboard.problems import Fault


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "art").mkdir()
    for number in range(60):
        (tmp_path / f"art/card{number}.png").touch()
    return Folder(tmp_path)


def calls_of(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: calls.append(given) or real(*given, **named))
    return calls


def hint(folder, name):
    with pytest.raises(Fault) as caught:
        folder.find(name)
    return caught.value.hint


def test_a_folder_is_listed_once_for_all_names_in_the_wrong_case(folder, monkeypatch):
    listed = calls_of(monkeypatch, Path, "iterdir")
    for number in range(60):
        assert folder.find(f"ART/Card{number}.PNG").samefile(folder.root / f"art/card{number}.png")
    assert len(listed) <= 2


def test_only_the_first_missing_names_are_compared_with_every_file(folder, monkeypatch):
    compared = calls_of(monkeypatch, difflib, "get_close_matches")
    assert hint(folder, "art/crad7.png") == "Did you mean 'card7.png'?"
    assert all(hint(folder, f"art/gone{number}.png") for number in range(60))
    assert len(compared) == 20
    assert hint(folder, "art/Card41.jpg") == "Did you mean 'card41.png'?"


def test_a_file_that_is_added_later_is_found(folder):
    os.utime(folder.root / "art", (1, 1))
    hint(folder, "art/NEW.png")
    (folder.root / "art/new.png").touch()
    assert folder.find("art/NEW.png").is_file()
