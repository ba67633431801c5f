"""The solver, on boards with a stock."""

import random
from collections import Counter
from itertools import chain

import pytest

from game.beam.board import Place
from game.beam.rules import moves
from game.beam.solver import BUDGET, solve
from game.beam.solver.placing import Placing
from game.beam.tracer import trace
from game.beam.work import finish
from tests.support.beam_boards import board, brute_force_with_stock, scatter

FURNITURE = {
    "plain": [">*#", "v*##", "<**", "^*Z#N", "><*#", "v^**"],
    "own pieces": [">*/#", "v**|", "<*\\-#", "^v**/\\", ">***|"],
    "colours": ["<rR", "^vrgY", ">rR*", "vbgC", ">rR-", "><rR#", "^vrR/", ">rgRG"],
    "portals": [">*11", ">rR11", "v**11#", "<*1122"],
    "prisms": [">pR", "vqGB", "<pY", ">p**", "^pqM", "><pC", ">pG11"],
}
STOCKS = ["/", "|", "//", "/|", "||", "/|"]
PRISM_STOCKS = ["p", "p/", "p|", "pp", "p/"]
FOR_PRISMS = [
    ">R",
    "vGB",
    "<RB#",
    ">Y",
    "^vM",
    "><C",
    ">***",
    "v^R*",
    ">gG*",
    "<rRB",
    ">G11",
    "^R/",
    "v>GG",
    ">pY",
]


def agrees(sample, placed=(), dealt=None):
    par, paths = brute_force_with_stock(sample, placed)
    solution = finish(solve(sample, count_paths=True, placed=placed))
    assert (solution.solvable, solution.par, solution.unique) == (paths > 0, par, paths == 1), sample.lines
    assert finish(solve(sample, placed=placed)).par == par, sample.lines
    if paths:
        position = sample
        for move in solution.taps:
            position = moves.apply(dealt or sample, position, move)
        assert trace(position).won
        assert moves.count(solution.taps) == par
    return min(paths, 2)


@pytest.mark.parametrize("furniture", FURNITURE)
def test_it_agrees_with_brute_force(furniture):
    rng = random.Random(furniture)
    boards = (scatter(rng, 4, rng.choice([3, 4]), rng.choice(FURNITURE[furniture])) for _ in range(400))
    seen = Counter(agrees(each.stocked(rng.choice(STOCKS))) for each in boards)
    assert min(seen[count] for count in (0, 1, 2)) >= 3


@pytest.mark.parametrize("furniture", FURNITURE)
def test_it_agrees_with_three_pieces(furniture):
    rng = random.Random(furniture)
    boards = (scatter(rng, 4, 3, rng.choice(FURNITURE[furniture])) for _ in range(120))
    seen = Counter(agrees(each.stocked(rng.choice(["///", "//|", "/||"]))) for each in boards)
    assert seen[0] and seen[1] + seen[2]


@pytest.mark.parametrize(("stocks", "count"), [(PRISM_STOCKS, 500), (["p//", "pp/", "p/|"], 90)])
def test_it_agrees_with_prisms_in_the_stock(stocks, count):
    rng = random.Random(count)
    boards = (scatter(rng, 4, 3, rng.choice(FOR_PRISMS)) for _ in range(count))
    seen = Counter(agrees(each.stocked(rng.choice(stocks))) for each in boards)
    assert min(seen[count] for count in (0, 1, 2)) >= 3


def test_a_prism_may_stand_in_green_light_that_is_needed_as_it_is():
    solution = finish(solve(board("##v# >g.Y ####").stocked("p")))
    assert solution.places == [(2, 1, "p")]


@pytest.mark.parametrize(
    ("furniture", "stocks"), [([*chain(*FURNITURE.values())], STOCKS), (FOR_PRISMS, PRISM_STOCKS)]
)
def test_it_agrees_from_any_position(furniture, stocks):
    rng, seen = random.Random(1), Counter()
    for _ in range(500):
        dealt = scatter(rng, 4, 3, rng.choice(furniture)).stocked(rng.choice(stocks))
        cells = rng.sample(dealt.find("empty"), rng.randint(1, len(dealt.stock)))
        position = moves.played(
            dealt, [Place(*cell, it) for cell, it in zip(cells, dealt.stock, strict=False)]
        )
        seen[agrees(position, cells, dealt)] += 1
    assert min(seen[count] for count in (0, 1, 2)) >= 10


def test_pruning_loses_no_win_and_keeps_their_order():
    rng, wins = random.Random(2), 0
    for _ in range(150):
        furniture = rng.choice([">rR", ">rrR*", "vrgRG", "><rgY", "v^bgC*", ">ggb**", ">pRB", "v<qY*"])
        furniture += rng.choice(["", "11", "ZN", "/", "-", "11Z#"])
        sample = scatter(rng, 5, 5, furniture).stocked(rng.choice(["///", "//|", "//||"]))
        plain, pruned = Placing(sample, paths=5), Placing(sample, paths=5, prunes=True)
        assert finish(pruned.run(BUDGET)) == finish(plain.run(BUDGET)), sample.lines
        assert pruned.light_paths == plain.light_paths, sample.lines
        wins += bool(plain.light_paths)
    assert wins >= 20


def test_it_soon_sees_that_filters_and_targets_want_more_pieces_than_there_are():
    sample = board(">...... .r..... ..g.... ...R... ....G.. .....*. .......").stocked("//||")
    assert finish(solve(sample, budget=5_000)).solvable is False
    assert finish(Placing(sample).run(5_000))[0] is None


def test_a_mirror_serves_two_beams_and_is_paid_for_once():
    solution = finish(solve(board("#*# >.< #*#").stocked("/")))
    assert (solution.par, solution.places[0][:2], solution.turns) == (1, (1, 1), [])


def test_a_piece_may_be_needed_only_to_keep_white_light_off_a_target():
    solution = finish(solve(board("##v# ##.. >rR#").stocked("//")))
    assert (solution.par, solution.places[0][:2]) == (1, (2, 1))


def test_past_its_budget_it_does_not_know():
    sample = scatter(random.Random(3), 25, 25, ">******").stocked("///////|||||")
    assert finish(solve(sample, budget=50_000)) == (None, None, [], None)
