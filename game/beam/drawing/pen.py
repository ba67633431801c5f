"""Smooth shapes, drawn large and scaled down, since pygame's own edges are jagged."""

import math
from collections.abc import Iterable

import pygame

from game.paint import layer
from game.theme import Colour

Point = tuple[float, float]

_SHADOW_SIDE = 32  # a shadow has no detail, so it is blurred small


def premultiplied(colour: Colour, alpha: float) -> tuple[int, int, int, int]:
    red, green, blue = colour
    return int(red * alpha), int(green * alpha), int(blue * alpha), int(255 * alpha)


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), -radius * math.sin(math.radians(degrees))


class Pen:
    """Draws one square sprite. Lengths are in sides of it, from its centre, with y down.
    A shape replaces what is under it, so one with no alpha cuts a hole."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._scale = side * (2 if side > 90 else 3 if side > 50 else 4)
        self._large = layer((self._scale, self._scale))
        self.angle = 0.0  # turns the shapes that follow, anticlockwise
        self.drop = 0.0  # then moves them down the screen

    def _pixel(self, point: Point) -> Point:
        x, y = pygame.Vector2(point).rotate(-self.angle)
        return (x + 0.5) * self._scale, (y + self.drop + 0.5) * self._scale

    def disc(self, colour: Colour, radius: float, at: Point = (0, 0), alpha: float = 1.0) -> None:
        centre = [round(part) for part in self._pixel(at)]
        pygame.draw.circle(self._large, premultiplied(colour, alpha), centre, round(radius * self._scale))

    def polygon(self, colour: Colour, points: Iterable[Point], alpha: float = 1.0) -> None:
        pygame.draw.polygon(self._large, premultiplied(colour, alpha), [self._pixel(at) for at in points])

    def box(self, colour: Colour, size: Point, corner: float, at: Point = (0, 0), alpha: float = 1.0) -> None:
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

    def finish(self, shading: float = 0.0, shadow: tuple[Colour, float] | None = None) -> pygame.Surface:
        """The sprite, lit from above: darker by `shading` at its foot, over a soft shadow."""
        size = self._side, self._side
        sprite = pygame.transform.smoothscale(self._large, size)
        if shading:
            ramp = layer((1, self._side))
            for y in range(self._side):
                ramp.set_at((0, y), (round(255 * (1 - shading * y / self._side)),) * 3)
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
