"""Progress that Chromium exported under format version 1. It must always open, whole."""

import json
from pathlib import Path

import pytest

from game.cues import LoadPicture
from game.events import Import
from game.saves.records import Record
from tests.support.driver import Driver, MemoryStorage
from tests.support.plays import make_move, position, win
from tests.support.shelf import cards, entries

EXPORTED = (Path(__file__).parents[1] / "fixtures" / "v1" / "progress.json").read_text(encoding="utf-8")
ENTRIES = json.loads(EXPORTED)["entries"]


@pytest.fixture
def storage():
    driver = Driver()
    driver.send(Import(EXPORTED))
    yield driver.storage
    assert not entries(driver.storage, "mark/told")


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
    assert sorted(saves.records("beam").best.values()) == [Record(3, 1), Record(3, 2)]
    assert saves.records("jigsaw").best["level-1"].stars == 3
    assert saves.setting("sound", False)
    driver.command("levels")
    stars = {button.command: button.stars for part in driver.panel.dialog.sections for button in part.buttons}
    assert (stars["level:1"], stars["level:2"]) == (3, 3)


def test_every_play_is_on_the_shelf_once_before_and_after_it_is_moved_in(storage):
    assert len(cards(Driver(storage=storage))) == 4
    make_move(driver := Driver(storage=storage, game="beam"))
    assert len(cards(Driver(storage=storage))) == 4
    assert position(Driver(storage=storage, game="beam").state) == position(driver.state)
    win(driver)
    assert len(cards(Driver(storage=storage))) == 3


@pytest.mark.parametrize("changes", range(4))
def test_carrying_a_play_over_can_stop_after_any_write(changes):
    driver = Driver(storage=MemoryStorage(ENTRIES), game="jigsaw")
    before = position(driver.state)
    driver.command("undo")
    written = [entry for entry in driver.storage.items() if entry[0] not in ENTRIES][:changes]
    back = Driver(storage=MemoryStorage(ENTRIES | dict(written)), game="jigsaw")
    assert position(back.state) in (before, position(driver.state))
    assert next(cue for cue in back.cues if isinstance(cue, LoadPicture)).source in EXPORTED


def test_what_version_1_set_aside_opens_if_it_can():
    storage = MemoryStorage({f"aside/{key}": text for key, text in ENTRIES.items()})
    storage["aside/hand/beam/0/level-1#1700000000000-0"] = "{"
    driver = Driver(storage=storage, game="beam")
    assert (driver.state["level"], driver.state["moves"]) == (20, 1)
    assert len(driver.session.context.saves.records("beam").best) == 2
    assert [card.enabled for card in cards(driver)] == [True] * 4 + [False]


def test_looking_at_old_saves_changes_none():
    storage = MemoryStorage(ENTRIES)
    for post in ({"game": "beam"}, {"game": "jigsaw"}, {"game": "jigsaw", "seed": "v1"}):
        cards(Driver(storage=storage, **post))
    assert ENTRIES.items() <= storage.items()
