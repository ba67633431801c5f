"""Draws one piece: its part of the picture, cut to shape, with a bevel and a shadow."""

from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.jigsaw.artwork import Artwork
from game.jigsaw.cut import QUARTER_TURNS, Cut, Outline
from game.paint import layer
from game.theme import Colour, Theme

Points = list[tuple[float, float]]
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


class Look(NamedTuple):
    """All that a sprite depends on."""

    piece: int
    side: int  # device px
    turns: int = 0
    height: float = 0  # CSS px above the table; a locked piece has none, and no shadow
    rim: Colour | None = None


class Sprite(NamedTuple):
    surface: Surface
    anchor: complex  # where the piece's centre is in the surface


class Shape:
    """An outline `side` px to a cell, placed in a surface that holds it and a margin."""

    def __init__(self, outline: Outline, side: int, margin: int) -> None:
        points = [(point + 0.5 + 0.5j) * side for point in outline]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        left, top = floor(min(xs) + 0.01), floor(min(ys) + 0.01)
        self.bounds = Rect(margin, margin, ceil(max(xs) - 0.01) - left, ceil(max(ys) - 0.01) - top)
        self.size = self.bounds.inflate(2 * margin, 2 * margin).size
        shift = complex(margin - left, margin - top)
        self.anchor = shift + complex(side, side) / 2
        self._points = [point + shift for point in points]
        self._inwards = _inward_normals(points)

    def ring(self, inset: float, shift: complex = -0.5 - 0.5j, scale: float = 1) -> Points:
        """The outline moved inwards. The default shift is for pygame's smooth lines,
        which put whole coordinates in the middle of a pixel."""
        pairs = zip(self._points, self._inwards, strict=True)
        moved = [(point + inward * inset + shift) * scale for point, inward in pairs]
        return [(point.real, point.imag) for point in moved]

    def rings(self, inset: float = 0) -> tuple[Points, Points, Points]:
        return self.ring(inset + 1.2, 0), self.ring(inset + 1.2), self.ring(inset + 0.5)

    def stencil(
        self, rings: tuple[Points, Points, Points], colour: Colour, inside: int, outside: int = 0
    ) -> Surface:
        """One colour, with one alpha inside the rings and another outside. pygame does not
        anti-alias a polygon, so smooth lines go over the ragged edge of a slightly smaller one."""
        surface = layer(self.size)
        surface.fill((*colour, outside))
        pygame.draw.polygon(surface, (*colour, inside), rings[0])
        for ring in rings[1:]:
            pygame.draw.aalines(surface, (*colour, inside), True, ring)
        return surface


def draw_piece(look: Look, cut: Cut, artwork: Artwork, ratio: float, theme: Theme) -> Sprite:
    margin = ceil((look.height * 1.7 + (3 if look.rim else 0)) * ratio)
    shape = _shape(look, cut, margin, ratio)
    face = _face(look, shape, artwork, ratio)
    if not margin:
        return Sprite(face, shape.anchor)
    surface = _shadow(shape, look.height, ratio, 170 if theme.dark else 105)
    if look.rim:
        surface.blit(shape.stencil(shape.rings(-2.2 * ratio), look.rim, 255))
    surface.blit(face)
    return Sprite(surface, shape.anchor)


def draw_socket(look: Look, cut: Cut, colour: Colour, ratio: float) -> Sprite:
    """The piece's shape alone, as a tinted area with a bright edge."""
    shape = _shape(look, cut, ceil(2 * ratio), ratio)
    surface = shape.stencil(shape.rings(-1.2 * ratio), colour, 255)
    surface.blit(
        shape.stencil(shape.rings(1.4 * ratio), _WHITE, 56, 255), (0, 0), None, pygame.BLEND_RGBA_MULT
    )
    return Sprite(surface, shape.anchor)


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
    outline = cut.outline(look.piece, 1 if size < 42 else 2 if size < 140 else 3)
    return Shape([point * QUARTER_TURNS[look.turns] for point in outline], look.side, margin)


def _face(look: Look, shape: Shape, artwork: Artwork, ratio: float) -> Surface:
    # Turn the shape's bounds upright again to find its part of the picture.
    ends = (shape.bounds.topleft, shape.bounds.bottomright)
    first, last = ((complex(*end) - shape.anchor) / QUARTER_TURNS[look.turns] / look.side for end in ends)
    part = artwork.around(look.piece, first, last, look.side)
    face = layer(shape.size)
    face.fill((128, 128, 128, 255))
    face.blit(pygame.transform.rotate(part, -90 * look.turns) if look.turns else part, shape.bounds)

    # Light comes from the top left however the piece is turned. What lies outside the shape,
    # shifted inwards a little at a time, leaves a soft band along the edges that face one way.
    rings = shape.rings()
    depth = min(look.side * 0.03, 2.6 * ratio) * (1 if look.height else 0.6)
    steps = sorted({max(1, round(depth * share)) for share in (0.45, 1)})
    strength = (1 if look.height else 0.7) / (len(steps) + 0.4)
    for colour, alpha, way in ((_WHITE, 175, 1), (_BLACK, 200, -1)):
        band = shape.stencil(rings, colour, 0, round(alpha * strength))
        for step in steps:
            face.blit(band, (way * ceil(step * 0.7), way * step))
    face.blit(shape.stencil(rings, _WHITE, 255), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return face


def _shadow(shape: Shape, height: float, ratio: float, alpha: int) -> Surface:
    """A shadow has no fine detail, so it is blurred at a lower resolution."""
    step = max(1, round(ratio))
    small = layer((ceil(shape.size[0] / step), ceil(shape.size[1] / step)))
    pygame.draw.polygon(small, (0, 0, 0, alpha), shape.ring(0, (0.3 + 0.7j) * height * ratio, 1 / step))
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, round(height * ratio / step / 2)))
    return pygame.transform.scale_by(small, step) if step > 1 else small


def _inward_normals(points: Outline) -> Outline:
    """Mitred, so that both sides of a corner move in by the same distance."""
    ahead = [(b - a) / abs(b - a) for a, b in zip(points, [*points[1:], points[0]], strict=True)]
    return [2j / (a + b).conjugate() for a, b in zip([ahead[-1], *ahead], ahead, strict=False)]
