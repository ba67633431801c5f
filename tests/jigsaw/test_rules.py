"""The rules and the cut, which know no pixels."""

import json

import numpy
import pytest

from game.jigsaw import levels, rules
from game.jigsaw.cut import TAB, Cut, distance_outside
from game.jigsaw.rules import TABLE, Move, Piece, Spot


def dealt():
    return rules.deal(3, 3, True, "seed")


def lock(jigsaw, index):
    return rules.apply(jigsaw, Move("drop", ((index, Piece(jigsaw.centre(index), 0, "locked")),)))


def test_the_campaign_is_the_published_table():
    table = levels.campaign()
    assert (
        [level.cols for level in table] == [level.rows for level in table] == [2, 2, 3, 3, 3, 4, 4, 4, 5, 5]
    )
    assert [level.hints for level in table] == [6, 6, 5, 5, 4, 5, 4, 3, 4, 4]
    assert [level.seconds for level in table] == [60, 60, 90, 90, 90, 120, 120, 120, 150, 150]
    assert all(level.turning for level in table)


def test_a_seed_gives_this_deal_for_ever():
    """Saves hold the seed and the moves, so they replay only while this holds."""
    assert [(piece.spot.compartment, piece.turns) for piece in dealt().pieces] == [
        (6, 2),
        (1, 0),
        (8, 3),
        (5, 0),
        (0, 1),
        (4, 3),
        (3, 3),
        (2, 3),
        (7, 2),
    ]


def test_a_deal_is_shuffled_and_turned_only_if_asked():
    deals = [rules.deal(2, 2, True, str(seed)).pieces for seed in range(200)]
    assert all(sorted(piece.spot.compartment for piece in deal) == [0, 1, 2, 3] for deal in deals)
    assert all([piece.spot.compartment for piece in deal] != [0, 1, 2, 3] for deal in deals)
    assert {piece.turns for deal in deals for piece in deal} == {0, 1, 2, 3}
    assert {piece.turns for piece in rules.deal(10, 7, False, "seed").pieces} == {0}


@pytest.mark.parametrize(
    ("x", "turns", "fit", "ends_at"),
    [
        (0.5 + 0.29, 0, "locked", 0.5),
        (0.5 + 0.31, 0, "loose", 0.81),
        (0.5, 1, "loose", 0.5),
        (1.5 + 0.14, 0, "wrong", 1.5),
        (1.5 + 0.16, 0, "loose", 1.66),
        (1.5 + 0.1, 2, "loose", 1.6),
    ],
)
def test_both_snaps(x, turns, fit, ends_at):
    piece = rules.settle(dealt(), 0, Spot(TABLE, x, 0.5), turns, snap=0.3)
    assert (piece.fit, piece.spot.x) == (fit, pytest.approx(ends_at))


def test_a_filled_slot_draws_nothing_in():
    assert rules.settle(lock(dealt(), 1), 0, Spot(TABLE, 1.55, 0.5), 0, snap=0.3) == Piece(
        Spot(TABLE, 1.55, 0.5), 0
    )


def test_tidy_closes_gaps_and_is_not_counted():
    jigsaw = rules.apply(lock(dealt(), 0), Move("drop", ((4, Piece(Spot(TABLE, 2.5, 2.5), 0, "wrong")),)))
    tidied = rules.apply(jigsaw, rules.tidy(jigsaw))
    assert sorted(tidied.pieces[index].spot for index in tidied.loose) == [
        Spot(compartment) for compartment in range(8)
    ]
    assert (tidied.pieces[4].fit, tidied.pieces[0].fit, tidied.moves) == ("loose", "locked", 2)
    assert rules.tidy(tidied) is None


def test_a_move_survives_json():
    move = Move("turn", ((2, Piece(Spot(3, 0.25, -0.5), 1)), (5, Piece(Spot(TABLE, 1.0, 2.0), 0, "wrong"))))
    assert rules.parse_move(json.loads(json.dumps(move))) == move


@pytest.mark.parametrize(
    "data",
    [
        ["shake", [[1, [[0, 0, 0], 0, "loose"]]]],
        ["drop", []],
        ["drop", [[9, [[0, 0, 0], 0, "loose"]]]],
        ["drop", [[-1, [[0, 0, 0], 0, "loose"]]]],
        ["drop", [[0, [[0, 0, 0], 0, "loose"]]]],
        ["drop", [[1, [[-2, 0, 0], 0, "loose"]]]],
        ["drop", [[1, [[0, float("nan"), 0], 0, "loose"]]]],
        ["drop", [[1, [[0, 0, 0], 4, "loose"]]]],
        ["drop", [[1, [[-1, 2.5, 0.5], 0, "locked"]]]],
        ["drop", [[1, [[-1, 1.5, 0.5], 1, "locked"]]]],
        ["tidy", [[1, [[-1, 1.5, 0.5], 0, "locked"]]]],
    ],
)
def test_an_impossible_move_is_refused(data):
    with pytest.raises(ValueError, match=r"piece|move|expected"):
        rules.apply(lock(dealt(), 0), rules.parse_move(data))


@pytest.mark.parametrize(
    ("side", "aspect", "grid"), [(6, 1, (6, 6)), (6, 3 / 2, (6, 4)), (8, 3 / 4, (6, 8)), (4, 9, (4, 2))]
)
def test_a_grid_suits_its_picture(side, aspect, grid):
    assert levels.grid_for(side, aspect) == grid


@pytest.mark.parametrize(("square", "varied"), [(False, False), (False, True), (True, True)])
def test_every_point_of_the_board_is_in_exactly_one_piece(square, varied):
    cut = Cut(3, 2, "seed", square, varied)
    outlines = [(complex(piece % 3 + 0.5, piece // 3 + 0.5), cut.outline(piece, 1)) for piece in range(6)]
    for x in range(45):
        for y in range(30):
            point = complex(x + 0.37, y + 0.41) / 15
            assert sum(distance_outside(outline, point - centre) == 0 for centre, outline in outlines) == 1


def test_in_a_thousand_pieces_a_corner_has_few_false_fits():
    """A gap with a known top and left side, against every piece turned every way, to a 25th of a cell."""
    cut = Cut(40, 25, "seed", varied=True, strays=True)
    inner = [piece for piece in range(1000) if 0 < piece % 40 < 39 and 40 < piece < 960]
    outlines = numpy.array([cut.outline(piece, 0) for piece in inner])
    side = outlines.shape[1] // 4
    corners = numpy.concatenate(
        [numpy.roll(outlines, side * (n + 1), 1)[:, : 2 * side + 1] * 1j**n for n in range(4)]
    )
    corners -= corners.mean(1, keepdims=True)
    fits = [(abs(corners - gap).max(1) < 0.04).sum() for gap in corners[:200]]
    assert numpy.mean(fits) < 1.1
    assert max(abs(outlines.real).max(), abs(outlines.imag).max()) <= 0.5 + TAB + 1e-9


def test_no_two_pieces_have_one_shape_so_a_flat_sky_can_be_solved():
    shapes = {tuple(Cut(10, 10, seed).outline(piece, 1)) for seed in "ab" for piece in range(100)}
    assert len(shapes) == 200
    assert max(max(abs(point.real), abs(point.imag)) for shape in shapes for point in shape) <= 0.5 + TAB
