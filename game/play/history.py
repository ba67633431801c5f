"""The moves of one play and the states that they led to."""

from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")

# A large puzzle's states are too heavy to keep all, so the others are made again from the moves.
_LANDMARK = 32  # every so many moves
_RECENT = 2 * _LANDMARK


class History(Generic[State, Move]):
    """Play, redo and restoring a save all go through the same rules, so they cannot disagree."""

    def __init__(self, start: State, apply: Callable[[State, Move], State]) -> None:
        self._apply = apply
        self._states = {0: start}  # by the moves made
        self.moves: list[Move] = []
        self.done = 0  # moves beyond this many were undone
        self.unchanged = 0  # so many of the first moves are still as they were last saved

    @property
    def state(self) -> State:
        states, done = self._states, self.done
        if done not in states:
            known = next(count for count in range(done, -1, -1) if count in states)
            for count in range(known, done):
                self._keep(count + 1, self._apply(states[count], self.moves[count]))
        return states[done]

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
        self._add([move], self._apply(self.state, move))

    def extend(self, moves: list[Move], apply_all: Callable[[State, list[Move]], State]) -> None:
        """Of the states on the way, only the landmarks are made."""
        for start in range(0, len(moves), _LANDMARK):
            run = moves[start : start + _LANDMARK]
            self._add(run, apply_all(self.state, run))

    def _add(self, moves: list[Move], after: State) -> None:
        for count in range(self.done + 1, len(self.moves) + 1):
            self._states.pop(count, None)
        self.moves[self.done :] = moves
        self.unchanged = min(self.unchanged, self.done)
        self.done += len(moves)
        self._keep(self.done, after)

    def _keep(self, count: int, state: State) -> None:
        self._states[count] = state
        if count % _LANDMARK:
            self._states.pop(count - _RECENT, None)
            self._states.pop(count + _RECENT, None)

    def undo(self) -> None:
        self.seek(self.done - 1)

    def redo(self) -> None:
        self.seek(self.done + 1)

    def seek(self, done: int) -> None:
        if not 0 <= done <= len(self.moves):
            raise ValueError(f"no move {done} in a history of {len(self.moves)}")
        self.done = done
