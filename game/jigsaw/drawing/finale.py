"""The win: the seams melt, the picture grows to fill the canvas, and a shine passes over it."""

import pygame
from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.drawing import effects
from game.jigsaw.drawing.backdrop import BEYOND
from game.paint.compositor import Compositor, Stamp
from game.paint.showcase import afterglow, enlarged
from game.paint.surfaces import opaque
from game.paint.tween import ease_out
from game.play.context import Context

LANDING_SECONDS = 0.35  # for the last piece to lock, before this begins
MELT_SECONDS, _GROW_SECONDS = 0.45, 0.6


class Finale:
    """`source` is where the picture lay. With `start` None it shows only the end.
    The canvas may change size meanwhile, to make room for the result.
    What is as large as the canvas is drawn on the canvas itself, and copied from there in strips."""

    def __init__(self, context: Context, picture: Surface, source: Rect, start: float | None) -> None:
        self._context, self._picture, self._source = context, picture, source
        self._start = context.now - 60 if start is None else start
        self._compositor = Compositor()
        # The jigsaw as it was last drawn, and what covers it.
        self._melting: tuple[list[Stamp], list[Stamp]] | None = None
        self._end: tuple[list[Stamp], Surface, Rect] | None = None  # the glow, the picture, and its place
        self._size = 0, 0  # of the canvas that the end was fitted to
        self._effects: list[effects.Effect] = []

    def update(self, now: float) -> float | None:
        self._effects = [effect for effect in self._effects if now < effect.end]
        return NEXT_FRAME if self._effects or now < self._arrival else None

    @property
    def _arrival(self) -> float:
        return self._start + MELT_SECONDS + _GROW_SECONDS

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        now, melt = self._context.now, (self._context.now - self._start) / MELT_SECONDS
        if melt < 1:
            jigsaw, cover = self._melting = self._melting or (_strips(surface), _strips(self._cover(surface)))
            fading = [strip._replace(alpha=round(255 * melt)) for strip in cover]
            return self._compositor.paint(surface, everything, BEYOND, None, fading, jigsaw)
        if not self._end or self._size != surface.size:
            # What was shown goes first, since wasm memory stays at its peak.
            self._melting, self._end, self._compositor = None, None, Compositor()
            self._end, self._size = self._fitted(surface), surface.size
        glow, large, target = self._end
        progress = ease_out((melt - 1) * MELT_SECONDS / _GROW_SECONDS)
        x, y, *size = (round(a + (b - a) * progress) for a, b in zip(self._source, target, strict=True))
        grown = large if tuple(size) == large.size else pygame.transform.scale(large, size)
        stamps = [Stamp(grown, x, y), *(each for effect in self._effects for each in effect.at(now))]
        return self._compositor.paint(surface, everything, BEYOND, None, stamps, glow)

    def _cover(self, surface: Surface) -> Surface:
        cover = afterglow(self._picture, surface)
        cover.blit(opaque(pygame.transform.smoothscale(self._picture, self._source.size)), self._source)
        return cover

    def _fitted(self, surface: Surface) -> tuple[list[Stamp], Surface, Rect]:
        context, ratio = self._context, self._context.view.ratio
        large, target = enlarged(self._picture, surface.get_rect())
        if context.now < self._arrival:
            self._effects = [
                effects.sheen(self._arrival, target, ratio),
                effects.sparks(
                    self._arrival - 0.2, target.scale_by(0.8), 56, 70 * ratio, context.theme, ratio
                ),
            ]
        return _strips(afterglow(self._picture, surface)), large, target


def _strips(surface: Surface) -> list[Stamp]:
    """A copy in parts, which fit the holes that sprites have left in memory, and are cheap to fade."""
    area = surface.get_rect()
    parts = (Rect(0, y, area.width, 48).clip(area) for y in range(0, area.height, 48))
    return [Stamp(surface.subsurface(part).copy(), 0, part.y) for part in parts]
