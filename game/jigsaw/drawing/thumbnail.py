"""Small pictures: of where a jigsaw stands, and of a cut."""

from collections.abc import Generator

from pygame import Surface

from game.jigsaw.cut import Cut
from game.jigsaw.drawing.backdrop import Ground
from game.jigsaw.drawing.draft import Squares
from game.jigsaw.drawing.padding import padded
from game.jigsaw.drawing.seams import draw_seams
from game.jigsaw.drawing.sprites import Look, draw_piece
from game.jigsaw.drawing.stand_in import coloured_picture
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import TABLE, Jigsaw
from game.paint.artwork import Artwork
from game.paint.box import on_pixel
from game.paint.surfaces import layer
from game.paint.theme import Theme

_SHAPELY_SIDE = 20  # px; smaller pieces are drawn as squares


def draw_thumbnail(
    puzzle: JigsawPuzzle, jigsaw: Jigsaw, size: int, _theme: Theme, picture: Surface | None
) -> Surface:
    cut, picture = (
        puzzle.cut(),
        picture or coloured_picture(puzzle.cols, puzzle.rows, puzzle.seed, puzzle.shape),
    )
    picture = padded(picture, puzzle.cols, puzzle.rows) if puzzle.is_padded else picture
    extent, ratio = jigsaw.extent, size / 240
    side = max(1, int(0.9 * size / max(extent.real, extent.imag)))
    origin = on_pixel((complex(size, size) - extent * side) / 2, 1)
    artwork, small = Artwork(picture, extent), layer((size, size))
    Ground.under(artwork).paint(small, origin, side, ratio)
    locked = [index for index in range(len(jigsaw.pieces)) if not jigsaw.is_free(index)]
    spots = ((index, jigsaw.pieces[index].spot) for index in (*locked, *jigsaw.loose))
    places = [(index, spot.point) for index, spot in spots if spot.compartment == TABLE]
    if side < _SHAPELY_SIDE:
        Squares(artwork, side).paint(small, jigsaw, places, origin)
        return small
    for index, place in places:
        _, turns, fit = jigsaw.pieces[index]
        sprite = draw_piece(Look(index, side, turns, 0 if fit == "locked" else 3), cut, artwork, ratio)
        corner = origin + place * side - sprite.anchor
        small.blit(sprite.surface, (round(corner.real), round(corner.imag)))
    return small


def draw_cut(room: complex, cut: Cut, picture: Surface) -> Generator[None, None, Surface]:
    """The picture with its seams, as large as fits `room`. It yields between pieces."""
    side = min(room.real / cut.extent.real, room.imag / cut.extent.imag)
    whole = Artwork(picture, cut.extent).whole(side)
    yield from draw_seams(whole, cut, 220 if side > _SHAPELY_SIDE else 140, min(1 + side / 40, 4), samples=2)
    return whole
