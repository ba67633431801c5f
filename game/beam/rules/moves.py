"""Reads, counts and applies moves."""

from collections.abc import Iterable
from typing import Any

from game.beam.board import Board, Carry, Move, Place, TakeBack, Turn, TurnPlaced
from game.beam.pieces import EMPTY, PIECES, Cell
from game.saves.checks import expect


def parse(data: Any) -> Move:
    x, y, *rest = expect(data, list)
    cell = expect(x, int), expect(y, int)
    match rest:
        case []:
            return Turn(*cell)
        case ["turn"]:
            return TurnPlaced(*cell)
        case ["take"]:
            return TakeBack(*cell)
        case [symbol]:
            return Place(*cell, expect(symbol, str))
    to_x, to_y = rest
    return Carry(*cell, expect(to_x, int), expect(to_y, int))


def count(moves: Iterable[Move]) -> int:
    return sum(not isinstance(move, TurnPlaced | TakeBack) for move in moves)


def origin(move: Move) -> Cell:
    return move.x, move.y


def destination(move: Move) -> Cell:
    return (move.to_x, move.to_y) if isinstance(move, Carry) else origin(move)


def amended(last: Move, move: Move) -> Place | None:
    """A turn straight after its placing is part of it. Gives the one move that stands for both."""
    if isinstance(last, Place) and isinstance(move, TurnPlaced) and origin(last) == origin(move):
        return last._replace(symbol=PIECES[last.symbol].turned or last.symbol)
    return None


def placed_cells(dealt: Board, board: Board) -> list[Cell]:
    return [cell for cell in board.turnable() if dealt.symbol(cell) == EMPTY] if dealt.stock else []


def apply(dealt: Board, board: Board, move: Move) -> Board:
    """Raises ValueError for a move that cannot be made."""
    cell = origin(move)
    if not board.holds(cell):
        raise ValueError(f"{cell} is off the board")
    symbol, piece = board.symbol(cell), board.piece(cell)
    is_placed = symbol != EMPTY and dealt.symbol(cell) == EMPTY
    match move:
        case Turn() if piece.turned and not is_placed:
            return board.turn([cell])
        case TurnPlaced() if is_placed:
            return board.turn([cell])
        case TakeBack() if is_placed:
            return _restocked(dealt, board.put({cell: EMPTY}))
        case Place(symbol=new) if (
            symbol == EMPTY and new in PIECES and first_of(PIECES[new].kind, board.stock)
        ):
            return _restocked(dealt, board.put({cell: new}))
        case Carry(to_x=u, to_y=v) if is_placed and board.holds((u, v)) and board.symbol((u, v)) == EMPTY:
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
