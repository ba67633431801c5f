"""The picture that stands in for the game until it has loaded."""

import pygame

from game.beam.drawing.picture import Picture, Pointers
from game.beam.drawing.stamps import Painter
from game.beam.geometry import fit
from game.beam.level_file import read_board
from game.beam.sweep import Sweep
from game.paint import layer
from game.theme import Theme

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
    surface = layer(size)
    picture = Picture(fit(_BOARD, (0, 0, *size), ratio=max(size) / 640), theme)
    Painter().paint(surface, picture.stamps(Sweep(_BOARD), 0, Pointers()), theme.background, everything=True)
    return surface
