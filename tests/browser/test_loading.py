"""When a game loads, and what that costs."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import EVERY_FILE_KEPT, FILES_KEPT, post
from tests.support.commands import eventually
from tests.support.player import Player
from tests.support.sites import FILES

pytestmark = pytest.mark.cold

BEAM = '<lightplay-game game="beam"></lightplay-game>'
FAR_BELOW = '<div style="height: 4000px"></div>'
NEARLY_THERE = '<div style="height: 250vh"></div>'
RUNTIME = r"/runtime/"
NOTE_WORKER = (
    "Worker = class extends Worker { constructor(...given) { super(...given); window.hasWorker = true; } }"
)
# A game loads once it has looked in the cache, has been seen, and the page is idle. Ours queue behind its own.
AFTER_ITS_CHANCE = f"""async (game) => {{
  await ({FILES_KEPT})();
  await new Promise((seen) => new IntersectionObserver(seen).observe(game));
  for (const next of [requestAnimationFrame, requestIdleCallback, requestAnimationFrame]) await new Promise(next);
  return !!window.hasWorker;
}}"""
# The worker fetches ahead after 2 s. Its timers fire in order, and the answer to a later request comes later.
AFTER_FETCHING_AHEAD = (
    "new Promise((due) => setTimeout(due, 2000)).then(() => fetch('/post/')).then(() => {})"
)


@pytest.fixture
def new_page(new_page):
    def noting(**options):
        page = new_page(**options)
        page.add_init_script(NOTE_WORKER)
        return page

    return noting


def assert_holds_back(page, server):
    page.locator(".cover").wait_for(state="attached")
    assert not Player(page).evaluate(AFTER_ITS_CHANCE)
    assert (server.requested(RUNTIME), page.workers) == ([], [])


def with_connection(page, **connection):
    page.add_init_script(
        f"Object.defineProperty(navigator, 'connection', {{value: {json.dumps(connection)}}})"
    )
    return page


def sent_bytes(server):
    return sum(len(server.find(path) or b"") for path in server.requests if path.startswith("/games/"))


def test_a_page_without_a_game_costs_only_the_small_loader(page, visit, server, site):
    visit(page, "<p>No game here.</p>")
    assert server.requested("^/games/") == ["/games/lightplay.js"]
    assert len(gzip.compress((site / "lightplay.js").read_bytes())) <= 3000
    assert page.workers == []


@pytest.mark.parametrize(
    "markup", [FAR_BELOW + BEAM, NEARLY_THERE + BEAM.replace(">", ' load="visible">', 1)]
)
def test_a_game_that_is_not_yet_due_loads_nothing(page, visit, server, markup):
    player = visit(page, markup)
    assert_holds_back(page, server)
    assert player.ready().state["phase"] == "playing"


def test_on_a_phone_a_game_within_two_screens_is_ready_unasked_and_after_the_posts_photo(phone, server):
    photo = server.put("/photo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    held = server.fault("/photo.svg", hold=True)
    markup = f'<img src="{photo}" alt="">{NEARLY_THERE}<lightplay-game game="jigsaw"></lightplay-game>'
    phone.goto(server.put("/post/", post(markup)), wait_until="domcontentloaded")
    assert_holds_back(phone, server)
    held.end()
    Player(phone).wait(phase="playing")
    Player(phone).caught_up()
    phone.workers[0].evaluate(AFTER_FETCHING_AHEAD)
    assert phone.evaluate("scrollY") == 0 and len(server.requested("/pictures/")) == 1
    assert sent_bytes(server) <= 1_680_000


def test_a_post_that_never_ends_loading_does_not_keep_its_game(page, server):
    held = server.fault("/blocked.png", hold=True)
    markup = f'<img src="{server.put("/blocked.png", "")}" alt="">{NEARLY_THERE}{BEAM}'
    page.goto(server.put("/post/", post(markup)), wait_until="domcontentloaded")
    assert Player(page).wait(phase="playing")["level"] == 1
    held.end()


def test_an_eager_game_loads_out_of_sight(page, visit):
    player = visit(page, FAR_BELOW + '<lightplay-game game="jigsaw" load="eager"></lightplay-game>')
    assert (
        player.evaluate("(game) => game.ready.then((ready) => ready === game && game.state.phase)")
        == "playing"
    )


@pytest.mark.parametrize("connection", [{"saveData": True}, {"effectiveType": "2g"}])
def test_where_data_is_precious_a_game_waits_for_a_tap_that_is_no_move(phone, visit, server, connection):
    player = visit(
        with_connection(phone, **connection), '<lightplay-game board=">/.,...,.*."></lightplay-game>'
    )
    expect(phone.locator(".status")).to_contain_text(re.compile(r"\d\.\d MB"))
    assert_holds_back(phone, server)
    box = phone.locator(".poster").bounding_box()
    phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 6)
    assert player.ready().caught_up()["moves"] == 0


def test_a_later_visit_needs_neither_tap_nor_download(phone, visit, server):
    visit(with_connection(phone, saveData=True), BEAM).start().wait(
        lambda _: len(phone.evaluate(FILES_KEPT)) == EVERY_FILE_KEPT
    )
    server.requests.clear()
    phone.reload()
    Player(phone).ready()
    assert server.requested(r"\.(data|wasm)$") == []


def test_one_tap_serves_every_game_on_the_page_that_does_not_ask_for_its_own(phone, visit):
    asking = '<lightplay-game id="asking" game="beam" load="tap"></lightplay-game>'
    second = '<lightplay-game id="second" game="jigsaw"></lightplay-game>'
    first = visit(with_connection(phone, saveData=True), BEAM + asking + FAR_BELOW + second)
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
    assert server.requested("^/copy/") == ["/copy/lightplay.js"]


def test_a_returning_readers_picture_is_fetched_before_python_is_up_and_only_once(page, visit, server):
    visit(page, '<lightplay-game game="jigsaw" seed="a"></lightplay-game>').ready()
    Player(page).wait(lambda _: "last picture" in page.evaluate(FILES_KEPT))
    held = server.fault(FILES["live"], hold=True)
    server.requests.clear()
    page.reload(wait_until="domcontentloaded")
    eventually(lambda: server.requested("/pictures/"))
    held.end()
    Player(page).ready()
    assert len(server.requested("/pictures/")) == 1


REMOVE = """() => {
  const game = document.querySelector("lightplay-game, lightplay-collection");
  window.nodes = [game, ...game.shadowRoot.querySelectorAll("*")].map((node) => new WeakRef(node));
  game.remove();
}"""
HELD = "nodes.map((node) => node.deref()?.localName).filter(Boolean)"


@pytest.mark.parametrize(
    ("markup", "is_shown"),
    [
        (BEAM, "state.phase === 'playing'"),
        ('<lightplay-game game="jigsaw" load="eager"></lightplay-game>', "state.phase === 'playing'"),
        ('<lightplay-game load="tap"></lightplay-game>', "canvas"),
        ("<lightplay-collection></lightplay-collection>", "shadowRoot.querySelector('img')"),
    ],
)
def test_nothing_holds_the_nodes_of_a_removed_game(page, visit, markup, is_shown):
    visit(page, markup)
    page.wait_for_function(f"!!(document.querySelector('main').lastChild.{is_shown})")
    page.evaluate(REMOVE)
    for _ in range(3):
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
        page.request_gc()
    assert page.evaluate(HELD) == []


@pytest.mark.parametrize(("game", "other"), [("beam", "jigsaw"), ("jigsaw", "beam")])
def test_a_game_starts_without_the_other_which_opens_all_the_same(page, visit, server, game, other):
    player = visit(page, f'<lightplay-game game="{game}"></lightplay-game>')
    # Out of sight, it fetches nothing ahead.
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    player.wait(phase="playing")
    assert [path.split(".")[0] for path in server.requested("/lightplay-")] == [
        f"/games/assets/lightplay-{game}"
    ]
    page.evaluate(f"document.querySelector('lightplay-game').setAttribute('game', '{other}')")
    player.wait(game=other, phase="playing")
    assert len(server.requested(f"/lightplay-{other}")) == 1


def test_a_part_that_does_not_come_is_a_fault_that_loses_nothing(page, visit, server, watch):
    watch.allow("503")
    failing = server.fault("/lightplay-extras", status=503)
    player = visit(page, '<lightplay-game game="beam" level="30"></lightplay-game>').ready()
    player.move()
    player.command("edit")
    expect(page.get_by_role("alert")).to_contain_text("Could not load")
    failing.end()
    page.get_by_role("button", name="Retry").click()
    assert player.ready().state["moves"] == 1
    player.command("edit")
    player.wait(mode="editor")


def test_a_new_readers_picture_comes_while_the_game_is_still_on_its_way(page, visit, server):
    held = server.fault("/lightplay-jigsaw", hold=True)
    player = visit(page, '<lightplay-game game="jigsaw" level="3"></lightplay-game>')
    [early] = eventually(lambda: server.requested("/pictures/"))
    held.end()
    assert player.ready() and server.requested("/pictures/").count(early) == 1
    assert set(server.requested("/pictures/")) == {early}
