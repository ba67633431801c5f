"""The marks that point at a cell."""

import pygame

from game.beam.drawing.art import Art
from game.beam.drawing.colours import INK, PAPER
from game.paint.shapes import polar
from game.paint.surfaces import layer, premultiplied
from game.paint.theme import Colour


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
    pen = art.pen(1.25)
    for colour, extra in ((INK, 0.018), (art.colours.theme.gold, 0.0)):
        for pen.angle in (0, 180):
            pen.arc(colour, 0.385, 0.05 + 2 * extra, 28, 150)
            wings = [polar(0.385 + side * (0.08 + 1.7 * extra), 30 + 140 * extra) for side in (1, -1)]
            pen.polygon(colour, [*wings, polar(0.385, 6 - 280 * extra)])
    return pen.finish()


def dashed_ring(art: Art) -> pygame.Surface:
    """The hint to place a piece, round the ghost of it."""
    pen = art.pen()
    for degrees in range(0, 360, 45):
        pen.arc(art.colours.theme.gold, 0.43, 0.045, degrees + 10, degrees + 35)
    return pen.finish()


def plus(art: Art) -> pygame.Surface:
    """On the editor's rack."""
    pen = art.pen(0.42)
    pen.disc(art.colours.theme.gold, 0.46)
    for pen.angle in (0, 90):
        pen.box(INK, (0.5, 0.12), 0.06)
    return pen.finish()


def cross(art: Art, cells: float) -> pygame.Surface:
    """Says "no": to the wrong colour at a target, or as the editor's eraser."""
    pen = art.pen(cells)
    pen.disc((214, 48, 72), 0.44)
    for pen.angle in (45, -45):
        pen.box(PAPER, (0.54, 0.12), 0.06)
    return pen.finish(shadow=art.colours.shadow)


def minus(art: Art) -> pygame.Surface:
    """On a piece that is to go back to the stock."""
    pen = art.pen(0.46)
    pen.disc(PAPER, 0.46)
    pen.disc((214, 48, 72), 0.39)
    pen.box(PAPER, (0.46, 0.13), 0.06)
    return pen.finish(shadow=art.colours.shadow)
