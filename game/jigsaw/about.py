"""Jigsaw, for the registry."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.about import About, Attribute
from game.attributes import PICTURES, SWITCH
from game.jigsaw.attributes import clean_size

if TYPE_CHECKING:
    from pygame import Surface

    from game.context import Context
    from game.jigsaw.game import JigsawGame
    from game.paint.theme import Theme


def _new_game(context: Context) -> JigsawGame:
    from game.jigsaw.game import JigsawGame

    return JigsawGame(context)


def _draw_poster(size: tuple[int, int], theme: Theme, picture: Callable[[], Surface]) -> Surface:
    from game.jigsaw.drawing.poster import draw_poster

    return draw_poster(size, theme, picture())


def _count_levels() -> int:
    from game.jigsaw.levels import campaign

    return len(campaign())


ABOUT = About(
    title=("Jigsaw", "光影拼图"),
    pitch=("Piece the picture together", "拖动、旋转，拼出整幅画"),
    icon="M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4z",
    new_game=_new_game,
    draw_poster=_draw_poster,
    count_levels=_count_levels,
    attributes=(
        PICTURES,
        Attribute("album", group="pictures"),
        Attribute("size", names_game=True, clean=clean_size, group="puzzle"),
        Attribute("rotate", SWITCH),
        Attribute("guide", SWITCH),
    ),
    takes_photos=True,
)
