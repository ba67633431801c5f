"""What the solver knows of one play: its par, and a hint from where it stands."""

from collections.abc import Callable, Collection
from itertools import islice
from typing import Any

from game.beam.board import Board
from game.beam.pieces import Cell
from game.beam.solver import Solution, solve
from game.beam.work import Work
from game.play.play import Play
from game.play.screen import Screen

# So many of the solver's pauses are run through before a board is shown, which gives any ordinary
# board its par from the first frame.
_HEAD_START = 60


class Adviser:
    def __init__(self, screen: Screen, play: Play[Any, Board, Any], dealt: Board) -> None:
        self._screen, self._play, self._dealt = screen, play, dealt
        self.solution: Solution | None = None  # of the board as it was dealt
        self.is_thinking = False
        search = self._find_par()
        for _ in islice(search, _HEAD_START):
            pass
        if self.solution is None:
            screen.job = search

    def ask(self, board: Board, placed: Collection[Cell], then: Callable[[Board, Solution], None]) -> None:
        def think() -> Work[None]:
            known = self.solution if board == self._dealt else None
            solution = known or (yield from solve(board, placed=placed))
            self.is_thinking = False
            then(board, solution)
            # This job took the place of the search for par, if that was still running.
            yield from self._find_par()

        if not self.is_thinking:
            self.is_thinking, self._screen.job = True, think()

    def _find_par(self) -> Work[None]:
        if self.solution is None:
            self.solution = yield from solve(self._dealt)
            self._play.par = self.solution.par
