"""The stand-in for a picture that did not come. Each cell bears its number under an arrow that points up."""

from itertools import pairwise

import pygame
from pygame import Color, Surface

from game.jigsaw.shapes import disc, numeral, stroke
from game.paint import layer
from game.rng import Rng

_SIDE = 1080
_INK, _PAPER = (28, 28, 52), (255, 253, 248)


def coloured_picture(cols: int, rows: int, seed: str) -> Surface:
    rng = Rng("colours", seed)
    cell = _SIDE // max(cols, rows)
    geometric, first_hue = rng.below(2), rng.uniform(0, 360)

    def colour(at: complex, lightness: float, shift: float = 0) -> Color:
        """The hue runs across the picture and the lightness down it. `at` is in px."""
        hue = (first_hue + shift + at.real / (cols * cell) * 150 + at.imag / (rows * cell) * 70) % 360
        return Color.from_hsla(hue, 58, lightness + 14 - at.imag / (rows * cell) * 18, 100)

    wash = layer((8, 8))
    for x in range(8):
        for y in range(8):
            wash.set_at((x, y), colour(complex(x * cols, y * rows) * cell / 7, 52))
    picture = pygame.transform.smoothscale(wash, (cols * cell, rows * cell))

    if geometric:
        for row in range(rows + 1):
            for col in range(cols + 1):
                at, half = complex(col, row) * cell, cell * rng.uniform(0.3, 0.42)
                for reach, tint in ((half, colour(at, 70, 25)), (half * 0.55, colour(at, 42, -35))):
                    if (row + col) % 2:
                        disc(picture, tint, at, reach)
                    else:
                        pygame.draw.rect(
                            picture, tint, (at.real - reach, at.imag - reach, 2 * reach, 2 * reach)
                        )
    else:
        for _ in range(9 + cols * rows // 4):
            ends = [
                complex(rng.random() * cols, rng.random() * rows) * cell * 1.6 - _SIDE * (0.3 + 0.3j)
                for _ in "abc"
            ]
            ribbon = [_along(ends, step / 24) for step in range(25)]
            tint = colour(
                complex(picture.get_rect().centerx, rng.random() * rows * cell),
                rng.uniform(40, 72),
                rng.uniform(-90, 90),
            )
            stroke(picture, tint, ribbon, _SIDE * rng.uniform(0.015, 0.07))

    for slot in range(cols * rows):
        row, col = divmod(slot, cols)
        _label(picture, slot + 1, complex(col + 0.5, row + 0.5) * cell, cell)
    return picture


def _along(curve: list[complex], share: float) -> complex:
    while len(curve) > 1:
        curve = [a + (b - a) * share for a, b in pairwise(curve)]
    return curve[0]


def _label(picture: Surface, number: int, centre: complex, cell: int) -> None:
    """A drop that points up, with the number in it. It stays clear of the sockets that tabs leave."""
    radius = cell * 0.235
    centre += 0.02j * cell
    tip = [centre + point * radius for point in (-0.62 - 0.72j, -1.42j, 0.62 - 0.72j)]
    pygame.draw.polygon(picture, _PAPER, [(point.real, point.imag) for point in tip])
    stroke(picture, _PAPER, tip, cell * 0.02)
    disc(picture, _PAPER, centre, radius)
    height = radius * (1.08 if number < 10 else 0.95 if number < 100 else 0.7)
    for line in numeral(number, height):
        stroke(picture, _INK, [centre + point for point in line], height * 0.175)
