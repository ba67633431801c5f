"""The list of unfinished plays."""

import pygame
import pytest

from game.beam.board import Turn
from game.cues import KeepStorage, Thumbnail
from game.events import Photo, StorageBack, StorageFailed, View
from game.session.shelf import PAGE
from tests.support import challenges
from tests.support.beam import BeamDriver
from tests.support.driver import Driver
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position
from tests.support.shelf import bin_of, buttons, cards, english, entries, shown_cards, titles

PHOTO = "data:image/jpeg;base64,AAAA"
DAY = 24 * 60  # in visits, which are a minute apart


def played(**options):
    make_move(reader := Driver(**options))
    return reader


def pictures(driver):
    return {cue.name: cue.surface for cue in driver.cues if isinstance(cue, Thumbnail)}


def test_once_it_holds_a_play_it_is_one_tap_from_the_chooser_and_from_the_menu():
    for storage in (None, played(game="beam", level=9).storage):
        chooser, game = Driver(storage=storage), Driver(storage=storage, game="beam")
        game.command("menu")
        assert ["shelf" in buttons(reader) for reader in (chooser, game)] == [storage is not None] * 2
    assert len(cards(game)) == 1


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        (
            "en",
            [
                ("Jigsaw · Level 1 · 4 pieces", "1 of 4 placed\nYesterday"),
                ("Beam · Level 9", "Moves: 1\n2 March"),
            ],
        ),
        (
            "zh",
            [("光影拼图 · 第 1 关 · 4 块", "已拼 1/4 块\n昨天"), ("光路解谜 · 第 9 关", "已走 1 步\n3月2日")],
        ),
    ],
)
def test_each_play_shows_what_it_is_how_far_it_has_come_and_when(lang, expected):
    storage = played(game="beam", level=9, date="2026-03-02").storage
    played(game="jigsaw", storage=storage, date="2026-03-13")
    shown = cards(Driver(View(358, 500, lang=lang), storage))
    assert [
        (card.label[: len(title)], card.note) for card, (title, _) in zip(shown, expected, strict=True)
    ] == expected


def test_two_dailies_and_a_challenge_each_name_their_game_and_rival():
    link = challenges.link_of(challenges.reader(BeamDriver, level=9))
    friend = challenges.reader(BeamDriver, link)
    friend.make(friend.solution[0])
    for game in ("beam", "jigsaw"):
        played(game=game, mode="daily", storage=friend.storage)
    shown = [
        (card.label.split(" · ")[:2], card.note.split("\n")[0])
        for card in cards(Driver(storage=friend.storage))
    ]
    assert shown == [
        (["Jigsaw", "Daily"], "1 of 25 placed"),
        (["Beam", "Daily"], "Moves: 1"),
        (["Beam", "Level 9"], "Against a friend"),
    ]


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_the_picture_is_of_where_the_play_stands(game):
    reader, seen = Driver(game=game, level=10), set()
    for _ in range(2):
        make_move(reader)
        [card] = cards(reader)
        seen.add(pygame.image.tobytes(pictures(reader)[card.icon], "RGB"))
        reader.command("close")
    assert len(seen) == 2


def test_plays_that_nobody_moved_in_are_neither_listed_nor_kept():
    reader = JigsawDriver()
    for choice in ("level:2", "free:3", "daily", "restart", "another"):
        reader.command(choice)
        reader.tap(*reader.at(next(i for i, piece in enumerate(reader.pieces) if piece["visible"])))
        reader.run(2)
    assert cards(reader) == []
    assert len(entries(reader.storage, "play/")) == 1


def test_a_play_of_the_other_game_opens_here_and_the_menu_leads_back():
    first = played(game="beam", level=40)
    reader = JigsawDriver(storage=first.storage, level=3)
    reader.command(cards(reader)[0].command)
    assert position(reader.state) == position(first.state)
    for command in ("menu", "games", "play:jigsaw"):
        reader.command(command)
    assert (reader.state["game"], reader.state["level"]) == ("jigsaw", 3)


@pytest.mark.parametrize("reload", [False, True])
def test_a_deletion_can_be_taken_back(reload):
    reader = played(game="beam", level=9)
    reached = position(reader.state)
    [card] = cards(reader)
    reader.command(bin_of(card))
    assert (reader.state["moves"], shown_cards(reader)[0].enabled) == (0, False)
    if reload:
        reader = Driver(storage=reader.storage, game="beam", level=9)
        assert reader.state["moves"] == 0 and cards(reader)
        assert reader.panel.dialog.sections[0].heading == english("shelf.deleted.heading")
    reader.command(bin_of(card))
    if reload:
        reader.command(card.command)
    assert position(reader.state) == reached


def test_a_deletion_moves_no_button_and_erasing_asks():
    reader = played(game="beam", level=9)
    [card] = cards(reader)
    before = list(buttons(reader))
    reader.command(bin_of(card))
    assert list(buttons(reader)) == before
    reader.command("shelf:erase")
    for _ in range(2):
        reader.command("shelf:empty")
    reader.command("shelf:empty")
    assert list(buttons(reader)) == ["shelf", "shelf:erase"] and entries(reader.storage, "play/")
    reader.command("shelf")
    assert list(buttons(reader)) == before


@pytest.mark.parametrize("how", ["by the reader", "after a week"])
def test_a_deleted_play_is_erased_with_its_log_and_its_photo(how):
    reader = JigsawDriver(rotate="true")
    reader.send(Photo(PHOTO))
    for piece in range(10):
        reader.place(piece)
    reader.run(3)
    reader.command("level:1")
    reader.command(bin_of(cards(reader)[0]))
    reader.storage.visits += 6 * DAY
    reader = Driver(storage=reader.storage)
    assert len(cards(reader)) == 1 and entries(reader.storage, "log/") and entries(reader.storage, "image/")
    if how == "by the reader":
        reader.command("shelf:empty")
        reader.command("shelf:erase")
    else:
        reader.storage.visits += 2 * DAY
        reader = Driver(storage=reader.storage)
    assert cards(reader) == []
    assert {key.partition("/")[0] for key in reader.storage} == {"setting", "bookmark"}


def test_only_the_page_in_view_is_drawn():
    reader = BeamDriver(level=9)
    for level in range(9, 9 + PAGE + 2):
        reader.command(f"level:{level}")
        make_move(reader)
    reader.command("shelf")
    assert len(pictures(reader)) == PAGE
    assert len(set(titles(reader))) == len(pictures(reader)) == PAGE + 2


def test_a_card_leads_to_the_play_as_another_tab_has_since_left_it():
    other = played(game="beam", level=20)
    reader = Driver(storage=other.storage)
    [card] = cards(reader)
    make_move(other)
    reader.command(card.command)
    assert position(reader.state) == position(other.state)


def test_when_room_runs_out_the_reader_is_led_to_the_shelf_and_nothing_is_deleted_for_them():
    reader = played(game="beam", level=9)
    before = dict(reader.storage)
    reader.send(StorageFailed(full=True))
    reader.run(60)
    assert reader.panel.message == english("save.full")
    reader.command(reader.panel.action.command)
    assert (reader.panel.dialog.lines, reader.storage) == ((english("shelf.full"),), before)
    reader.send(StorageBack())
    assert reader.panel.message == english("save.back")
    assert cards(reader) and reader.panel.dialog.lines == ()


def test_lasting_storage_is_asked_for_once_a_play_is_long():
    reader = BeamDriver(level=20)
    counts = []
    for _ in range(40):
        reader.session.controller.move(Turn(*reader.play.history.state.turnable()[0]))
        reader.send()
        counts.append(sum(isinstance(cue, KeepStorage) for cue in reader.cues))
    assert (counts[9], counts[-1]) == (0, 1)


def test_lasting_storage_is_asked_for_at_the_first_win():
    (reader := BeamDriver(mode="daily")).win()
    assert KeepStorage in map(type, reader.cues)
