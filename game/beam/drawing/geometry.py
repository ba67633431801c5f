"""Where a board lies on the canvas, in whole surface pixels so that every cell is equally sharp."""

from typing import NamedTuple

from game.beam.board import Board
from game.beam.pieces import Cell

Area = tuple[int, int, int, int]  # left, top, width and height

_RIM = 0.16  # in cells
_MARGIN = 0.14  # beyond the rim, for the glow of light that leaves the board
_MAX_CELL = 104  # CSS px; a tiny board should not fill a screen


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

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a point in CSS px."""
        col, row = (x * self.ratio - self.x) // self.cell, (y * self.ratio - self.y) // self.cell
        return (int(col), int(row)) if 0 <= col < self.cols and 0 <= row < self.rows else None

    def state(self) -> dict[str, float]:
        x, y, cell = (length / self.ratio for length in (self.x, self.y, self.cell))
        return {"x": x, "y": y, "cell": cell, "cols": self.cols, "rows": self.rows}


def fit(board: Board, area: Area, ratio: float) -> Geometry:
    left, top, width, height = area
    border = 2 * (_RIM + _MARGIN)
    largest = min(width / (board.cols + border), height / (board.rows + border), _MAX_CELL * ratio)
    cell = 2 * max(1, int(largest / 2))
    x, y = left + (width - cell * board.cols) // 2, top + (height - cell * board.rows) // 2
    return Geometry(x, y, cell, board.cols, board.rows, ratio)
