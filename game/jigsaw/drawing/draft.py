"""The whole table in small, with squares for pieces. It stands in for what has yet to be drawn sharp."""

from collections.abc import Container, Iterable
from math import ceil

import pygame
from pygame import Rect, Surface

from game.jigsaw.cut import QUARTER_TURNS
from game.jigsaw.drawing.backdrop import Ground
from game.jigsaw.play.workspace import Workspace
from game.jigsaw.rules import Jigsaw
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.prints import Print
from game.paint.surfaces import layer

_PIXELS = 1_000_000
_MOST_CHANGES = 40  # more than this are painted as one


class Squares:
    def __init__(self, artwork: Artwork, side: int) -> None:
        upright, self._side = artwork.whole(side), side
        self._turned = [pygame.transform.rotate(upright, -90 * turns) for turns in range(4)]
        for picture in self._turned:
            picture.set_alpha(None)

    def paint(
        self, surface: Surface, jigsaw: Jigsaw, places: Iterable[tuple[int, complex]], origin: complex
    ) -> None:
        side, middle, blits = self._side, jigsaw.extent / 2, []
        shape = jigsaw.shape * side
        sizes = [complex(ceil(each.real), ceil(each.imag)) for each in (shape, shape.conjugate() * 1j)] * 2
        middles = [
            (complex(*picture.size) - size) / 2 for picture, size in zip(self._turned, sizes, strict=True)
        ]
        for piece, place in places:
            turns = jigsaw.pieces[piece].turns
            size = sizes[turns]
            part = middles[turns] + (jigsaw.home(piece) - middle) * QUARTER_TURNS[turns] * side
            at = origin + place * side + 0.5 + 0.5j - size / 2
            blits.append(
                (self._turned[turns], (at.real, at.imag), (part.real, part.imag, size.real, size.imag))
            )
        surface.blits(blits, False)


class Draft:
    def __init__(self, workspace: Workspace, ground: Ground, artwork: Artwork) -> None:
        self._workspace, self._ground = workspace, ground._replace(has_grain=False)
        self._world = world = workspace.table.room.inset(-1)
        self._side = side = max(2, min(64, int((_PIXELS / (world.width * world.height)) ** 0.5)))
        self._squares = Squares(artwork, side)
        self._print = Print(
            layer((round(world.width * side), round(world.height * side))), -world.corner * side, side
        )
        self.changes = [world]

    def touch(self, places: Box) -> None:
        self.changes = [*self.changes, places] if len(self.changes) < _MOST_CHANGES else [self._world]

    def renewed(self, hidden: Container[int]) -> Print:
        (surface, origin, _), side, table = self._print, self._side, self._workspace.table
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
        return self._print
