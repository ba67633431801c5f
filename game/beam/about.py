"""Beam, for the registry."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.about import About, Attribute, Verdict
from game.attributes import PICTURES

if TYPE_CHECKING:
    from pygame import Surface

    from game.beam.editor import Editor
    from game.beam.game import BeamGame
    from game.context import Context
    from game.options import Options
    from game.paint.theme import Theme


def _new_game(context: Context) -> BeamGame:
    from game.beam.game import BeamGame

    return BeamGame(context)


def _new_editor(context: Context) -> Editor:
    from game.beam.editor import Editor

    def open_game() -> BeamGame:
        game = _new_game(context)
        game.open()
        return game

    return Editor(context, open_game)


def _draw_poster(size: tuple[int, int], theme: Theme, _picture: object) -> Surface:
    from game.beam.drawing.poster import draw_poster

    return draw_poster(size, theme)


def _judge(options: Options) -> Verdict:
    from game.beam.series import judge

    return judge(options)


def _judge_pack(text: str) -> Verdict:
    from game.beam.series import judge_pack

    return judge_pack(text)


def _draw_own_poster(options: Options, size: tuple[int, int], theme: Theme) -> Surface | None:
    from game.beam.drawing.poster import draw_board
    from game.beam.series import authors_levels

    levels = authors_levels(options)
    return draw_board(levels[0].board, size, theme, seen_at=400) if levels else None


def _draw_symbols(theme: Theme) -> tuple[str, Surface]:
    from game.beam.drawing.poster import draw_symbols

    return draw_symbols(theme)


def _count_levels() -> int:
    from game.beam.campaign import site_campaign

    return len(site_campaign().levels)


ABOUT = About(
    title=("Beam", "光路解谜"),
    pitch=("Turn mirrors to steer the light", "转动镜子，把光引向目标"),
    icon="M3 17h10V4M9 21l8-8M10 7l3-3l3 3",
    new_game=_new_game,
    draw_poster=_draw_poster,
    count_levels=_count_levels,
    attributes=(
        *(Attribute(name, names_game=True, group="puzzle") for name in ("board", "boards")),
        PICTURES,
    ),
    new_editor=_new_editor,
    judge=_judge,
    judge_pack=_judge_pack,
    draw_own_poster=_draw_own_poster,
    draw_symbols=_draw_symbols,
)
