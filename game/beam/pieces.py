"""Light, and the table of what each piece does to it."""

from collections.abc import Callable
from typing import NamedTuple

Cell = tuple[int, int]
Direction = tuple[int, int]

RIGHT: Direction = (1, 0)
LEFT: Direction = (-1, 0)
UP: Direction = (0, -1)
DOWN: Direction = (0, 1)
DIRECTIONS = (RIGHT, LEFT, UP, DOWN)

# A colour is a set of primaries, as bits. A source shines all three.
RED, GREEN, BLUE = PRIMARIES = (1, 2, 4)
WHITE = RED | GREEN | BLUE


class Ray(NamedTuple):
    cell: Cell
    direction: Direction
    colour: int


# Maps an incoming ray to the outgoing ones. The second argument finds a cell's twin: the other
# cell that holds the same piece.
Route = Callable[[Ray, Callable[[Cell], Cell]], list[Ray]]


class Piece(NamedTuple):
    kind: str
    route: Route
    turned: str = ""  # what a tap makes of it; empty if it cannot turn
    shines: Direction | None = None
    colour: int = 0  # what a filter passes or a target wants; a target of 0 takes any light
    angle: int = 0  # of a mirror or splitter, in degrees anticlockwise from level

    def is_lit_by(self, colour: int) -> bool:
        """Whether this target is content with all the light that it receives."""
        return colour == self.colour if self.colour else colour != 0


def _steer(*table: list[Direction]) -> Route:
    """A route from one row of outgoing directions for each of `DIRECTIONS`."""
    exits = dict(zip(DIRECTIONS, table, strict=True))
    return lambda ray, _: [Ray(ray.cell, direction, ray.colour) for direction in exits[ray.direction]]


def _tint(colour: int) -> Route:
    return lambda ray, _: [Ray(ray.cell, ray.direction, ray.colour & colour)] if ray.colour & colour else []


def _disperse(to_left: int, to_right: int) -> Route:
    """Green goes straight on. Left and right are the beam's own."""

    def route(ray: Ray, _: object) -> list[Ray]:
        cell, (dx, dy), colour = ray
        ways = ((to_left, (dy, -dx)), (GREEN, (dx, dy)), (to_right, (-dy, dx)))
        return [Ray(cell, direction, primary) for primary, direction in ways if colour & primary]

    return route


def _carry(ray: Ray, twin: Callable[[Cell], Cell]) -> list[Ray]:
    return [Ray(twin(ray.cell), ray.direction, ray.colour)]


def _pass(ray: Ray, _: object) -> list[Ray]:
    return [ray]


def _stop(ray: Ray, _: object) -> list[Ray]:
    return []


_RISING = _steer([UP], [DOWN], [RIGHT], [LEFT])
_FALLING = _steer([DOWN], [UP], [LEFT], [RIGHT])
_UPRIGHT = _steer([UP, DOWN], [UP, DOWN], [UP], [DOWN])
_LEVEL = _steer([RIGHT], [LEFT], [LEFT, RIGHT], [LEFT, RIGHT])

EMPTY, WALL = ".", "#"

PIECES: dict[str, Piece] = {
    EMPTY: Piece("empty", _pass),
    WALL: Piece("wall", _stop),
    "/": Piece("mirror", _RISING, turned="\\", angle=45),
    "\\": Piece("mirror", _FALLING, turned="/", angle=135),
    "Z": Piece("fixed", _RISING, angle=45),
    "N": Piece("fixed", _FALLING, angle=135),
    "|": Piece("splitter", _UPRIGHT, turned="-", angle=90),
    "-": Piece("splitter", _LEVEL, turned="|"),
    "p": Piece("prism", _disperse(RED, BLUE), turned="q"),
    "q": Piece("prism", _disperse(BLUE, RED), turned="p"),
    ">": Piece("source", _pass, shines=RIGHT),
    "<": Piece("source", _pass, shines=LEFT),
    "^": Piece("source", _pass, shines=UP),
    "v": Piece("source", _pass, shines=DOWN),
    "r": Piece("filter", _tint(RED), colour=RED),
    "g": Piece("filter", _tint(GREEN), colour=GREEN),
    "b": Piece("filter", _tint(BLUE), colour=BLUE),
    "*": Piece("target", _stop),
    "R": Piece("target", _stop, colour=RED),
    "G": Piece("target", _stop, colour=GREEN),
    "B": Piece("target", _stop, colour=BLUE),
    "Y": Piece("target", _stop, colour=RED | GREEN),
    "M": Piece("target", _stop, colour=RED | BLUE),
    "C": Piece("target", _stop, colour=GREEN | BLUE),
    "1": Piece("portal", _carry),
    "2": Piece("portal", _carry),
    "3": Piece("portal", _carry),
    "4": Piece("portal", _carry),
}


def symbols(kind: str) -> list[str]:
    return [symbol for symbol, piece in PIECES.items() if piece.kind == kind]


def primaries(colour: int) -> list[int]:
    return [primary for primary in PRIMARIES if colour & primary]
