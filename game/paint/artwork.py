"""The picture behind a puzzle, cropped to its grid."""

from math import ceil, floor

import pygame
from pygame import Rect, Surface

from game.paint.surfaces import opaque


class Artwork:
    """Parts are scaled on demand, so a zoomed board never needs a whole picture of its own size."""

    def __init__(self, picture: Surface, extent: complex) -> None:
        """`extent` is the board's width and height, in cells."""
        self._picture, self.extent = picture, extent
        self.cell = min(picture.width / extent.real, picture.height / extent.imag)  # in the picture's pixels
        self._corner = (complex(*picture.size) - extent * self.cell) / 2

    def whole(self, side: float) -> Surface:
        return self.part(0j, self.extent, side)

    def part(self, first: complex, last: complex, side: float, smooth: bool = True) -> Surface:
        """What lies between two opposite corners, given in cells, at `side` px to a cell."""
        span = last - first
        size = max(1, round(abs(span.real) * side)), max(1, round(abs(span.imag) * side))
        a, b = self._corner + first * self.cell, self._corner + last * self.cell
        (left, right), (top, bottom) = sorted((a.real, b.real)), sorted((a.imag, b.imag))
        if smooth and side > 1.5 * self.cell and min(self._picture.size) > 1:
            return self._enlarged(left, top, size, side / self.cell)
        left, top = round(left), round(top)
        area = Rect(left, top, max(round(right) - left, 1), max(round(bottom) - top, 1))
        bounds = self._picture.get_rect()
        source = self._picture.subsurface(area.clamp(bounds).clip(bounds))
        if not smooth:
            return pygame.transform.scale(source, size)
        if self.cell > 2.5 * side:  # averaging more than four samples a pixel costs time and adds little
            source = pygame.transform.scale(source, (2 * size[0], 2 * size[1]))
        return opaque(pygame.transform.smoothscale(source, size))

    def _enlarged(self, left: float, top: float, size: tuple[int, int], scale: float) -> Surface:
        """To a fraction of the picture's pixel, or neighbouring parts would not meet."""
        spans = []
        for start, length, limit in zip((left - 0.5, top - 0.5), size, self._picture.size, strict=True):
            first = min(max(floor(start), 0), limit - 2)
            last = max(min(ceil(start + length / scale), limit - 1), first + 1)
            # smoothscale spans from the middle of its first pixel to the middle of its last.
            scaled = max(round((last - first) * scale), length)
            spans.append(
                (
                    first,
                    last - first + 1,
                    scaled,
                    min(max(round((start - first) * scale), 0), scaled - length),
                )
            )
        (x, y), source, scaled_size, corner = zip(*spans, strict=True)
        large = pygame.transform.smoothscale(self._picture.subsurface((x, y), source), scaled_size)
        return opaque(large.subsurface(corner, size))
