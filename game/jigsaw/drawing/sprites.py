"""Draws one piece: its part of the picture, cut to shape, with a bevel and a shadow."""

from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.jigsaw.cut import QUARTER_TURNS, Cut, Outline
from game.paint.artwork import Artwork
from game.paint.box import around
from game.paint.shapes import Pen
from game.paint.surfaces import faded, layer
from game.paint.theme import Colour

_BLACK = (0, 0, 0)
_FINE_PIXELS = 120_000  # the largest sprite that gets 16 samples a pixel on a screen of low density


class Look(NamedTuple):
    """All that a sprite depends on."""

    piece: int
    side: int  # device px
    turns: int = 0
    height: float = 0  # CSS px above the table; a locked piece has none, and no shadow
    rim: Colour | None = None
    has_face: bool = True  # else it is only the shadow and the rim


class Sprite(NamedTuple):
    surface: Surface
    anchor: complex  # where the piece's centre is in the surface


class Shape:
    """An outline `side` px to a cell, placed in a surface that holds it and a margin.

    It lies on the pixels as it would with its centre at `home`, so neighbours meet whatever a cell's shape.
    """

    def __init__(self, outline: Outline, home: complex, side: int, margin: int, ratio: float) -> None:
        points = [(point + home) * side for point in outline]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        left, top = floor(min(xs) + 0.01), floor(min(ys) + 0.01)
        self.bounds = Rect(margin, margin, ceil(max(xs) - 0.01) - left, ceil(max(ys) - 0.01) - top)
        self.size = self.bounds.inflate(2 * margin, 2 * margin).size
        shift = complex(margin - left, margin - top)
        self.anchor = shift + home * side
        self.points = [point + shift for point in points]
        self._coarse = ratio < 2

    def stencil(
        self, ink: Colour, alpha: float, paper: tuple[int, int, int, int], inset: float = 0
    ) -> Surface:
        points, (width, height) = self.points, self.size
        if inset:
            points = [at + inward * inset for at, inward in zip(points, _inward_normals(points), strict=True)]
        pen = Pen(self.size, samples=4 if self._coarse and width * height < _FINE_PIXELS else 2, paper=paper)
        pen.polygon(ink, points, alpha)
        return pen.finish()


def draw_piece(look: Look, cut: Cut, artwork: Artwork, ratio: float) -> Sprite:
    edge = min(3 * ratio, look.side / 8)  # enough for a rim or a bevel
    margin = ceil(look.height * 1.9 * ratio + (edge if look.rim else 0))
    shape = _shape(look, cut, min(margin, ceil(edge)), ratio)
    if not margin:
        return Sprite(_face(look, shape, cut, artwork, ratio), shape.anchor)
    more = margin - shape.bounds.x
    surface = _shadow(shape, more, look.height, ratio)
    if look.rim:
        surface.blit(
            shape.stencil(look.rim, 1, (*look.rim, 0), -min(2.2 * ratio, look.side / 9)), (more, more)
        )
    if look.has_face:
        surface.blit(_face(look, shape, cut, artwork, ratio), (more, more))
    return Sprite(surface, shape.anchor + more * (1 + 1j))


def draw_socket(looks: dict[Look, complex], cut: Cut, colour: Colour, ratio: float) -> Sprite:
    """The shape of some joined pieces, at these places in cells, as a tinted area with one bright edge."""
    side = next(iter(looks)).side
    x, y, width, height = around(place * side for place in looks.values()).inset(-0.75 * side - 4 * ratio)
    size, anchor, edge = (ceil(width), ceil(height)), -complex(floor(x), floor(y)), min(2.4 * ratio, side / 6)
    outer, inner = (Pen(size, 2 if ratio < 2 else 1, paper=paper) for paper in ((*colour, 0), (0, 0, 0, 0)))
    for look, place in looks.items():
        shape = _shape(look, cut, 0, ratio)
        points = [point - shape.anchor + anchor + place * side for point in shape.points]
        outer.polygon(
            colour, [at - way * edge for at, way in zip(points, _inward_normals(points), strict=True)]
        )
        inner.polygon(_BLACK, points, 0.785)
    surface = outer.finish()
    surface.blit(inner.finish(), (0, 0), None, pygame.BLEND_RGBA_SUB)
    return Sprite(surface, anchor)


def transformed(sprite: Sprite, scale: float, turns: float, smooth: bool) -> Sprite:
    if scale == 1 and turns == 0:
        return sprite
    surface = sprite.surface
    off_centre = (sprite.anchor - complex(*surface.size) / 2) * scale * 1j**turns
    if smooth:
        surface = pygame.transform.rotozoom(surface, -90 * turns, scale)
    else:
        surface = pygame.transform.scale_by(surface, scale) if scale != 1 else surface
        surface = pygame.transform.rotate(surface, -90 * turns) if turns else surface
    return Sprite(surface, complex(*surface.size) / 2 + off_centre)


def _shape(look: Look, cut: Cut, margin: int, ratio: float) -> Shape:
    size = look.side / ratio
    outline = cut.outline(look.piece, 0 if look.side < 24 else 1 if size < 50 else 2 if size < 150 else 3)
    turn = QUARTER_TURNS[look.turns]
    return Shape([point * turn for point in outline], cut.home(look.piece) * turn, look.side, margin, ratio)


def _face(look: Look, shape: Shape, cut: Cut, artwork: Artwork, ratio: float) -> Surface:
    outside = shape.stencil(_BLACK, 0, (255, 255, 255, 255))  # first, as it takes most memory to draw
    # Turn the shape's bounds upright again to find its part of the picture.
    ends = (shape.bounds.topleft, shape.bounds.bottomright)
    first, last = ((complex(*end) - shape.anchor) / QUARTER_TURNS[look.turns] / look.side for end in ends)
    part = artwork.part(cut.home(look.piece) + first, cut.home(look.piece) + last, look.side)
    face = layer(shape.size)
    part = pygame.transform.rotate(part, -90 * look.turns) if look.turns else part
    face.blit(part, shape.bounds, None, pygame.BLEND_RGBA_MAX)  # a quick copy

    # Light comes from the top left however the piece is turned. What lies outside the shape,
    # shifted inwards a little at a time, leaves a soft band along the edges that face one way.
    depth, strength = min(look.side * 0.03, 2.6 * ratio), 76
    if not look.height:
        depth, strength = depth * 0.6, 56
    steps = {max(1, round(depth * share)) for share in (0.45, 1)}
    level = strength // len(steps)
    band = faded(outside, level, level, level, 0)
    for step in steps:
        face.blit(band, (ceil(step * 0.7), step), None, pygame.BLEND_RGB_ADD)
        face.blit(band, (-ceil(step * 0.7), -step), None, pygame.BLEND_RGB_SUB)
    outside.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MIN)
    face.blit(outside, (0, 0), None, pygame.BLEND_RGBA_SUB)
    return face


def _shadow(shape: Shape, margin: int, height: float, ratio: float) -> Surface:
    """A shadow has no fine detail, so it is blurred at a low resolution and enlarged."""
    step, softness = max(1, round(ratio)), ceil(height / 2.5)
    coarse = step * softness
    size = ceil((shape.size[0] + 2 * margin) / coarse), ceil((shape.size[1] + 2 * margin) / coarse)
    pen = Pen(size, samples=1, unit=1 / coarse, origin=(0.3 + 0.7j) * height * ratio + margin * (1 + 1j))
    pen.polygon(_BLACK, shape.points, 0.667)
    small = pygame.transform.box_blur(pen.finish(), 1)
    if softness > 1:
        small = pygame.transform.smoothscale_by(pygame.transform.box_blur(small, 1), softness)
    return pygame.transform.scale_by(small, step) if step > 1 else small


def _inward_normals(points: Outline) -> Outline:
    """Mitred, so that both sides of a corner move in by the same distance."""
    ahead = [(b - a) / abs(b - a) for a, b in zip(points, [*points[1:], points[0]], strict=True)]
    return [2j / (a + b).conjugate() for a, b in zip([ahead[-1], *ahead], ahead, strict=False)]
