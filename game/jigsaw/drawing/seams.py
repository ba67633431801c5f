"""The lines of a cut, drawn on a whole picture."""

from collections.abc import Iterator

import pygame
from pygame import Surface

from game.jigsaw.cut import Cut, scaled
from game.paint.surfaces import faded, layer, opaque

_BAND = 256  # px; drawn a band at a time, a large picture needs little memory


def draw_seams(picture: Surface, cut: Cut, alpha: int, width: float, samples: int) -> Iterator[None]:
    """Dark lines, each with a gleam beside it, drawn at `samples` times the size. It yields between steps."""
    scale = complex(picture.width / cut.extent.real, picture.height / cut.extent.imag) * samples
    smoothness, seams = 0 if scale.real < 30 * samples else 2 if scale.real < 200 * samples else 3, []
    # Every seam is the edge of one piece on the black squares of a chessboard.
    for piece in (each for each in range(cut.cols * cut.rows) if sum(divmod(each, cut.cols)) % 2):
        outline = [scaled(cut.home(piece) + point, scale) for point in cut.outline(piece, smoothness)]
        seams.append((outline, min(at.imag for at in outline), max(at.imag for at in outline)))
        yield
    shift, thickness = max(1, round(width * 0.7)), max(1, round(width * samples))
    inside = picture.get_rect().inflate(-2 * (shift + thickness), -2 * (shift + thickness))
    for top in range(0, picture.height, _BAND):
        lines, y = layer((picture.width * samples, _BAND * samples)), top * samples
        for outline, highest, lowest in seams:
            if highest - thickness < y + lines.height and y < lowest + thickness:
                pygame.draw.lines(
                    lines, (0, 0, 0, alpha), True, [(at.real, at.imag - y) for at in outline], thickness
                )
        lines = pygame.transform.smoothscale(lines, (picture.width, _BAND)) if samples > 1 else lines
        gleam = faded(lines, 0, 0, 0, 170)
        gleam.fill((255, 255, 255), None, pygame.BLEND_RGB_ADD)
        picture.set_clip(inside)  # the picture's edge is no seam
        picture.fblits([(gleam, (shift, top + shift)), (lines, (0, top))])
        picture.set_clip(None)
        yield
    opaque(picture)
