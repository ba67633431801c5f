"""The pieces on the table, in cells: where each is shown, and which lies over which."""

from collections.abc import Iterable

from game.jigsaw.rules import TABLE, Jigsaw
from game.jigsaw.table.spacing import CLEARANCE, Index, clear_point
from game.paint.box import Box, square


class Tabletop:
    """A piece that was left outside `room`, on a screen of another shape, is shown inside it."""

    def __init__(self, jigsaw: Jigsaw, room: Box) -> None:
        self.jigsaw, self.room = jigsaw, room
        self._index = Index()
        self.at, self.within = self._index.at, self._index.within
        self._strays: set[int] = set()
        self._ranks = {jigsaw.group(piece)[0]: rank for rank, piece in enumerate(jigsaw.loose)}
        self._top = len(jigsaw.loose)
        self.show(jigsaw, set(range(len(jigsaw.pieces))))

    def show(self, jigsaw: Jigsaw, changed: set[int]) -> set[int]:
        """Gives those that may now be shown elsewhere."""
        self.jigsaw, changed, self._strays = jigsaw, changed | self._strays, set()
        room = self.room.inset(-1e-3)
        for piece in changed:
            spot, _, fit = jigsaw.pieces[piece]
            point = complex(spot.x, spot.y) if spot.compartment == TABLE else None
            if point is not None and fit != "locked" and not room.holds(point) and self.is_alone(piece):
                self._strays.add(piece)
                point = None
            self._index.put(piece, point)
        for piece in sorted(self._strays):
            wanted = self.room.clamp(jigsaw.pieces[piece].spot.point)
            self._index.put(piece, clear_point(wanted, 1, self.room, lambda at: not self.crowd(at)))
        if jigsaw.loose and jigsaw.loose[-1] in changed:
            self._top += 1
            self._ranks[jigsaw.group(jigsaw.loose[-1])[0]] = self._top
        return changed

    def is_alone(self, piece: int) -> bool:
        return len(self.jigsaw.group(piece)) == 1

    def crowd(self, point: complex, size: int = 1) -> list[int]:
        """The loose pieces, of groups of this size, that would hide the centre of a piece at `point`."""
        jigsaw, near = self.jigsaw, self.within(square(point, CLEARANCE - 1e-3))
        return [piece for piece in near if jigsaw.is_free(piece) and len(jigsaw.group(piece)) == size]

    def stacked(self, pieces: Iterable[int]) -> list[int]:
        """From the lowest up. A smaller group lies over a larger one, which so can never hide it."""
        jigsaw, ranks = self.jigsaw, self._ranks

        def height(piece: int) -> tuple[int, ...]:
            if jigsaw.pieces[piece].fit == "locked":
                return 0, piece
            group = jigsaw.group(piece)
            return 1, -len(group), ranks.get(group[0], 0), group[0], piece

        return sorted(pieces, key=height)
