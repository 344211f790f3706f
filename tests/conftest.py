import pytest

from warpdice.packs import default_library
from warpdice.roller import Roller


@pytest.fixture(scope="session")
def library():
    return default_library()


@pytest.fixture(scope="session")
def pack(library):
    return library.packs["rogue-trader"]


@pytest.fixture(scope="session")
def roller(library):
    return Roller(library)
