"""A picture is a floor with layers of stamps on it. Comparing it with the last one tells what to repaint."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.paint.surfaces import faded
from game.paint.theme import Colour


class Stamp(NamedTuple):
    """A sprite at a place, in device px. The sprite's pixels must never change."""

    sprite: Surface
    x: int
    y: int
    alpha: int = 255

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, *self.sprite.size)

    def within(self, area: Rect) -> "Stamp":
        """The part of it that lies there, which must be some."""
        if area.contains(self.rect):
            return self
        part = self.rect.clip(area)
        return Stamp(self.sprite.subsurface(part.move(-self.x, -self.y)), part.x, part.y, self.alpha)


def stamp(sprite: Surface, corner: complex, opacity: float = 1) -> Stamp:
    alpha = 255 if opacity >= 1 else round(255 * max(opacity, 0))
    return Stamp(sprite, round(corner.real), round(corner.imag), alpha)


def centred(sprite: Surface, centre: complex, opacity: float = 1) -> Stamp:
    return stamp(sprite, centre - complex(*sprite.size) / 2, opacity)


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the same pixels and do not overlap, so none is painted twice."""
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        if rect:
            apart.append(rect)
    return apart


class _Layer:
    def __init__(self) -> None:
        self.stamps: Sequence[Stamp] = ()
        self.rects: list[Rect] = []

    def replace(self, stamps: Sequence[Stamp]) -> list[Rect]:
        """Returns where the layer changed. The same list as last time costs nothing."""
        old = self.stamps
        if stamps is old:
            return []
        self.stamps, self.rects = stamps, [each.rect for each in stamps]
        changed = set(old).symmetric_difference(stamps)
        before, after = ([each for each in order if each not in changed] for order in (old, stamps))
        if before != after:
            changed.update(before[len(after) :], after[len(before) :])
            changed.update(*(pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]))
        return [each.rect for each in changed]


class Compositor:
    """`premultiplied` says how the colours of all its sprites are stored."""

    def __init__(self, premultiplied: bool = False) -> None:
        self._premultiplied = premultiplied
        self._ground: tuple[Colour, Stamp | None] | None = None
        self._still, self._moving = _Layer(), _Layer()

    def paint(
        self,
        surface: Surface,
        everything: bool,
        background: Colour,
        floor: Stamp | None,
        moving: Sequence[Stamp],
        still: Sequence[Stamp] = (),
    ) -> list[Rect]:
        """From the bottom: the background, an opaque floor, the stamps that seldom change, and the others."""

        def paint_floor(area: Rect) -> None:
            if not (floor and floor.rect.contains(area)):
                surface.fill(background)
            if floor:
                floor.sprite.set_alpha(None)  # so that blitting it is a plain copy
                surface.blit(floor.sprite, floor.rect)

        everything, self._ground = everything or self._ground != (background, floor), (background, floor)
        return self.paint_over(
            surface, paint_floor, [surface.get_rect()] if everything else [], moving, still
        )

    def paint_over(
        self,
        surface: Surface,
        paint_floor: Callable[[Rect], None],
        damage: Sequence[Rect],
        moving: Sequence[Stamp],
        still: Sequence[Stamp] = (),
    ) -> list[Rect]:
        """For a floor that paints itself, within the surface's clip. `damage` is where that has changed."""
        whole = surface.get_rect()
        changed = [*damage, *self._still.replace(still), *self._moving.replace(moving)]
        dirty = merged(rect.clip(whole) for rect in changed)
        for area in dirty:
            surface.set_clip(area)
            paint_floor(area)
            surface.set_clip(area)
            for layer in (self._still, self._moving):
                self._blit(surface, [layer.stamps[index] for index in area.collidelistall(layer.rects)])
        surface.set_clip(None)
        return dirty

    def _blit(self, surface: Surface, stamps: list[Stamp]) -> None:
        blend = pygame.BLEND_PREMULTIPLIED if self._premultiplied else 0
        for sprite, x, y, alpha in stamps:
            if alpha < 255:
                shade = alpha if self._premultiplied else 255
                sprite = faded(sprite, shade, shade, shade, alpha)
            surface.blit(sprite, (x, y), None, blend)
