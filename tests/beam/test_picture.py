"""The author's picture under a board."""

import pygame
import pytest

from game.cues import LoadPicture
from game.events import PictureFailed, PictureLoaded, View
from game.hosts.authoring import review
from game.paint.surfaces import layer
from tests.support.beam import BeamDriver

BOARD = ">../.,.....,...\\*,.....,....."
RED = (255, 0, 0)


def flat(colour):
    def picture():
        surface = layer((300, 200))
        surface.fill(colour)
        return surface

    return picture


def at(game, x, y):
    return game.frame.surface.get_at([int(length) for length in game.centre(x, y)])


def asked(game):
    return [cue for cue in game.cues if isinstance(cue, LoadPicture)]


def test_it_shows_where_light_passes_and_whole_after_the_win():
    game = BeamDriver(board=BOARD, pictures="/a.jpg", caption="Dusk", picture=flat(RED))
    game.settle()
    lit, dark = at(game, 1, 0.38), at(game, 1, 3.38)
    assert lit.r - lit.b > 60 and dark.r < 50
    game.win()
    assert at(game, 1, 2.38)[:3] == RED and game.panel.dialog.caption == "Dusk"
    game.command("restart")
    assert at(game, 1, 3.38) == dark


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("colour", ["white", "black", "gold"])
def test_a_lit_piece_stands_out_on_any_picture(colour, theme):
    game = BeamDriver(View(358, 500, theme=theme), board=BOARD, pictures="/a.jpg", picture=flat(colour))
    game.settle()
    ground, piece = at(game, 2.58, 0.42), [at(game, 3 + step / 50, step / 50) for step in range(-14, 15)]
    assert max(abs(each.grayscale().r - ground.grayscale().r) for each in piece) > 70


def test_each_board_of_a_series_has_its_own():
    boards = ">/\n.*\n\n>./\n..*\n\n>../\n...*"
    game = BeamDriver(boards=boards, pictures="/a.jpg /b.jpg")
    for _ in range(2):
        game.win()
        game.command("next")
    assert [cue.source for cue in asked(game)] == ["/a.jpg", "/b.jpg", "/a.jpg"]


def test_the_board_does_not_wait_and_outlives_a_failure():
    game = BeamDriver(board=BOARD, pictures="/a.jpg", picture=None)
    assert game.state["phase"] == "playing"
    game.send(PictureFailed(asked(game)[0].ticket, "missing"))
    assert "did not load" in game.panel.message
    game.win()
    plain = BeamDriver(board=BOARD)
    plain.win()
    assert pygame.image.tobytes(game.frame.surface, "RGB") == pygame.image.tobytes(plain.frame.surface, "RGB")


def test_one_that_comes_after_the_win_is_still_shown():
    game = BeamDriver(board=BOARD, pictures="/a.jpg", picture=None)
    game.win()
    game.send(PictureLoaded(asked(game)[0].ticket, flat(RED)()))
    game.settle()
    assert at(game, 1, 2.38)[:3] == RED


def test_a_blogs_default_pictures_are_for_jigsaw_alone():
    defaults = {"pictures": "/a.jpg"}
    assert "pictures" not in review({"game": "beam"}, defaults).attributes
    assert review({"game": "jigsaw"}, defaults).attributes["pictures"] == "/a.jpg"
    assert review({"game": "beam", "pictures": "/b.jpg"}, defaults).attributes["pictures"] == "/b.jpg"


@pytest.mark.parametrize("named", [{"board": BOARD}, {"level": 30}, {"mode": "daily"}])
@pytest.mark.parametrize("commands", [("edit", "play"), ("level:1",), ("endless:easy",)])
def test_only_the_authors_boards_uncover_it(named, commands):
    game = BeamDriver(pictures="/a.jpg", picture=flat(RED), **named)
    game.settle()
    assert game.screen.board_view.picture
    for command in commands:
        game.command(command)
    game.win()
    assert not pygame.mask.from_threshold(game.frame.surface, RED, (20, 20, 20)).count()
