"""The puzzle and its moves. Nothing here knows a pixel, so a move replays at any size.

A *piece* is a number: the one that belongs in row r and column c is `r * cols + c`, and so is its *slot*
on the board. A loose piece lies on the *table* (the board and what surrounds it) or in the *tray*,
near one of the tray's numbered *compartments*.
"""

from typing import Any, Literal, NamedTuple

from game.checks import expect
from game.rng import Rng

TABLE = -1
Fit = Literal["loose", "wrong", "locked"]


class Spot(NamedTuple):
    """Where a piece's centre is: on the table, in cells from the board's top left corner,
    or in the tray, in compartments from the middle of its own."""

    bay: int  # the released name of `compartment`
    x: float = 0.0
    y: float = 0.0

    @property
    def compartment(self) -> int:
        return self.bay


class Piece(NamedTuple):
    spot: Spot
    turns: int  # quarter turns clockwise from upright
    fit: Fit = "loose"


class Move(NamedTuple):
    """The result of an action: each piece that changed, as it is afterwards. The first is the one played."""

    kind: Literal["drop", "turn", "tidy"]
    changes: tuple[tuple[int, Piece], ...]


class Jigsaw(NamedTuple):
    cols: int
    rows: int
    pieces: tuple[Piece, ...]
    loose: tuple[int, ...]  # the pieces that are not locked, from the lowest to the topmost
    moves: int = 0

    @property
    def solved(self) -> bool:
        return not self.loose

    def row_col(self, slot: int) -> tuple[int, int]:
        return divmod(slot, self.cols)

    def centre(self, slot: int) -> Spot:
        row, col = self.row_col(slot)
        return Spot(TABLE, col + 0.5, row + 0.5)

    def is_free(self, slot: int) -> bool:
        return self.pieces[slot].fit != "locked"

    def is_edge(self, piece: int) -> bool:
        row, col = self.row_col(piece)
        return row in (0, self.rows - 1) or col in (0, self.cols - 1)


def deal(cols: int, rows: int, turning: bool, seed: str) -> Jigsaw:
    rng = Rng("deal", seed, cols, rows)
    in_order = list(range(cols * rows))
    compartments = in_order
    while compartments == in_order:
        compartments = rng.shuffled(in_order)
    pieces = tuple(Piece(Spot(compartment), rng.below(4) if turning else 0) for compartment in compartments)
    return Jigsaw(cols, rows, pieces, tuple(in_order))


def parse_move(data: Any) -> Move:
    """A move as JSON has it: `[kind, [[piece, [[compartment, x, y], turns, fit]], …]]`."""
    kind, entries = data
    changes = {}
    for index, ((compartment, x, y), turns, fit) in entries:
        spot = Spot(expect(compartment, int), expect(x, float), expect(y, float))
        if (
            compartment < TABLE
            or expect(turns, int) not in range(4)
            or fit not in ("loose", "wrong", "locked")
        ):
            raise ValueError(f"no piece can lie as {index} does")
        changes[expect(index, int)] = Piece(spot, turns, fit)
    if kind not in ("drop", "turn", "tidy") or not changes:
        raise ValueError("not a move")
    return Move(kind, tuple(changes.items()))


def apply(jigsaw: Jigsaw, move: Move) -> Jigsaw:
    pieces = list(jigsaw.pieces)
    for index, piece in move.changes:
        if index not in jigsaw.loose:
            raise ValueError(f"piece {index} is not loose")
        locks_in_play = move.kind != "tidy" and (index, piece) == move.changes[0]
        if piece.fit == "locked" and not (locks_in_play and piece[:2] == (jigsaw.centre(index), 0)):
            raise ValueError(f"piece {index} cannot lock there")
        pieces[index] = piece
    if move.kind == "tidy":
        return jigsaw._replace(pieces=tuple(pieces))
    played = move.changes[0][0]
    loose = [index for index in jigsaw.loose if index != played]
    if pieces[played].fit != "locked":
        loose.append(played)
    return jigsaw._replace(pieces=tuple(pieces), loose=tuple(loose), moves=jigsaw.moves + 1)


def settle(jigsaw: Jigsaw, index: int, spot: Spot, turns: int, snap: float) -> Piece:
    """What becomes of a piece that is dropped or turned at `spot`. `snap` is the snap distance in cells."""
    if spot.compartment != TABLE or turns:
        return Piece(spot, turns)
    slot = min(jigsaw.loose, key=lambda slot: _distance(jigsaw.centre(slot), spot))
    distance = _distance(jigsaw.centre(slot), spot)
    if slot == index and distance <= snap:
        return Piece(jigsaw.centre(slot), 0, "locked")
    if distance <= snap / 2:
        return Piece(jigsaw.centre(slot), 0, "wrong")
    return Piece(spot, 0)


def tidy(jigsaw: Jigsaw, edges_first: bool = False) -> Move | None:
    """Every loose piece goes back to the tray, which closes its gaps. None if it is tidy already."""

    def rank(index: int) -> tuple[bool, bool, Spot]:
        spot = jigsaw.pieces[index].spot
        return edges_first and not jigsaw.is_edge(index), spot.compartment == TABLE, spot

    changes = tuple(
        (index, Piece(Spot(compartment), jigsaw.pieces[index].turns))
        for compartment, index in enumerate(sorted(jigsaw.loose, key=rank))
        if jigsaw.pieces[index].spot != Spot(compartment)
    )
    return Move("tidy", changes) if changes else None


def _distance(a: Spot, b: Spot) -> float:
    return abs(complex(a.x - b.x, a.y - b.y))
