"""A phone in Chromium, reading a post on the benchmark's server."""

import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Error, Page, Playwright

from dev.bench.server import Server
from game.tools.errors import ToolError

LOADER = '<script src="/lightplay.js"></script>'
GAMES = ("beam", "jigsaw")
_POST = """<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1"><main style="margin: 8px">{}</main>"""
_METERS = Path(__file__).with_name("meters.js").read_text(encoding="utf-8")

Point = tuple[float, float]


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None


def launch(playwright: Playwright) -> Browser:
    try:
        return playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--disable-gpu"],  # headless, it would be emulated on the cores that we are measuring
        )
    except Error as error:
        raise ToolError(
            "Cannot start Chromium. Put it on PATH, or run `playwright install chromium`."
        ) from error


def element(game: str, **attributes: object) -> str:
    written = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f'<lightplay-game game="{game}" seed="bench"{written}></lightplay-game>'


class Lab(NamedTuple):
    browser: Browser
    server: Server
    runs: int

    def publish(self, markup: str) -> None:
        self.server.files["post.html"] = _POST.format(markup).encode()

    @contextlib.contextmanager
    def phone(self, markup: str) -> Iterator["Phone"]:
        """A post, opened in a profile that has never been used."""
        self.publish(markup)
        self.server.sent.clear()
        with self.browser.new_context(
            viewport={"width": 390, "height": 844}, device_scale_factor=3, is_mobile=True, has_touch=True
        ) as context:
            context.add_init_script(_METERS)
            context.set_default_timeout(60_000)
            page = context.new_page()
            page.goto(self.server.url("post.html"), wait_until="commit")
            yield Phone(page)

    @contextlib.contextmanager
    def playing(self, game: str, **attributes: object) -> Iterator["Phone"]:
        with self.phone(LOADER + element(game, load="eager", **attributes)) as phone:
            phone.ready()
            yield phone

    def downloads(self) -> dict[str, bytes]:
        """What the browser has fetched since the phone was opened, but for the post."""
        return {name: self.server.files[name] for name in self.server.sent if name != "post.html"}


class Phone:
    """Points are in the canvas, as in the element's `state`."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._devtools = page.context.new_cdp_session(page)

    def ready(self) -> float:
        """Waits until the game is playable, and gives the milliseconds that took from the navigation."""
        return float(self.page.evaluate("meters.ready"))

    @property
    def state(self) -> dict[str, Any]:
        return dict(self.page.evaluate("meters.game().state"))

    def until(self, condition: str) -> None:
        """Waits for a condition on `state`. It polls by timer, so as to request no animation frame."""
        self.page.wait_for_function(
            f"() => (state => state && {condition})(meters.game()?.state)", polling=25
        )

    def command(self, name: str) -> None:
        self.page.evaluate("(name) => meters.game().command(name)", name)
        self.until("state.phase === 'playing' && !state.busy")

    def meter_worker(self) -> None:
        self.page.workers[0].evaluate(_METERS)

    def cell(self, col: int, row: int) -> Point:
        board = self.state["board"]
        return board["x"] + (col + 0.5) * board["cell"], board["y"] + (row + 0.5) * board["cellHeight"]

    def tap(self, point: Point) -> None:
        self.page.touchscreen.tap(*self._in_viewport(point))

    def drag(self, start: Point, end: Point, seconds: float) -> None:
        """The browser itself moves the finger, so that it moves on every display frame."""
        x, y = self._in_viewport(start)
        across, down = end[0] - start[0], end[1] - start[1]
        speed = max(1, round(abs(complex(across, down)) / seconds))
        gesture = {"x": x, "y": y, "xDistance": across, "yDistance": down, "speed": speed}
        self._devtools.send("Input.synthesizeScrollGesture", gesture | {"gestureSourceType": "touch"})

    def pinch(self, middle: Point, factor: float) -> None:
        x, y = self._in_viewport(middle)
        gesture = {"x": x, "y": y, "scaleFactor": factor, "relativeSpeed": 200, "gestureSourceType": "touch"}
        self._devtools.send("Input.synthesizePinchGesture", gesture)

    def _in_viewport(self, point: Point) -> Point:
        corner = self.page.evaluate("meters.game().canvas.getBoundingClientRect().toJSON()")
        return corner["x"] + point[0], corner["y"] + point[1]
