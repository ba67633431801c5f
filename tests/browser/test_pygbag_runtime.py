"""The window on pygbag's scheduler and an Emscripten pygame, in a real page: see tests/support/pygbag."""

import base64
import io
import re
import sys

import pytest
from PIL import Image
from playwright.sync_api import expect

from dev.dist import copy_project
from game.words.texts import TEXTS
from tests.support import pygbag
from tests.support.browser import PHONE
from tests.support.commands import lightplay, run
from tests.support.photos import is_upright, save_as_camera
from tests.support.plays import make_move, position, win
from tests.support.pygbag import PygbagPlayer

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def cdn(built_once):
    return built_once("pygbag's CDN", pygbag.write_cdn)


@pytest.fixture
def address(built_once, server, cdn):
    stock = built_once("stock", lambda out: lightplay("build", "--stock", "--out", out))
    return pygbag.publish(server, stock, cdn)


@pytest.fixture
def start(new_page, address):
    def start(query="", **options):
        page = new_page(**options)
        page.goto(f"{address}?{query}")
        return PygbagPlayer(page, touch=options.get("has_touch", False)).ready()

    return start


def canvas_sizes(page):
    return page.evaluate("[canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height]")


def test_a_chinese_phone_wins_both_games_by_touch_and_may_turn(start):
    player = start(**PHONE, locale="zh-CN")
    page = player.page
    assert page.title() == "光影游戏" and canvas_sizes(page) == [390, 844, 780, 1688]
    # Two missing glyphs would be the same box twice.
    first, second = (
        page.screenshot(clip={"x": 12 + 16 * n, "y": 10, "width": 16, "height": 36}) for n in (0, 1)
    )
    assert first != second and len(Image.open(io.BytesIO(first)).getcolors(4096)) > 20
    win(player.click("play:beam"))

    player.click("menu", "games", "play:jigsaw").until("state.phase === 'playing'")
    make_move(player)
    page.set_viewport_size({"width": 844, "height": 390})
    page.wait_for_function("canvas.width === 1688")
    assert canvas_sizes(page) == [844, 390, 1688, 780]
    win(player.settle())


def test_mouse_and_keys_play_and_a_reload_goes_on_from_the_save(start):
    player = start("game=beam&level=9")
    make_move(player)
    reached = position(player.state)
    player.page.keyboard.press("Control+z")
    player.until("state.moves === 0").click("redo")

    player.page.evaluate("addEventListener('keydown', (key) => (window.last = key), true)")
    player.page.keyboard.press("F12")
    assert not player.page.evaluate("last.defaultPrevented")
    player.page.reload()
    assert position(player.ready().state) == reached


def test_time_in_another_tab_is_not_counted(start):
    player = start("game=jigsaw&level=1")
    make_move(player)
    left = player.state["secondsLeft"]
    player.page.evaluate(f"""() => {{
      const now = performance.now.bind(performance), setHidden = {SET_HIDDEN};
      setHidden(true);
      performance.now = () => now() + 3_600_000;
      setHidden(false);
    }}""")
    player.until(f"state.secondsLeft < {left}")
    assert player.state["phase"] == "playing"


def test_progress_leaves_by_download_or_clipboard_and_comes_back(start, tmp_path):
    player = start("game=beam&level=9", **CLIPBOARD)
    make_move(player)
    reached = position(player.state)
    with player.page.expect_download() as download:
        player.click("menu", "settings", "transfer", "export")
    (tmp_path / "进度.json").write_text(download.value.path().read_text(), encoding="utf-16")
    player.click("menu", "settings", "transfer", "host:copy").until("toast === 'Copied'")
    copied = player.page.evaluate("navigator.clipboard.readText()")

    other = start("game=beam&level=9")
    with other.page.expect_file_chooser() as chooser:
        other.click("menu", "settings", "transfer", "host:import")
    chooser.value.set_files(tmp_path / "进度.json")
    assert position(other.until("state.moves").state) == reached

    third = start("game=beam&level=9")  # which may not read the clipboard, and so is asked
    third.page.on("dialog", lambda prompt: prompt.accept(copied))
    assert (
        position(third.click("menu", "settings", "transfer", "host:paste").until("state.moves").state)
        == reached
    )


def test_a_result_is_copied_in_chinese_or_sent_through_the_share_sheet(new_page, address):
    page = new_page(**PHONE, **CLIPBOARD)
    # Chromium on Linux has no share sheet.
    page.add_init_script("navigator.share = async ({text}) => (window.shared = text)")
    page.goto(f"{address}?game=beam&mode=daily&lang=zh")
    player = PygbagPlayer(page, touch=True).ready()
    while player.state["phase"] != "won":
        player.click("hint")
        player.tap(*player.centre(*player.state["hint"]))
    player.click("result", "host:copy").until("toast === '已复制'")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "光路解谜" in copied
    player.click("host:send")
    assert page.evaluate("shared") == copied


def test_the_readers_photo_is_upright_and_kept_without_its_metadata(start, tmp_path):
    player = start("game=jigsaw&timed=false", **PHONE)

    def choose(path):
        with player.page.expect_file_chooser() as chooser:
            player.click("host:photo")
        chooser.value.set_files(path)

    (tmp_path / "notes.jpg").write_text("no picture")
    player.click("menu", "gallery")
    choose(tmp_path / "notes.jpg")
    player.until(f"message === {TEXTS['photo.unreadable'][0]!r}")
    choose(save_as_camera(tmp_path / "照片.jpg", orientation=6, size=(4000, 3000)))
    player.page.wait_for_function("JSON.stringify(localStorage).includes('data:image/jpeg')")
    player.click("count:12")
    stored = base64.b64decode(
        re.search(r"jpeg;base64,([\w+/=]+)", player.page.evaluate("JSON.stringify(localStorage)"))[1]
    )
    photo = Image.open(io.BytesIO(stored))
    assert photo.size == (1600, 1200) and is_upright(photo.size, photo.getpixel) and b"Secret" not in stored
    win(player.click("start").until("state.mode === 'free' && state.phase === 'playing'").settle())


def test_a_full_storage_is_told_and_a_mistake_is_shown(start, address, watch):
    player = start("game=beam&level=9")
    player.page.evaluate("for (let n = 23; n--; ) try { localStorage[n] = 'x'.repeat(2 ** n) } catch {}")
    make_move(player)
    player.until(f"message === {TEXTS['save.full'][0]!r}")
    player.page.goto(f"{address}?game=chess")
    expect(player.page.locator("pre")).to_contain_text("chess")


def test_the_checkout_as_pygbag_packs_it_has_a_picture_and_our_icon(new_page, server, cdn, tmp_path):
    project = copy_project(tmp_path / "lightplay")
    offline = ["--template", "static/src/stock.tmpl", "--icon", "static/lightplay.png"]
    run(sys.executable, "-m", "pygbag", "--build", *offline, ".", cwd=project)
    page = new_page(**PHONE)
    page.goto(pygbag.publish(server, project / "build" / "web", cdn) + "?game=jigsaw")
    player = PygbagPlayer(page, touch=True).ready()
    assert (
        Image.open(io.BytesIO(page.screenshot())).getcolors(20_000) is None
    )  # more than numbered pieces have
    assert page.request.get(page.evaluate("document.querySelector('link[rel=icon]').href")).ok
    win(player)
