"""Free play, the daily puzzle and the tools for large puzzles."""

import pytest

from game.cues import LoadPicture
from game.errors import InputError
from game.events import Command, Photo, View
from tests.support.driver import sample_picture
from tests.support.jigsaw import JigsawDriver


def free(side, **options):
    game = JigsawDriver(View(356, 476, reduced_motion=True), **options)
    game.command(f"free:{side}")
    return game


def test_without_turning_a_tap_turns_nothing():
    game = free(3)
    game.tap(*game.at(0))
    game.tap(*game.at(0))
    assert (game.state["moves"], game.pieces[0]["rotation"]) == (0, 0)


def test_tidy_brings_loose_pieces_back_and_can_be_undone():
    game = JigsawDriver(level=3)
    game.drag(game.at(0), game.slot(4, right=40))
    there = game.at(0)
    game.command("tidy")
    assert game.pieces[0]["size"] < game.state["board"]["cell"]
    assert game.state["moves"] == 1
    game.command("undo")
    assert game.at(0) == there


def test_the_daily_puzzle_is_the_same_for_everyone_on_a_date():
    def daily(date, seed):
        game = JigsawDriver(date=date, seed=seed)
        game.command("daily")
        return game.pieces, game.play.puzzle.picture

    assert daily("2026-03-14", None) == daily("2026-03-14", 5)
    assert all(a != b for a, b in zip(daily("2026-03-14", None), daily("2026-03-15", None), strict=True))


@pytest.mark.parametrize("level", ["", 3])
def test_a_photo_gets_a_grid_that_suits_it_and_is_there_after_a_reload(level):
    game = free(6, level=level, picture=lambda: sample_picture((300, 200)))
    game.send(Photo("data:image/jpeg;base64,AAAA"))
    assert (game.state["board"]["cols"], game.state["board"]["rows"]) == (6, 4)
    game.place(min(game.shown))
    game.close()
    back = JigsawDriver(game.view, game.storage, level=level)
    assert [cue.source for cue in back.cues if isinstance(cue, LoadPicture)] == [
        "data:image/jpeg;base64,AAAA"
    ]
    assert (back.state["phase"], back.loose) == ("playing", game.loose)
    back.win()
    assert JigsawDriver(game.view, game.storage, level=level).state["mode"] == "free"


def test_the_same_photo_again_gets_the_same_grid():
    game = free(8, picture=lambda: sample_picture((320, 200)))
    for _ in range(2):
        game.send(Photo("data:image/jpeg;base64,AAAA"))
        assert (game.state["board"]["cols"], game.state["board"]["rows"]) == (8, 5)


def test_a_size_past_the_limit_is_refused():
    with pytest.raises(InputError, match="2 to 40"):
        JigsawDriver(size=41)
    game = free(3)
    game.command("free:41")
    assert len(game.pieces) == 9


def long_game():
    game = free(6)
    game.command("hint")
    while game.state["moves"] < 10:
        game.place(min(game.shown))
    return game


@pytest.mark.parametrize(
    "slip", [Command("restart"), Command("free:6"), Command("another"), Photo("data:image/jpeg;base64,AAAA")]
)
def test_a_long_game_that_a_fresh_deal_replaced_can_be_taken_back(slip):
    game = long_game()
    before, puzzle = game.state, game.play.puzzle
    game.send(slip)
    game.command("another")
    assert (game.state["moves"], game.panel.message) == (0, "You have started afresh.")
    game.command(game.panel.action.command)
    assert (game.state, game.play.puzzle, game.panel.action) == (before, puzzle, None)
    game.close()
    back = JigsawDriver(game.view, game.storage)
    assert back.state == before
    back.command("undo")
    assert back.state["moves"] == before["moves"] - 1


def test_the_offer_to_go_back_ends_with_the_first_touch_of_the_new_deal():
    game = long_game()
    game.command("restart")
    game.tap(*game.at(min(game.shown)))
    assert game.panel.action is None
    game.command("take-back")
    game.command("restart")
    assert (game.state["moves"], game.panel.action) == (0, None)


def test_free_play_has_a_clock_that_can_be_hidden():
    game = free(3)
    game.place(0)
    game.run(61)
    assert game.panel.stats[0][:2] == ("Time", "1:01") and game.frame.dirty == []
    game.command("settings")
    game.command("clock")
    assert game.panel.stats[0].label == "Moves" and game.panel.dialog.title == "Settings"


def test_a_win_offers_the_same_photo_in_more_pieces_and_the_next_one():
    game = JigsawDriver(size=3, pictures="/a.jpg /b.jpg", picture=lambda: sample_picture((300, 200)))
    game.win()
    more, _, onward = game.panel.dialog.sections[0].buttons
    assert (more.label, onward.command) == ("15 pieces", "next")
    picture = game.play.puzzle.picture
    game.command(more.command)
    assert (len(game.pieces), game.play.puzzle.picture) == (15, picture)
