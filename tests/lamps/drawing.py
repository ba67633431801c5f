"""The lamps, side by side across the middle of the canvas."""

from functools import lru_cache

from pygame import Rect, Surface

from game.paint.compositor import Compositor, centred
from game.paint.shapes import Pen
from game.paint.theme import Colour, Theme

from .rules import Lamps


@lru_cache(maxsize=8)
def _lamp(side: int, colour: Colour, shape: str, lit: bool) -> Surface:
    pen = Pen.square(side, edge=colour)
    if shape == "star":
        pen.star(colour, 0.45 if lit else 0.25, 0.15 if lit else 0.08)
    else:
        pen.disc(colour, 0.4 if lit else 0.2)
    return pen.finish()


def draw(
    compositor: Compositor, surface: Surface, everything: bool, lamps: Lamps, theme: Theme, shape: str
) -> list[Rect]:
    side = surface.width / len(lamps)
    stamps = [
        centred(
            _lamp(int(side), theme.gold if lit else theme.grid, shape, lit),
            complex((at + 0.5) * side, surface.height / 2),
        )
        for at, lit in enumerate(lamps)
    ]
    return compositor.paint(surface, everything, theme.background, None, stamps)
