"""The moves of one play and the states that they led to."""

from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")


class History(Generic[State, Move]):
    """Play, redo and restoring a save all go through `apply`, so they cannot disagree."""

    def __init__(self, start: State, apply: Callable[[State, Move], State]) -> None:
        self._apply = apply
        self._states = [start]
        self.moves: list[Move] = []
        self.done = 0  # moves beyond this many were undone
        self.unchanged = 0  # so many of the first moves are still as they were last saved

    @property
    def state(self) -> State:
        return self._states[self.done]

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.moves)

    @property
    def last_undone(self) -> Move:
        return self.moves[self.done]

    @property
    def last_done(self) -> Move:
        return self.moves[self.done - 1]

    def push(self, move: Move) -> None:
        after = self._apply(self.state, move)
        self.moves[self.done :] = [move]
        self.unchanged = min(self.unchanged, self.done)
        self.done += 1
        self._states[self.done :] = [after]

    def step(self, by: int) -> bool:
        """Undo with -1 and redo with 1. False if there is no such move."""
        possible = 0 <= self.done + by <= len(self.moves)
        self.done += by * possible
        return possible

    def seek(self, done: int) -> None:
        if not 0 <= done <= len(self.moves):
            raise ValueError(f"no move {done} in a history of {len(self.moves)}")
        self.done = done
