"""The editor's drafts. One is saved as a play is, and each of its moves is the board that it leaves."""

from typing import Any, NamedTuple

from game.beam.board import MAX_SIDE, MAX_STOCK, Board
from game.beam.pieces import PIECES
from game.beam.texts import TEXTS
from game.play.context import Context, Words
from game.play.play import Play
from game.play.rules import Rules
from game.saves.checks import Json, expect

STARTER = Board.empty(7, 7).put({(0, 5): ">", (3, 5): "\\", (3, 1): "/", (6, 1): "*"})

Edit = tuple[str]


class Draft(NamedTuple):
    board: str  # as it began


def _parse(text: str) -> Board:
    """Unlike a level, a draft may lack a source, a target or a portal's twin."""
    first, *rest = text.split(",")
    stock, grid = (first.removeprefix("stock:"), rest) if first.startswith("stock:") else ("", [first, *rest])
    regular = 0 < len(grid) <= MAX_SIDE and all(0 < len(row) == len(grid[0]) <= MAX_SIDE for row in grid)
    is_stock = len(stock) <= MAX_STOCK and all(symbol in PIECES and PIECES[symbol].turned for symbol in stock)
    if not (regular and is_stock and set("".join(grid)) <= set(PIECES)):
        raise ValueError("not a board")
    return Board.of(grid, stock)


class DraftRules(Rules[Draft, Board, Edit]):
    texts = TEXTS

    def parse_puzzle(self, saved: Json) -> Draft:
        return Draft(_parse(expect(saved["board"], str)).text)

    def key(self, puzzle: Draft) -> str:
        """All have the same, so the editor opens with the latest."""
        return "draft"

    def deal(self, puzzle: Draft) -> Board:
        return _parse(puzzle.board)

    def parse_move(self, saved: Any) -> Edit:
        return (expect(saved[0], str),)

    def apply(self, puzzle: Draft, state: Board, move: Edit) -> Board:
        return _parse(move[0])

    def first(self, context: Context) -> Draft:
        return Draft(STARTER.text)

    def titles(self, words: Words, puzzle: Draft) -> tuple[str, str]:
        return words.text("draft"), ""

    def progress(self, words: Words, play: Play[Draft, Board, Edit]) -> str:
        board = play.state
        return words.text("draft.pieces", cols=board.cols, rows=board.rows, count=len(board.pieces()))
