"""A play. What undo restores lives in its history; what undo does not (time, hints) lives beside that."""

from collections.abc import Callable
from typing import Any, Generic

from game.checks import expect
from game.play.history import History, Move, State

# Plain JSON from which a game deals the first state. It is saved, so its meaning must never change.
Puzzle = dict[str, Any]


class Play(Generic[State, Move]):
    def __init__(
        self, puzzle: Puzzle, history: History[State, Move], time_limit: Callable[[], float | None]
    ) -> None:
        self.puzzle, self.history, self._time_limit = puzzle, history, time_limit
        self.elapsed = 0.0
        self.hints_used = 0
        self.started = False  # the clock has begun
        self.paused = False
        self.is_untimed = False  # it was played without a limit, so none can be put on it now
        self.ending: str | None = None  # won or lost

    @property
    def seconds_left(self) -> float | None:
        limit = None if self.is_untimed else self._time_limit()
        return None if limit is None else max(0.0, limit - self.elapsed)

    @property
    def is_touched(self) -> bool:
        return self.started or self.hints_used > 0

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it goes on the shelf when a new deal takes its place."""
        return not self.ending and bool(self.history.moves or self.hints_used)

    def move(self, move: Move) -> None:
        self.history.push(move)
        self.started = True

    def as_saved(self) -> dict[str, Any]:
        return {
            "puzzle": self.puzzle,
            "moves": self.history.moves,
            "done": self.history.done,
            "elapsed": round(self.elapsed, 3),
            "hints": self.hints_used,
            "started": self.started,
            "untimed": self.seconds_left is None,
        }

    def restore(
        self, saved: Any, parse_move: Callable[[Any], Move], apply_all: Callable[[State, list[Move]], State]
    ) -> None:
        """Brings a fresh deal of the saved puzzle to where the save stands. A running countdown waits."""
        self.history.extend([parse_move(move) for move in expect(saved["moves"], list)], apply_all)
        self.history.unchanged = len(self.history.moves)
        self.history.seek(expect(saved["done"], int))
        self.elapsed = expect(saved["elapsed"], float)
        self.hints_used = expect(saved["hints"], int)
        self.started = expect(saved["started"], bool)
        if min(self.elapsed, self.hints_used) < 0:
            raise ValueError("time and hints count up from 0")
        self.is_untimed = bool(saved.get("untimed")) or self.seconds_left == 0
        self.paused = self.started and self.seconds_left is not None
