"""The end of a chapter: a rainbow runs over the floor, fireworks go up, and a medal rises."""

from collections.abc import Iterator
from itertools import product

import pygame

from game.beam.drawing import light, marks, pieces
from game.beam.drawing.art import Art
from game.beam.drawing.colours import INK, PAPER, material, spectrum
from game.beam.drawing.renderer import Renderer
from game.paint.compositor import Stamp
from game.paint.shapes import polar
from game.paint.theme import NIGHT
from game.paint.tween import ease_out, mix

_SECONDS = 1.8
_FIREWORKS, _HUES = 7, 7
_MEDAL_SIZES = (0.3, 0.55, 0.8, 1.0, 1.1, 1.05, 1.0)  # as it rises; each is a sprite


class Finale:
    """`won` says it of each level of the chapter."""

    def __init__(self, won: tuple[bool, ...], start: float, is_still: bool) -> None:
        self._won = won
        self._start = start - _SECONDS if is_still else start
        self.ends = self._start + _SECONDS

    def stamps(self, renderer: Renderer, now: float) -> Iterator[Stamp]:
        if (progress := (now - self._start) / _SECONDS) <= 0:
            return
        art, (_, _, _, cols, rows, _) = renderer.art, renderer.geometry
        for x, y in product(range(cols), range(rows)):
            if (share := (x + y) / max(1, cols + rows - 2)) <= 3 * progress:
                yield renderer.at(
                    (x, y), art.get(marks.frame, spectrum(round(share * _HUES) / _HUES), 0, 0.3)
                )
        middle, cells = ((cols - 1) / 2, (rows - 1) / 2), 0.62 * min(cols, rows)
        if progress > 0.25:
            size = _MEDAL_SIZES[min(int((progress - 0.25) * 28), len(_MEDAL_SIZES) - 1)]
            yield renderer.at(middle, art.get(light.bloom, NIGHT.gold, 1.6 * cells, 0.9))
            yield renderer.at(middle, art.get(_scaled_medal, self._won, cells, size))
        for number in range(_FIREWORKS):
            if 0 < (age := (progress - 0.09 * number) / 0.42) < 1:
                dx, dy = polar(0.34, number * 154)
                at = middle[0] + dx * cols, middle[1] + dy * rows
                yield from renderer.burst(at, spectrum(number / _FIREWORKS), ease_out(age), 1.3)


def _scaled_medal(art: Art, won: tuple[bool, ...], cells: float, size: float) -> pygame.Surface:
    return pygame.transform.smoothscale_by(art.get(_medal, won, cells), size)


def _medal(art: Art, won: tuple[bool, ...], cells: float) -> pygame.Surface:
    """A star for each level that is won, round the chapter's own piece."""
    pen, (shade, body, shine), scenery = art.pen(cells), material(NIGHT.gold), art.colours.scenery
    pen.polygon(shade, [polar(0.41 if tooth % 2 else 0.47, tooth * 7.5) for tooth in range(48)])
    pen.polygon(body, [polar(0.395 if tooth % 2 else 0.45, tooth * 7.5) for tooth in range(48)])
    for colour, radius in ((shine, 0.385), (shade, 0.372), (mix(scenery.tile, INK, 0.3), 0.36)):
        pen.disc(colour, radius)
    size = min(0.05, 0.8 / len(won))
    for number, is_won in enumerate(won):
        at = complex(*polar(0.295, 90 - 360 * number / len(won)))
        points = (
            complex(*polar(size * (0.45 if corner % 2 else 1), 90 + 36 * corner)) for corner in range(10)
        )
        pen.polygon(
            mix(body, PAPER, 0.3) if is_won else mix(scenery.tile, scenery.trim, 0.4),
            [at + point for point in points],
        )
    pen.disc(body, 0.228)
    pen.disc(scenery.tile, 0.218)
    medal = pen.finish(0.18, art.colours.shadow)
    emblem = pieces.whole(Art(art.side(0.45 * cells), art.colours.theme), scenery.emblem, 1.0)
    medal.blit(emblem, emblem.get_rect(center=medal.get_rect().center), None, pygame.BLEND_PREMULTIPLIED)
    return medal
