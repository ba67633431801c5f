"""The picture behind a puzzle, cropped to its grid."""

import pygame
from pygame import Rect, Surface

from game.paint.surfaces import opaque


class Artwork:
    """Parts are scaled on demand, so a zoomed board never needs a whole picture of its own size."""

    def __init__(self, picture: Surface, cols: int, rows: int) -> None:
        self._picture, self._cols, self._rows = picture, cols, rows
        width, height = picture.get_size()
        self._cell = min(width / cols, height / rows)
        self._corner = (complex(width, height) - complex(cols, rows) * self._cell) / 2

    def part(self, first: complex, last: complex, side: int, smooth: bool = True) -> Surface:
        """What lies between two opposite corners, given in cells, at `side` px to a cell."""
        span = last - first
        size = round(abs(span.real) * side), round(abs(span.imag) * side)
        a, b = self._corner + first * self._cell, self._corner + last * self._cell
        left, right = sorted((round(a.real), round(b.real)))
        top, bottom = sorted((round(a.imag), round(b.imag)))
        area = Rect(left, top, max(right - left, 1), max(bottom - top, 1)).clamp(self._picture.get_rect())
        source = self._picture.subsurface(area.clip(self._picture.get_rect()))
        if not smooth:
            return pygame.transform.scale(source, size)
        if self._cell > 2.5 * side:  # averaging more than four samples a pixel costs time and adds little
            source = pygame.transform.scale(source, (2 * size[0], 2 * size[1]))
        return opaque(pygame.transform.smoothscale(source, size))

    def around(self, piece: int, first: complex, last: complex, side: int) -> Surface:
        """Likewise, with the corners measured from the middle of a piece."""
        row, col = divmod(piece, self._cols)
        middle = complex(col + 0.5, row + 0.5)
        return self.part(middle + first, middle + last, side)
