"""Deals the pieces, and reads and applies a move."""

from typing import Any

from game.jigsaw.cut import QUARTER_TURNS, SQUARE, scaled
from game.jigsaw.rules.spread import pitch_of, places_round
from game.jigsaw.rules.state import TABLE, Fit, Group, Jigsaw, Move, Piece, Spot, on_table
from game.rng import Rng

_FITS: dict[object, Fit] = {"loose": "loose", "wrong": "wrong", "locked": "locked", "joined": "joined"}
_FAR = 1e15
_LARGE_SCREEN = 1.8  # its width to its height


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
