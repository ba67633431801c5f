"""The end of a board that lies on a picture: the picture, whole and uncropped."""

import pygame
from pygame import Rect, Surface

from game.paint.compositor import Stamp, stamp
from game.paint.shapes import rounded_box
from game.paint.surfaces import block, layer, opaque
from game.panel import result_overlap
from game.play.context import Context

_SECONDS = 0.4
_RADIUS, _MARGIN = 12, 10  # CSS px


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
        context, page = self._context, layer(size)
        ratio, below = context.view.ratio, result_overlap(bool(context.options.caption))
        room = Rect(0, 0, size[0], size[1] - below * ratio).inflate(
            -2 * _MARGIN * ratio, -2 * _MARGIN * ratio
        )
        block(page, context.theme.background)
        if place := self._picture.get_rect().fit(room).clip(page.get_rect()):
            page.blit(opaque(pygame.transform.smoothscale(self._picture, place.size)), place)
            self._round_off(page, place)
        return page

    def _round_off(self, page: Surface, place: Rect) -> None:
        radius = min(round(_RADIUS * self._context.view.ratio), place.w // 2, place.h // 2)
        disc, frame = layer((2 * radius, 2 * radius)), layer((2 * radius, 2 * radius))
        rounded_box(disc, (255, 255, 255), disc.get_rect(), radius)
        block(frame, self._context.theme.background)
        disc.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MULT)
        frame.blit(disc, (0, 0), None, pygame.BLEND_RGBA_SUB)
        for x, left in ((place.left, 0), (place.right - radius, radius)):
            for y, top in ((place.top, 0), (place.bottom - radius, radius)):
                page.blit(frame, (x, y), (left, top, radius, radius))
