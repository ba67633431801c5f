"""Plays a <lightplay-game> as a reader would, knowing only its public `state` and `canvas`."""

import json
import time

from game.beam.board import Board
from game.beam.solver import solve
from game.beam.work import finish
from tests.support.browser import TIMEOUT_MS
from tests.support.pointers import Mouse, Touch

# Scrolls the canvas into view if need be, and gives its corner once it has stopped moving.
_CORNER = """async (game) => {
  const frame = () => new Promise(requestAnimationFrame);
  const box = () => game.canvas.getBoundingClientRect();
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
        """Calls a JavaScript function with the element."""
        return self.page.locator(self.selector).first.evaluate(function)

    @property
    def state(self):
        return self.evaluate("(game) => game.state ?? {}")

    def wait(self, condition=lambda state: True, **fields):
        """The first state that meets the condition and has these fields, as in `wait(phase="won")`."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while True:
            state = self.state
            if all(state.get(name) == value for name, value in fields.items()) and condition(state):
                return state
            assert time.monotonic() < deadline, f"waited for {fields or condition}, but the state is {state}"
            time.sleep(0.03)

    def ready(self):
        """Scrolls to the game and waits until it is playable. It does not tap a poster: see `start`."""
        self.evaluate("(game) => game.scrollIntoView({block: 'center', behavior: 'instant'})")
        state = self.wait(lambda state: state.get("phase", "loading") != "loading" and not state.get("busy"))
        assert state["phase"] != "error", self.evaluate("(game) => game.shadowRoot.textContent")
        return self

    def start(self):
        """Taps the poster of a game that waits for that, then waits until it is playable."""
        self._wait_until_shown()
        self.tap(*self.evaluate("({canvas}) => [canvas.clientWidth / 2, canvas.clientHeight / 2]"))
        return self.ready()

    def command(self, name):
        self.evaluate(f"(game) => game.command({json.dumps(name)})")

    def _wait_until_shown(self):
        """NexT hides a post while the page animates in, and the game may be ready before that ends."""
        is_shown = "(game) => game.canvas && getComputedStyle(game).visibility === 'visible'"
        self.wait(lambda state: self.evaluate(is_shown))

    def in_viewport(self, *points):
        self._wait_until_shown()
        left, top = self.evaluate(_CORNER)
        return [(left + x, top + y) for x, y in points]

    def tap(self, x, y):
        self.pointer.tap(*self.in_viewport((x, y))[0])

    def drag(self, start, end):
        self.pointer.drag(*self.in_viewport(start, end))

    def cell(self, col, row):
        """The centre of a Beam cell or a Jigsaw slot."""
        board = self.state["board"]
        return board["x"] + (col + 0.5) * board["cell"], board["y"] + (row + 0.5) * board["cell"]

    def piece(self, row, col):
        return _piece(self.state, row, col)

    def turn_mirror(self, col, row):
        moves = self.wait(busy=False)["moves"]
        self.tap(*self.cell(col, row))
        return self.wait(moves=moves + 1, busy=False)

    def place_piece(self, row, col):
        """Drags a piece to its slot, where taps turn it until it locks."""
        moves = self.wait(busy=False)["moves"]
        piece = self.piece(row, col)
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
            self.turn_mirror(*solution(state["grid"])[0])
        else:
            piece = next(piece for piece in state["pieces"] if not piece["locked"])
            self.place_piece(piece["row"], piece["col"])
        return self.state

    def win(self):
        state = self.wait(phase="playing", busy=False)
        if state["game"] == "beam":
            for tap in solution(state["grid"]):
                self.turn_mirror(*tap)
        else:
            for piece in state["pieces"]:
                if not piece["locked"]:
                    self.place_piece(piece["row"], piece["col"])
        return self.wait(phase="won")


def _piece(state, row, col):
    return next(piece for piece in state["pieces"] if (piece["row"], piece["col"]) == (row, col))


def solution(grid):
    """The fewest taps that win a Beam board, given as its rows."""
    return finish(solve(Board.of(grid))).taps
