import random

import pytest

from game.beam.campaign import site_campaign
from game.beam.rules import puzzles
from game.cues import SOUNDS
from game.errors import InputError
from game.events import Command, Photo, Pointer, View
from game.system import files
from tests.support.beam import BeamDriver
from tests.support.beam_boards import scatter

# Par 2: the mirrors at (2, 2) and (2, 0). The one at (4, 2) is a decoy.
BOARD = r"..\.*,#....,>.\./"
MIRROR, DECOY = (2, 2), (4, 2)


@pytest.fixture
def game():
    return BeamDriver(board=BOARD)


def test_it_opens_ready_and_still():
    game = BeamDriver()
    wanted = {
        "game": "beam",
        "level": 1,
        "moves": 0,
        "phase": "playing",
        "busy": False,
        "outcome": "wall",
        "par": 1,
    }
    assert game.state.items() >= wanted.items()
    assert game.state["grid"] == site_campaign().levels[0].board.grid
    game.settle()  # it draws the sweep's sprites ahead
    assert game.sleep is None
    assert not game.frame.grabs


def test_every_level_has_its_par_from_the_first_frame():
    game = BeamDriver(View(60, 60))
    for number in range(1, 61):
        game.send(Command(f"level:{number}"))
        assert (game.state["level"], game.state["par"]) == (number, len(game.solution))


def test_a_tap_turns_a_mirror_and_nothing_else(game):
    game.turn((0, 2), (0, 1), (1, 1), (4, 0), (5, 1), (-1, 2))
    assert game.state["moves"] == 0
    game.turn(MIRROR)
    assert (game.state["moves"], game.state["grid"][2]) == (1, ">././")


@pytest.mark.parametrize(
    ("path", "last", "moves"),
    [([(6, -5)], "up", 1), ([(0, 90)], "up", 0), ([(0, 90), (0, 0)], "up", 0), ([(0, 0)], "cancel", 0)],
)
def test_a_wobble_is_a_tap_but_a_swipe_is_not(game, path, last, moves):
    x, y = game.centre(*MIRROR)
    game.send(Pointer("down", x, y, touch=True))
    game.send(*(Pointer("move", x + dx, y + dy, touch=True) for dx, dy in path))
    game.send(Pointer(last, x + path[-1][0], y + path[-1][1], touch=True))
    assert game.state["moves"] == moves


def test_a_tap_that_wobbles_over_the_line_counts_where_it_began(game):
    x, y = game.centre(2.49, 2)
    game.send(Pointer("down", x, y), Pointer("up", x + 5, y))
    assert game.state["moves"] == 1


@pytest.mark.parametrize(
    "board", [BOARD, ",".join([">" + "." * 23 + "/"] + ["." * 25] * 23 + ["*" + "." * 23 + "N"])]
)
def test_taps_are_ignored_during_a_sweep_of_at_most_250_ms(board):
    game = BeamDriver(board=board)
    cell = MIRROR if board == BOARD else (24, 0)
    game.start_turn(cell)
    game.run(0.05)
    game.start_turn(cell)
    assert (game.state["busy"], game.state["moves"]) == (True, 1)
    game.run(0.2)
    assert not game.state["busy"]


def test_reduced_motion_has_no_sweep():
    game = BeamDriver(View(358, 500, reduced_motion=True))
    game.settle()
    game.start_turn(game.solution[0])
    assert (game.state["busy"], game.sleep, game.panel.dialog.style) == (False, None, "result")


def test_a_win_shows_the_moves_and_freezes_the_board(game):
    game.win()
    assert (game.state["outcome"], game.panel.dialog.lines) == ("target", ("2 moves, par 2.",))
    game.turn(MIRROR)
    for command in ("undo", "hint", "pause"):
        game.command(command)
    assert (game.state["moves"], game.state["phase"], game.sleep) == (2, "won", None)


@pytest.mark.parametrize(("wasted", "stars"), [(0, 3), (2, 2), (4, 1)])
def test_stars_are_measured_against_par(game, wasted, stars):
    game.turn(*[DECOY] * wasted)
    game.win()
    assert game.panel.dialog.stars == stars


def test_no_move_while_paused(game):
    game.command("pause")
    game.turn(MIRROR)
    assert (game.state["phase"], game.state["moves"], game.panel.dialog.style) == ("paused", 0, "cover")


def test_undo_redo_restart_and_next_leak_nothing():
    game = BeamDriver(level=5)
    dealt = game.state["grid"]
    game.turn(game.solution[0])
    turned = game.state["grid"]
    for command, grid, moves in (
        ("undo", dealt, 0),
        ("redo", turned, 1),
        ("restart", dealt, 0),
        ("redo", dealt, 0),
    ):
        game.command(command)
        assert (game.state["grid"], game.state["moves"]) == (grid, moves)
    game.turn(game.solution[0])
    game.command("level:4")
    game.win()
    game.command("next")
    assert (game.state["level"], game.state["grid"], game.state["moves"]) == (5, turned, 1)


def test_a_game_in_hand_returns_with_its_history_and_par(game):
    game.turn(DECOY, MIRROR)
    game.command("undo")
    again = BeamDriver(board=BOARD, storage=game.storage)
    assert (again.state["grid"], again.state["par"]) == (game.state["grid"], 2)
    again.command("redo")
    assert again.state["moves"] == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [({"board": ">.?"}, "column 3: unknown character"), ({"level": 121}, "from 1 to 120")],
)
def test_attributes_that_cannot_be_played_name_the_cause(options, message):
    with pytest.raises(InputError, match=message):
        BeamDriver(**options)


def test_board_beats_level():
    assert BeamDriver(board=BOARD, level=99).state["grid"] == BOARD.split(",")


def test_hints_mark_then_turn_from_wherever_the_player_stands():
    game = BeamDriver(level=30)
    game.turn(*game.play.history.state.turnable()[:5])
    for left in reversed(range(len(game.solution))):
        moves = game.state["moves"]
        game.command("hint")
        assert (game.state["moves"], tuple(game.state["hint"])) == (moves, game.solution[0])
        game.command("hint")
        assert (game.state["hint"], len(game.solution)) == (None, left)
    assert game.state["phase"] == "won"
    assert game.session.context.saves.records("beam").best.popitem()[1] == (0, None)
    assert "no record" in game.panel.dialog.lines[0]


def test_a_hint_is_dropped_by_the_next_move_but_not_forgotten(game):
    game.command("hint")
    game.turn(DECOY)
    assert game.state["hint"] is None
    again = BeamDriver(board=BOARD, storage=game.storage)
    again.win()
    assert again.panel.dialog.stars is None


def test_a_board_that_cannot_be_won_says_so():
    game = BeamDriver(board=">/#*")
    game.command("hint")
    assert (game.state["par"], game.state["hint"], game.panel.message) == (
        None,
        None,
        "This board cannot be won.",
    )


def test_a_board_that_starts_lit_says_so():
    assert BeamDriver(board=">*").panel.message.startswith("Already lit")


def test_a_tangled_board_is_played_while_its_par_and_a_hint_are_sought():
    rng = random.Random(4)
    tangled = scatter(rng, 25, 25, "><^rgbYMC" + "".join(rng.choices("/\\/\\/\\|-", k=400)))
    game = BeamDriver(View(200, 200), board=tangled.text)
    game.send(Command("hint"))
    assert (game.state["par"], game.panel.message, game.sleep) == (None, "Looking for a way…", 0)
    game.start_turn(tangled.turnable()[0])
    assert game.state["moves"] == 1


def test_the_keyboard_alone_wins_and_is_told_each_step(game):
    assert "At row 3, column 3: mirror, falling to the right." in game.panel.description
    game.key("Enter")
    assert game.announced[-1] == (
        "At row 3, column 3: mirror, rising to the right. The light meets row 3, column 3; row 1, column 3. "
        "It leaves from row 1, column 1. The light leaves the board."
    )
    game.key("ArrowUp")
    assert game.announced[-1] == "At row 2, column 3: empty. Lit."
    game.key(" ")
    assert (game.announced[-1], game.state["moves"]) == ("That does not turn.", 1)
    game.key("n", shift=True)
    game.key(" ")
    assert (game.state["phase"], game.announced[-1]) == ("won", "Perfect! 2 moves, par 2. 3 of 3 stars")


def test_sounds_are_off_until_asked_for(game):
    game.turn(DECOY)
    assert SOUNDS["turn"] not in game.cues
    game.command("sound")
    game.command("close")
    game.win()
    assert SOUNDS["turn"] in game.cues
    assert SOUNDS["win"] in game.cues


def test_each_new_thing_is_taught_until_a_board_with_it_is_won():
    game = BeamDriver()
    assert game.panel.message.startswith("Tap a mirror")
    game.win()
    for level, word in ((2, "The light"), (13, "Brass"), (25, "splitter"), (37, "filter"), (49, "portal")):
        game.command(f"level:{level}")
        assert word in game.panel.message
    game.win()
    game.command("restart")
    assert "portal" not in game.panel.message


def test_the_map_shows_stars_and_opens_levels_as_they_are_won():
    game = BeamDriver(View(358, 500, lang="zh"))
    assert (game.panel.title, game.panel.subtitle) == ("第 1 关", "初光")
    game.win()
    game.command("levels")
    tiles = [game.buttons()[f"level:{number}"] for number in (1, 2, 3, 4, 13)]
    assert [(tile.stars, tile.enabled) for tile in tiles] == [
        (3, True),
        (None, True),
        (None, True),
        (None, False),
        (None, True),
    ]
    assert game.panel.dialog.sections[1].heading == "镜子 · ★ 3 / 36"


def test_an_authors_pack_replaces_the_campaign_and_inherits_no_stars(tmp_path, monkeypatch):
    game = BeamDriver()
    game.win()
    game.command("next")
    (tmp_path / "levels" / "beam").mkdir(parents=True)
    first = "\n".join(site_campaign().levels[0].board.grid)
    (tmp_path / "levels" / "beam" / "levels.txt").write_text(f">/\n.*\n\n*.\n/<\n\n{first}")
    monkeypatch.setattr(files, "ROOT", str(tmp_path))
    theirs = BeamDriver(storage=game.storage)
    assert (theirs.state["level"], theirs.state["grid"]) == (1, [">/", ".*"])
    theirs.command("levels")
    assert [tile.stars for tile in theirs.panel.dialog.sections[0].buttons] == [None, None, 3]


def test_after_the_last_level_next_offers_endless_play():
    game = BeamDriver(level=120)
    game.win()
    game.command("next")
    game.send(Command("endless:expert"))
    assert (game.state["phase"], game.panel.message, game.sleep) == ("loading", "Making a puzzle…", 0)
    game.settle()
    assert (game.state["mode"], game.state["phase"], game.state["board"]["cols"]) == ("endless", "playing", 9)


def test_endless_play_follows_the_seed_and_resumes():
    def second_board(seed):
        game = BeamDriver(seed=seed)
        game.command("endless:easy")
        first = game.state["grid"]
        game.win()
        game.command("next")
        assert BeamDriver(seed=seed, storage=game.storage).state["grid"] == game.state["grid"] != first
        return game.state["grid"]

    assert second_board("a") == second_board("a") != second_board("b")


def test_the_daily_puzzle_depends_on_the_date_alone():
    def daily(date, **options):
        game = BeamDriver(date=date, **options)
        game.command("daily")
        return game.state["grid"]

    assert daily("2026-03-14") == daily("2026-03-14", seed=5) != daily("2026-03-15")


def test_restart_abandons_a_puzzle_in_the_making(game):
    game.send(Command("endless:expert"))
    assert game.state["phase"] == "loading"
    game.command("restart")
    assert (game.state["phase"], game.state["grid"]) == ("playing", BOARD.split(","))


def test_two_stars_reach_to_twice_par_plus_one():
    assert [puzzles.stars(moves, par=2) for moves in (2, 3, 5, 6)] == [3, 2, 2, 1]


def test_the_cursor_goes_to_what_undo_and_redo_turn(game):
    game.turn(MIRROR, DECOY)
    cursors = []
    for command in ("undo", "undo", "redo", "redo"):
        game.command(command)
        cursors.append(tuple(game.state["cursor"]))
    assert cursors == [DECOY, MIRROR, MIRROR, DECOY]


def test_a_saved_puzzle_of_an_unknown_difficulty_is_refused():
    with pytest.raises(ValueError, match="not a puzzle"):
        puzzles.parse({"mode": "endless", "difficulty": "cruel", "seed": "1", "number": 1, "board": BOARD})


def test_a_photo_is_neither_used_nor_kept(game):
    game.send(Photo("data:image/jpeg;base64,AAAA"))
    assert game.storage == {}
