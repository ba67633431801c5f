"""Where the pieces lie. Nothing here knows a pixel, so a move replays at any size.

A *piece* is a number: the one that belongs in row r and column c is `r * cols + c`, and so is its *slot*
on the board. A loose piece lies on the *table* (the board and what surrounds it) or in the *tray*,
near one of the tray's numbered *compartments*. Pieces that have *joined* are a *group*; so is a piece alone.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.jigsaw.cut import SQUARE, scaled

TABLE = -1
Fit = Literal["loose", "wrong", "locked", "joined"]  # the last only in a move
Group = tuple[int, ...]  # its first piece names it


class Spot(NamedTuple):
    """Where a piece's centre is: on the table, in cells from the board's top left corner,
    or in the tray, in compartments from the middle of its own."""

    compartment: int
    x: float = 0.0
    y: float = 0.0

    @property
    def point(self) -> complex:
        return complex(self.x, self.y)


def on_table(point: complex) -> Spot:
    return Spot(TABLE, round(point.real, 4), round(point.imag, 4))


class Piece(NamedTuple):
    spot: Spot
    turns: int  # quarter turns clockwise from upright
    fit: Fit = "loose"


class Move(NamedTuple):
    """The result of an action: each piece that changed, as it is afterwards. The first is the one played.

    A piece stands for its group, which goes with it. One that is `joined` brings its group into the first.
    """

    kind: Literal["drop", "turn", "tidy"]
    changes: tuple[tuple[int, Piece], ...]

    @property
    def fits_in(self) -> bool:
        """Whether it locks or joins."""
        return any(piece.fit in ("locked", "joined") for _, piece in self.changes)


class Jigsaw(NamedTuple):
    cols: int
    rows: int
    pieces: tuple[Piece, ...]
    loose: tuple[int, ...]  # the pieces that are not locked, from the lowest to the topmost
    moves: int = 0
    groups: tuple[Group, ...] = ()  # of each piece; empty until the first join
    shape: complex = SQUARE  # of a cell

    @property
    def extent(self) -> complex:
        """The board's width and height."""
        return scaled(complex(self.cols, self.rows), self.shape)

    @property
    def solved(self) -> bool:
        return not self.loose

    @property
    def placed(self) -> int:
        return len(self.pieces) - len(self.loose)

    def row_col(self, slot: int) -> tuple[int, int]:
        return divmod(slot, self.cols)

    def centre(self, slot: int) -> Spot:
        home = self.home(slot)
        return Spot(TABLE, home.real, home.imag)

    def in_slots(self, place: complex) -> complex:
        """In columns and rows."""
        return complex(place.real / self.shape.real, place.imag / self.shape.imag)

    def is_free(self, slot: int) -> bool:
        return self.pieces[slot].fit != "locked"

    def is_edge(self, piece: int) -> bool:
        row, col = self.row_col(piece)
        return row in (0, self.rows - 1) or col in (0, self.cols - 1)

    def home(self, piece: int) -> complex:
        """The centre of its slot."""
        shape = self.shape
        return complex((piece % self.cols + 0.5) * shape.real, (piece // self.cols + 0.5) * shape.imag)

    def group(self, piece: int) -> Group:
        return self.groups[piece] if self.groups else (piece,)

    def neighbours(self, piece: int) -> Iterator[int]:
        cols = self.cols
        if piece % cols:
            yield piece - 1
        if (piece + 1) % cols:
            yield piece + 1
        if piece >= cols:
            yield piece - cols
        if piece + cols < len(self.pieces):
            yield piece + cols
