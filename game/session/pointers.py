"""Makes sure that a screen sees a press before any drag, and an end to every press."""

from game.events import Pointer
from game.play.screen import Screen


class Pointers:
    def __init__(self) -> None:
        self._down: dict[int, Pointer] = {}

    @property
    def is_down(self) -> bool:
        return bool(self._down)

    def pass_on(self, pointer: Pointer, screen: Screen) -> None:
        """While a pen or a mouse is down, a touch is the palm of its hand."""
        if pointer.action == "down":
            if pointer.touch and not all(other.touch for other in self._down.values()):
                return
            for other in list(self._down.values()):
                if other.id == pointer.id or (other.touch and not pointer.touch):
                    screen.on_pointer(self._down.pop(other.id)._replace(action="cancel"))
        elif pointer.action == "chord":
            if pointer.id in self._down:
                screen.on_chord()
            return
        elif pointer.action not in ("hover", "leave") and self._down.pop(pointer.id, None) is None:
            return
        if pointer.action in ("down", "move"):
            self._down[pointer.id] = pointer
        screen.on_pointer(pointer)

    def cancel(self, screen: Screen) -> None:
        while self._down:
            screen.on_pointer(self._down.popitem()[1]._replace(action="cancel"))
