"""Plays a <lightplay-game> as a reader would, knowing only its public `state` and `canvas`."""

import io
import json
import time

from PIL import Image
from playwright.sync_api import Error

from game.beam.board import Board
from game.beam.pieces import PIECES
from game.beam.solver import solve
from game.beam.work import finish
from tests.support.browser import TIMEOUT_MS
from tests.support.commands import eventually
from tests.support.pointers import Mouse, Touch

NOTE_BUTTON_CLICKS = """addEventListener("click", (event) => {
  if (event.composedPath().some((node) => node.localName === "button")) window.buttonClickedAt = performance.now();
}, true)"""
# Gives the state once it is another than it last gave, or after a while, since not all that is awaited changes it.
_NEWS = """async (game) => {
  if (game.state === game.lastSeen || !game.state || game.state.phase === "loading")
    await new Promise((resolve) => {
      const done = () => (clearTimeout(timer), game.removeEventListener("lightplay:change", done), resolve());
      const timer = setTimeout(done, 60);
      game.addEventListener("lightplay:change", done);
    });
  return JSON.stringify((game.lastSeen = game.state) ?? {});
}"""
# Scrolls the canvas into view if need be, and gives its corner once it has stopped moving.
# It first waits out a double tap: a piece may lie where a button was just clicked.
# NexT hides a post while the page animates in, and the game may be ready before that ends.
_CORNER = """async (game) => {
  if (!game.canvas || getComputedStyle(game).visibility !== "visible") return null;
  const frame = () => new Promise(requestAnimationFrame);
  const box = () => game.canvas.getBoundingClientRect();
  while (performance.now() - window.buttonClickedAt < 400) await frame();
  if (box().top < 0 || box().bottom > innerHeight) {
    game.canvas.scrollIntoView({block: "center", behavior: "instant"});
  }
  let before;
  do { before = box(); await frame(); } while (before.x !== box().x || before.y !== box().y);
  return [before.x, before.y];
}"""


class Player:
    """Uses touch on a page that has it, else the mouse. Points are in the canvas, as in `state`."""

    def __init__(self, page, selector="lightplay-game", pointer=None):
        self.page = page
        self.selector = selector
        self.pointer = pointer or (Touch if page.evaluate("navigator.maxTouchPoints") else Mouse)(page)

    def evaluate(self, function):
        """Calls a JavaScript function with the element, once the page has it. A locator would cost three calls."""
        script = f"async (name) => {{ const game = document.querySelector(name); return game && [await ({function})(game)]; }}"

        def attempt():
            try:
                return self.page.evaluate(script, self.selector)
            except Error as error:
                if "navigat" not in error.message:
                    raise

        return eventually(attempt)[0]

    @property
    def state(self):
        return json.loads(self.evaluate("(game) => JSON.stringify(game.state ?? {})"))

    def wait(self, condition=lambda state: True, **fields):
        """The first state that meets the condition and has these fields, as in `wait(phase="won")`."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        state = self.state
        while not (all(state.get(name) == value for name, value in fields.items()) and condition(state)):
            assert time.monotonic() < deadline, f"waited for {fields or condition}, but the state is {state}"
            state = json.loads(self.evaluate(_NEWS))
        return state

    def ready(self):
        """Scrolls to the game and waits until it is playable. It does not tap a poster: see `start`."""
        self.evaluate("(game) => game.scrollIntoView({block: 'center', behavior: 'instant'})")
        state = self.wait(lambda state: state.get("phase", "loading") != "loading" and not state.get("busy"))
        assert state["phase"] != "error", self.evaluate("(game) => game.shadowRoot.textContent")
        return self

    def start(self):
        """Taps the poster of a game that waits for that, then waits until it is playable."""
        if not self.evaluate(
            "(game) => game.getAttribute('load') === 'tap' || navigator.connection?.saveData"
        ):
            return self.ready()
        self.page.locator(f"{self.selector} .start").first.wait_for()
        self.tap(*self.evaluate("({canvas}) => [canvas.clientWidth / 2, canvas.clientHeight / 2]"))
        return self.ready()

    def pixel(self, x, y):
        """As the screen shows it."""
        [(left, top)] = self.in_viewport((x, y))
        return picture_of(self.page, clip={"x": left, "y": top, "width": 1, "height": 1}).getpixel((0, 0))

    def command(self, name):
        self.evaluate(f"(game) => game.command({json.dumps(name)})")

    def caught_up(self):
        """The state once Python has handled all input so far, as it has when it answers a command."""
        self.command("nothing")
        return self.state

    def in_viewport(self, *points):
        left, top = eventually(lambda: self.evaluate(_CORNER))
        return [(left + x, top + y) for x, y in points]

    def tap(self, x, y):
        self.pointer.tap(*self.in_viewport((x, y))[0])

    def drag(self, start, end):
        self.pointer.drag(*self.in_viewport(start, end))

    def cell(self, col, row):
        """The centre of a Beam cell or a Jigsaw slot."""
        board = self.state["board"]
        return board["x"] + (col + 0.5) * board["cell"], board["y"] + (row + 0.5) * board["cellHeight"]

    def piece(self, row, col):
        return _piece(self.state, row, col)

    def find(self, row, col):
        """Pages the tray until the piece is in view."""
        while not (piece := self.piece(row, col))["visible"]:
            self.command("page-on")
        return piece

    def turn_mirror(self, col, row):
        moves = self.wait(busy=False)["moves"]
        self.tap(*self.cell(col, row))
        return self.wait(moves=moves + 1, busy=False)

    def place_from_stock(self, col, row, symbol):
        """By taps: on the rack, on the cell, and again if it is to lie the other way."""
        state, forms = self.wait(busy=False), (symbol, PIECES[symbol].turned)
        slot = next(slot for slot in state["rack"] if slot["symbol"] in forms and not slot["placed"])
        self.tap(slot["x"], slot["y"])
        if self.turn_mirror(col, row)["grid"][row][col] != symbol:
            self.tap(*self.cell(col, row))
        return self.wait(lambda state: state["grid"][row][col] == symbol, busy=False)

    def place_piece(self, row, col):
        """Drags a piece to its slot, where taps turn it until it locks."""
        moves = self.wait(busy=False)["moves"]
        piece = self.find(row, col)
        if (piece["x"], piece["y"]) == self.cell(col, row) and self.state["selected"] is None:
            self.tap(piece["x"], piece["y"])  # a piece that lies there turns only at the second tap
        self.drag((piece["x"], piece["y"]), self.cell(col, row))
        for _ in range(4):
            moves += 1
            piece = _piece(self.wait(moves=moves, busy=False), row, col)
            if piece["locked"]:
                return
            self.tap(piece["x"], piece["y"])
        raise AssertionError(f"the piece does not lock: {piece}")

    def move(self):
        """Makes some progress in either game, and gives the state after it."""
        state = self.wait(phase="playing", busy=False)
        if state["game"] == "beam":
            self._make(solution(state["grid"], state.get("stock", ""))[0])
        else:
            piece = next(piece for piece in state["pieces"] if not piece["locked"])
            self.place_piece(piece["row"], piece["col"])
        return self.state

    def _make(self, move):
        (self.turn_mirror if len(move) == 2 else self.place_from_stock)(*move)

    def win(self):
        state = self.wait(phase="playing", busy=False)
        if state["game"] == "beam":
            for move in solution(state["grid"], state.get("stock", "")):
                self._make(move)
        else:
            for piece in state["pieces"]:
                if not piece["locked"]:
                    self.place_piece(piece["row"], piece["col"])
        return self.wait(phase="won")


def picture_of(page_or_locator, **options):
    return Image.open(io.BytesIO(page_or_locator.screenshot(**options))).convert("RGB")


def _piece(state, row, col):
    return next(piece for piece in state["pieces"] if (piece["row"], piece["col"]) == (row, col))


def solution(grid, stock=""):
    """The fewest moves that win a Beam board, given as its rows."""
    return finish(solve(Board.of(grid, stock))).taps
