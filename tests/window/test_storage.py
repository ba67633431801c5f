"""Saves as files."""

import json
import os
import shutil

import pygame
import pytest

from game.cues import Announce
from game.events import StorageBack, StorageFailed
from game.hosts.window.desktop.device import data_folder
from game.hosts.window.desktop.folder import Folder
from game.hosts.window.storage import PatientStorage
from game.saves.records import Record, Records
from game.saves.store import Store
from game.words.texts import TEXTS
from tests.support.commands import REPO
from tests.support.driver import repeatable
from tests.support.plays import make_move, position, win


def storage_in(folder):
    return PatientStorage(Folder(folder), lambda _: pytest.fail("a write failed"))


def test_any_key_is_one_file_inside_the_folder(tmp_path):
    keys = ["hand/beam/1#2-a", "../up#1", "A#1", "a#1", "%41#1", "光:*?\\\0#1", ".#1"]
    for key in keys:
        storage_in(tmp_path / "data").put(key, f"{key}\r\n")
    again = storage_in(tmp_path / "data")
    assert {key: again.get(key) for key in again.keys()} == {key: f"{key}\r\n" for key in keys}  # noqa: SIM118
    assert len({name.lower() for name in os.listdir(tmp_path / "data")}) == len(keys)
    assert os.listdir(tmp_path) == ["data"]


def test_two_windows_keep_each_other_s_progress(tmp_path):
    stores = [Store(storage_in(tmp_path), pytest.fail, repeatable(n)) for n in range(2)]
    first, second = (Records(store, "beam") for store in stores)
    first.add("1", Record(3, 5))
    second.add("2", Record(1, 9))
    second.add("1", Record(1, 9))
    assert [Records(store, "beam").best for store in stores] == [{"1": Record(3, 5), "2": Record(1, 9)}] * 2


def test_when_a_write_fails_the_last_good_save_stays(tmp_path):
    failures = []
    storage = PatientStorage(Folder(tmp_path), failures.append)
    storage.put("hand#1", "old")
    (tmp_path / "hand#2.json").mkdir()  # nothing can be written under this name
    storage.put("hand#2", "new")
    storage.delete("hand#1")
    assert failures and storage.keys() == {"hand#2"} and storage.get("hand#2") == "new"
    assert storage_in(tmp_path).get("hand#1") == "old"
    assert not list(tmp_path.glob("*.partial"))
    (tmp_path / "hand#2.json").rmdir()
    storage.put("other#1", "later")
    assert storage_in(tmp_path).keys() == {"hand#2", "other#1"}
    assert [type(event) for event in failures] == [StorageFailed, StorageBack]


def test_an_unwritable_folder_is_mentioned_once_and_the_game_plays_on(open_window, tmp_path):
    (tmp_path / "data").touch()
    window = open_window(game="beam")
    cues, present = [], window.host.present
    window.host.present = lambda frame: (cues.extend(frame.cues), present(frame))
    win(window)
    window.click("next", "menu", "levels")
    assert window.control("level:1").button.stars == 3
    assert cues.count(Announce(TEXTS["save.failed"][0])) == 1


def test_a_damaged_file_is_kept_byte_for_byte(open_window, tmp_path):
    make_move(window := open_window(game="beam", level="5"))
    window.close()
    [save] = (tmp_path / "data").glob("play*")
    save.write_bytes(b"\xff\0damaged")
    window = open_window(game="beam", level="5")
    assert window.panel.message == TEXTS["save.damaged"][0] and window.state["moves"] == 0
    assert save.read_bytes() == b"\xff\0damaged"


def test_the_default_folder_is_the_user_s_own(tmp_path, monkeypatch):
    monkeypatch.delenv("LIGHTPLAY_DATA", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder().name == "lightplay" and data_folder().is_dir()


def test_a_play_is_deleted_put_back_and_resumed_on_the_shelf(open_window):
    make_move(window := open_window(game="beam", level="9"))
    reached = position(window.state)
    window = open_window()
    window.click("shelf", "shelf:bin")
    window.until(lambda: not window.control("shelf:resume").button.enabled)
    window.click("shelf:bin", "shelf:resume")
    window.until(lambda: position(window.state) == reached)


def test_an_earlier_day_is_chosen_in_the_calendar(open_window):
    window = open_window(game="beam")
    window.click("menu", "calendar", "calendar:2026-02", "daily:2026-02-27")
    window.until(lambda: window.panel.subtitle == "27 February")


def test_progress_is_pasted_from_the_clipboard(open_window, tmp_path, monkeypatch):
    make_move(window := open_window(game="beam", level="9"))
    window.click("menu", "settings", "transfer", "host:copy")
    reached, copied = position(window.state), pygame.scrap.get_text()
    monkeypatch.setenv("LIGHTPLAY_DATA", str(tmp_path / "elsewhere"))
    window = open_window(game="beam", level="9")
    pygame.scrap.put_text(copied)
    window.click("menu", "settings", "transfer", "host:paste")
    window.until(lambda: position(window.state) == reached)


def test_the_folder_of_version_1_opens(open_window, tmp_path):
    shutil.unpack_archive(REPO / "tests" / "fixtures" / "v1" / "desktop.zip", tmp_path / "data")
    window = open_window(game="beam")
    assert (window.state["level"], window.state["moves"]) == (20, 1)
    window.click("redo")
    window.until(lambda: window.state["moves"] == 2)
    window.click("menu", "edit")
    window.until(lambda: window.state["grid"][0] == "#......")
    window.click("menu", "shelf")
    window.until(lambda: window.control("shelf:resume"))
    assert [card.button.enabled for card in window.controls.all if "resume" in card.button.command] == [
        True
    ] * 3


def test_the_folder_of_version_2_opens(open_window, tmp_path):
    exported = json.loads((REPO / "tests" / "fixtures" / "v2" / "progress.json").read_bytes())
    for key, text in exported["entries"].items():
        Folder(tmp_path / "data").write(key, text)
    window = open_window(game="jigsaw")
    assert [piece["locked"] for piece in window.state["pieces"]] == [True] + [False] * 11
