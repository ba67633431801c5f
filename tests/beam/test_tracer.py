import random

import pytest

from game.beam.pieces import BLUE, DOWN, GREEN, LEFT, PIECES, RED, RIGHT, UP, WHITE, Ray
from game.beam.tracer import step, trace
from tests.support.beam_boards import board, cells_of, scatter, winning_light

TABLE = {
    "/": [{UP}, {DOWN}, {RIGHT}, {LEFT}],
    "\\": [{DOWN}, {UP}, {LEFT}, {RIGHT}],
    "|": [{UP, DOWN}, {UP, DOWN}, {UP}, {DOWN}],
    "-": [{RIGHT}, {LEFT}, {LEFT, RIGHT}, {LEFT, RIGHT}],
    **dict.fromkeys(".><^v", ({RIGHT}, {LEFT}, {UP}, {DOWN})),
    **dict.fromkeys("#*RGBYMC", (set(),) * 4),
}
TABLE |= {"Z": TABLE["/"], "N": TABLE["\\"]}


@pytest.mark.parametrize("symbol", TABLE)
def test_each_piece_sends_light_as_the_table_says(symbol):
    alone = board(f"... .{symbol}. ...")
    for (dx, dy), wanted in zip((RIGHT, LEFT, UP, DOWN), TABLE[symbol], strict=True):
        leaving = step(alone, Ray((1 - dx, 1 - dy), (dx, dy), WHITE))
        assert sorted(leaving) == sorted(Ray((1, 1), direction, WHITE) for direction in wanted)


@pytest.mark.parametrize(
    ("heading", "left", "right"),
    [(RIGHT, UP, DOWN), (LEFT, DOWN, UP), (UP, LEFT, RIGHT), (DOWN, RIGHT, LEFT)],
)
@pytest.mark.parametrize(("symbol", "to_left", "to_right"), [("p", RED, BLUE), ("q", BLUE, RED)])
def test_a_prism_sends_each_colour_its_own_way_from_every_side(
    heading, left, right, symbol, to_left, to_right
):
    def leaving(colour):
        entering = Ray((1 - heading[0], 1 - heading[1]), heading, colour)
        return {ray.colour: ray.direction for ray in step(board(f"... .{symbol}. ..."), entering)}

    ways = {to_left: left, GREEN: heading, to_right: right}
    assert leaving(WHITE) == ways
    assert [leaving(colour) for colour in ways] == [{colour: way} for colour, way in ways.items()]


def test_only_mirrors_splitters_and_prisms_turn():
    turns = {symbol: piece.turned for symbol, piece in PIECES.items() if piece.turned}
    assert turns == {"/": "\\", "\\": "/", "|": "-", "-": "|", "p": "q", "q": "p"}


@pytest.mark.parametrize(
    ("text", "outcome", "lit"),
    [
        (">.*.", "target", [(1, 0), (2, 0)]),
        (">.#*", "wall", [(1, 0), (2, 0)]),
        ("*>..", "wall", [(2, 0), (3, 0)]),
        ("*>", "wall", []),
        (">1#1*", "target", [(1, 0), (3, 0), (4, 0)]),
        (r"/>\* \./.", "loop", [(2, 0), (2, 1), (1, 1), (0, 1), (0, 0), (1, 0)]),
    ],
)
def test_a_trace_lists_each_cell_that_light_enters(text, outcome, lit):
    light = trace(board(text))
    assert (light.outcome, light.lit) == (outcome, lit)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (">^*", "target"),  # through a source
        (">**", "wall"),  # a target stops the beam
        (".* >| .*", "target"),
        (".* >| *.", "wall"),  # every target must be lit
        (r"./\* >|-. .\/.", "loop"),  # a ring of splitters and mirrors
        (r"./\. >|.. .\-* ", "target"),
        (">>.# ...*", "wall"),  # two beams merge
        (r"/>\ \./ >.*", "target"),  # a win, though another beam circles
        ("1>.1 ...*", "loop"),
        (">rR", "target"),
        (">.R", "wall"),  # white is not red
        (">rG", "wall"),
        (">rg*", "wall"),
        (">rrR", "target"),
        (">r*", "target"),
        (">rYg<", "target"),
        (">rY..", "wall"),
        (">rYg< ..b.. ..^..", "wall"),  # one colour too many
        (">rR.<", "wall"),
    ],
)
def test_outcomes(text, outcome):
    assert trace(board(text)).outcome == outcome


def test_beams_that_part_and_meet_again_are_no_loop():
    merged = trace(board(r".v. /-\ .#. \|/ ..*"))
    assert merged.outcome == "wall"
    assert len(merged.lit) == len(set(merged.lit))


def test_no_legal_path_is_cut_unless_the_caller_asks():
    rows = [">" + "." * 23 + "\\"]
    rows += [("/" + "." * 23 + "/") if y % 2 else ("\\" + "." * 23 + "\\") for y in range(1, 24)]
    snake = board(" ".join([*rows, "\\" + "." * 23 + "*"]))
    assert (trace(snake).outcome, len(trace(snake).lit)) == ("target", 624)
    assert (trace(snake, limit=100).outcome, len(trace(snake, limit=100).lit)) == ("limit", 100)
    assert trace(snake, limit=624).outcome == "target"


def test_wins_and_their_light_agree_with_an_independent_tracer():
    rng, wins = random.Random(1), 0
    for _ in range(3000):
        sample = scatter(
            rng, 5, 4, rng.choice(["><*11", "v^rR", "><rgY", ">**", ">pR", "vpq*"]) + "/\\|-|-ZN"
        )
        light, expected = trace(sample), winning_light(cells_of(sample))
        assert light.won == bool(expected), sample.grid
        if expected:
            wins += 1
            assert len(light.useful_rays()) == len(expected)
    assert wins > 100
