"""The puzzle and its moves. Nothing here knows a pixel, so a move replays at any size.

A *piece* is a number: the one that belongs in row r and column c is `r * cols + c`, and so is its *slot*
on the board. A loose piece lies on the *table* (the board and what surrounds it) or in the *tray*,
near one of the tray's numbered *compartments*. Pieces that have *joined* are a *group*; so is a piece alone.
"""

from collections.abc import Iterator
from math import ceil, floor
from typing import Any, Literal, NamedTuple

from game.jigsaw.cut import QUARTER_TURNS, SQUARE, scaled
from game.jigsaw.spread import pitch_of, places_round
from game.rng import Rng

TABLE = -1
Fit = Literal["loose", "wrong", "locked", "joined"]  # the last only in a move
Group = tuple[int, ...]  # its first piece names it

_FITS: dict[object, Fit] = {"loose": "loose", "wrong": "wrong", "locked": "locked", "joined": "joined"}
_FAR = 1e15
_LARGE_SCREEN = 1.8  # its width to its height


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


def deal(
    cols: int, rows: int, turning: bool, seed: str, shape: complex = SQUARE, is_spread: bool = False
) -> Jigsaw:
    rng = Rng("deal", seed, cols, rows)
    in_order = list(range(cols * rows))
    compartments = in_order
    while compartments == in_order:
        compartments = rng.shuffled(in_order)
    spots = list(map(Spot, compartments))
    if is_spread:
        places = places_round(scaled(complex(cols, rows), shape), pitch_of(shape), _LARGE_SCREEN)
        spots = [on_table(places[compartment]) for compartment in compartments]
    pieces = tuple(Piece(spot, rng.below(4) if turning else 0) for spot in spots)
    return Jigsaw(cols, rows, pieces, tuple(in_order), shape=shape)


def parse_move(data: Any) -> Move:
    """A move as JSON has it: `[kind, [[piece, [[compartment, x, y], turns, fit]], …]]`."""
    kind, entries = data
    changes = {}
    # A long game has thousands to read before it can go on, so the checks are written out.
    for index, ((compartment, x, y), turns, fit) in entries:
        if not (
            type(index) is type(compartment) is type(turns) is int
            and compartment >= TABLE
            and 0 <= turns < 4
            and type(x) in (float, int)
            and type(y) in (float, int)
            and -_FAR < x < _FAR
            and -_FAR < y < _FAR
            and type(fit) is str
            and fit in _FITS
        ):
            raise ValueError(f"no piece can lie as {index!r:.40} does")
        changes[index] = Piece(Spot(compartment, float(x), float(y)), turns, _FITS[fit])
    if kind not in ("drop", "turn", "tidy") or not changes:
        raise ValueError("not a move")
    return Move(kind, tuple(changes.items()))


def apply(jigsaw: Jigsaw, move: Move) -> Jigsaw:
    return apply_all(jigsaw, [move])


def apply_all(jigsaw: Jigsaw, moves: list[Move]) -> Jigsaw:
    """Copies the pieces only once, which is most of a move's cost in a large puzzle."""
    pieces, loose = list(jigsaw.pieces), dict.fromkeys(jigsaw.loose)
    groups, count = jigsaw.groups, jigsaw.moves
    for move in moves:
        groups = _change(jigsaw, pieces, groups, move)
        if move.kind != "tidy":
            played, count = move.changes[0][0], count + 1
            if pieces[played].fit == "locked":
                for member in groups[played] if groups else (played,):
                    del loose[member]
            else:
                loose[played] = loose.pop(played)
    return Jigsaw(jigsaw.cols, jigsaw.rows, tuple(pieces), tuple(loose), count, groups, jigsaw.shape)


def _change(grid: Jigsaw, pieces: list[Piece], groups: tuple[Group, ...], move: Move) -> tuple[Group, ...]:
    """Puts `pieces` where the move leaves them, and gives their groups."""
    played, is_played = move.changes[0][0], move.kind != "tidy"
    for index, piece in move.changes:
        if not 0 <= index < len(pieces) or pieces[index].fit == "locked":
            raise ValueError(f"piece {index} is not loose")
        if piece.fit == "joined" and (
            not is_played or index == played or pieces[index].spot.compartment != TABLE
        ):
            raise ValueError(f"piece {index} cannot join")
    joined = []
    for index, piece in move.changes:
        if piece.fit == "joined":
            joined.append(index)
        elif piece.fit == "locked" and not (
            is_played and index == played and piece[:2] == (grid.centre(index), 0)
        ):
            raise ValueError(f"piece {index} cannot lock there")
        elif groups and len(groups[index]) > 1:
            _lay(grid, pieces, groups[index], index, piece)
        else:
            pieces[index] = piece
    return _join(grid, pieces, groups, played, joined) if joined else groups


def _lay(grid: Jigsaw, pieces: list[Piece], group: Group, index: int, piece: Piece) -> None:
    """Lays a group as the picture has it around piece `index`."""
    (compartment, x, y), turns, fit = piece
    if compartment != TABLE or fit == "wrong":
        raise ValueError(f"piece {index} cannot lie so with others")
    cols, first, turn = grid.cols, group[0], QUARTER_TURNS[turns]
    across, down = complex(grid.shape.real) * turn, grid.shape.imag * 1j * turn
    corner = complex(x, y) - index % cols * across - index // cols * down
    old, at = pieces[first], corner + first % cols * across + first // cols * down
    if old[1:] == (turns, fit) and old.spot.compartment == TABLE and abs(old.spot.point - at) < 1e-6:
        return  # then so are the rest
    new = tuple.__new__  # a third of the constructors' time, which is most of a long game's replay
    for member in group:
        at = corner + member % cols * across + member // cols * down
        pieces[member] = new(Piece, (new(Spot, (TABLE, at.real, at.imag)), turns, fit))


def _join(
    grid: Jigsaw, pieces: list[Piece], before: tuple[Group, ...], played: int, others: list[int]
) -> tuple[Group, ...]:
    groups: list[Group] = list(before or zip(range(len(pieces))))
    parts = {groups[index][0]: groups[index] for index in (*others, played)}
    whole: Group = ()
    for part in sorted(parts.values(), key=len, reverse=True):
        _lay(grid, pieces, part, played, pieces[played])
        whole += part
    for member in whole:
        groups[member] = whole
    return tuple(groups)


def settle(jigsaw: Jigsaw, index: int, spot: Spot, turns: int, snap: float) -> Piece:
    """What becomes of a piece that is dropped or turned at `spot`. `snap` is the snap distance in cells."""
    if spot.compartment != TABLE or turns:
        return Piece(spot, turns)
    first, last = (jigsaw.in_slots(spot.point + way * snap) for way in (-1 - 1j, 1 + 1j))
    rows, cols = (
        range(max(0, floor(start - 0.5)), min(count, ceil(end + 0.5)))
        for start, end, count in ((first.imag, last.imag, jigsaw.rows), (first.real, last.real, jigsaw.cols))
    )
    near = (slot for row in rows for col in cols if jigsaw.is_free(slot := row * jigsaw.cols + col))
    slot = min(near, key=lambda slot: abs(jigsaw.home(slot) - spot.point), default=index)
    distance = abs(jigsaw.home(slot) - spot.point)
    if slot == index and distance <= snap:
        return Piece(jigsaw.centre(slot), 0, "locked")
    if distance <= snap / 2 and len(jigsaw.group(index)) == 1:
        return Piece(jigsaw.centre(slot), 0, "wrong")
    return Piece(spot, 0)


def mates(jigsaw: Jigsaw, index: int, turns: int) -> dict[int, complex]:
    """A piece of each group that this one could join, and where this piece would then lie."""
    group, turn, found = jigsaw.group(index), QUARTER_TURNS[turns], {}
    for other in {each for member in group for each in jigsaw.neighbours(member)}.difference(group):
        spot, its_turns, fit = jigsaw.pieces[other]
        if spot.compartment == TABLE and its_turns == turns and fit != "locked":
            found[jigsaw.group(other)[0]] = spot.point + (jigsaw.home(index) - jigsaw.home(other)) * turn
    return found


def tidy(jigsaw: Jigsaw, edges_first: bool = False) -> Move | None:
    """Every loose piece that is alone goes back to the tray, which closes its gaps. None if it is tidy."""

    def rank(index: int) -> tuple[bool, bool, Spot]:
        spot = jigsaw.pieces[index].spot
        return edges_first and not jigsaw.is_edge(index), spot.compartment == TABLE, spot

    alone = (index for index in jigsaw.loose if len(jigsaw.group(index)) == 1)
    changes = tuple(
        (index, Piece(Spot(compartment), jigsaw.pieces[index].turns))
        for compartment, index in enumerate(sorted(alone, key=rank))
        if jigsaw.pieces[index].spot != Spot(compartment)
    )
    return Move("tidy", changes) if changes else None
