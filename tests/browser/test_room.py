"""How much of the screen a puzzle gets, and what the panel round it may cover."""

import io

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.photos import quartered
from tests.support.player import Player

CAPTION = "The garage, on the morning before the long ride north, when the tank was full and nothing had gone wrong."
SHIFTS = """<script>
  window.shifts = [];
  new PerformanceObserver((list) => shifts.push(...list.getEntries().flatMap(({sources}) => sources)))
    .observe({type: "layout-shift", buffered: true});
</script>"""


@pytest.fixture
def photo(server):
    quartered((900, 600)).save(file := io.BytesIO(), "PNG")
    return server.put("/photo.png", file.getvalue())


def game(attributes):
    return f'<lightplay-game load="eager" {attributes}></lightplay-game><p id="after">The post goes on.</p>'


def canvas_box(player):
    player.wait(
        lambda _: player.evaluate("({canvas}) => canvas.clientHeight === canvas.parentNode.clientHeight")
    )
    player.command("close")
    return player.page.locator(".stage canvas").bounding_box()


def test_with_the_screen_to_itself_the_canvas_has_85_percent_and_a_photo_on_its_side_half(
    phone, server, photo
):
    phone.goto(server.url("/games/?size=9&pictures=/photo.png&load=eager"))
    player = Player(phone).ready()
    for width, height in [(320, 568), (568, 320), (360, 640), (390, 844), (1280, 720), (844, 390)]:
        phone.set_viewport_size({"width": width, "height": height})
        player.wait(
            lambda _, width=width: (
                player.evaluate("({canvas}) => canvas.clientWidth") in range(width - 100, width + 1)
            )
        )
        box = canvas_box(player)
        assert box["width"] * box["height"] >= 0.85 * width * height
        for button in phone.locator(".tools button, .corner button").all():
            expect(button).to_be_in_viewport(ratio=1)
    board = player.state["board"]
    assert board["cols"] * board["cell"] * board["rows"] * board["cellHeight"] >= 844 * 390 / 2


def test_full_screen_gives_the_canvas_as_much(phone, visit):
    player = visit(phone, game('game="beam"')).ready()
    phone.get_by_role("button", name="Full screen").tap()
    expect(phone.get_by_role("button", name="Leave full screen")).to_be_visible()
    box = canvas_box(player)
    assert box["width"] * box["height"] >= 0.85 * 390 * 844


@pytest.mark.parametrize("is_phone", [True, False])
@pytest.mark.parametrize(
    ("attributes", "besides"),
    [
        ('board=">../...,.......,...\\..*"', 70),
        ('board="title: Tall, >/., ..., ..., ..., .\\*"', 70),
        ('board="stock:/,>....,....*"', 130),
        ('game="beam"', 90),
        ('size="6x4" pictures="/photo.png"', 240),  # a tray of three rows, at half a slot's size
    ],
)
def test_in_a_post_a_game_is_as_tall_as_its_puzzle_and_shifts_nothing(
    new_page, visit, photo, is_phone, attributes, besides
):
    page = new_page(**PHONE) if is_phone else new_page()
    player = visit(page, game(attributes), head=SHIFTS).ready()
    board = player.state["board"]
    assert canvas_box(player)["height"] - board["rows"] * board["cellHeight"] < besides
    assert page.evaluate("shifts.filter(({node}) => node?.id === 'after').length") == 0


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_a_long_caption_is_read_whole_and_covers_nothing(new_page, visit, photo, size):
    page = new_page(**PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    player = visit(page, game(f'size="2" pictures="{photo}" caption="{CAPTION}"')).ready()
    player.win()
    expect(page.get_by_text(CAPTION, exact=True)).to_be_in_viewport(ratio=1)
    canvas, card = canvas_box(player), page.get_by_role("dialog").bounding_box()
    assert canvas["y"] + canvas["height"] <= card["y"] or canvas["x"] + canvas["width"] <= card["x"]
    assert page.get_by_role("dialog").evaluate("(card) => card.scrollHeight <= card.clientHeight")


@pytest.mark.parametrize("width", [320, 390])
def test_a_hints_line_is_read_whole_beside_a_button(new_page, visit, width):
    page = new_page(**PHONE | {"viewport": {"width": width, "height": 844}})
    player = visit(page, game('board=">./,..*"')).ready()
    for command in ("level:73", "hint"):
        player.command(command)
    expect(page.locator("#message")).to_contain_text("splitter")
    expect(page.get_by_role("button", name="This post’s puzzle")).to_be_visible()
    assert page.locator("#message").evaluate("(line) => line.scrollHeight <= line.clientHeight + 1")


def test_an_authors_background_restyles_the_panel_and_its_text_follows(page, visit):
    player = visit(page, game('game="beam" theme="dark" style="--lightplay-background: #dfeeff"')).ready()
    assert (player.pixel(4, -4), player.pixel(4, 4)) == ((0xDF, 0xEE, 0xFF), (26, 26, 46))
    expect(page.locator(".title")).to_have_css("color", "rgb(35, 38, 64)")
    player.evaluate("(game) => game.style.setProperty('--lightplay-background', 'navy')")
    expect(page.locator(".title")).to_have_css("color", "rgb(238, 240, 250)")


def test_on_a_desktop_the_choosers_poster_has_more_pixels_than_it_fills(page, server):
    page.goto(server.url("/games/?load=tap"))
    expect(page.locator(".poster img")).to_have_js_property("naturalWidth", 1280)
