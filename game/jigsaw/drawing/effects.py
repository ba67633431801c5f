"""Passing light: sparks, flashes and the shine. Each is a function of its age, in device px."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.jigsaw.drawing.sprites import Sprite
from game.paint.compositor import Stamp, centred, stamp
from game.paint.shapes import Pen
from game.paint.surfaces import from_alphas, glow
from game.paint.theme import Colour, Theme
from game.paint.tween import ease_out, mix
from game.rng import Rng

INK, _WHITE = (26, 26, 46), (255, 255, 255)


class Effect(NamedTuple):
    start: float
    seconds: float
    stamps: Callable[[float], list[Stamp]]  # of its progress, from 0 to 1

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def at(self, now: float) -> list[Stamp]:
        return self.stamps((now - self.start) / self.seconds) if now >= self.start else []


def sparks(start: float, around: Rect, count: int, reach: float, theme: Theme, ratio: float) -> Effect:
    """They leave the edge of `around`, slow down, sink and fade."""
    rng = Rng("sparks", *around)
    kinds = [
        _spark(size * ratio, colour) for size in (7, 11) for colour in (theme.gold, theme.success, theme.gold)
    ]
    flights = []
    for number in range(count):
        way = 1j ** (4 * (number + rng.random()) / count)
        edge = way / max(abs(way.real), abs(way.imag))
        source = complex(*around.center) + complex(edge.real * around.width, edge.imag * around.height) * 0.46
        flights.append((rng.choice(kinds), source, way * reach * rng.uniform(0.3, 1), rng.uniform(0.6, 1)))

    def stamps(progress: float) -> list[Stamp]:
        return [
            centred(spark, source + path * ease_out(age) + 0.35j * reach * age**2, 1 - age**3)
            for spark, source, path, life in flights
            if (age := progress / life) < 1
        ]

    return Effect(start, 0.6 + count / 70, stamps)


def _spark(radius: float, colour: Colour) -> Surface:
    surface = glow(radius, colour, 0.75)
    core = mix(colour, _WHITE, 0.7)
    pen = Pen.square(surface.width, edge=core)
    pen.star(core, 0.375 + 1.2 / surface.width, 0.085 + 0.6 / surface.width)  # a small one is bolder
    surface.blit(pen.finish())
    return surface


def flash(start: float, sprite: Sprite, centre: complex) -> Effect:
    return Effect(start, 0.45, lambda progress: [stamp(sprite.surface, centre - sprite.anchor, 1 - progress)])


def badge(colour: Colour, ink: Colour, radius: float, lines: list[list[complex]], weight: float) -> Surface:
    """A disc with a sign on it, whose lines are given in radii from the middle."""
    half = round(radius + 1)
    pen = Pen((2 * half, 2 * half), 3, radius, complex(half, half) / radius, (*colour, 0))
    pen.disc(colour, 1)
    for line in lines:
        pen.line(ink, line, weight)
    return pen.finish()


def cross_badge(theme: Theme, radius: float) -> Surface:
    cross = [[-0.36 - 0.36j, 0.36 + 0.36j], [-0.36 + 0.36j, 0.36 - 0.36j]]
    return badge(theme.danger, INK, radius, cross, weight=0.22)


def sheen(start: float, over: Rect, ratio: float) -> Effect:
    """A slanting band of light that crosses `over` once."""
    side = 24
    alphas = (
        int(150 * max(0, 1 - (((x + y * 0.5) / side - 0.75) * 4.2) ** 2) ** 2)
        for y in range(side)
        for x in range(side)
    )
    size = max(1, round(over.width * 0.8)), over.height
    small = from_alphas(bytes(alphas), (side, side), (255, 248, 220))
    band = pygame.transform.scale(
        pygame.transform.smoothscale(small, [max(1, n / ratio) for n in size]), size
    )

    def stamps(progress: float) -> list[Stamp]:
        at = band.get_rect(topright=(over.left + progress * (over.width + band.width), over.top))
        seen = at.clip(over)
        return [Stamp(band.subsurface(seen.move(-at.x, -at.y)), *seen.topleft)] if seen else []

    return Effect(start, 1.0, stamps)
