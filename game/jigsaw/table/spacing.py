"""Finds the pieces near a point, and a point clear of pieces."""

from collections.abc import Callable, Iterator
from math import floor

from game.jigsaw.cut import QUARTER_TURNS
from game.paint.box import Box

CLEARANCE = 0.58  # in piece sides; centres this far apart are not under each other's square


class Index:
    """Pieces' centres, sorted into squares of a side that suits the unit."""

    def __init__(self, side: float = 2) -> None:
        self.at: dict[int, complex] = {}
        self._side = side
        self._squares: dict[tuple[float, float], set[int]] = {}

    def put(self, piece: int, point: complex | None) -> None:
        side = self._side
        if (old := self.at.pop(piece, None)) is not None:
            self._squares[old.real // side, old.imag // side].remove(piece)
        if point is not None:
            self.at[piece] = point
            self._squares.setdefault((point.real // side, point.imag // side), set()).add(piece)

    def within(self, box: Box) -> list[int]:
        left, top, width, height = box
        right, bottom, side, squares, at = left + width, top + height, self._side, self._squares, self.at
        cols, rows = (range(floor(a / side), floor(b / side) + 1) for a, b in ((left, right), (top, bottom)))
        near = (
            at
            if len(cols) * len(rows) > len(at)
            else [piece for col in cols for row in rows for piece in squares.get((col, row), ())]
        )
        return [
            piece for piece in near if left <= at[piece].real <= right and top <= at[piece].imag <= bottom
        ]


def apart(a: complex, b: complex) -> float:
    return max(abs(a.real - b.real), abs(a.imag - b.imag))


def clear_point(wanted: complex, size: float, room: Box, is_clear: Callable[[complex], bool]) -> complex:
    """The clear point of `room` that is nearest to `wanted`, roughly, for a piece of this size."""
    return next(filter(is_clear, _outwards(wanted, size * CLEARANCE * 0.55, room)), wanted)


def _outwards(start: complex, step: float, room: Box) -> Iterator[complex]:
    yield start
    for ring in range(1, int(max(room.width, room.height) / step) + 2):
        for along in sorted(range(-ring + 1, ring + 1), key=abs):
            for turn in QUARTER_TURNS:
                yield room.clamp(start + complex(along, ring) * turn * step)
