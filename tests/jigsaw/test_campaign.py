"""The clock, hints, endings, records and saves."""

from math import dist

import pytest

from game.errors import InputError
from game.events import Command, View, Visibility
from tests.support.jigsaw import JigsawDriver


@pytest.fixture
def game():
    return JigsawDriver(level=3)


def deal_of(game):
    return [(piece["x"], piece["y"], piece["rotation"]) for piece in game.pieces]


def test_the_whole_campaign_is_won_on_the_smallest_phone_and_leads_to_free_play():
    game = JigsawDriver(View(286, 402, reduced_motion=True))
    for level in range(1, 11):
        assert game.state["level"] == level
        game.win()
        onward = game.panel.dialog.sections[0].buttons[-1]
        game.command(onward.command)
    assert onward.label == "Free play"
    assert (game.state["mode"], game.state["phase"], game.state["secondsLeft"]) == ("free", "playing", None)


def test_a_level_that_does_not_exist_is_named():
    with pytest.raises(InputError, match="from 1 to 10, not 11"):
        JigsawDriver(level=11)


def test_a_seed_fixes_the_deal_and_without_one_each_deal_is_new():
    seeded, unseeded = JigsawDriver(level=9), JigsawDriver(level=9, seed=None)
    deals = deal_of(seeded), deal_of(unseeded)
    seeded.command("restart")
    unseeded.command("restart")
    assert deals[0] == deal_of(seeded) == deal_of(JigsawDriver(level=9)) != deal_of(JigsawDriver(level=10))
    assert deals[1] != deal_of(unseeded)


def test_the_clock_starts_at_the_first_press_on_a_piece(game):
    game.tap(*game.slot(0))
    game.run(30)
    assert (game.state["secondsLeft"], game.sleep) == (90, None)
    game.tap(*game.at(0))
    game.run(10.5)
    assert game.state["secondsLeft"] == 80


@pytest.mark.parametrize(
    ("stop", "go", "phase"),
    [(Visibility(False), Visibility(True), "playing"), (Command("pause"), Command("resume"), "paused")],
)
def test_the_clock_stops_in_a_hidden_tab_and_in_a_pause(game, stop, go, phase):
    game.tap(*game.at(0))
    game.send(stop)
    game.run(500)
    assert game.state["phase"] == phase
    game.send(go)
    assert (game.state["phase"], game.state["secondsLeft"]) == ("playing", 90)


def test_time_out_offers_retry_on_the_same_level(game):
    game.place(0)
    game.run(91)
    assert (game.state["phase"], game.state["secondsLeft"]) == ("lost", 0)
    assert "Ten seconds left." in game.announced
    retry = game.panel.dialog.sections[0].buttons[-1]
    game.command(retry.command)
    assert (retry.label, game.state["level"], game.state["secondsLeft"], len(game.loose)) == (
        "Retry",
        3,
        90,
        9,
    )


def test_an_untimed_game_never_ends_and_without_its_clock_never_wakes():
    game = JigsawDriver(level=3, timed="false")
    game.command("clock")
    game.place(0)
    game.run(1000)
    assert (game.state["phase"], game.state["secondsLeft"], game.sleep) == ("playing", None, None)


@pytest.mark.parametrize("end", [lambda g: g.command("pause"), lambda g: g.run(91), JigsawDriver.win])
def test_nothing_is_a_move_while_paused_lost_or_won(game, end):
    game.place(0)
    game.tap(*game.at(1))
    end(game)
    before = game.state
    game.tap(*game.at(1))
    game.drag(game.at(2), game.slot(2))
    for command in ("turn", "tidy", "hint", "undo"):
        game.command(command)
    assert game.state == before


def test_a_hint_picks_the_nearest_piece_counting_50_px_for_a_turn(game):
    game.turn_to(4, 90)
    game.drag(game.at(4), game.slot(4))
    game.turn_to(0)
    for miss, wanted in (
        (45, "It goes in row 1, column 1."),
        (55, "Turn it three times; it goes in row 2, column 2."),
    ):
        game.drag(game.at(0), game.slot(0, right=miss) if miss == 45 else game.slot(0, down=miss))
        assert dist(game.at(0), game.slot(0)) == pytest.approx(miss, abs=0.1)
        game.send(Command("hint"))
        assert game.panel.message == f"{wanted} Hints cost a star."
        game.run(3.1)


def test_hints_are_counted_and_cool_down_for_three_seconds(game):
    game.send(Command("hint"))
    game.run(2.9)
    game.send(Command("hint"))
    assert (game.state["hints"], game.tool("hint").enabled) == (4, False)
    game.run(0.2)
    assert game.tool("hint").enabled
    for _ in range(6):
        game.send(Command("hint"))
        game.run(3.1)
    assert (game.state["hints"], game.tool("hint").enabled) == (0, False)


def test_undo_gives_back_neither_hints_nor_time(game):
    game.drag(game.at(0), game.slot(4))
    game.command("hint")
    game.run(10)
    left = game.state["secondsLeft"]
    game.command("undo")
    assert (game.state["moves"], game.state["hints"]) == (0, 4)
    assert game.state["secondsLeft"] <= left < 80


@pytest.mark.parametrize(
    ("hint", "dawdle", "stars"), [(False, 0, 3), (True, 0, 2), (False, 41, 2), (True, 41, 1)]
)
def test_stars_and_the_best_time_reach_the_level_map(hint, dawdle, stars):
    game = JigsawDriver(View(358, 500, reduced_motion=True))
    game.tap(*game.at(0))
    if hint:
        game.command("hint")
    game.run(dawdle)
    game.win()
    assert game.panel.dialog.stars == stars
    game.command("levels")
    first, second, third, *_ = game.panel.dialog.sections[0].buttons
    assert (first.stars, first.note, second.enabled, third.enabled) == (stars, f"0:{dawdle:02}", True, False)


@pytest.mark.parametrize(
    ("seconds", "left", "taken", "stars"), [(40.5, "0:20", "0:40", 3), (41.5, "0:19", "0:41", 2)]
)
def test_time_left_time_taken_and_the_star_for_speed_agree(seconds, left, taken, stars):
    game = JigsawDriver(View(358, 500, reduced_motion=True))
    game.tap(*game.at(0))
    game.run(seconds)
    game.win()
    result = game.panel.dialog
    assert (game.panel.stats[0].value, result.lines[0][:4], result.stars) == (left, taken, stars)


def test_a_game_resumes_paused_at_another_size_with_its_history():
    game = JigsawDriver(level=3, seed=None)
    game.place(0)
    game.command("hint")
    game.close()
    back = JigsawDriver(View(798, 498), game.storage, level=3, seed=None)
    assert back.state["phase"] == "paused"
    assert all(back.state[name] == game.state[name] for name in ("moves", "hints", "secondsLeft"))
    back.command("resume")
    assert back.at(0) == back.slot(0)
    back.command("undo")
    assert len(back.loose) == 9
    back.win()


def test_a_lesson_is_shown_until_it_is_learnt(game):
    assert game.panel.message.startswith("Tap a piece twice to turn it upright, and drag")
    game.turn_to(0, 90)
    assert game.panel.message.startswith("Tap the selected piece")
    game.place(0)
    game.turn_to(1, 90)
    assert game.panel.message == ""


def test_a_hints_words_go_when_its_piece_is_placed():
    game = JigsawDriver(View(358, 500, reduced_motion=True), level=1)
    game.command("hint")
    assert "row" in game.panel.message
    game.place(game.screen.hints.recent)
    assert game.time < 3 and "row" not in game.panel.message


def test_a_player_who_knows_the_moves_is_told_when_the_clock_starts(game):
    game.turn_to(0, 90)
    game.place(0)
    game.command("level:4")
    assert game.panel.message == "The clock starts when you touch a piece."
