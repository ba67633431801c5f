"""Beam in the built site: every way of playing it, its hints, its generator and its editor."""

import pytest
from playwright.sync_api import expect

from game.beam.board import Board
from game.beam.play import puzzles
from game.beam.solver import solve
from game.beam.work import finish
from tests.support.browser import DESKTOP, PHONE
from tests.support.player import Player


def beam(visit, page, attributes=""):
    return visit(page, f'<lightplay-game game="beam" load="eager" {attributes}></lightplay-game>').ready()


def press(page, command):
    page.locator(f'button[data-command^="{command}"]:visible').last.click()


def taps(player):
    return finish(solve(Board.of(player.state["grid"]))).taps


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_level_with_every_kind_of_piece_is_won_at_par(visit, new_page, device):
    player = beam(visit, page := new_page(**device), 'level="60"')
    state = player.win()
    assert (state["outcome"], state["moves"]) == ("target", state["par"])
    page.get_by_text(f"{state['par']} moves, par {state['par']}.").last.wait_for()


def test_it_is_won_by_keyboard_alone(visit, page):
    player = beam(visit, page, 'level="4"')
    player.evaluate("(game) => game.canvas.focus()")
    for moves, (x, y) in enumerate(taps(player), start=1):
        at_x, at_y = player.state["cursor"]
        for key, count in (("Right", x - at_x), ("Left", at_x - x), ("Down", y - at_y), ("Up", at_y - y)):
            for _ in range(count):
                page.keyboard.press(f"Arrow{key}")
        page.keyboard.press("Enter")
        player.wait(moves=moves, busy=False)
    assert player.state["phase"] == "won"


def test_hints_mark_then_turn_and_set_no_record(visit, page):
    player = beam(visit, page, 'level="2"')
    for moves, tap in enumerate(taps(player), start=1):
        press(page, "hint")
        player.wait(hint=list(tap), moves=moves - 1)
        press(page, "hint")
        player.wait(hint=None, moves=moves)
    page.get_by_text("with a hint: no record").last.wait_for()


def test_the_map_opens_at_the_level_in_play(visit, page):
    beam(visit, page, 'level="58"')
    press(page, "levels")
    expect(page.locator('button[data-command="level:58"]')).to_be_in_viewport()


def test_the_browser_generates_the_same_boards_as_native_python(visit, new_page):
    page = new_page(timezone_id="Pacific/Kiritimati")  # where the server's noon is already the next day
    player = beam(visit, page, 'seed="spring"')
    press(page, "levels")
    press(page, "daily")
    grid = player.wait(mode="daily", phase="playing")["grid"]
    assert ",".join(grid) == finish(puzzles.daily("2026-03-15")).board.text
    for command in ("levels", "endless", "endless:expert"):
        press(page, command)
    grid = player.wait(mode="endless", phase="playing")["grid"]
    assert ",".join(grid) == finish(puzzles.endless("expert", "spring", 1)).board.text


def test_a_board_made_by_touch_travels_as_a_link(visit, new_page):
    page = new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    player = beam(visit, page)
    press(page, "menu")
    press(page, "edit")
    brushes = player.wait(mode="editor", par=1)["editor"]["brushes"]
    player.tap(*brushes["target"])
    player.tap(*player.cell(5, 1))
    player.wait(lambda state: state["editor"]["solvable"] is False)
    player.tap(*brushes["wall"])
    player.tap(*player.cell(6, 1))
    grid = player.wait(moves=2, par=1)["grid"]
    assert grid[1] == ".../.*#"

    press(page, "share")
    press(page, "host:link")
    page.get_by_text("Copied").first.wait_for()
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    guest = Player(friend).ready()
    assert guest.state["grid"] == grid
    guest.win()
