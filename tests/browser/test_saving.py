"""Progress in a real browser's storage."""

import os
import signal

import pytest
from playwright.sync_api import expect

from game.texts import TEXTS
from tests.support.browser import chromium_path, post
from tests.support.plays import position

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
WRITTEN = """new Promise((resolve) => {
  indexedDB.open("lightplay-saves").onsuccess = ({target: {result}}) =>
    (result.transaction("entries").objectStore("entries").count().onsuccess = () => resolve(result.close()));
})"""


@pytest.mark.parametrize(("markup", "phase"), [(BEAM, "playing"), (JIGSAW, "paused")], ids=["beam", "jigsaw"])
def test_a_game_resumes_after_a_reload_and_in_another_post(page, visit, server, markup, phase):
    player = visit(page, markup).ready()
    reached = position(player.move())
    page.reload()
    assert (position(player.ready().state), player.state["phase"]) == (reached, phase)
    page.goto(server.put("/another/post/", post(markup)))
    assert position(player.ready().state) == reached


def test_a_killed_browser_resumes(browser, visit, tmp_path):
    def start():
        return browser.browser_type.launch_persistent_context(tmp_path, executable_path=chromium_path())

    context = start()
    page = context.new_page()
    reached = position(visit(page, JIGSAW).ready().move())
    page.evaluate(WRITTEN)
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with context.expect_event("close"):
        os.kill(next(process["id"] for process in processes if process["type"] == "browser"), signal.SIGKILL)
    with start() as context:
        assert position(visit(context.new_page(), JIGSAW).ready().state) == reached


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
    "sabotage",
    [
        "Object.defineProperty(window, 'indexedDB', {get() { throw new DOMException('no', 'SecurityError'); }})",
        "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on_and_says_so(page, visit, sabotage):
    page.add_init_script(sabotage)
    player = visit(page, JIGSAW).ready()
    page.get_by_role("log").evaluate(LISTEN)
    warning = TEXTS["save.failed"][0]
    player.move()
    expect(page.locator("#message")).to_have_text(warning)
    assert player.win()
    assert page.evaluate("spoken").count(warning) == 1


def test_progress_moves_to_another_browser_by_a_file(new_page, visit):
    home, away = new_page(), new_page()
    reached = position(visit(home, BEAM).ready().move())
    home.get_by_role("button", name="Menu").click()
    with home.expect_download() as download:
        home.get_by_role("button", name="Export").click()
    player = visit(away, BEAM).ready()
    away.get_by_role("button", name="Menu").click()
    with away.expect_file_chooser() as chooser:
        away.get_by_role("button", name="Import").click()
    chooser.value.set_files(download.value.path())
    assert position(player.wait(moves=1)) == reached
