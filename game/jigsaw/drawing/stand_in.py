"""The stand-in for a picture that did not come. Each cell bears its number under an arrow that points up."""

from itertools import pairwise

import pygame
from pygame import Color, Surface

from game.jigsaw.cut import SQUARE
from game.paint.numerals import numeral
from game.paint.shapes import Pen
from game.paint.surfaces import layer, opaque
from game.paint.theme import Colour
from game.rng import Rng

_SIDE, _LEAST_CELL = 1080, 40  # px
_INK, _PAPER = (28, 28, 52), (255, 253, 248)


def coloured_picture(cols: int, rows: int, seed: str, shape: complex = SQUARE) -> Surface:
    rng = Rng("colours", seed)
    cell = max(_SIDE // max(cols, rows), _LEAST_CELL)
    geometric, first_hue = rng.below(2), rng.uniform(0, 360)

    def colour(at: complex, lightness: float, shift: float = 0) -> Colour:
        """The hue runs across the picture and the lightness down it. `at` is in px."""
        hue = (first_hue + shift + at.real / (cols * cell) * 150 + at.imag / (rows * cell) * 70) % 360
        red, green, blue, _ = Color.from_hsla(hue, 58, lightness + 14 - at.imag / (rows * cell) * 18, 100)
        return red, green, blue

    wash = layer((8, 8))
    for x in range(8):
        for y in range(8):
            wash.set_at((x, y), colour(complex(x * cols, y * rows) * cell / 7, 52))
    pen = Pen((cols * cell, rows * cell), samples=2 if cell > 60 else 1, paper=wash)

    if geometric:
        for row in range(rows + 1):
            for col in range(cols + 1):
                at, half = complex(col, row) * cell, cell * rng.uniform(0.3, 0.42)
                for reach, tint in ((half, colour(at, 70, 25)), (half * 0.55, colour(at, 42, -35))):
                    if (row + col) % 2:
                        pen.disc(tint, reach, at)
                    else:
                        pen.box(tint, (2 * reach, 2 * reach), 0, (at.real, at.imag))
    else:
        for _ in range(9 + min(cols * rows // 4, 30)):
            ends = [
                complex(rng.random() * cols, rng.random() * rows) * cell * 1.6 - _SIDE * (0.3 + 0.3j)
                for _ in "abc"
            ]
            ribbon = [_along(ends, step / 24) for step in range(25)]
            tint = colour(
                complex(cols * cell // 2, rng.random() * rows * cell),
                rng.uniform(40, 72),
                rng.uniform(-90, 90),
            )
            pen.line(tint, ribbon, _SIDE * rng.uniform(0.015, 0.07))

    for slot in range(cols * rows):
        row, col = divmod(slot, cols)
        _label(pen, slot + 1, complex(col + 0.5, row + 0.5) * cell, cell)
    size = round(cols * cell * shape.real), round(rows * cell * shape.imag)
    return opaque(pygame.transform.smoothscale(pen.finish(), size))


def _along(curve: list[complex], share: float) -> complex:
    while len(curve) > 1:
        curve = [a + (b - a) * share for a, b in pairwise(curve)]
    return curve[0]


def _label(pen: Pen, number: int, centre: complex, cell: int) -> None:
    """A drop that points up, with the number in it. It stays clear of the sockets that tabs leave."""
    radius = cell * 0.235
    centre += 0.02j * cell
    tip = [centre + point * radius for point in (-0.62 - 0.72j, -1.42j, 0.62 - 0.72j)]
    pen.polygon(_PAPER, tip)
    pen.line(_PAPER, tip, cell * 0.02)
    pen.disc(_PAPER, radius, centre)
    height = radius * (1.08 if number < 10 else 0.95 if number < 100 else 0.7 if number < 1000 else 0.56)
    for line in numeral(number, height):
        pen.line(_INK, [centre + point for point in line], height * 0.175)
