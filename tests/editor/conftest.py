from tests.preview.conftest import browser, page  # noqa: F401
