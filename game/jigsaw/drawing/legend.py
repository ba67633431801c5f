"""The pictures in the help: pieces of the reader's own puzzle, doing what its lines say."""

from pygame import Surface

from game.jigsaw.cut import Cut
from game.jigsaw.drawing.hint import turn_badge
from game.jigsaw.drawing.materials import Material
from game.jigsaw.drawing.sprites import Look, draw_piece, draw_socket, transformed
from game.paint.artwork import Artwork
from game.paint.surfaces import layer
from game.paint.theme import Theme


def draw_lesson(lesson: str, picture: Surface, material: Material, theme: Theme, size: int) -> Surface:
    """`lesson` is place, turn or join."""
    cut, small, ratio = Cut(4, 4, "legend", varied=True), layer((size, size)), size / 90
    artwork, side, gold = Artwork(picture, cut.extent), round(size * 0.36), material.marks(theme).gold
    material.paint(small)

    def piece(number: int, turns: float = 0, height: float = 4) -> tuple[Surface, complex]:
        return transformed(draw_piece(Look(number, side, height=height), cut, artwork, ratio), 1, turns, True)

    sign = turn_badge(1, ratio)
    if lesson == "place":
        parts = [
            (draw_socket({Look(5, side): 0j}, cut, gold, ratio), 0.33 + 0.33j),
            (piece(5, 0, 8), 0.67 + 0.67j),
        ]
    elif lesson == "turn":
        parts = [(piece(5, -0.35), 0.4 + 0.58j), ((sign, complex(*sign.size) / 2), 0.76 + 0.24j)]
    else:
        parts = [(piece(5), 0.32 + 0.5j), (piece(6), 0.32 + 0.5j + side / size)]
    for (sprite, anchor), at in parts:
        corner = at * size - anchor
        small.blit(sprite, (round(corner.real), round(corner.imag)))
    return small
