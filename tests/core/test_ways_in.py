"""A post's photo, the offer to install, and the pictures that are got ready for when there is no network."""

import json

import pytest

from game.cues import FetchAhead, KeepPictures, LoadPicture
from game.events import Import, View
from game.jigsaw.first_picture import first_picture
from game.panel import COPY, PASTE_PROGRESS
from tests.support import challenges
from tests.support.beam import BeamDriver
from tests.support.driver import Driver, sample_picture
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position
from tests.support.shelf import buttons


def photo(storage=None):
    post = {"size": 6, "pictures": "/a.jpg", "name": "a", "caption": "Dusk", "data-photo": ""}
    return JigsawDriver(storage=storage, seed=None, picture=lambda: sample_picture((600, 400)), **post)


def test_a_posts_photo_offers_counts_until_the_first_press_and_is_its_puzzle_at_any():
    reader = photo()
    assert [(tool.label, tool.pressed) for tool in reader.panel.tools[:2]] == [
        ("12 pieces", False),
        ("24 pieces", True),
    ]
    reader.command(reader.panel.tools[0].command)
    make_move(reader)
    assert reader.tool("undo") and reader.panel.corner[-1].label == "Close"
    reader.command("level:1")
    back = photo(reader.storage)
    assert len(back.loose) == 11
    back.win()
    back.run(10)
    assert back.panel.dialog.caption == "Dusk"


def sources(driver, kind):
    return [cue.source for cue in driver.cues if isinstance(cue, kind)]


@pytest.mark.parametrize(
    "attributes",
    [
        {"game": "jigsaw"},
        {"game": "jigsaw", "seed": 7, "pictures": "/p/{seed}.jpg"},
        {"game": "jigsaw", "pictures": "/p/{seed}.jpg"},
        {"size": 2, "pictures": "/a.jpg /b.jpg"},
        {"game": "beam", "pictures": "/a.jpg /b.jpg"},
        {"game": "beam", "pictures": "/p/{seed}.jpg"},
    ],
    ids=str,
)
def test_the_picture_that_is_fetched_ahead_is_the_next_puzzles(attributes):
    reader = Driver(**attributes)
    [ahead], first = sources(reader, FetchAhead), sources(reader, LoadPicture)[-1]
    reader.command("next")
    assert sources(reader, LoadPicture)[-1] == ahead != first


def test_a_plays_picture_is_kept_and_the_games_page_fetches_only_its_own_sites():
    def kept(driver):
        return [(set(cue.sources), set(cue.to_fetch)) for cue in driver.cues if isinstance(cue, KeepPictures)]

    own, foreign = "/a.jpg", "https://cdn.example/b.jpg"
    make_move(first := JigsawDriver(size=3, pictures=own))
    make_move(second := JigsawDriver(storage=first.storage, size=3, pictures=foreign))
    assert kept(first) == [({own}, {own})] and kept(second) == [({own, foreign}, {foreign})]
    assert kept(Driver(View(358, 500, fills_page=True), first.storage)) == [({own, foreign}, {own})]


def won(view, storage=None):
    (reader := BeamDriver(view, storage=storage)).win()
    reader.run(10)
    return reader


def test_safari_offers_the_app_once_and_the_progress_comes_along():
    safari = View(358, 500, safari="tab")
    assert "install" not in buttons(won(View(358, 500)))
    first = won(safari)
    reader = won(safari, first.storage)
    assert "install" in buttons(first) and "install" not in buttons(reader)
    reader.command("next")
    make_move(reader)
    reader.command("install")
    copied = next(command for command in buttons(reader) if command.startswith(COPY)).removeprefix(COPY)
    app = Driver(View(358, 500, safari="app"))
    assert PASTE_PROGRESS in buttons(app)
    app.send(Import(copied))
    assert PASTE_PROGRESS not in buttons(app)
    app.command("continue")
    assert position(app.state) == position(reader.state)


def test_a_photo_goes_on_with_its_play_from_the_daily_and_keeps_its_best_solve():
    wide = {"picture": lambda: sample_picture((600, 400))}
    daily = JigsawDriver(seed=None, mode="daily", pictures="/a.jpg", **wide)
    make_move(daily)
    reader = photo(daily.storage)
    assert position(reader.state) == position(daily.state)
    reader.command("menu")
    assert not {"daily", "levels"} & buttons(reader).keys()
    reader.command("close")
    reader.run(5)
    reader.win()
    count = len(reader.pieces)
    reader.command("free:2")
    reader.win()
    [solved] = (text for key, text in reader.storage.items() if key.startswith("solved/"))
    assert json.loads(solved)["data"][0] == count > 4


@pytest.mark.parametrize(
    "attributes",
    [
        {},
        {"level": 7},
        {"level": 2, "seed": "dusk"},
        {"size": 4},
        {"size": 4, "seed": "dusk"},
        {"size": 4, "pictures": "/a.jpg /b.jpg /c.jpg"},
        {"level": 4, "pictures": "/a.jpg /b.jpg /c.jpg"},
    ],
)
@pytest.mark.parametrize("is_by_link", [False, True])
def test_the_picture_that_is_fetched_early_is_the_one_that_a_new_reader_gets(attributes, is_by_link):
    reader = challenges.jigsaw(**attributes)
    if is_by_link:
        reader.command("next")
        reader = challenges.jigsaw(challenges.link_of(reader), **attributes)
    context = reader.session.context
    guess = first_picture(context.element, context.pictures, reader.date)
    assert context.pictures.source(guess) == context.pictures.source(reader.play.puzzle.picture) != ""
