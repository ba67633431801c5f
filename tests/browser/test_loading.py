"""When a game loads, and what that costs."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import FILES_KEPT, post
from tests.support.player import Player
from tests.support.sites import FILES

pytestmark = pytest.mark.cold

BEAM = '<lightplay-game game="beam"></lightplay-game>'
FAR_BELOW = '<div style="height: 4000px"></div>'
RUNTIME = r"/runtime/"


def requested(server, pattern):
    return [path for path in server.requests if re.search(pattern, path)]


def sent_bytes(server):
    return sum(len(server.find(path) or b"") for path in server.requests if path.startswith("/games/"))


def poster(page):
    page.wait_for_function(
        "document.querySelector('lightplay-game').shadowRoot.querySelector('img')?.naturalWidth"
    )
    return page.locator("button.start")


def test_a_page_without_a_game_costs_only_the_small_loader(page, visit, server, site):
    visit(page, "<p>No game here.</p>")
    assert requested(server, "^/games/") == ["/games/lightplay.js"]
    assert len(gzip.compress((site / "lightplay.js").read_bytes())) <= 3000
    assert page.workers == []


def test_a_game_loads_only_once_it_is_scrolled_to(page, visit, server):
    player = visit(page, FAR_BELOW + BEAM)
    page.locator("button.start").wait_for(state="attached")
    page.wait_for_load_state("networkidle")
    assert (requested(server, RUNTIME), page.workers) == ([], [])
    assert player.ready().state["phase"] == "playing"


def test_an_eager_game_loads_out_of_sight(page, visit):
    player = visit(page, FAR_BELOW + '<lightplay-game game="jigsaw" load="eager"></lightplay-game>')
    assert (
        player.evaluate("(game) => game.ready.then((ready) => ready === game && game.state.phase)")
        == "playing"
    )


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_a_phone_shows_a_light_poster_and_waits_for_a_tap_that_is_no_move(phone, visit, server, game):
    player = visit(phone, f'<lightplay-game game="{game}"></lightplay-game>')
    poster(phone)
    expect(phone.locator(".status")).to_contain_text(re.compile(r"\d\.\d MB"))
    assert sent_bytes(server) <= 57_500
    assert player.start().state["moves"] == 0
    assert sent_bytes(server) <= 2_100_000


def test_save_data_waits_for_a_tap_too(page, visit, server):
    page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    visit(page, BEAM)
    expect(poster(page)).to_be_visible()
    assert requested(server, RUNTIME) == []


def test_a_later_visit_needs_neither_tap_nor_download(phone, visit, server):
    visit(phone, BEAM).start().wait(lambda _: len(phone.evaluate(FILES_KEPT)) == 5)
    server.requests.clear()
    phone.reload()
    Player(phone).ready()
    assert requested(server, r"\.(data|wasm)$") == []


def test_one_tap_serves_every_game_on_the_page_that_does_not_ask_for_its_own(phone, visit):
    asking = '<lightplay-game id="asking" game="beam" load="tap"></lightplay-game>'
    second = '<lightplay-game id="second" game="jigsaw"></lightplay-game>'
    first = visit(phone, BEAM + asking + FAR_BELOW + second)
    expect(phone.locator("#second .start")).to_be_attached()
    first.start()
    phone.locator("#asking").scroll_into_view_if_needed()
    Player(phone, "#second").ready()
    expect(phone.locator("#asking .start")).to_be_attached()


def test_the_game_reserves_its_height(page, visit, server):
    held = server.fault(FILES["player"], hold=True)
    page.goto(server.put("/post/", post(BEAM)), wait_until="domcontentloaded")
    before = page.locator("lightplay-game").bounding_box()
    held.end()
    Player(page).wait(phase="playing")
    assert page.locator("lightplay-game").bounding_box() == before
    assert before["height"] > 400


def test_progress_is_real_without_content_length(page, visit, server):
    half = server.fault(FILES["runtime"], stall=True, length=False)
    player = visit(page, BEAM)
    page.wait_for_function("(bar) => bar.value > 40", arg=page.locator("progress").element_handle())
    assert page.locator("progress").evaluate("(bar) => bar.value") < 90
    half.end()
    player.ready()


def test_a_host_may_compress_the_packed_files_again(page, visit, server):
    server.gzips = True
    assert visit(page, BEAM).ready().win()


def test_wrong_content_types_do_no_harm(page, visit, server):
    server.fault(r"\.(data|wasm|webp)$", content_type="text/plain")
    assert visit(page, '<lightplay-game game="jigsaw"></lightplay-game>').ready().win()


def test_games_out_of_sight_give_up_their_memory_and_come_back_as_left(page, visit):
    markup = "".join(
        f'<lightplay-game id="n{n}" game="beam" level="{n}"></lightplay-game>' for n in range(9, 17)
    )
    first = visit(page, markup).ready()
    left = first.move()
    for number in range(10, 17):
        Player(page, f"#n{number}").ready()
    first.wait(lambda _: page.evaluate("Lightplay.diagnostics()")["games"] <= 5)
    assert first.state == left
    first.command("undo")
    assert first.state["moves"] == 0
    first.command("redo")
    assert first.ready().state["grid"] == left["grid"]
    # It may have been parked again before it was seen, and its state shows meanwhile.
    page.evaluate("new Promise((seen) => requestAnimationFrame(() => requestAnimationFrame(seen)))")
    expect(page.locator("#n9 .cover")).to_have_count(0)
    assert first.win()["moves"] == left["par"]


def test_the_loader_may_be_included_twice_and_under_two_addresses(page, visit, server, site):
    again = f'<h2 id="Lightplay"></h2><script src="{server.mount("/copy/", site)}lightplay.js"></script>'
    visit(page, BEAM + again + '<script src="/games/lightplay.js"></script>' + BEAM).ready()
    Player(page, "lightplay-game:last-of-type").ready()
    assert len(page.workers) == 1
    assert requested(server, "^/copy/") == ["/copy/lightplay.js"]
