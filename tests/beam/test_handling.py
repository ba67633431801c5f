"""The way between the editor and play, notices, large boards and long maps."""

import sys

import pytest

from game.cues import Thumbnail
from game.events import Command, Pointer, View, Wheel
from game.panel import FULLSCREEN
from game.system import files
from tests.support.beam import BeamDriver

LARGE = ",".join([">" + "." * 23 + "/", *["." * 25] * 23, "." * 24 + "*"])
PHONE = View(390, 640, in_page=True)


def test_a_draft_in_play_is_one_tap_from_its_editor_and_its_history():
    game = BeamDriver()
    game.command("edit")
    starter = game.board
    game.place("wall", (0, 0), (1, 0))
    draft = game.board
    game.command("play")
    game.turn((3, 1))
    for each in (BeamDriver(storage=type(game.storage)(game.storage)), game):
        each.command(each.panel.action.command)
        assert (each.state["mode"], each.board) == ("editor", draft)
        each.command("undo")
        each.command("undo")
        assert each.board == starter


def test_a_board_that_cannot_be_won_is_not_shared_from_play_either():
    game = BeamDriver(board=">#*,./.")
    game.command("share")
    assert game.panel.dialog.lines == ("This board cannot be won.", "Only a board that can be won is shared.")
    assert not game.buttons()


@pytest.mark.parametrize("view", [View(302, 400), View(744, 390), View(900, 700)])
def test_the_editors_plus_stays_under_the_finger(view):
    game = BeamDriver(view)
    game.command("edit")
    plus, counts = game.slot(-1), []
    for _ in range(14):
        game.tap(*plus)
        counts.append(len(game.board.stock))
    assert counts == [*range(1, 13), 12, 12]
    assert all(0 < slot["x"] < view.width and 0 < slot["y"] < view.height for slot in game.state["rack"])


def test_a_lesson_speaks_only_of_what_is_on_the_board():
    game = BeamDriver(level=61)
    game.win()
    game.command("next")
    assert game.panel.message.startswith("Walls stop")
    game.turn((0, 4))
    assert game.panel.message.startswith("Changed your mind? Drag the piece")
    game.command("undo")
    assert "piece" not in game.panel.message


def test_a_board_that_is_lit_from_the_start_says_so():
    game = BeamDriver(board=">.*,./.")
    assert "Already lit" in game.panel.message
    game.turn((1, 1))
    assert game.panel.dialog.lines == ("This board was lit from the start.",)
    for command in ("edit", "edit.copy", "play"):
        game.command(command)
    assert game.state["mode"] == "editor" and "Already lit" in game.panel.message
    assert not next(tool for tool in game.panel.tools if tool.command == "play").enabled


@pytest.mark.parametrize("command", ["edit", "level:1"])
def test_a_notice_goes_with_its_board(command):
    game = BeamDriver(board=">#*,./.")
    game.command("hint")
    assert "cannot be won" in game.panel.message
    game.command(command)
    assert "cannot be won" not in game.panel.message


def test_a_large_board_offers_full_screen_and_zooms_there():
    game = BeamDriver(PHONE, board=LARGE)
    small = game.state["board"]["cell"]
    game.command("zoom-in")
    assert game.state["board"]["cell"] == small and game.panel.action.command == FULLSCREEN
    game.change_view(fullscreen=True)
    x, y = game.centre(22, 2)
    game.send(Pointer("down", x - 10, y, 1, True), Pointer("down", x + 10, y, 2, True))
    game.send(Pointer("move", x - 35, y, 1, True), Pointer("move", x + 35, y, 2, True))
    game.send(Pointer("up", x - 35, y, 1, True), Pointer("up", x + 35, y, 2, True))
    assert game.state["board"]["cell"] >= 44 and game.state["moves"] == 0
    game.drag((300, 200), (100, 500))
    game.turn((24, 0))
    assert game.state["phase"] == "won"


def test_the_wheel_the_tools_and_the_keys_zoom_and_the_view_follows_the_cursor():
    game = BeamDriver(PHONE._replace(fullscreen=True), board=LARGE)
    whole = game.state["board"]
    assert {"zoom-in", "zoom-out", "undo", "hint"} <= {tool.command for tool in game.panel.tools}
    for zoom in (
        lambda: game.send(Wheel(20, 600, 3)),
        lambda: game.command("zoom-in"),
        lambda: game.key("+"),
    ):
        zoom()
        assert game.state["board"]["cell"] > whole["cell"]
        game.key("ArrowDown")
        x, y = game.centre(*game.state["cursor"])
        assert 0 < x < PHONE.width and 0 < y < PHONE.height
        game.command("fit")
        assert game.state["board"] == whole


def test_the_map_has_two_paths_and_shows_each_board_and_those_with_a_stock_are_open():
    game = BeamDriver()
    game.command("levels")
    paths = game.panel.dialog.sections[0].buttons
    assert [(path.label, path.pressed) for path in paths] == [
        ("Turn the mirrors", True),
        ("Place the mirrors", False),
    ]
    for path, numbers, opened in zip(paths, (range(1, 61), range(61, 121)), (10, 60), strict=True):
        game.cues.clear()
        game.command(path.command)
        tiles = {
            command: button for command, button in game.buttons().items() if command.startswith("level:")
        }
        assert list(tiles) == [f"level:{number}" for number in numbers]
        assert {cue.name for cue in game.cues if isinstance(cue, Thumbnail)} == set(tiles)
        assert sum(tile.enabled for tile in tiles.values()) == opened


def calls_to_open_the_map(levels, folder, monkeypatch):
    (folder / "levels" / "beam").mkdir(parents=True)
    boards = (f">/\n.*\n{'#.'[number % 2]}." + "\n.." * (number % 3) for number in range(levels))
    (folder / "levels" / "beam" / "pack.txt").write_text("\n\n".join(boards))
    monkeypatch.setattr(files, "ROOT", str(folder))
    game, calls = BeamDriver(), []
    sys.setprofile(lambda *_: calls.append(1))
    game.send(Command("levels"))
    sys.setprofile(None)
    return game, len(calls)


def test_a_map_of_5000_levels_costs_no_more_than_one_of_60_and_has_pages(tmp_path, monkeypatch):
    calls_to_open_the_map(60, tmp_path / "warm", monkeypatch)
    _, few = calls_to_open_the_map(60, tmp_path / "few", monkeypatch)
    game, many = calls_to_open_the_map(5000, tmp_path / "many", monkeypatch)
    assert many < 1.1 * few
    game.command(game.panel.dialog.sections[0].buttons[-1].command)
    assert "level:61" in game.buttons() and "level:60" not in game.buttons()
    game.command("levels:99999")
    assert "level:5000" in game.buttons()
