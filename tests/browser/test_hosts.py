"""The games from another origin, through a CDN, and on hosts that spell addresses in their own way."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from game.words.faults import OF_THE_PAGE
from tests.support.browser import AS_AN_APP, EVERY_FILE_KEPT, FILES_KEPT, post
from tests.support.commands import NODE, REPO, eventually, serving
from tests.support.packages import BuiltSite
from tests.support.photos import shot
from tests.support.player import Player
from tests.support.server import Server

pytestmark = pytest.mark.cold

BEAM = '<lightplay-game game="beam"></lightplay-game>'
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
HEAVY = r"\.(data|wasm)$|/pictures/"
MANUAL = (REPO / "docs" / "embedding.md").read_text(encoding="utf-8")


@pytest.fixture
def cdn(watch, packages):
    """It mirrors npm."""
    with Server() as cdn:
        cdn.headers["Access-Control-Allow-Origin"] = "*"
        cdn.mount("/npm/hexo-lightplay/", packages / "hexo-lightplay")
        watch.allow(f"other origin: {cdn.origin}")
        yield cdn


def from_npm(cdn):
    return f'<script src="{cdn.url("/npm/hexo-lightplay/site/lightplay.js")}"></script>'


def link_from_the_editor(page):
    """With the board that it is to open."""
    player = Player(page).ready()
    player.command("edit")
    player.command("share")
    page.evaluate("navigator.clipboard.writeText('')")
    page.get_by_role("button", name="Copy link").click()
    return eventually(lambda: page.evaluate("navigator.clipboard.readText()")), player.state["grid"]


def test_two_pasted_lines_play_and_the_saves_stay_with_the_blog(cdn, page, visit, server):
    server.put("/a.jpg", shot())
    markup = '<lightplay-game size="2" pictures="/a.jpg"></lightplay-game>'
    player = visit(page, markup, loader=from_npm(cdn)).ready()
    player.move()
    player.wait(
        lambda _: len([key for key in page.evaluate(FILES_KEPT) if "picture" not in key]) == EVERY_FILE_KEPT
    )
    cdn.requests.clear()
    page.reload()
    assert player.ready().state["moves"] == 1 and cdn.requested(HEAVY) == []
    assert page.locator('[data-command="host:collection"]').count() == 0
    assert player.win()["share"].split()[-1].startswith(server.url("/post/#lightplay_"))
    assert server.requested("/games/") == []
    page.goto(cdn.put("/blank.html", post("", loader="")))
    assert page.evaluate("indexedDB.databases()") == []


def test_with_a_loader_from_elsewhere_the_photos_have_buttons_and_the_wall_shows(cdn, page, visit, server):
    server.put("/a.jpg", shot())
    markup = '<img src="/a.jpg" width="400"><lightplay-collection></lightplay-collection>'
    visit(page, markup, loader=from_npm(cdn), head='<meta name="lightplay-photos" content="main">')
    expect(page.get_by_role("button", name="Koi")).to_have_count(1)
    page.get_by_role("button", name="Play as a jigsaw").click()
    assert Player(page, "dialog lightplay-game").ready().move()["moves"] == 1


def test_with_a_loader_from_elsewhere_a_boards_link_leads_to_the_post(cdn, new_page, visit, server):
    author, friend = new_page(**CLIPBOARD), new_page()
    visit(author, BEAM, loader=from_npm(cdn))
    link, grid = link_from_the_editor(author)
    assert link.startswith(server.url("/post/#?board="))
    server.put("/post/", post('<lightplay-game game="jigsaw"></lightplay-game>', loader=from_npm(cdn)))
    friend.goto(link)
    expect(friend.locator("lightplay-game")).to_have_count(2)
    assert Player(friend, "[board]").ready().state["grid"] == grid


@pytest.mark.parametrize("allows_blobs", [True, False])
def test_the_documented_policy_for_another_origin(cdn, page, visit, server, watch, allows_blobs):
    policy = re.search(r"^script-src https://cdn.example.*", MANUAL, re.MULTILINE)[0]
    policy = policy.replace("https://cdn.example", cdn.origin).replace("blob:", "blob:" * allows_blobs)
    server.headers["Content-Security-Policy"] = policy
    player = visit(page, '<lightplay-game game="jigsaw"></lightplay-game>', loader=from_npm(cdn))
    if allows_blobs:
        assert player.ready().win()["phase"] == "won"
    else:
        watch.allow("Content Security Policy")
        expect(page.get_by_role("alert")).to_contain_text(OF_THE_PAGE["foreign"][0])


@pytest.fixture
def with_cdn(cdn, tmp_path, packages, server):
    """The address of a post in a site that has the setting."""
    site = BuiltSite(tmp_path, packages)
    site.page("post/index.html", '<lightplay-game game="jigsaw"></lightplay-game>')
    site.write("lightplay.yml", f"path: play\ncdn: {cdn.url('/npm/hexo-lightplay/site')}")
    site.finish("--url", "/")
    return server.mount("/", site.public) + "post/"


def test_with_a_cdn_the_site_sends_no_heavy_file_and_needs_no_blob(cdn, with_cdn, page, server):
    policy = f"default-src 'self' 'wasm-unsafe-eval'; connect-src 'self' {cdn.origin}"
    server.headers["Content-Security-Policy"] = policy
    page.goto(with_cdn)
    player = Player(page).ready()
    player.wait(lambda _: len(page.evaluate(FILES_KEPT)) > EVERY_FILE_KEPT)
    assert player.win()["phase"] == "won" and server.requested(HEAVY) == []
    assert cdn.requested("") == cdn.requested(HEAVY) and len(cdn.requested("/python")) == 1


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("", {"status": 404}),
        ("", {"hold": True}),
        ("", {"body": b"<!doctype html>"}),
        ("/python", {"stall": True}),
        ("/lightplay-jigsaw", {"cut": True}),
        ("/pictures/", {"hold": True}),
        ("/pictures/", {"body": b"<!doctype html>"}),
    ],
)
def test_a_cdn_that_fails_gives_way_to_the_sites_own_files(
    cdn, with_cdn, page, server, watch, pattern, fault
):
    watch.allow("Failed to load", "CORS")
    failing = cdn.fault(pattern, **fault)
    page.goto(with_cdn)
    assert Player(page).ready().win()["phase"] == "won"
    assert failing.hit.is_set() and len(server.requested("/worker/")) == 1
    expect(page.locator('[data-command="reload"]')).to_have_count(0)


def test_a_cdn_without_cors_headers_gives_way_too(cdn, with_cdn, page, watch):
    watch.allow("CORS", "Failed to load")
    cdn.headers.clear()
    page.goto(with_cdn)
    assert Player(page).ready().win()["phase"] == "won"


MODES = {
    "as it comes": {},
    "no slash": {"trailingSlash": False},
    "always a slash": {"trailingSlash": True},
    "no clean addresses": {"cleanUrls": False},
    "no slash, and the home page for a missing file": {
        "trailingSlash": False,
        "rewrites": [{"source": "**/*.*", "destination": "/index.html"}],
    },
}


@pytest.mark.parametrize("mode", MODES)
def test_the_games_a_boards_link_and_the_app_under_serve_handler(new_page, watch, site, tmp_path, mode):
    watch.allow(
        "404", "MIME type", "Unexpected token '<'", "Manifest", "ERR_CONNECTION_REFUSED", "ERR_FAILED"
    )
    shutil.copytree(site, tmp_path / "games")
    (tmp_path / "index.html").write_text(post(BEAM))
    author, friend, reader = new_page(**CLIPBOARD), new_page(), new_page(**AS_AN_APP)
    script = REPO / "tests" / "support" / "serve-handler.cjs"
    with serving(*NODE, script, tmp_path, json.dumps(MODES[mode])) as root, author, friend:
        author.goto(f"{root}index.html")
        link, grid = link_from_the_editor(author)
        friend.goto(link)
        assert Player(friend).ready().state["grid"] == grid
        friend.reload()
        assert Player(friend).ready().state["grid"] == grid

        friend.goto(f"{root}games/play.html#collection")
        friend.get_by_role("link", name="Games").click()
        assert Player(friend).ready().state["game"] is None

        reader.goto(f"{root}games/index.html")
        Player(reader).ready()
        manifest = reader.context.new_cdp_session(reader).send("Page.getAppManifest")["manifest"]
        reader.wait_for_function(
            "navigator.serviceWorker.getRegistrations().then(([ours]) => (window.state = ours?.active?.state)),"
            "window.state === 'activated'"
        )
    for address in (reader.url, manifest["startUrl"], f"{root}games/play/"):
        reader.goto(f"{address}?game=beam")
        assert Player(reader).ready().state["phase"] == "playing"
