"""A picture of part of a world. Stretched, it stands in for what has yet to be drawn sharp."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface


class StretchedPreview(NamedTuple):
    surface: Surface
    origin: complex  # of the board in it
    side: float

    def shown_at(self, origin: complex, side: float) -> Rect:
        """Previews that abut are shown so, with no seam."""
        scale = side / self.side
        near, far = origin - self.origin * scale, origin + (complex(*self.surface.size) - self.origin) * scale
        x, y = round(near.real), round(near.imag)
        return Rect(x, y, round(far.real) - x, round(far.imag) - y)

    def stretch(self, onto: Surface, area: Rect, origin: complex, side: float) -> None:
        """Fills `area`, which must lie within `shown_at`."""
        scale = self.side / side
        corner = self.origin + (complex(*area.topleft) - origin) * scale
        part = Rect(round(corner.real), round(corner.imag), *(max(1, round(n * scale)) for n in area.size))
        bounds = self.surface.get_rect()
        source = self.surface.subsurface(part.clamp(bounds).clip(bounds))
        pygame.transform.scale(source, area.size, onto.subsurface(area))
