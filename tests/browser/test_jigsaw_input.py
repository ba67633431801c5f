"""Jigsaw under a real mouse, real fingers and a real keyboard."""

import pytest

GAME = '<lightplay-game game="jigsaw" level="3" seed="7" timed="false" load="eager"></lightplay-game>'
LONG_POST = GAME + '<textarea aria-label="Comment"></textarea><div style="height: 3000px"></div>'


def centre(piece):
    return piece["x"], piece["y"]


def selected(player, row, col):
    """Taps a piece that is not yet selected, and gives the state after that."""
    player.tap(*centre(player.piece(row, col)))
    return player.wait(selected=row * 3 + col)


@pytest.fixture
def touch(phone, visit):
    return visit(phone, LONG_POST).ready()


@pytest.fixture
def mouse(page, visit):
    return visit(page, LONG_POST).ready()


def test_taps_alone_win_and_each_touch_is_one_move(touch):
    moves = 0
    for piece in touch.state["pieces"]:
        selected(touch, piece["row"], piece["col"])
        turns = -piece["rotation"] // 90 % 4
        for point in [centre(piece)] * turns + [touch.cell(piece["col"], piece["row"])]:
            touch.tap(*point)
            moves += 1
            touch.wait(moves=moves, busy=False)
    assert touch.wait(phase="won")["moves"] == moves


def test_the_keyboard_alone_wins(page, visit):
    player = visit(page, GAME.replace('level="3"', 'level="1"')).ready()
    for _ in range(12):
        if player.evaluate("(game) => game.shadowRoot.activeElement === game.canvas"):
            break
        page.keyboard.press("Tab")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
        state = player.wait(lambda state: state["selected"] is not None)
        piece = state["pieces"][state["selected"]]
        turns = -piece["rotation"] // 90 % 4
        carry = ["ArrowUp", "ArrowLeft"] + ["ArrowDown"] * piece["row"] + ["ArrowRight"] * piece["col"]
        for key in ["r"] * turns + ["Enter", *carry, "Enter"]:
            page.keyboard.press(key)
        player.wait(moves=state["moves"] + turns + 1)
    assert player.state["phase"] == "won"


def test_a_double_click_selects_and_turns_and_so_does_a_right_click(mouse):
    first, second = mouse.piece(0, 0), mouse.piece(1, 1)
    mouse.page.mouse.dblclick(*mouse.in_viewport(centre(first))[0])
    mouse.page.mouse.click(*mouse.in_viewport(centre(second))[0], button="right")
    assert mouse.caught_up()["moves"] == 2
    for piece in (first, second):
        assert mouse.piece(piece["row"], piece["col"])["rotation"] == (piece["rotation"] + 90) % 360


def test_a_tap_that_wobbles_is_a_tap(touch):
    piece = selected(touch, 1, 1)["pieces"][4]
    ((x, y),) = touch.in_viewport(centre(piece))
    touch.pointer.drag((x, y), (x + 7, y - 8))
    after = touch.wait(moves=1)["pieces"][4]
    assert (centre(after), after["rotation"]) == (centre(piece), (piece["rotation"] + 90) % 360)


def second_finger(player, x, y):
    player.pointer.down(x + 60, y + 60, finger=1)
    player.pointer.up(finger=1)
    player.pointer.up()


def cancel(player, x, y):
    player.pointer.cancel()


def lose_focus(player, x, y):
    player.page.evaluate("document.querySelector('textarea').focus({preventScroll: true})")
    player.pointer.up()


@pytest.mark.parametrize("interrupt", [second_finger, cancel, lose_focus])
def test_an_interrupted_drag_ends_and_nothing_sticks(touch, interrupt):
    home = centre(touch.piece(1, 1))
    start, end = touch.in_viewport(home, touch.cell(0, 0))
    touch.pointer.down(*start)
    touch.pointer.move(*end)
    touch.wait(lambda state: centre(state["pieces"][4]) != home)
    interrupt(touch, *end)
    assert touch.wait(lambda state: centre(state["pieces"][4]) == home)["moves"] == 0
    touch.place_piece(1, 1)


def test_a_swipe_scrolls_the_page_unless_it_begins_on_a_loose_piece(touch):
    touch.place_piece(2, 1)
    x, y = centre(touch.piece(0, 0))
    moves, top = touch.state["moves"], touch.page.evaluate("scrollY")
    touch.drag((x, y), (x, touch.cell(0, 0)[1]))  # clear of the placed piece
    touch.wait(moves=moves + 1)
    assert touch.page.evaluate("scrollY") == top
    x, y = touch.cell(1, 2)
    touch.drag((x, y), (x, y - 150))
    touch.page.wait_for_function(f"scrollY > {top} + 50")
    assert touch.caught_up()["moves"] == moves + 1


def test_the_wheel_scrolls_the_page(mouse):
    top = mouse.page.evaluate("scrollY")
    mouse.page.mouse.move(*mouse.in_viewport(mouse.cell(1, 1))[0])
    mouse.page.mouse.wheel(0, 300)
    mouse.page.wait_for_function(f"scrollY > {top} + 50")
    assert mouse.caught_up()["moves"] == 0


def test_a_tap_while_paused_is_no_move(touch):
    piece = selected(touch, 1, 1)["pieces"][4]
    touch.command("pause")
    touch.wait(phase="paused")
    touch.tap(*centre(piece))
    touch.command("resume")
    assert touch.wait(phase="playing")["moves"] == 0


def test_keys_typed_in_a_comment_box_all_arrive(mouse):
    selected(mouse, 1, 1)
    mouse.page.locator("textarea").click()
    mouse.page.keyboard.type("r u there? +1 ever")
    assert mouse.page.locator("textarea").input_value() == "r u there? +1 ever"
    assert mouse.caught_up()["moves"] == 0


def test_a_piece_released_outside_the_canvas_stays_inside(mouse):
    start, corner = mouse.in_viewport(centre(mouse.piece(1, 1)), (0, 0))
    mouse.pointer.drag(start, (corner[0] - 100, corner[1] + 100))
    piece = mouse.wait(moves=1)["pieces"][4]
    assert piece["x"] >= piece["size"] / 2 - 0.1


def test_the_phone_can_be_turned_in_mid_game(touch):
    touch.place_piece(0, 0)
    for col, (width, height) in enumerate([(844, 390), (390, 844)], 1):
        board = touch.state["board"]
        touch.page.set_viewport_size({"width": width, "height": height})
        touch.wait(lambda state, board=board: state["board"] != board)
        touch.place_piece(0, col)
    assert [piece["locked"] for piece in touch.state["pieces"]] == [True] * 3 + [False] * 6
