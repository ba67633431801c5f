"""Nothing of the panel lies on the canvas, on any screen of either game, at any size."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, post
from tests.support.player import Player

SIZES = [(320, 480), (480, 320), (375, 553), (667, 375), (390, 844), (844, 390), (768, 1024), (1280, 720)]
REWARD = "<template data-lightplay-reward><p>Well done</p></template>"

# Names each button, text or bar that overlaps the canvas, leaves the frame, overlaps another or is cut short.
FAULTS = """async (game) => {
  const root = game.shadowRoot, frame = () => new Promise(requestAnimationFrame);
  do { await frame(); await frame(); } while (game.canvas.clientHeight !== game.canvas.parentNode.clientHeight);
  const isSeen = (each) => each.checkVisibility({opacityProperty: true, visibilityProperty: true});
  const parts = ".layout :is(button, #message:not(:empty), .titles, .stat, .race i, .notice, .card .name, .card p)";
  const seen = [...root.querySelectorAll(parts)].filter(isSeen);
  const name = (each) => each.textContent || each.className;
  const meet = (...pair) => {
    const [a, b] = pair.map((each) => each.getBoundingClientRect());
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  const all = root.querySelector(".frame").getBoundingClientRect();
  return seen.flatMap((each, index) => {
    const box = each.getBoundingClientRect(), isBar = each.matches(".race i"), scrolls = each.closest(".card");
    const isOutside = box.left < all.left - 1 || box.right > all.right + 1 || box.top < all.top - 1 || box.bottom > all.bottom + 1;
    return [
      meet(each, game.canvas) && `${name(each)} covers the canvas`,
      isOutside && !scrolls && `${name(each)} leaves the frame`,
      each.id === "message" && each.scrollHeight > each.clientHeight + 1 && `${name(each)} is cut short`,
      ...seen.slice(0, isBar || scrolls ? 0 : index).map((other) =>
        !other.matches(".race i") && meet(each, other) && `${name(each)} covers ${name(other)}`),
    ].filter(Boolean);
  });
}"""


def check(player, screen):
    page = player.page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        player.evaluate("(game) => game.shadowRoot.querySelector('.layout').classList.add('telling')")
        assert player.evaluate(FAULTS) == [], (screen, width, height)
    page.set_viewport_size({"width": 390, "height": 844})
    player.evaluate(FAULTS)
    player.caught_up()


def opened(new_page, server, attributes, is_full, lang, fragment=""):
    page = new_page(**PHONE | {"device_scale_factor": 1, "reduced_motion": "reduce"})
    page.add_init_script(
        "Object.defineProperty(document, 'fullscreenEnabled', {value: false})"
    )  # so it can be resized
    markup = f'<lightplay-game load="eager" {attributes}>{REWARD}</lightplay-game>'
    page.goto(server.put("/post/", post(markup, lang=lang)) + fragment)
    player = Player(page).ready()
    if is_full:
        page.locator('[data-command="host:fullscreen"]').first.tap()
        expect(page.locator(".frame.full")).to_be_visible()
        player.evaluate(FAULTS)
        player.caught_up()
    return player


@pytest.fixture(params=[(False, "en"), (True, "en"), (True, "zh")], ids=["post", "full", "full-zh"])
def open_game(request, new_page, server):
    return lambda attributes, fragment="": opened(new_page, server, attributes, *request.param, fragment)


def test_beam(open_game):
    player = open_game('game="beam" level="1"')
    check(player, "a lesson")
    player.win()
    expect(player.page.locator(".to-reward")).to_be_visible()
    check(player, "a result with a reward")
    for commands in (["level:93", "hint"], ["restart"], ["level:47"], ["edit"], ["play"]):
        for command in commands:
            player.command(command)
        check(player, commands)
    player.command("level:72")
    player.win()
    player.page.locator(".card").wait_for()
    check(player, "the end of a chapter")


def test_jigsaw(open_game):
    player = open_game('size="2" rotate="true"')
    check(player, "a lesson")
    player.move()
    for commands in (["free:9"], ["edges"], ["sweep"], ["level:1", "hint"], ["daily:2026-01-05"]):
        for command in commands:
            player.command(command)
            player.ready()
        check(player, commands)


def test_a_race(open_game):
    sender = open_game('size="2"')
    link = sender.win()["share"].partition("#")[2]
    sender.page.close()
    player = open_game('size="2"', f"#{link}")
    expect(player.page.locator(".race")).to_be_visible()
    check(player, "a race")


def test_after_a_win_by_keyboard_next_is_in_view(page, visit):
    page.set_viewport_size({"width": 900, "height": 700})
    player = visit(
        page,
        '<div style="height: 900px"></div><lightplay-game game="beam" level="1" load="eager"></lightplay-game>',
    ).ready()
    page.evaluate("scrollBy(0, -200)")
    player.evaluate("({canvas}) => canvas.focus({preventScroll: true})")
    expect(page.locator(".tools")).not_to_be_in_viewport()
    for _ in range(2):
        page.keyboard.press("h")
        player.caught_up()
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
