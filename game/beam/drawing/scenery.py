"""Each chapter's floor: its colours, and the motif on its tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from game.paint.theme import Colour


class Scenery(NamedTuple):
    plate: Colour
    tile: Colour
    trim: Colour  # of the rim and of the tiles' edges
    motif: Sequence[Sequence[complex]]  # lines, in cells from a tile's centre; a line of one point is a dot
    emblem: str  # the piece on the chapter's medal


def _ring(radius: float, corners: int, first: complex = -1j) -> list[complex]:
    return [radius * first * 1j ** (4 * corner / corners) for corner in range(corners + 1)]


def _spokes(radius: float, count: int) -> list[list[complex]]:
    return [[0j, tip] for tip in _ring(radius, count)[1:]]


_RIVETS = [[corner] for corner in _ring(0.5, 4, 1j**0.5)[1:]]
_SPECKS = [[-0.24 - 0.2j], [0.27 - 0.06j], [-0.05 + 0.27j]]
_WAVE = [[(step / 6 - 1) * 0.2 + 0.04j * (1j ** (step * 2 / 3)).imag for step in range(13)]]
_SPRIG = [[0.14j, 0j], [0j, -0.1 - 0.12j], [0j, 0.1 - 0.12j]]
_STROKES = [[-0.12 + 0.04j, 0.04 - 0.12j], [-0.04 + 0.12j, 0.12 - 0.04j]]
_RAYS = [[0.1j + 0.09 * way, 0.1j + 0.22 * way] for way in (-1j * 1j**-0.45, -1j, -1j * 1j**0.45)]

# No motif is a triangle, a disc or a square, since those stand for colours.
SCENERIES = (
    Scenery((16, 16, 34), (33, 37, 68), (74, 111, 165), [[0j]], "/"),
    Scenery((24, 16, 14), (52, 38, 32), (168, 122, 74), _RIVETS, "Z"),
    Scenery((14, 22, 14), (34, 50, 34), (108, 148, 84), _SPRIG, "|"),
    Scenery((17, 17, 20), (42, 42, 48), (132, 132, 144), _STROKES, "r"),
    Scenery((20, 11, 38), (45, 28, 78), (140, 96, 208), _SPECKS, "1"),
    Scenery((8, 24, 52), (20, 52, 98), (96, 160, 226), _spokes(0.17, 4), "\\"),
    Scenery((30, 12, 22), (64, 28, 46), (188, 96, 128), _spokes(0.1, 8), "*"),
    Scenery((8, 9, 13), (23, 26, 35), (150, 166, 196), _RAYS, "p"),
    Scenery((6, 22, 32), (14, 46, 62), (60, 156, 186), _WAVE, "M"),
    Scenery((5, 20, 20), (14, 42, 42), (84, 200, 164), _spokes(0.12, 6), "q"),
)
