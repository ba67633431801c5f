"""The camera, the tray that scrolls, its filters, selecting, spreading, and the lid."""

from itertools import combinations

import pygame
import pytest

from game.events import Command, Key, Pointer, View, Wheel
from game.paint.box import around
from game.paint.surfaces import layer
from tests.support.driver import FRAME, sample_picture
from tests.support.jigsaw import JigsawDriver, repaint_matches

STILL = View(358, 500, reduced_motion=True)


def puzzle(size="10x10", view=STILL, **attributes):
    return JigsawDriver(view, size=size, **attributes)


def stroke(game, start, end, steps=6, lift=True, **fields):
    game.send(Pointer("down", *start, **fields))
    for step in range(1, steps + 1):
        game.run(FRAME)
        game.send(
            Pointer("move", *(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)), **fields)
        )
    if lift:
        game.send(Pointer("up", *end, **fields))


def place_under(game, x, y):
    board = game.state["board"]
    return (x - board["x"]) / board["cell"], (y - board["y"]) / board["cell"]


def test_the_wheel_and_a_pinch_zoom_about_their_point_and_fit_goes_back():
    game = puzzle()
    home, place = game.state["board"], place_under(game, 100, 120)
    game.send(Wheel(100, 120, 2))
    assert game.state["board"]["cell"] > 1.5 * home["cell"]
    assert place_under(game, 100, 120) == pytest.approx(place, abs=0.03)
    cell = game.state["board"]["cell"]
    game.send(Pointer("down", 60, 120, 1, True), Pointer("down", 140, 120, 2, True))
    game.send(Pointer("move", 140, 200, 1, True), Pointer("move", 260, 200, 2, True))
    game.send(Pointer("up", 140, 200, 1, True), Pointer("up", 260, 200, 2, True))
    assert game.state["board"]["cell"] == pytest.approx(1.5 * cell, abs=1)
    assert place_under(game, 200, 200) == pytest.approx(place, abs=0.06)
    game.command("fit")
    assert game.state["board"] == home and repaint_matches(game)


def test_the_campaign_has_no_camera():
    game = JigsawDriver(STILL._replace(fullscreen=True), level=9)
    home = game.state["board"]
    game.send(Wheel(100, 100, 2), Command("zoom-in"))
    game.drag((100, 100), (200, 200))
    assert (game.state["board"], game.frame.gestures) == (home, ())


def test_a_piece_out_of_view_is_not_visible_and_fit_finds_it():
    game = puzzle()
    game.drag((100, 100), (250, 100))
    piece = game.shown[0]
    game.put(piece, -3, 4)
    game.drag((300, 100), (20, 100))
    assert not game.pieces[piece]["visible"] and game.at(piece) == pytest.approx(game.centre(-3, 4), abs=0.02)
    game.command("fit")
    assert game.pieces[piece]["visible"] and game.centre(9, 9) < (358, 500)


def test_the_table_pans_under_a_piece_held_at_its_edge_but_not_under_one_that_passes():
    game = puzzle()
    game.command("zoom-out")
    home, piece = game.state["board"], game.shown[0]
    stroke(game, game.at(piece), (150, 150), steps=20, lift=False)
    assert game.state["board"] == home
    game.send(Pointer("move", 3, 150))
    game.run(3)
    assert game.state["board"]["x"] > 4 * home["cell"] and game.sleep != 0
    assert game.at(piece) == pytest.approx((3, 150), abs=0.02)


def test_a_piece_held_by_the_keyboard_stays_over_its_slot_through_a_zoom():
    game = puzzle()
    for key in ("Enter", "Enter", "ArrowDown", "+"):
        game.key(key)
    assert game.at(game.state["selected"]) == pytest.approx(game.slot(10), abs=0.01)


def test_zoomed_in_a_piece_is_cut_anew():
    game = puzzle(picture=lambda: layer((8, 8)), view=STILL._replace(theme="light"))
    game.put(piece := game.shown[0], 4.4, 4.4)
    game.key("Escape")
    game.send(Wheel(*game.at(piece), 4), Wheel(*game.at(piece), 4))
    game.settle()
    dark = pygame.mask.from_threshold(game.frame.surface, "black", (40, 40, 40))
    outline = dark.connected_component([int(length) for length in game.at(piece)]).outline()
    assert game.pieces[piece]["size"] > 100 and len(set(outline)) > 5 * game.pieces[piece]["size"]


def test_the_pages_hold_every_piece_at_44_px():
    game = puzzle()
    seen = set()
    for _ in range(10):
        seen.update(game.shown)
        game.command("page-on")
    assert len(seen) == 100 and {piece["size"] for piece in game.pieces} == {44}


def test_a_flick_coasts_and_a_touch_stops_it():
    game = puzzle(view=View(358, 500))
    piece = game.shown[0]
    x, y = game.at(piece)
    stroke(game, (300, y), (200, y), touch=True)
    assert game.at(piece) == pytest.approx((x - 100, y)) and game.state["busy"]
    game.run(0.3)
    game.tap(100, y)
    stopped = game.at(piece)
    game.run(1)
    assert game.at(piece) == stopped and stopped[0] < x - 200 and game.state["moves"] == 0


def test_a_slanting_pull_takes_a_piece_and_only_its_place_changes():
    game = puzzle()
    game.command("page-on")
    before, piece = {index: game.at(index) for index in game.shown}, min(game.shown, key=game.at)
    stroke(game, game.at(piece), (330, 330), steps=30)
    assert game.at(piece) == pytest.approx((330, 330), abs=12) and game.state["moves"] == 1
    assert {game.at(index) for index in game.shown if index != piece} == set(before.values())
    game.command("undo")
    assert {index: game.at(index) for index in game.shown} == before


def test_a_piece_dropped_on_the_tray_takes_that_place():
    game = puzzle()
    first, second = game.shown[:2]
    place = game.at(second)
    game.put(first, 4.4, 4.4)
    game.drag(game.at(first), place)
    assert game.at(first) == place and game.find(second) != place


def test_the_tray_its_filter_and_the_camera_are_found_as_left():
    game = puzzle(view=STILL._replace(width=320))
    game.place(game.shown[0])
    for command in ("edges", "page-on", "zoom-in"):
        game.command(command)
    game.run(1)
    assert puzzle(view=game.view, storage=game.storage).pieces == game.pieces
    game.command("restart")
    assert game.pieces == puzzle(view=game.view).pieces


@pytest.mark.parametrize("attributes", [{"size": "6x6"}, {"level": 9}])
def test_edges_only_shows_its_state_leaves_the_table_and_ends_with_the_last_edge(attributes):
    game = JigsawDriver(STILL, rotate="false", **attributes)
    last = game.state["board"]["cols"] - 1
    edges = {index for index, piece in enumerate(game.pieces) if {piece["row"], piece["col"]} & {0, last}}
    game.put(last + 2, 2.4, 2.4)
    there = game.at(last + 2)
    game.command("edges")
    assert (game.panel.message, game.panel.action.label) == (
        f"Edges only: {4 * last} in the tray",
        "All pieces",
    )
    for _ in edges:
        assert set(game.shown) - edges == {last + 2} and game.at(last + 2) == there
        game.place(min(edges.intersection(game.shown)))
    assert len(game.shown) > 1 and game.panel.action is None


def test_the_tray_filters_by_the_pictures_own_colours():
    def halves():
        picture = layer((400, 400))
        picture.fill("red")
        picture.fill("navy", (0, 0, 400, 120))
        return picture

    game = puzzle(picture=halves)
    game.command("filter")
    shades = game.panel.dialog.sections[1].buttons
    assert [(shade.label, shade.note) for shade in shades] == [("Red", "70"), ("Dark blue", "30")]
    game.command(shades[1].command)
    game.command("edges")
    assert game.panel.message == "Edges only · Dark blue: 14 in the tray"
    assert all(game.pieces[index]["row"] < 3 for index in game.shown) and game.tool("filter").pressed


@pytest.fixture
def three():
    game = puzzle()
    for piece, col in ((11, 4.4), (33, 6.4), (55, 8.4)):
        game.put(piece, col, 0.4)
    return game


def test_a_marquee_moves_several_as_one_move_and_puts_them_back(three):
    three.command("sweep")
    three.drag(three.centre(3, -0.4), three.centre(7.4, 2))
    assert three.panel.message.startswith("2 selected")
    three.put(33, 4.4, 6.4)
    assert three.at(11) == pytest.approx(three.centre(2.4, 6.4), abs=0.02) and three.state["moves"] == 4
    three.command(three.panel.action.command)
    assert [three.pieces[piece]["size"] == 44 for piece in (11, 33, 55)] == [True, True, False]
    three.command("undo")
    assert three.at(11) == pytest.approx(three.centre(2.4, 6.4), abs=0.02)


def test_taps_and_keys_select_several_too(three):
    three.command("sweep")
    tray = [index for index in three.shown if three.pieces[index]["size"] == 44][:3]
    for piece in (*tray, tray[2]):
        three.tap(*three.at(piece))
    three.put(tray[0], 1.4, 7.4)
    assert [three.pieces[piece]["size"] == 44 for piece in tray] == [False, False, True]
    three.send(Key("Escape"), Key("Home"), Key("ArrowRight", shift=True), Key("t"))
    assert [three.pieces[piece]["size"] == 44 for piece in (*tray[:2], 11)] == [True, True, False]


def test_turn_turns_all_that_are_selected_as_one_move():
    game = puzzle(rotate="true")
    for piece, col in ((11, 4.4), (33, 6.4)):
        game.put(piece, col, 0.4)
    game.command("sweep")
    pieces = [11, 33, next(index for index in game.shown if game.pieces[index]["size"] == 44)]
    game.key("Escape")
    game.command("sweep")
    for piece in pieces:
        game.tap(*game.at(piece))
    before = [(game.at(piece), (game.pieces[piece]["rotation"] + 90) % 360) for piece in pieces]
    game.command("turn")
    assert [(game.at(piece), game.pieces[piece]["rotation"]) for piece in pieces] == before
    assert game.state["moves"] == 3


@pytest.mark.parametrize(
    ("size", "touch", "comes"), [("20x20", True, True), ("20x20", False, False), ("4x4", True, False)]
)
def test_the_view_comes_to_a_finger_on_tiny_cells_and_goes_back_after_the_lock(size, touch, comes):
    game = puzzle(size, View(358, 500))
    home, piece = game.state["board"], game.shown[0]
    slot = game.slot(piece)
    stroke(game, game.at(piece), slot, lift=False, touch=touch)
    assert game.state["board"] == home
    game.run(0.8)
    assert game.state["board"]["cell"] == (44 if comes else home["cell"])
    assert game.slot(piece) == pytest.approx(slot, abs=1)
    game.send(Pointer("up", *slot, touch=touch))
    assert game.pieces[piece]["locked"] and game.state["busy"] == comes
    game.run(2)
    assert game.state["board"] == home and repaint_matches(game)


def test_a_tap_that_misses_on_tiny_cells_comes_closer_and_so_does_a_hint():
    game = puzzle("20x20")
    piece = next(index for index in game.shown if index != 210)
    game.tap(*game.at(piece), touch=True)
    game.tap(*game.slot(210), touch=True)
    assert game.state["board"]["cell"] == 44 and game.pieces[piece]["visible"]
    game = puzzle("20x20")
    game.command("hint")
    x, y = game.slot(game.screen.hints.recent)
    assert game.state["board"]["cell"] == 44 and 0 < x < 358 and 0 < y < 340


def assert_lie_round_the_board(game, pieces):
    workspace, cut = game.screen.workspace, game.screen.workspace.cut
    boxes = [pygame.FRect(workspace.viewport.board)]
    for index in pieces:
        centre, size, turns = workspace.pose(index)
        boxes.append(
            pygame.FRect(around(centre + point * size * 1j**turns for point in cut.outline(index, 0)))
        )
        assert game.pieces[index]["visible"] and game.pieces[index]["size"] == game.state["board"]["cell"]
    assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("rotate", ["true", "false"])
@pytest.mark.parametrize(
    ("size", "shape"), [("2", (9, 9)), ("6x4", (60, 90)), ("40x2", (900, 100)), ("20", (90, 60))]
)
def test_spread_lays_out_every_piece_round_the_board_and_can_be_undone(size, shape, rotate):
    game = puzzle(size, rotate=rotate, picture=lambda: sample_picture(shape))
    dealt = game.state
    game.command("spread")
    assert_lie_round_the_board(game, game.loose)
    assert game.state["moves"] == 0 and repaint_matches(game)
    assert puzzle(size, storage=game.storage, rotate=rotate).pieces == game.pieces
    game.command("undo")
    assert game.state == dealt and repaint_matches(game)


def test_spread_leaves_what_is_on_the_table_and_tidy_brings_the_tray_back():
    game = puzzle("6x6")
    game.command("zoom-out")
    game.put(7, -1, 2)
    game.command("spread")
    assert game.at(7) == pytest.approx(game.centre(-1, 2), abs=0.1)
    assert_lie_round_the_board(game, set(game.loose) - {7})
    assert not any(game.at(index) == pytest.approx(game.at(7), abs=20) for index in set(game.loose) - {7})
    game.command("tidy")
    assert {piece["size"] for piece in game.pieces} == {44}
    game.win()


def test_on_a_large_screen_a_large_puzzle_starts_spread_and_stores_nothing_for_it():
    game = puzzle(view=STILL._replace(width=758))
    assert len(game.shown) < 100
    game.change_view(width=1280, height=700)
    assert_lie_round_the_board(game, range(100))
    assert not any(key.startswith("play/") for key in game.storage)
    game.place(0)
    on_a_phone = puzzle(storage=game.storage)
    assert_lie_round_the_board(on_a_phone, range(1, 100))


def test_a_small_piece_moves_when_it_is_nudged():
    game = puzzle(rotate="true")
    game.put(piece := game.shown[0], 4.4, 4.4)
    (x, y), rotation = game.at(piece), game.pieces[piece]["rotation"]
    stroke(game, (x, y), (x + 14, y))
    assert game.pieces[piece]["rotation"] == rotation and game.at(piece) != (x, y)


@pytest.mark.parametrize("attributes", [{"size": "6x6"}, {"level": 3}])
def test_a_tap_that_dismisses_the_peek_is_no_move(attributes):
    game = JigsawDriver(STILL, **attributes)
    game.tap(*game.at(game.shown[0]))
    game.command("peek")
    game.tap(*game.slot(4))
    assert (game.state["moves"], game.screen.workspace.is_peeking) == (0, False)


@pytest.mark.parametrize("attributes", [{"size": "6x6"}, {"level": 3}])
def test_without_the_guide_the_lid_is_at_hand_while_one_plays(attributes):
    def red():
        picture = layer((64, 64))
        picture.fill("red")
        return picture

    def reds():
        return pygame.mask.from_threshold(game.frame.surface, "red", (9, 9, 9))

    game = JigsawDriver(STILL, picture=red, guide="false", rotate="false", **attributes)
    layout = game.screen.workspace.layout
    lid = pygame.Rect(layout.lid)
    assert (
        reds().get_at(lid.center)
        and lid.collidelist([pygame.Rect(layout.table), pygame.Rect(layout.tray.box)]) < 0
    )
    game.tap(*lid.center)
    assert all(reds().get_at(game.slot(index)) for index in game.loose)
    game.tap(*lid.center)
    assert not reds().get_at(game.slot(0))
    game.drag(game.at(piece := game.shown[0]), lid.center)
    assert game.pieces[piece]["visible"] and not lid.collidepoint(game.at(piece))


def test_undo_is_one_tap_in_full_screen_and_a_large_puzzle_invites_it():
    game = puzzle("20x20", View(390, 700, fullscreen=True, in_page=True))
    assert game.tool("undo") and game.tool("fit") and game.panel.action is None
    game.change_view(width=358, height=500, fullscreen=False)
    game.run(9)
    assert game.panel.action.command == "host:fullscreen"


def test_a_thousand_pieces_are_solved_by_pointer_events():
    """Half the picture grows as loose islands, which are then carried home."""
    game = puzzle("40x25", View(640, 480, reduced_motion=True))
    game.command("zoom-out")
    workspace = game.screen.workspace

    def drag(start, end):
        game.send(Pointer("down", *start), Pointer("move", *end), Pointer("up", *end))

    while workspace.tray.order:
        index = workspace.tray.order[0]
        row, col = divmod(index, 40)
        drag(game.at(index), game.centre(col, row if row < 12 else row + 1.3))
    assert (len(game.loose), len(game.group(999))) == (520, 520)
    drag(game.at(700), game.slot(700))
    assert (game.state["phase"], game.state["moves"]) == ("won", 1001)
