"""Which picture is asked for, and what happens when it does not come."""

import re

import pytest

from game.cues import LoadPicture
from game.events import PictureFailed, PictureLoaded
from game.words.faults import OF_A_GAME
from tests.support.driver import sample_picture
from tests.support.jigsaw import JigsawDriver


def requests(game):
    return [cue for cue in game.cues if isinstance(cue, LoadPicture)]


def test_the_seed_and_a_size_go_into_the_url():
    game = JigsawDriver(seed="a&b/夜", level=4, pictures="/p/{seed}/{width}x{height}.jpg")
    assert [cue.source for cue in requests(game)] == ["/p/a%26b%2F%E5%A4%9C/1080x1080.jpg"]
    game.command("next")
    assert requests(game)[1].source == "/p/a%26b%2F%E5%A4%9C-5/1080x1080.jpg"


@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("pictures", ["", "/a.jpg /b.jpg /c.jpg"])
def test_each_level_loads_one_picture_and_none_repeats_early(seed, pictures):
    game = JigsawDriver(seed=seed, pictures=pictures)
    for command in ("restart", "next", "next"):
        game.command(command)
    assert len({cue.source for cue in requests(game)}) == len(requests(game)) == 3


def test_an_empty_board_is_drawn_only_for_a_picture_that_is_not_quick():
    game = JigsawDriver(picture=None)
    assert game.frame.dirty == []
    game.run(0.2)
    assert game.frame.dirty == [game.frame.surface.get_rect()]


def test_while_it_loads_the_player_is_told_and_cannot_move():
    game = JigsawDriver(picture=None)
    game.drag(game.at(0), game.slot(0))
    assert (game.state["phase"], game.state["moves"], game.panel.message) == (
        "loading",
        0,
        "Loading the picture…",
    )


@pytest.mark.parametrize(
    ("reason", "words"),
    [("missing", "not found"), ("blocked", "your connection"), ("unreadable", "not a picture")],
)
def test_a_failure_is_explained_and_coloured_pieces_can_be_won(reason, words):
    game = JigsawDriver(picture=None)
    game.send(PictureFailed(requests(game)[0].ticket, reason))
    assert words in game.panel.message
    game.win()


def test_after_15_seconds_colours_stand_in_and_a_late_picture_changes_nothing():
    game = JigsawDriver(picture=None)
    game.run(14.9)
    game.send()
    assert game.state["phase"] == "loading"
    game.run(0.2)
    assert "too long" in game.panel.message
    game.place(0)
    before = game.state
    game.send(PictureLoaded(requests(game)[0].ticket, sample_picture()))
    assert (game.state, game.frame.dirty) == (before, [])


def test_trying_again_changes_the_picture_but_not_the_deal():
    game = JigsawDriver(picture=None)
    game.run(16)
    game.place(0)
    pieces = game.pieces
    game.command(game.panel.action.command)
    assert game.state["phase"] == "playing"
    game.send(PictureLoaded(requests(game)[1].ticket, sample_picture()))
    assert (game.pieces, game.panel.action) == (pieces, None)
    red, green, blue, _ = game.frame.surface.get_at([int(length) for length in game.slot(0, -40, -40)])
    assert red > 200 > 80 > max(green, blue)


def test_the_answer_for_a_level_that_was_left_is_dropped():
    game = JigsawDriver(picture=None)
    game.command("next")
    game.send(PictureLoaded(requests(game)[0].ticket, sample_picture()))
    assert game.state["phase"] == "loading"


@pytest.mark.parametrize("name", ["https://elsewhere.example/x.jpg", "link:3:x", "builtin:gone"])
def test_a_save_cannot_name_a_picture_that_the_site_does_not_offer(name):
    game = JigsawDriver()
    game.place(0)
    game.close()
    for key, text in game.storage.items():
        game.storage[key] = re.sub(r"builtin:\w+", name, text)
    back = JigsawDriver(storage=game.storage)
    back.command("resume")
    assert (requests(back), back.panel.message) == ([], OF_A_GAME["failure.gone"][0])
    assert back.pieces[0]["locked"]
