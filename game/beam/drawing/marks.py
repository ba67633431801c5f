"""The floor, and the marks that point at a cell."""

import pygame

from game.beam.drawing.art import Art
from game.beam.drawing.colours import INK, PAPER, material
from game.paint import layer, mix
from game.paint.shapes import polar, rounded_box
from game.paint.surfaces import block, opaque, premultiplied
from game.paint.theme import Colour


def floor(art: Art, cols: int, rows: int, rim: int) -> pygame.Surface:
    """Opaque, with the page's background in its corners."""
    colours, cell = art.colours, art.cell
    width, height = cols * cell + 2 * rim, rows * cell + 2 * rim
    surface = layer((width, height))
    line = max(1, rim // 8)
    edge = mix(colours.plate, colours.theme.grid, 0.9 if colours.theme.dark else 0.22)
    block(surface, colours.theme.background)
    rounded_box(surface, edge, surface.get_rect(), 2 * rim)
    rounded_box(surface, colours.plate, surface.get_rect().inflate(-2 * line, -2 * line), 2 * rim - line)

    pen = art.pen()
    pen.box(mix(colours.tile, colours.theme.grid, 0.42 if colours.theme.dark else 0.0), (0.95, 0.95), 0.11)
    pen.box(colours.tile, (0.93, 0.925), 0.1, (0, 0.004))
    pen.disc(mix(colours.tile, colours.theme.grid, 0.6 if colours.theme.dark else 0.3), 0.024)
    tile = pen.finish(0.1 if colours.theme.dark else 0.02)
    places = [(rim + x * cell, rim + y * cell) for y in range(rows) for x in range(cols)]
    flat = _over(colours.plate, tile)
    surface.fblits([(flat, place) for place in places])
    return surface


def _over(colour: Colour, sprite: pygame.Surface) -> pygame.Surface:
    """An opaque copy, which blits without blending."""
    surface = layer(sprite.get_size())
    surface.fill(colour)
    surface.blit(sprite, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
    opaque(surface).set_alpha(None)
    return surface


def frame(art: Art, colour: Colour, width: float, fill: float) -> pygame.Surface:
    pen = art.pen()
    pen.box(colour, (0.97, 0.97), 0.13, alpha=1.0 if width else fill)
    pen.box(colour, (0.97 - 2 * width,) * 2, 0.13 - width, alpha=fill)
    return pen.finish()


def veil(art: Art) -> pygame.Surface:
    """Dims a cell, so that a hint elsewhere stands out on a busy board."""
    sprite = layer((art.cell, art.cell))
    sprite.fill(premultiplied(art.colours.plate, 0.42))
    return sprite


def turn_arrows(art: Art) -> pygame.Surface:
    """The hint: two arrows that chase each other round a piece."""
    pen, (shade, body, shine) = art.pen(1.25), material(art.colours.theme.gold)
    outline, fill = (INK, body) if art.colours.theme.dark else (shade, shine)
    for colour, extra in ((outline, 0.018), (fill, 0.0)):
        for pen.angle in (0, 180):
            pen.arc(colour, 0.385, 0.05 + 2 * extra, 28, 150)
            wings = [polar(0.385 + side * (0.08 + 1.7 * extra), 30 + 140 * extra) for side in (1, -1)]
            pen.polygon(colour, [*wings, polar(0.385, 6 - 280 * extra)])
    return pen.finish()


def cross(art: Art, cells: float) -> pygame.Surface:
    """Says "no": to the wrong colour at a target, or as the editor's eraser."""
    pen = art.pen(cells)
    pen.disc((214, 48, 72), 0.44)
    for pen.angle in (45, -45):
        pen.box(PAPER, (0.54, 0.12), 0.06)
    return pen.finish(shadow=art.colours.shadow)
