"""Lays pieces on the table, and pushes aside those that they would hide."""

from typing import Literal

from game.jigsaw.cut import QUARTER_TURNS
from game.jigsaw.rules import Group, Move, Piece, joining, on_table
from game.jigsaw.table.spacing import CLEARANCE, Index, apart, clear_point
from game.jigsaw.table.tabletop import Tabletop
from game.paint.box import square

Kind = Literal["drop", "turn"]


def lay(
    kind: Kind, table: Tabletop, piece: int, at: complex, turns: int, snap: float, may_join: bool
) -> Move:
    changes, group = joining.lay(table.jigsaw, table.room, piece, at, turns, snap, may_join)
    if changes[piece].fit != "locked":
        _uncover(table, changes, {piece: group})
    return Move(kind, tuple(changes.items()))


def shift(table: Tabletop, places: dict[int, complex], turn: int = 0) -> Move:
    """Of several groups at once, each given by one piece. They only move or turn: none locks or joins."""
    jigsaw, changes = table.jigsaw, {}
    for piece, at in places.items():
        turns = (jigsaw.pieces[piece].turns + turn) % 4
        changes[piece] = Piece(on_table(_inside(table, jigsaw.group(piece), piece, at, turns)), turns)
    _uncover(table, changes, {piece: jigsaw.group(piece) for piece in places})
    return Move("drop", tuple(changes.items()))


def _inside(table: Tabletop, group: Group, piece: int, at: complex, turns: int) -> complex:
    return joining.kept_inside(table.jigsaw, table.room, group, piece, at, turns)


def _uncover(table: Tabletop, changes: dict[int, Piece], laid: dict[int, Group]) -> None:
    """Adds to `changes` what the groups just laid would hide, pushed aside."""
    moved = {member for group in laid.values() for member in group}
    singles = Index()

    def is_clear(at: complex) -> bool:
        return not singles.within(square(at, CLEARANCE - 1e-3)) and moved.issuperset(table.crowd(at))

    def put(piece: int, wanted: complex) -> complex:
        singles.put(piece, at := clear_point(wanted, 1, table.room, is_clear))
        return at

    hidden: list[int] = []
    for piece, group in laid.items():
        spot, turns, _ = changes[piece]
        if len(group) > 1:
            places = [spot.point + offset for offset in joining.offsets(table.jigsaw, group, piece, turns)]
            changes.update(_pushed_groups(table, places, moved))
        elif singles.within(square(spot.point, CLEARANCE - 1e-3)):
            changes[piece] = Piece(on_table(put(piece, spot.point)), turns)
        else:
            singles.put(piece, spot.point)
            hidden += [other for other in table.crowd(spot.point) if other not in moved]
    moved.update(hidden)
    for piece in dict.fromkeys(hidden):
        changes[piece] = Piece(on_table(put(piece, table.at[piece])), table.jigsaw.pieces[piece].turns)


def _pushed_groups(table: Tabletop, places: list[complex], moved: set[int]) -> dict[int, Piece]:
    """Only a group of the same size can be wholly hidden."""
    jigsaw, pushed = table.jigsaw, {}
    for other in table.crowd(places[0], len(places)):
        group, turns = jigsaw.group(other), jigsaw.pieces[other].turns
        if other not in moved and all(
            any(apart(table.at[member], at) < CLEARANCE for at in places) for member in group
        ):
            ways = (
                _inside(table, group, other, table.at[other] + (1 + 1j) * way, turns) for way in QUARTER_TURNS
            )
            pushed[other] = Piece(on_table(max(ways, key=lambda at: abs(at - places[0]))), turns)
    return pushed
