"""A poster is a plain picture that fades into the game, and a tap on it is never a move."""

import io
import re

import pygame
import pytest
from playwright.sync_api import expect

from game.hosts.authoring import first_frame
from tests.support.browser import IN_MOTION, PHONE
from tests.support.photos import shot
from tests.support.player import solution
from tests.support.sites import FILES

GRID = [">./.", "....", "../*"]
BOARD = ",".join(GRID)
NOTE_HANDOVER = """addEventListener("lightplay:ready", ({target}) => {
  window.handover = {
    isUnderCanvas: !!target.shadowRoot.querySelector(".stage > :first-child img"),
    fades: target.canvas.getAnimations().length,
  };
})"""


def game(attributes):
    return f"<lightplay-game {attributes}></lightplay-game>"


def cell_within(box):
    """Of GRID's poster, which has a margin of 0.3 cells and is as large as fits."""
    return min(box["width"] / 4.6, box["height"] / 3.6)


@pytest.fixture
def built_board(server):
    """An element as a site's build leaves it."""
    frame = first_frame({"board": BOARD}, "")
    pygame.image.save(frame.picture, file := io.BytesIO(), "png")
    poster = server.put("/board.png", file.getvalue())
    return f'board="{BOARD}" data-preview="{poster}" data-preview-width="{frame.widest}"'


@pytest.mark.parametrize(
    ("attributes", "is_drawn"),
    [
        ({"board": BOARD}, True),
        ({"game": "beam", "level": "70"}, True),
        ({"game": "beam"}, False),
        ({"game": "beam", "mode": "daily", "level": "2"}, False),
        ({"game": "jigsaw", "level": "2"}, False),
    ],
)
def test_only_a_board_that_is_named_has_a_first_frame(attributes, is_drawn):
    assert bool(first_frame(attributes, "")) == is_drawn


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_a_built_board_keeps_its_size_and_nothing_shifts_when_the_game_starts(
    new_page, visit, built_board, device
):
    page = new_page(**device)
    player = visit(page, game(f'{built_board} load="tap"'))
    page.wait_for_function("(image) => image.naturalWidth", arg=page.locator(".poster img").element_handle())
    player.evaluate("(game) => game.scrollIntoView({block: 'center'})")
    element, stage = page.locator("lightplay-game").bounding_box(), page.locator(".poster").bounding_box()
    picture = page.locator(".poster img").bounding_box()
    board = player.start().state["board"]
    assert page.locator("lightplay-game").bounding_box() == element
    assert page.locator(".stage").bounding_box() == stage
    assert cell_within(picture) == pytest.approx(board["cell"], abs=2)


def test_the_authors_poster_beats_the_builds_and_the_games_own_stands_in_for_none(page, visit, server, watch):
    watch.allow("gone.jpg")
    photo, general = server.put("/a.jpg", shot()), re.compile(r"/beam-large\.")
    wanted = {
        f'board="{BOARD}" poster="{photo}" data-preview="/board.png"': photo,
        f'board="{BOARD}" data-preview="{photo}"': photo,
        f'board="{BOARD}" data-preview="/gone.jpg"': general,
        f'board="{BOARD}"': general,
        f'size="3" pictures="{photo}"': re.compile(r"/jigsaw-large\."),
    }
    for attributes, source in wanted.items():
        visit(page, game(f'{attributes} load="tap"'))
        expect(page.locator(".poster img")).to_have_attribute("src", source)


def test_a_tap_on_a_mirror_of_the_poster_makes_no_move(phone, visit, server, built_board):
    held = server.fault(FILES["live"], hold=True)
    player = visit(phone, game(built_board))
    phone.locator("progress[value]").wait_for()
    box = phone.locator(".poster img").bounding_box()
    cell, (col, row) = cell_within(box), solution(GRID)[0]
    x, y = box["x"] + box["width"] / 2 + (col - 1.5) * cell, box["y"] + box["height"] / 2 + (row - 1) * cell
    phone.touchscreen.tap(x, y)
    held.end()
    player.ready().command("close")  # answered only after all that was sent before it
    assert player.state["moves"] == 0
    phone.touchscreen.tap(x, y)
    assert player.wait(moves=1)


@pytest.mark.parametrize(("motion", "fades"), [({}, 0), (IN_MOTION, 1)], ids=["reduced", "in motion"])
def test_the_canvas_fades_in_over_the_poster_unless_motion_is_reduced(new_page, visit, motion, fades):
    page = new_page(**motion)
    page.add_init_script(NOTE_HANDOVER)
    visit(page, game('game="beam" load="tap"')).start()
    assert page.evaluate("handover") == {"isUnderCanvas": True, "fades": fades}
