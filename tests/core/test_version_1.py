"""Progress that Chromium exported under format version 1. It must always open, whole."""

from pathlib import Path

import pytest

from game.cues import LoadPicture
from game.events import Import
from game.saves import Record
from tests.support.driver import Driver
from tests.support.plays import position, win

EXPORTED = (Path(__file__).parents[1] / "fixtures" / "v1" / "progress.json").read_text(encoding="utf-8")


@pytest.fixture
def storage():
    driver = Driver()
    driver.send(Import(EXPORTED))
    yield driver.storage
    assert not any(key.startswith("aside/") for key in driver.storage)


def rotations(driver):
    return [piece["rotation"] for piece in driver.state["pieces"]]


def locked(driver):
    return [(piece["row"], piece["col"]) for piece in driver.state["pieces"] if piece["locked"]]


def test_a_beam_level_in_hand_with_an_undone_move(storage):
    driver = Driver(storage=storage, game="beam")
    grid = ["//..\\/.", "../#./N", "\\..\\/..", ".\\\\./..", "N.\\/..Z", ">....//", ".\\\\#*.."]
    assert position(driver.state) == ("beam", 20, 1, grid, [])
    driver.command("redo")
    assert driver.state["moves"] == 2
    win(driver)


def test_an_authors_board_in_hand(storage):
    driver = Driver(storage=storage, board=">./.,....,../*")
    assert (driver.state["moves"], driver.state["grid"][0]) == (1, ">.\\.")


def test_a_timed_jigsaw_in_hand(storage):
    driver = Driver(storage=storage, game="jigsaw", seed="v1")
    expected = {"level": 3, "phase": "paused", "moves": 7, "hints": 4, "secondsLeft": 87}
    assert expected.items() <= driver.state.items()
    assert rotations(driver) == [0, 0, 270, 90, 90, 90, 0, 180, 270]
    assert locked(driver) == [(0, 0), (0, 1)]
    driver.command("resume")
    win(driver)


def test_a_jigsaw_of_the_readers_photo(storage):
    driver = Driver(storage=storage, game="jigsaw")
    (asked,) = (cue for cue in driver.cues if isinstance(cue, LoadPicture))
    assert asked.source.startswith("data:image/jpeg;base64,") and asked.source in EXPORTED
    assert rotations(driver) == [0, 0, 0, 180, 270, 180, 90, 180, 270, 180, 180, 0]
    assert locked(driver) == [(0, 0)]


def test_records_and_settings(storage):
    driver = Driver(storage=storage, game="beam")
    saves = driver.session.context.saves
    assert sorted(saves.records("beam").values()) == [Record(3, 1), Record(3, 2)]
    assert saves.records("jigsaw")["level-1"].stars == 3
    assert saves.setting("sound", False)
    driver.command("levels")
    stars = {button.command: button.stars for part in driver.panel.dialog.sections for button in part.buttons}
    assert (stars["level:1"], stars["level:2"]) == (3, 3)
