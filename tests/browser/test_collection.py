"""The wall of a site's photos, and the games' own page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import AS_AN_APP, PHONE
from tests.support.collection import build_trips, index_of, photo
from tests.support.commands import REPO, eventually
from tests.support.packages import NODE_MODULES, BuiltSite
from tests.support.player import Player
from tests.support.pointers import Touch

IN_DIALOG = "dialog lightplay-game"


@pytest.fixture
def trips(built_once, packages, server):
    folder = built_once("trips", lambda folder: build_trips(folder, packages))
    server.mount("/blog/", folder / "public")
    return lambda path: server.url(f"/blog/{path}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(page, number):
    return button(page, f"View {number}.")


def shown(page):
    return page.locator(".tile").evaluate_all("(tiles) => tiles.map((tile) => tile.ariaLabel)")


def win_small(page):
    player = Player(page, IN_DIALOG).ready()
    player.command("free:2")
    return player.win()


def test_the_first_screen_starts_no_python_and_any_photo_is_three_taps_away(phone, trips, server):
    phone.goto(trips("wall/"))
    expect(phone.get_by_text("0 of 60").first).to_be_visible()
    expect(tile(phone, 0).locator("img")).to_be_visible()
    assert phone.workers == [] and 6 < len([path for path in server.requests if path.endswith(".webp")]) < 25
    button(phone, "2022").tap()
    button(phone, "Feb").tap()
    expect(tile(phone, 174)).to_be_in_viewport()
    assert len(shown(phone)) < 30
    finger, top = Touch(phone), tile(phone, 174).bounding_box()["y"]
    finger.drag((150, 400), (150, 330))
    eventually(lambda: not tile(phone, 174).count() or tile(phone, 174).bounding_box()["y"] < top - 30)
    assert phone.locator("dialog").count() == 0
    phone.get_by_role("searchbox").fill("ＴＲＩＰ 48 view 24")
    eventually(lambda: shown(phone) == [f"View {number}." for number in (240, 241, 242, 243, 244, 248)])
    phone.get_by_role("searchbox").fill("nothing")
    expect(phone.get_by_text("No caption has those words.")).to_be_visible()


def test_a_win_leads_to_its_post_and_to_the_next_photo_and_lights_the_wall(page, trips, new_page):
    page.goto(trips("wall/"))
    tile(page, 6).click()
    link = win_small(page)["share"].split()[-1]
    expect(page.locator("dialog .words")).to_have_text("View 6.")
    expect(page.get_by_role("link", name="From “Trip 1”")).to_have_attribute("href", trips("2024/11/"))
    button(page, "Next photo").click()
    expect(page.get_by_role("dialog", name="View 7.")).to_be_visible()
    Player(page, IN_DIALOG).ready().move()
    page.reload()
    assert Player(page, IN_DIALOG).ready().state["moves"] == 1
    page.go_back()
    expect(tile(page, 7)).to_be_focused()
    expect(tile(page, 6)).to_have_attribute("title", re.compile(r"Solved: 4 pieces in 0:\d\d"))
    for count in ("1 of 60", "1 of 250"):
        expect(page.get_by_text(count, exact=True)).to_be_visible()
    for name, first in {
        "Begun": ["View 7."],
        "Solved": ["View 6."],
        "Untouched": [f"View {n}." for n in (0, 1, 2, 3, 4, 5, 8)],
    }.items():
        button(page, name).click()
        eventually(lambda first=first: shown(page)[:7] == first)

    friend = new_page(**PHONE)
    friend.goto(link)
    assert Player(friend, IN_DIALOG).ready().state["rival"]["moves"] == 4
    expect(friend.get_by_role("dialog", name="View 6.")).to_be_visible()


def test_a_photo_solved_anywhere_counts_everywhere_and_the_site_has_one_daily(page, trips, server):
    page.goto(trips("wall/"))
    other = page.context.new_page()
    other.goto(trips("2024/12/"))
    button(other, "Play as a jigsaw").nth(2).click()
    win_small(other)
    expect(tile(page, 2)).to_have_attribute("data-state", "solved")

    other.goto(trips("daily/"))
    Player(other).ready().move()
    other.goto(trips("games/"))
    other.get_by_role("button", name="Today’s Jigsaw").click()
    daily = Player(other)
    daily.wait(game="jigsaw", phase="playing", moves=1)
    daily.win()
    caption = other.locator(".words").inner_text()
    expect(other.get_by_role("link", name=re.compile("From “Trip"))).to_be_visible()
    button(page, "Solved").click()
    eventually(lambda: set(shown(page)) == {"View 2.", caption})
    daily.command("calendar")
    expect(other.locator(".calendar canvas")).to_have_attribute("width", "60")


@pytest.mark.parametrize("name", ["2022", "Dec"])
def test_a_year_or_a_month_keeps_the_focus_while_the_wall_changes(page, trips, name):
    page.goto(trips("wall/"))
    button(page, name).first.focus()
    side = tile(page, 0).bounding_box()["width"]
    page.set_viewport_size({"width": 500, "height": 800})
    eventually(lambda: tile(page, 0).bounding_box()["width"] != side)
    expect(button(page, name).first).to_be_focused()


def test_the_keyboard_reaches_every_photo_and_axe_finds_nothing(new_page, trips):
    page = new_page(color_scheme="dark", locale="zh-CN")
    page.goto(trips("wall/"))
    page.get_by_role("searchbox", name="搜索").focus()
    for _ in range(4 + 5 + 12 + 1):  # the filter, the years and the months
        page.keyboard.press("Tab")
    expect(tile(page, 0)).to_be_focused()
    columns = page.evaluate("Math.round(innerWidth / 176)")
    for key, number in ("ArrowRight", 1), ("ArrowDown", 1 + columns), ("End", 249), ("ArrowLeft", 248):
        page.keyboard.press(key)
        expect(tile(page, number)).to_be_focused()
        expect(tile(page, number)).to_be_in_viewport()
    page.add_script_tag(path=NODE_MODULES / "axe-core" / "axe.min.js")
    assert (
        page.evaluate("axe.run('lightplay-collection').then(({violations}) => violations.map(({id}) => id))")
        == []
    )
    page.keyboard.press("Enter")
    Player(page, IN_DIALOG).ready()
    page.keyboard.press("Escape")
    expect(tile(page, 248)).to_be_focused()


def test_the_games_page_is_the_blogs_and_keeps_what_was_seen_for_when_there_is_no_network(
    new_page, trips, server, watch
):
    watch.allow("ERR_")
    page = new_page(**PHONE, **AS_AN_APP)
    page.goto(trips("games/"))
    expect(page.get_by_role("link", name="Harbour Notes")).to_have_attribute("href", "/blog/")
    expect(page.locator(".frame")).to_have_attribute("data-accent", "#ff0080")
    expect(page.locator(".bar")).to_have_css("background-color", "rgb(247, 243, 234)")
    assert json.loads(server.find("/blog/games/app.webmanifest"))["name"] == "Harbour Notes · Lightplay"
    page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    page.wait_for_function("navigator.serviceWorker.controller")
    page.get_by_role("button", name=re.compile("^Jigsaw")).tap()
    tile(page, 1).tap()
    Player(page, IN_DIALOG).ready().move()
    page.go_back()
    expect(tile(page, 1)).to_have_attribute("data-state", "begun")
    button(page, "Timed levels").tap()
    state = Player(page).wait(game="jigsaw", level=1, phase="playing")
    assert state["secondsLeft"] and not any(piece["rotation"] for piece in state["pieces"])

    down = server.fault("", cut=True, body=b"--", length=True)
    page.context.set_offline(True)
    page.goto(trips("games/play.html#collection"))
    expect(tile(page, 4).locator("img")).to_be_visible()
    tile(page, 1).tap()
    assert Player(page, IN_DIALOG).ready().state["moves"] == 1
    expect(page.locator("dialog .line")).not_to_contain_text("picture is offline")
    page.go_back()
    button(page, "2020").tap()
    expect(page.get_by_text("Some photos did not load.")).to_be_visible()
    down.end()
    page.context.set_offline(False)
    page.wait_for_function("fetch('/blog/').then(() => true, () => false)")
    page.evaluate("dispatchEvent(new Event('online'))")  # emulation tells the page before its service worker
    expect(tile(page, 240).locator("img")).to_be_visible()


def test_without_a_collection_the_wall_has_the_sites_pictures_and_the_readers(page, visit):
    visit(
        page,
        '<lightplay-collection></lightplay-collection><lightplay-game size="2" load="eager"></lightplay-game>',
    )
    expect(page.get_by_text("0 of 14")).to_be_visible()
    button(page, "Koi pond").click()
    assert "#lightplay_1_c" in win_small(page)["share"]
    page.go_back()
    expect(page.get_by_text("1 of 14")).to_be_visible()
    player = Player(page).ready()
    player.command("gallery")
    with page.expect_file_chooser() as chooser:
        button(page, "Your photo").click()
    chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo(1)})
    expect(page.get_by_text("Your photo stays on this device")).to_be_visible()
    page.get_by_role("button", name=re.compile("^Start")).click()
    player.wait(lambda state: state["board"]["cell"] != state["board"]["cellHeight"])  # the photo's shape
    count = len(player.ready().move()["pieces"])
    own = page.locator("lightplay-collection").get_by_role("button", name="Your photo 1")
    expect(own.locator("canvas")).to_be_visible()
    own.click()
    opened = Player(page, IN_DIALOG).ready()
    assert (opened.state["moves"], len(opened.state["pieces"])) == (1, count)
    assert "#lightplay" not in opened.win()["share"]


@pytest.mark.parametrize(("version", "solved"), [("v2", "photos/2.jpg"), ("v3", None)])
def test_what_an_earlier_release_stored_as_solved_is_lit(page, server, tmp_path, packages, version, solved):
    stored = json.loads((REPO / "tests/fixtures" / version / "blog.json").read_bytes())
    entries = {
        key: text.replace("http://blog.localhost", server.origin)
        for key, text in stored.get("hugo", stored)["entries"].items()
    }
    site = BuiltSite(tmp_path, packages)
    site.write("lightplay.yml", "collection: true\nalbum: photos")
    site.page("index.html", "<lightplay-collection></lightplay-collection>")
    site.write("public/photos/1.jpg", photo(1))
    site.write("public/photos/2.jpg", photo(2))
    site.finish("--url", "/blog/")
    if not solved:  # its id came from the content, which the fixture does not hold
        entries = {key.replace("eea9748a", index_of(site)[1]["id"]): text for key, text in entries.items()}
    page.goto(server.mount("/blog/", site.public))
    expect(page.get_by_text("0 of 2")).to_be_visible()
    page.evaluate(
        """(entries) => new Promise((done) => { indexedDB.open("lightplay-saves").onsuccess = ({target: {result}}) => {
          const writing = result.transaction("entries", "readwrite");
          for (const [key, text] of Object.entries(entries)) writing.objectStore("entries").put(text, key);
          writing.oncomplete = () => done(result.close());
        }})""",
        entries,
    )
    page.reload()
    expect(button(page, "Photo 2")).to_have_attribute("title", re.compile(r"Solved: 4 pieces in 0:0\d"))
    expect(page.get_by_text("1 of 2")).to_be_visible()
