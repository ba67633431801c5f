"""Both games are won in Firefox and in WebKit, through WebDriver and on a virtual screen."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.browser import post
from tests.support.commands import virtual_screen
from tests.support.player import Player
from tests.support.pointers import Pointer

# WebDriver has no portable way to read the console.
NOTE_ERRORS = """<script>
  const problems = [];
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  console.error = (...parts) => problems.push(parts.join(" "));
  window.problems = problems;
</script>"""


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


def firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"), env=env))


def webkit(env):
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=env)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with virtual_screen() as display, request.param({**os.environ, "DISPLAY": display}) as driver:
        driver.set_window_size(1200, 1000)
        yield driver


@pytest.mark.parametrize("game", ["beam", "jigsaw"])
def test_the_game_is_won(driver, server, game):
    markup = f'<lightplay-game game="{game}" level="3" seed="7" load="eager"></lightplay-game>'
    driver.get(server.put("/post/", post(markup, head=NOTE_ERRORS)))
    player = DriverPlayer(driver, pointer=DriverMouse(driver)).ready()
    assert player.win()["phase"] == "won"
    assert driver.execute_script("return problems") == []
