"""Still pictures of a board, such as the one that stands in for the game until it has loaded."""

import pygame

from game.beam.board import Board
from game.beam.drawing.colours import suited
from game.beam.drawing.geometry import fit
from game.beam.drawing.renderer import Pointers, Renderer
from game.beam.drawing.sweep import Sweep
from game.beam.level_file import read_board
from game.beam.pieces import PIECES
from game.beam.series import authors_boards
from game.element.attributes import Options
from game.paint.surfaces import layer
from game.paint.theme import Theme

_SYMBOL_SIDE = 64  # px
_BOARD = read_board(
    r"""
    . / . r . \ .
    . . . . . . .
    . . # . . R .
    > | . * . . /
    . . . . . # .
    . \ . / . . .
    \ . . . . / .
    """
).board


def draw_poster(size: tuple[int, int], theme: Theme, _picture: object = None) -> pygame.Surface:
    return draw_board(_BOARD, size, theme)


def draw_own_poster(options: Options, size: tuple[int, int], theme: Theme) -> pygame.Surface | None:
    boards = authors_boards(options)
    return draw_board(boards[0].board, size, theme, seen_at=400) if boards else None


def draw_board(board: Board, size: tuple[int, int], theme: Theme, seen_at: int = 640) -> pygame.Surface:
    """`seen_at` is the width in CSS px that it is drawn for."""
    return _drawn(board, size, Renderer(fit(board, (0, 0, *size), max(size) / seen_at), suited(theme, board)))


class Miniatures:
    """Many boards at one size, which share their sprites."""

    def __init__(self, side: int, theme: Theme) -> None:
        self._size, self._theme = (side, side), theme
        self._renderers: dict[tuple[int, Theme], Renderer] = {}

    def draw(self, board: Board) -> pygame.Surface:
        geometry, theme = fit(board, (0, 0, *self._size), 1), suited(self._theme, board)
        if (renderer := self._renderers.get((geometry.cell, theme))) is None:
            renderer = self._renderers[geometry.cell, theme] = Renderer(geometry, theme)
        renderer.follow(geometry, theme)
        return _drawn(board, self._size, renderer)


def _drawn(board: Board, size: tuple[int, int], renderer: Renderer) -> pygame.Surface:
    surface = layer(size)
    renderer.draw(surface, True, renderer.stamps(Sweep(board), 0, Pointers()), surface.get_rect())
    return surface


def draw_symbols(theme: Theme) -> tuple[str, pygame.Surface]:
    symbols, side = "".join(PIECES), _SYMBOL_SIDE
    row, size = layer((side * len(symbols), side)), (640, 640)
    for index, symbol in enumerate(symbols):
        board = Board.of(["...", f".{symbol}.", "..."])
        x, y, cell, *_ = fit(board, (0, 0, *size), ratio=1)
        middle = draw_board(board, size, theme).subsurface(x + cell, y + cell, cell, cell)
        row.blit(pygame.transform.smoothscale(middle, (side, side)), (index * side, 0))
    return symbols, row
