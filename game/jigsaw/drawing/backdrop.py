"""What lies under the pieces: the board with its faint picture, and the tray."""

import pygame
from pygame import Rect, Surface

from game.jigsaw.drawing.artwork import Artwork
from game.jigsaw.play.layout import Box, Layout
from game.paint import layer, mix
from game.paint.shapes import Pen, rounded_box
from game.paint.surfaces import block
from game.paint.theme import Colour, Theme

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_SMOOTH_PIXELS = 400_000  # beyond this the screen is dense enough for a faint picture to need no filtering


def in_pixels(box: Box, ratio: float) -> Rect:
    return Rect(*(round(length * ratio) for length in box))


def paint_backdrop(
    surface: Surface, layout: Layout, theme: Theme, artwork: Artwork | None, has_guide: bool = True
) -> None:
    block(surface, theme.background)
    paint_board(surface, layout, theme, artwork, has_guide)
    felt = theme.surface if theme.dark else mix(theme.background, (150, 125, 80), 0.17)
    rounded_box(surface, felt, in_pixels(layout.tray.box.inset(-3), layout.ratio), 12 * layout.ratio)


def paint_board(
    surface: Surface, layout: Layout, theme: Theme, artwork: Artwork | None, has_guide: bool = True
) -> None:
    ratio = layout.ratio
    board = in_pixels(layout.board, ratio)
    floor = mix(theme.background, (8, 10, 40), 0.5) if theme.dark else theme.surface
    if layout.zoom > 1:
        surface.set_clip(in_pixels(layout.table, ratio))
    frame = 2 * round(3 * ratio)
    rounded_box(surface, mix(theme.background, theme.grid, 0.42), board.inflate(frame, frame), 5 * ratio)
    seen = board.clip(surface.get_clip())
    if artwork and has_guide:
        faint = part_of_board(seen, layout, artwork, smooth=seen.width * seen.height < _SMOOTH_PIXELS)
        share = 0.33 if theme.dark else 0.28
        faint.fill(mix(_BLACK, _WHITE, share), None, pygame.BLEND_RGB_MULT)
        block(surface, mix(floor, _BLACK, share), seen)
        surface.blit(faint, seen, None, pygame.BLEND_RGB_ADD)
    else:
        block(surface, floor, seen)
    if artwork:
        _draw_grid(surface, board, layout, theme.text if theme.dark else theme.grid)
    else:
        sign = _landscape(round(68 * ratio), mix(floor, theme.grid, 0.6))
        surface.blit(sign, sign.get_rect(center=seen.center))
    surface.set_clip(None)


def part_of_board(area: Rect, layout: Layout, artwork: Artwork, smooth: bool = True) -> Surface:
    """The picture as it would fill `area` of the canvas, in device px."""
    side, origin = round(layout.cell * layout.ratio), layout.origin * layout.ratio
    first, last = ((complex(*corner) - origin) / side for corner in (area.topleft, area.bottomright))
    return artwork.part(first, last, side, smooth)


def _draw_grid(surface: Surface, board: Rect, layout: Layout, colour: Colour) -> None:
    width, side = max(1, round(layout.ratio * 0.7)), board.width // layout.cols
    upright, level = layer((width, board.height)), layer((board.width, width))
    for line in (upright, level):
        line.fill((*colour, 60))
    surface.blits((upright, (board.x + col * side - width // 2, board.y)) for col in range(1, layout.cols))
    surface.blits((level, (board.x, board.y + row * side - width // 2)) for row in range(1, layout.rows))


def _landscape(side: int, colour: Colour) -> Surface:
    """The usual sign for a picture that is not there."""
    frame = (-1 - 0.8j, 1 - 0.8j, 1 + 0.8j, -1 + 0.8j, -1 - 0.8j)
    hills = (-1 + 0.5j, -0.4 - 0.1j, 0.15 + 0.45j, 0.5 + 0.15j, 1 + 0.6j)
    pen, half = Pen.square(side, edge=colour), 0.44
    for line in (frame, hills):
        pen.line(colour, [point * half for point in line], half / 9)
    pen.disc(colour, half / 6, (0.45 - 0.35j) * half)
    return pen.finish()
