"""What is written, and what happens when it cannot be read."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cues import LoadPicture
from game.events import Command, Photo, StorageBack, StorageFailed, View, Visibility
from game.jigsaw import rules
from game.saves.pictures import SavedPictures
from game.saves.records import Record, Records
from game.saves.store import Store
from tests.support.driver import Driver, MemoryStorage, repeatable
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position, win
from tests.support.shelf import bin_of, cards, english, entries, exported

GAMES = [{"game": "beam", "level": 9}, {"game": "jigsaw", "level": 3}]
both_games = pytest.mark.parametrize("options", GAMES, ids=lambda options: options["game"])


def played(options, storage=None):
    driver = Driver(storage=storage, **options)
    make_move(driver)
    return driver


@both_games
def test_a_move_is_saved_at_once_with_its_undo_history(options):
    first = played(options)
    reached = position(first.state)
    first.command("undo")
    second = Driver(View(800, 500), first.storage, **options)
    assert position(second.state) == position(first.state)
    second.command("resume")
    second.command("redo")
    assert position(second.state) == reached


def test_a_timed_game_that_had_started_resumes_paused_with_its_clock():
    first = played(GAMES[1])
    first.run(20)
    second = Driver(storage=first.storage, **GAMES[1])
    second.run(30)
    assert second.state["phase"] == "paused"
    assert second.state["secondsLeft"] == pytest.approx(first.state["secondsLeft"], abs=1)


@pytest.mark.parametrize("options", [GAMES[0], {**GAMES[1], "timed": "false"}])
def test_a_game_without_a_time_limit_resumes_playing(options):
    assert Driver(storage=played(options).storage, **options).state["phase"] == "playing"


def test_a_hidden_game_sleeps_with_its_clock_stopped_and_its_phase_unchanged():
    driver = played(GAMES[1])
    driver.send(Visibility(False))
    left = driver.state["secondsLeft"]
    assert driver.sleep is None
    driver.run(500)
    driver.send(Visibility(True))
    assert (driver.state["phase"], driver.state["secondsLeft"]) == ("playing", left)


@both_games
def test_without_a_level_the_player_returns_to_where_they_left_off(options):
    first = Driver(game=options["game"])
    first.command(f"level:{options['level']}")
    make_move(first)
    Driver(storage=first.storage, game=options["game"], level=1).close()  # only looked at
    assert position(Driver(storage=first.storage, game=options["game"]).state) == position(first.state)
    win(first)
    after = Driver(storage=first.storage, game=options["game"]).state
    assert (after["level"], after["moves"]) == (options["level"] + 1, 0)


@pytest.mark.parametrize("other", [{"level": 4}, {"seed": "7"}, {"pictures": "a.jpg"}])
def test_saves_are_kept_apart_by_what_is_played(other):
    assert Driver(storage=played(GAMES[1]).storage, **{**GAMES[1], **other}).state["moves"] == 0


@both_games
def test_a_restart_is_saved_too(options):
    driver = played(options)
    driver.command("restart")
    assert Driver(storage=driver.storage, **options).state["moves"] == 0


@both_games
def test_an_idle_tab_neither_erases_nor_hides_the_progress_of_another(options):
    storage = played(options).storage
    idle, busy = Driver(storage=storage, **options), Driver(storage=storage, **options)
    busy.command("resume")
    busy.command("undo")
    idle.send(Visibility(False))
    idle.close()
    assert position(Driver(storage=storage, **options).state) == position(busy.state)


def test_two_tabs_on_one_puzzle_each_keep_their_own_save():
    storage = MemoryStorage()
    one, two = Driver(storage=storage, **GAMES[1]), Driver(storage=storage, **GAMES[1])
    make_move(one)
    win(two)
    (back := Driver(storage=storage, **GAMES[1])).command("level:3")
    assert position(back.state) == position(one.state)


def test_records_only_improve_whatever_the_order_of_writing():
    storage, luck = MemoryStorage(), repeatable()
    for record in [Record(2, 40), Record(3, 55), Record(0, None), Record(1, 90)]:
        Records(Store(storage, pytest.fail, luck), "jigsaw").add("level-1", record)
    assert Records(Store(storage, pytest.fail, luck), "jigsaw").best == {"level-1": Record(3, 40)}


def shuffle(driver, count):
    """Drags of one piece, as the rules get them."""
    for step in range(count):
        spot = rules.Spot(rules.TABLE, 0.123 + step % 7 / 3, 0.456 + step % 5 / 7)
        driver.session.controller.move(rules.Move("drop", ((0, rules.Piece(spot, 1)),)))
    driver.send()


class Counting(MemoryStorage):
    written = 0

    def put(self, key, text):
        self.written += len(key) + len(text)
        super().put(key, text)


def test_a_move_writes_as_little_late_in_a_play_as_early_also_after_an_undo_or_a_fork():
    reader = JigsawDriver(storage=Counting(), level=9, timed="false")

    def cost(driver):
        before = reader.storage.written
        for _ in range(30):
            shuffle(driver, 2)
            driver.command("undo")
        return (reader.storage.written - before) / 90

    early = cost(reader)
    shuffle(reader, 600)
    fork = JigsawDriver(storage=reader.storage, level=9, timed="false")
    late = cost(reader)
    shuffle(fork, 1)
    assert max(early, late, cost(fork)) < min(2000, 1.3 * early)
    back = JigsawDriver(storage=reader.storage, level=9, timed="false")
    assert back.play.history.moves == fork.play.history.moves


def test_a_new_move_after_many_undos_replaces_the_end_of_the_log():
    reader = JigsawDriver(level=9, timed="false")
    shuffle(reader, 50)
    for _ in range(37):
        reader.command("undo")
    make_move(reader)
    back = JigsawDriver(storage=reader.storage, level=9, timed="false")
    assert back.play.history.moves == reader.play.history.moves


def test_after_the_storage_is_cleared_the_next_move_saves_the_whole_play_and_its_photo():
    reader, photo = JigsawDriver(), "data:image/jpeg;base64,AAAA"
    reader.send(Photo(photo))
    shuffle(reader, 40)
    reader.storage.clear()
    shuffle(reader, 1)
    back = JigsawDriver(storage=reader.storage)
    assert back.state["moves"] == 41
    assert [cue.source for cue in back.cues if isinstance(cue, LoadPicture)] == [photo]


def test_a_log_that_lost_its_parts_to_another_tab_is_written_again():
    reader = JigsawDriver(level=9, timed="false")
    shuffle(reader, 40)
    for key in entries(reader.storage, "log/"):
        del reader.storage[key]
    reader.send(StorageBack())
    assert JigsawDriver(storage=reader.storage, level=9).state["moves"] == 40


def test_a_game_that_began_without_its_storage_resumes_when_that_opens():
    earlier, reader = played(GAMES[0]), Driver(**GAMES[0])
    reader.storage.update(earlier.storage)
    reader.send(StorageBack(late=True))
    assert position(reader.state) == position(earlier.state)


def test_a_saved_photo_is_never_an_address():
    warnings = []
    store = Store(MemoryStorage(), warnings.append, repeatable())
    store.add("image/1", "https://example.com/seen")
    assert (SavedPictures(store).photo("photo/1"), warnings) == (None, ["save.damaged"])


@both_games
@pytest.mark.parametrize("damage", ["", "{", "[]", '{"version":1,"data":{"puzzle":7}}', "[" * 100_000])
def test_a_damaged_save_is_left_as_it_is_and_mentioned_once(options, damage):
    storage = played(options).storage
    (key,) = entries(storage, "play/")
    storage[key] = damage
    driver = Driver(storage=storage, **options)
    assert (driver.state["moves"], driver.panel.message) == (0, english("save.damaged"))
    win(driver)
    driver = Driver(storage=storage, **options)
    assert (storage[key], english("save.damaged") in driver.announced) == (damage, False)
    [card] = cards(driver)
    assert (card.label, card.enabled) == (english("shelf.unreadable"), False)
    driver.command(bin_of(card))
    driver.command("shelf:empty")
    driver.command("shelf:erase")
    assert key not in storage


def test_an_entry_that_cannot_be_read_now_hides_no_other_and_opens_later():
    older = played(GAMES[0])
    storage, newer = older.storage, played({"game": "beam", "level": 20}, older.storage)
    key = max(entries(storage, "play/"), key=lambda key: key.partition("#")[2])
    text, storage[key] = storage[key], None
    driver = Driver(storage=storage, **GAMES[0])
    assert (position(driver.state), driver.panel.message) == (position(older.state), english("save.unread"))
    assert key not in exported(driver) and driver.panel.message == english("export.partial")
    storage[key] = text
    assert position(Driver(storage=storage, game="beam", level=20).state) == position(newer.state)


@pytest.mark.parametrize("bug", [NameError, ValueError])
def test_a_save_that_a_bug_of_ours_fails_on_opens_once_that_is_fixed(monkeypatch, bug):
    def apply(*_):
        raise bug

    first = played(GAMES[1])
    with monkeypatch.context() as patch:
        patch.setattr(rules, "apply_all", apply)
        broken = Driver(storage=first.storage, **GAMES[1])
        assert (broken.state["moves"], broken.panel.message) == (0, english("save.damaged"))
        assert not cards(broken)[0].enabled
    assert position(Driver(storage=first.storage, **GAMES[1]).state) == position(first.state)


@both_games
def test_a_save_from_a_newer_version_is_left_alone(options):
    storage = played(options).storage
    for key in storage:
        storage[key] = '{"version":5,"data":"from the future"}'
    future = dict(storage)
    driver = Driver(storage=storage, **options)
    win(driver)
    cards(driver)
    assert driver.announced.count(english("save.newer")) == 1
    assert future.items() <= storage.items()


def test_failing_storage_is_shown_while_it_lasts_and_spoken_once():
    driver = Driver(**GAMES[0])
    driver.send(StorageFailed())
    assert driver.panel.message == english("save.failed")
    driver.run(30)
    driver.send(StorageFailed())
    assert (driver.panel.message, driver.announced) == (english("save.failed"), [english("save.failed")])
    driver.send(StorageBack())
    assert driver.panel.message == english("save.back")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 30) | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)


def mutated(value, data):
    """The value with one part of it, at any depth, replaced."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 9)):
        at = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        value[at] = mutated(value[at], data)
        return value
    return data.draw(JSON)


@both_games
def test_no_change_to_a_save_stops_the_game(options):
    first = Driver(game=options["game"])
    win(first)
    first.command("next")
    make_move(first)

    @settings(max_examples=120, derandomize=True, deadline=None, database=None)
    @given(st.sampled_from(sorted(first.storage)), st.data())
    def check(key, data):
        storage = MemoryStorage(first.storage)
        storage[key] = json.dumps(mutated(json.loads(storage[key]), data))
        driver = Driver(View(200, 260), storage, game=options["game"])
        for command in ("resume", "undo", "redo", "hint", "levels", "calendar", "shelf"):
            driver.send(Command(command))
        driver.settle()
        assert driver.state["phase"] in ("playing", "won", "lost")

    check()


@pytest.mark.parametrize(
    "change", [{"elapsed": -1}, {"hints": -1}, {"moves": [[2, 0], [2, 2]], "done": 2}], ids=str
)
def test_a_save_that_no_play_could_have_left_is_not_resumed(change):
    options = {"board": ">./.,....,../*"}
    storage = played(options).storage
    [(key, text)] = entries(storage, "play/").items()
    entry = json.loads(text)
    storage[key] = json.dumps(entry | {"data": entry["data"] | change})
    driver = Driver(storage=storage, **options)
    assert (driver.state["moves"], driver.panel.message) == (0, english("save.damaged"))
