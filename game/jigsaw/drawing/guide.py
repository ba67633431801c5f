"""The faint picture on the board: washed out for a dark picture, and dimmed for a bright one."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.paint.theme import Colour

_PLAINLY_APART = 70  # levels of grey


class Guide(NamedTuple):
    """Every channel is scaled and lifted alike, so it has no colour cast."""

    scale: float
    lift: int

    @staticmethod
    def suited_to(colours: list[Colour]) -> "Guide":
        """The one from which more of the placed pieces plainly differ."""
        greys = sorted((2 * red + 5 * green + blue) / 8 for red, green, blue in colours)
        bright = max(1.0, greys[-len(greys) // 20])
        scale = min(max(84 / bright, 0.36), 0.6)  # a very dark picture has no contrast to spare
        pale = Guide(scale, min(round(232 - scale * bright), 178))

        def difference(guide: Guide) -> float:
            return sum(min(abs(grey * guide.scale + guide.lift - grey), _PLAINLY_APART) for grey in greys)

        return max(Guide(0.34, 10), pale, key=difference)

    def paint(self, surface: Surface, part: Surface, area: pygame.Rect) -> None:
        """It changes `part`, which is the picture as it would fill `area`."""
        part.fill((round(255 * self.scale),) * 3, None, pygame.BLEND_RGB_MULT)
        surface.fill((self.lift,) * 3, area)
        surface.blit(part, area, None, pygame.BLEND_RGB_ADD)
