"""Beam in the built site: every way of playing it, its hints, its generator and its editor."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.beam.board import Board
from game.beam.rules import puzzles
from game.beam.solver import solve
from game.beam.work import finish
from tests.support.browser import DESKTOP, PHONE
from tests.support.player import Player, picture_of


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
    for command in ("menu", "calendar", "daily:2026-03-15"):
        press(page, command)
    grid = player.wait(mode="daily", phase="playing")["grid"]
    assert ",".join(grid) == finish(puzzles.daily("2026-03-15")).board.text
    for command in ("menu", "endless", "endless:expert"):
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


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_pieces_are_dragged_taken_back_resumed_and_placed_to_a_win(visit, new_page, device):
    player = beam(visit, page := new_page(**device), 'level="76"')
    dealt = player.state
    first, second = Board.of(dealt["grid"]).find("empty")[:2]
    player.drag((dealt["rack"][0]["x"], dealt["rack"][0]["y"]), player.cell(*first))
    player.wait(moves=1, busy=False)
    player.drag(player.cell(*first), player.cell(*second))
    left = player.wait(moves=2, busy=False)
    page.reload()
    assert (player.ready().state["grid"], player.state["stock"]) == (left["grid"], dealt["stock"][1:])
    press(page, "take")
    player.tap(*player.cell(*second))
    player.wait(grid=dealt["grid"], stock=dealt["stock"], moves=2)
    assert player.win()["moves"] == 2 + dealt["par"]


def test_a_swipe_over_empty_cells_scrolls_the_page_and_places_nothing(visit, phone):
    player = beam(visit, phone, 'level="61" style="margin-bottom: 2000px"')
    top = phone.evaluate("scrollY")
    player.drag(player.cell(1, 4), player.cell(1, 0))
    phone.wait_for_function(f"scrollY > {top + 50}")
    assert player.caught_up()["moves"] == 0


def test_the_authors_picture_is_uncovered_and_a_missing_one_leaves_a_board(visit, page, server, watch):
    Image.new("RGB", (300, 200), "red").save(file := io.BytesIO(), "PNG")
    server.put("/red.png", file.getvalue())
    boards = "stock: /\n>..\n..*\n\nstock: /\n>...\n...*"
    watch.allow("gone.png")
    player = beam(visit, page, f'boards="{boards}" pictures="/gone.png /red.png" caption="Dusk"')

    def red_share():
        shot = picture_of(page.locator("canvas").first)
        return sum(count for count, colour in shot.getcolors(1 << 24) if colour == (255, 0, 0)) / (
            shot.width * shot.height
        )

    expect(page.get_by_text("The picture did not load").first).to_be_visible()
    player.win()
    player.command("next")
    assert red_share() == 0
    player.win()
    expect(page.get_by_text("Dusk", exact=True)).to_be_visible()
    player.wait(lambda _: red_share() > 0.3)


def test_a_large_board_is_pinched_in_full_screen(visit, phone):
    rows = [">" + "." * 23 + "/", *["." * 25] * 23, "." * 24 + "*"]
    player = beam(visit, phone, f'board="{",".join(rows)}"')
    phone.get_by_text("Full screen", exact=True).last.tap()
    expect(phone.locator('button[data-command="zoom-in"]')).to_be_visible()
    (x, y), touch = player.in_viewport(player.cell(20, 3))[0], player.pointer
    for finger, way in enumerate((-1, 1)):
        touch.down(x, y + 10 * way, finger)
    for reach in (20, 30, 45):
        for finger, way in enumerate((-1, 1)):
            touch.move(x, y + reach * way, finger)
    touch.up(0)
    touch.up(1)
    player.wait(lambda state: state["board"]["cell"] >= 44, moves=0)
    player.drag((330, 150), (60, 450))
    player.caught_up()
    assert player.cell(24, 0)[0] < 390
    player.win()


@pytest.mark.parametrize("lost", [1, 5, len("&game=beam") + 1, len("&game=beam") + 6])
def test_a_link_cut_short_says_so_or_still_plays(page, server, watch, lost):
    watch.allow("line|row|target|unknown")
    link = server.url("/games/index.html?board=%3E.%2F.%2C....%2C..%2F*&game=beam")
    page.goto(link[:-lost])
    if lost > len("&game=beam"):
        expect(page.get_by_role("alert")).to_contain_text("This link is incomplete")
        page.get_by_role("button", name="Play Beam").click()
        page.wait_for_url("**/index.html?game=beam")
    assert Player(page).ready().state["level"] == (1 if lost > len("&game=beam") else None)
