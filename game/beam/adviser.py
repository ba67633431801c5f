"""What the solver knows of one play: its par, and a hint from where it stands."""

from collections.abc import Callable, Collection
from itertools import islice

from game.beam.board import Board
from game.beam.pieces import Cell
from game.beam.solver import Solution, solve
from game.beam.work import Work
from game.scene import Scene

# So many of the solver's pauses are run through before a board is shown, which gives any ordinary
# board its par from the first frame.
_HEAD_START = 60


class Adviser:
    def __init__(self, scene: Scene, dealt: Board) -> None:
        self._scene, self._dealt = scene, dealt
        self.solution: Solution | None = None  # of the board as it was dealt
        self.is_thinking = False
        search = self._find_par()
        for _ in islice(search, _HEAD_START):
            pass
        if self.solution is None:
            scene.start_work(search, lambda _: None)

    @property
    def par(self) -> int | None:
        return self.solution.par if self.solution else None

    def ask(self, board: Board, placed: Collection[Cell], then: Callable[[Solution], None]) -> None:
        def think() -> Work[None]:
            known = self.solution if board == self._dealt else None
            solution = known or (yield from solve(board, placed=placed))
            self.is_thinking = False
            then(solution)
            # This job took the place of the search for par, if that was still running.
            yield from self._find_par()

        if not self.is_thinking:
            self.is_thinking = True
            self._scene.start_work(think(), lambda _: None)

    def _find_par(self) -> Work[None]:
        if self.solution is None:
            self.solution = yield from solve(self._dealt)
