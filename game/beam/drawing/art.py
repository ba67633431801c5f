"""Sprites for one cell size and theme, each drawn when first wanted."""

from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec

import pygame

from game.beam.drawing.colours import colours_for
from game.paint.shapes import Pen
from game.paint.theme import Theme

_MAX_PIXELS = 6_000_000  # past this, all are dropped and those in use drawn again

Arguments = ParamSpec("Arguments")


class Art:
    def __init__(self, cell: int, theme: Theme) -> None:
        self.cell = cell
        self.colours = colours_for(theme)
        self._sprites: dict[Hashable, pygame.Surface] = {}
        self._pixels = 0

    def pen(self, cells: float = 1.0) -> Pen:
        return Pen.square(self.side(cells))

    def side(self, cells: float) -> int:
        """In pixels, and even, so that a sprite's centre falls exactly on a cell's."""
        return 2 * max(1, round(self.cell * cells / 2))

    def get(
        self,
        draw: Callable[Concatenate["Art", Arguments], pygame.Surface],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> pygame.Surface:
        key = (draw, args, *kwargs.items())
        if key not in self._sprites:
            sprite = draw(self, *args, **kwargs)
            if self._pixels > _MAX_PIXELS:
                self._sprites, self._pixels = {}, 0
            self._sprites[key] = sprite
            self._pixels += sprite.get_width() * sprite.get_height()
        return self._sprites[key]
