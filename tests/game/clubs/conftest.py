import pytest

from tests.support import Person


@pytest.fixture
def host(clock, english):
    return Person()


@pytest.fixture
def club(host):
    return host.start_club("crane - a wader\napple\nabbey")
