"""Where a jigsaw stands, as a small picture."""

from pygame import Surface

from game.jigsaw.cut import Cut
from game.jigsaw.drawing.backdrop import Ground
from game.jigsaw.drawing.draft import Squares
from game.jigsaw.drawing.sprites import Look, draw_piece
from game.jigsaw.rules import TABLE, Jigsaw
from game.paint.artwork import Artwork
from game.paint.surfaces import layer
from game.paint.theme import Theme

_SHAPELY_SIDE = 20  # px; smaller pieces are drawn as squares


def draw_thumbnail(size: int, theme: Theme, jigsaw: Jigsaw, cut: Cut, picture: Surface) -> Surface:
    cols, rows, ratio = jigsaw.cols, jigsaw.rows, size / 240
    side = int(0.9 * size / max(cols, rows))
    origin = complex((size - cols * side) // 2, (size - rows * side) // 2)
    artwork, small = Artwork(picture, cols, rows), layer((size, size))
    Ground(cols, rows, theme, artwork).paint(small, origin, side, ratio)
    locked = [index for index in range(cols * rows) if not jigsaw.is_free(index)]
    spots = ((index, jigsaw.pieces[index].spot) for index in (*locked, *jigsaw.loose))
    places = [(index, spot.point) for index, spot in spots if spot.compartment == TABLE]
    if side < _SHAPELY_SIDE:
        Squares(artwork, side).paint(small, jigsaw, places, origin)
        return small
    for index, place in places:
        _, turns, fit = jigsaw.pieces[index]
        sprite = draw_piece(Look(index, side, turns, 0 if fit == "locked" else 3), cut, artwork, ratio, theme)
        corner = origin + place * side - sprite.anchor
        small.blit(sprite.surface, (round(corner.real), round(corner.imag)))
    return small
