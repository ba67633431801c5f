"""Plays Beam on the headless driver."""

from game.beam.board import Board
from game.beam.pieces import PIECES
from game.beam.rules import moves
from game.beam.solver import solve
from game.beam.work import finish
from game.events import Pointer
from tests.support.driver import Driver


class BeamDriver(Driver):
    def __init__(self, view=None, **options):
        super().__init__(view, **{"game": "beam", **options})

    @property
    def solution(self):
        dealt = self.play.puzzle.board
        return finish(solve(self.board, placed=moves.placed_cells(dealt, self.board))).taps

    @property
    def board(self):
        return Board.of(self.state["grid"], self.state["stock"])

    def slot(self, index):
        return self.state["rack"][index]["x"], self.state["rack"][index]["y"]

    def make(self, move):
        """By taps alone."""
        x, y, what = (*move, "turn")[:3]
        if self.panel.message == self.screen.text("take.which"):
            self.command("take")
        if what == "take":
            self.command("take")
        elif what != "turn":
            self.command(f"piece:{PIECES[what].kind}")
        self.turn((x, y))
        if what not in ("turn", "take") and self.board.symbol((x, y)) != what:
            self.turn((x, y))

    def turn(self, *cells):
        for cell in cells:
            self.tap(*self.centre(*cell))

    def start_turn(self, cell):
        """A tap, without waiting for the sweep."""
        self.send(Pointer("down", *self.centre(*cell)), Pointer("up", *self.centre(*cell)))

    def win(self):
        while self.state["phase"] == "playing":
            self.make(self.solution[0])
        assert self.state["phase"] == "won"

    def place(self, brush, *cells):
        """In the editor."""
        self.tap(*self.state["editor"]["brushes"][brush])
        self.turn(*cells)

    def buttons(self):
        return {
            button.command: button for section in self.panel.dialog.sections for button in section.buttons
        }
