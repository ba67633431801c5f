"""What the pieces stand on: a plate of tiles, which glow where light passes or show the author's picture."""

from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

from game.beam.drawing.art import Art
from game.beam.drawing.geometry import Geometry
from game.beam.pieces import Cell
from game.paint.artwork import Artwork
from game.paint.cache import Cache
from game.paint.shapes import rounded_box
from game.paint.surfaces import layer, opaque
from game.paint.tween import mix

DARK, FLOODED = 0, -1  # a tile's shade is one of these, or the colour of the light on it
_ROOM = 2_500_000  # pixels of a picture's tiles


class Floor:
    def __init__(self, art: Art, artwork: Artwork | None) -> None:
        self.art, self.artwork = art, artwork
        self._tiles: Cache[tuple[Cell, int], Surface] = Cache(_ROOM)

    def paint(self, surface: Surface, area: Rect, geometry: Geometry, shades: Mapping[Cell, int]) -> None:
        x, y, side, cols, rows, _ = geometry
        board = Rect(x, y, cols * side, rows * side)
        if not board.contains(area):
            self._paint_plate(surface, board.inflate(2 * geometry.rim, 2 * geometry.rim), geometry.rim)
        if seen := area.clip(board).move(-x, -y):
            surface.fblits(
                [
                    (self._tile((col, row), shades.get((col, row), DARK)), (x + col * side, y + row * side))
                    for row in range(seen.top // side, -(-seen.bottom // side))
                    for col in range(seen.left // side, -(-seen.right // side))
                ]
            )

    def _paint_plate(self, surface: Surface, plate: Rect, rim: int) -> None:
        colours, line, corner = self.art.colours, _line(rim), 2 * rim
        surface.fill(colours.theme.background)
        surface.fill(colours.edge, plate)
        surface.fill(colours.plate, plate.inflate(-2 * line, -2 * line))
        corners = self.art.get(_corners, rim)
        for x, left in ((plate.left, 0), (plate.right - corner, corner)):
            for y, top in ((plate.top, 0), (plate.bottom - corner, corner)):
                surface.blit(corners, (x, y), (left, top, corner, corner))

    def _tile(self, cell: Cell, shade: int) -> Surface:
        art = self.art
        if self.artwork is None:
            return art.get(_plain, shade)
        shade = min(shade, 1)
        if tile := self._tiles.get((cell, shade)):
            return tile
        tile = self.artwork.part(complex(*cell), complex(*cell) + 1 + 1j, art.cell)
        if shade != FLOODED:
            tile.blit(art.get(_shade, shade != DARK), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
        return self._tiles.put((cell, shade), _flat(tile), art.cell**2)


def _line(rim: int) -> int:
    return max(1, rim // 8)


def _corners(art: Art, rim: int) -> Surface:
    colours, corners, line = art.colours, layer((4 * rim, 4 * rim)), _line(rim)
    corners.fill(colours.theme.background)
    rounded_box(corners, colours.edge, corners.get_rect(), 2 * rim)
    rounded_box(corners, colours.plate, corners.get_rect().inflate(-2 * line, -2 * line), 2 * rim - line)
    return _flat(corners)


def _plain(art: Art, colour: int) -> Surface:
    colours, pen = art.colours, art.pen()
    face = mix(colours.tile, colours.light[colour], 0.07) if colour else colours.tile
    pen.box(mix(face, colours.scenery.trim, 0.34), (0.95, 0.95), 0.11)
    pen.box(face, (0.93, 0.925), 0.1, (0, 0.004))
    for line in colours.scenery.motif:
        pen.line(
            mix(face, colours.scenery.trim, 0.24 if line[1:] else 0.5), line, 0.028 if line[1:] else 0.048
        )
    tile = layer((art.cell, art.cell))
    tile.fill(colours.plate)
    tile.blit(pen.finish(0.1), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
    return _flat(tile)


def _shade(art: Art, is_lit: bool) -> Surface:
    """Even where it shows, the picture is dimmed enough for light to stand out on white."""
    colours, pen = art.colours, art.pen()
    pen.box(colours.plate, (1.1, 1.1), 0.01, alpha=0.5 if is_lit else 0.97)
    if is_lit:
        pen.box(colours.plate, (0.97, 0.97), 0.1, alpha=0.26)
    else:
        pen.box(mix(colours.plate, colours.tile, 0.6), (0.95, 0.95), 0.11, alpha=0.9)
        pen.disc(mix(colours.tile, colours.scenery.trim, 0.6), 0.024)
    return pen.finish()


def _flat(surface: Surface) -> Surface:
    """Opaque, so that blitting it is a plain copy."""
    opaque(surface).set_alpha(None)
    return surface
