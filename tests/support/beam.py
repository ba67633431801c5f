"""Plays Beam on the headless driver."""

from game.beam.board import Board
from game.beam.solver import solve
from game.beam.work import finish
from game.events import Pointer
from tests.support.driver import Driver


class BeamDriver(Driver):
    def __init__(self, view=None, **options):
        super().__init__(view, **{"game": "beam", **options})

    @property
    def solution(self):
        return finish(solve(Board.of(self.state["grid"]))).taps

    def turn(self, *cells):
        for cell in cells:
            self.tap(*self.centre(*cell))

    def start_turn(self, cell):
        """A tap, without waiting for the sweep."""
        self.send(Pointer("down", *self.centre(*cell)), Pointer("up", *self.centre(*cell)))

    def win(self):
        self.turn(*self.solution)
        assert self.state["phase"] == "won"

    def place(self, brush, *cells):
        """In the editor."""
        self.tap(*self.state["editor"]["brushes"][brush])
        self.turn(*cells)

    def buttons(self):
        return {
            button.command: button for section in self.panel.dialog.sections for button in section.buttons
        }
