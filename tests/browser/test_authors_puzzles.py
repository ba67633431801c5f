"""What a page adds to an author's puzzle: posters, albums, the reward and the address to share."""

import io
import json
import re

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.browser import PHONE, PROFILE_ORIGIN, open_profile, post
from tests.support.commands import REPO, eventually
from tests.support.photos import quartered
from tests.support.player import Player, picture_of
from tests.support.shelf import english

REWARD = "<template data-lightplay-reward><p>Quince</p></template>"


def png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def game(attributes, inside=""):
    return f"<lightplay-game {attributes}>{inside}</lightplay-game>"


def test_a_rewards_images_show_though_a_lazy_loader_has_marked_them(page, visit, server):
    server.put("/a.png", png(quartered((60, 40))))
    marks = [
        'src="/a.png" srcset="/wait.gif" lazyload',
        'data-src="/a.png"',
        'src="/wait.gif" data-lazy-src="/a.png"',
    ]
    images = "".join(f"<img {each}>" for each in marks)
    server.put("/wait.gif", png(quartered((2, 2))))
    visit(page, game('board=">/,.*"', REWARD.replace("Quince", images))).ready().win()
    shown = page.locator(".lightplay-reward img")
    eventually(lambda: shown.evaluate_all("(all) => all.map((each) => each.naturalWidth)") == [60] * 3)


def test_a_photos_reward_stays_in_the_blogs_style(phone, visit, server):
    server.put("/a.png", png(quartered((600, 400))))
    caption = 'caption="<img src=x onerror=alert(1)>"'
    markup = game(f'size="3" pictures="/a.png" load="tap" {caption}', REWARD)
    player = visit(
        phone,
        markup + game('game="beam" load="tap"', REWARD.replace("Quince", "Other")),
        head="<style>main p { color: rgb(1, 2, 3) }</style>",
    )
    player.start()
    expect(phone.get_by_text("Drag a piece").first).to_be_visible()  # a tap on Play is no sign of a keyboard
    expect(phone.get_by_text("Quince")).to_have_count(0)
    assert re.fullmatch(
        rf"I solved Jigsaw · 6 pieces: 0:\d\d ★+ {server.url('/post/')}#\S+", player.win()["share"]
    )
    expect(phone.locator(".words")).to_have_text("<img src=x onerror=alert(1)>")
    phone.get_by_role("button", name="Your reward is below").tap()
    expect(phone.get_by_text("Quince")).to_be_in_viewport()
    visit(
        phone,
        markup.replace(caption, "") + game('game="beam" load="tap"', REWARD),
        head="<style>main p { color: rgb(1, 2, 3) }</style>",
    )
    expect(phone.get_by_text("Quince")).to_have_css("color", "rgb(1, 2, 3)")
    assert phone.evaluate("Lightplay.diagnostics()") is None


def test_the_result_is_copied_on_plain_http(browser, server, tmp_path):
    server.put("/", post(game('board=">/,.*" permalink="/trip/" load="eager"')))
    with open_profile(browser, tmp_path, server, **PHONE) as context:
        page = context.new_page()
        page.add_init_script("""delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
          addEventListener("copy", (event) => (window.copied = event.composedPath()[0].value))""")
        page.goto(PROFILE_ORIGIN)
        line = Player(page).ready().win()["share"]
        assert line.partition("#")[0] == f"I solved Beam: 1 move ★★★ {PROFILE_ORIGIN}/trip/"
        page.get_by_role("button", name="Share").tap()
        page.wait_for_timeout(400)  # or it would be the second half of a double tap
        page.get_by_role("button", name="Copy link").tap()
        assert eventually(lambda: page.evaluate("window.copied")) == line


def test_albums_as_people_write_them_and_those_that_are_none(page, visit, server, watch):
    watch.allow("404")
    server.put("/p/a.png", png(quartered()))
    many = [f"/p/a.png?{number}" for number in range(10_000)]
    cases = [
        (json.dumps({"total": 10_000, "images": many}), ""),
        ('\ufeff["javascript:alert(1)", 7, "data:image/png;base64,", "a.png"]', ""),
        ("# mine\r\n\r\n a.png?again \r\nfile:///etc/a.png\r\n".encode("utf-16"), ""),
        (None, "missing"),
        ("[]", "empty"),
        ("<!doctype html>\n/a.png", "foreign"),
        ('{"images": 3}', "foreign"),
        ("Not found", "foreign"),
        ('[\n"a.png",\n]', "syntax"),
        (json.dumps(many * 13), "large"),
    ]
    player = visit(page, game('size="2" album="/none"')).ready()
    for number, (text, failure) in enumerate(cases):
        if text is not None:
            server.put(f"/p/{number}", text)
        server.requests.clear()
        player.evaluate(f"(game) => (game.setAttribute('album', '/p/{number}'), game.ready.then(() => {{}}))")
        assert server.requests.count("/p/a.png") == (not failure), number
        message = page.locator("#message").inner_text()
        words = english(
            f"album.{failure}" if failure else "hint", detail="line 2, column 8: a comma too many"
        )
        assert message.startswith(words) == bool(failure), message
    assert player.win()


@pytest.mark.parametrize("name", ["drawing.svg", "lines.png"])
def test_an_svg_and_white_lines_on_nothing_are_playable(page, visit, server, name):
    ImageDraw.Draw(lines := Image.new("RGBA", (300, 200))).line((0, 0, 300, 200), "white", 30)
    server.put("/lines.png", png(lines))
    server.put(
        "/drawing.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><path d="M0 0L3 2" stroke="#fff" stroke-width=".3"/></svg>',
    )
    player = visit(page, game(f'size="3" theme="dark" pictures="/{name}"')).ready()
    assert player.state["board"]["rows"] == 2
    player.win()
    expect(page.get_by_role("dialog")).to_be_visible()

    def line_is_light_on_dark():
        shown = picture_of(page.locator(".stage canvas"))
        x, y = shown.width // 2, shown.height // 2
        return min(shown.getpixel((x, y))) > 220 and max(shown.getpixel((x + x // 2, y - y // 2))) < 130

    assert eventually(line_is_light_on_dark)  # the card comes while the win's sheen still crosses the picture


def test_the_accent_reaches_the_board_and_print_keeps_it_in_proportion(page, visit):
    player = visit(
        page, game('board=">./,..*" theme="dark" style="--lightplay-accent: hsl(210 100% 50%)"')
    ).ready()
    x, y = player.cell(1, 0)
    red, _, blue = picture_of(page.locator("canvas")).getpixel((x, y + 6))
    assert blue > red + 60
    page.emulate_media(media="print")
    expect(page.locator("canvas")).to_have_css("object-fit", "contain")


def test_the_manuals_recipe_for_a_game_manager_works_before_the_loader(page, server):
    recipe = re.search(
        r"```js\n(GameManager.*?)```", (REPO / "docs" / "embedding.md").read_text("utf-8"), re.S
    )[1]
    manager = "window.GameManager = {register: (_, hooks) => (window.hooks = hooks).init()};"
    late = '<script async src="/games/lightplay.js"></script>'
    page.goto(
        server.put(
            "/post/", post(f'<div id="jigsaw-box"></div><script>{manager}{recipe}</script>{late}', loader="")
        )
    )
    assert Player(page).ready().move()["moves"]
    page.evaluate("hooks.cleanup()")
    expect(page.locator("lightplay-game")).to_have_count(0)


def test_the_loader_runs_as_a_module(page, visit):
    loader = '<script type="module" src="/games/lightplay.js"></script>'
    assert visit(page, game('board=">/,.*"'), loader=loader).ready().win()


def test_a_reader_is_told_when_the_host_refuses_a_picture(page, visit, server, watch):
    watch.allow("403")
    server.fault("/a.png", status=403)
    visit(page, game('size="2" pictures="/a.png"')).ready()
    expect(page.locator("#message")).to_have_text(english("failure.refused"))
