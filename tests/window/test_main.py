import sys

from tests.support.commands import REPO
from tests.support.desktop import assert_opens_a_window


def test_main_opens_the_games_from_a_checkout_in_any_folder(tmp_path):
    assert_opens_a_window(sys.executable, REPO / "main.py", cwd=tmp_path)
