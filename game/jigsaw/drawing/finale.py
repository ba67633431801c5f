"""The win: the cuts melt away, the picture moves to the middle, and light sweeps over it."""

import pygame
from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.drawing import effects
from game.jigsaw.drawing.backdrop import in_pixels
from game.jigsaw.play.layout import Layout
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.compositor import Compositor, Stamp
from game.paint.surfaces import opaque
from game.paint.theme import Theme
from game.paint.tween import ease_out
from game.panel import result_overlap

LANDING_SECONDS = 0.35  # for the last piece to lock, before this begins
RESULT_SECONDS = 0.9  # from its beginning to the result card
_MELT, _TRAVEL = 0.3, 0.45


class Finale:
    """With `start` None it shows only the end. `whole` is the picture to end on, if the artwork has a mat."""

    def __init__(
        self,
        layout: Layout,
        board: Box,
        artwork: Artwork,
        theme: Theme,
        start: float | None,
        whole: Surface | None = None,
        has_caption: bool = False,
    ) -> None:
        self._theme, self._start, self._now = theme, start, 0.0
        ratio, room = layout.ratio, layout.canvas.inset(10)
        room = room._replace(height=room.height - result_overlap(has_caption))
        side = max(1, int(min(room.width / layout.cols, room.height / layout.rows) * ratio))
        self._picture = self._pieced = artwork.whole(side)
        self._source = in_pixels(board, ratio)
        self._board = self._source
        if whole:
            self._source = whole.get_rect().fit(self._board)
            self._picture = opaque(
                pygame.transform.smoothscale(whole, whole.get_rect().fit(in_pixels(room, ratio)).size)
            )
        self._target = self._picture.get_rect(center=in_pixels(room, ratio).center)
        self._compositor = Compositor()
        self._jigsaw: Stamp | None = None  # as it was last drawn
        self._melting: Surface | None = None
        self._effects: list[effects.Effect] = []
        if start is not None:
            arrival = start + _MELT + _TRAVEL
            self._effects = [
                effects.sheen(arrival, self._target, ratio),
                effects.sparks(arrival - 0.2, self._target.scale_by(0.8), 56, 70 * ratio, theme, ratio),
            ]

    def update(self, now: float) -> float | None:
        self._now = now
        self._effects = [effect for effect in self._effects if now < effect.end]
        return NEXT_FRAME if self._effects else None

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        age = _MELT + _TRAVEL if self._start is None else self._now - self._start
        if age >= _MELT:
            self._jigsaw = self._melting = None
        elif self._jigsaw is None:
            self._jigsaw = Stamp(surface.copy(), 0, 0)
            self._melting = pygame.transform.scale(self._pieced, self._board.size)
        if self._melting:
            stamps = [Stamp(self._melting, *self._board.topleft, round(255 * age / _MELT))]
        else:
            stamps = [self._travelling(ease_out((age - _MELT) / _TRAVEL))]
        stamps += [each for effect in self._effects for each in effect.at(self._now)]
        return self._compositor.paint(surface, everything, self._theme.background, self._jigsaw, stamps)

    def _travelling(self, progress: float) -> Stamp:
        x, y, *size = (round(a + (b - a) * progress) for a, b in zip(self._source, self._target, strict=True))
        arrived = tuple(size) == self._picture.size
        return Stamp(self._picture if arrived else pygame.transform.scale(self._picture, size), x, y)
