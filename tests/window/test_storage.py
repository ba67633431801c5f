"""Saves as files."""

import os

import pytest

from game.cues import Announce
from game.hosts.window import system
from game.hosts.window.storage import FileStorage
from game.saves import Record, Saves
from game.store import Store
from game.texts import TEXTS
from tests.support.driver import repeatable
from tests.support.plays import make_move, win


def storage_in(folder):
    return FileStorage(folder, lambda: pytest.fail("a write failed"))


def test_any_key_is_one_file_inside_the_folder(tmp_path):
    keys = ["hand/beam/1#2-a", "../up#1", "A#1", "a#1", "%41#1", "光:*?\\\0#1", ".#1"]
    for key in keys:
        storage_in(tmp_path / "data").put(key, f"{key}\r\n")
    again = storage_in(tmp_path / "data")
    assert {key: again.get(key) for key in again.keys()} == {key: f"{key}\r\n" for key in keys}  # noqa: SIM118
    assert len({name.lower() for name in os.listdir(tmp_path / "data")}) == len(keys)
    assert os.listdir(tmp_path) == ["data"]


def test_two_windows_keep_each_other_s_progress(tmp_path):
    first, second = (Saves(Store(storage_in(tmp_path), pytest.fail, repeatable(n))) for n in range(2))
    first.add_record("beam", "1", Record(3, 5))
    second.add_record("beam", "2", Record(1, 9))
    second.add_record("beam", "1", Record(1, 9))
    assert first.records("beam") == second.records("beam") == {"1": Record(3, 5), "2": Record(1, 9)}


def test_when_a_write_fails_the_last_good_save_stays(tmp_path):
    failures = []
    storage = FileStorage(tmp_path, lambda: failures.append(True))
    storage.put("hand#1", "old")
    (tmp_path / "hand#2.json").mkdir()  # nothing can be written under this name
    storage.put("hand#2", "new")
    storage.delete("hand#1")
    assert failures and storage.keys() == {"hand#2"} and storage.get("hand#2") == "new"
    assert storage_in(tmp_path).get("hand#1") == "old"
    assert not list(tmp_path.glob("*.partial"))


def test_an_unwritable_folder_is_mentioned_once_and_the_game_plays_on(open_window, tmp_path):
    (tmp_path / "data").touch()
    window = open_window(game="beam")
    cues, present = [], window.host.present
    window.host.present = lambda frame: (cues.extend(frame.cues), present(frame))
    win(window)
    window.click("next", "menu", "levels")
    assert window.control("level:1").button.stars == 3
    assert cues.count(Announce(TEXTS["save.failed"][0])) == 1


def test_a_damaged_file_is_set_aside_byte_for_byte(open_window, tmp_path):
    make_move(window := open_window(game="beam", level="5"))
    window.close()
    [save] = (tmp_path / "data").glob("hand*")
    save.write_bytes(b"\xff\0damaged")
    window = open_window(game="beam", level="5")
    assert window.panel.message == TEXTS["save.damaged"][0] and window.state["moves"] == 0
    assert [path.read_bytes() for path in (tmp_path / "data").glob("aside*")] == [b"\xff\0damaged"]


def test_the_default_folder_is_the_user_s_own(tmp_path, monkeypatch):
    monkeypatch.delenv("LIGHTPLAY_DATA", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert system.data_folder().name == "lightplay" and system.data_folder().is_dir()
