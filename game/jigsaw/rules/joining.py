"""What becomes of a piece that is laid on the table: it locks, joins its neighbours, or just lies there."""

from math import ceil, floor

from game.jigsaw.cut import QUARTER_TURNS
from game.jigsaw.rules.state import TABLE, Group, Jigsaw, Piece, Spot, on_table
from game.paint.box import Box, around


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


def lay(
    jigsaw: Jigsaw, room: Box, piece: int, at: complex, turns: int, snap: float, may_join: bool
) -> tuple[dict[int, Piece], Group]:
    """The changes of a move that lays `piece` at `at`, and the group that it is then in."""
    group = jigsaw.group(piece)
    at = kept_inside(jigsaw, room, group, piece, at, turns)
    result = settle(jigsaw, piece, on_table(at), turns, snap)
    places = mates(jigsaw, piece, turns) if may_join and result.fit != "locked" else {}
    joined = [mate for mate, place in places.items() if abs(place - at) <= snap]
    if joined:
        met = places[max(joined, key=lambda mate: len(jigsaw.group(mate)))]
        joined = [mate for mate, place in places.items() if min(abs(place - at), abs(place - met)) <= snap]
        group += tuple(member for mate in joined for member in jigsaw.group(mate))
        spot = on_table(kept_inside(jigsaw, room, group, piece, met, turns))
        settled = settle(jigsaw, piece, spot, turns, snap)
        result = settled if settled.fit == "locked" else Piece(spot, turns)
    if len(group) == len(jigsaw.pieces):  # it settles on the board, wherever and however it lay
        result = Piece(jigsaw.centre(piece), 0, "locked")
    return {piece: result} | {mate: jigsaw.pieces[mate]._replace(fit="joined") for mate in joined}, group


def offsets(jigsaw: Jigsaw, group: Group, piece: int, turns: int) -> list[complex]:
    """From `piece` to each piece of its group."""
    turn = QUARTER_TURNS[turns]
    return [(jigsaw.home(member) - jigsaw.home(piece)) * turn for member in group]


def kept_inside(jigsaw: Jigsaw, room: Box, group: Group, piece: int, at: complex, turns: int) -> complex:
    """The nearest place for the piece at which all its group is in `room`."""
    extent = around(offsets(jigsaw, group, piece, turns))
    free = Box(room.x - extent.x, room.y - extent.y, room.width - extent.width, room.height - extent.height)
    return free.clamp(at)
