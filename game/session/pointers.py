"""Makes sure that a screen sees a press before any drag, and an end to every press."""

from game.events import Pointer
from game.play.screen import Screen


class Pointers:
    def __init__(self) -> None:
        self._down: dict[int, Pointer] = {}

    def pass_on(self, pointer: Pointer, screen: Screen) -> None:
        if pointer.action == "down":
            if stale := self._down.get(pointer.id):
                screen.on_pointer(stale._replace(action="cancel"))
        elif pointer.action not in ("hover", "leave") and self._down.pop(pointer.id, None) is None:
            return
        if pointer.action in ("down", "move"):
            self._down[pointer.id] = pointer
        screen.on_pointer(pointer)

    def cancel(self, screen: Screen) -> None:
        while self._down:
            screen.on_pointer(self._down.popitem()[1]._replace(action="cancel"))
