import pytest

from tests.admin.support import Editor


@pytest.fixture
def editor(english):
    return Editor()
