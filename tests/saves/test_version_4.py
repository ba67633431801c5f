"""Progress that was exported under format version 4. It must always open, whole."""

import json
from pathlib import Path

import pytest

from game.events import Import
from tests.support.plays import position, win
from tests.support.reader import Reader
from tests.support.shelf import cards

FOLDER = Path(__file__).parents[1] / "fixtures" / "v4"
POSTS = json.loads((FOLDER / "posts.json").read_bytes())


@pytest.fixture
def reader():
    reader = Reader()
    reader.storage.visits = 100  # later than all in the file
    reader.open("/games/").send(Import((FOLDER / "progress.json").read_text(encoding="utf-8")))
    return reader


@pytest.mark.parametrize("name", POSTS)
def test_a_post_comes_back_to_what_it_showed(reader, name):
    element = reader.open(**POSTS[name]["attributes"])
    assert json.loads(json.dumps(position(element.state))) == POSTS[name]["position"]
    assert element.is_rewarded == POSTS[name]["is_rewarded"]


def test_a_play_still_earns_its_posts_reward_elsewhere(reader):
    games = reader.open("/games/")
    games.command(cards(games)[-1].command)
    games.command("resume")
    win(games)
    assert reader.open(**POSTS["begun"]["attributes"]).is_rewarded
