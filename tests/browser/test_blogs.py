"""Readers come and go on real Hexo sites: NexT and Butterfly with PJAX, swup and Turbo."""

import pytest

from tests.support.blogs import ROUTERS, generate_blog
from tests.support.commands import eventually
from tests.support.hexo import previewing
from tests.support.player import Player
from tests.support.sites import FILES

VISITS = 12

# Counts the timers and animation frames that are still due, which no browser API lists.
COUNT_TIMERS = """
  window.timers = new Set();
  for (const [set, clear] of [
    ["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [start, stop] = [window[set], window[clear]];
    const key = (id) => (set === "requestAnimationFrame" ? -id : id);
    window[set] = (callback, ...rest) => {
      const id = start((...args) => {
        if (set !== "setInterval") timers.delete(key(id));
        callback(...args);
      }, ...rest);
      timers.add(key(id));
      return id;
    };
    window[clear] = (id) => { timers.delete(key(id)); stop(id); };
  }"""


class Reader:
    """Starts on a post without a game, and checks that no step reloads the page."""

    def __init__(self, page, address):
        self.page = page
        self.player = Player(page)
        page.goto(f"{address}plain/")
        page.evaluate("window.neverReloaded = true")

    def go(self, post):
        self.page.locator(f".to-{post}").first.click()
        return self.arrive(post)

    def travel(self, steps, post):
        self.page.evaluate(f"history.go({steps})")
        return self.arrive(post)

    def arrive(self, post):
        # Turbo first shows a copy of the page as it last saw it.
        self.page.locator(f"html:not([aria-busy]) .at-{post}").wait_for()
        assert self.page.evaluate("window.neverReloaded")
        return self.player

    def games_running(self):
        return self.page.evaluate("async () => (await Lightplay.diagnostics())?.games ?? 0")


@pytest.fixture(scope="module", params=ROUTERS)
def blog(request, built_once, packages):
    return built_once(request.param, lambda folder: generate_blog(folder, request.param, packages))


@pytest.fixture
def address(server, blog):
    return server.mount("/blog/", blog / "public")


@pytest.fixture
def reader(page, address):
    return Reader(page, address)


def test_arrive_play_leave_and_come_back(reader, server):
    assert [path for path in server.requests if "/games/" in path] == ["/blog/games/lightplay.js"]
    assert reader.page.workers == []

    played = reader.go("jigsaw").ready().move()
    reader.go("beam").ready().win()
    reader.go("plain")
    eventually(lambda: reader.games_running() == 0)

    assert reader.travel(-1, "beam").ready().state["game"] == "beam"
    assert reader.travel(-1, "jigsaw").ready().state["moves"] == played["moves"]
    assert reader.travel(1, "beam").ready().state["game"] == "beam"
    assert reader.go("jigsaw").ready().win()["phase"] == "won"
    assert (reader.games_running(), len(reader.page.workers)) == (1, 1)


@pytest.mark.cold
@pytest.mark.parametrize("blog", ["next"], indirect=True)
def test_a_phone_plays_after_a_tap(phone, address):
    phone.goto(f"{address}jigsaw/")
    assert Player(phone).start().win()["phase"] == "won"


@pytest.mark.cold
@pytest.mark.parametrize(
    ("blog", "pending"),
    [("next", FILES["app"]), ("butterfly", "/pictures/"), ("swup", FILES["app"]), ("turbo", FILES["player"])],
    indirect=["blog"],
)
def test_leaving_in_mid_load_leaves_nothing_behind(reader, server, pending):
    download = server.fault(pending, hold=True)
    reader.go("jigsaw").evaluate("(game) => game.scrollIntoView()")
    eventually(download.hit.is_set)
    reader.go("plain")
    download.end()
    eventually(lambda: reader.games_running() == 0)
    assert reader.go("jigsaw").ready().win()["phase"] == "won"
    assert (reader.games_running(), len(reader.page.workers)) == (1, 1)


@pytest.mark.parametrize("blog", ["next", "butterfly"], indirect=True)
def test_a_failed_pjax_request_leaves_the_game_running(reader, server, watch):
    player = reader.go("jigsaw").ready()
    player.move()
    server.fault("/other/", cut=True)
    watch.allow("/blog/other/")
    reader.page.evaluate("document.addEventListener('pjax:error', () => { window.failed = true; })")
    reader.page.click(".to-other")
    reader.page.wait_for_function("window.failed")
    assert reader.arrive("jigsaw").win()["phase"] == "won"


@pytest.mark.parametrize("blog", ["next", "butterfly"], indirect=True)
def test_every_key_reaches_the_comment_box(reader):
    def assert_typing_works():
        reader.page.click(".comment")
        reader.page.keyboard.type("r h z u p?\n")
        reader.page.keyboard.press("ArrowLeft")
        reader.page.keyboard.type("!")
        assert reader.page.input_value(".comment") == "r h z u p?!\n"

    player = reader.go("jigsaw").ready()
    moves = player.move()["moves"]
    assert_typing_works()
    assert player.caught_up()["moves"] == moves
    reader.go("other")
    assert_typing_works()


@pytest.mark.parametrize("blog", ["next"], indirect=True)
def test_games_on_the_index_page_share_a_worker(page, address):
    page.goto(address)
    for game in ("beam", "jigsaw"):
        Player(page, f"lightplay-game[game={game}]").ready().win()
    assert len(page.workers) == 1


@pytest.mark.parametrize("blog", ["next"], indirect=True)
def test_hexo_server_previews_the_games(blog, page):
    with previewing(blog) as address, page:
        assert Reader(page, address).go("beam").ready().win()["phase"] == "won"


@pytest.mark.parametrize("blog", ["next"], indirect=True)
def test_many_visits_leave_no_more_behind_than_one(page, address):
    page.add_init_script(COUNT_TIMERS)
    reader = Reader(page, address)
    devtools = page.context.new_cdp_session(page)

    def visit(post):
        reader.go(post).ready()
        reader.go("plain")

    def left_behind():
        eventually(lambda: reader.games_running() == 0)
        devtools.send("HeapProfiler.collectGarbage")
        counters = devtools.send("Memory.getDOMCounters")
        worker = page.evaluate("Lightplay.diagnostics()")
        return {
            "listeners": counters["jsEventListeners"],
            "nodes": counters["nodes"],
            "timers": page.evaluate("timers.size"),
            "python objects": worker["pythonObjects"],
            "wasm bytes": worker["wasmBytes"],
        }

    visit("beam")
    visit("jigsaw")
    first = left_behind()
    first["python objects"] += VISITS // 2 - 2  # it varies by a few, and a leak would add one with each visit
    for _ in range(VISITS // 2 - 1):
        visit("beam")
        visit("jigsaw")

    def has_not_grown():
        last = left_behind()
        print(first, last, sep="\n")
        return all(last[name] <= first[name] for name in first)

    eventually(has_not_grown)  # the theme's own animation may still be running
    assert len(page.workers) == 1

    page.evaluate("Lightplay.unload()")
    eventually(lambda: page.evaluate("Lightplay.diagnostics()") is None and not page.workers)
