"""A game takes its width, theme and size of text from whatever page and device it is on."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

BEAM = '<lightplay-game game="beam" level="64" load="eager"></lightplay-game>'
JIGSAW = '<lightplay-game game="jigsaw" level="2" load="eager"></lightplay-game>'
DARK, LIGHT = (26, 26, 46), (247, 243, 234)
# Shown text that its own box, or the frame's sides, cut off.
CUT = """(frame) => [...frame.querySelectorAll(".title, .subtitle, dt, dd, #message, button, button *, .name")]
  .filter((part) => {
    const [box, all] = [part, frame].map((each) => each.getBoundingClientRect());
    const isClipped = getComputedStyle(part).overflow !== "visible" &&
      (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1);
    return box.width > 1 && part.textContent && (isClipped || box.left < all.left || box.right > all.right);
  })
  .map((part) => part.textContent)"""
# As Apple documents it: a call interrupts the context, which runs again only when resumed during a touch.
INTERRUPTIBLE_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
  get state() { return this.isInterrupted ? "interrupted" : super.state; }
  resume() {
    if (window.isTouching) this.isInterrupted = false;
    return super.resume();
  }
};
addEventListener("pointerup", () => (window.isTouching = true), true);
addEventListener("pointerup", () => (window.isTouching = false));"""


@pytest.mark.parametrize(
    "container",
    [
        "<table><tr><td>Words<td>{}</table>",
        '<div style="float: left">{}</div>',
        '<span style="display: inline-block">{}</span>',
        '<div style="display: flex; flex-direction: column; align-items: center"><div>{}</div></div>',
    ],
    ids=["cell", "float", "inline-block", "flex"],
)
def test_a_container_that_shrinks_to_fit_gives_a_usable_width(page, visit, container):
    player = visit(page, container.format(BEAM)).ready()
    assert player.move()["moves"] == 1
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        box = page.locator(".frame").bounding_box()
        assert box["width"] >= 280 and box["x"] + box["width"] <= width


def test_a_narrow_column_is_not_overflowed(page, visit):
    visit(page, f'<div style="width: 220px">{BEAM}</div>').ready()
    assert page.locator("main > div").evaluate("(column) => column.scrollWidth") == 220


def test_a_light_page_on_a_dark_phone_has_a_light_game(phone, visit):
    phone.emulate_media(color_scheme="dark")
    player = visit(phone, BEAM).ready()
    for name in ("light", "light-mode", "light-theme"):
        for classes, colour in (("", DARK), (name, LIGHT)):
            phone.evaluate(f"document.documentElement.className = '{classes}'")
            player.wait(lambda _, colour=colour: player.pixel(4, -4) == colour)


@pytest.mark.parametrize(
    ("styles", "change"),
    [
        ("", "document.documentElement.dataset.scheme = 'dark'"),
        ("", "document.documentElement.dataset.mode = 'dark'"),
        ("[night] { background: oklch(0.2 0.02 270) }", "document.body.setAttribute('night', '')"),
        (
            "main { background: #fff; transition: 0.2s } .n main { background: #222 }",
            "document.body.className = 'n'",
        ),
        ("#night { background: linear-gradient(#111, #223); color: #eee }", "document.body.id = 'night'"),
        (
            "",
            "document.head.insertAdjacentHTML('beforeend', '<link rel=stylesheet href=/night.css>')",
        ),
    ],
)
def test_it_follows_the_colours_that_the_page_has(page, visit, server, styles, change):
    server.put("/night.css", "html { background: #18181b }")
    player = visit(page, BEAM, head=f"<style>{styles}</style>").ready()
    assert player.pixel(4, -4) == LIGHT
    page.evaluate(change)
    player.wait(lambda _: player.pixel(4, -4) == DARK)


def test_a_page_that_paints_itself_white_has_a_light_game_on_a_dark_phone(phone, visit):
    phone.emulate_media(color_scheme="dark")
    assert visit(phone, BEAM, head="<style>body { background: #fff }</style>").ready().pixel(4, -4) == LIGHT


@pytest.mark.parametrize(("theme", "colour"), [("", DARK), ("light", LIGHT)])
def test_forced_dark_mode_gives_the_panel_one_theme_round_the_night_board(phone, visit, theme, colour):
    phone.emulate_media(color_scheme="dark")
    phone.context.new_cdp_session(phone).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player = visit(phone, BEAM.replace("game=", f'theme="{theme}" game=')).ready()
    phone.evaluate("document.documentElement.className = 'light-mode'")
    player.command("close")
    assert (player.pixel(4, 4), player.pixel(4, -4)) == (DARK, colour)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("markup", [BEAM, JIGSAW], ids=["beam", "jigsaw"])
def test_text_follows_the_root_font_size_and_nothing_is_cut(phone, visit, markup, lang):
    player = visit(phone, markup, head="<style>html { font-size: 200% }</style>", lang=lang).ready()
    frame = phone.locator(".frame")
    expect(frame).to_have_css("font-size", "28px")
    last, whole = phone.locator(".tools button").last.bounding_box(), frame.bounding_box()
    assert last["y"] + last["height"] <= whole["y"] + whole["height"]
    for command in (
        "close",
        "menu",
        "settings",
        "gallery",
        "tools",
        "levels",
        "calendar",
        "shelf",
        "close",
        "pause",
        "resume",
    ):
        player.command(command)
        assert frame.evaluate(CUT) == [], command
    player.win()
    phone.get_by_role("dialog").wait_for()
    assert frame.evaluate(CUT) == []


def test_sound_comes_back_after_a_call(phone, visit):
    phone.add_init_script(INTERRUPTIBLE_AUDIO)
    player = visit(phone, BEAM).ready()
    player.command("sound")
    phone.wait_for_function("window.audio")
    phone.evaluate("audio.isInterrupted = true")
    player.tap(*player.cell(3, 4))
    phone.wait_for_function("audio.state === 'running'")


def test_an_ipad_gets_a_full_screen_that_a_downward_drag_cannot_end(new_page, visit):
    page = new_page(**PHONE, user_agent="Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15")
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    player = visit(page, JIGSAW).ready()
    page.get_by_role("button", name="Full screen", exact=True).tap()
    expect(page.get_by_role("button", name="Leave full screen")).to_be_visible()
    player.drag((200, 20), (200, 400))
    assert page.evaluate("document.fullscreenElement") is None  # only the browser's own is ended so
    expect(page.locator("dialog")).to_be_visible()
