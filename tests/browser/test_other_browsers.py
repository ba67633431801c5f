"""Both games are resumed and won in Firefox and in WebKit, through WebDriver and on a virtual screen."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.browser import FILES_KEPT, FORGET_PICTURE, post
from tests.support.commands import REPO, eventually, virtual_screen
from tests.support.player import Player
from tests.support.pointers import Pointer
from tests.support.server import Server

# WebDriver has no portable way to read the console.
NOTE_ERRORS = """<script>
  const problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  console.error = (...parts) => problems.push(parts.join(" "));
  window.problems = problems;
</script>"""
# Goes before the worker's code, and tells the page what each canvas there is asked for.
TELL_CONTEXTS = """{
  const { getContext } = OffscreenCanvas.prototype, page = new BroadcastChannel("contexts");
  OffscreenCanvas.prototype.getContext = function (kind, options) {
    page.postMessage(!!options?.willReadFrequently);
    return getContext.call(this, kind, options);
  };
}"""
HEAR_CONTEXTS = """<script>
  window.heard = [];
  window.channel = new BroadcastChannel("contexts");
  channel.onmessage = ({ data }) => heard.push(data);
</script>"""
THUMBNAIL_CONTEXTS = """(game) => [...game.shadowRoot.querySelectorAll(".card canvas")]
  .filter((canvas) => canvas.width)
  .map((canvas) => canvas.getContext("2d").getContextAttributes().willReadFrequently)"""


class DriverMouse(Pointer):
    """Gathers a whole gesture, since WebKit forgets a held button between two commands."""

    def __init__(self, driver):
        self._driver = driver

    def down(self, x, y):
        self._gesture = ActionBuilder(self._driver, duration=0)
        self.move(x, y)
        self._gesture.pointer_action.pointer_down()

    def move(self, x, y):
        self._gesture.pointer_action.move_to_location(round(x), round(y))

    def up(self):
        self._gesture.pointer_action.pointer_up()
        self._gesture.perform()


class DriverPlayer(Player):
    def evaluate(self, function):
        script = f"return ({function})(document.querySelector(arguments[0]))"
        return self.page.execute_script(script, self.selector)


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on PATH; ./build.sh test sets it up"
    return path


def firefox(env, resists=False):
    options = webdriver.FirefoxOptions()
    options.set_preference("privacy.resistFingerprinting", resists)
    options.binary_location = installed("firefox-esr", "firefox")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"), env=env))


def webkit(env):
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with virtual_screen() as display, request.param({**os.environ, "DISPLAY": display}) as driver:
        driver.set_window_size(1200, 1000)
        yield driver


PUZZLES = {
    "beam": 'game="beam" level="9"',
    "jigsaw": 'game="jigsaw" level="1"',
    "stock-on-a-picture": 'game="beam" level="64" pictures="/photo.jpg"',
    "authors-jigsaw": 'size="2x2" pictures="/photo.jpg" guide="false" rotate="false"',
}
REWARD = "<template data-lightplay-reward><p id=prize>A prize</p></template>"


def visit(driver, server, attributes, head=""):
    server.put("/photo.jpg", (REPO / "levels" / "pictures" / "06.lighthouse.jpg").read_bytes())
    markup = f'<lightplay-game {attributes} seed="7" load="eager" caption="Dusk">{REWARD}</lightplay-game>'
    driver.get(server.put("/post/", post(markup, head=NOTE_ERRORS + head)))
    return DriverPlayer(driver, pointer=DriverMouse(driver)).ready()


def reload(player):
    """Once what was played is on disk."""
    player.page.execute_async_script("Lightplay.unload().then(arguments[0])")
    assert player.page.execute_script("return problems") == []
    player.page.refresh()
    return player.ready().state


def shown(player, selector):
    return player.evaluate(f"(game) => game.shadowRoot.querySelector('{selector}')?.textContent") or ""


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_game_is_resumed_and_won(driver, server, puzzle):
    player = visit(driver, server, PUZZLES[puzzle])
    left = player.move()
    resumed = reload(player)
    assert all(resumed.get(name) == left.get(name) for name in ("moves", "grid", "stock"))
    if puzzle == "jigsaw":  # the only one against a clock
        assert resumed["phase"] == "paused"
        player.command("resume")
    player.win()
    player.wait(lambda _: "Dusk" in shown(player, ".card"))
    player.wait(lambda _: driver.execute_script("return window.prize"))
    assert driver.execute_script("return problems") == []


def test_from_another_origin_a_game_is_won_and_the_other_opens(driver, site):
    with Server() as blog, Server() as cdn:
        cdn.headers["Access-Control-Allow-Origin"] = "*"
        loader = f'<script src="{cdn.mount("/games/", site)}lightplay.js"></script>'
        driver.get(
            blog.put(
                "/", post('<lightplay-game game="beam"></lightplay-game>', head=NOTE_ERRORS, loader=loader)
            )
        )
        player = DriverPlayer(driver, pointer=DriverMouse(driver)).ready()
        player.command("play:jigsaw")
        player.wait(game="jigsaw", phase="playing")
        assert player.win()["phase"] == "won" and driver.execute_script("return problems") == []
        assert len([path for path in cdn.requests if "/python." in path]) == 1
        driver.get("about:blank")


def test_pieces_join_and_their_group_is_resumed_and_carried_home(driver, server):
    player = visit(driver, server, PUZZLES["authors-jigsaw"])
    for moves, col in enumerate((0, 1), 1):
        piece = player.piece(0, col)
        player.drag((piece["x"], piece["y"]), player.cell(col + 0.5, 0.5))
        player.wait(moves=moves, busy=False)
    reload(player)
    player.drag(player.cell(0.5, 0.5), player.cell(0, 0))
    assert sum(piece["locked"] for piece in player.wait(moves=3)["pieces"]) == 2


def test_a_later_visit_starts_from_the_snapshot(driver, server):
    player = visit(driver, server, PUZZLES["beam"])
    reload(player)  # while the first visit is still storing its files
    eventually(lambda: any("snapshot" in key for key in player.evaluate(FILES_KEPT)))
    reload(player)
    assert driver.execute_async_script("Lightplay.diagnostics().then(arguments[0])")["isRestored"]
    assert player.win()


def test_canvases_stay_off_the_gpu_only_where_it_crashes_the_page(driver, server, monkeypatch):
    """The crash is a race that takes a hundred games to show, so this holds its cause."""
    crashes = isinstance(driver, webdriver.WebKitGTK)
    prelude = server.pinning_script() + TELL_CONTEXTS
    monkeypatch.setattr(server, "pinning_script", lambda: prelude)
    player = visit(driver, server, 'game="beam"', head=HEAR_CONTEXTS)
    player.evaluate(FORGET_PICTURE)  # an earlier test's, which canvases of their own decode
    reload(player)
    assert eventually(lambda: driver.execute_script("return heard")) == [crashes]
    player.command("levels")
    assert set(eventually(lambda: player.evaluate(THUMBNAIL_CONTEXTS))) == {crashes}


def test_firefox_names_the_setting_that_hides_a_pictures_pixels(server):
    with virtual_screen() as display, firefox({**os.environ, "DISPLAY": display}, resists=True) as driver:
        player = visit(driver, server, PUZZLES["authors-jigsaw"])
        assert "privacy.resistFingerprinting" in shown(player, "#message")
        assert player.win()
