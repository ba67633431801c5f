"""Drawing aids that both games share."""

from collections.abc import Iterable

import pygame

from game.theme import Colour

# The byte order of a canvas's ImageData. The SIMD blitters also need equal masks on both sides.
_MASKS = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)


def layer(size: tuple[int, int]) -> pygame.Surface:
    """A transparent surface in the screen's pixel format. Make every surface with this."""
    return pygame.Surface(size, pygame.SRCALPHA, 32, _MASKS)


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def glow(radius: float, colour: Colour, strength: float = 1.0) -> pygame.Surface:
    """A disc of light that fades to nothing at its rim. Worked out small, since it has no detail."""
    half = 16
    alphas = (
        min(255, int(255 * strength * max(0.0, 1 - (x * x + y * y) / (half - 1) ** 2) ** 3))
        for y in range(-half, half + 1)
        for x in range(-half, half + 1)
    )
    pixels = bytearray((*colour, 0)) * (2 * half + 1) ** 2
    pixels[3::4] = bytes(alphas)
    small = pygame.image.frombytes(bytes(pixels), (2 * half + 1,) * 2, "RGBA")
    return pygame.transform.smoothscale(small, (max(1, round(2 * radius)),) * 2)


def merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover the same pixels and do not overlap, so none is painted twice."""
    apart: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        if rect:
            apart.append(rect)
    return apart
