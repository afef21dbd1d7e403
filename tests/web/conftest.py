import pytest

from spiralshell import language


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use("en")
