import pytest
from typer.testing import CliRunner

from punchboard.play import allowance
from tests.mends import pasted, tries

_OF_PRINT = ("test_released_kits", "test_reprint")


@pytest.fixture(autouse=True)
def no_saved_printer(tmp_path_factory, monkeypatch):
    """Whoever runs the tests may have calibrated a printer."""
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path_factory.mktemp("config")))


@pytest.fixture(autouse=True)
def every_try_works(tmp_path_factory, monkeypatch):
    """Whenever a command ends with `Try:`, that line is run too, into another folder, and must succeed."""
    invoke = CliRunner.invoke

    def invoke_and_try(runner, app, *arguments, **options):
        result = invoke(runner, app, *arguments, **options)
        for line in tries(result.stderr):
            words = pasted(line)
            if words[0] == "preview":  # it would serve until stopped
                continue
            elsewhere = ["--out", str(tmp_path_factory.mktemp("tried"))]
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
    """A build of a bundled game plays thousands of games. Tests of what is printed need only a few."""
    with pytest.MonkeyPatch.context() as patch:
        if request.path.parent.name in ("draw", "export", "kits", "pieces", "sheets") or request.path.stem in _OF_PRINT:
            patch.setattr(allowance, "_STEPS", 100)
        yield


@pytest.fixture(autouse=True)
def art_cache(tmp_path_factory, monkeypatch):
    """Each test starts with an empty cache of its own."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(folder))
    return folder
