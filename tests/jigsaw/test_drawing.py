"""What reaches the screen, and how little is drawn to get it there."""

import gc
import sys
import weakref

import pygame
import pytest

from game.events import Command, Key, Pointer, View
from game.jigsaw.cut import Cut
from game.jigsaw.drawing import sprite_cache, table_view, tiles
from game.jigsaw.drawing.sprites import Look, draw_piece
from game.jigsaw.drawing.stand_in import coloured_picture
from game.paint.artwork import Artwork
from game.paint.surfaces import layer
from game.paint.theme import NIGHT
from tests.support.driver import FRAME, sample_picture
from tests.support.jigsaw import JigsawDriver, repaint_matches


def pixels(game):
    return pygame.image.tobytes(game.frame.surface, "RGBA")


class Checked(JigsawDriver):
    """Compares every frame with a full repaint."""

    def send(self, *events):
        super().send(*events)
        assert repaint_matches(self)


@pytest.mark.parametrize("view", [View(286, 402, 1), View(300, 220, 1.5, theme="light")])
def test_a_partial_repaint_equals_a_full_one_from_deal_to_win(view):
    game = Checked(view)
    game.command("restart")
    game.drag(game.at(1), game.slot(0, right=20))
    game.turn_to(2)
    game.drag(game.at(2), game.slot(0))
    for command in ("hint", "peek", "undo", "tidy", "pause", "resume", "square"):
        game.command(command)
    game.win()
    assert set(pixels(game)[3::4]) == {255}


def test_nothing_is_drawn_when_nothing_moves():
    game = JigsawDriver(level=3)
    game.place(0)
    game.run(1)
    game.send(Pointer("hover", *game.at(1)))
    assert (game.frame.dirty, game.frame.cursor) == ([], "grab")
    assert game.sleep > 0


def lines_run_by_a_drag_frame(side):
    game = JigsawDriver(View(356, 476, reduced_motion=True))
    game.command(f"free:{side}")
    for _ in range(side * side // 2):
        game.place(next(index for index in game.loose if game.pieces[index]["visible"]))
    game.send(Pointer("down", *game.at(next(index for index in game.loose if game.pieces[index]["visible"]))))
    game.send(Pointer("move", 150, 150))
    lines = []

    def trace(frame, event, argument):
        lines.append(event)
        return trace

    outer = sys.gettrace()
    sys.settrace(trace)
    game.send(Pointer("move", 155, 155))
    sys.settrace(outer)
    assert sum(rect.width * rect.height for rect in game.frame.dirty) < 356 * 476 / 8
    return len(lines)


def test_a_drag_frame_does_no_more_work_for_more_pieces():
    assert lines_run_by_a_drag_frame(16) < 1.2 * lines_run_by_a_drag_frame(5)


def test_a_finished_level_frees_its_surfaces_at_once():
    """wasm memory never shrinks, so it must not wait for the cycle collector."""
    game = JigsawDriver()
    game.command("hint")
    display = game.screen.display
    held = [weakref.ref(each) for each in (display, display.renderer, game.screen.picture.surface)]
    del display
    gc.disable()
    try:
        game.win()
        game.command("next")
        assert [reference() for reference in held] == [None] * 3
    finally:
        gc.enable()


def spread_out():
    game = JigsawDriver(View(390, 500, 3, fullscreen=True, reduced_motion=True), size="12x8")
    game.command("spread")
    game.run(0.9)
    return game


def fingers(action, middle, apart):
    return Pointer(action, middle - apart / 2, 250, 1, True), Pointer(
        action, middle + apart / 2, 250, 2, True
    )


def is_sharp(game):
    return game.screen.display.renderer.is_sharp


def test_a_pinch_shows_from_its_first_pixel_and_fingers_that_travel_together_keep_all_sharp():
    game = spread_out()
    game.send(*fingers("down", 195, 200))
    before = pixels(game)
    game.send(*fingers("move", 195, 202))
    assert pixels(game) != before
    game.send(*fingers("move", 205, 206))
    assert is_sharp(game)


@pytest.mark.parametrize("frames_between", [0, 2, 4, 6, 40])
def test_pinches_cover_the_canvas_with_tiles_for_less_than_two_views(frames_between, monkeypatch):
    game, alive = spread_out(), weakref.WeakSet()

    def counted(size):
        assert size == (tiles.SIDE, tiles.SIDE) and len(alive) <= 1.75 * 6 * 7
        alive.add(tile := layer(size))
        return tile

    def check():
        (canvas := game.frame.surface.copy()).fill((0, 0, 0, 0))
        game.screen.draw(canvas, True)
        assert 0 not in pygame.image.tobytes(canvas, "RGBA")[3::4]

    monkeypatch.setattr(table_view, "layer", counted)
    for apart in (171, 113, 77):
        for events in (fingers("down", 195, 100), fingers("move", 203, apart), fingers("up", 203, apart)):
            game.send(*events)
            check()
        for _ in range(frames_between):
            game.send()
        check()
    game.settle()
    assert is_sharp(game) and repaint_matches(game)


def test_a_slow_pan_stays_sharp_beyond_what_was_ready():
    game = JigsawDriver(View(390, 500, 3, fullscreen=True, reduced_motion=True), size="12x8")
    game.run(0.9)
    game.send(Pointer("down", 20, 20, 1, True))
    for x in range(20, 220, 2):
        game.send(Pointer("move", x, 20, 1, True))
        assert is_sharp(game)


def test_a_finger_that_is_down_does_not_wait_for_what_is_drawn_ahead():
    def tiles_painted(*events):
        game = spread_out()
        game.send(Command("zoom-in"), *events)
        game.send()
        return len(game.screen.display.renderer._table._tiles.painted)

    assert tiles_painted(*fingers("down", 195, 100)) < tiles_painted()


def test_a_tile_that_needs_more_sprites_than_are_kept_is_still_finished(monkeypatch):
    monkeypatch.setattr(sprite_cache, "_ROOM", 1)
    assert is_sharp(spread_out())


def test_a_hint_is_shown_for_two_seconds():
    game = JigsawDriver(level=3)
    plain = pixels(game)
    game.send(Command("hint"))
    game.run(1.9)
    assert pixels(game) != plain
    game.run(0.15)
    assert pixels(game) == plain


def test_a_pause_hides_the_picture_and_the_pieces():
    first, second = (
        JigsawDriver(level=3),
        JigsawDriver(level=3, picture=lambda: coloured_picture(3, 3, "seed")),
    )
    first.place(0)
    for game in (first, second):
        game.command("pause")
    assert pixels(first) == pixels(second)


def test_a_peek_shows_the_picture_cropped_and_not_stretched():
    def wide():
        picture = layer((900, 300))
        picture.fill("red")
        picture.fill("blue", (300, 0, 300, 300))
        return picture

    game = JigsawDriver(level=3, picture=wide)
    game.command("peek")
    for slot in range(9):
        red, _, blue, _ = game.frame.surface.get_at([int(length) for length in game.slot(slot)])
        assert blue - red > 240


def test_the_keyboard_shows_where_it_is():
    game = JigsawDriver(View(358, 500, reduced_motion=True), picture=lambda: layer((9, 9)))
    game.command("table:slate")
    for key, where in (
        ("Enter", lambda: game.at(game.state["selected"])),
        ("Enter", lambda: game.slot(0)),
        ("ArrowDown", lambda: game.slot(2)),
    ):
        game.key(key)
        gold = pygame.mask.from_threshold(game.frame.surface, NIGHT.gold, (9, 9, 9))
        assert gold.count() > 200
        assert gold.centroid() == pytest.approx(where(), abs=25)


def test_reduced_motion_asks_for_no_animation_frame():
    game = JigsawDriver(View(358, 500, reduced_motion=True))
    for event in (Command("restart"), Key("Enter"), Key("r"), Command("hint"), Key("Enter"), Key("Enter")):
        game.send(event)
        assert game.sleep is None or game.sleep > FRAME


@pytest.mark.parametrize("turns", range(4))
def test_a_turned_piece_shows_its_part_of_the_picture_turned(turns):
    artwork, cut = Artwork(sample_picture(), 2 + 2j), Cut(2, 2, "seed")
    upright, turned = (draw_piece(Look(1, 200, each), cut, artwork, 1) for each in (0, turns))
    for corner in (-80 - 80j, 80 - 80j, 80 + 80j):
        a, b = upright.anchor + corner, turned.anchor + corner * 1j**turns
        wanted = tuple(upright.surface.get_at((round(a.real), round(a.imag))))
        assert tuple(turned.surface.get_at((round(b.real), round(b.imag)))) == pytest.approx(wanted, abs=4)
    alphas = set(pygame.image.tobytes(turned.surface, "RGBA")[3::4])
    assert {0, 255} < alphas
    assert not alphas & {1, 2, 3}  # no ghost of the picture around the shape
    assert len(alphas) > 10  # the edge is anti-aliased


def test_coloured_pieces_differ_from_each_other_and_from_themselves_turned():
    picture = coloured_picture(4, 4, "seed")
    labels = set()
    for slot in range(16):
        cell = picture.subsurface(slot % 4 * 270, slot // 4 * 270, 270, 270)
        for turns in range(4):
            paper = pygame.mask.from_threshold(
                pygame.transform.rotate(cell, 90 * turns), "white", (12, 12, 12)
            )
            labels.add(pygame.image.tobytes(paper.to_surface(), "RGB"))
    assert len(labels) == 64
