"""The whole table in small, with squares for pieces. It stands in for what has yet to be drawn sharp."""

from collections.abc import Container, Iterable
from math import ceil

import pygame
from pygame import Rect, Surface

from game.jigsaw.drawing.backdrop import Ground
from game.jigsaw.rules import Jigsaw
from game.jigsaw.table.workspace import Workspace
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.stretched_preview import StretchedPreview
from game.paint.surfaces import layer

_PIXELS = 1_000_000
_MOST_CHANGES = 40  # more than this are painted as one


class Squares:
    def __init__(self, artwork: Artwork, side: int) -> None:
        self._picture, self._side = artwork.whole(side), side
        self._picture.set_alpha(None)

    def paint(
        self, surface: Surface, jigsaw: Jigsaw, places: Iterable[tuple[int, complex]], origin: complex
    ) -> None:
        side, bounds = self._side, self._picture.get_rect()
        size = complex(ceil(jigsaw.shape.real * side), ceil(jigsaw.shape.imag * side))
        for piece, place in places:
            corner = jigsaw.home(piece) * side - size / 2
            square = self._picture.subsurface(bounds.clip(corner.real, corner.imag, size.real, size.imag))
            if turns := jigsaw.pieces[piece].turns:
                square = pygame.transform.rotate(square, -90 * turns)
            at = origin + place * side + 0.5 + 0.5j - complex(*square.size) / 2
            surface.blit(square, (at.real, at.imag))


class Draft:
    def __init__(self, workspace: Workspace, ground: Ground, artwork: Artwork) -> None:
        self._workspace, self._ground = workspace, ground._replace(has_grain=False)
        self._world = world = workspace.table.room.inset(-1)
        self._side = side = max(2, min(64, int((_PIXELS / (world.width * world.height)) ** 0.5)))
        self._squares = Squares(artwork, side)
        self._preview = StretchedPreview(
            layer((round(world.width * side), round(world.height * side))), -world.corner * side, side
        )
        self.changes = [world]

    def touch(self, places: Box) -> None:
        self.changes = [*self.changes, places] if len(self.changes) < _MOST_CHANGES else [self._world]

    def renewed(self, hidden: Container[int]) -> StretchedPreview:
        (surface, origin, _), side, table = self._preview, self._side, self._workspace.table
        for places in [self._world] if self._world in self.changes else self.changes:
            corner = origin + places.corner * side
            surface.set_clip(
                Rect(corner.real, corner.imag, places.width * side + 2, places.height * side + 2)
            )
            self._ground.paint(surface, origin, side, side / 40)
            pieces = table.stacked(piece for piece in table.within(places.inset(-1)) if piece not in hidden)
            self._squares.paint(surface, table.jigsaw, ((piece, table.at[piece]) for piece in pieces), origin)
        surface.set_clip(None)
        self.changes = []
        return self._preview
