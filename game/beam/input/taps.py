"""Tells a tap from a drag."""

from game.events import Pointer

_WOBBLE = 15  # CSS px that a tap may wander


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
