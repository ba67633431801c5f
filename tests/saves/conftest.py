import pytest

from tests.support.reader import Build


@pytest.fixture(scope="session")
def build():
    build = Build()
    with build.process:
        yield build
