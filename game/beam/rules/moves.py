"""What a player can do to a board.

(x, y)            turns one of the board's own pieces
(x, y, symbol)    places a piece from the stock, lying so
(x, y, "turn")    turns a placed piece, which is no further move
(x, y, "take")    takes it back, which refunds none
(x, y, u, v)      carries it to the empty cell (u, v)
"""

from collections.abc import Iterable
from typing import Any

from game.beam.board import TAKE, TURN, Board, Move
from game.beam.pieces import EMPTY, PIECES, Cell
from game.saves.checks import expect


def parse(data: Any) -> Move:
    x, y, *rest = expect(data, list)
    cell = expect(x, int), expect(y, int)
    if len(rest) == 1:
        return *cell, expect(rest[0], str)
    u, v = rest or cell
    return (*cell, expect(u, int), expect(v, int)) if rest else cell


def count(moves: Iterable[Move]) -> int:
    return sum(move[-1] not in (TURN, TAKE) for move in moves)


def destination(move: Move) -> Cell:
    return (move[2], move[3]) if len(move) == 4 else (move[0], move[1])


def placed_cells(dealt: Board, board: Board) -> list[Cell]:
    return [cell for cell in board.turnable() if dealt.symbol(cell) == EMPTY] if dealt.stock else []


def apply(dealt: Board, board: Board, move: Move) -> Board:
    """Raises ValueError for a move that cannot be made."""
    cell = move[0], move[1]
    if not board.holds(cell):
        raise ValueError(f"{cell} is off the board")
    symbol, piece = board.symbol(cell), board.piece(cell)
    is_placed = symbol != EMPTY and dealt.symbol(cell) == EMPTY
    match move:
        case (_, _) if piece.turned and not is_placed:
            return board.turn([cell])
        case (_, _, "turn") if is_placed:
            return board.turn([cell])
        case (_, _, "take") if is_placed:
            return _restocked(dealt, board.put({cell: EMPTY}))
        case (_, _, str(new)) if (
            symbol == EMPTY and new in PIECES and first_of(PIECES[new].kind, board.stock)
        ):
            return _restocked(dealt, board.put({cell: new}))
        case (_, _, int(u), int(v)) if is_placed and board.holds((u, v)) and board.symbol((u, v)) == EMPTY:
            return board.put({cell: EMPTY, (u, v): symbol})
    raise ValueError(f"{move!r:.40} is no move on this board")


def played(dealt: Board, moves: Iterable[Move]) -> Board:
    board = dealt
    for move in moves:
        board = apply(dealt, board, move)
    return board


def first_of(kind: str, stock: str) -> str:
    """The next piece of this kind; empty if none is left."""
    return next((symbol for symbol in stock if PIECES[symbol].kind == kind), "")


def _restocked(dealt: Board, board: Board) -> Board:
    """With the stock as it was dealt, less as many of each kind as are on the board."""
    stock = dealt.stock
    for cell in placed_cells(dealt, board):
        stock = stock.replace(first_of(board.piece(cell).kind, stock), "", 1)
    return board.stocked(stock)
