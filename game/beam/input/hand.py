"""The player's hand: which piece is chosen, what is being dragged, and the move that a tap means."""

from typing import NamedTuple

from game.beam.board import Board, Carry, Move, Place, TakeBack, Turn, TurnPlaced
from game.beam.drawing.rack import Slot
from game.beam.pieces import EMPTY, PIECES, Cell
from game.beam.rules import moves


class Drag(NamedTuple):
    symbol: str
    origin: Cell | None  # None from the stock
    finger: int
    start: complex
    point: complex | None = None  # None until it is more than a tap


class Hand:
    def __init__(self, dealt: Board) -> None:
        self.dealt = self.board = dealt
        self.kind = ""  # without one, or once it runs out, the first piece is next
        self.is_taking = False  # the next tap takes a piece back
        self.drag: Drag | None = None

    @property
    def placed(self) -> list[Cell]:
        return moves.placed_cells(self.dealt, self.board)

    @property
    def chosen(self) -> str:
        return moves.first_of(self.kind, self.board.stock) or self.board.stock[:1]

    @property
    def slots(self) -> tuple[Slot, ...]:
        """The stock as it was dealt, each kind together, with gaps for what has been placed."""
        slots = []
        for kind in dict.fromkeys(PIECES[symbol].kind for symbol in self.dealt.stock):
            dealt, left = (
                [it for it in each.stock if PIECES[it].kind == kind] for each in (self.dealt, self.board)
            )
            first, is_chosen = len(dealt) - len(left), self.chosen in left and not self.is_taking
            slots += [Slot(it, at >= first, is_chosen and at == first) for at, it in enumerate(dealt)]
        return tuple(slots)

    def choose(self, kind: str) -> None:
        self.kind, self.is_taking = kind, False

    def tap(self, cell: Cell) -> Move | None:
        if cell in self.placed:
            return TakeBack(*cell) if self.is_taking else TurnPlaced(*cell)
        if self.is_taking:
            return None
        if self.board.symbol(cell) == EMPTY:
            return Place(*cell, self.chosen) if self.chosen else None
        return Turn(*cell) if self.board.piece(cell).turned else None

    def take(self, cell: Cell) -> Move | None:
        return TakeBack(*cell) if cell in self.placed else None

    def drop(self, drag: Drag, cell: Cell | None) -> Move | None:
        """`cell` is None off the board."""
        if cell is None:
            return drag.origin and self.take(drag.origin)
        if self.board.symbol(cell) != EMPTY:
            return None
        return Carry(*drag.origin, *cell) if drag.origin else Place(*cell, drag.symbol)
