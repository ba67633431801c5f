"""A puzzle that an author sets: its attributes, its panel, its reward and its result."""

import pygame
import pytest

from game.cues import LoadAlbum, LoadPicture, ShowReward
from game.errors import InputError
from game.events import AlbumLoaded, Import, View
from game.options import parse_options
from game.paint.surfaces import layer
from tests.support.beam import BeamDriver
from tests.support.driver import Driver, sample_picture
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position, win
from tests.support.shelf import buttons, english, exported, titles

SERIES = "title: One\n>./\n..*\n\ntitle: Two\n>/\n.*"
REWARD = {"data-reward": "ab"}


def framed():
    """3:2, with a green line round it."""
    picture = layer((600, 400))
    picture.fill("green")
    picture.blit(sample_picture((584, 384)), (8, 8))
    return picture


def asked(driver):
    return [cue.source for cue in driver.cues if isinstance(cue, LoadPicture)]


def is_rewarded(driver):
    return any(isinstance(cue, ShowReward) for cue in driver.cues)


def grid(driver):
    return driver.state["board"]["cols"], driver.state["board"]["rows"]


@pytest.mark.parametrize(
    ("size", "wanted"), [("5", (5, 3)), ("2", (2, 2)), ("3X4", (3, 4)), ("４×２", (4, 2))]
)
def test_size_gives_one_untimed_jigsaw_that_ends_on_the_whole_picture(size, wanted):
    game = JigsawDriver(size=size, level=3, picture=framed, pictures="/a.jpg", caption="<b>Dusk</b>")
    assert (grid(game), game.state["mode"], game.state["secondsLeft"]) == (wanted, "free", None)
    game.win()
    game.run(5)
    line = pygame.mask.from_threshold(game.frame.surface, "green", (30, 30, 30, 255)).connected_component()
    [box] = line.get_bounding_rects()
    assert box.w / box.h == pytest.approx(1.5, abs=0.02) and line.count() > 3 * (box.w + box.h) * 2
    assert game.panel.dialog.caption == "<b>Dusk</b>"
    assert [command == "result" for command in buttons(game)] == [False, True, False]


@pytest.mark.parametrize("size", ["1", "41", "3x", "2x2x2", "-3", "2.5", "9" * 30])
def test_a_size_that_cannot_be_is_refused(size):
    with pytest.raises(InputError, match="size must be N or COLSxROWS"):
        parse_options({"size": size})


def test_a_comma_parts_pictures_only_beside_a_space():
    pictures = parse_options({"pictures": "a.jpg, b,c.jpg ,d.jpg，e.jpg"}).pictures
    assert [picture.url for picture in pictures] == ["a.jpg", "b,c.jpg", "d.jpg", "e.jpg"]


@pytest.mark.parametrize("puzzle", [{"size": 3}, {"level": 6}, {"mode": "daily"}])
def test_pieces_are_upright_outside_the_campaign_and_the_board_can_be_bare(puzzle):
    assert any(piece["rotation"] for piece in JigsawDriver(**puzzle).pieces) == ("level" in puzzle)
    plain, bare = JigsawDriver(rotate="true", **puzzle), JigsawDriver(rotate="false", guide="no", **puzzle)
    assert [any(piece["rotation"] for piece in game.pieces) for game in (plain, bare)] == [True, False]
    colours = [
        {tuple(game.frame.surface.get_at(game.slot(index))) for index in range(9)} for game in (plain, bare)
    ]
    assert list(map(len, colours)) == [9, 1]


def test_each_post_resumes_its_own_puzzle_through_edits_and_no_other_post_does():
    first = JigsawDriver(seed=None, size=4, pictures="/a.jpg", picture=framed)
    make_move(first)
    storage = first.storage
    for other in (
        {"size": 4, "pictures": "/b.jpg"},
        {"size": 3, "pictures": "/a.jpg"},
        {"pictures": "/a.jpg"},
        {},
    ):
        assert JigsawDriver(seed=None, storage=storage, **other).state["moves"] == 0
    back = JigsawDriver(
        seed=None, storage=storage, size=4, pictures="/z.jpg /a.jpg", caption="New", guide="false"
    )
    assert (position(back.state), asked(back)) == (position(first.state), ["/a.jpg"])


def test_only_the_authors_puzzle_earns_the_reward_which_then_stays_and_is_exported():
    game = JigsawDriver(size=2, caption="Mine", **REWARD)
    game.command("level:1")
    assert game.panel.action.command == "home"
    game.win()
    game.run(5)
    assert not is_rewarded(game) and not game.panel.dialog.caption
    game.command("home")
    game.win()
    assert is_rewarded(game) and is_rewarded(JigsawDriver(size=2, storage=game.storage, **REWARD))
    elsewhere = JigsawDriver(size=2, **REWARD)
    elsewhere.send(Import(exported(game)))
    assert is_rewarded(elsewhere)


def test_a_series_goes_on_across_visits_and_rewards_its_last_board():
    game = BeamDriver(boards=SERIES, caption="Done", **REWARD)
    assert (game.panel.subtitle, game.state["share"]) == ("1 / 2 · One", None)
    assert "levels" not in [tool.command for tool in game.panel.tools]
    game.win()
    assert not is_rewarded(game) and not game.panel.dialog.caption
    back = BeamDriver(boards=SERIES, caption="Done", storage=game.storage, **REWARD)
    game.command("next")
    assert back.state["grid"] == game.state["grid"] == [">/", ".*"]
    back.win()
    assert is_rewarded(back) and back.panel.dialog.caption == "Done" and "next" not in buttons(back)
    assert back.state["share"] == "I solved Beam · 2 / 2 · Two: 1 move ★★★"


def test_a_bad_series_is_refused_with_its_line():
    with pytest.raises(InputError, match="boards: line 7, column 2"):
        Driver(boards=SERIES.replace("\n.*", "\n.?"))


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_mode_daily_is_todays_puzzle_then_its_result_then_tomorrows(game):
    by_menu, daily = Driver(game=game), Driver(game=game, mode="daily", level=2)
    by_menu.command("daily")
    assert position(daily.state) == position(by_menu.state) and daily.state["mode"] == "daily"
    win(daily)
    assert "14 March" in daily.state["share"]
    assert Driver(game=game, mode="daily", storage=daily.storage).panel.dialog.title == english(
        "calendar.title"
    )
    tomorrow = Driver(game=game, mode="daily", storage=daily.storage, date="2026-03-15")
    tomorrow.settle()
    assert (tomorrow.panel.subtitle, tomorrow.panel.dialog) == ("15 March", None)


def test_a_daily_from_an_album_loads_one_picture_and_outlasts_a_new_album():
    options = {"seed": None, "mode": "daily", "size": 3, "album": "/list.json"}
    game = JigsawDriver(**options)
    assert (game.state["phase"], game.cues) == ("loading", [LoadAlbum("/list.json")])
    game.send(AlbumLoaded([f"https://a.example/{number}.jpg" for number in range(10_000)]))
    make_move(game)
    back = JigsawDriver(storage=game.storage, **options)
    back.send(AlbumLoaded(["https://b.example/new.jpg"]))
    assert len(asked(game)) == 1 and (position(back.state), asked(back)) == (
        position(game.state),
        asked(game),
    )
    assert titles(back) == ["Jigsaw · Daily · 14 March"]


def test_without_its_album_play_goes_on_with_our_pictures():
    game = JigsawDriver(album="/list.json")
    game.send(AlbumLoaded(failure="empty"))
    assert game.panel.message.startswith("The album is empty") and asked(game)[0].startswith("builtin:")
    game.win()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_an_accent_colours_the_light_unless_colour_is_part_of_the_puzzle(theme):
    def beam_colour(board, accent):
        game = BeamDriver(View(390, 400, theme=theme, accent=accent), board=board)
        x, y = game.centre(1, 0)
        return game.frame.surface.get_at((x, y + 4))

    accented, plain = beam_colour(">./,..*", "#0080ff"), beam_colour(">./,..*", "")
    assert accented.b > accented.r and plain.r > plain.b
    assert beam_colour(">./,.r*", "#0080ff") == beam_colour(">./,.r*", "")
