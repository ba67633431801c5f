"""Progress in a real browser's storage."""

import io
import os
import signal

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, PROFILE_ORIGIN, open_profile, post
from tests.support.commands import eventually
from tests.support.photos import quartered
from tests.support.player import Player
from tests.support.plays import position
from tests.support.shelf import english

BEAM = '<lightplay-game game="beam" level="9"></lightplay-game>'
JIGSAW = '<lightplay-game game="jigsaw" level="3"></lightplay-game>'
# The live region keeps only its newest lines, so note each as it comes.
LISTEN = """(log) => {
  window.spoken = [...log.children].map((line) => line.textContent);
  new MutationObserver((changes) => {
    for (const {addedNodes} of changes) spoken.push(...[...addedNodes].map((line) => line.textContent));
  }).observe(log, {childList: true});
}"""
# A read waits for the writes that began before it.
KEYS = """new Promise((resolve) => {
  indexedDB.open("lightplay-saves").onsuccess = ({target: {result}}) =>
    (result.transaction("entries").objectStore("entries").getAllKeys().onsuccess = ({target}) => {
      result.close();
      resolve(target.result);
    });
})"""
# Runs some code after each call of a method of the table.
SABOTAGE = """([method, code]) => {
  const real = IDBObjectStore.prototype[method], restore = () => (IDBObjectStore.prototype[method] = real);
  IDBObjectStore.prototype[method] = function (...values) {
    const request = real.apply(this, values);
    if (this.transaction.db.name === "lightplay-saves") eval(code);
    return request;
  };
}"""


def stored_keys(page, prefix):
    return [key for key in page.evaluate(KEYS) if key.startswith(prefix)]


def choose_photo(player):
    quartered((600, 400)).save(file := io.BytesIO(), "PNG")
    player.command("gallery")
    with player.page.expect_file_chooser() as chooser:
        player.page.get_by_role("button", name="Your photo").click()
    chooser.value.set_files({"name": "photo.png", "mimeType": "image/png", "buffer": file.getvalue()})
    for name in ("15", "Start with 15 pieces"):
        player.page.get_by_role("button", name=name, exact=True).click()
    player.wait(lambda state: state["board"]["rows"] == 3, mode="free", phase="playing")


@pytest.mark.parametrize(("markup", "phase"), [(BEAM, "playing"), (JIGSAW, "paused")], ids=["beam", "jigsaw"])
def test_a_game_resumes_after_a_reload_and_in_another_post(page, visit, server, markup, phase):
    player = visit(page, markup).ready()
    reached = position(player.move())
    page.reload()
    assert (position(player.ready().state), player.state["phase"]) == (reached, phase)
    page.goto(server.put("/another/post/", post(markup)))
    assert position(player.ready().state) == reached


def test_a_killed_browser_resumes(browser, server, tmp_path):
    def opened(context):
        (page := context.new_page()).goto(PROFILE_ORIGIN)
        return Player(page).ready()

    server.put("/", post(JIGSAW))
    player = opened(context := open_profile(browser, tmp_path, server))
    reached = position(player.move())
    player.page.evaluate(KEYS)
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with context.expect_event("close"):
        os.kill(next(process["id"] for process in processes if process["type"] == "browser"), signal.SIGKILL)
    with open_profile(browser, tmp_path, server) as context:
        assert position(opened(context).state) == reached


def test_two_tabs_keep_each_others_progress(page, visit):
    other = page.context.new_page()
    beam, jigsaw = visit(page, BEAM).ready(), visit(other, JIGSAW).ready()
    reached = [position(jigsaw.move()), position(beam.move())]
    other.close()
    # This tab's worker started before the other tab saved.
    beam.evaluate("(game) => { game.setAttribute('game', 'jigsaw'); game.setAttribute('level', 3); }")
    assert position(beam.wait(game="jigsaw", phase="paused")) == reached[0]
    assert position(visit(page, BEAM).ready().state) == reached[1]


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("Object.defineProperty(window, 'indexedDB', {get() { throw new DOMException('no'); }})", "failed"),
        (
            "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
            "full",
        ),
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on_and_says_so_once(page, visit, sabotage, cause):
    page.add_init_script(sabotage)
    player = visit(page, JIGSAW).ready()
    page.get_by_role("log").evaluate(LISTEN)
    warning = english(f"save.{cause}")
    player.move()
    player.wait(lambda _: warning in page.evaluate("spoken"))
    player.move()
    expect(page.locator("#message")).to_have_text(warning)
    assert page.evaluate("spoken").count(warning) == 1


def test_a_write_that_fails_once_is_made_again(page, visit):
    player = visit(page, BEAM).ready()
    page.evaluate(SABOTAGE, ["put", "this.transaction.abort(), restore()"])
    reached = position(player.move())
    expect(page.locator("#message")).to_have_text(english("save.back"))
    page.reload()
    assert position(player.ready().state) == reached


def test_a_database_that_fails_at_first_is_opened_later(page, visit):
    player = visit(page, BEAM).ready()
    reached = position(player.move())
    page.add_init_script("""const open = indexedDB.open;
      indexedDB.open = (name, ...rest) => name.endsWith("saves") && !window.answers ? null : open.call(indexedDB, name, ...rest)""")
    page.reload()
    assert player.ready().state["moves"] == 0
    page.evaluate("window.answers = true")
    assert position(player.wait(moves=1)) == reached


@pytest.mark.cold
def test_after_site_data_is_cleared_the_next_move_saves_the_whole_play(page, visit, server):
    player = visit(page, JIGSAW).ready()
    choose_photo(player)
    player.move()
    clear = {"origin": server.origin, "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clear)
    reached = position(player.move())
    eventually(lambda: stored_keys(page, "play/") and stored_keys(page, "image/"))
    page.reload()
    assert position(player.ready().state) == reached
    assert page.locator(".action button").count() == 0  # it would offer to try the picture again


def test_when_room_runs_out_what_the_reader_erases_makes_room_for_the_last_moves(phone, visit):
    player = visit(phone, JIGSAW).start()
    choose_photo(player)
    player.move()
    player.command("level:6")
    full = "if (!window.hasRoom) throw new DOMException('', 'QuotaExceededError')"
    phone.evaluate(SABOTAGE, ["put", full])
    freed = "values[0].startsWith('image/') && this.transaction.addEventListener('complete', () => (window.hasRoom = true))"
    phone.evaluate(SABOTAGE, ["delete", freed])
    reached = position(player.move())
    phone.get_by_role("button", name="Make room").tap()
    phone.get_by_role("button", name="Delete: Jigsaw · Free play").tap()
    phone.get_by_role("button", name="Erase the deleted").tap()
    phone.wait_for_timeout(400)  # or it would be the second half of a double tap
    phone.get_by_role("button", name="Erase", exact=True).tap()
    expect(phone.locator("#message")).to_have_text(english("save.back"))
    phone.reload()
    assert position(player.ready().state) == reached


def test_a_photo_is_read_only_for_its_own_play_which_the_shelf_shows_and_opens_by_keys(page, visit):
    player = visit(page, JIGSAW).ready()
    choose_photo(player)
    reached = position(player.move())
    for method in ("get", "getAll"):
        noted = "request.addEventListener('success', () => (window.read += JSON.stringify(request.result)))"
        page.add_init_script(f"({SABOTAGE})(['{method}', `{noted}`])")
    player = visit(page, BEAM).ready()
    assert '\\"moves\\"' in page.evaluate("read") and "data:image" not in page.evaluate("read")
    page.get_by_role("button", name="Menu").press("Enter")
    page.get_by_role("button", name="Unfinished").press("Enter")
    red = "(canvas) => canvas.width && canvas.getContext('2d').getImageData(25, 35, 1, 1).data.slice(0, 3)"
    pixel = eventually(lambda: page.locator(".slot canvas").evaluate(red))
    assert pixel[0] > 2 * pixel[1]
    page.keyboard.press("Enter")
    assert position(player.wait(game="jigsaw", phase="playing")) == reached


def test_lasting_storage_is_asked_for_at_a_win(page, visit):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player = visit(page, '<lightplay-game board=">./,..*"></lightplay-game>').ready()
    assert not page.evaluate("window.asked")
    player.win()
    page.wait_for_function("window.asked")


def test_progress_and_its_photo_move_to_another_browser_as_text(new_page, visit):
    home, away = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page(**PHONE)
    player = visit(home, JIGSAW).ready()
    choose_photo(player)
    reached = position(player.move())
    visit(home, BEAM).ready().command("transfer")
    home.get_by_role("button", name="Copy it as text").click()
    text = eventually(lambda: home.evaluate("navigator.clipboard.readText()"))
    player = visit(away, JIGSAW).start()
    for pasted, message in ((text[:-20], "import.damaged"), (text, "imported")):
        player.command("transfer")
        away.get_by_role("textbox").fill(pasted)
        away.get_by_role("button", name="Import the copied text").tap()
        expect(away.locator("#message")).to_have_text(english(message))
    assert "data:image/jpeg" in text and position(player.wait(phase="playing", mode="free")) == reached


def test_progress_moves_to_another_browser_by_a_file(new_page, visit):
    home, away = new_page(), new_page()
    reached = position(visit(home, BEAM).ready().move())
    home.get_by_role("button", name="Menu").click()
    home.get_by_role("button", name="Settings").click()
    home.get_by_role("button", name="Move your progress").click()
    with home.expect_download() as download:
        home.get_by_role("button", name="Export").click()
    player = visit(away, BEAM).ready()
    player.command("transfer")
    with away.expect_file_chooser() as chooser:
        away.get_by_role("button", name="Import from a file").click()
    chooser.value.set_files(download.value.path())
    assert position(player.wait(moves=1)) == reached
