"""Which play a reader finds when they come back, and that no other is lost."""

import json

import pytest

from game.beam.campaign import site_campaign
from game.cues import LoadPicture, ShowReward
from game.events import Photo, View, Visibility
from game.system import files
from game.words.faults import OF_A_GAME
from tests.support.beam import BeamDriver
from tests.support.driver import Driver, MemoryStorage
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position, win
from tests.support.shelf import buttons, cards, english, entries, titles

BOARD = ">./.,....,../*"
A, B, C = (f"data:image/jpeg;base64,{letter * 4}" for letter in "ABC")
both_games = pytest.mark.parametrize("game", ["beam", "jigsaw"])


def asked(driver):
    return [cue.source for cue in driver.cues if isinstance(cue, LoadPicture)]


def moved(driver):
    make_move(driver)
    return position(driver.state)


@both_games
def test_a_post_resumes_the_level_that_it_led_to_and_another_post_opens_its_own(game):
    reader = Driver(game=game, level=6)
    win(reader)
    reader.command("next")
    reached = moved(reader)
    assert reached[1] == 7
    assert position(Driver(storage=reader.storage, game=game, level=6).state) == reached
    for level in (5, 8):
        assert Driver(storage=reader.storage, game=game, level=level).state["level"] == level


def test_the_menu_leads_back_to_the_posts_own_puzzle():
    reader = BeamDriver(board=BOARD)
    reader.command("menu")
    assert "home" not in buttons(reader)
    reader.command("level:9")
    make_move(reader)
    reader = BeamDriver(storage=reader.storage, board=BOARD)
    reader.command("menu")
    reader.command(buttons(reader)["home"].command)
    assert ",".join(reader.state["grid"]) == BOARD


@both_games
def test_next_resumes_the_unfinished_play_of_its_level(game):
    reader = Driver(game=game, level=7)
    reached = moved(reader)
    reader.command("level:6")
    win(reader)
    reader.command("next")
    assert position(reader.state) == reached


def test_a_tab_that_is_only_looked_at_does_not_come_before_one_that_was_played():
    first = JigsawDriver(level=6)
    first.place(0)
    second = JigsawDriver(storage=first.storage, level=6)
    second.command("resume")
    first.run(2)
    for piece in (1, 2, 3):
        second.place(piece)
    second.close()
    first.run(5)
    first.send(Visibility(False))
    first.close()
    back = JigsawDriver(storage=first.storage, level=6)
    assert position(back.state) == position(second.state)
    assert len(cards(back)) == 1


@both_games
def test_two_tabs_that_both_move_fork_the_play(game):
    first = Driver(game=game, level=10, timed="false")
    make_move(first)
    second = Driver(storage=first.storage, game=game, level=10, timed="false")
    first.command("undo")
    reached = {repr(position(first.state)), repr(moved(second))}
    reader, found = Driver(storage=first.storage), set()
    for card in cards(reader):
        reader.command(card.command)
        found.add(repr(position(reader.state)))
    assert found == reached


@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("choice", ["free:4", "free:5", "another", "daily", "level:1", Photo(A)])
def test_a_new_deal_leaves_the_play_on_the_shelf(seed, choice):
    reader = JigsawDriver(seed=seed)
    reader.command("free:4")
    reached = moved(reader)
    reader.command(choice) if isinstance(choice, str) else reader.send(choice)
    assert reader.state["moves"] == 0
    [card] = cards(reader)
    reader.command(card.command)
    assert position(reader.state) == reached


def test_plays_of_one_seed_are_all_listed():
    reader = JigsawDriver()
    for side in (4, 5, 4):
        reader.command(f"free:{side}")
        make_move(reader)
    assert titles(reader) == [f"Jigsaw · Free play · {count} pieces" for count in (16, 25, 16)]


@both_games
def test_a_restart_can_be_taken_back_at_once_or_after_a_reload(game):
    reader = Driver(game=game, level=9)
    reached = moved(reader)
    reader.command("restart")
    reader.command("restart")
    assert reader.state["moves"] == 0
    reader.command(reader.panel.action.command)
    assert (
        position(reader.state)
        == reached
        == position(Driver(storage=reader.storage, game=game, level=9).state)
    )

    reader.command("restart")
    reader = Driver(storage=reader.storage, game=game, level=9)
    assert reader.state["moves"] == 0
    [card] = cards(reader)
    assert reader.panel.dialog.sections[0].heading == english("shelf.restarted.heading")
    reader.command(card.command)
    assert position(Driver(storage=reader.storage, game=game, level=9).state) == reached


def test_a_photo_stays_while_any_play_uses_it():
    reader = JigsawDriver()
    reader.send(Photo(A))
    reached = moved(reader)
    reader.send(Photo(B))
    reader.send(Photo(C))
    reader.command("take-back")
    back = JigsawDriver(storage=reader.storage)
    assert (position(back.state), asked(back)) == (reached, [A])
    assert not any(B in text for text in (cards(back) and reader.storage).values())


def back_in(reader, **post):
    back = Driver(storage=reader.storage, **post)
    back.settle()
    return back


@both_games
def test_a_post_comes_back_to_the_next_level_before_any_move_in_it(game):
    win(reader := Driver(game=game, level=3))
    assert back_in(reader, game=game, level=3).state["level"] == 3
    reader.command("next")
    assert position(back_in(reader, game=game, level=3).state) == position(reader.state)


def test_the_campaign_goes_on_from_the_last_win_and_not_from_an_older_play():
    reader = BeamDriver()
    reader.command("level:61")
    reader.turn((0, 0))
    assert reader.state["moves"] == 1
    for command in ("level:1", "next", "next"):
        reader.command(command)
        reader.win()
    assert back_in(reader, game="beam").state["level"] == 4


@both_games
def test_an_element_without_a_game_comes_back_to_the_one_chosen_and_shares_its_campaign(game):
    reader = Driver()
    reader.command(f"play:{game}")
    assert position(back_in(reader).state) == position(reader.state)
    reader.command("level:9")
    reached = moved(reader)
    assert position(back_in(reader).state) == position(back_in(reader, game=game).state) == reached
    reader.command("games")
    assert (back_in(reader).state["game"], back_in(reader, game=game).state["level"]) == (None, 9)


def test_a_deal_is_there_after_a_reload_before_any_move():
    reader = Driver(game="jigsaw", level=6)
    assert position(back_in(reader, game="jigsaw", level=6).state) == position(reader.state)
    reader.send(Photo(A))
    reader.command("free:5")
    back = back_in(reader, game="jigsaw", level=6)
    assert (position(back.state), asked(back)) == (position(reader.state), [A])


@pytest.mark.parametrize("post", [{"game": "beam"}, {"board": BOARD}])
def test_a_beam_post_comes_back_to_a_jigsaw_from_the_shelf_or_to_a_draft(post):
    reached = moved(jigsaw := JigsawDriver(level=3))
    reader = back_in(jigsaw, **post)
    reader.command(cards(reader)[0].command)
    reader = back_in(reader, **post)
    assert position(reader.state) == reached
    for command in ("games", "play:beam", "edit", "clear"):
        reader.command(command)
    assert back_in(reader, **post).state["grid"] == ["......."] * 7


@pytest.mark.parametrize("reloads", [False, True])
def test_a_test_play_leads_back_to_its_own_draft_and_that_to_where_the_reader_came_from(reloads):
    reader = BeamDriver(level=9)
    came_from = moved(reader)
    reader.command("edit")
    reader.place("wall", (0, 0))
    older = reader.state["grid"]
    reader.command("edit.new")
    reader.place("wall", (1, 0))
    reader.command("edit.leave")
    reader.command(cards(reader)[1].command)
    seen = []
    for command in ("play", "edit", "edit.leave"):
        reader.command(command)
        reader = back_in(reader, game="beam", level=9) if reloads else reader
        seen.append((reader.state["mode"], reader.state["grid"]))
    assert seen == [("board", older), ("editor", older), ("level", came_from[3])]


def built(original, copy="/games/photos/c0ffee.11.webp", **attributes):
    """As a site's build writes an element."""
    return {
        "name": "dusk",
        "pictures": copy,
        "data-pictures": json.dumps([{"id": "5eed1d00", "url": copy, "original": original}]),
        "data-reward": "ab",
    } | attributes


def test_game_photo_and_reward_stay_when_the_post_moves_and_its_size_changes():
    reached = moved(reader := Driver(**built("/old/dusk.jpg", size=2)))
    larger = "/games/photos/c0ffee.22.webp"
    back = JigsawDriver(storage=reader.storage, seed=None, **built("/new/dusk.jpg", larger, size=3))
    assert (position(back.state), asked(back)) == (reached, [larger])
    back.win()
    assert any(isinstance(cue, ShowReward) for cue in back.cues)
    assert len(back_in(back, **built("/new/dusk.jpg", larger, size=3)).state["pieces"]) == 9


def test_a_game_stays_and_takes_the_mended_title_of_its_board():
    reached = moved(reader := BeamDriver(board="title: Frist," + BOARD))
    back = back_in(reader, board="title: First," + BOARD)
    assert (position(back.state), back.panel.subtitle) == (reached, "First")


@pytest.mark.parametrize(
    "link", [{"level": 3}, {"name": "mine"}, {"mode": "daily", "pictures": "//x.example/a"}]
)
def test_a_visit_from_a_link_changes_no_post(link):
    post = (
        {"game": "jigsaw", "name": "mine"} if "name" in link else {"game": "jigsaw", **link, "pictures": ""}
    )
    before = (reader := Driver(**post)).state, asked(reader)
    visitor = back_in(reader, game="jigsaw", **link, **{"data-visit": ""})
    visitor.command("daily" if "mode" in link else "level:9")
    reached = moved(visitor)
    back = back_in(reader, **post)
    assert (position(back.state), asked(back)) == (position(before[0]), before[1])
    assert position(back_in(reader, game="jigsaw", **link, **{"data-visit": ""}).state) == reached


def test_a_script_that_changes_a_named_elements_puzzle_gets_the_new_one():
    moved(reader := BeamDriver(level=9, name="mine"))
    assert back_in(reader, game="beam", level=10, name="mine").state["level"] == 9
    assert back_in(reader, game="beam", level=10, name="mine", **{"data-changed": ""}).state["level"] == 10


@pytest.mark.parametrize(
    "edited",
    [{"pictures": "c.jpg a.jpg b.jpg"}, {"timed": "false"}, {"lang": "zh", "new": "thing"}],
)
def test_the_game_goes_on_when_the_author_edits_the_tag(edited):
    tag = {"level": 3, "pictures": "a.jpg b.jpg", "seed": None}
    reader = JigsawDriver(**tag)
    reached = moved(reader)
    back = JigsawDriver(storage=reader.storage, **tag | edited)
    assert (position(back.state), asked(back)) == (reached, asked(reader))


def test_a_play_begun_without_a_clock_never_gets_one():
    reader = JigsawDriver(level=3, timed="false")
    make_move(reader)
    reader.run(500)
    reader.close()
    back = JigsawDriver(storage=reader.storage, level=3)
    assert (back.state["phase"], back.state["secondsLeft"]) == ("playing", None)


def test_another_posts_picture_comes_with_its_play_from_the_shelf():
    reader = JigsawDriver(pictures="/trip/a.jpg")
    reached = moved(reader)
    other = JigsawDriver(storage=reader.storage, pictures="/b.jpg")
    assert other.state["moves"] == 0
    other.command(cards(other)[0].command)
    assert (position(other.state), asked(other)[-1]) == (reached, "/trip/a.jpg")


def test_a_play_whose_picture_left_the_album_goes_on_and_says_so(monkeypatch):
    reader = JigsawDriver(timed="false")
    reached = moved(reader)
    monkeypatch.setattr(Driver, "pictures", ("new",))
    back = JigsawDriver(storage=reader.storage, timed="false")
    assert (position(back.state), asked(back)) == (reached, [])
    assert (back.panel.message, back.panel.action) == (OF_A_GAME["failure.gone"][0], None)
    back.win()
    monkeypatch.setattr(Driver, "pictures", ("newer",))
    onward = JigsawDriver(storage=reader.storage, timed="false")
    assert (onward.state["level"], asked(onward)) == (2, ["builtin:newer"])


@pytest.mark.parametrize("moves", [0, 1])
def test_a_play_and_a_place_follow_their_level_when_another_is_inserted(tmp_path, monkeypatch, moves):
    reader = BeamDriver()
    reader.command("level:9")
    for _ in range(moves):
        make_move(reader)
    boards = [BOARD.split(","), *(level.board.grid for level in site_campaign().levels[:10])]
    (tmp_path / "levels" / "beam").mkdir(parents=True)
    (tmp_path / "levels" / "beam" / "pack.txt").write_text("\n\n".join(map("\n".join, boards)))
    monkeypatch.setattr(files, "ROOT", str(tmp_path))
    back = BeamDriver(storage=reader.storage)
    assert (back.state["level"], back.state["grid"]) == (10, reader.state["grid"])


def test_no_play_is_dropped_however_many_there_are_and_whatever_the_clock_says():
    storage = MemoryStorage()
    storage.visits = 10**6  # two years on
    first = BeamDriver(storage=storage, level=9)
    reached = moved(first)
    storage.visits = 0
    reader = BeamDriver(storage=storage, level=10)
    tap = reader.solution[0]
    for _ in range(105):
        reader.session.controller.on_command("restart", "")
        reader.session.controller.move(tap)
    reader.send()
    assert position(BeamDriver(storage=storage, level=10).state) == position(reader.state)
    assert position(BeamDriver(storage=storage, level=9).state) == reached
    cards(Driver(View(200, 260, density=0.2), storage))
    assert len(entries(storage, "play/")) == 106


def test_after_an_endless_board_is_won_a_reload_gives_the_next():
    reader = BeamDriver(level="")
    reader.command("level:9")
    make_move(reader)
    reader.command("endless:easy")
    reader.win()
    back = BeamDriver(storage=reader.storage)
    back.settle()
    assert (back.state["mode"], back.panel.subtitle, back.state["phase"]) == (
        "endless",
        "Easy · 2",
        "playing",
    )


@both_games
def test_a_hint_before_any_move_counts_and_its_cost_is_shown(game):
    reader = Driver(game=game, level=3)
    reader.command("hint")
    assert "star" in reader.panel.message
    reader.command("level:1")
    back = Driver(storage=reader.storage, game=game, level=3)
    back.command("home")
    win(back)
    back.run(10)
    assert back.panel.dialog.stars == {"beam": None, "jigsaw": 2}[game]


def test_every_draft_is_kept():
    first = BeamDriver(level=9)
    first.command("edit")
    first.place("wall", (0, 0))
    older_tab = BeamDriver(storage=first.storage)
    older_tab.command("edit")
    first.place("wall", (1, 0))
    grids = [first.state["grid"]]
    older_tab.place("wall", (2, 0))
    first.command("edit.copy")
    grids += [older_tab.state["grid"], first.state["grid"]]
    reader, found = JigsawDriver(storage=first.storage), []
    for card in cards(reader):
        reader.command(card.command)
        found.append(reader.state["grid"])
        assert reader.state["mode"] == "editor"
    assert found == grids[::-1]
    reader.command("undo")
    assert reader.state["grid"][0].startswith("#.")
    reader.command("edit.leave")
    assert (reader.state["game"], reader.state["level"]) == ("jigsaw", 1)


@pytest.mark.parametrize("command", ["edit", "shelf"])
def test_a_level_that_only_beam_has_bars_neither_its_editor_nor_a_jigsaw_from_the_shelf(command):
    reached = moved(reader := Driver(game="jigsaw", level=3))
    driver = Driver(storage=reader.storage, level=50)
    driver.command("play:beam")
    driver.command("edit" if command == "edit" else cards(driver)[0].command)
    assert driver.state["mode"] == "editor" if command == "edit" else position(driver.state) == reached
