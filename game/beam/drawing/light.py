"""Sprites of light: beams, sparks, blooms and a prism's fan."""

import math
from collections.abc import Iterable

import pygame

from game.beam.drawing.art import Art
from game.beam.drawing.colours import INK, PAPER, spectrum
from game.beam.drawing.pieces import emblem
from game.beam.pieces import DIRECTIONS, Cell, Direction, Ray
from game.beam.tracer import ahead
from game.paint.shapes import Pen, polar
from game.paint.surfaces import glow, layer, premultiplied
from game.paint.theme import Colour
from game.paint.tween import mix

_LANE_GAP, _ALL_LANES = 0.19, 0.6  # in cells: between two beams side by side, and the most that all may take

# Light between a cell's centre and one of its sides: that side, its colour, and how far off the axis it runs.
Arm = tuple[Direction, int, complex]


def lanes(rays: Iterable[Ray]) -> dict[Ray, complex]:
    """How far off the axis each ray runs that shares its way with another. Light keeps to its right."""
    ways: dict[tuple[Cell, bool], list[Ray]] = {}
    for ray in rays:
        ways.setdefault((min(ray.cell, ahead(ray)), bool(ray.direction[1])), []).append(ray)
    offsets = {}
    for (_, is_upright), shared in ways.items():
        gap = min(_LANE_GAP, _ALL_LANES / len(shared))
        for lane, ray in enumerate(sorted(shared, key=lambda ray: ray[1:]) if shared[1:] else ()):
            offsets[ray] = (lane - (len(shared) - 1) / 2) * gap * (-1 if is_upright else 1j)
    return offsets


def _profile(art: Art, colour: int) -> list[tuple[int, int, int, int]]:
    """A beam's pixels from its axis outwards: a hot core, a body and a soft halo."""
    tint = art.colours.light[colour]
    red, green, blue = tint
    halo_tint = (red, round(green * 0.8), blue)
    core_tint = mix(tint, (255, 255, 235), 0.92)
    half, body = art.cell // 2, max(1.0, art.cell * 0.046)
    pixels = []
    for index in range(half):
        distance = index + 0.5
        solid = min(1.0, max(0.0, (body - distance) / max(1.0, body * 0.3) + 0.5))
        halo = 0.36 * math.exp(-((distance / half / 0.24) ** 2)) + 0.3 * (1 - distance / half) ** 2.4
        heat = math.exp(-((distance / (body * 0.62)) ** 3))
        shade = mix(mix(halo_tint, tint, solid), core_tint, heat)
        pixels.append(premultiplied(shade, halo + (1 - halo) * solid))
    return pixels


def _arm(art: Art, colour: int, direction: Direction) -> pygame.Surface:
    """Light from the centre to one side, with a round end."""
    dy = direction[1]
    if direction != DIRECTIONS[0]:
        return pygame.transform.rotate(art.get(_arm, colour, DIRECTIONS[0]), -90 * dy if dy else 180)
    half, sprite = art.cell // 2, layer((art.cell, art.cell))
    for index, pixel in reversed(list(enumerate(_profile(art, colour)))):
        pygame.draw.circle(sprite, pixel, (half, half), index + 1, 0, False, True, True, False)
        sprite.fill(pixel, (half, half + index, half, 1))
        sprite.fill(pixel, (half, half - index - 1, half, 1))
    return sprite


def beams(art: Art, arms: frozenset[Arm]) -> pygame.Surface:
    """All the light in one cell. The brighter pixel wins, so corners and crossings have no seams."""
    sprite = layer((art.cell, art.cell))
    for side, colour, offset in arms:
        corner = round(offset.real * art.cell), round(offset.imag * art.cell)
        sprite.blit(art.get(_arm, colour, side), corner, special_flags=pygame.BLEND_RGBA_MAX)
    return sprite


def arrow(art: Art, colour: int, direction: Direction) -> pygame.Surface:
    """Rides on a beam that meets another head on."""
    pen, way = art.pen(0.34), complex(*direction)
    dart = [point * way for point in (0.42, -0.3 + 0.36j, -0.14, -0.3 - 0.36j)]
    pen.line(INK, [*dart, dart[0]], 0.12)
    pen.polygon(mix(art.colours.light[colour], PAPER, 0.3), dart)
    return pen.finish()


def bead(art: Art, colour: int) -> pygame.Surface:
    """Rides on a coloured beam and bears its shape."""
    pen = art.pen(0.3)
    emblem(pen, colour, art.colours.light[colour], 0.37)
    emblem(pen, colour, PAPER, 0.22)
    return pen.finish()


_WHITE_GLOW = glow(24, PAPER).premul_alpha()  # at import, so that a snapshot holds it
_FAN_FADE = glow(24, PAPER, 1.6).premul_alpha()
_FAN_CELLS, _FAN_RAYS = 5.0, 56


def bloom(art: Art, colour: Colour, cells: float, strength: float) -> pygame.Surface:
    small = _WHITE_GLOW.copy()
    small.fill(premultiplied(colour, strength), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(small, (art.side(cells),) * 2)


def fan(art: Art, symbol: str, direction: Direction) -> pygame.Surface:
    """The whole spectrum, spread between the red and the blue that leave a prism."""
    side = min(art.side(_FAN_CELLS), 256)
    pen, way = Pen((side, side), 1, side, 0.5 + 0.5j), 1 if symbol == "p" else -1
    pen.angle = math.degrees(math.atan2(-direction[1], direction[0]))
    for ray in range(_FAN_RAYS):
        share, step = ray / (_FAN_RAYS - 1), way * 186 / _FAN_RAYS
        start = way * 93 - step * ray
        strength = (1.0, 0.72, 0.9, 0.62, 0.96, 0.78, 0.68)[ray % 7]
        pen.polygon(spectrum(share * 0.94), [0j, polar(0.6, start), polar(0.6, start - step)], strength)
    sprite = pygame.transform.box_blur(pen.finish(), 1)
    sprite.blit(pygame.transform.smoothscale(_FAN_FADE, sprite.size), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(sprite, (art.side(_FAN_CELLS),) * 2)


def sparkle(art: Art, colour: Colour, cells: float) -> pygame.Surface:
    pen = art.pen(cells)
    pen.star(colour, 0.5, 0.1)
    return pen.finish()


def splash(art: Art, colour: int, direction: Direction) -> pygame.Surface:
    """Sparks thrown back from where light that travelled this way died."""
    pen, tint = art.pen(0.8), art.colours.light[colour]
    hot = mix(tint, PAPER, 0.75)
    back = math.degrees(math.atan2(direction[1], -direction[0]))
    for spread, reach in ((-74, 0.4), (-50, 0.3), (-28, 0.44), (31, 0.36), (54, 0.45), (76, 0.3)):
        pen.angle = back + spread
        pen.polygon(tint, [(0.12, 0), (reach - 0.05, -0.016), (reach, 0), (reach - 0.05, 0.016)])
        pen.disc(hot, 0.018, (reach - 0.03, 0))
    pen.disc(tint, 0.105)
    pen.disc(mix(tint, PAPER, 0.85), 0.072)
    return pen.finish()
