"""Still pictures of a board, such as the one that stands in for the game until it has loaded."""

import pygame

from game.beam.board import Board
from game.beam.campaign import site_campaign
from game.beam.drawing.colours import suited
from game.beam.drawing.geometry import MAX_CELL, Geometry, fit
from game.beam.drawing.renderer import Pointers, Renderer
from game.beam.drawing.sweep import Sweep
from game.beam.level_file import read_board
from game.beam.rules.puzzles import BeamPuzzle, chapter_of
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
        board, chapter = own[0].board, 0
    elif options.level and not options.is_daily:
        board, chapter = (
            site_campaign().levels[options.level - 1].board,
            site_campaign().chapter_of(options.level),
        )
    else:
        return None
    across, down = board.cols + 2 * _FRAME_MARGIN, board.rows + 2 * _FRAME_MARGIN
    cell = 2 * int(min(_FRAME_CELL, _FRAME_SIDE / max(across, down)) / 2)
    margin = round(_FRAME_MARGIN * cell)
    geometry = Geometry(margin, margin, cell, board.cols, board.rows, ratio=2)
    size = board.cols * cell + 2 * margin, board.rows * cell + 2 * margin
    renderer = Renderer(geometry, suited(theme, board, chapter))
    return FirstFrame(_drawn(board, size, renderer), round(across * MAX_CELL))


def draw_thumbnail(puzzle: object, board: Board, side: int, theme: Theme, _picture: object) -> pygame.Surface:
    return draw_board(board, (side, side), theme, chapter=chapter_of(puzzle))


def draw_teaser(puzzle: BeamPuzzle, side: int, theme: Theme, _picture: object) -> pygame.Surface:
    return draw_board(puzzle.board, (side, side), theme, 400, chapter_of(puzzle))


def draw_board(
    board: Board, size: tuple[int, int], theme: Theme, seen_at: int = 640, chapter: int = 0
) -> pygame.Surface:
    """`seen_at` is the width in CSS px that it is drawn for."""
    geometry = fit(board, (0, 0, *size), max(size) / seen_at)
    return _drawn(board, size, Renderer(geometry, suited(theme, board, chapter)))


def draw_close_up(rows: str, theme: Theme, side: int) -> pygame.Surface:
    """The middle of a board of 3×3 cells, whose rows are parted by spaces."""
    board, cell = Board.of(rows.split()), 2 * round(side / 3.1)
    corner = (side - 3 * cell) // 2
    return _drawn(
        board, (side, side), Renderer(Geometry(corner, corner, cell, 3, 3, 1), suited(theme, board))
    )


class Miniatures:
    """Many boards at one size, which share their sprites."""

    def __init__(self, side: int, theme: Theme) -> None:
        self._size, self._theme = (side, side), theme
        self._renderers: dict[tuple[int, Theme], Renderer] = {}

    def draw(self, board: Board, chapter: int) -> pygame.Surface:
        geometry, theme = fit(board, (0, 0, *self._size), 1), suited(self._theme, board, chapter)
        if (renderer := self._renderers.get((geometry.cell, theme))) is None:
            renderer = self._renderers[geometry.cell, theme] = Renderer(geometry, theme)
        renderer.follow(geometry, theme)
        return _drawn(board, self._size, renderer)


def _drawn(board: Board, size: tuple[int, int], renderer: Renderer) -> pygame.Surface:
    surface = layer(size)
    renderer.draw(surface, True, renderer.stamps(Sweep(board), 0, Pointers()), surface.get_rect())
    return surface
