import pytest

from game.beam.generator import DIFFICULTIES, EXTRAS, TooCrowdedError, generate, generate_at, recipe_for
from game.beam.generator.winning_path import Recipe
from game.beam.level_file import read_board
from game.beam.solver import solve
from game.beam.tracer import trace
from game.beam.work import finish
from game.rng import Rng
from tests.support.beam_boards import brute_force, difficulty


def made(seed, size, extras=None, level="medium"):
    rng = Rng(seed)
    return finish(generate(recipe_for(level, rng, size, extras), rng, effort=15))


@pytest.mark.parametrize("size", [(3, 3), (3, 4), (5, 3), (4, 4), (5, 5)])
def test_small_boards_have_one_win_and_never_start_with_it(size):
    for seed in range(40):
        board = made(seed, size)
        par, paths = brute_force(board)
        assert ((board.cols, board.rows), paths) == (size, 1)
        assert par > 0


@pytest.mark.parametrize("size", [(3, 25), (12, 5), (25, 25)])
def test_large_and_oblong_boards(size):
    solution = finish(solve(made(1, size), count_paths=True))
    assert solution.unique
    assert solution.par > 3


@pytest.mark.parametrize("extras", [*([kind] for kind in EXTRAS), EXTRAS])
def test_the_pieces_asked_for_lie_on_the_winning_light(extras):
    for seed in range(4):
        board = made(seed, (8, 7), extras)
        assert read_board(board.text).board == board
        useful = trace(board.turn(finish(solve(board)).taps)).useful_rays()
        assert {board.piece(ray.cell).kind for ray in useful} >= set(extras)


def test_difficulty_rises_and_brings_decoys():
    totals = []
    for level in DIFFICULTIES:
        boards = [finish(generate_at(level, str(seed))) for seed in range(3)]
        totals.append(sum(difficulty(board).score for board in boards))
        assert all(len(board.turnable()) > difficulty(board).choices for board in boards)
    assert totals == sorted(totals)


def test_a_seed_decides_the_board():
    assert finish(generate_at("easy", "a")) == finish(generate_at("easy", "a"))
    assert finish(generate_at("easy", "a")) != finish(generate_at("easy", "b"))


def test_a_recipe_that_cannot_fit_is_refused():
    with pytest.raises(TooCrowdedError, match="3×3"):
        finish(generate(Recipe(3, 3, mirrors=1, decoys=0, splitters=4), Rng(1)))
