"""When a game loads, what that costs, and every way in which it can go wrong."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import post
from tests.support.player import Player

BEAM = '<lightplay-game game="beam"></lightplay-game>'
FAR_BELOW = '<div style="height: 4000px"></div>'
RUNTIME = r"\.bin$"
FILES = {"runtime": r"python[^/]*\.bin$", "app": r"\.apk$", "worker": r"/(worker|main)[^/]*\.js$"}
FILES |= {"player": r"/player[^/]*\.js$", "live": r"/live[^/]*\.js$", "styles": r"/player[^/]*\.css$"}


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
    assert sent_bytes(server) <= 60_000
    assert player.start().state["moves"] == 0
    assert sent_bytes(server) <= 4_500_000


def test_save_data_waits_for_a_tap_too(page, visit, server):
    page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    visit(page, BEAM)
    expect(poster(page)).to_be_visible()
    assert requested(server, RUNTIME) == []


def test_a_later_visit_needs_neither_tap_nor_download(phone, visit, server):
    visit(phone, BEAM).start().move()
    server.requests.clear()
    phone.reload()
    Player(phone).ready()
    assert requested(server, r"\.(bin|apk)$") == []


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


def check_fault_and_retry(page, server, fault, words):
    page.add_init_script(
        "addEventListener('lightplay:error', (event) => (window.told = event.detail.message))"
    )
    page.goto(server.put("/post/", post(BEAM)), wait_until="domcontentloaded")
    player = Player(page)
    player.wait(phase="error")
    name = requested(server, fault.pattern)[0].rpartition("/")[2]
    expect(page.locator(".fault")).to_contain_text(re.compile(f"(?=.*{re.escape(name)}).*({words})"))
    assert name in page.evaluate("told")
    assert player.evaluate("(game) => game.ready.then(() => 'ready', () => 'rejected')") == "rejected"
    fault.end()
    page.get_by_role("button", name="Retry").click()
    assert player.ready().move()["moves"] == 1


@pytest.mark.parametrize("file", FILES)
def test_a_missing_file_is_named_and_retry_works(page, server, watch, file):
    watch.allow("404|Failed to (load|fetch)")
    check_fault_and_retry(page, server, server.fault(FILES[file], status=404), "Could not load")


@pytest.mark.parametrize("file", ["runtime", "app"])
@pytest.mark.parametrize("length", [True, False])
def test_a_file_that_is_cut_short_is_named(page, server, watch, file, length):
    watch.allow("Failed to load")
    check_fault_and_retry(page, server, server.fault(FILES[file], cut=True, length=length), "incomplete")


@pytest.mark.parametrize("file", ["runtime", "app"])
def test_a_damaged_file_of_the_right_size_is_named(page, server, site, file):
    (whole,) = (path.read_bytes() for path in site.rglob("*") if re.search(FILES[file], path.as_posix()))
    half = len(whole) // 2
    damaged = whole[:half] + bytes(len(whole) - half)
    check_fault_and_retry(page, server, server.fault(FILES[file], body=damaged), "damaged")


def test_a_download_that_stalls_is_named(page, server):
    check_fault_and_retry(page, server, server.fault(FILES["runtime"], stall=True), "stalled")


def test_a_reload_mends_a_cached_loader_whose_files_are_gone(page, visit, server, site, watch):
    watch.allow("404")
    stale = (site / "lightplay.js").read_bytes().replace(b".apk", b".old.apk")
    before_update = server.fault("lightplay.js$", body=stale)
    server.headers["Cache-Control"] = "max-age=600"
    player = visit(page, '<lightplay-game game="beam" load="tap"></lightplay-game>')
    before_update.end()
    with page.expect_request_finished(lambda request: request.url.endswith("lightplay.js")):
        page.locator("button.start").click()
    page.reload()
    assert player.start().state["phase"] == "playing"


def test_wrong_content_types_do_no_harm(page, visit, server):
    server.fault(r"\.(bin|apk|css|webp)$", content_type="text/plain")
    assert visit(page, '<lightplay-game game="jigsaw"></lightplay-game>').ready().win()


@pytest.mark.parametrize(
    "missing",
    ["WebAssembly", "OffscreenCanvas", "DecompressionStream", "Document.prototype.adoptedStyleSheets"],
)
@pytest.mark.parametrize(("lang", "words"), [("en", "too old"), ("zh-CN", "太旧")])
def test_an_old_browser_is_told_so(page, visit, missing, lang, words):
    page.add_init_script(f"delete window.{missing}")
    player = visit(page, BEAM, lang=lang)
    expect(page.locator(".fault")).to_contain_text(words)
    assert player.state["phase"] == "error"


def test_the_loader_may_be_included_twice_and_under_two_addresses(page, visit, server, site):
    again = f'<h2 id="Lightplay"></h2><script src="{server.mount("/copy/", site)}lightplay.js"></script>'
    visit(page, BEAM + again + '<script src="/games/lightplay.js"></script>' + BEAM).ready()
    Player(page, "lightplay-game:last-of-type").ready()
    assert len(page.workers) == 1
    assert requested(server, "^/copy/") == ["/copy/lightplay.js"]


def test_a_python_error_stops_only_its_own_game(page, visit, watch):
    watch.allow("Traceback")
    # An event that Python does not know raises inside that game's step.
    page.add_init_script("""const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          if (message.event?.text === "explode") message.event.unknown = true;
          post.call(this, message, ...rest);
        }""")
    first = visit(
        page, BEAM + '<lightplay-game id="other" game="jigsaw" load="eager"></lightplay-game>'
    ).ready()
    first.command("explode")
    first.wait(phase="error")
    expect(page.locator(".fault")).to_contain_text("TypeError")
    assert Player(page, "#other").ready().win()
    page.get_by_role("button", name="Restart").first.click()
    assert first.ready().win()
