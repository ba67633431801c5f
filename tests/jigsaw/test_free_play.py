"""Free play, the daily puzzle and the tools for large puzzles."""

import pytest

from game.cues import LoadPicture
from game.events import Command, Photo, Pointer, View, Wheel
from tests.support.driver import sample_picture
from tests.support.jigsaw import JigsawDriver


def free(side, fullscreen=False, **options):
    game = JigsawDriver(View(356, 476, reduced_motion=True, fullscreen=fullscreen), **options)
    game.command(f"free:{side}")
    return game


def shown(game):
    return {index for index in game.loose if game.pieces[index]["visible"]}


def test_the_pages_hold_every_piece_once_and_ten_by_ten_can_be_won():
    game = free(10)
    seen = []
    for _ in range(int(game.panel.stats[0].value.split("/")[1])):
        seen += shown(game)
        game.command("page-on")
    assert sorted(seen) == list(range(100))
    game.command("turning")
    game.command("close")
    assert {piece["rotation"] for piece in game.pieces} == {0}
    game.win()


def test_without_turning_a_tap_turns_nothing():
    game = free(3)
    game.command("turning")
    game.command("close")
    game.tap(*game.at(0))
    game.tap(*game.at(0))
    assert (game.state["moves"], game.pieces[0]["rotation"]) == (0, 0)


def test_edges_only_gathers_the_edges_and_ends_with_the_last_of_them():
    game = free(6)
    game.command("edges")
    edges = {index for index, piece in enumerate(game.pieces) if {piece["row"], piece["col"]} & {0, 5}}
    assert len(shown(game)) == game.session.scene.workspace.layout.tray.compartments
    for _ in edges:
        assert shown(game) <= edges
        game.place(min(shown(game)))
    assert shown(game)
    assert game.state["moves"] > 0


def test_tidy_brings_loose_pieces_back_and_can_be_undone():
    game = JigsawDriver(level=3)
    game.drag(game.at(0), game.slot(4, right=40))
    there = game.at(0)
    game.command("tidy")
    assert game.pieces[0]["size"] < game.state["board"]["cell"]
    assert game.state["moves"] == 1
    game.command("undo")
    assert game.at(0) == there


def test_the_board_zooms_and_pans_only_in_full_screen():
    windowed, game = free(10), free(10, fullscreen=True)
    whole = game.state["board"]
    windowed.command("zoom-in")
    assert windowed.state["board"] == whole
    game.command("zoom-in")
    game.send(Wheel(178, 150, 1))
    zoomed = game.state["board"]
    assert zoomed["cell"] > 2 * whole["cell"]
    game.drag((100, 100), (900, 900))
    assert (game.state["board"]["x"], game.state["board"]["y"]) == pytest.approx((10, 10), abs=4)
    while not game.pieces[0]["visible"]:
        game.command("page-on")
    game.place(0)
    game.change_view(fullscreen=False)
    assert game.state["board"] == whole


def test_a_piece_held_by_the_keyboard_stays_over_its_slot_through_a_zoom():
    game = free(10, fullscreen=True)
    for key in ("Enter", "Enter", "ArrowDown", "+"):
        game.key(key)
    assert game.at(game.state["selected"]) == pytest.approx(game.slot(10), abs=0.01)


def test_two_fingers_zoom():
    game = free(10, fullscreen=True)
    cell = game.state["board"]["cell"]
    game.send(Pointer("down", 150, 150, 1, True), Pointer("down", 200, 150, 2, True))
    game.send(Pointer("move", 260, 150, 2, True))
    assert game.state["board"]["cell"] > cell


def test_the_daily_puzzle_is_the_same_for_everyone_on_a_date():
    def daily(date, seed):
        game = JigsawDriver(date=date, seed=seed)
        game.command("daily")
        return game.pieces, game.session.scene.plan.picture

    assert daily("2026-03-14", None) == daily("2026-03-14", 5)
    assert all(a != b for a, b in zip(daily("2026-03-14", None), daily("2026-03-15", None), strict=True))


@pytest.mark.parametrize("level", ["", 3])
def test_a_photo_gets_a_grid_that_suits_it_and_is_there_after_a_reload(level):
    game = free(6, level=level, picture=lambda: sample_picture((300, 200)))
    game.send(Photo("data:image/jpeg;base64,AAAA"))
    assert (game.state["board"]["cols"], game.state["board"]["rows"]) == (6, 4)
    game.place(min(shown(game)))
    game.close()
    back = JigsawDriver(game.view, game.storage, level=level)
    assert [cue.source for cue in back.cues if isinstance(cue, LoadPicture)] == [
        "data:image/jpeg;base64,AAAA"
    ]
    assert (back.state["phase"], back.loose) == ("playing", game.loose)
    back.win()
    assert JigsawDriver(game.view, game.storage, level=level).state["level"] == (level or None)


@pytest.mark.parametrize("view", [View(286, 402), View(798, 498), View(390, 294, fullscreen=True)])
def test_each_tool_is_in_the_toolbar_or_the_menu(view):
    game = JigsawDriver(view)
    game.command("free:10")
    tools = [tool.command for tool in game.panel.tools]
    game.command("menu")
    entries = [button.command for button in game.panel.dialog.sections[0].buttons]
    assert view.width > 600 or len(tools) <= 6
    for command in ("hint", "turn", "undo", "redo", "peek", "tidy", "edges", "pause", "page-on"):
        assert (tools + entries).count(command) == 1


def long_game():
    game = free(6)
    game.command("hint")
    while game.state["moves"] < 10:
        game.place(min(shown(game)))
    return game


@pytest.mark.parametrize(
    "slip", [Command("restart"), Command("free:6"), Command("another"), Photo("data:image/jpeg;base64,AAAA")]
)
def test_a_long_game_that_a_fresh_deal_replaced_can_be_taken_back(slip):
    game = long_game()
    before, plan = game.state, game.session.scene.plan
    game.send(slip)
    game.command("another")
    assert (game.state["moves"], game.panel.message) == (0, "This is a new deal.")
    game.command(game.panel.action.command)
    assert (game.state, game.session.scene.plan, game.panel.action) == (before, plan, None)
    game.close()
    back = JigsawDriver(game.view, game.storage)
    assert back.state == before
    back.command("undo")
    assert back.state["moves"] == before["moves"] - 1


def test_the_offer_to_go_back_ends_with_the_first_touch_of_the_new_deal():
    game = long_game()
    game.command("restart")
    game.tap(*game.at(min(shown(game))))
    assert game.panel.action is None
    game.command("take-back")
    game.command("restart")
    assert (game.state["moves"], game.panel.action) == (0, None)
