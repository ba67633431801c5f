import random
from collections import Counter

import pytest

from game.beam.solver import BUDGET, solve
from game.beam.tracer import trace
from game.beam.work import finish
from tests.support.beam_boards import board, brute_force, scatter

ENDS = [">*", "v*", "<**", "^*Z#N", "><*", "v^**", ">*11", "<rR", "^vrgY", ">rR*", "vbgC", ">rR11"]
ENDS += [">pR", "vqGB", "<pY", ">pq**", "^pqM", "><pC", ">pG11"]


def mirrors(rng, count, kinds="/\\"):
    return "".join(rng.choices(kinds, k=count))


@pytest.mark.parametrize("kinds", ["/\\", "/\\/\\|-", "/\\|-|-", "/\\/\\|pq"])
def test_it_agrees_with_brute_force(kinds):
    rng, seen = random.Random(kinds), Counter()
    for _ in range(1500):
        sample = scatter(
            rng, rng.choice([4, 5]), 4, rng.choice(ENDS) + mirrors(rng, rng.randint(5, 8), kinds)
        )
        par, paths = brute_force(sample)
        solution = finish(solve(sample, count_paths=True))
        assert (solution.solvable, solution.par, solution.unique) == (paths > 0, par, paths == 1), sample.grid
        assert finish(solve(sample)).par == par, sample.grid
        if paths:
            assert len(solution.taps) == par
            assert trace(sample.turn(solution.taps)).won
        seen[min(paths, 2)] += 1
    assert min(seen[count] for count in (0, 1, 2)) >= 10


def test_a_mirror_that_is_hit_twice_has_one_orientation():
    # The light could only go up from (1, 3), turn round in the ring, come back down and go right.
    impossible = board(r".ZN. .|Z. .... >/.*")
    assert brute_force(impossible) == (None, 0)
    assert finish(solve(impossible)).solvable is False


def test_a_piece_that_is_hit_twice_is_paid_for_once():
    assert finish(solve(board(".*. >-< .*."))).par == 1
    assert finish(solve(board(r".v. >\* .*."))).par == 0
    assert finish(solve(board(r".v. >/* .*."))).par == 1


def test_wins_differ_only_if_the_light_that_reaches_the_targets_does():
    stray_light = board(r".*. >-. ./.")
    assert finish(solve(stray_light, count_paths=True))[:2] == (True, 1)
    assert finish(solve(stray_light, count_paths=True)).unique is True
    assert finish(solve(board(r"./\ >/* .\/"), count_paths=True)).unique is False


def test_more_targets_than_beams_is_seen_without_a_search():
    rng = random.Random(6)
    sample = scatter(rng, 15, 15, ">***|" + mirrors(rng, 60))
    assert finish(solve(sample, budget=0)).solvable is False


def test_taps_come_in_the_order_that_the_light_meets_them():
    assert finish(solve(board(r"\.* ... /.<"))).taps == [(0, 2), (0, 0)]


@pytest.mark.parametrize(("side", "count"), [(15, 60), (8, 60), (25, 500)])
def test_large_boards_need_a_small_part_of_the_budget(side, count):
    rng = random.Random(side)
    for _ in range(2000 // count):
        sample = scatter(rng, side, side, ">*" + mirrors(rng, count))
        solution = finish(solve(sample, budget=BUDGET // 50))
        assert solution.solvable is False or len(solution.taps) == solution.par
        assert trace(sample.turn(solution.taps)).won == solution.solvable


def test_past_its_budget_it_says_unknown_and_nothing_wrong():
    rng, unknown = random.Random(3), 0
    for _ in range(150):
        sample = scatter(rng, 6, 6, "><rR**" + mirrors(rng, 16, "/\\/\\|-"))
        exact = finish(solve(sample, count_paths=True))
        for budget in (0, 100, 1000):
            hasty = finish(solve(sample, count_paths=True, budget=budget))
            for field in ("solvable", "par", "unique"):
                assert getattr(hasty, field) in (None, getattr(exact, field))
            unknown += hasty.solvable is None
    assert unknown > 100


def test_a_long_search_pauses_often():
    rng = random.Random(4)
    crowded = scatter(rng, 25, 25, "><^rgbYMC" + mirrors(rng, 400, "/\\/\\/\\|-"))
    assert sum(1 for _ in solve(crowded, budget=300_000)) > 50


def test_a_splitter_that_the_best_path_crosses_twice_is_paid_for_once():
    sample = board(r"..... *.||. \>.|| ...\-")
    assert finish(solve(sample)).par == brute_force(sample)[0] == 1
