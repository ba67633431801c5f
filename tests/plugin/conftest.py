import pytest

from tests.support.packages import BuiltSite


@pytest.fixture
def site(tmp_path, packages):
    """Built pages for `lightplay-site`, in place of the games' own site."""
    return BuiltSite(tmp_path, packages)
