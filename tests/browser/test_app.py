"""The games' own page as an app: with a server that is really stopped, and through an update."""

import functools
import hashlib
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import AS_AN_APP, FILES_KEPT, PHONE, post
from tests.support.commands import eventually
from tests.support.photos import QUARTERS, near, shot
from tests.support.player import Player
from tests.support.server import Server

pytestmark = pytest.mark.cold

OFFLINE = "ERR_CONNECTION_REFUSED", "ERR_FAILED", "no-response"
CACHED = """async () => {
  const urls = [];
  for (const name of await caches.keys()) urls.push(...(await (await caches.open(name)).keys()).map(({url}) => url));
  return urls;
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "


def installed(page, url):
    page.goto(url)
    Player(page).ready()
    page.wait_for_function(
        "navigator.serviceWorker.controller?.scriptURL.endsWith('/games/service-worker.js')"
    )


def test_after_one_visit_all_of_it_plays_with_no_server(new_page, watch, site):
    watch.allow(*OFFLINE)
    page = new_page(**PHONE, **AS_AN_APP)
    with Server() as server:
        games = server.mount("/blog/games/", site)
        installed(page, games)
        devtools = page.context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == [] and manifest["manifest"]["scope"] == games
        assert all(
            server.find(f"/blog/games/{icon['src']}") for icon in json.loads(manifest["data"])["icons"]
        )
        server.put("/a.jpg", shot())
        markup = '<script src="/blog/games/lightplay.js"></script><lightplay-game size="2" pictures="/a.jpg">'
        page.goto(server.put("/blog/post/", post(markup, loader="")))
        Player(page).ready().move()
        assert page.evaluate("navigator.serviceWorker.controller") is None
        eventually(lambda: f"picture {server.url('/a.jpg')}" in page.evaluate(FILES_KEPT))
        files = [*page.evaluate(CACHED), *page.evaluate(FILES_KEPT)]
        assert len([name for name in files if "/python." in name and "snapshot" not in name]) == 1

    page.goto(manifest["manifest"]["startUrl"])
    player = Player(page).ready()
    page.get_by_role("button", name="Continue").tap()
    piece = next(piece for piece in player.wait(phase="playing", moves=1)["pieces"] if piece["locked"])
    assert near(player.pixel(piece["x"], piece["y"]), QUARTERS[0], 30)
    for query in (
        "game=beam&level=82",
        "game=beam&mode=daily",
        "game=jigsaw&mode=daily",
        "game=jigsaw&level=9",
    ):
        page.goto(f"{games}?{query}")
        assert player.ready().state["phase"] == "playing"
        expect(page.locator("#message")).not_to_contain_text("picture")


def later_version(site, folder):
    """The same site, with 11 letters of their hashes in the names of every script and of Python's files."""

    def updated(path):
        data = path.read_bytes()
        for name in old if path.suffix != ".data" else ():
            data = data.replace(name.encode(), renamed(name).encode()) if name.encode() in data else data
        return data

    @functools.cache
    def renamed(name):
        data, (stem, _, ending) = updated(old[name]), name.split(".")
        old[name].unlink()
        old[name].with_name(new := f"{stem}.{hashlib.sha256(data).hexdigest()[:11]}.{ending}").write_bytes(
            data
        )
        return new

    shutil.copytree(site, folder)
    old = {
        path.name: path for path in (folder / "assets").rglob("*") if path.suffix in (".js", ".data", ".txt")
    }
    for path in (*folder.glob("*.js"), *folder.glob("*.html")):
        path.write_bytes(updated(path))
    return folder


def test_an_update_comes_whole_at_the_next_start_beside_a_blogs_own_worker(new_page, watch, site, tmp_path):
    def loaded_scripts():
        Player(page).ready()
        names = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        return {len(found[1]) for name in names if (found := re.search(r"/assets/.*\.(\w+)\.js", name))}

    watch.allow(*OFFLINE, "404", "bad-precaching-response")
    page, old, new = new_page(**AS_AN_APP), {10}, {11}
    with Server() as server:
        server.put("/sw.js", "addEventListener('fetch', (event) => event.respondWith(fetch(event.request)))")
        page.goto(server.put("/", post("", loader="")))
        page.evaluate("navigator.serviceWorker.register('/sw.js').then(() => navigator.serviceWorker.ready)")
        installed(page, games := server.mount("/games/", site))
        server.mount("/games/", later_version(site, tmp_path / "later"))
        half_deployed = server.fault(r"/python\.", status=404)
        for _ in range(2):
            page.reload()
            assert loaded_scripts() == old
            page.evaluate("navigator.serviceWorker.ready.then((ours) => ours.update())")
            assert half_deployed.hit.wait(60)
        eventually(lambda: page.evaluate("navigator.serviceWorker.ready.then((ours) => !ours.installing)"))
        half_deployed.end()
        page.evaluate("""async () => {
          const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
          await (await navigator.serviceWorker.ready).update();
          await taken;
        }""")
        Player(page).command("play:beam")
        assert loaded_scripts() == old
        assert len(page.evaluate("navigator.serviceWorker.getRegistrations()")) == 2
    page.goto(games)
    assert loaded_scripts() == new
    eventually(lambda: len([url for url in page.evaluate(CACHED) if "/python." in url]) == 1)


HOME_PAGE = {"body": b"<!doctype html><title>Home</title>", "content_type": "text/html"}
INSTALL = """async () => {
  const {installing} = await navigator.serviceWorker.register("/games/service-worker.js");
  while (installing.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
  return installing.state;
}"""


@pytest.mark.parametrize(
    ("file", "answer"),
    [(r"/live\.", {"body": b""}), (r"/page\.\w+\.txt", HOME_PAGE), ("/koi-pond", {"body": b"RIFF"})],
    ids=["empty", "the home page", "half a file"],
)
def test_an_install_in_the_middle_of_a_deploy_fails_and_a_later_one_works(
    new_page, watch, site, file, answer
):
    watch.allow(*OFFLINE, "bad-precaching-response")
    page = new_page(**AS_AN_APP)
    with Server() as server:
        server.headers["Cache-Control"] = "max-age=600"  # so the browser keeps the bad answer
        games, deploying = server.mount("/games/", site), server.fault(file, **answer)
        page.goto(server.put("/", post("", loader="")))
        assert page.evaluate(INSTALL) == "redundant"
        assert not [url for url in page.evaluate(CACHED) if re.search(file, url)]
        deploying.end()
        assert page.evaluate(INSTALL) != "redundant"
        installed(page, games)
    page.goto(f"{games}?game=jigsaw")
    assert Player(page).ready().win()["phase"] == "won"


@pytest.mark.parametrize("answer", [{"status": 404}, HOME_PAGE], ids=["404", "the home page"])
def test_it_retires_when_the_games_have_gone_but_not_while_the_host_is_down(new_page, watch, site, answer):
    watch.allow("404", "503")
    page = new_page(**AS_AN_APP)
    with Server() as server, page:
        installed(page, games := server.mount("/games/", site))
        down = server.fault("^/games/", status=503)
        page.goto(f"{games}?game=beam")
        assert down.hit.wait(60) and Player(page).ready().move()["moves"] == 1
        down.end()
        server.fault("^/games/", **answer)
        page.goto(f"{games}#collection", wait_until="commit")
        expect(page).to_have_title(re.compile("Home|Error response"))
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        eventually(lambda: page.evaluate(CACHED) == [])


def test_in_a_post_the_next_level_has_its_picture_after_the_network_has_gone(new_page, watch, site):
    watch.allow(*OFFLINE)
    page = new_page()
    with Server() as server:
        server.mount("/games/", site)
        with page.context.expect_event(
            "requestfinished", lambda _: sum("/pictures/" in path for path in server.requests) > 1
        ):
            page.goto(server.put("/post/", post('<lightplay-game game="jigsaw"></lightplay-game>')))
    player = Player(page).ready()
    player.win()
    player.command("next")
    player.wait(level=2, phase="playing")
    expect(page.locator('[data-command="reload"]')).to_have_count(0)


def test_safari_offers_the_app_at_a_win_and_the_app_takes_the_copied_progress(new_page, visit, server):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"], **PHONE}
    safari = new_page(user_agent=IPHONE + "Version/18.1 Mobile/15E148 Safari/604.1", **clipboard)
    visit(safari, '<lightplay-game game="beam" mode="daily"></lightplay-game>').start().win()
    safari.get_by_role("button", name="Add to Home Screen").click()
    safari.get_by_role("button", name="Copy my progress").click()
    copied = eventually(lambda: safari.evaluate("navigator.clipboard.readText()"))
    with safari.context.expect_page() as opened:
        safari.get_by_role("button", name="Open the games’ page").click()
    expect(opened.value.get_by_text("2. In Safari’s Share menu")).to_be_visible()

    app = new_page(user_agent=IPHONE + "Mobile/15E148", **clipboard)
    app.add_init_script("navigator.standalone = true")
    app.goto(server.url("/games/play.html"))
    app.evaluate("(text) => navigator.clipboard.writeText(text)", copied)
    app.get_by_role("button", name="Bring my progress").click()
    expect(app.get_by_text("Solved · Streak: 1 day")).to_be_visible()
