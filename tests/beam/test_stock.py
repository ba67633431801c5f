"""Pieces to place: in a level file, in play, in saves and in the editor."""

import pytest

from game.beam.generator import sparse
from game.beam.level_file import LevelError, read_board, read_levels, write_levels
from game.beam.rules import moves
from game.beam.solver import solve
from game.beam.work import finish
from game.events import Pointer, View
from game.panel import COPY_LINK
from tests.support.beam import BeamDriver

ROWS = ">...#..\n......*\n.......\n"
CORNER = "stock://|,>...#..,#.#.#.#,......*"


@pytest.fixture
def game():
    return BeamDriver(board=CORNER)


def position(game):
    return game.state["grid"], game.state["stock"], game.state["moves"]


@pytest.mark.parametrize(
    "line",
    [
        "stock: / \\ |",
        "Stock:/\\|",
        "stock：／　＼　｜",
        "ｓｔｏｃｋ： / 、 丨",
        "stock: /，\\，|",
        "  stock : /, \\, | ",
    ],
)
def test_a_stock_reads_the_same_however_it_is_typed(line):
    (level,) = read_levels(f"title: T\n{line}\n{ROWS}")
    assert (level.board.stock, level.board.rows) == ("/\\|", 3)
    assert read_levels(write_levels([level]))[0].board == read_board(level.board.text).board == level.board


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"title: T\nstock: / Z\n{ROWS}", 2, "unplaceable"),
        (f"stock: *\n{ROWS}", 1, "unplaceable"),
        (f"; note\nstock: {'/' * 13}\n{ROWS}", 2, "large_stock"),
        (f"stock: /\nstock: |\n{ROWS}", 2, "second_stock"),
        (f"{ROWS}\nstock: /\n", 5, "lone_stock"),
    ],
)
def test_a_bad_stock_is_refused_with_its_line(text, line, cause):
    with pytest.raises(LevelError) as refusal:
        read_levels(text)
    assert (refusal.value.line, refusal.value.cause) == (line, cause)


def test_a_stock_belongs_to_one_board():
    levels = read_levels(f"stock: {'/' * 12}\n{ROWS}\n{ROWS}\n{ROWS}stock: -\n")
    assert [level.board.stock for level in levels] == ["/" * 12, "", "-"]


def test_a_tap_places_the_first_piece_and_turning_it_is_part_of_that_move(game):
    dealt = position(game)
    game.turn((1, 0))
    assert position(game) == ([">/..#..", *dealt[0][1:]], "/|", 1)
    game.turn((1, 0))
    assert position(game) == ([">\\..#..", *dealt[0][1:]], "/|", 1)
    game.command("undo")
    assert position(game) == dealt
    game.command("redo")
    game.turn((1, 2), (1, 2))
    assert (game.state["phase"], game.state["moves"], game.state["par"], game.state["stock"]) == (
        "won",
        2,
        2,
        "|",
    )
    assert game.panel.dialog.stars == 3


def test_turning_an_earlier_piece_is_no_move_either(game):
    game.turn((1, 0), (3, 2), (1, 0))
    assert (game.state["grid"][0][1], game.state["moves"]) == ("\\", 2)


@pytest.mark.parametrize("way", ["rack", "key", "menu"])
def test_another_piece_can_be_chosen(game, way):
    if way == "rack":
        game.tap(*game.slot(2))
    elif way == "key":
        game.key("2")
    else:
        game.command("menu")
        game.command(game.buttons()["piece:splitter"].command)
    game.turn((1, 0), (3, 2))
    assert (game.state["grid"][0][1], game.state["grid"][2][3], game.state["stock"]) == ("|", "/", "/")


TAKING = {
    "tool": lambda game: (game.command("take"), game.turn((1, 0))),
    "gap": lambda game: game.tap(*game.slot(0)),
    "key": lambda game: game.key("Delete"),
    "right click": lambda game: game.tap(*game.centre(1, 0), secondary=True),
    "drag": lambda game: game.drag(game.centre(1, 0), game.slot(0)),
}


@pytest.mark.parametrize("way", TAKING)
def test_taking_back_refunds_no_move_but_undo_does(game, way):
    grid, stock, _ = position(game)
    game.turn((1, 0))
    TAKING[way](game)
    assert position(game) == (grid, stock, 1)
    game.command("undo")
    game.command("undo")
    assert position(game) == (grid, stock, 0)


def test_a_piece_is_dragged_from_the_rack_and_on_and_only_those_hold_the_page(game):
    assert len(game.frame.grabs) == 3
    game.drag(game.slot(2), game.centre(3, 0))
    game.drag(game.centre(3, 0), game.centre(4, 0))
    assert (game.state["grid"][0], game.state["moves"]) == (">..|#..", 1)
    game.drag(game.centre(3, 0), game.centre(1, 0))
    assert (game.state["grid"][0], game.state["moves"]) == (">|..#..", 2)
    game.send(
        Pointer("down", *game.centre(1, 0)), Pointer("move", *game.centre(3, 2)), Pointer("cancel", 0, 0)
    )
    assert (game.state["grid"][0], game.state["moves"]) == (">|..#..", 2)


def test_an_empty_stock_says_so_until_the_board_changes(game):
    game.turn((0, 2), (2, 2), (4, 2), (5, 2))
    assert game.state["moves"] == 3 and "No piece is left" in game.panel.message
    game.command("undo")
    assert "No piece is left" not in game.panel.message


def test_the_boards_own_pieces_stay_and_their_taps_count():
    game = BeamDriver(board="stock:/,>/.,...,..*")
    game.turn((1, 0), (1, 0), (1, 0))
    game.key("Delete")
    assert position(game) == ([">\\.", "...", "..*"], "/", 3) and game.state["par"] == 2


def test_hints_win_from_any_position(game):
    game.turn((2, 0), (5, 2), (5, 0))
    for _ in range(12):
        game.command("hint")
    assert game.state["phase"] == "won"


def test_a_tap_on_the_hinted_cell_places_the_right_piece_the_right_way(game):
    game.key("2")
    game.command("hint")
    move = game.solution[0]
    game.turn(game.state["hint"])
    assert game.board.symbol(move[:2]) == move[2]


def test_the_keyboard_wins_and_a_screen_reader_hears_the_stock(game):
    assert "mirrors, 2; splitters, 1" in game.panel.description and game.state["cursor"] == [1, 0]
    game.key("Enter")
    assert "mirrors, 1; splitters, 1" in game.announced[-1]
    for key in ("Enter", "ArrowDown", "ArrowDown", "Enter", "Enter"):
        game.key(key)
    assert game.state["phase"] == "won"


def test_a_play_is_saved_with_all_kinds_of_move(game):
    game.turn((1, 0), (3, 2), (1, 0))
    game.drag(game.centre(3, 2), game.centre(5, 2))
    game.key("Delete")
    again = BeamDriver(storage=game.storage, board=CORNER)
    assert position(again) == position(game) and game.state["moves"] == 3
    for _ in range(5):
        again.command("undo")
    assert position(again)[1:] == ("//|", 0)


@pytest.mark.parametrize(
    "move", [(1, 0), (0, 0, "/"), (1, 0, "Z"), (1, 0, "take"), (9, 9, "/"), (1, 0, 2, 0), (1, 0, "")]
)
def test_a_move_that_cannot_be_is_refused(move):
    board = read_board(CORNER).board
    with pytest.raises(ValueError, match=r"board"):
        moves.apply(board, board, moves.parse(list(move)))


def test_the_editor_stocks_a_board_judges_it_and_shares_it():
    game = BeamDriver()
    for command in ("edit", "clear"):
        game.command(command)
    game.place("source", (0, 0))
    game.place("target", (4, 4))
    assert game.state["editor"]["solvable"] is False
    game.command("share")
    assert game.panel.dialog.lines[0] == "This board cannot be won." and not game.buttons()
    game.command("close")
    game.tap(*game.slot(-1))
    assert "tap one to remove it" in game.panel.message
    game.place("splitter")
    game.tap(*game.slot(-1))
    assert (game.state["stock"], game.state["par"]) == ("/|", 1)
    game.tap(*game.slot(1))
    assert game.state["stock"] == "/"
    game.command("stock.splitter:more")
    game.command("stock.splitter:fewer")
    game.command("share")
    link = next(command for command in game.buttons() if command.startswith(COPY_LINK))
    guest = BeamDriver(board=link.removeprefix(COPY_LINK))
    assert guest.board == game.board
    guest.win()
    again = BeamDriver(storage=game.storage)
    again.command("edit")
    assert again.board == game.board


@pytest.mark.parametrize("difficulty", sparse.DIFFICULTIES)
def test_endless_boards_to_place_are_seeded_sparse_and_have_one_win(difficulty):
    game, other = (BeamDriver(View(200, 260, reduced_motion=True), seed="s") for _ in range(2))
    for each in (game, other):
        each.command(f"endless:{difficulty}")
    assert game.board == other.board
    for _ in range(3):
        board = game.board
        solution = finish(solve(board, count_paths=True))
        assert solution.unique and solution.par == len(board.stock) > 1
        assert 3 * (len(board.pieces()) + len(board.stock)) <= board.cols * board.rows
        game.win()
        game.command("next")
        assert game.board != board


def test_placing_is_offered_after_a_few_levels_until_it_has_been_tried():
    game, offers = BeamDriver(), []
    for _ in range(3):
        game.command("next" if offers else "close")
        game.win()
        offers.append("placing" in game.buttons())
    assert offers == [False, False, True]
    game.command("placing")
    assert game.state["level"] == 61 and game.state["stock"]
    game.win()
    game.command("level:4")
    game.win()
    assert "placing" not in game.buttons()


def test_the_chooser_offers_the_first_placing_level_that_is_not_won():
    game = BeamDriver(level=61)
    game.win()
    chooser = BeamDriver(storage=game.storage, game="")
    chooser.command(next(command for command in chooser.buttons() if command.endswith("placing")))
    assert chooser.state["level"] == 62
