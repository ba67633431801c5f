"""What Beam's materials look like in each theme."""

from typing import NamedTuple

from game.beam.board import Board
from game.beam.pieces import BLUE, GREEN, RED, WHITE
from game.paint.theme import THEMES, Colour, Theme
from game.paint.tween import mix

PAPER: Colour = (255, 255, 255)
INK: Colour = (10, 10, 26)


class Material(NamedTuple):
    shade: Colour
    body: Colour
    shine: Colour


class Colours(NamedTuple):
    theme: Theme
    edge: Colour
    plate: Colour
    tile: Colour
    shadow: tuple[Colour, float]
    base: Material  # what pieces stand on
    stone: Material
    metal: Material
    glass: Material
    prism: Material
    brass: Material
    light: dict[int, Colour]
    portals: dict[str, Colour]


def suited(theme: Theme, board: Board, has_picture: bool = False) -> Theme:
    """Light takes an author's accent, but not on a board where its colour means something.
    A picture lies in the dark, whatever the page."""
    if has_picture and not theme.dark:
        theme = THEMES["dark"]._replace(background=theme.background, accent=theme.accent)
    is_coloured = theme.accent and any(piece.colour not in (0, WHITE) for piece in board.pieces().values())
    return theme._replace(accent=None) if is_coloured else theme


def colours_for(theme: Theme) -> Colours:
    if theme.dark:
        return Colours(
            theme,
            edge=(68, 102, 152),
            plate=(16, 16, 34),
            tile=(33, 37, 68),
            shadow=((2, 2, 12), 0.75),
            base=Material((38, 46, 90), (62, 78, 136), (120, 152, 214)),
            stone=Material((46, 50, 82), (98, 106, 150), (146, 156, 200)),
            metal=Material((52, 58, 96), (128, 140, 186), (214, 222, 248)),
            glass=Material((58, 124, 204), (158, 218, 255), PAPER),
            prism=Material((128, 84, 220), (206, 176, 255), PAPER),
            brass=Material((122, 84, 58), (214, 168, 122), (255, 234, 204)),
            light={
                WHITE: theme.accent or THEMES["dark"].gold,
                RED: (255, 72, 96),
                GREEN: (96, 232, 72),
                BLUE: (72, 148, 255),
                RED | GREEN: (240, 240, 90),
                RED | BLUE: (255, 96, 236),
                GREEN | BLUE: (64, 232, 240),
            },
            portals={"1": (190, 120, 255), "2": (255, 150, 70), "3": (70, 220, 230), "4": (255, 130, 190)},
        )
    return Colours(
        theme,
        edge=(112, 78, 48),
        plate=(176, 138, 98),
        tile=(236, 221, 194),
        shadow=((64, 40, 18), 0.62),
        base=Material((122, 142, 186), (214, 226, 246), PAPER),
        stone=Material((70, 44, 36), (150, 84, 62), (204, 140, 110)),
        metal=Material((44, 50, 88), (84, 96, 144), (160, 174, 216)),
        glass=Material((14, 44, 116), (28, 112, 224), (196, 232, 255)),
        prism=Material((78, 36, 164), (150, 102, 240), (238, 226, 255)),
        brass=Material((92, 58, 16), (204, 148, 44), (250, 224, 184)),
        light={
            WHITE: theme.accent or (255, 122, 0),
            RED: (232, 40, 70),
            GREEN: (52, 168, 32),
            BLUE: (32, 104, 240),
            RED | GREEN: (196, 176, 0),
            RED | BLUE: (212, 48, 196),
            GREEN | BLUE: (0, 164, 184),
        },
        portals={"1": (140, 70, 230), "2": (232, 100, 30), "3": (0, 156, 176), "4": (226, 64, 146)},
    )


def material(colour: Colour) -> Material:
    return Material(mix(colour, INK, 0.4), colour, mix(colour, PAPER, 0.65))
