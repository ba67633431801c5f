"""The editor's brushes, as buttons on the canvas: under the board, or beside it if that leaves more room."""

import pygame

from game.beam.board import Board
from game.beam.drawing import marks, pieces
from game.beam.drawing.art import Art
from game.beam.drawing.colours import INK
from game.beam.drawing.geometry import Strip, is_cramped
from game.beam.pieces import EMPTY
from game.beam.play.brushes import PALETTE, STOCKED
from game.events import View
from game.paint.compositor import Stamp
from game.paint.numerals import numeral
from game.paint.theme import THEMES

_SMALLEST, _LARGEST = 44, 60  # a button's side in CSS px, where the canvas allows
_GAP = 6
_LONG, _SHORT = 6, 2


class Palette:
    def __init__(self, view: View, board: Board) -> None:
        self._ratio, (along, across) = view.ratio, sorted(view.pixels)
        spare = (across - along - 2 * _GAP * view.ratio) / _SHORT
        wanted = min(max(spare, _SMALLEST * view.ratio), _LARGEST * view.ratio, along / _LONG, across / 4)
        self._side = side = 2 * max(1, int(wanted / 2))
        self._art = Art(side, THEMES[view.theme])
        strip = Strip.of(view, _SHORT * side, is_cramped(board, view) and view.fullscreen)
        self.board_area = strip.board_area
        self._corners = {
            brush: strip.corner((along - _LONG * side) // 2 + index % _LONG * side, index // _LONG * side)
            for index, brush in enumerate(PALETTE)
        }

    def brush_at(self, x: float, y: float) -> str | None:
        point = x * self._ratio, y * self._ratio
        for brush, corner in self._corners.items():
            if pygame.Rect(corner, (self._side, self._side)).collidepoint(point):
                return brush
        return None

    def centres(self) -> dict[str, list[float]]:
        """In CSS px."""
        return {
            brush: [(length + self._side / 2) / self._ratio for length in corner]
            for brush, corner in self._corners.items()
        }

    def stamps(self, chosen: str, board: Board) -> list[Stamp]:
        """The last two buttons show how many mirrors and splitters the stock has."""
        counts = {f"stock.{kind}": board.in_stock(kind) for kind in STOCKED}
        return [
            Stamp(self._art.get(_button, PALETTE[brush], brush == chosen, counts.get(brush)), x, y)
            for brush, (x, y) in self._corners.items()
        ]


def _button(art: Art, symbol: str, chosen: bool, count: int | None) -> pygame.Surface:
    theme, pen = art.colours.theme, art.pen()
    pen.box(
        theme.gold if chosen else art.colours.base.shine if theme.dark else art.colours.edge,
        (0.92, 0.92),
        0.2,
    )
    inner = 0.8 if chosen else 0.89
    pen.box(theme.surface if count is None else art.colours.plate, (inner, inner), inner / 2 - 0.26)
    button, small = pen.finish(), Art(art.side(0.76), theme)
    parts = [marks.cross(small, 0.7) if symbol == EMPTY else pieces.whole(small, symbol, 1.0)]
    if count is not None:
        pen, middle = art.pen(), 0.25 + 0.25j
        pen.disc(THEMES["dark"].gold, 0.2, middle)
        for stroke in numeral(count, 0.2) if count else ([-0.1, 0.1], [-0.1j, 0.1j]):
            pen.line(INK, [middle + point for point in stroke], 0.04)
        parts.append(pen.finish())
    for part in parts:
        button.blit(part, part.get_rect(center=button.get_rect().center), None, pygame.BLEND_PREMULTIPLIED)
    return button
