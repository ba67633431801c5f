"""Lamps, for the registry."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.about import About, Attribute

from . import rules

if TYPE_CHECKING:
    from pygame import Surface

    from game.context import Context
    from game.paint.theme import Theme

    from .game import LampsGame


def _new_game(context: Context) -> LampsGame:
    from .game import LampsGame

    return LampsGame(context)


def _draw_poster(size: tuple[int, int], theme: Theme, _picture: object) -> Surface:
    from game.paint import layer
    from game.paint.compositor import Compositor

    from .drawing import draw

    poster = layer(size)
    draw(Compositor(), poster, True, (True, False, True), theme, "star")
    return poster


ABOUT = About(
    title=("Lamps", "点灯"),
    pitch=("Light the whole row", "点亮一整排灯"),
    icon="M19 12a7 7 0 0 1-14 0a7 7 0 0 1 14 0z",
    new_game=_new_game,
    draw_poster=_draw_poster,
    count_levels=lambda: len(rules.LEVELS),
    attributes=(Attribute("shape", choices=("disc", "star")),),
)
