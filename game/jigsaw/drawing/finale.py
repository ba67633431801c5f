"""The win: the seams melt, the picture grows to fill the canvas, and light sweeps over it."""

import pygame
from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.drawing import effects
from game.jigsaw.drawing.backdrop import BEYOND
from game.paint.compositor import Compositor, Stamp, stamp
from game.paint.showcase import afterglow, enlarged
from game.paint.surfaces import opaque
from game.paint.tween import ease_out
from game.play.context import Context

LANDING_SECONDS = 0.35  # for the last piece to lock, before this begins
MELT_SECONDS, _GROW_SECONDS = 0.45, 0.6


class Finale:
    """`source` is where the picture lay. With `start` None it shows only the end.
    The canvas may change size meanwhile, to make room for the result."""

    def __init__(self, context: Context, picture: Surface, source: Rect, start: float | None) -> None:
        self._context, self._picture, self._source = context, picture, source
        self._start = context.now - 60 if start is None else start
        self._compositor = Compositor()
        self._melting: tuple[Stamp, Surface] | None = (
            None  # the jigsaw as it was last drawn, and what covers it
        )
        self._size = 0, 0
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
            jigsaw, cover = self._melting = self._melting or (
                Stamp(surface.copy(), 0, 0),
                self._cover(surface),
            )
            return self._compositor.paint(surface, everything, BEYOND, jigsaw, [stamp(cover, 0j, melt)])
        if surface.size != self._size:
            self._fit(surface.get_rect())
        progress = ease_out((melt - 1) * MELT_SECONDS / _GROW_SECONDS)
        x, y, *size = (round(a + (b - a) * progress) for a, b in zip(self._source, self._target, strict=True))
        grown = self._large if tuple(size) == self._large.size else pygame.transform.scale(self._large, size)
        stamps = [Stamp(grown, x, y), *(each for effect in self._effects for each in effect.at(now))]
        return self._compositor.paint(surface, everything, BEYOND, self._glow, stamps)

    def _cover(self, surface: Surface) -> Surface:
        cover = afterglow(self._picture, surface.size)
        cover.blit(opaque(pygame.transform.smoothscale(self._picture, self._source.size)), self._source)
        return cover

    def _fit(self, canvas: Rect) -> None:
        context, ratio = self._context, self._context.view.ratio
        # What was shown goes first, since wasm memory stays at its peak.
        self._size, self._melting, self._compositor = canvas.size, None, Compositor()
        self._glow = Stamp(afterglow(self._picture, canvas.size), 0, 0)
        self._large, self._target = enlarged(self._picture, canvas)
        if context.now < self._arrival:
            around = self._target.scale_by(0.8)
            self._effects = [
                effects.sheen(self._arrival, self._target, ratio),
                effects.sparks(self._arrival - 0.2, around, 56, 70 * ratio, context.theme, ratio),
            ]
