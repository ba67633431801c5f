from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.player import Player

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async (scope) => {
  await Promise.all(document.querySelector("lightplay-game").shadowRoot.getAnimations().map((a) => a.finished));
  return (await axe.run(scope ?? document)).violations.map(({id, nodes}) => [id, nodes.map((node) => node.html)]);
}"""
both_themes = pytest.mark.parametrize("theme", ["light", "dark"])


@both_themes
@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_axe_finds_no_violation_on_any_screen(page, visit, game, theme):
    page.emulate_media(reduced_motion="reduce")  # a button that is fading in has no contrast yet
    player = visit(page, f'<lightplay-game game="{game}" theme="{theme}" load="tap"></lightplay-game>')
    page.add_script_tag(path=AXE)
    page.locator("button.start").wait_for()
    assert page.evaluate(VIOLATIONS, "lightplay-game") == []
    player.start()
    player.command("hint")
    for command in (
        "menu",
        "settings",
        "gallery",
        "tools",
        "help",
        "levels",
        "calendar",
        "transfer",
        "shelf",
        "close",
        "pause",
        "resume",
    ):
        player.command(command)
        expect(page.locator(".slot")).to_have_count(int(command == "shelf"))
        assert page.evaluate(VIOLATIONS, "lightplay-game") == [], command
    player.win()
    page.get_by_role("dialog").wait_for()
    assert page.evaluate(VIOLATIONS, "lightplay-game") == []


@both_themes
def test_axe_finds_no_violation_on_the_index_page(page, server, theme):
    page.goto(server.url(f"/games/?theme={theme}"))
    Player(page).ready()
    page.add_script_tag(path=AXE)
    assert page.evaluate(VIOLATIONS, None) == []


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_a_screen_reader_is_told_the_board_each_move_and_the_end(page, visit, game):
    player = visit(page, f'<lightplay-game game="{game}" level="3"></lightplay-game>').ready()
    expect(page.locator("#description")).not_to_be_empty()
    newest = page.get_by_role("log").locator("div").last
    player.move()
    after_move = newest.text_content()
    assert after_move
    player.win()
    expect(newest).not_to_have_text(after_move)


def test_the_focus_follows_dialogs_and_returns_to_what_opened_them(page, visit):
    visit(page, '<lightplay-game game="beam" load="tap"></lightplay-game>')
    page.locator("button.start").press("Enter")
    expect(page.locator("canvas")).to_be_focused()
    page.get_by_role("button", name="Menu").press("Enter")
    expect(page.get_by_role("dialog").locator("button:focus")).to_have_count(1)
    page.get_by_role("button", name="Settings").press("Enter")
    expect(page.get_by_role("button", name="Move your progress")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    page.get_by_role("button", name="Sound").press("Space")
    expect(page.get_by_role("button", name="Sound", pressed=True)).to_be_focused()


def test_the_focus_ring_shows_for_keys_and_not_for_a_touch(phone, visit):
    visit(phone, '<lightplay-game game="jigsaw"></lightplay-game>').start().move()
    ring = "(stage) => getComputedStyle(stage, '::after').borderTopStyle"
    assert phone.locator(".stage").evaluate(ring) == "none"
    phone.keyboard.press("ArrowRight")
    assert phone.locator(".stage").evaluate(ring) == "dashed"


def test_a_dialog_does_not_take_the_focus_from_the_page(page, visit):
    player = visit(page, '<lightplay-game game="jigsaw"></lightplay-game><input id="reply">').ready()
    page.locator("#reply").focus()
    player.command("pause")
    expect(page.locator("#reply")).to_be_focused()
