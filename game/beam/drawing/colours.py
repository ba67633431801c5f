"""What Beam's materials look like."""

from typing import NamedTuple

from game.beam.board import Board
from game.beam.drawing.scenery import SCENERIES, Scenery
from game.beam.pieces import BLUE, GREEN, PIECES, RED, WHITE
from game.paint.theme import NIGHT, Colour, Theme
from game.paint.tween import mix

PAPER: Colour = (255, 255, 255)
INK: Colour = (10, 10, 26)
_SPECTRUM = (
    (255, 56, 84), (255, 140, 40), (250, 232, 64), (80, 232, 72), (48, 226, 226),
    (64, 132, 255), (150, 84, 255),
)  # fmt: skip
_COLOURED = {symbol for symbol, piece in PIECES.items() if piece.colour or piece.kind == "prism"}


class Material(NamedTuple):
    shade: Colour
    body: Colour
    shine: Colour


class Colours(NamedTuple):
    theme: Theme
    light: dict[int, Colour]
    portals: dict[str, Colour]
    scenery: Scenery
    edge: Colour
    plate: Colour
    tile: Colour
    shadow: tuple[Colour, float] = (2, 2, 12), 0.75
    base: Material = Material((38, 46, 90), (62, 78, 136), (120, 152, 214))  # what pieces stand on
    stone: Material = Material((46, 50, 82), (98, 106, 150), (146, 156, 200))
    metal: Material = Material((52, 58, 96), (128, 140, 186), (214, 222, 248))
    glass: Material = Material((58, 124, 204), (158, 218, 255), PAPER)
    amethyst: Material = Material((128, 84, 220), (206, 176, 255), PAPER)
    brass: Material = Material((122, 84, 58), (214, 168, 122), (255, 234, 204))


def suited(theme: Theme, board: Board, chapter: int = 0) -> Theme:
    """Light takes an author's accent, but not on a board where its colour means something."""
    is_coloured = theme.accent and not _COLOURED.isdisjoint(board.symbols)
    return theme._replace(accent=None if is_coloured else theme.accent, chapter=chapter)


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
    scenery = SCENERIES[theme.chapter % len(SCENERIES)]
    return Colours(theme, light, portals, scenery, mix(scenery.trim, INK, 0.1), scenery.plate, scenery.tile)


def spectrum(share: float) -> Colour:
    """From red at 0, through green at a half, to violet at 1."""
    place = share * (len(_SPECTRUM) - 1)
    step = min(int(place), len(_SPECTRUM) - 2)
    return mix(_SPECTRUM[step], _SPECTRUM[step + 1], place - step)


def material(colour: Colour) -> Material:
    return Material(mix(colour, INK, 0.4), colour, mix(colour, PAPER, 0.65))
