import pytest


@pytest.fixture(autouse=True)
def no_saved_printer(tmp_path_factory, monkeypatch):
    """Whoever runs the tests may have calibrated a printer."""
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path_factory.mktemp("config")))
