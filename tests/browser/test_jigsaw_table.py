"""A large jigsaw in a post: which touches are the page's, and the state that the page works out."""

import pytest
from playwright.sync_api import expect

from game.events import View
from tests.support.jigsaw import JigsawDriver
from tests.support.player import Player

GAME = '<lightplay-game size="20x20" rotate="false" seed="7" load="eager"></lightplay-game>'
LONG_POST = GAME + '<div style="height: 3000px"></div>'


@pytest.fixture
def touch(phone, visit):
    return visit(phone, LONG_POST).ready()


def in_tray(player):
    pieces = [piece for piece in player.state["pieces"] if piece["visible"] and piece["size"] >= 44]
    return min(pieces, key=lambda piece: abs(piece["x"] - 200))


def scrolled(player):
    return player.page.evaluate("scrollY")


def test_one_finger_scrolls_the_page_on_the_table_but_not_on_a_piece(touch):
    board, piece, top = touch.state["board"], in_tray(touch), scrolled(touch)
    touch.drag((piece["x"], piece["y"]), touch.cell(9.4, 15.4))
    touch.wait(moves=1)
    touch.drag(touch.cell(9.4, 15.4), touch.cell(9.4, 3.4))
    touch.wait(moves=2)
    assert scrolled(touch) == top
    touch.drag(touch.cell(3, 18), touch.cell(3, 8))
    touch.page.wait_for_function(f"scrollY > {top}")
    assert touch.caught_up()["board"] == board


def test_two_fingers_zoom_the_table_and_not_the_page_and_the_state_follows(touch):
    piece, cell, fingers = in_tray(touch), touch.state["board"]["cell"], touch.pointer
    touch.drag((piece["x"], piece["y"]), touch.cell(0.4, 0.4))
    touch.wait(moves=1)
    [(x, y)] = touch.in_viewport(touch.cell(10, 10))
    fingers.down(x - 30, y)
    fingers.down(x + 30, y, finger=1)
    for apart in (45, 60, 90):
        fingers.move(x - apart, y)
        fingers.move(x + apart, y, finger=1)
    fingers.up(finger=1)
    fingers.up()
    state = touch.wait(lambda state: state["board"]["cell"] > 2.9 * cell)
    laid = touch.piece(piece["row"], piece["col"])
    assert touch.page.evaluate("visualViewport.scale") == 1 and not laid["visible"]
    assert (laid["x"], laid["y"]) == pytest.approx(touch.cell(0.4, 0.4), abs=1)
    touch.page.get_by_role("button", name="Fit").tap()
    assert touch.wait(lambda now: now["board"] != state["board"])["board"]["cell"] == cell


def test_the_pages_state_is_pythons(touch):
    touch.command("page-on")
    width, height = touch.evaluate("({canvas}) => [canvas.clientWidth, canvas.clientHeight]")
    headless = JigsawDriver(View(width, height, 2), size="20x20", rotate="false")
    headless.command("page-on")
    state = touch.state
    assert state.keys() == headless.state.keys()
    assert state["pieces"] == [pytest.approx(piece, abs=0.011) for piece in headless.pieces]


def test_a_swipe_scrolls_the_tray_which_is_found_as_left(touch):
    piece = in_tray(touch)
    touch.drag((piece["x"], piece["y"]), (piece["x"] - 150, piece["y"]))
    touch.wait(lambda state: not state["busy"] and touch.piece(piece["row"], piece["col"])["x"] < 70)
    piece = in_tray(touch)
    touch.place_piece(piece["row"], piece["col"])
    left = touch.state["pieces"]
    touch.page.reload()
    assert touch.ready().state["pieces"] == [pytest.approx(piece, abs=0.6) for piece in left]


def test_the_wheel_is_the_pages_until_the_table_is_clicked(page, visit):
    player = visit(page, LONG_POST).ready()
    board, top = player.state["board"], scrolled(player)
    page.mouse.move(*player.in_viewport(player.cell(10, 10))[0])
    page.mouse.wheel(0, 30)
    page.wait_for_function(f"scrollY > {top}")
    player.tap(*player.cell(10, 10))
    page.mouse.wheel(0, -200)
    player.wait(lambda state: state["board"]["cell"] > 1.5 * board["cell"])


def test_the_gallery_fetches_the_pictures_in_view_and_starts_one(phone, visit, server):
    player = visit(phone, '<lightplay-game game="jigsaw" load="eager"></lightplay-game>').ready()
    player.command("gallery")
    tiles = phone.locator('.gallery [data-command^="picture"]')
    expect(phone.locator('.gallery canvas:not([width="0"])')).to_have_count(tiles.count())
    expect(tiles.last).to_be_in_viewport(ratio=1)
    assert len({path for path in server.requests if "/pictures/" in path}) <= tiles.count() + 1 < 14
    tiles.locator('xpath=self::*[@aria-pressed="false"]').first.tap()
    phone.get_by_role("button", name="64", exact=True).tap()
    start = phone.get_by_role("button", name="Start with 64 pieces")
    for part in (start, phone.locator('.preview canvas:not([width="0"])')):
        expect(part).to_be_in_viewport(ratio=1)
    assert phone.locator(".body").evaluate("(body) => body.scrollHeight <= body.clientHeight")
    start.tap()
    assert len(player.wait(mode="free", phase="playing")["pieces"]) == 64


def test_the_wheel_zooms_after_a_click_on_undo(page, visit):
    player = visit(page, '<lightplay-game size="12" load="eager"></lightplay-game>').ready()
    cell = player.move()["board"]["cell"]
    page.get_by_role("button", name="Undo").click()
    page.mouse.move(*player.in_viewport(player.cell(5, 5))[0])
    page.mouse.wheel(0, -200)
    player.wait(lambda state: state["board"]["cell"] > cell)


def test_on_the_games_own_page_the_wheel_zooms_and_one_finger_pans(phone, server):
    phone.goto(server.url("/games/?size=7&load=eager"))
    player = Player(phone).ready()
    home = player.state["board"]
    player.drag(player.cell(1, 3), player.cell(4, 3))
    player.wait(lambda state: state["board"]["x"] > home["x"] + 2 * home["cell"])
    phone.mouse.move(200, 200)
    phone.mouse.wheel(0, -200)
    player.wait(lambda state: state["board"]["cell"] > home["cell"])


def test_a_right_click_in_mid_drag_turns_the_piece(page, visit):
    player = visit(page, '<lightplay-game size="3" rotate="true" load="eager"></lightplay-game>').ready()
    piece = player.piece(0, 0)
    start, end = player.in_viewport((piece["x"], piece["y"]), player.cell(1.4, 1.4))
    player.pointer.down(*start)
    player.pointer.move(*end)
    page.mouse.down(button="right")
    page.mouse.up(button="right")
    player.wait(moves=1, busy=False)
    player.pointer.up()
    player.wait(moves=2, busy=False)
    turned = player.piece(0, 0)
    assert turned["rotation"] == (piece["rotation"] + 90) % 360
    assert (turned["x"], turned["y"]) == pytest.approx(player.cell(1.4, 1.4), abs=2)


def test_a_palm_that_lands_while_a_pen_drags_is_ignored(phone, visit):
    player = visit(
        phone, '<lightplay-game size="3" load="eager"></lightplay-game><p style="height: 200vh">'
    ).ready()
    piece, session = player.piece(1, 1), phone.context.new_cdp_session(phone)
    start, slot, palm = player.in_viewport((piece["x"], piece["y"]), player.cell(1, 1), player.cell(2, 2))

    def pen(kind, x, y):
        held = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
        session.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "pointerType": "pen", **held})

    pen("mousePressed", *start)
    pen("mouseMoved", *slot)
    scrolled = phone.evaluate("scrollY")
    player.pointer.drag(palm, (palm[0], palm[1] - 120))
    pen("mouseReleased", *slot)
    assert player.wait(moves=1)["pieces"][4]["locked"] and phone.evaluate("scrollY") == scrolled
