"""Both games in the window, by mouse, touch and keys."""

import pygame
import pytest

from game.hosts.window.desktop.device import Desktop
from tests.support.player import solution
from tests.support.plays import make_move, position, win


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_a_game_is_chosen_won_and_followed_by_the_next_level(open_window, game, touch):
    window = open_window(touch=touch, timed="false", seed="1")
    window.click(f"play:{game}")
    window.until(lambda: window.state["phase"] == "playing")
    win(window)
    window.skip(5)  # the celebration
    window.click("next")
    assert window.state["level"] == 2


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_a_new_window_resumes_with_its_undo_history(open_window, game):
    window = open_window(game=game, level="5", timed="false")
    make_move(window)
    left = position(window.state)
    window = open_window(game=game, level="5", timed="false")
    assert position(window.state) == left and window.state["moves"] > 0
    window.key(pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert position(window.state) != left


@pytest.mark.parametrize("touch", [False, True])
def test_a_piece_is_placed_from_the_rack_on_a_level_from_the_map(open_window, touch):
    window = open_window(game="beam", touch=touch)
    window.click("levels", "levels:61", "level:61")
    ((col, row, symbol),) = solution(window.state["grid"], window.state["stock"])
    slot = window.state["rack"][0]
    window.drag((slot["x"], slot["y"]), window.centre(col, row))
    if symbol != slot["symbol"]:
        window.tap(*window.centre(col, row))
    assert (window.state["phase"], window.state["moves"]) == ("won", 1)


def test_one_touch_is_one_move(open_window):
    window = open_window(game="beam", level="5", touch=True)
    make_move(window)
    assert window.state["moves"] == 1


def test_a_right_click_turns_a_piece(open_window):
    window = open_window(game="jigsaw", timed="false")
    piece = window.state["pieces"][0]
    window.tap(piece["x"], piece["y"], button=pygame.BUTTON_RIGHT)
    assert window.state["pieces"][0]["rotation"] == (piece["rotation"] + 90) % 360


def test_a_drag_that_ends_on_a_button_does_not_press_it(open_window):
    window = open_window(game="jigsaw", timed="false")
    piece = window.state["pieces"][0]
    window.stroke_window(window.in_window(piece["x"], piece["y"]), window.control("menu").box.center)
    assert window.state["moves"] == 1 and window.panel.dialog is None


def test_losing_the_focus_ends_a_drag(open_window):
    window = open_window(game="jigsaw", timed="false")
    piece = window.state["pieces"][0]
    window.point_window("down", window.in_window(piece["x"], piece["y"]))
    window.point_window("move", (200, 300))
    window.post(pygame.WINDOWFOCUSLOST)
    dropped = window.state["pieces"][0]
    window.point_window("move", (400, 400))
    assert window.state["pieces"][0] == dropped
    window.click("menu")
    assert window.panel.dialog.title == "Menu"


def test_beam_is_chosen_and_won_by_keys_alone(open_window):
    window = open_window()
    window.key(pygame.K_RIGHT)
    assert window.focus == "play:jigsaw"
    window.key(pygame.K_LEFT, pygame.K_RETURN)
    for col, row in solution(window.state["grid"]):
        window.key(*[pygame.K_LEFT] * 7, *[pygame.K_UP] * 7, *[pygame.K_RIGHT] * col, *[pygame.K_DOWN] * row)
        window.key(pygame.K_SPACE)
    window.until(lambda: window.focus == "next")
    window.key(pygame.K_RETURN)
    assert window.state["level"] == 2 and window.focus is None


def test_resizing_keeps_the_game_and_it_can_still_be_won(open_window):
    window = open_window(game="jigsaw", timed="false", seed="1")
    make_move(window)
    before = position(window.state)
    window.resize((360, 600))
    assert position(window.state) == before
    win(window)


def test_full_screen_by_button_and_by_key(open_window):
    window = open_window(game="beam")
    width = window.frame.surface.width
    window.click("host:fullscreen")
    window.until(lambda: window.frame.surface.width == pygame.display.get_desktop_sizes()[0][0])
    assert window.panel.corner[1].icon == "windowed"
    window.key(pygame.K_F11)
    window.until(lambda: window.frame.surface.width == width)


def test_nothing_is_drawn_while_nothing_moves(open_window):
    window = open_window(game="beam")
    sleeps, wait = [], window.host.wait
    window.host.wait = lambda seconds: sleeps.append(seconds) or wait(seconds)
    window.post(pygame.WINDOWFOCUSLOST)
    window.until(lambda: sleeps and sleeps[-1] is None)
    last = window.frame
    window.host.screen.surface.fill("magenta")  # any repaint would cover this
    marked = window.pixels()
    for _ in range(10):
        window.post(pygame.USEREVENT)
    assert window.frame is last and window.pixels() == marked


def test_the_clock_stops_while_minimised(open_window):
    window = open_window(game="jigsaw")
    window.tap(window.state["pieces"][0]["x"], window.state["pieces"][0]["y"])
    window.skip(1)
    window.until(lambda: window.state["secondsLeft"] < 60)
    window.post(pygame.WINDOWMINIMIZED)
    left = window.state["secondsLeft"]
    window.skip(5)
    window.post(pygame.WINDOWFOCUSLOST)  # any event brings the state up to date
    assert window.state["secondsLeft"] == left


def test_painting_only_what_changed_equals_painting_all(open_window):
    window = open_window(game="jigsaw", timed="false")
    piece = window.state["pieces"][0]
    window.point_window("down", window.in_window(piece["x"], piece["y"]))
    for x in (500, 400, 300):
        window.point_window("move", (x, 300))
    piecemeal = window.pixels()
    window.host.panel.invalidate()
    window.host.panel.paint()
    assert window.pixels() == piecemeal


def test_between_frames_it_rests(open_window, monkeypatch):
    sleeps, pause = [], Desktop.pause
    monkeypatch.setattr(
        Desktop, "pause", lambda device, seconds: sleeps.append(seconds) or pause(device, seconds)
    )
    window = open_window(game="beam")
    win(window)
    window.until(lambda: len(sleeps) > 30)
    assert any(sleeps)
