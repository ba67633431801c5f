"""Where a jigsaw stands, as a small picture."""

from pygame import Surface

from game.jigsaw.cut import Cut
from game.jigsaw.drawing.artwork import Artwork
from game.jigsaw.drawing.backdrop import paint_board
from game.jigsaw.drawing.sprites import Look, draw_piece
from game.jigsaw.play.layout import lay_out
from game.jigsaw.rules import TABLE, Jigsaw
from game.paint.surfaces import block, layer
from game.paint.theme import Theme


def draw_small(size: int, theme: Theme, jigsaw: Jigsaw, cut: Cut, picture: Surface) -> Surface:
    cols, rows, ratio = jigsaw.cols, jigsaw.rows, size / 240
    side = int(0.9 * size / max(cols, rows))
    origin = complex((size - cols * side) // 2, (size - rows * side) // 2)
    layout = lay_out(240, 240, ratio, cols, rows, may_page=False)
    artwork, small = Artwork(picture, cols, rows), layer((size, size))
    block(small, theme.background)
    paint_board(small, layout._replace(origin=origin / ratio, cell=side / ratio), theme, artwork)
    locked = [index for index in range(cols * rows) if not jigsaw.is_free(index)]
    for index in (*locked, *jigsaw.loose):
        spot, turns, fit = jigsaw.pieces[index]
        if spot.compartment == TABLE:
            sprite = draw_piece(
                Look(index, side, turns, 0 if fit == "locked" else 3), cut, artwork, ratio, theme
            )
            corner = origin + complex(spot.x, spot.y) * side - sprite.anchor
            small.blit(sprite.surface, (round(corner.real), round(corner.imag)))
    return small
