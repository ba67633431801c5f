"""A puzzle in a layout: where each piece is drawn, and the moves and hints that follow from it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.jigsaw import rules
from game.jigsaw.cut import QUARTER_TURNS, Cut, distance_outside
from game.jigsaw.play.layout import Box, Layout, square
from game.jigsaw.rules import TABLE, Jigsaw, Move, Piece, Spot

_CLEARANCE = 0.58  # in piece sides; centres this far apart are not under each other's square
_SLOP = 7  # px by which a press may miss a shape
_FINGER = 22  # px; the least reach around a piece's centre, which makes a 44 px target
_TURNED_PENALTY = 50  # px


class Pose(NamedTuple):
    centre: complex
    size: float
    turns: float


class Arrangement:
    """Every loose piece is inside the canvas, and no piece covers the centre of another."""

    def __init__(self, jigsaw: Jigsaw, layout: Layout) -> None:
        self.jigsaw, self.layout = jigsaw, layout
        self.poses = [Pose(layout.point(spot), layout.size(spot), turns) for spot, turns, _ in jigsaw.pieces]
        self._pushed: list[int] = []
        above: dict[int | None, list[complex]] = {}
        for index in reversed(jigsaw.loose):
            others = above.setdefault(self.page(index), [])
            pose = self.poses[index]
            inside = layout.room(jigsaw.pieces[index].spot)
            wanted = inside.clamp(pose.centre)
            centre = _clear_point(wanted, pose.size * _CLEARANCE, inside, others)
            if centre != wanted:
                self._pushed.append(index)
            self.poses[index] = pose._replace(centre=centre)
            others.append(centre)

    def page(self, index: int) -> int | None:
        """The page of the tray that holds a piece; None if it is on the table."""
        compartment = self.jigsaw.pieces[index].spot.compartment
        return (
            None
            if compartment == TABLE
            else compartment // self.layout.tray.compartments
            if self.layout.paged
            else 0
        )

    def drop(self, index: int, spot: Spot) -> Move:
        return self._move("drop", index, spot, self.jigsaw.pieces[index].turns)

    def turn(self, index: int) -> Move:
        return self._move("turn", index, self._shown_spot(index), (self.jigsaw.pieces[index].turns + 1) % 4)

    def hint(self, among: Iterable[int]) -> int:
        def effort(index: int) -> float:
            centre, _, turns = self.poses[index]
            return abs(centre - self.layout.point(self.jigsaw.centre(index))) + (
                _TURNED_PENALTY if turns else 0
            )

        return min(among, key=effort)

    def piece_at(self, point: complex, shown: list[int], cut: Cut, forgiving: bool = True) -> int | None:
        """The piece of `shown` (lowest first) that a press at `point` means."""
        misses: dict[int, float] = {}
        for index in reversed(shown):
            centre, size, turns = self.poses[index]
            offset = point - centre
            if abs(offset) < size / 10:
                return index  # a neighbour's tab may lie over a centre, but never takes it away
            if _apart(point, centre) <= max(size, _FINGER):
                local = offset / size / QUARTER_TURNS[int(turns)]
                miss = distance_outside(cut.outline(index, 1), local) * size
                if miss == 0 or (forgiving and (miss <= _SLOP or _apart(point, centre) <= _FINGER)):
                    misses[index] = miss
        return min(misses, key=misses.__getitem__, default=None)

    def grips(self, index: int, cut: Cut) -> list[Box]:
        """Boxes that cover a piece's square and tabs: a touch that begins in one does not scroll the page."""
        centre, size, turns = self.poses[index]
        reach = max(size / 2 + _SLOP, _FINGER)
        if size * 0.75 <= reach:
            return [square(centre, reach)]
        tabs = [centre + tab * size * QUARTER_TURNS[int(turns)] for tab in cut.tabs(index)]
        return [square(centre, reach), *(square(tab, size * 0.13 + _SLOP) for tab in tabs)]

    def _move(self, kind: Literal["drop", "turn"], index: int, spot: Spot, turns: int) -> Move:
        """The move records the pieces that it pushes aside, so that they stay there."""
        played = (index, rules.settle(self.jigsaw, index, spot, turns, self.layout.snap))
        after = Arrangement(rules.apply(self.jigsaw, Move(kind, (played,))), self.layout)
        pushed = [
            (other, Piece(after._shown_spot(other), self.jigsaw.pieces[other].turns))
            for other in after._pushed
        ]
        return Move(kind, (played, *pushed))

    def _shown_spot(self, index: int) -> Spot:
        spot, centre, page = self.jigsaw.pieces[index].spot, self.poses[index].centre, self.page(index)
        if centre == self.layout.point(spot):
            return spot
        return self.layout.table_spot(centre) if page is None else self.layout.tray.spot(centre, page)


def _apart(a: complex, b: complex) -> float:
    return max(abs(a.real - b.real), abs(a.imag - b.imag))


def _clear_point(wanted: complex, clearance: float, room: Box, others: list[complex]) -> complex:
    """The point of `room` nearest to `wanted`, roughly, that keeps `clearance` from all `others`."""
    for point in _outwards(wanted, clearance * 0.55, room):
        if all(_apart(point, other) >= clearance for other in others):
            return point
    return wanted


def _outwards(start: complex, step: float, room: Box) -> Iterator[complex]:
    yield start
    for ring in range(1, int(max(room.width, room.height) / step) + 2):
        for along in sorted(range(-ring + 1, ring + 1), key=abs):
            for turn in QUARTER_TURNS:
                yield room.clamp(start + complex(along, ring) * turn * step)
