"""The win: the finished puzzle moves to the middle of the table, and a shine passes over it."""

import pygame
from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.cut import Cut
from game.jigsaw.drawing import effects
from game.jigsaw.drawing.materials import Material
from game.jigsaw.drawing.seams import draw_seams
from game.paint.compositor import Compositor, Stamp
from game.paint.surfaces import opaque
from game.paint.tween import ease_out
from game.play.context import Context

LANDING_SECONDS = 0.35  # for the last piece to lock, before this begins
MELT_SECONDS, _GROW_SECONDS = 0.45, 0.6
_SEAM_ALPHA = 120


class Finale:
    """`source` is where the picture lay. With `start` None it shows only the end.
    The canvas may change size meanwhile, to make room for the result.
    What is as large as the canvas is drawn on the canvas itself, and copied from there in strips."""

    def __init__(
        self,
        context: Context,
        picture: Surface,
        cut: Cut,
        material: Material,
        source: Rect,
        start: float | None,
    ) -> None:
        self._context, self._picture, self.material, self._source = context, picture, material, source
        # What the board cropped comes back, so the cut takes the picture's shape.
        aspect = picture.width * cut.rows / (picture.height * cut.cols)
        self._cut = cut.reshaped(complex(min(aspect, 1), min(1 / aspect, 1)))
        self._start = context.now - 60 if start is None else start
        self._compositor = Compositor()
        # The jigsaw as it was last drawn, and what covers it.
        self._melting: tuple[list[Stamp], list[Stamp]] | None = None
        self._end: tuple[Surface, Rect] | None = None  # the puzzle and its place
        self._size = 0, 0  # of the canvas that the end was fitted to
        self._shadowed = source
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
            return self._compositor.paint(surface, everything, self.material.colour, None, fading, jigsaw)
        if not self._end or self._size != surface.size:
            # What was shown goes first, since wasm memory stays at its peak.
            self._melting, self._end, self._compositor, everything = None, None, Compositor(), True
            self._end, self._size = self._fitted(surface), surface.size
        large, target = self._end
        progress = ease_out((melt - 1) * MELT_SECONDS / _GROW_SECONDS)
        place = Rect([round(a + (b - a) * progress) for a, b in zip(self._source, target, strict=True)])
        grown = large if place.size == large.size else pygame.transform.scale(large, place.size)
        stamps = [
            Stamp(grown, *place.topleft),
            *(each for effect in self._effects for each in effect.at(now)),
        ]
        damage, self._shadowed = [surface.get_rect()] if everything or place != self._shadowed else [], place
        return self._compositor.paint_over(
            surface, lambda _: self._paint_table(surface, place), damage, stamps
        )

    def _paint_table(self, surface: Surface, place: Rect) -> None:
        """With the shadow of a puzzle that lies at `place`."""
        self.material.paint(surface)
        ratio = self._context.view.ratio
        for step in range(1, 6):
            shadow = place.inflate(2 * (step - 1) * ratio, 2 * (step - 1) * ratio).move(ratio, 2.5 * ratio)
            edges = (
                (shadow.x, shadow.y, shadow.w, place.top - shadow.y),
                (shadow.x, place.bottom, shadow.w, shadow.bottom - place.bottom),
                (shadow.x, place.y, place.x - shadow.x, place.h),
                (place.right, place.y, shadow.right - place.right, place.h),
            )
            for edge in (Rect(each) for each in edges if min(each[2:]) > 0):
                if part := edge.clip(surface.get_clip()):
                    surface.fill((208 + 8 * step,) * 3, part, pygame.BLEND_RGB_MULT)

    def _cover(self, surface: Surface) -> Surface:
        self._paint_table(surface, self._source)
        surface.blit(self._puzzle(self._source.size), self._source)
        return surface

    def _puzzle(self, size: tuple[int, int]) -> Surface:
        puzzle, ratio = opaque(pygame.transform.smoothscale(self._picture, size)), self._context.view.ratio
        side = size[0] / self._cut.cols / ratio
        alpha, width = round(_SEAM_ALPHA * min(1, 0.4 + side / 60)), ratio * min(1.2, 0.5 + side / 80)
        for _ in draw_seams(puzzle, self._cut, alpha, width, samples=2 if ratio < 2 else 1):
            pass
        return puzzle

    def _fitted(self, surface: Surface) -> tuple[Surface, Rect]:
        context, ratio = self._context, self._context.view.ratio
        margin = round(0.07 * min(surface.size))
        target = self._picture.get_rect().fit(surface.get_rect().inflate(-margin, -margin))
        if context.now < self._arrival:
            theme = self.material.marks(context.theme)
            self._effects = [
                effects.sheen(self._arrival, target, ratio),
                effects.sparks(self._arrival - 0.2, target.scale_by(0.8), 56, 70 * ratio, theme, ratio),
            ]
        return self._puzzle(target.size), target


def _strips(surface: Surface) -> list[Stamp]:
    """A copy in parts, which fit the holes that sprites have left in memory, and are cheap to fade."""
    area = surface.get_rect()
    parts = (Rect(0, y, area.width, 48).clip(area) for y in range(0, area.height, 48))
    return [Stamp(surface.subsurface(part).copy(), 0, part.y) for part in parts]
