"""The board is the photo: cells take its shape."""

import json
from itertools import product

import pygame
import pytest

from game.events import View
from game.jigsaw import levels
from game.jigsaw.rules import Move, Piece, on_table
from game.paint.box import around
from game.paint.surfaces import layer
from tests.support.jigsaw import JigsawDriver, repaint_matches

STILL = View(358, 500, 2, reduced_motion=True)


def chequered(width, height):
    """Pure red and pure blue, which any blur of the whole would mix."""

    def picture():
        surface = layer((width, height))
        surface.fill("blue")
        for col, row in product(range(0, width, 60), range(0, height, 60)):
            surface.fill("red", (col + row % 120 // 2, row, 30, 60))
        return surface

    return picture


def purple_share(game):
    game.command("peek")
    board = game.screen.workspace.viewport.board
    shown = game.frame.surface.subsurface([int(2 * length) for length in board.inset(1)])
    return pygame.mask.from_threshold(shown, (110, 0, 110), (50, 9, 50)).count() / shown.width / shown.height


@pytest.mark.parametrize(
    ("attributes", "photo", "grid", "cell"),
    [
        ({"size": "6x4"}, (800, 600), (6, 4), 8 / 9),
        ({"size": "4"}, (600, 800), (3, 4), 1),
        ({"size": "4x4"}, (900, 600), (4, 4), 1.5),
        ({"size": "4x4"}, (1600, 400), (4, 4), 1.5),
        ({"size": "6x2"}, (600, 800), (6, 2), 1 / 1.5),
        ({"size": "4"}, (2000, 400), (4, 2), 2.5),
        ({"mode": "daily"}, (800, 600), (5, 5), 4 / 3),
        ({"level": 3}, (800, 600), (3, 3), 1),
    ],
)
def test_cells_take_the_photos_shape_and_every_piece_is_photo(attributes, photo, grid, cell):
    game = JigsawDriver(STILL, picture=chequered(*photo), **attributes)
    board = game.state["board"]
    assert (board["cols"], board["rows"]) == grid and board["cell"] / board["cellHeight"] == pytest.approx(
        cell
    )
    assert purple_share(game) < 0.08
    game.win()


def test_a_play_that_was_saved_without_a_shape_keeps_its_square_cells_and_their_cut():
    game = JigsawDriver(STILL, size="4x4", picture=chequered(600, 600))
    game.place(5)
    game.close()
    for key, text in game.storage.items():
        game.storage[key] = text.replace(',"aspect":1.0', "")
    back = JigsawDriver(STILL, game.storage, size="4x4", picture=chequered(1200, 600))
    for _ in range(2):
        back.place(back.shown[0])
        assert back.state["board"]["cell"] == back.state["board"]["cellHeight"] and purple_share(back) > 0.3
        back = JigsawDriver(STILL, game.storage, size="4x4", picture=back.picture)
    # As commit b9d8e69 cut it.
    assert back.screen.workspace.cut.outline(5, 0)[5] == pytest.approx(-0.10706 - 0.35234j, abs=1e-5)


@pytest.mark.parametrize("aspect", [0.1, 4, "1", None])
def test_a_save_with_an_impossible_shape_is_refused(aspect):
    saved = json.loads(json.dumps(levels.free_puzzle((3, 3), False, "7", "")._asdict()))
    with pytest.raises(ValueError, match=r"shape|expected"):
        levels.parse_puzzle(saved | {"aspect": aspect})


@pytest.mark.parametrize("turns", range(4))
def test_long_pieces_join_without_a_gap_however_they_lie(turns):
    def white():
        picture = layer((700, 500))
        picture.fill("white")
        return picture

    game = JigsawDriver(STILL._replace(density=2.625), size="3x3", rotate="true", picture=white)
    game.command("zoom-out")
    cell, middle = game.screen.workspace.viewport.camera.cell, complex(*game.centre(1.6, 1.6))
    for piece in (4, 1, 3, 0):
        game.turn_to(piece, 90 * turns)
        at = middle + (game.play.state.home(piece) - game.play.state.home(4)) * 1j**turns * cell
        game.drag(game.at(piece), (at.real + 3, at.imag))
    game.key("Escape")
    assert game.group(4) == [0, 1, 3, 4] and repaint_matches(game)
    corners = [complex(*game.at(piece)) * 2.625 for piece in (0, 4)]
    between = pygame.Rect(around(corners))
    assert not pygame.mask.from_threshold(game.frame.surface.subsurface(between), "black", (140,) * 3).count()


@pytest.mark.parametrize("rotate", ["true", "false"])
def test_all_pieces_joined_off_the_board_settle_and_win(rotate):
    game = JigsawDriver(STILL, size="2x2", rotate=rotate, picture=chequered(800, 600))
    game.command("zoom-out")
    game.command("zoom-out")
    turns, cell = int(rotate == "true"), game.screen.workspace.viewport.camera.cell
    for piece in range(4):
        game.turn_to(piece, 90 * turns)
        at = complex(*game.centre(0.6, 0.7)) + game.play.state.home(piece) * 1j**turns * cell
        game.drag(game.at(piece), (at.real, at.imag))
    assert game.state["phase"] == "won" and not game.loose


def test_a_group_that_is_dropped_on_the_tray_says_why_it_stays():
    game = JigsawDriver(STILL, size="3x3")
    in_tray = game.at(8)
    game.put(0, 0.6, 0.6)
    game.put(1, 1.6, 0.6)
    game.drag(game.at(0), in_tray)
    assert game.panel.message == "Joined pieces stay on the table."


@pytest.mark.parametrize("view", [View(358, 400), View(744, 390), STILL])
def test_a_win_ends_on_the_whole_photo_which_nearly_fills_the_table_also_once_the_result_has_its_room(view):
    def framed():
        picture = layer((900, 600))
        picture.fill("green")
        picture.fill("red", picture.get_rect().inflate(-40, -40))
        return picture

    game = JigsawDriver(view, size="2x3", picture=framed)
    game.win()
    game.change_view(height=view.height - 60)
    game.run(3)
    first, *others = pygame.mask.from_threshold(game.frame.surface, "green", (9, 9, 9)).get_bounding_rects()
    photo, largest = first.unionall(others), pygame.Rect(0, 0, 3, 2).fit(game.frame.surface.get_rect())
    assert photo.w / photo.h == pytest.approx(1.5, abs=0.01) and photo.center == pytest.approx(
        largest.center, abs=2
    )
    assert 0.92 * largest.w < photo.w < largest.w


def test_a_save_with_all_pieces_joined_off_the_board_opens_as_a_win():
    game = JigsawDriver(STILL, size="2x2")
    for piece in range(4):
        game.screen.act(game.screen.hand.drop(piece, on_table(-2 + 0.7j * piece - piece % 2)))
    joins = tuple((piece, game.play.state.pieces[piece]._replace(fit="joined")) for piece in (1, 2, 3))
    game.session.controller.move(Move("drop", ((0, Piece(on_table(-1 - 1j), 0)), *joins)))
    assert JigsawDriver(STILL, game.storage, size="2x2").state["phase"] == "won"
