import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cues import Download
from game.events import Command, Import, StorageFailed, View, Visibility
from game.saves import Record, Saves
from game.saves.plays import MAX_PLAYS, SavedPlay
from game.store import MAX_EXPORT, Store
from game.texts import TEXTS
from tests.support.driver import Driver, MemoryStorage, repeatable
from tests.support.plays import make_move, position, win

GAMES = [{"game": "beam", "level": 9}, {"game": "jigsaw", "level": 3}]
both_games = pytest.mark.parametrize("options", GAMES, ids=lambda options: options["game"])


def english(key):
    return TEXTS[key][0]


def hands(storage):
    return {key: text for key, text in storage.items() if key.startswith("hand/")}


def played(options, storage=None):
    driver = Driver(storage=storage, **options)
    make_move(driver)
    return driver


def exported(driver):
    driver.command("export")
    return [cue for cue in driver.cues if isinstance(cue, Download)][-1].text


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
    first = played(options)
    Driver(storage=first.storage, game=options["game"], level=1).close()  # only looked at
    assert position(Driver(storage=first.storage, game=options["game"]).state) == position(first.state)
    win(first)
    after = Driver(storage=first.storage, game=options["game"]).state
    assert (after["level"], after["moves"]) == (options["level"] + 1, 0)


@pytest.mark.parametrize("other", [{"level": 4}, {"seed": "7"}, {"pictures": "a.jpg"}, {"timed": "false"}])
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
    assert position(Driver(storage=storage, **GAMES[1]).state) == position(one.state)


def test_records_only_improve_whatever_the_order_of_writing():
    storage, luck = MemoryStorage(), repeatable()
    for record in [Record(2, 40), Record(3, 55), Record(0, None), Record(1, 90)]:
        Saves(Store(storage, pytest.fail, luck)).add_record("jigsaw", "level-1", record)
    assert Saves(Store(storage, pytest.fail, luck)).records("jigsaw") == {"level-1": Record(3, 40)}


def test_only_the_latest_unfinished_plays_are_kept():
    store = Store(MemoryStorage(), pytest.fail, repeatable())
    for number in range(MAX_PLAYS + 5):
        SavedPlay(store, f"beam/{number}").write(number)
    assert len(store.find("hand/")) == MAX_PLAYS
    assert store.find(f"hand/beam/{MAX_PLAYS + 4}#")


def test_a_photo_stays_while_a_game_uses_it():
    saves = Saves(Store(MemoryStorage(), pytest.fail, repeatable()))
    used = saves.add_photo("data:image/used")
    SavedPlay(saves.store, "jigsaw/own").write({"picture": used})
    unused = saves.add_photo("data:image/unused")
    saves.add_photo("data:image/third")
    assert (saves.photo(used), saves.photo(unused)) == ("data:image/used", None)


def test_a_saved_photo_is_never_an_address():
    warnings = []
    saves = Saves(Store(MemoryStorage(), warnings.append, repeatable()))
    saves.store.add("photo/1", "https://example.com/seen")
    assert (saves.photo("photo/1"), warnings) == (None, ["save.damaged"])


@both_games
@pytest.mark.parametrize("damage", ["", "{", "[]", '{"version":1,"data":{"puzzle":7}}', "[" * 100_000])
def test_a_damaged_save_is_set_aside(options, damage):
    storage = played(options).storage
    (key,) = hands(storage)
    storage[key] = damage
    driver = Driver(storage=storage, **options)
    assert (driver.state["moves"], driver.panel.message) == (0, english("save.damaged"))
    win(driver)
    assert storage["aside/" + key] == damage


@both_games
def test_a_save_from_a_newer_version_is_left_alone(options):
    storage = played(options).storage
    for key in storage:
        storage[key] = '{"version":2,"data":"from the future"}'
    future = dict(storage)
    driver = Driver(storage=storage, **options)
    win(driver)
    assert driver.announced.count(english("save.newer")) == 1
    assert future.items() <= storage.items()


def test_failing_storage_is_mentioned_once():
    driver = Driver(**GAMES[0])
    driver.send(StorageFailed())
    assert driver.panel.message == english("save.failed")
    driver.run(30)
    driver.send(StorageFailed())
    assert driver.panel.message != english("save.failed")


@both_games
def test_exported_progress_is_imported_elsewhere_and_erases_nothing(options):
    first = played(options)
    second = played({"game": "jigsaw", "level": 5})
    before = dict(second.storage)
    third = Driver(storage=second.storage, **options)
    third.send(Import("\ufeff" + exported(first).replace("\n", "\r\n")))
    assert position(third.state) == position(first.state)
    assert before.items() <= third.storage.items()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "import.foreign"),
        ('{"format":"other","version":1,"entries":{}}', "import.foreign"),
        ('{"format":"lightplay-progress","version":1,"entries":{"a#1":"x","b#1":5}}', "import.foreign"),
        ('{"format":"lightplay-progress","version":1,"entries":{"a#late":"x"}}', "import.foreign"),
        ('{"format":"lightplay-progress","version":2}', "import.newer"),
        (" " * (MAX_EXPORT + 1), "import.large"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_imported_is_refused_whole(text, cause):
    driver = Driver(**GAMES[0])
    before = dict(driver.storage)
    driver.send(Import(text))
    assert (driver.panel.message, driver.storage) == (english(cause), before)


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
        for command in ("resume", "undo", "redo", "hint", "levels"):
            driver.send(Command(command))
        assert driver.state["phase"] in ("playing", "won", "lost")

    check()


@pytest.mark.parametrize(
    "change", [{"elapsed": -1}, {"hints": -1}, {"moves": [[2, 0], [2, 2]], "done": 2}], ids=str
)
def test_a_save_that_no_play_could_have_left_is_not_resumed(change):
    options = {"board": ">./.,....,../*"}
    storage = played(options).storage
    [(key, text)] = hands(storage).items()
    entry = json.loads(text)
    storage[key] = json.dumps(entry | {"data": entry["data"] | change})
    driver = Driver(storage=storage, **options)
    assert (driver.state["moves"], driver.panel.message) == (0, english("save.damaged"))
