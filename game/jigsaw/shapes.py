"""Anti-aliased shapes, in device px. Points are complex numbers, x + yj."""

from itertools import pairwise

import pygame
from pygame import Color, Rect, Surface

from game.theme import Colour

# Strokes on a grid 4 wide and 8 high, a point being two digits: x, then y.
_DIGITS = (
    "10 30 41 47 38 18 07 01 10",
    "12 30 38",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 34 24 34 45 47 38 18 07",
    "38 30 06 46",
    "40 00 03 33 44 47 38 18 07",
    "30 10 01 07 18 38 47 44 33 03",
    "00 40 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "18 38 47 41 30 10 01 04 15 45",
)


def numeral(number: int, height: float) -> list[list[complex]]:
    """The strokes of a number, centred on 0. There is no font in the browser's pygame."""
    text, advance = str(number), 6.4
    middle = complex((len(text) - 1) * advance / 2 + 2, 4)
    return [
        [
            (complex(int(at[0]) + place * advance, int(at[1])) - middle) * height / 8
            for at in _DIGITS[int(digit)].split()
        ]
        for place, digit in enumerate(text)
    ]


def disc(surface: Surface, colour: Colour | Color, centre: complex, radius: float) -> None:
    pygame.draw.aacircle(surface, colour, (round(centre.real), round(centre.imag)), max(1, round(radius)))


def stroke(surface: Surface, colour: Colour | Color, points: list[complex], width: float) -> None:
    """A line with round ends and joins."""
    for a, b in pairwise(points):
        if a != b:
            side = (b - a) / abs(b - a) * 0.5j * (width - 1)
            corners = [(point.real, point.imag) for point in (a + side, b + side, b - side, a - side)]
            pygame.draw.polygon(surface, colour, [(x + 0.5, y + 0.5) for x, y in corners])
            pygame.draw.aalines(surface, colour, True, corners)
    if width >= 3:
        for point in points:
            disc(surface, colour, point, width / 2 - 0.4)


def rounded_box(surface: Surface, colour: Colour, rect: Rect, radius: float) -> None:
    corner = int(min(radius, rect.width / 2, rect.height / 2))
    for x in (rect.left + corner, rect.right - corner - 1):
        for y in (rect.top + corner, rect.bottom - corner - 1):
            disc(surface, colour, complex(x, y), corner)
    for part in (rect.inflate(-2 * corner, 0), rect.inflate(0, -2 * corner)):
        block(surface, colour, part)


def block(surface: Surface, colour: tuple[int, ...], rect: Rect | None = None) -> None:
    """As `Surface.fill`, which in wasm takes six times as long as these two passes with SIMD."""
    area = surface.get_clip() if rect is None else rect.clip(surface.get_clip())
    if area:
        surface.fill((0, 0, 0, 0), area, pygame.BLEND_RGBA_MIN)
        surface.fill(colour, area, pygame.BLEND_RGBA_MAX)


def faded(surface: Surface, red: int, green: int, blue: int, alpha: int) -> Surface:
    """A copy with each channel scaled by a share of 255. Blitting with `set_alpha` has no SIMD."""
    copy = surface.copy()
    copy.fill((red, green, blue, alpha), None, pygame.BLEND_RGBA_MULT)
    return copy
