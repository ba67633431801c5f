"""The prism in play, in files and in the editor. The tracer's and the solvers' tests have their share of it."""

import pygame
import pytest

from game.beam.generator import sparse
from game.beam.level_file import read_board
from game.beam.solver import solve
from game.beam.work import finish
from game.events import View
from game.rng import Rng
from tests.support.beam import BeamDriver
from tests.support.beam_boards import brute_force_with_stock

OWN = "..R..,.....,>.q.G,.....,..B.."


def test_a_tap_swaps_red_and_blue_and_is_a_move():
    game = BeamDriver(board=OWN)
    assert game.state["par"] == 1 and game.panel.message.startswith("A prism fans light")
    game.turn((2, 2))
    assert (game.state["grid"][2], game.state["moves"], game.state["phase"]) == (">.p.G", 1, "won")


@pytest.mark.parametrize("typed", ["stock: / p,>q*", "stock：／，Ｐ\n＞Ｑ＊", "STOCK: /P\n> Q *"])
def test_it_reads_the_same_however_it_is_typed(typed):
    assert read_board(typed).board.text == "stock:/p,>q*"


def test_the_keyboard_chooses_and_places_it_and_a_save_keeps_it():
    game = BeamDriver(level=86)
    game.key("3")
    game.key("Enter")
    assert "prism, red to the left" in game.announced[-1] and game.state["stock"] == "/"
    assert BeamDriver(storage=game.storage, level=86).board == game.board


@pytest.mark.parametrize("level", range(85, 121))
def test_hints_win_each_of_its_levels_from_a_wrong_start(level):
    game = BeamDriver(View(120, 150, reduced_motion=True), level=level)
    game.turn(game.state["cursor"])
    for _ in range(24):
        if game.state["phase"] == "playing":
            game.command("hint")
    assert game.state["phase"] == "won"


def test_the_editor_places_turns_and_stocks_it():
    game = BeamDriver()
    for command in ("edit", "clear"):
        game.command(command)
    game.place("source", (0, 3))
    game.place("coloured", (3, 0))
    game.key("p")
    game.turn((3, 3), (3, 3))
    assert (game.state["grid"][3], game.state["par"]) == (">..q...", 1)
    game.tap(*game.slot(-1))
    assert game.state["stock"] == "p"


@pytest.mark.parametrize("seed", range(4))
def test_a_generated_board_with_one_in_stock_has_one_win_by_brute_force(seed):
    rng = Rng(seed)
    board = finish(sparse.generate(sparse.kit_for(2, {"prism"}, rng), (5, 5), rng))
    assert board.stock == "/p" and brute_force_with_stock(board) == (2, 1)
    assert finish(solve(board, count_paths=True)).unique


@pytest.mark.parametrize(("symbol", "above", "below"), [("p", 0, 2), ("q", 2, 0)])
def test_the_fan_runs_from_red_to_blue_between_the_beams_and_not_behind(symbol, above, below):
    game = BeamDriver(View(400, 400), board=f".....,.....,>.{symbol}..,.....,....*")

    def colour(x, y):
        return pygame.transform.average_color(game.frame.surface, (*game.centre(x, y), 6, 6))[:3]

    for at, strongest in (((2.3, 1.3), above), ((2.3, 2.7), below)):
        assert max(colour(*at)) == colour(*at)[strongest] > 130
    assert max(colour(1.2, 1.2)) < 80
