"""Where a board lies on the canvas, in whole surface pixels so that every cell is equally sharp."""

from typing import NamedTuple

from game.beam.board import Board
from game.beam.pieces import Cell
from game.events import View
from game.host import Box

Area = tuple[int, int, int, int]  # left, top, width and height

_RIM = 0.16  # in cells
_MARGIN = 0.14  # beyond the rim, for the glow of light that leaves the board
MAX_CELL = 104  # CSS px; a tiny board should not fill a screen
_CRAMPED = 32  # CSS px; smaller cells are hard to tap
_GAP = 6  # CSS px after a strip


class Geometry(NamedTuple):
    x: int
    y: int
    cell: int
    cols: int
    rows: int
    ratio: float  # surface pixels to a CSS px

    @property
    def rim(self) -> int:
        return max(2, round(self.cell * _RIM))

    def centre(self, cell: tuple[float, float]) -> complex:
        return complex(self.x + (cell[0] + 0.5) * self.cell, self.y + (cell[1] + 0.5) * self.cell)

    def box(self, cell: Cell) -> Box:
        """In CSS px."""
        x, y = self.x + cell[0] * self.cell, self.y + cell[1] * self.cell
        return x / self.ratio, y / self.ratio, self.cell / self.ratio, self.cell / self.ratio

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a point in CSS px."""
        col, row = (x * self.ratio - self.x) // self.cell, (y * self.ratio - self.y) // self.cell
        return (int(col), int(row)) if 0 <= col < self.cols and 0 <= row < self.rows else None

    def state(self) -> dict[str, float]:
        x, y, cell = (length / self.ratio for length in (self.x, self.y, self.cell))
        return {"x": x, "y": y, "cell": cell, "cellHeight": cell, "cols": self.cols, "rows": self.rows}


class Strip(NamedTuple):
    """Room for buttons under the board, or beside it if that leaves the board more."""

    is_beside: bool
    length: int
    edge: int  # where the board's room ends and the strip begins
    board_area: Area

    @staticmethod
    def of(view: View, board: Board, thickness: int, is_at_end: bool = False) -> "Strip":
        """Unless it is at the end, it stays with the board in the middle of a long canvas."""
        width, height = view.pixels
        is_beside = Strip.lies_beside(view, board)
        along, across = (height, width) if is_beside else (width, height)
        depth = round(along * _aspect(board) ** (1 if is_beside else -1))  # that the board can use
        edge = max(1, across - thickness - round(_GAP * view.ratio)) if thickness else across
        start = 0
        if thickness and not is_at_end:
            edge = max(1, min(edge, (across + depth - thickness) // 2))
            start = max(0, edge - depth)
        area = (start, 0, edge - start, height) if is_beside else (0, start, width, edge - start)
        return Strip(is_beside, along, edge, area)

    @staticmethod
    def lies_beside(view: View, board: Board) -> bool:
        return view.width > view.height * _aspect(board)

    def corner(self, along: int, across: int = 0) -> tuple[int, int]:
        return (self.edge + across, along) if self.is_beside else (along, self.edge + across)


def _aspect(board: Board) -> float:
    return (board.cols + 0.6) / (board.rows + 0.6)


def is_cramped(board: Board, view: View) -> bool:
    return min(view.width / (board.cols + 0.6), view.height / (board.rows + 0.6)) < _CRAMPED


def fit(board: Board, area: Area, ratio: float) -> Geometry:
    left, top, width, height = area
    border = 2 * (_RIM + _MARGIN)
    largest = min(width / (board.cols + border), height / (board.rows + border), MAX_CELL * ratio)
    cell = 2 * max(1, int(largest / 2))
    x, y = left + (width - cell * board.cols) // 2, top + (height - cell * board.rows) // 2
    return Geometry(x, y, cell, board.cols, board.rows, ratio)
