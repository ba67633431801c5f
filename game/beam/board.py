"""A grid of pieces, and the kinds of move on it. A board is immutable, and is written as in a level file."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.beam.pieces import EMPTY, PIECES, WHITE, Cell, Piece, Ray, symbols

MAX_SIDE = 25
MAX_STOCK = 12
# The kinds that a stock may hold, and a symbol for each.
STOCKED = {"mirror": "/", "splitter": "|", "prism": "p"}


class Turn(NamedTuple):
    """Turns one of the board's own pieces. Like every move, it is saved as the list of its fields."""

    x: int
    y: int


class Place(NamedTuple):
    """Puts a piece from the stock on an empty cell."""

    x: int
    y: int
    symbol: str


class TurnPlaced(NamedTuple):
    """Turns a piece that came from the stock. It does not count as a move."""

    x: int
    y: int
    tag: str = "turn"


class TakeBack(NamedTuple):
    """Returns a piece to the stock. It does not count as a move, and it refunds none."""

    x: int
    y: int
    tag: str = "take"


class Carry(NamedTuple):
    """Moves a piece that came from the stock to another empty cell."""

    x: int
    y: int
    to_x: int
    to_y: int


Move = Turn | Place | TurnPlaced | TakeBack | Carry


class Board(NamedTuple):
    cols: int
    rows: int
    symbols: str  # row after row, and then the stock; programs unpack a board, so it can gain no field

    @staticmethod
    def of(grid: Sequence[str], stock: str = "") -> "Board":
        return Board(len(grid[0]), len(grid), "".join(grid) + stock)

    @staticmethod
    def empty(cols: int, rows: int) -> "Board":
        return Board(cols, rows, EMPTY * (cols * rows))

    @property
    def cells(self) -> str:
        return self.symbols[: self.cols * self.rows]

    @property
    def stock(self) -> str:
        """The pieces still to be placed."""
        return self.symbols[self.cols * self.rows :]

    @property
    def grid(self) -> list[str]:
        return [self.symbols[row * self.cols : (row + 1) * self.cols] for row in range(self.rows)]

    @property
    def lines(self) -> list[str]:
        return [f"stock: {' '.join(self.stock)}", *self.grid] if self.stock else self.grid

    @property
    def text(self) -> str:
        """The form that the `board` attribute takes."""
        return ",".join(self.lines).replace(" ", "")

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.cols and 0 <= cell[1] < self.rows

    def symbol(self, cell: Cell) -> str:
        return self.symbols[cell[1] * self.cols + cell[0]]

    def piece(self, cell: Cell) -> Piece:
        return PIECES[self.symbol(cell)]

    def pieces(self) -> dict[Cell, Piece]:
        """Every cell that is not empty, in reading order."""
        return {
            (index % self.cols, index // self.cols): PIECES[symbol]
            for index, symbol in enumerate(self.cells)
            if symbol != EMPTY
        }

    def find(self, kind: str) -> list[Cell]:
        wanted = symbols(kind)
        return [(at % self.cols, at // self.cols) for at, symbol in enumerate(self.cells) if symbol in wanted]

    def turnable(self) -> list[Cell]:
        return [cell for cell, piece in self.pieces().items() if piece.turned]

    def first_rays(self) -> list[Ray]:
        return [Ray(cell, piece.shines, WHITE) for cell, piece in self.pieces().items() if piece.shines]

    def twin(self, cell: Cell) -> Cell:
        """The other cell with the same piece; the cell itself if there is none."""
        symbol = self.symbol(cell)
        index = self.symbols.find(symbol)
        if index == cell[1] * self.cols + cell[0]:
            index = self.symbols.rfind(symbol)
        return index % self.cols, index // self.cols

    def put(self, changes: Mapping[Cell, str]) -> "Board":
        changed = list(self.symbols)
        for (x, y), symbol in changes.items():
            changed[y * self.cols + x] = symbol
        return Board(self.cols, self.rows, "".join(changed))

    def in_stock(self, kind: str) -> int:
        return sum(PIECES[symbol].kind == kind for symbol in self.stock)

    def stocked(self, stock: str) -> "Board":
        return Board(self.cols, self.rows, self.cells + stock)

    def turn(self, cells: Iterable[Cell]) -> "Board":
        """Each of these cells turned once, if it can turn."""
        return self.put({cell: self.piece(cell).turned or self.symbol(cell) for cell in cells})

    def resized(self, cols: int, rows: int) -> "Board":
        grid = [row[:cols].ljust(cols, EMPTY) for row in self.grid[:rows]]
        return Board.of(grid + [EMPTY * cols] * (rows - len(grid)), self.stock)

    def fault(self) -> tuple[str, Cell] | None:
        """Why this is no puzzle ("no_source", "no_target" or "unpaired"), and where."""
        kinds = {PIECES[symbol].kind for symbol in set(self.symbols)}
        for kind in ("source", "target"):
            if kind not in kinds:
                return f"no_{kind}", (0, 0)
        for cell in self.find("portal") if "portal" in kinds else ():
            if self.symbols.count(self.symbol(cell)) != 2:
                return "unpaired", cell
        return None
