"""Progress that Chromium exported under format version 3. It must always open, whole."""

import json
import re
from pathlib import Path

import pytest

from game.events import Import
from tests.support.driver import Driver, sample_picture
from tests.support.plays import position
from tests.support.shelf import cards, entries

FOLDER = Path(__file__).parents[1] / "fixtures" / "v3"
POSTS = json.loads(
    (FOLDER / "posts.json").read_bytes()
)  # each one's markup, and the state that it showed last


@pytest.fixture
def storage():
    driver = Driver()
    driver.send(Import((FOLDER / "progress.json").read_text(encoding="utf-8")))
    yield driver.storage
    assert not entries(driver.storage, "mark/told")


def visit(storage, name):
    markup = POSTS[name]["markup"].replace("../a.jpg", "/a.jpg").replace("../b.jpg", "/b.jpg")
    attributes = dict(re.findall(r'(\w+)="(.*?)"', markup))
    return Driver(storage=storage, picture=lambda: sample_picture((600, 400)), **attributes)


@pytest.mark.parametrize("name", [name for name, post in POSTS.items() if post["state"]["phase"] != "won"])
def test_a_post_comes_back_to_what_it_showed(storage, name):
    assert position(visit(storage, name).state) == position(POSTS[name]["state"])


def test_the_shelf_records_and_settings(storage):
    driver = visit(storage, "won")
    assert [card.enabled for card in cards(driver)] == [True] * 9 + [False]  # the last was deleted
    saves = driver.session.context.saves
    assert {key.split("-")[1] for key in saves.records("beam").best} == {"1", "7"}
    assert saves.setting("sound", False)
