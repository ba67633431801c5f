"""A play. What undo restores lives in its history; what undo does not (time, hints) lives beside that."""

from typing import Generic, TypeVar

from game.element.challenge import Rival
from game.play.history import History, Move, State
from game.saves.records import Record
from game.saves.rewards import Origin

Puzzle = TypeVar("Puzzle")


class Play(Generic[Puzzle, State, Move]):
    def __init__(self, puzzle: Puzzle, history: History[State, Move], time_limit: float | None) -> None:
        self.puzzle, self.history, self.time_limit = puzzle, history, time_limit
        self.began = ""  # the date on which it was dealt
        self.rival: Rival | None = None  # of a puzzle that came from a shared result
        self.origin: Origin | None = None
        self.elapsed = 0.0
        self.hints_used = 0
        self.started = False  # the clock has begun, as it does with the first move
        self.paused = False
        self.ending: str | None = None  # won or lost
        self.par: int | None = None  # the fewest moves, in a game that works that out
        self.previous_best: Record | None = None  # as it stood before this win

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def seconds_left(self) -> float | None:
        return None if self.time_limit is None else max(0.0, self.time_limit - self.elapsed)

    @property
    def is_touched(self) -> bool:
        return self.started or self.hints_used > 0

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it goes on the shelf when a new deal takes its place."""
        return not self.ending and bool(self.history.moves or self.hints_used)

    def wait_for_reader(self) -> None:
        """A countdown that was running does not go on unasked."""
        self.paused = self.started and self.time_limit is not None
