"""A picture is a list of stamps. Comparing two lists tells what to repaint."""

from typing import NamedTuple

import pygame

from game.paint import merged
from game.theme import Colour


class Stamp(NamedTuple):
    sprite: pygame.Surface
    rect: tuple[int, int, int, int]
    blend: int = pygame.BLEND_PREMULTIPLIED


def stamp(sprite: pygame.Surface, x: float, y: float) -> Stamp:
    width, height = sprite.get_size()
    return Stamp(sprite, (round(x) - width // 2, round(y) - height // 2, width, height))


class Painter:
    """Stamps that stay from one picture to the next must keep their order.
    A first stamp that does not blend spares the background under it."""

    def __init__(self) -> None:
        self._painted: set[Stamp] = set()

    def paint(
        self, surface: pygame.Surface, stamps: list[Stamp], background: Colour, everything: bool
    ) -> list[pygame.Rect]:
        whole, wanted = surface.get_rect(), set(stamps)
        dirty = [whole] if everything else merged(whole.clip(old.rect) for old in wanted ^ self._painted)
        self._painted = wanted
        rects = [pygame.Rect(each.rect) for each in stamps]
        for area in dirty:
            surface.set_clip(area)
            if stamps[0].blend or not rects[0].contains(area):
                surface.fill(background)
            for index in area.collidelistall(rects):
                sprite, rect, blend = stamps[index]
                surface.blit(sprite, rect, None, blend)
        surface.set_clip(None)
        return dirty
