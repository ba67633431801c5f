"""The wiring of bookmarks, links and limits. tests/saves has their rules."""

import base64
import json
import random
import struct

import pytest
from playwright.sync_api import expect

from dev.bench.staging import export_of
from game.system.limits import MAX_IMPORT_BYTES
from game.words.faults import OF_A_LINK
from tests.browser.test_saving import BEAM, JIGSAW, stored_keys
from tests.support.browser import FILES_KEPT, post
from tests.support.commands import REPO, eventually
from tests.support.photos import png, shot
from tests.support.player import Player
from tests.support.plays import position
from tests.support.shelf import english

CORS = {"Access-Control-Allow-Origin": "*"}


def import_file(player, path):
    player.command("transfer")
    with player.page.expect_file_chooser() as chooser:
        player.page.get_by_role("button", name="Import from a file").click()
    chooser.value.set_files(path)


def test_a_reward_of_format_version_3_is_still_due(page, visit, server):
    server.put("/b.jpg", (REPO / "levels" / "pictures" / "06.lighthouse.jpg").read_bytes())
    folder = REPO / "tests" / "fixtures" / "v3"
    markup = json.loads((folder / "posts.json").read_bytes())["won"]["markup"]
    import_file(visit(page, BEAM).ready(), folder / "progress.json")
    expect(page.locator("#message")).to_contain_text("Progress imported")
    page.evaluate("Lightplay.unload()")
    visit(page, markup.replace("<lightplay-game", '<lightplay-game load="tap"'))
    expect(page.get_by_text("Quince")).to_be_visible()


def test_an_element_without_a_game_comes_back_to_it_after_unparking_and_a_reload(page, visit):
    others = '<div style="height: 3000px"></div>'.join(["", *[BEAM] * 3])
    player = visit(page, "<lightplay-game></lightplay-game>" + others).ready()
    page.get_by_role("button", name="Jigsaw Piece").click()
    dealt = position(player.wait(game="jigsaw", phase="playing"))
    player.evaluate("(game) => { window.first = game.canvas; }")
    for number in range(1, 4):
        page.locator("lightplay-game").nth(number).evaluate(
            "(game) => (game.scrollIntoView(), game.ready.then(() => {}))"
        )
    player.wait(lambda _: player.evaluate("(game) => game.canvas !== first"))
    player.command("close")
    assert position(player.state) == dealt
    page.reload()
    assert position(player.ready().state) == dealt


def test_a_script_that_changes_a_named_elements_level_gets_that_level(page, visit):
    player = visit(page, BEAM.replace("game=", 'name="mine" game=')).ready()
    player.move()
    player.evaluate("(game) => game.setAttribute('level', 2)")
    player.wait(level=2, moves=0)


@pytest.mark.parametrize("answer", ["allow", "refuse"])
def test_a_link_asks_before_it_fetches_from_another_site_and_changes_no_post(
    page, server, host, watch, answer
):
    watch.allow(host.origin)
    host.headers |= CORS
    page.goto(server.url(f"/games/?game=jigsaw&mode=daily&size=2&pictures={host.put('/a.jpg', shot())}"))
    expect(page.locator(".question")).to_contain_text(host.origin.removeprefix("http://"))
    assert host.requests == []
    page.get_by_role("button", name=OF_A_LINK[answer][0]).click()
    Player(page).ready().move()
    assert bool(host.requests) == (answer == "allow")
    host.requests.clear()
    page.goto(server.put("/daily/", post('<lightplay-game mode="daily" size="3"></lightplay-game>')))
    assert (Player(page).ready().state["moves"], host.requests) == (0, [])


@pytest.mark.parametrize(
    "query", ["album=//x.invalid/l", "poster=ht%09tp://x.invalid/p", "pictures=a.jpg%1C,//x.invalid/b"]
)
def test_every_way_to_name_another_site_is_asked_about(page, server, query):
    page.goto(server.url(f"/games/?{query}"))
    expect(page.locator(".question")).to_contain_text("x.invalid")


def test_an_iframe_is_not_asked_and_in_safari_offers_the_games_own_page(page, server, host, watch):
    watch.allow(host.origin)
    host.headers |= CORS
    page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})")
    games = server.url(f"/games/?size=2&pictures={host.put('/a.jpg', shot())}")
    page.goto(
        host.put("/", f'<iframe src="{games}" width=390 height=600></iframe>').replace(
            "127.0.0.1", "localhost"
        )
    )
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("link", name=OF_A_LINK["leave"][0])).to_have_attribute("href", games)
    expect(frame.get_by_role("button", name="Hint")).to_be_visible()


def test_letters_are_typed_into_the_paste_box(page, visit):
    visit(page, BEAM).ready().command("transfer")
    page.get_by_role("textbox").press_sequentially("hurry up")
    expect(page.get_by_role("textbox")).to_have_value("hurry up")


def test_a_second_tap_on_a_bin_finds_it_in_its_place(phone, visit):
    player = visit(phone, BEAM.replace("game=", 'load="eager" game=')).ready()
    player.move()
    player.command("shelf")
    before = phone.get_by_role("button", name="Delete: ").bounding_box()
    phone.get_by_role("button", name="Delete: ").tap()
    assert phone.get_by_role("button", name="Put back: ").bounding_box() == before


def test_an_import_over_the_limit_is_refused_by_its_size(page, visit, tmp_path):
    with (tmp_path / "vast.json").open("wb") as file:
        file.truncate(MAX_IMPORT_BYTES + 1)
    import_file(visit(page, BEAM).ready(), tmp_path / "vast.json")
    expect(page.locator("#message")).to_have_text(english("import.large"))


@pytest.mark.cold
def test_an_import_beyond_the_quota_fails_alone(new_page, visit, server, tmp_path):
    page, noise = new_page(), base64.b64encode(random.Random(1).randbytes(7_500_000)).decode()
    photos = {
        f"image/{at}#1700000000000-0": json.dumps({"version": 3, "data": noise[at : at + 1_000_000]})
        for at in range(0, len(noise), 1_000_000)
    }
    (tmp_path / "large.json").write_text(export_of(photos))
    page.add_init_script(
        "IDBObjectStore.prototype.put = ((put) => function (...given) { return this.transaction.db.name.endsWith('files') ? this.count() : put.apply(this, given) })(IDBObjectStore.prototype.put)"
    )
    quota = {"origin": server.origin, "quotaSize": 3_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    player = visit(page, JIGSAW).ready()
    import_file(player, tmp_path / "large.json")
    expect(page.locator("#message")).to_have_text(english("import.full"))
    reached = position(player.move())
    assert stored_keys(page, "image/") == []
    page.reload()
    assert position(player.ready().state) == reached


BMP = b"BM" + struct.pack("<IIIIiiHH", 54, 0, 54, 40, 20_400, -20_400, 1, 24)


@pytest.mark.parametrize(
    ("name", "header"), [("vast.png", png(22_000, 22_000)), ("vast.bmp", BMP)], ids=["png", "bmp"]
)
def test_a_picture_over_the_limit_is_refused_from_its_header(page, visit, server, name, header):
    server.put(f"/{name}", header)  # it has no pixels, so decoding would call it unreadable
    visit(page, f'<lightplay-game size="2" pictures="/{name}"></lightplay-game>').ready()
    expect(page.locator("#message")).to_have_text(english("failure.large"))


def test_an_export_of_more_photos_than_the_worker_holds_comes_back_whole(page, visit, tmp_path):
    entries = {}
    for number in range(30):
        photo = (
            "data:image/jpeg;base64," + base64.b64encode(random.Random(number).randbytes(150_000)).decode()
        )
        entries[f"image/{number:08}#1700000000000-0"] = json.dumps({"version": 3, "data": photo})
        entries[f"play/later/{number}#1700000000000-0"] = f'"照片 \\" photo/{number:08}"'
    (tmp_path / "in.json").write_text(
        json.dumps(json.loads(export_of(entries)), ensure_ascii=False), "utf-8-sig"
    )
    player = visit(page, BEAM).ready()
    import_file(player, tmp_path / "in.json")
    expect(page.locator("#message")).to_contain_text("Progress imported")
    with page.expect_download() as download:
        player.command("export")
    assert json.loads(download.value.path().read_bytes())["entries"].items() >= entries.items()


@pytest.mark.parametrize("status", [404, 502])
def test_a_picture_that_the_device_holds_shows_whatever_the_server_answers(
    page, visit, server, watch, status
):
    watch.allow(str(status))
    player = visit(
        page, f'<lightplay-game size="3" pictures="{server.put("/a.jpg", shot())}"></lightplay-game>'
    )
    player.ready().move()
    eventually(lambda: any(key.endswith("/a.jpg") for key in page.evaluate(FILES_KEPT)))
    server.fault("/a.jpg", status=status)
    page.reload()
    assert player.ready().state["moves"] == 1
    expect(page.locator('[data-command="reload"]')).to_have_count(0)
