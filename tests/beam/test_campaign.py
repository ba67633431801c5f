from itertools import pairwise

import pytest

from game.beam.campaign import site_campaign
from game.beam.generator import needs
from game.beam.generator.techniques import techniques
from game.beam.rules import moves
from game.beam.solver import solve
from game.beam.tracer import ahead, trace
from game.beam.work import finish
from game.system.hashing import digest
from tests.support.beam_boards import brute_force, cells_of, difficulty, winning_light

CAMPAIGN = site_campaign()
TAUGHT = ["mirror", "fixed", "splitter", "filter", "portal"]
CHAPTERS = [[CAMPAIGN.levels[number - 1].board for number in each.numbers] for each in CAMPAIGN.chapters[:5]]
# What each title hints at.
TECHNIQUES = {
    "Back to back": {"both sides"},
    "Cross your own path": {"crossing"},
    "Heads and tails": {"fixed twice"},
    "Loop the loop": {"fixed twice"},
    "Shared fare": {"both sides"},
    "Lasso": {"crossing"},
    "Behind the lamp": {"through a source"},
    "Revolving door": {"portal twice"},
    "Three's company": {"both sides"},
    "Knot": {"both sides", "crossing"},
    "Dye it last": {"late colour"},
    "Meet in the middle": {"mix"},
    "Reunion": {"fixed twice"},
    "In and out": {"portal twice"},
    "Split, then share": {"both sides"},
    "Sunset": {"late colour", "mix"},
    "Head on": {"both sides"},
    "One pane for two": {"shared filter"},
    "Violet hour": {"late colour", "mix"},
    "Blue twice over": {"mix"},
    "Blue to spare": {"colour left over"},
    "Sunflower": {"mix"},
    "No mirrors": {"prism as mirror"},
    "Past the lamp": {"through a source"},
    "One lane": {"colours rejoined"},
    "Brass for two": {"fixed twice"},
    "Swap shop": {"portal twice"},
    "Green light": {"green through a prism"},
    "Share and share alike": {"prism twice"},
    "One from each": {"colour left over", "mix"},
    "Two-faced": {"both sides"},
    "Face to face": {"way back"},
    "Overpass": {"crossing"},
    "Blue glass": {"shared filter"},
    "Double duty": {"prism twice", "prism as mirror"},
    "Together again": {"colours rejoined"},
    "Pinwheel": {"both sides"},
    "Wormhole weave": {"portal twice"},
    "Boomerang": {"way back"},
}


def greed_wins(board):
    """Keeps turning whichever lit piece leaves the light's ends nearest to the targets."""

    def promise(candidate):
        light = trace(candidate)
        ends = [ahead(ray) for ray, onward in light.onward.items() if not onward]
        gaps = [min((abs(x - u) + abs(y - v) for x, y in ends), default=99) for u, v in light.received]
        return -len(light.content), sum(gaps)

    seen = {board}
    while not trace(board).won:
        options = [board.turn([cell]) for cell in trace(board).lit if board.piece(cell).turned]
        options = [option for option in options if option not in seen]
        if not options or len(seen) >= 30:
            return False
        seen.add(board := min(options, key=promise))
    return True


def test_ten_chapters_of_twelve_different_levels():
    assert [len(chapter.numbers) for chapter in CAMPAIGN.chapters] == [12] * 10
    assert len({level.board for level in CAMPAIGN.levels}) == 120
    assert len({level.title for level in CAMPAIGN.levels}) == 120
    assert {(board.cols, board.rows) for board in CHAPTERS[0]} == {(7, 7)}


def test_every_title_and_chapter_has_its_chinese():
    names = [level.title for level in CAMPAIGN.levels] + [chapter.name for chapter in CAMPAIGN.chapters]
    assert set(CAMPAIGN.chinese) == set(names)


@pytest.mark.parametrize("chapter", range(5))
def test_each_level_has_one_winning_light_and_needs_its_chapters_piece(chapter):
    for board in CHAPTERS[chapter]:
        solution = finish(solve(board, count_paths=True))
        assert solution.unique
        assert solution.par > 0
        assert winning_light(cells_of(board.turn(solution.taps)))
        assert finish(needs(board, TAUGHT[chapter]))
        assert not any(board.find(kind) for kind in TAUGHT[chapter + 1 :])
        if len(board.turnable()) <= 10:
            assert brute_force(board) == (solution.par, 1)


@pytest.mark.parametrize("number", range(61, 121))
def test_a_level_with_a_stock_is_sparse_and_its_one_win_takes_all_the_stock_and_its_idea(number):
    board, title, _ = CAMPAIGN.levels[number - 1]
    solution = finish(solve(board, count_paths=True))
    won = moves.played(board, solution.taps)
    assert solution.unique and winning_light(cells_of(won))
    assert not any(winning_light(cells_of(won.turn([cell]))) for cell in won.turnable())
    assert 0 < len(board.stock) <= 5 and not won.stock
    assert 3 * len(won.pieces()) <= board.cols * board.rows
    assert TECHNIQUES.get(title, set()) <= techniques(board, won)


def test_no_two_levels_with_a_prism_have_the_same_pieces_and_techniques():
    def idea(board):
        won = moves.played(board, finish(solve(board)).taps)
        kinds = sorted(piece.kind for piece in board.pieces().values() if piece.kind != "wall")
        fan = next(ray for ray in trace(won).onward if won.piece(ray.cell).kind == "prism")
        is_direct = fan.cell in trace(board).lit  # the prism stands in the light as it was dealt
        return board.stock, tuple(kinds), frozenset(techniques(board, won)), is_direct

    boards = [level.board for level in CAMPAIGN.levels[84:]]
    assert len(set(map(idea, boards))) == 36


def test_no_level_has_changed_its_number():
    assert digest(" ".join(level.board.text for level in CAMPAIGN.levels[:84])) == "6a1c68c4"


def test_difficulty_rises_within_each_chapter_and_from_one_to_the_next():
    scores = [[difficulty(board).score for board in boards] for boards in CHAPTERS]
    for series in (*scores, [sum(each) for each in scores], [each[-1] for each in scores]):
        assert all(easier < harder for easier, harder in pairwise(series)), series


def test_greed_wins_the_first_level_but_no_later_half_of_a_chapter():
    assert finish(solve(CHAPTERS[0][0])).par == 1
    assert greed_wins(CHAPTERS[0][0])
    for boards in CHAPTERS:
        for board in boards[6:]:
            assert difficulty(board).traps
            assert not greed_wins(board)
