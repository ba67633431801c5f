"""Still pictures of a board, such as the one that stands in for the game until it has loaded."""

import pygame

from game.beam.board import Board
from game.beam.campaign import site_campaign
from game.beam.drawing.colours import suited
from game.beam.drawing.geometry import MAX_CELL, Geometry, fit
from game.beam.drawing.renderer import Pointers, Renderer
from game.beam.drawing.sweep import Sweep
from game.beam.level_file import read_board
from game.beam.rules.puzzles import BeamPuzzle
from game.beam.rules.series import authors_boards
from game.element.attributes import Options
from game.paint.surfaces import layer
from game.paint.theme import Theme
from game.play.game import FirstFrame

_FRAME_CELL, _FRAME_SIDE = 160, 900  # px, at most
_FRAME_MARGIN = 0.3  # cells, as the game leaves round a board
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


def first_frame(options: Options, theme: Theme) -> FirstFrame | None:
    if own := authors_boards(options):
        board = own[0].board
    elif options.level and not options.is_daily:
        board = site_campaign().levels[options.level - 1].board
    else:
        return None
    across, down = board.cols + 2 * _FRAME_MARGIN, board.rows + 2 * _FRAME_MARGIN
    cell = 2 * int(min(_FRAME_CELL, _FRAME_SIDE / max(across, down)) / 2)
    margin = round(_FRAME_MARGIN * cell)
    geometry = Geometry(margin, margin, cell, board.cols, board.rows, ratio=2)
    size = board.cols * cell + 2 * margin, board.rows * cell + 2 * margin
    return FirstFrame(_drawn(board, size, Renderer(geometry, suited(theme, board))), round(across * MAX_CELL))


def draw_thumbnail(
    _puzzle: object, board: Board, side: int, theme: Theme, _picture: object
) -> pygame.Surface:
    return draw_board(board, (side, side), theme)


def draw_teaser(puzzle: BeamPuzzle, side: int, theme: Theme, _picture: object) -> pygame.Surface:
    return draw_board(puzzle.board, (side, side), theme, seen_at=400)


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
