"""What lies under the pieces: the felt, the board with its faint picture, and the tray."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.jigsaw.table.layout import Layout
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.shapes import Pen, rounded_box
from game.paint.theme import Colour

FELT, BEYOND, TRAY = (25, 65, 45), (12, 33, 24), (33, 77, 44)
STITCH = (92, 140, 106)  # lines on the felt
_GUIDE, _BOARD = (100, 100, 100), (7, 15, 11)  # the faint picture is dimmed by one, and added to the other
_GRAIN = 128  # px, after which the felt repeats


def in_pixels(box: Box, ratio: float) -> Rect:
    return Rect(*(round(length * ratio) for length in box))


@cache
def _felt() -> Surface:
    noise = pow(3, 84_000).to_bytes(17_000, "little")[: _GRAIN**2]
    pixels = bytearray(b"\xff") * (4 * len(noise))
    for channel, level in enumerate(FELT):
        pixels[channel::4] = noise.translate(bytes(level - 2 + byte % 5 for byte in range(256)))
    felt = pygame.image.frombytes(bytes(pixels), (_GRAIN, _GRAIN), "RGBA")
    felt.set_alpha(None)  # so that blitting it is a plain copy
    return felt


def paint_felt(surface: Surface, origin: complex = 0j) -> None:
    """Within the surface's clip, with a grain that moves with `origin`."""
    clip, x, y = surface.get_clip(), round(origin.real), round(origin.imag)
    lefts = range(clip.x - (clip.x - x) % _GRAIN, clip.right, _GRAIN)
    tops = range(clip.y - (clip.y - y) % _GRAIN, clip.bottom, _GRAIN)
    surface.fblits([(_felt(), (left, top)) for top in tops for left in lefts])


class Ground(NamedTuple):
    """The table with nothing on it."""

    extent: complex
    artwork: Artwork | None
    has_guide: bool = True
    world: Box | None = None  # in cells; beyond it there is no table
    tray: Box | None = None  # in cells, if the tray is part of it
    has_grain: bool = True

    def paint(self, surface: Surface, origin: complex, side: int, ratio: float) -> None:
        """Within the surface's clip. `origin` is the board's corner there, and `side` a cell's."""
        clip = surface.get_clip()

        def placed(box: Box) -> Rect:
            return in_pixels(box, side).move(round(origin.real), round(origin.imag))

        board, line = placed(Box(0, 0, self.extent.real, self.extent.imag)), 2 * max(1, round(ratio))
        if not board.contains(clip):
            self._paint_table(surface, origin, self.world and placed(self.world.inset(-0.8)))
            if self.tray and (tray := placed(self.tray)).colliderect(clip):
                rounded_box(surface, TRAY, tray, 12 * ratio)
            if board.inflate(line, line).colliderect(clip):
                surface.fill(STITCH, board.inflate(line, line))
        if board.colliderect(clip):
            self._paint_board(surface, board, side, ratio)

    def _paint_table(self, surface: Surface, origin: complex, table: Rect | None) -> None:
        clip = surface.get_clip()
        if table and not table.contains(clip):
            surface.fill(BEYOND)
            surface.set_clip(clip.clip(table))
        if self.has_grain:
            paint_felt(surface, origin)
        else:
            surface.fill(FELT)
        surface.set_clip(clip)

    def _paint_board(self, surface: Surface, board: Rect, side: int, ratio: float) -> None:
        artwork = self.artwork
        seen = board.clip(surface.get_rect())  # not the clip, so that a repaint gives the same pixels
        surface.fill(_BOARD if artwork and self.has_guide else TRAY, seen)
        if not artwork:
            sign = _landscape(round(68 * ratio), STITCH)
            surface.blit(sign, sign.get_rect(center=seen.center))
        elif self.has_guide:
            # On a dense screen a faint picture needs no filtering, unless it is much enlarged.
            faint = part_of_board(seen, board, side, artwork, smooth=ratio < 2 or side > 2 * artwork.cell)
            faint.fill(_GUIDE, None, pygame.BLEND_RGB_MULT)
            surface.blit(faint, seen, None, pygame.BLEND_RGB_ADD)


def paint_tray(surface: Surface, layout: Layout) -> None:
    rounded_box(surface, TRAY, in_pixels(layout.tray.box.inset(-3), layout.ratio), 12 * layout.ratio)


def paint_empty(surface: Surface, layout: Layout) -> None:
    ratio = layout.ratio
    Ground(layout.extent, None).paint(surface, layout.origin * ratio, round(layout.cell * ratio), ratio)
    paint_tray(surface, layout)


def part_of_board(area: Rect, board: Rect, side: float, artwork: Artwork, smooth: bool = True) -> Surface:
    """The picture as it would fill `area`, with the board at `board`."""
    origin = complex(*board.topleft)
    first, last = ((complex(*corner) - origin) / side for corner in (area.topleft, area.bottomright))
    return artwork.part(first, last, side, smooth)


def _landscape(side: int, colour: Colour) -> Surface:
    """The usual sign for a picture that is not there."""
    frame = (-1 - 0.8j, 1 - 0.8j, 1 + 0.8j, -1 + 0.8j, -1 - 0.8j)
    hills = (-1 + 0.5j, -0.4 - 0.1j, 0.15 + 0.45j, 0.5 + 0.15j, 1 + 0.6j)
    pen, half = Pen.square(side, edge=colour), 0.44
    for line in (frame, hills):
        pen.line(colour, [point * half for point in line], half / 9)
    pen.disc(colour, half / 6, (0.45 - 0.35j) * half)
    return pen.finish()
