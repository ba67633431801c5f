"""What lies under the pieces: the table, the board with its faint picture, and the tray's felt."""

from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.jigsaw.play.layout import Layout
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.shapes import Pen, rounded_box
from game.paint.surfaces import block, layer
from game.paint.theme import Colour, Theme
from game.paint.tween import mix

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


def in_pixels(box: Box, ratio: float) -> Rect:
    return Rect(*(round(length * ratio) for length in box))


class Ground(NamedTuple):
    """The table with nothing on it."""

    cols: int
    rows: int
    theme: Theme
    artwork: Artwork | None
    has_guide: bool = True
    world: Box | None = None  # in cells; beyond it there is no table
    felt: Box | None = None  # in cells, if the tray is part of it

    def paint(self, surface: Surface, origin: complex, side: int, ratio: float) -> None:
        """Within the surface's clip. `origin` is the board's corner there, and `side` a cell's."""
        theme, clip = self.theme, surface.get_clip()

        def placed(box: Box) -> Rect:
            return in_pixels(box, side).move(round(origin.real), round(origin.imag))

        block(surface, theme.background)
        if self.world and not (table := placed(self.world.inset(-0.8))).inflate(-side, -side).contains(clip):
            block(surface, self.beyond)
            rounded_box(surface, theme.background, table, min(side / 2, 14 * ratio))
        if self.felt and (felt := placed(self.felt)).colliderect(clip):
            rounded_box(surface, felt_colour(theme), felt, 12 * ratio)
        board, frame = placed(Box(0, 0, self.cols, self.rows)), 2 * max(1, round(3 * ratio))
        if board.inflate(frame, frame).colliderect(clip) and not board.contains(clip):
            rim = mix(theme.background, theme.grid, 0.42)
            rounded_box(surface, rim, board.inflate(frame, frame), 5 * ratio)
        if board.colliderect(clip):
            self._paint_board(surface, board, side, ratio)

    @property
    def beyond(self) -> Colour:
        theme = self.theme
        return mix(theme.background, _BLACK, 0.3) if theme.dark else mix(theme.background, (120, 95, 55), 0.1)

    def _paint_board(self, surface: Surface, board: Rect, side: int, ratio: float) -> None:
        theme, artwork = self.theme, self.artwork
        base = mix(theme.background, (8, 10, 40), 0.5) if theme.dark else theme.surface
        seen = board.clip(surface.get_rect())  # not the clip, so that a repaint gives the same pixels
        if artwork and self.has_guide:
            # On a dense screen a faint picture needs no filtering, unless it is much enlarged.
            faint = part_of_board(seen, board, artwork, smooth=ratio < 2 or side > 2 * artwork.cell)
            share = 0.33 if theme.dark else 0.28
            faint.fill(mix(_BLACK, _WHITE, share), None, pygame.BLEND_RGB_MULT)
            block(surface, mix(base, _BLACK, share), seen)
            surface.blit(faint, seen, None, pygame.BLEND_RGB_ADD)
        else:
            block(surface, base, seen)
        if artwork:
            alpha = round(60 * min(1, side / ratio / 40))
            _draw_grid(surface, board, side, ratio, (*(theme.text if theme.dark else theme.grid), alpha))
        else:
            sign = _landscape(round(68 * ratio), mix(base, theme.grid, 0.6))
            surface.blit(sign, sign.get_rect(center=seen.center))


def felt_colour(theme: Theme) -> Colour:
    return theme.surface if theme.dark else mix(theme.background, (150, 125, 80), 0.17)


def paint_felt(surface: Surface, layout: Layout, theme: Theme, corner: tuple[int, int] = (0, 0)) -> None:
    """`corner` is the surface's on the canvas."""
    felt = in_pixels(layout.tray.box.inset(-3), layout.ratio).move(-corner[0], -corner[1])
    rounded_box(surface, felt_colour(theme), felt, 12 * layout.ratio)


def paint_empty(surface: Surface, layout: Layout, theme: Theme) -> None:
    ratio = layout.ratio
    ground = Ground(layout.cols, layout.rows, theme, None)
    ground.paint(surface, layout.origin * ratio, round(layout.cell * ratio), ratio)
    paint_felt(surface, layout, theme)


def part_of_board(area: Rect, board: Rect, artwork: Artwork, smooth: bool = True) -> Surface:
    """The picture as it would fill `area`, with the board at `board`."""
    side, origin = board.width / artwork.cols, complex(*board.topleft)
    first, last = ((complex(*corner) - origin) / side for corner in (area.topleft, area.bottomright))
    return artwork.part(first, last, round(side), smooth)


def _draw_grid(surface: Surface, board: Rect, side: int, ratio: float, colour: tuple[int, ...]) -> None:
    width, seen = max(1, round(ratio * 0.7)), board.clip(surface.get_clip())
    upright, level = layer((width, seen.height)), layer((seen.width, width))
    for line in (upright, level):
        block(line, colour)

    def lines(start: int, end: int, first: int, last: int) -> range:
        steps = (
            max(1, floor((first - start) / side)),
            min(ceil((last - start) / side) + 1, (end - start) // side),
        )
        return range(start + steps[0] * side - width // 2, start + steps[1] * side - width // 2, side)

    surface.fblits([(upright, (x, seen.y)) for x in lines(board.left, board.right, seen.left, seen.right)])
    surface.fblits([(level, (seen.x, y)) for y in lines(board.top, board.bottom, seen.top, seen.bottom)])


def _landscape(side: int, colour: Colour) -> Surface:
    """The usual sign for a picture that is not there."""
    frame = (-1 - 0.8j, 1 - 0.8j, 1 + 0.8j, -1 + 0.8j, -1 - 0.8j)
    hills = (-1 + 0.5j, -0.4 - 0.1j, 0.15 + 0.45j, 0.5 + 0.15j, 1 + 0.6j)
    pen, half = Pen.square(side, edge=colour), 0.44
    for line in (frame, hills):
        pen.line(colour, [point * half for point in line], half / 9)
    pen.disc(colour, half / 6, (0.45 - 0.35j) * half)
    return pen.finish()
