import gc
import os
import tempfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from punchboard.play import allowance
from tests.mends import pasted, tries

_OF_PRINT = ("test_released_kits", "test_reprint")


def pytest_configure():
    """As the command does, search for cycles seldom. At the usual rate that takes a fifth of the tests' time."""
    gc.set_threshold(200_000, 5, 5)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def new_folder(tmp_path_factory):
    """pytest's own lists all the earlier folders to number each one, and there are thousands."""
    parent = tmp_path_factory.mktemp("folders")
    return lambda: Path(tempfile.mkdtemp(dir=parent))


@pytest.fixture(autouse=True)
def no_saved_printer(new_folder, monkeypatch):
    """Whoever runs the tests may have calibrated a printer."""
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(new_folder()))


@pytest.fixture(autouse=True)
def every_try_works(new_folder, monkeypatch):
    """Whenever a command ends with `Try:`, that line is run too, into another folder, and must succeed."""
    invoke = CliRunner.invoke

    def invoke_and_try(runner, app, *arguments, **options):
        result = invoke(runner, app, *arguments, **options)
        for line in tries(result.stderr):
            words = pasted(line)
            if words[0] == "preview":  # it would serve until stopped
                continue
            elsewhere = ["--out", str(new_folder())]
            mended = invoke(runner, app, [*words, *elsewhere], catch_exceptions=False)
            assert mended.exit_code == 0, f"Try: {line}\nfailed with\n{mended.stderr}"
            assert "--draft" not in words or "--draft" in (arguments[0] if arguments else options["args"])
        return result

    monkeypatch.setattr(CliRunner, "invoke", invoke_and_try)


@pytest.fixture(autouse=True, scope="session")
def no_real_cache(tmp_path_factory):
    """For fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUNCHBOARD_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True, scope="module")
def brief_play_in_tests_of_print(request):
    """A build of `bananama` or `goose` plays the whole check. Tests of what is printed need only a few."""
    with pytest.MonkeyPatch.context() as patch:
        if request.path.parent.name in ("draw", "export", "kits", "pieces", "sheets") or request.path.stem in _OF_PRINT:
            patch.setattr(allowance, "_STEPS", 100)
        yield


@pytest.fixture(autouse=True)
def art_cache(new_folder, monkeypatch, request):
    """Each test starts with an empty cache of its own, but for those that print the same bundled art many times."""
    if request.path.parent.name == "kits":
        return Path(os.environ["PUNCHBOARD_CACHE"])
    folder = new_folder()
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(folder))
    return folder
