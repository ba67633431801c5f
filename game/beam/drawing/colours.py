"""What Beam's materials look like."""

from typing import NamedTuple

from game.beam.board import Board
from game.beam.pieces import BLUE, GREEN, RED, WHITE
from game.paint.theme import NIGHT, Colour, Theme
from game.paint.tween import mix

PAPER: Colour = (255, 255, 255)
INK: Colour = (10, 10, 26)


class Material(NamedTuple):
    shade: Colour
    body: Colour
    shine: Colour


class Colours(NamedTuple):
    theme: Theme
    light: dict[int, Colour]
    portals: dict[str, Colour]
    edge: Colour = (68, 102, 152)
    plate: Colour = (16, 16, 34)
    tile: Colour = (33, 37, 68)
    shadow: tuple[Colour, float] = (2, 2, 12), 0.75
    base: Material = Material((38, 46, 90), (62, 78, 136), (120, 152, 214))  # what pieces stand on
    stone: Material = Material((46, 50, 82), (98, 106, 150), (146, 156, 200))
    metal: Material = Material((52, 58, 96), (128, 140, 186), (214, 222, 248))
    glass: Material = Material((58, 124, 204), (158, 218, 255), PAPER)
    prism: Material = Material((128, 84, 220), (206, 176, 255), PAPER)
    brass: Material = Material((122, 84, 58), (214, 168, 122), (255, 234, 204))


def suited(theme: Theme, board: Board) -> Theme:
    """Light takes an author's accent, but not on a board where its colour means something."""
    is_coloured = theme.accent and any(piece.colour not in (0, WHITE) for piece in board.pieces().values())
    return theme._replace(accent=None) if is_coloured else theme


def colours_for(theme: Theme) -> Colours:
    light = {
        WHITE: theme.accent or NIGHT.gold,
        RED: (255, 72, 96),
        GREEN: (96, 232, 72),
        BLUE: (72, 148, 255),
        RED | GREEN: (240, 240, 90),
        RED | BLUE: (255, 96, 236),
        GREEN | BLUE: (64, 232, 240),
    }
    portals = {"1": (190, 120, 255), "2": (255, 150, 70), "3": (70, 220, 230), "4": (255, 130, 190)}
    return Colours(theme, light, portals)


def material(colour: Colour) -> Material:
    return Material(mix(colour, INK, 0.4), colour, mix(colour, PAPER, 0.65))
