"""Repaints only where this frame's list of images differs from the last one's."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.jigsaw.shapes import faded
from game.paint import merged


class Image(NamedTuple):
    """A surface at a place, in device px. The surface's pixels must never change."""

    surface: Surface
    x: int
    y: int
    alpha: int = 255

    @property
    def rect(self) -> Rect:
        return self.surface.get_rect(topleft=(self.x, self.y))


def image(surface: Surface, corner: complex, opacity: float = 1) -> Image:
    return Image(surface, round(corner.real), round(corner.imag), round(255 * min(max(opacity, 0), 1)))


def centred(surface: Surface, centre: complex, opacity: float = 1) -> Image:
    return image(surface, centre - complex(*surface.size) / 2, opacity)


class _Layer:
    def __init__(self) -> None:
        self._images: list[Image] = []
        self._rects: list[Rect] = []

    def replace(self, images: list[Image]) -> list[Rect]:
        """Returns where the layer changed. The same list as last time costs nothing."""
        old = self._images
        if images is old:
            return []
        self._images, self._rects = images, [each.rect for each in images]
        kept = set(old) & set(images)
        before, after = ([each for each in order if each in kept] for order in (old, images))
        restacked = [a for a, b in zip(before, after, strict=False) if a != b]
        return [each.rect for each in (*(set(old) ^ set(images)), *restacked)]

    def paint(self, surface: Surface, area: Rect) -> None:
        for index in area.collidelistall(self._rects):
            source, x, y, alpha = self._images[index]
            surface.blit(source if alpha == 255 else faded(source, 255, 255, 255, alpha), (x, y))


class Stage:
    """A backdrop, the images that lie still on it, and the few that move above those."""

    def __init__(self) -> None:
        self._backdrop: Surface | None = None
        self._still, self._moving = _Layer(), _Layer()

    def paint(
        self, surface: Surface, backdrop: Surface, still: list[Image], moving: list[Image], everything: bool
    ) -> list[Rect]:
        whole = surface.get_rect()
        changed = self._still.replace(still) + self._moving.replace(moving)
        if everything or backdrop is not self._backdrop:
            changed = [whole]
        self._backdrop = backdrop
        backdrop.set_alpha(None)  # so that blitting it is a plain copy
        dirty = merged(rect.clip(whole) for rect in changed)
        for area in dirty:
            surface.set_clip(area)
            surface.blit(backdrop, area, area)
            self._still.paint(surface, area)
            self._moving.paint(surface, area)
        surface.set_clip(None)
        return dirty
