import pytest

from tests.play import kits


@pytest.fixture(scope="session")
def gun(tmp_path_factory):
    return kits.toughest(tmp_path_factory.mktemp("gun"))


@pytest.fixture(scope="session")
def jungle(tmp_path_factory):
    return kits.bananama(tmp_path_factory.mktemp("jungle"))
