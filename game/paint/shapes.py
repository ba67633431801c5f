"""Smooth shapes. pygame's own edges are jagged, so a pen draws large and scales the result down."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.paint.surfaces import layer, premultiplied
from game.paint.theme import Colour

Point = complex | tuple[float, float]  # x + yj or (x, y), with y down

_SHADOW_SIDE = 32  # a shadow has no detail, so it is blurred small


def polar(radius: float, degrees: float) -> tuple[float, float]:
    return radius * math.cos(math.radians(degrees)), -radius * math.sin(math.radians(degrees))


class Pen:
    """Draws one sprite. A shape replaces what is under it, so one with no alpha cuts a hole.

    Lengths are in `unit` px, from an `origin` that is itself in units. On the default paper the sprite has
    premultiplied alpha; on clear paper of the shapes' own colour it has plain alpha.
    """

    def __init__(
        self,
        size: tuple[int, int],
        samples: int,
        unit: float = 1,
        origin: complex = 0j,
        paper: tuple[int, int, int, int] | Surface | None = None,
    ) -> None:
        self._size, self._scale, self._origin = size, unit * samples, origin
        large = size[0] * samples, size[1] * samples
        self._large = (
            pygame.transform.smoothscale(paper, large) if isinstance(paper, Surface) else layer(large)
        )
        if isinstance(paper, tuple):
            self._large.fill(paper)
        self.angle = 0.0  # turns the shapes that follow, anticlockwise
        self.drop = 0.0  # then moves them down the screen

    @staticmethod
    def square(side: int, edge: Colour | None = None) -> "Pen":
        """Lengths are in sides, from the centre. Given its `edge` colour, the sprite has plain alpha."""
        samples = 2 if side > 90 else 3 if side > 50 else 4
        return Pen((side, side), samples, side, 0.5 + 0.5j, edge and (*edge, 0))

    def _pixels(self, points: Iterable[Point]) -> list[tuple[float, float]]:
        turn = complex(*pygame.Vector2(1, 0).rotate(-self.angle))  # exact for quarter turns
        shift, scale = self._origin + self.drop * 1j, self._scale
        return [
            (
                (
                    at := ((complex(*point) if isinstance(point, tuple) else point) * turn + shift) * scale
                ).real,
                at.imag,
            )
            for point in points
        ]

    def disc(self, colour: Colour, radius: float, at: Point = 0j, alpha: float = 1.0) -> None:
        [(x, y)] = self._pixels([at])
        ink = premultiplied(colour, alpha)
        pygame.draw.circle(self._large, ink, (round(x), round(y)), round(radius * self._scale))

    def polygon(self, colour: Colour, points: Iterable[Point], alpha: float = 1.0) -> None:
        pygame.draw.polygon(self._large, premultiplied(colour, alpha), self._pixels(points))

    def box(
        self,
        colour: Colour,
        size: tuple[float, float],
        corner: float,
        at: tuple[float, float] = (0, 0),
        alpha: float = 1.0,
    ) -> None:
        points = []
        for quarter, (across, up) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
            x, y = at[0] + across * (size[0] / 2 - corner), at[1] - up * (size[1] / 2 - corner)
            arc = (polar(corner, quarter * 90 + degrees) for degrees in range(0, 91, 15))
            points += [(x + dx, y + dy) for dx, dy in arc]
        self.polygon(colour, points, alpha)

    def arc(self, colour: Colour, radius: float, width: float, start: int, end: int) -> None:
        degrees = [start + (end - start) * index / 16 for index in range(17)]
        outer = [polar(radius + width / 2, angle) for angle in degrees]
        self.polygon(colour, outer + [polar(radius - width / 2, angle) for angle in reversed(degrees)])
        for angle in (start, end):
            self.disc(colour, width / 2, polar(radius, angle))

    def line(self, colour: Colour, points: Sequence[complex], width: float) -> None:
        """With round ends and joins."""
        for a, b in pairwise(points):
            if a != b:
                # A polygon takes in the pixels on its edge, which adds one to its width.
                side = (b - a) / abs(b - a) * 0.5j * (width - 1 / self._scale)
                self.polygon(colour, (a + side, b + side, b - side, a - side))
        for point in points:
            self.disc(colour, width / 2, point)

    def star(self, colour: Colour, reach: float, waist: float) -> None:
        self.polygon(colour, [polar(waist if corner % 2 else reach, corner * 45) for corner in range(8)])

    def finish(self, shading: float = 0.0, shadow: tuple[Colour, float] | None = None) -> Surface:
        """The sprite, lit from above: darker by `shading` at its foot, over a soft shadow."""
        size, height = self._size, self._size[1]
        sprite = pygame.transform.smoothscale(self._large, size)
        if shading:
            ramp = layer((1, height))
            for y in range(height):
                ramp.set_at((0, y), (round(255 * (1 - shading * y / height)),) * 3)
            sprite.blit(pygame.transform.scale(ramp, size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        if shadow is None:
            return sprite
        small = layer((_SHADOW_SIDE, _SHADOW_SIDE))
        small.blit(pygame.transform.scale(sprite, small.get_size()), (0, 1), None, pygame.BLEND_RGBA_MAX)
        small = pygame.transform.gaussian_blur(small, 2)
        small.fill((0, 0, 0, round(255 * shadow[1])), special_flags=pygame.BLEND_RGBA_MULT)
        small.fill(shadow[0], special_flags=pygame.BLEND_RGB_ADD)
        under = pygame.transform.smoothscale(small.premul_alpha(), size)
        under.blit(sprite, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
        return under


def rounded_box(surface: Surface, colour: Colour, rect: Rect, radius: float) -> None:
    """Straight onto a surface, and too large for a pen but for its corners."""
    corner = max(1, int(min(radius, rect.width / 2, rect.height / 2)))
    disc = _disc(colour, corner)
    for x, left in ((rect.left, 0), (rect.right - corner, corner)):
        for y, top in ((rect.top, 0), (rect.bottom - corner, corner)):
            surface.blit(disc, (x, y), (left, top, corner, corner))
    for part in (rect.inflate(-2 * corner, 0), rect.inflate(0, -2 * corner)):
        surface.fill(colour, part)


@lru_cache(maxsize=8)
def _disc(colour: Colour, radius: int) -> Surface:
    pen = Pen.square(2 * radius, edge=colour)
    pen.disc(colour, 0.5)
    disc = pen.finish()
    disc.fill((*colour, 0), None, pygame.BLEND_RGBA_MAX)  # scaling rounded it down, which would show a seam
    return disc
