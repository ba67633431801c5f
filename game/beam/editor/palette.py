"""The editor's rack and brushes, on the canvas: under the board, or beside it if that leaves more room."""

import pygame

from game.beam.board import MAX_STOCK, Board
from game.beam.drawing import marks, pieces
from game.beam.drawing.art import Art
from game.beam.drawing.geometry import Strip, is_cramped
from game.beam.drawing.rack import Rack, Slot
from game.beam.editor.brushes import BRUSHES
from game.beam.pieces import EMPTY
from game.events import View
from game.paint.compositor import Stamp, centred
from game.paint.theme import Theme

_SMALLEST, _LARGEST = 44, 56  # a button's side in CSS px, where the canvas allows


class Palette:
    """The rack is as the player will see it, with one more slot that adds a piece and never moves."""

    def __init__(self, view: View, board: Board, theme: Theme) -> None:
        self._ratio = view.ratio
        along, across = view.pixels[::-1] if Strip.lies_beside(view, board) else view.pixels
        in_row = len(BRUSHES) if along >= len(BRUSHES) * _SMALLEST * view.ratio else -(-len(BRUSHES) // 2)
        lines = 2 if in_row == len(BRUSHES) else 3
        spare = max((across - along) / lines, _SMALLEST * view.ratio)
        self._side = side = 2 * max(
            1, int(min(spare, _LARGEST * view.ratio, along / in_row, across / (lines + 3)) / 2)
        )
        self._art, self._stock = Art(side, theme), board.stock
        strip = Strip.of(view, board, lines * side, is_cramped(board, view) and view.fullscreen)
        self.board_area = strip.board_area
        start = (along - in_row * side) // 2
        self.rack = Rack(view, len(board.stock) + 1, strip, side, end=along - start)
        self._corners = {
            brush: strip.corner(start + index % in_row * side, (1 + index // in_row) * side + 2)
            for index, brush in enumerate(BRUSHES)
        }

    def brush_at(self, at: complex) -> str | None:
        point = at.real * self._ratio, at.imag * self._ratio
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

    def slots(self, addable: str) -> tuple[Slot, ...]:
        return *(Slot(symbol, True, False) for symbol in self._stock), Slot(addable, False, False)

    def stamps(self, chosen: str, addable: str) -> list[Stamp]:
        art, stamps = self._art, self.rack.stamps(self.slots(addable), self._art.colours.theme)
        if len(self._stock) < MAX_STOCK:
            middle = complex(*self.rack.corner(len(self._stock))) + self._side * (0.5 + 0.5j)
            stamps.append(centred(art.get(marks.plus), middle))
        buttons = (
            (art.get(_button, BRUSHES[brush][0], brush == chosen), *at) for brush, at in self._corners.items()
        )
        return [*stamps, *(Stamp(*button) for button in buttons)]


def _button(art: Art, symbol: str, chosen: bool) -> pygame.Surface:
    theme, pen = art.colours.theme, art.pen()
    pen.box(theme.gold if chosen else art.colours.base.body, (0.92, 0.92), 0.2)
    inner = 0.8 if chosen else 0.89
    pen.box(theme.surface, (inner, inner), inner / 2 - 0.26)
    button, small = pen.finish(), Art(art.side(0.76), theme)
    piece = marks.cross(small, 0.7) if symbol == EMPTY else pieces.whole(small, symbol, 1.0)
    button.blit(piece, piece.get_rect(center=button.get_rect().center), None, pygame.BLEND_PREMULTIPLIED)
    return button
