"""Still pictures of a board, such as the one that stands in for the game until it has loaded."""

import pygame

from game.beam.board import Board
from game.beam.drawing.geometry import fit
from game.beam.drawing.renderer import Pointers, Renderer
from game.beam.drawing.sweep import Sweep
from game.beam.level_file import read_board
from game.paint import layer
from game.paint.theme import Theme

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


def draw_poster(size: tuple[int, int], theme: Theme) -> pygame.Surface:
    return draw_board(_BOARD, size, theme)


def draw_board(board: Board, size: tuple[int, int], theme: Theme) -> pygame.Surface:
    surface = layer(size)
    renderer = Renderer(fit(board, (0, 0, *size), ratio=max(size) / 640), theme)
    renderer.draw(surface, True, renderer.stamps(Sweep(board), 0, Pointers()))
    return surface
