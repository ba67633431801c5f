import pygame
import pytest

from game.beam.board import Board
from game.beam.drawing.poster import draw_poster
from game.beam.pieces import PIECES
from game.beam.tracer import trace
from game.events import Command, Key, Pointer, View
from game.paint.shapes import Pen
from game.paint.surfaces import layer
from game.paint.theme import NIGHT
from tests.support.beam import BeamDriver
from tests.support.driver import FRAME


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


class Screen(BeamDriver):
    """Shows only the dirty rectangles, as a host does, and holds each frame against a full repaint."""

    shown = None

    def present(self, frame):
        super().present(frame)
        if self.shown is None or self.shown.get_size() != frame.surface.get_size():
            self.shown = layer(frame.surface.get_size())
        for area in frame.dirty:
            self.shown.blit(frame.surface, area, area)
        whole = layer(self.shown.get_size())
        self.screen.draw(whole, True)
        assert pixels(self.shown) == pixels(whole)


@pytest.mark.parametrize(
    ("view", "level"), [(View(286, 402, 1.5), 14), (View(390, 294, theme="light"), 40), (View(200, 260), 55)]
)
def test_a_partial_repaint_equals_a_full_one(view, level):
    game = Screen(view, level=level)
    game.send(Pointer("hover", *game.centre(*game.solution[0])))
    for command in ("hint", "hint", "undo", "redo"):
        game.send(Command(command))
        game.run(5 * FRAME)
    game.send(Key("ArrowLeft"))
    game.settle()
    game.win()
    game.command("next")
    game.command("edit")
    game.place("splitter", (3, 5), (3, 5))
    game.command("cols:more")
    game.change_view(theme="dark", width=330)
    assert set(pixels(game.frame.surface)[3::4]) == {255}


def test_a_sweep_repaints_little_and_then_nothing_is_drawn():
    game = BeamDriver(board=r">..\...,.......,.../..\,.......,.......,.......,*......")
    game.start_turn((3, 2))
    shares = []
    while game.sleep is not None:
        game.run(FRAME)
        shares.append(sum(area.w * area.h for area in game.frame.dirty) / (358 * 500))
    assert 0 < max(shares) < 0.15
    for col in (0, 1):
        game.send(Pointer("hover", *game.centre(col, 5)))
    assert (game.frame.dirty, game.sleep) == ([], None)


@pytest.mark.parametrize("level", [1, 12, 48])
def test_every_frame_of_a_sweep_is_a_new_picture(level):
    game = BeamDriver(level=level)
    for cell in game.solution:
        game.start_turn(cell)
        while game.state["busy"]:
            game.run(FRAME)
            assert game.frame.dirty or not game.state["busy"]
        game.settle()


@pytest.mark.parametrize("level", [1, 12, 48])
def test_idle_time_draws_most_sprites_of_a_sweep_ahead(level, monkeypatch):
    drawn, finish = [], Pen.finish
    monkeypatch.setattr(Pen, "finish", lambda *given, **named: drawn.append(1) or finish(*given, **named))

    def drawn_in_the_first_sweep(idle_frames):
        game = BeamDriver(level=level)
        for _ in range(idle_frames):
            game.run(FRAME)
        drawn.clear()
        game.start_turn(next(cell for cell in trace(game.board).lit if game.board.piece(cell).turned))
        while game.state["busy"]:
            game.run(FRAME)
        return len(drawn)

    assert drawn_in_the_first_sweep(120) < drawn_in_the_first_sweep(0) / 2


def test_the_light_spreads_from_the_turned_mirror():
    game = BeamDriver(board=r">/,..,..,..,..,..,.#,*.")
    game.start_turn((1, 0))
    counts = []
    while game.sleep is not None:
        game.run(FRAME)
        lit = [game.frame.surface.get_at([int(at) for at in game.centre(1, y)]).r > 200 for y in range(1, 6)]
        assert lit == sorted(lit, reverse=True)
        counts.append(sum(lit))
    assert counts == sorted(counts)
    assert (counts[0], counts[-1]) == (0, 5)


def test_focus_shows_only_while_keys_are_used():
    game = BeamDriver()
    plain = pixels(game.frame.surface)
    game.key("ArrowLeft")
    assert pixels(game.frame.surface) != plain
    game.tap(1, 1)
    assert pixels(game.frame.surface) == plain


def test_no_two_pieces_look_the_same_in_grey():
    shapes = set()
    for symbol in PIECES:
        row = symbol + (symbol if symbol.isdigit() else ".")
        game = BeamDriver(View(300, 200), board=Board.of([row + ".", "..#", "*.>"]).text)
        x, y, cell = (int(game.state["board"][name]) for name in ("x", "y", "cell"))
        grey = pygame.transform.grayscale(game.frame.surface.subsurface(x, y, cell, cell))
        shapes.add(pixels(grey))
    assert len(shapes) == len(PIECES)


@pytest.mark.parametrize("size", [(1, 1), (30, 900), (900, 30)])
def test_any_canvas_can_be_drawn(size):
    game = BeamDriver(View(*size), level=60)
    for command in ("hint", "hint", "edit"):
        game.command(command)
    assert game.frame.surface.get_size() == size


def test_the_poster_meets_the_page_in_its_background():
    poster = draw_poster((320, 320), NIGHT)
    assert poster.get_at((0, 0))[:3] == NIGHT.background
    assert pygame.transform.average_color(poster)[:3] != NIGHT.background


def test_the_board_is_the_night_board_in_both_themes():
    dark, light = (BeamDriver(View(300, 300, theme=theme), level=82) for theme in ("dark", "light"))
    assert pixels(dark.frame.surface) == pixels(light.frame.surface)


@pytest.mark.parametrize("board", [">....g<,#.....*", "v.*,...,...,...,...,g..,^.."])
def test_beams_that_share_a_lane_run_side_by_side_each_with_its_arrow(board):
    game = BeamDriver(View(500, 500), board=board)
    surface, cell = game.frame.surface, game.state["board"]["cell"]
    way = 1 if board[0] == ">" else 1j
    middle = complex(*game.centre(0, 0)) + 2.7 * cell * way

    def at(along, across):
        point = middle + (along + across * 1j) * way * cell
        return surface.get_at((round(point.real), round(point.imag)))

    white, green = at(0, 0.13), at(-0.4, -0.13)
    assert white.r > 200 and green.g > green.r + 50
    arrows = [
        stamp for stamp in game.screen.board_view.sweep.lanes if stamp.cell == (2 * way.real, 2 * way.imag)
    ]
    assert len({ray.direction for ray in arrows}) == 2
    # Each arrow is wider than its beam, and lies on its own side of the cell.
    assert at(-0.42, 0.19).r > at(0, 0.19).r + 60


def test_a_hint_to_place_is_a_named_ghost_that_the_rack_has_chosen():
    game = BeamDriver(level=73)
    game.command("hint")
    ghost = game.frame.surface.get_at(middle := game.centre(*game.state["hint"]))
    assert "splitter" in game.panel.message
    assert [slot["symbol"] in "|-" for slot in game.state["rack"] if slot["selected"]] == [True]
    game.command("hint")
    assert game.frame.surface.get_at(middle) != ghost
