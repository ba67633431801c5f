"""Which play a reader finds when they come back, and that no other is lost."""

import pytest

from game import files
from game.beam.campaign import site_campaign
from game.cues import LoadPicture
from game.events import Photo, View, Visibility
from game.faults import OF_A_GAME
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
    assert titles(reader) == ["Free play · 4×4", "Free play · 5×5", "Free play · 4×4"]


@both_games
def test_a_restart_can_be_taken_back_at_once_or_after_a_reload(game):
    reader = Driver(game=game, level=9)
    reached = moved(reader)
    reader.command("restart")
    reader.command("restart")
    assert reader.state["moves"] == 0
    reader.command(reader.panel.action.command)
    assert position(reader.state) == reached == position(Driver(storage=reader.storage, game=game).state)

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


def test_the_campaign_begun_from_a_share_link_goes_on_in_the_plain_site():
    reader = BeamDriver(board=BOARD)
    make_move(reader)
    assert BeamDriver(storage=reader.storage).state["level"] == 1
    reader.command("level:9")
    reached = moved(reader)
    assert position(BeamDriver(storage=reader.storage).state) == reached


@pytest.mark.parametrize(
    "edited",
    [{"pictures": "c.jpg a.jpg b.jpg"}, {"timed": "false"}, {"level": ""}, {"lang": "zh", "new": "thing"}],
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
        reader.session.scene.restart()
        reader.session.scene.move(tap)
    reader.send()
    assert position(BeamDriver(storage=storage).state) == position(reader.state)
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
    assert (reader.state["game"], reader.state["level"]) == ("beam", 1)
