"""The end of a board that lies on a picture: the picture, whole and uncropped."""

from pygame import Surface

from game.paint.compositor import Stamp, stamp
from game.paint.showcase import afterglow, enlarged
from game.paint.surfaces import layer
from game.play.context import Context

_SECONDS = 0.4


class Unveiling:
    def __init__(self, context: Context, picture: Surface, start: float) -> None:
        self._context, self._picture, self._start = context, picture, start
        self.ends = start + (0 if context.view.reduced_motion else _SECONDS)
        self._page: tuple[object, Surface] | None = None

    def stamps(self, now: float, size: tuple[int, int]) -> list[Stamp]:
        if now < self._start:
            return []
        if not self._page or self._page[0] != self._context.view:
            self._page = self._context.view, self._draw(size)
        return [stamp(self._page[1], 0j, 1 if now >= self.ends else (now - self._start) / _SECONDS)]

    def _draw(self, size: tuple[int, int]) -> Surface:
        page = afterglow(self._picture, layer(size))
        page.blit(*enlarged(self._picture, page.get_rect()))
        return page
