"""Progress that Chromium exported under format version 2. It must always open, whole."""

from pathlib import Path

import pytest

from game.cues import LoadPicture
from game.events import Import
from tests.support.driver import Driver
from tests.support.plays import position, win
from tests.support.shelf import cards, entries

EXPORTED = (Path(__file__).parents[1] / "fixtures" / "v2" / "progress.json").read_text(encoding="utf-8")


@pytest.fixture
def storage():
    driver = Driver()
    driver.send(Import(EXPORTED))
    yield driver.storage
    assert not entries(driver.storage, "mark/told")


def test_a_log_of_several_parts_with_an_undone_move(storage):
    driver = Driver(storage=storage, board=">./.,....,../*")
    assert position(driver.state) == ("beam", None, 149, [">./.", "....", "..\\*"], [])
    driver.command("redo")
    assert driver.state["moves"] == 150


def test_a_beam_level_with_a_hint_in_it(storage):
    driver = Driver(storage=storage, game="beam", level=20)
    assert (driver.state["moves"], driver.state["grid"][4]) == (2, "N.\\\\..Z")
    win(driver)
    assert driver.panel.dialog.stars is None


def test_a_timed_jigsaw(storage):
    driver = Driver(storage=storage, game="jigsaw", level=3, seed="v2")
    assert (driver.state["phase"], driver.state["moves"]) == ("paused", 4)
    assert [piece["rotation"] for piece in driver.state["pieces"]] == [0, 0, 270, 0, 270, 90, 180, 90, 0]
    driver.command("resume")
    win(driver)


def test_a_jigsaw_of_the_readers_photo(storage):
    driver = Driver(storage=storage, game="jigsaw")
    (asked,) = (cue for cue in driver.cues if isinstance(cue, LoadPicture))
    assert len(asked.source) > 1000 and asked.source in EXPORTED
    assert [piece["locked"] for piece in driver.state["pieces"]] == [True] + [False] * 11


def test_the_shelf_records_and_settings(storage):
    driver = Driver(storage=storage)
    assert [card.enabled for card in cards(driver)] == [True] * 6
    saves = driver.session.context.saves
    assert saves.records("beam").in_time == {"daily-2026-03-14", "level-1-09d6e08a"}
    assert saves.setting("sound", False)
