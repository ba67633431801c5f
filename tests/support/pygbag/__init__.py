"""The stock bundle in a browser, from the registries alone.

Real: pygame-ce and SDL under Emscripten, and pygbag's scheduler, start-up and `platform`, from its PyPI package.
Stand-ins: pygbag's JavaScript loader, its build of CPython (here Pyodide) and that build's bridge to the page.
"""

import json
import math
import re
import time
from importlib.metadata import distribution
from pathlib import Path

from game.tools.runtime import archives, pins
from game.tools.site.output import read_files
from tests.support.pointers import Mouse, Touch
from tests.support.pygbag import wheel

HERE = Path(__file__).parent
# What the test reads of the host. Positions are the page's.
_LOOK = """
import gc, json, sys
def look(found=[]):
    if not found and (module := sys.modules.get("game.hosts.window.host")):
        found += [each for each in gc.get_objects() if type(each) is module.WindowHost]
    if not (found and getattr(found[0], "panel", None) and (panel := found[0].panel).frame):
        return "null"
    buttons = {each.button.command: [*panel.controls.box_of(each)] for each in panel.controls.all}
    return json.dumps({"state": panel.frame.state, "top": panel.stage.y, "toast": panel.toast,
                       "message": panel.frame.panel.message, "buttons": buttons})
look
"""


def write_cdn(folder):
    support = read_files(Path(distribution("pygbag").locate_file("pygbag/support")))
    pyodide = {f"pyodide/{name}": data for name, data in archives.members(pins.PYODIDE, "").items()}
    ours = {name: (HERE / name).read_bytes() for name in ("pythons.js", "start.py")}
    scheduler = {
        name: data for name, data in support.items() if re.match(r"(cross/(aio/|_)|cpythonrc).*\.py$", name)
    }
    packages = {"pygame.zip": wheel.packed().read_bytes(), "pygbag.zip": archives.zipped(scheduler)}
    archives.write_tree(folder, pyodide | ours | packages)


def publish(server, bundle, cdn):
    """Gives the page's URL. As pygbag's dev server does, it points the page at its own copy of the CDN."""
    server.mount("/cdn/", cdn)
    server.mount("/stock/", bundle)
    page = (bundle / "index.html").read_text(encoding="utf-8")
    return server.put("/stock/", page.replace("https://pygame-web.github.io/cdn/0.9.3/", "/cdn/"))


class PygbagPlayer:
    """Plays with real input, and offers what `tests.support.plays` needs."""

    def __init__(self, page, touch=False):
        self.page = page
        self.pointer = Touch(page) if touch else Mouse(page)
        self._clicked = (0, 0), -math.inf  # where and when

    def ready(self):
        self.page.wait_for_function("window.pyodide && document.querySelector('#canvas').width > 1")
        self.page.evaluate(
            "(code) => void (window.look = pyodide.runPython(code, {globals: pyodide.toPy({})}))", _LOOK
        )
        return self.until("state.phase !== 'loading'")

    def until(self, condition):
        """`condition` is JavaScript, over `state`, `toast`, `message` and `buttons`."""
        self.page.wait_for_function(
            f"() => {{ const seen = JSON.parse(look()); with (seen ?? {{}}) return seen && ({condition}) }}"
        )
        return self

    @property
    def seen(self):
        return json.loads(self.page.evaluate("look()"))

    @property
    def state(self):
        return self.seen["state"]

    def settle(self):
        self.page.evaluate(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
        )
        return self.until("!state.busy")

    def centre(self, col, row):
        board = self.state["board"]
        return board["x"] + (col + 0.5) * board["cell"], board["y"] + (row + 0.5) * board["cell"]

    def tap(self, x, y):
        self.pointer.tap(*self._single(x, y + self.seen["top"]))
        self.settle()

    def _single(self, *point):
        """Waits, if a press there would be the second half of a double tap."""
        place, when = self._clicked
        if math.dist(point, place) < 30:
            time.sleep(max(0, when + 0.4 - time.monotonic()))
        return point

    def drag(self, start, end):
        top = self.seen["top"]
        self.pointer.drag(*(self._single(x, y + top) for x, y in (start, end)))
        self.settle()

    def click(self, *commands):
        """Each by the start of its command, scrolled into view first."""
        for command in commands:
            self.until(f"Object.keys(buttons).some((each) => each.startsWith({command!r}))")
            while (
                box := next(box for name, box in self.seen["buttons"].items() if name.startswith(command))
            )[3] < 10:
                self.page.keyboard.press("PageDown")
                self.settle()
            self.pointer.tap(*(place := self._single(box[0] + box[2] / 2, box[1] + box[3] / 2)))
            self.settle()
            self._clicked = place, time.monotonic()
        return self
