"""Pressing, dragging, tapping and keys."""

import pytest

from game.cues import Sound, Vibrate
from game.events import Focus, Key, Pointer
from tests.support.jigsaw import JigsawDriver


@pytest.fixture
def game():
    return JigsawDriver(level=3)


def lift(game, index, to, **fields):
    game.send(Pointer("down", *game.at(index), **fields))
    game.send(Pointer("move", *to, **fields))


def in_grab(game, x, y):
    return any(
        0 <= x - left <= width and 0 <= y - top <= height for left, top, width, height in game.frame.grabs
    )


def test_the_first_tap_selects_and_the_second_turns(game):
    before = game.pieces[0]["rotation"]
    game.tap(*game.at(0))
    assert (game.state["selected"], game.state["moves"]) == (0, 0)
    game.tap(*game.at(0))
    assert (game.pieces[0]["rotation"], game.state["moves"]) == ((before + 90) % 360, 1)


def test_a_touch_vibrates_and_a_mouse_does_not(game):
    game.tap(*game.at(0))
    game.tap(*game.at(1), touch=True)
    assert [cue for cue in game.cues if isinstance(cue, Vibrate)] == [Vibrate(10)]


def test_a_right_click_the_button_and_r_each_turn(game):
    before = game.pieces[2]["rotation"]
    game.tap(*game.at(2), secondary=True)
    game.command("turn")
    game.key("r")
    assert (game.pieces[2]["rotation"], game.state["moves"]) == ((before + 270) % 360, 3)


def test_busy_lasts_as_long_as_a_turn(game):
    game.tap(*game.at(0))
    game.send(Key("r"))
    assert game.state["busy"]
    game.run(0.25)
    assert not game.state["busy"]


def test_a_drag_starts_past_15_px_and_a_wobble_is_a_tap(game):
    game.tap(*game.at(0))
    (x, y), rotation = game.at(0), game.pieces[0]["rotation"]
    lift(game, 0, (x + 15, y))
    game.send(Pointer("up", x + 15, y))
    assert (game.at(0), game.pieces[0]["rotation"]) == ((x, y), (rotation + 90) % 360)
    lift(game, 0, (x + 16, y))
    assert game.at(0) == pytest.approx((x + 16, y), abs=0.02)


def test_the_grabbed_point_stays_under_the_pointer_as_the_piece_grows(game):
    (x, y), small = game.at(4), game.pieces[4]["size"]
    game.send(Pointer("down", x + small * 0.4, y - small * 0.35))
    game.send(Pointer("move", 200, 150))
    cell = game.state["board"]["cell"]
    assert game.pieces[4]["size"] == cell > small
    assert game.at(4) == pytest.approx((200 - cell * 0.4, 150 + cell * 0.35), abs=0.05)


def test_a_piece_can_be_turned_in_mid_drag(game):
    game.turn_to(4, 270)
    lift(game, 4, game.slot(4))
    game.key("r")
    game.send(Pointer("up", *game.slot(4)))
    assert game.pieces[4]["locked"]


@pytest.mark.parametrize(("miss", "locks"), [(29, True), (31, False)])
def test_an_upright_piece_locks_within_the_snap_distance(game, miss, locks):
    game.turn_to(4)
    game.drag(game.at(4), game.slot(4, right=miss))
    assert game.pieces[4]["locked"] == locks
    assert game.at(4) == pytest.approx(game.slot(4, right=0 if locks else miss), abs=0.05)
    assert game.state["selected"] == (None if locks else 4)


def test_a_wrong_slot_draws_a_piece_in_and_marks_it(game):
    game.turn_to(4)
    game.drag(game.at(4), game.slot(3, down=14))
    assert (game.at(4), game.pieces[4]["wrong"], game.pieces[4]["locked"]) == (game.slot(3), True, False)
    assert game.panel.message == "That piece belongs somewhere else."


def test_a_turn_can_lock_a_piece_and_undo_unlocks_it(game):
    game.turn_to(4, 270)
    game.drag(game.at(4), game.slot(4, right=10))
    game.tap(*game.at(4))
    assert game.pieces[4]["locked"]
    game.command("undo")
    assert (game.pieces[4]["locked"], game.pieces[4]["rotation"]) == (False, 270)
    game.command("redo")
    assert game.pieces[4]["locked"]


def test_taps_alone_win(game):
    for index in range(9):
        game.tap(*game.at(index))
        game.turn_to(index)
        game.tap(*game.slot(index, right=25))
    assert game.state["phase"] == "won"


def test_a_locked_piece_and_empty_space_deselect(game):
    game.place(0)
    for point in (game.at(0), (2, 2)):
        game.tap(*game.at(1))
        moves = game.state["moves"]
        game.tap(*point)
        assert (game.state["selected"], game.state["moves"]) == (None, moves)


@pytest.mark.parametrize("beyond", [(-500, 100), (900, 100), (100, -500), (100, 900), (900, 900)])
def test_a_piece_released_beyond_the_edge_stays_inside(game, beyond):
    game.drag(game.at(4), beyond)
    (x, y), half = game.at(4), game.pieces[4]["size"] / 2 - 0.02
    assert half <= x <= game.view.width - half
    assert half <= y <= game.view.height - half


@pytest.mark.parametrize("heap", [(180, 180), (0, 0), (180, 420)])
def test_pieces_dropped_in_one_heap_can_each_be_grabbed(game, heap):
    for index in range(1, 9):
        game.drag(game.at(index), heap)
    for index in game.loose:
        game.tap(*game.at(index))
        assert game.state["selected"] == index


def test_a_loose_piece_stays_on_top_of_one_that_locks_beneath_it(game):
    game.turn_to(4)
    game.drag(game.at(3), game.slot(4))
    game.drag(game.at(4), game.slot(4))
    assert (game.pieces[4]["locked"], game.at(3)) == (True, game.slot(4))
    game.place(3)


def test_a_press_is_tested_against_the_shape_forgivingly(game):
    game.drag(game.at(0), game.slot(4))
    (x, y), half = game.at(0), game.pieces[0]["size"] / 2
    for miss, selected in ((4, 0), (16, None)):
        game.tap(2, 2)
        game.tap(x + half + miss, y + half + miss)
        assert game.state["selected"] == selected


@pytest.mark.parametrize(
    "interruption", [Pointer("cancel", 0, 0), Pointer("down", 50, 50, id=2, touch=True), Focus(False)]
)
def test_an_interrupted_drag_ends_and_nothing_sticks(game, interruption):
    home = game.at(4)
    lift(game, 4, (100, 100), touch=True)
    game.send(interruption)
    game.send(Pointer("move", 150, 150), Pointer("up", 150, 150), Pointer("up", 50, 50, id=2))
    assert (game.at(4), game.state["moves"]) == (home, 0)
    game.place(4)


def test_turning_the_phone_keeps_progress_even_in_mid_drag(game):
    game.place(0)
    game.drag(game.at(1), game.slot(5, down=40))
    game.turn_to(4)
    before = game.pieces
    game.change_view(width=420, height=300)
    game.change_view(width=358, height=500)
    assert game.pieces == before
    lift(game, 4, (100, 100))
    game.change_view(width=420, height=300)
    game.send(Pointer("up", *game.slot(4)))
    assert game.pieces[0]["locked"]
    assert game.pieces[4]["locked"]
    game.win()


def test_only_loose_pieces_keep_the_page_from_scrolling(game):
    game.place(0)
    assert all(in_grab(game, *game.at(index)) for index in game.loose)
    assert not in_grab(game, *game.at(0))
    assert not in_grab(game, *game.slot(4))
    game.command("pause")
    assert not game.frame.grabs


def test_keys_alone_win_by_what_is_announced(game):
    while game.state["phase"] == "playing":
        game.key("ArrowRight")
        row, col = (int(word.strip(",")) for word in game.announced[-1].split()[3:6:2])
        while "upright" not in game.announced[-1]:
            game.key("r")
        game.key("Enter")
        for key in ["ArrowUp", "ArrowLeft"] * 2 + ["ArrowDown"] * (row - 1) + ["ArrowRight"] * (col - 1):
            game.key(key)
        assert game.announced[-1] == f"Row {row}, column {col}: free."
        game.key(" ")
    assert game.announced[-1].startswith("Complete!")
    assert "9 of 9 pieces placed" in game.panel.description


def test_escape_puts_a_lifted_piece_back(game):
    before = game.pieces
    for key in ("Enter", "Enter", "ArrowDown"):
        game.key(key)
    assert game.pieces != before
    game.key("Escape")
    assert (game.pieces, game.state["moves"]) == (before, 0)


def test_sounds_are_off_until_asked_for(game):
    game.place(0)
    assert not any(isinstance(cue, Sound) for cue in game.cues)
    game.command("sound")
    game.command("close")
    game.cues.clear()
    game.place(1)
    assert any(isinstance(cue, Sound) for cue in game.cues)


@pytest.mark.parametrize("attributes", [{"level": 3}, {"size": "15x10"}])
@pytest.mark.parametrize("is_selected", [False, True])
def test_a_drag_that_just_misses_a_piece_takes_it_whatever_is_selected(attributes, is_selected):
    game = JigsawDriver(**attributes)
    taken, other = [index for index in game.shown if index != 4][:2]
    game.put(taken, 1, 1)
    if not is_selected:
        game.tap(*game.at(other))
    (x, y), miss = game.at(taken), game.pieces[taken]["size"] / 2 + 4
    game.drag((x + miss, y + miss), (x + miss + 30, y + miss + 30))
    assert game.state["selected"] == taken and game.at(taken) == pytest.approx((x + 30, y + 30), abs=6)


def test_a_tap_in_a_small_pieces_notch_turns_it():
    game = JigsawDriver(size="15x15", rotate="true")
    piece = game.shown[0]
    game.put(piece, (game.pieces[piece]["col"] + 7) % 13 + 0.7, 4.3)
    (x, y), reach = game.at(piece), 0.4 * game.pieces[piece]["size"]
    for right, down in [(1, 0), (0, 1), (-1, 0), (0, -1)] * 2:
        for _ in range(3):
            turned = (game.pieces[piece]["rotation"] + 90) % 360
            game.tap(x + right * reach, y + down * reach)
            assert (game.pieces[piece]["rotation"], game.at(piece)) == (turned, (x, y))


@pytest.mark.parametrize("palm_first", [False, True])
def test_a_palm_does_not_disturb_a_pen(palm_first):
    game = JigsawDriver(size=3)
    home, palm = game.state["board"], Pointer("down", 300, 60, 9, touch=True)
    pen = Pointer("down", *game.at(4), 2)
    game.send(*((palm, pen) if palm_first else (pen, palm)))
    game.send(
        palm._replace(action="move", x=200), Pointer("move", *game.slot(4), 2), palm._replace(action="up")
    )
    game.send(Pointer("up", *game.slot(4), 2))
    assert game.pieces[4]["locked"] and game.state["board"] == home


def test_the_right_button_turns_a_piece_in_mid_drag(game):
    lift(game, 4, game.slot(4))
    while game.pieces[4]["rotation"] or not game.state["moves"]:
        game.send(Pointer("chord", *game.slot(4)))
    assert game.at(4) == pytest.approx(game.slot(4), abs=0.02)
    game.send(Pointer("up", *game.slot(4)))
    assert game.pieces[4]["locked"]
