"""The table round the board, and the places on it where pieces are laid out. Lengths are in cells."""

from math import ceil, floor

from game.jigsaw.cut import TAB
from game.paint.box import Box


def table_room(extent: complex) -> Box:
    """Where a centre may be: enough to lay out every piece, and to turn a group as long as the board."""
    margin = max(3, ceil(0.6 * max(extent.real, extent.imag)))
    return Box(-margin, -margin, extent.real + 2 * margin, extent.imag + 2 * margin)


def pitch_of(shape: complex) -> float:
    """Pieces this far apart do not touch, however they are turned."""
    return 1.02 + 2 * TAB * min(shape.real, shape.imag)


def places_round(extent: complex, pitch: float, aspect: float) -> list[complex]:
    """Clear of the board and of each other. The first ones fill a view of this width to height."""
    room, gap = table_room(extent), pitch / 2 + 0.15

    def lanes(length: float, margin: float) -> list[float]:
        beyond = [gap + step * pitch for step in range(floor((margin - gap) / pitch) + 1)]
        steps = floor((length + 2 * gap) / pitch)
        along = [(length + 2 * gap) * step / steps - gap for step in range(1, steps)]
        return [*(-each for each in beyond), *along, *(length + each for each in beyond)]

    def remoteness(place: complex) -> tuple[float, float]:
        way = place - extent / 2
        return round(max((abs(way.real) + gap) / aspect, abs(way.imag) + gap), 3), round(abs(way), 3)

    near = Box(0, 0, extent.real, extent.imag).inset(0.01 - gap)
    places = (complex(x, y) for y in lanes(extent.imag, -room.y) for x in lanes(extent.real, -room.x))
    return sorted((place for place in places if not near.holds(place)), key=remoteness)
