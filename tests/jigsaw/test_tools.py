"""Which tools a puzzle offers, and what Peek and Spread do."""

import pygame
import pytest

from game.events import View
from game.paint.surfaces import layer
from tests.support.jigsaw import JigsawDriver
from tests.support.shelf import buttons

STILL = View(358, 500, reduced_motion=True)


def in_bar(game):
    return [tool.command for tool in game.panel.tools if not tool.is_hidden]


@pytest.mark.parametrize("view", [STILL, View(286, 402), View(1200, 700), View(480, 320, fullscreen=True)])
@pytest.mark.parametrize(
    ("attributes", "constant"), [({"size": 4}, "peek"), ({"mode": "daily"}, "peek"), ({"level": 1}, "pause")]
)
def test_a_small_puzzle_has_about_three_tools_and_none_moves_when_another_comes(view, attributes, constant):
    game = JigsawDriver(view, **attributes)
    places = [tool.command for tool in game.panel.tools]
    assert in_bar(game) == ["hint", constant]
    game.place(game.shown[0])
    assert in_bar(game) == ["undo", "hint", constant]
    assert [tool.command for tool in game.panel.tools] == places


def test_the_menu_offers_only_what_can_be_done_and_the_daily_once():
    game = JigsawDriver(STILL, size=4)
    game.command("menu")
    assert list(buttons(game)) == ["gallery", "edges", "levels", "calendar", "help", "settings"]
    game.command("close")
    game.put(5, 2.4, 2.4)
    game.command("menu")
    assert {"tidy", "restart", "shelf"} < set(buttons(game))


@pytest.mark.parametrize("view", [View(286, 402), View(798, 498), View(390, 294, fullscreen=True)])
def test_each_tool_of_a_large_puzzle_is_in_the_bar_or_behind_more_while_it_can_do_something(view):
    def offered():
        shown = in_bar(game)
        game.command("tools")
        listed = list(buttons(game))
        game.command("close")
        assert len(game.panel.tools) <= max(6, view.width // 50)
        return {*shown, *listed} - {"tools"}

    game = JigsawDriver(view, rotate="true", size=10)
    always = {
        "hint",
        "peek",
        "spread",
        "filter",
        "sweep",
        "zoom-in",
        "zoom-out",
        "pause",
        "page-back",
        "page-on",
    }
    assert offered() == always
    for piece, col in zip(game.shown[:2], (3.5, 6.5), strict=True):
        game.put(piece, col, 5.5)
    for command in ("undo", "zoom-in"):
        game.command(command)
    assert offered() == always | {"undo", "redo", "turn", "tidy", "fit"}


def test_peek_shows_the_whole_picture_wherever_the_view_is():
    def framed():
        picture = layer((600, 400))
        picture.fill("green")
        picture.fill("red", picture.get_rect().inflate(-40, -40))
        return picture

    game = JigsawDriver(STILL, size=12, picture=framed)
    for _ in range(4):
        game.command("zoom-in")
    game.screen.workspace.viewport.look_at(-4 - 4j, 100)
    game.command("peek")
    table = game.frame.surface.subsurface(game.screen.workspace.layout.table)
    [photo] = pygame.mask.from_threshold(table, "green", (9, 9, 9)).get_bounding_rects()
    assert photo.w > 300 and photo.w / photo.h == pytest.approx(1.5, abs=0.02)


def test_spread_gives_the_table_the_trays_room_also_without_the_faint_picture():
    game = JigsawDriver(STILL, size=6, guide="false")
    game.command("spread")
    layout = game.screen.workspace.layout
    assert layout.table == layout.canvas and len(game.shown) == 36
    assert len({tuple(game.frame.surface.get_at(game.slot(piece))) for piece in (7, 10, 25, 28)}) == 1


def test_undoing_tidy_shows_the_pieces_as_they_were_spread():
    game = JigsawDriver(STILL, size=20)
    game.command("spread")
    spread = game.pieces
    for command in ("tidy", "undo"):
        game.command(command)
    assert game.pieces == spread and len(game.shown) == 400


def test_spread_under_a_filter_lays_out_only_what_the_tray_shows():
    game = JigsawDriver(STILL, size=6)
    for command in ("edges", "spread"):
        game.command(command)
    workspace = game.screen.workspace
    assert set(workspace.table.at) == set(filter(workspace.jigsaw.is_edge, range(36)))
    assert len(workspace.tray.order) == 16 and all(
        game.pieces[piece]["visible"] for piece in workspace.table.at
    )
