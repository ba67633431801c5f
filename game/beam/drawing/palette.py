"""The editor's brushes, as buttons on the canvas: under the board, or beside it if that leaves more room."""

import pygame

from game.beam.drawing import marks, pieces
from game.beam.drawing.art import Art
from game.beam.pieces import EMPTY, PIECES
from game.beam.play.brushes import BRUSHES
from game.events import View
from game.paint.compositor import Stamp
from game.paint.theme import THEMES

_SMALLEST, _LARGEST = 44, 60  # a button's side in CSS px, where the canvas allows
_GAP = 6
_LONG, _SHORT = 5, 2


class Palette:
    def __init__(self, view: View) -> None:
        self._ratio = view.ratio
        width, height = view.pixels
        beside = width > height
        along, across = (height, width) if beside else (width, height)
        gap = round(_GAP * view.ratio)
        spare = (across - along - 2 * gap) / _SHORT
        wanted = min(max(spare, _SMALLEST * view.ratio), _LARGEST * view.ratio, along / _LONG, across / 4)
        self._side = side = 2 * max(1, int(wanted / 2))
        self._art = Art(side, THEMES[view.theme])

        # Board and palette stay together in the middle of a long canvas.
        edge = max(1, min(across - _SHORT * side - gap, (across + along - _SHORT * side) // 2))
        start = max(0, edge - along)
        self.board_area = (start, 0, edge - start, height) if beside else (0, start, width, edge - start)
        self._corners: dict[str, tuple[int, int]] = {}
        for index, brush in enumerate(BRUSHES):
            line, place = divmod(index, _LONG)
            corner = (along - _LONG * side) // 2 + place * side, edge + line * side
            self._corners[brush] = corner[::-1] if beside else corner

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

    def stamps(self, chosen: str) -> list[Stamp]:
        return [
            Stamp(self._art.get(_button, BRUSHES[brush][0], brush == chosen), x, y)
            for brush, (x, y) in self._corners.items()
        ]


def _button(art: Art, symbol: str, chosen: bool) -> pygame.Surface:
    theme, piece = art.colours.theme, PIECES[symbol]
    pen = art.pen()
    pen.box(
        theme.gold if chosen else art.colours.base.shine if theme.dark else art.colours.plate,
        (0.92, 0.92),
        0.2,
    )
    inner = 0.8 if chosen else 0.89
    pen.box(theme.surface, (inner, inner), inner / 2 - 0.26)
    button = pen.finish()
    small = Art(art.side(0.76), theme)
    parts = (
        [marks.cross(small, 0.7)] if symbol == EMPTY else [pieces.top(small, symbol, piece.angle, lit=False)]
    )
    if base := pieces.BASES.get(piece.kind):
        parts.insert(0, base(small))
    for part in parts:
        button.blit(part, part.get_rect(center=button.get_rect().center), None, pygame.BLEND_PREMULTIPLIED)
    return button
