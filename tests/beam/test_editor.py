from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.beam.editor.brushes import BRUSHES
from game.beam.level_file import read_levels
from game.beam.pieces import PIECES
from game.errors import InputError
from game.events import View
from game.panel import COPY, COPY_LINK
from tests.support.beam import BeamDriver
from tests.support.hexo import tags_in

LINK = (Path(__file__).parents[1] / "fixtures" / "v1" / "share-link.txt").read_text().strip()


def open_link(link):
    query = dict(parse_qsl(urlsplit(link).query))
    return BeamDriver(View(60, 60), board=query.get("board", ""))


@pytest.fixture
def editor():
    editor = BeamDriver()
    editor.command("edit")
    editor.command("clear")
    return editor


def test_every_piece_has_a_brush():
    assert sorted(symbol for forms in BRUSHES.values() for symbol in forms) == sorted(PIECES)


def test_the_verdict_follows_each_change(editor):
    assert editor.panel.message == "The board needs a source."
    for brush, cells, verdict in [
        ("source", [(0, 3)], "The board needs a target."),
        ("target", [(3, 0)], "This board cannot be won."),
        ("mirror", [(3, 3)], "Already lit: this board needs a piece out of place."),
        ("mirror", [(3, 3)], "Solvable, by one light path only. Par 1."),
        ("portal", [(6, 6)], "A portal needs its twin."),
        ("erase", [(6, 6)], "Solvable, by one light path only. Par 1."),
        ("mirror", [(3, 5), (5, 5), (5, 0)], "Solvable, by several light paths. Par 1."),
    ]:
        editor.place(brush, *cells)
        assert editor.panel.message == verdict
        assert verdict in editor.announced[-2:]


def test_a_second_tap_gives_the_next_form_and_portals_pair_up(editor):
    editor.place("source", (0, 0), (0, 0))
    editor.place("filter", (1, 0), (1, 0), (1, 0))
    editor.place("wall", (2, 0), (2, 0))
    editor.place("portal", (3, 0), (4, 0), (5, 0), (6, 0), (3, 0), (0, 1))
    assert editor.state["grid"][:2] == ["vb..122", "1......"]
    editor.place("portal", *((x, 2) for x in range(5)))
    assert (editor.state["grid"][2], editor.panel.message) == ("3344...", "All the portals are in use.")


def test_it_works_by_keyboard(editor):
    for key in ("2", "Enter", "ArrowRight", "3", " ", "ArrowDown", "Enter", "Delete", "u"):
        editor.key(key)
    assert editor.state["grid"][:2] == [">*.....", ".*....."]


def test_resizing_stays_within_limits_and_undo_returns_what_it_cut(editor):
    editor.place("wall", (6, 6))
    for _ in range(20):
        editor.command("cols:fewer")
        editor.command("rows:more")
    assert (editor.state["board"]["cols"], editor.state["board"]["rows"]) == (3, 25)
    assert [button.enabled for button in editor.buttons().values()][:4] == [False, True, True, False]
    for _ in range(22):
        editor.command("undo")
    assert editor.state["grid"][6:] == ["......#"]


def test_the_draft_is_kept_and_the_game_in_hand_too():
    game = BeamDriver(level=3)
    game.turn(game.solution[0])
    game.command("edit")
    game.command("edit.copy")
    game.place("erase", *((x, y) for x in range(7) for y in range(4)))
    draft = game.state["grid"]
    game.command("edit.leave")
    assert (game.state["level"], game.state["moves"]) == (3, 1)
    later = BeamDriver(storage=game.storage)
    later.command("edit")
    assert later.state["grid"] == draft


def test_a_board_is_played_and_shared_three_ways(editor):
    editor.command("share")
    assert not editor.buttons()
    editor.command("play")
    assert editor.state["mode"] == "editor"
    editor.command("close")
    editor.command("undo")
    grid = editor.state["grid"]
    editor.command("share")
    link, text, tag, html = editor.buttons()
    assert BeamDriver(board=link.removeprefix(COPY_LINK)).state["grid"] == grid
    assert read_levels(text.removeprefix(COPY))[0].board.grid == grid
    assert tag.splitlines() == [COPY + "{% beam_board %}", *grid, "{% endbeam_board %}"]
    assert BeamDriver(**tags_in(html)[0]).state["grid"] == grid and not set("*\\_|\n") & set(html)
    editor.command("play")
    editor.win()


@pytest.mark.parametrize("size", [(286, 402), (356, 476), (390, 294), (798, 498), (1400, 800)])
def test_brushes_are_large_enough_and_clear_of_the_board(size):
    editor = BeamDriver(View(*size))
    editor.command("edit")
    board = editor.state["board"]
    left, top, side = board["x"], board["y"], board["cell"] * 7
    for brush, (x, y) in editor.state["editor"]["brushes"].items():
        for corner in ((x - 21.5, y - 21.5), (x + 21.5, y + 21.5)):
            assert 0 <= corner[0] <= size[0]
            assert 0 <= corner[1] <= size[1]
            assert not (left <= corner[0] <= left + side and top <= corner[1] <= top + side)
            stock = len(editor.state["stock"])
            editor.tap(*corner)
            if brush.startswith("stock."):
                assert len(editor.state["stock"]) == stock + 1
            else:
                assert editor.state["editor"]["brush"] == brush


def test_a_share_link_of_version_1_still_opens():
    game = open_link(LINK)
    assert game.state["grid"] == [">1#1\\", "./rR.", ".-../", ".N..*"]
    game.win()


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.integers(LINK.index("?"), len(LINK)), st.integers(0, 4), st.text("%2C5F.*<>&=+#1 \0é", max_size=4))
def test_a_damaged_link_opens_or_names_its_fault(at, lost, added):
    try:
        game = open_link(LINK[:at] + added + LINK[at + lost :])
    except InputError as error:
        assert str(error).startswith("board: line ")
    else:
        assert game.state["phase"] == "playing"


@pytest.mark.parametrize(
    ("command", "mode"), [("level:3", "level"), ("daily", "daily"), ("endless:easy", "endless")]
)
def test_a_command_that_names_a_puzzle_leaves_the_editor(editor, command, mode):
    editor.command(command)
    assert (editor.state["mode"], editor.state["phase"]) == (mode, "playing")
