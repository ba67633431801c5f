"""A game that is one folder and one line in the registry reaches the command line and the window."""

from tests.support.commands import LIGHTPLAY, lightplay
from tests.support.desktop import assert_opens_a_window
from tests.support.third_game import project_with_lamps


def test_the_command_line_offers_it_and_plays_it(tmp_path):
    project = project_with_lamps(tmp_path / "project")
    assert "{beam,jigsaw,lamps}" in lightplay("play", "--help", cwd=project).stdout
    assert_opens_a_window(*LIGHTPLAY, "play", "lamps", cwd=project)
