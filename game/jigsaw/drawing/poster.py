"""The picture that stands in for Jigsaw until it has loaded: a puzzle half done."""

from pygame import Surface

from game.jigsaw.cut import Cut
from game.jigsaw.drawing.backdrop import Ground
from game.jigsaw.drawing.materials import AT_FIRST
from game.jigsaw.drawing.sprites import Look, draw_piece, transformed
from game.paint.artwork import Artwork
from game.paint.surfaces import layer

_SIDE = 3
_LOCKED = (0, 1, 3, 6, 7)
# piece, its centre in cells, quarter turns, height
_LOOSE = ((2, 2.72 + 0.36j, 0.13, 5), (8, 2.66 + 2.62j, -0.17, 9))


def draw_poster(size: tuple[int, int], picture: Surface) -> Surface:
    ratio = min(size) / 320
    side = round(min(size) / (_SIDE + 1))
    origin = (complex(*size) - complex(side, side) * _SIDE) / 2
    cut = Cut(_SIDE, _SIDE, "poster", varied=True)
    artwork = Artwork(picture, cut.extent)
    poster = layer(size)
    # It is dark like the rest of a cover, and has no grain, which would not compress.
    Ground(artwork.extent, AT_FIRST, artwork, has_grain=False).paint(poster, origin, side, ratio)
    locked = [(piece, cut.home(piece), 0.0, 0) for piece in _LOCKED]
    for piece, centre, turns, height in (*locked, *_LOOSE):
        sprite = draw_piece(Look(piece, side, height=height), cut, artwork, ratio)
        sprite = transformed(sprite, 1, turns, smooth=True)
        corner = origin + centre * side - sprite.anchor
        poster.blit(sprite.surface, (round(corner.real), round(corner.imag)))
    return poster
