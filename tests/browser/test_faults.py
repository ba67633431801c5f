"""Never a dead board: whatever fails ends in the game again, or in plain words and a way on."""

import re

import pytest
from playwright.sync_api import expect

from game.words.faults import OF_THE_PAGE
from tests.support.browser import DESKTOP, launch, post
from tests.support.commands import REPO, eventually
from tests.support.player import Player
from tests.support.sites import FILES

BEAM = '<lightplay-game game="beam" level="9"></lightplay-game>'
JIGSAW = '<lightplay-game game="jigsaw" level="1" seed="7"></lightplay-game>'
NOTE_ERRORS = (
    "window.told = []; addEventListener('lightplay:error', (event) => told.push(event.detail.message))"
)
LIGHT = (247, 243, 234)


def check_fault_and_retry(page, server, fault, kind, lang="en"):
    said, words = [], OF_THE_PAGE[kind][lang == "zh"]
    page.on("console", lambda message: said.append(message.text + message.location["url"]))
    page.add_init_script(NOTE_ERRORS)
    page.goto(server.put("/post/", post(BEAM, lang=lang)), wait_until="domcontentloaded")
    player = Player(page)
    player.wait(phase="error")
    expect(page.get_by_role("alert")).to_contain_text(words)
    assert page.evaluate("told") == [words]
    asked = [path for path in server.requests if re.search(fault.pattern, path)]
    assert any(asked[0].rpartition("/")[2] in line for line in said)
    assert len(asked) <= 3
    assert player.evaluate("(game) => game.ready.then(() => 'ready', () => 'rejected')") == "rejected"
    fault.end()
    page.get_by_role("button", name="重试" if lang == "zh" else "Retry").click()
    assert player.ready().move()["moves"] == 1


@pytest.mark.parametrize(
    ("file", "status", "lang"),
    [*((file, 404, "en") for file in FILES), ("player", 503, "zh"), ("app", 503, "zh")],
)
@pytest.mark.cold
def test_a_file_that_does_not_come_is_put_in_plain_words(page, server, watch, file, status, lang):
    watch.allow(f"{status}|Failed to (load|fetch)")
    # A browser does not tell why a script failed.
    kind = "missing" if status == 404 and file in ("decoder", "runtime", "app") else "unreachable"
    check_fault_and_retry(page, server, server.fault(FILES[file], status=status), kind, lang)


@pytest.mark.parametrize(("file", "length"), [("decoder", False), ("runtime", False), ("app", True)])
@pytest.mark.cold
def test_a_file_that_is_cut_short(page, server, watch, file, length):
    watch.allow("Failed to load")
    check_fault_and_retry(page, server, server.fault(FILES[file], cut=True, length=length), "cut")


@pytest.mark.cold
def test_a_damaged_file_of_the_right_size(page, server, site):
    file = "runtime"
    (whole,) = (path.read_bytes() for path in site.rglob("*") if re.search(FILES[file], path.as_posix()))
    half = len(whole) // 2
    damaged = whole[:half] + bytes([whole[half] ^ 1]) + whole[half + 1 :]
    check_fault_and_retry(page, server, server.fault(FILES[file], body=damaged), "cut")


@pytest.mark.impatient
def test_a_download_that_stalls(page, server):
    check_fault_and_retry(page, server, server.fault(FILES["runtime"], stall=True), "stalled")


@pytest.mark.parametrize("file", ["live", "worker", "runtime"])
@pytest.mark.cold
def test_a_download_that_fails_once_needs_nothing_of_the_reader(page, visit, server, watch, file):
    watch.allow("503|Failed to (load|fetch)")
    page.add_init_script(NOTE_ERRORS)
    server.fault(FILES[file], status=503, once=True)
    assert visit(page, BEAM).ready().win()
    assert page.evaluate("told") == []


@pytest.mark.parametrize("file", ["player", "live", "worker"])
def test_progress_shows_while_a_script_is_on_its_way(page, server, file):
    held = server.fault(FILES[file], hold=True)
    page.goto(server.put("/post/", post(BEAM)), wait_until="domcontentloaded")
    expect(page.get_by_role("progressbar")).to_be_visible()
    held.end()
    Player(page).ready()


@pytest.mark.parametrize("gone", ["player", "worker"])
@pytest.mark.cold
def test_a_site_that_was_updated_under_the_page_says_so_and_a_reload_mends_it(
    page, server, site, watch, gone
):
    watch.allow("404")
    [player] = site.glob("assets/page/player.*.js")
    stale_loader = (site / "lightplay.js").read_bytes().replace(player.name.encode(), b"old.js")
    server.fault("lightplay.js$", body=stale_loader, once=True)
    if gone == "worker":
        server.put("/games/assets/page/old.js", player.read_bytes().replace(b"worker/main.", b"worker/old."))
    server.headers["Cache-Control"] = "max-age=600"
    page.goto(server.put("/post/", post(BEAM)))
    expect(page.get_by_role("alert")).to_contain_text(OF_THE_PAGE["updated"][0])
    with page.expect_navigation():
        page.locator(".retry").click()
    assert Player(page).ready().state["phase"] == "playing"


@pytest.mark.parametrize(
    ("missing", "kind"),
    [
        ("OffscreenCanvas", "old"),
        ("ShadowRoot.prototype.adoptedStyleSheets", "old"),
        ("WebAssembly", "locked"),  # as Apple describes Lockdown Mode
    ],
)
@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_a_browser_that_cannot_play_is_told_why(page, visit, missing, kind, lang):
    page.add_init_script(f"delete window.{missing}")
    player = visit(page, BEAM, lang=lang)
    expect(page.locator(".fault")).to_contain_text(OF_THE_PAGE[kind][lang != "en"])
    assert player.state["phase"] == "error"


def test_a_python_error_stops_only_its_own_game(page, visit, watch):
    watch.allow("Traceback")
    # An event that Python does not know raises inside that game's step.
    page.add_init_script("""const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          if (message.event?.text === "explode") message.event.unknown = true;
          post.call(this, message, ...rest);
        }""")
    other = '<lightplay-game id="other" game="jigsaw" load="eager"></lightplay-game>'
    first = visit(page, BEAM + other).ready()
    first.move()
    first.command("explode")
    first.wait(phase="error")
    expect(page.get_by_role("alert")).to_have_text(OF_THE_PAGE["crash"][0])
    assert any("TypeError" in line and "embed.py" in line for line in watch.problems)
    assert Player(page, "#other").ready().win()
    page.get_by_role("button", name="Restart").first.click()
    assert first.ready().state["moves"] == 1


def kill(page):
    """As the system does it: the page is told nothing."""
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("setTimeout(close)")


def test_a_killed_worker_is_replaced_at_the_next_input(phone, visit):
    phone.add_init_script(NOTE_ERRORS)
    player = visit(phone, JIGSAW).start()
    moves = player.move()["moves"]
    kill(phone)
    with phone.expect_worker():
        player.tap(3, 3)
    player.command("resume")  # a timed game comes back paused
    player.command("undo")
    assert player.state["moves"] == moves - 1
    assert player.win()
    assert phone.evaluate("told") == []


@pytest.mark.cold
def test_a_worker_that_keeps_dying_ends_in_a_message(page, visit):
    page.clock.install()
    player = visit(page, BEAM).ready()
    player.move()
    for _ in range(3):
        kill(page)
        player.evaluate("(game) => { window.answered = game.command('close'); }")
        page.clock.run_for(3000)
        page.evaluate("answered")
    expect(page.get_by_role("alert")).to_have_text(OF_THE_PAGE["stopped"][0])
    assert page.workers == []
    page.get_by_role("button", name="Retry").click()
    assert player.ready().state["moves"] == 1


def test_the_board_is_repainted_when_the_graphics_process_dies(browser, server):
    with launch(browser.browser_type, with_gpu=True) as own:
        page = own.new_page(**DESKTOP)
        page.goto(server.put("/post/", post(BEAM)))
        player = Player(page).ready()
        source = player.cell(*divmod("".join(player.move()["grid"]).index("*"), 7)[::-1])
        before = player.pixel(*source)
        player.evaluate("(game) => { window.first = game.canvas; }")
        own.new_browser_cdp_session().send("Browser.crashGpuProcess")
        player.wait(lambda _: player.evaluate("(game) => game.canvas !== first"))
        player.command("close")
        eventually(lambda: player.pixel(*source) == before != LIGHT)
        assert player.state["moves"] == 1
        assert player.win()


@pytest.mark.impatient
def test_a_picture_whose_host_hung_comes_at_the_second_try(page, visit, server):
    server.put("/photo.jpg", (REPO / "levels" / "pictures" / "06.lighthouse.jpg").read_bytes())
    server.headers["Cache-Control"] = "max-age=600"
    server.fault("photo.jpg", hold=True, once=True)
    markup = '<lightplay-game size="2" pictures="/photo.jpg"></lightplay-game>'
    player = visit(page, markup).ready()
    expect(page.locator("#message")).to_contain_text("took too long")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".action button")).to_have_count(0)
    assert player.win()
    assert server.requests.count("/photo.jpg") == 2
