"""Turns pointers and keys into chosen cells."""

from game.beam.board import Board
from game.beam.pieces import DOWN, LEFT, RIGHT, UP, Cell
from game.events import Key, Pointer

_WOBBLE = 15  # CSS px that a tap may wander
_ARROWS = {"ArrowRight": RIGHT, "ArrowLeft": LEFT, "ArrowUp": UP, "ArrowDown": DOWN}

PRESS_KEYS = ("Enter", " ")


class Taps:
    """A tap is a press that ends near where it began, and it counts where it began."""

    def __init__(self) -> None:
        self._presses: dict[int, Pointer] = {}
        self.resting: Pointer | None = None  # a mouse that hovers, or a finger that is down

    def feed(self, pointer: Pointer, slack: float) -> Pointer | None:
        """The press, if this event completes a tap. It may wander `slack` px, or at least a wobble."""
        action = pointer.action
        if action == "down" and not pointer.secondary:
            self._presses[pointer.id] = pointer
        press = self._presses.get(pointer.id)
        if press and max(abs(pointer.x - press.x), abs(pointer.y - press.y)) > max(_WOBBLE, slack):
            press = None
        if press is None or action in ("up", "cancel"):
            self._presses.pop(pointer.id, None)
        hovers = action in ("hover", "up") and not pointer.touch
        self.resting = pointer if hovers else self._presses.get(pointer.id)
        return press if action == "up" else None


def moved_cursor(cursor: Cell, key: Key, board: Board) -> Cell | None:
    """Where a key takes the cursor; None if it is no such key."""
    if key.name in _ARROWS:
        (x, y), (dx, dy) = cursor, _ARROWS[key.name]
        return (x + dx, y + dy) if board.holds((x + dx, y + dy)) else cursor
    if key.name == "n":
        cells = board.turnable()
        before = [cell for cell in cells if cell[::-1] < cursor[::-1]]
        after = [cell for cell in cells if cell[::-1] > cursor[::-1]]
        others = after + before
        return others[-1 if key.shift else 0] if others else cursor
    return None
