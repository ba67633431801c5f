"""The poster is the game's first frame, and a tap on it is not lost."""

import numpy
import pytest
from playwright.sync_api import expect

from tests.support.browser import IN_MOTION, PHONE
from tests.support.photos import shot
from tests.support.player import Player, picture_of, solution
from tests.support.sites import FILES

SIDEWAYS = PHONE | {"viewport": {"width": 800, "height": 380}}
GRID = [">./.", "....", "../*"]


def beam(attributes):
    return f'<lightplay-game game="beam" {attributes}></lightplay-game>'


def tap_poster(page, *cells, cols, rows):
    box = page.locator(".board").bounding_box()
    for col, row in cells:
        x, y = box["x"] + (col + 0.5) * box["width"] / cols, box["y"] + (row + 0.5) * box["height"] / rows
        page.touchscreen.tap(x, y)


@pytest.mark.parametrize("device", [{}, PHONE, SIDEWAYS], ids=["desktop", "phone", "sideways"])
def test_nothing_jumps_when_python_takes_over(new_page, visit, device):
    page = new_page(**device)
    for level in ("", 'level="70"'):  # the second has a rack
        player = visit(page, beam(f'{level} load="tap"'))
        player.evaluate("(game) => game.scrollIntoView({block: 'center'})")
        page.wait_for_function(
            "(image) => image.naturalWidth", arg=page.locator(".board img").element_handle()
        )
        box, hidden = page.locator(".board").bounding_box(), page.locator(".status")
        hidden.evaluate("(status) => (status.style.opacity = 0)")
        before = picture_of(page, clip=box).resize((64, 64))
        board = player.start().state["board"]
        assert player.in_viewport((board["x"], board["y"])) == [pytest.approx((box["x"], box["y"]), abs=0.1)]
        assert board["cell"] * board["cols"] == pytest.approx(box["width"], abs=0.1)
        expect(page.locator(".veil")).to_have_count(0)  # or the poster would be compared with itself
        page.locator(".line").evaluate("(line) => (line.style.opacity = 0)")
        assert (
            numpy.abs(numpy.int16(before) - numpy.int16(picture_of(page, clip=box).resize((64, 64)))).mean()
            < 3
        )


@pytest.mark.cold
def test_early_taps_are_marked_at_once_and_played_in_order(phone, visit, server):
    held = server.fault(FILES["app"], hold=True)
    player = visit(phone, beam(f'board="{",".join(GRID)}"'))
    first, second = solution(GRID)
    tap_poster(phone, first, first, (0, 1), second, cols=4, rows=3)
    expect(phone.locator(".ring")).to_have_count(3)
    held.end()
    assert player.wait(phase="won")["moves"] == 2


def test_an_early_tap_is_played_only_on_the_board_that_was_shown(phone, visit, server):
    def tap_early(cell, board):
        held = server.fault(FILES["live"], hold=True)
        phone.reload(wait_until="domcontentloaded")
        tap_poster(phone, cell, cols=board["cols"], rows=board["rows"])
        expect(phone.locator(".ring")).to_have_count(1)
        held.end()
        return Player(phone).ready()

    state = visit(phone, beam("")).ready().state
    player = tap_early(solution(state["grid"])[0], state["board"])
    assert player.wait(moves=1)["level"] == 1
    player.command("level:2")
    mirror = solution(player.wait(level=2, busy=False)["grid"])[0]
    phone.wait_for_timeout(300)
    player = tap_early(mirror, state["board"])
    phone.wait_for_timeout(300)
    assert (player.state["level"], player.state["moves"]) == (2, 0)


def test_a_tap_on_another_poster_is_acknowledged_and_makes_no_move(phone, visit, server):
    held = server.fault(FILES["live"], hold=True)
    player = visit(phone, '<lightplay-game game="jigsaw"></lightplay-game>')
    phone.locator("progress[value]").wait_for()
    assert phone.locator(".poster").evaluate("(poster) => (poster.click(), !!poster.querySelector('.ring'))")
    held.end()
    assert player.ready().state["moves"] == 0


def test_a_cut_photo_glides_to_the_board_and_leaves_nothing_over_it(new_page, visit, server):
    page = new_page(**PHONE, **IN_MOTION)
    page.add_init_script("""addEventListener("lightplay:ready", ({target}) => {
      const photo = target.shadowRoot.querySelector(".stage .photo");
      photo.getAnimations()[0].currentTime = 340;
      window.landed = [photo.offsetLeft, photo.offsetTop, photo.offsetWidth];
    })""")
    photo = server.put("/a.jpg", shot())
    player = visit(page, f'<lightplay-game size="4" pictures="{photo}" load="tap"></lightplay-game>')
    page.locator(".photo").wait_for()
    board = player.start().state["board"]
    assert page.evaluate("landed") == pytest.approx(
        [board["x"], board["y"], board["cell"] * board["cols"]], abs=1
    )
    expect(page.locator(".veil")).to_have_count(0)


def test_the_first_frame_shows_until_the_canvas_has_a_picture(page, visit):
    page.add_init_script("""addEventListener("lightplay:ready", ({target}) => {
      window.isUnderCanvas = !!target.shadowRoot.querySelector(".stage > :first-child .board img");
    })""")
    visit(page, beam('load="tap"')).start()
    assert page.evaluate("isUnderCanvas")
    expect(page.locator(".veil")).to_have_count(0)
