"""A finger hides a small piece, so a glass beside it shows the piece and what lies around it."""

import pygame
from pygame import Rect, Surface

from game.paint.shapes import rounded_box
from game.paint.surfaces import layer
from game.paint.theme import Theme

HIDDEN = 34  # CSS px; a piece smaller than this is lost under a fingertip
_SIDE, _CLEARANCE, _POWER = 104, 42, 1.7  # CSS px, CSS px from the finger, and how much it enlarges


class Loupe:
    def __init__(self, theme: Theme, ratio: float) -> None:
        self._side, self._gap = round(_SIDE * ratio), round(_CLEARANCE * ratio)
        self._rim = rim = layer((self._side,) * 2)
        self._inside = rim.get_rect().inflate((-2 * round(3 * ratio),) * 2)
        rounded_box(rim, theme.gold, rim.get_rect(), 5 * ratio)
        # Blending all of the rim, only to cover its middle, would double the cost of a drag.
        side, edge = self._side, self._inside.x
        self._bars = [
            bar
            for far in (0, side - edge)
            for bar in (Rect(0, far, side, edge), Rect(far, edge, edge, side - 2 * edge))
        ]

    def paint(self, surface: Surface, finger: complex) -> Rect:
        """Over what is on the surface: above the finger, or beside it where there is no room."""
        canvas, reach = surface.get_rect(), self._gap + self._side // 2
        x, y = round(finger.real), round(finger.imag)
        beside = x + reach if x < canvas.centerx else x - reach
        middle = (x, y - reach) if y >= self._gap + self._side else (beside, y)
        glass, seen = self._rim.get_rect(center=middle).clamp(canvas), self._inside.scale_by(1 / _POWER)
        seen.center = x, y
        view = surface.subsurface(seen.clamp(canvas).clip(canvas)).copy()
        if inside := self._inside.move(glass.topleft).clip(canvas):
            pygame.transform.scale(view, inside.size, surface.subsurface(inside))
        surface.blits((self._rim, bar.move(glass.topleft), bar) for bar in self._bars)
        return glass.clip(canvas)
