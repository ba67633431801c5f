"""Keeps the second half of a double click from whatever has come under the pointer since the first."""

import time
from collections.abc import Callable

from game.events import Pointer

_SECONDS = 0.35
_REACH = 24  # px


class DoubleTaps:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._until, self._place = 0.0, 0j
        self._repeats: str | None = None

    def note(self, pointer: Pointer, repeats: str | None) -> None:
        """A button was pressed. `repeats` is its command, if that may be given again at once, as Undo may."""
        self._until, self._place = self._now() + _SECONDS, complex(pointer.x, pointer.y)
        self._repeats = repeats

    def is_second(self, pointer: Pointer, command: str) -> bool:
        is_near = abs(complex(pointer.x, pointer.y) - self._place) < _REACH
        return self._now() < self._until and is_near and command != self._repeats
