"""Surfaces in the screen's pixel format, and the quick ways to fill them."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.paint.theme import Colour

# The byte order of a canvas's ImageData. The SIMD blitters also need equal masks on both sides.
_MASKS = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)


def layer(size: tuple[int, int]) -> Surface:
    """A transparent surface in the screen's pixel format. Make every surface with this."""
    return Surface(size, pygame.SRCALPHA, 32, _MASKS)


def faded(surface: Surface, red: int, green: int, blue: int, alpha: int) -> Surface:
    """A copy with each channel scaled by a share of 255. Blitting with `set_alpha` has no SIMD."""
    copy = surface.copy()
    copy.fill((red, green, blue, alpha), None, pygame.BLEND_RGBA_MULT)
    return copy


def opaque(surface: Surface) -> Surface:
    """The same surface with full alpha, which smooth scaling rounds down."""
    surface.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MAX)
    return surface


def premultiplied(colour: Colour, alpha: float) -> tuple[int, int, int, int]:
    red, green, blue = colour
    return int(red * alpha), int(green * alpha), int(blue * alpha), int(255 * alpha)


def from_alphas(alphas: bytes, size: tuple[int, int], colour: Colour) -> Surface:
    """All in one colour, with a byte of opacity for each pixel."""
    pixels = bytearray((*colour, 0)) * len(alphas)
    pixels[3::4] = alphas
    return pygame.image.frombytes(bytes(pixels), size, "RGBA")


def glow(radius: float, colour: Colour, strength: float = 1.0) -> Surface:
    """A disc of light that fades to nothing at its rim. Worked out small, since it has no detail."""
    return pygame.transform.smoothscale(_small_glow(colour, strength), (max(1, round(2 * radius)),) * 2)


@lru_cache(maxsize=32)
def _small_glow(colour: Colour, strength: float) -> Surface:
    half = 16
    alphas = (
        min(255, int(255 * strength * max(0.0, 1 - (x * x + y * y) / (half - 1) ** 2) ** 3))
        for y in range(-half, half + 1)
        for x in range(-half, half + 1)
    )
    return from_alphas(bytes(alphas), (2 * half + 1,) * 2, colour)


def middle_square(picture: Surface, side: int) -> Surface:
    middle = picture.subsurface(pygame.Rect(0, 0, 1, 1).fit(picture.get_rect()))
    return opaque(pygame.transform.smoothscale(middle, (side, side)))
