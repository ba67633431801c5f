"""SDL's input events as the loop's, but with positions in the whole window."""

import sys

import pygame

from game.events import Input, Key, Pointer, Wheel
from game.hosts.window.device import Screen

_KEY_NAMES = {
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: " ",
    pygame.K_ESCAPE: "Escape",
    pygame.K_TAB: "Tab",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_F11: "F11",
}
_FINGER_ACTIONS = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}
_MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
# A Mac reports the fingers on its trackpad, which are not on the screen.
_FINGERS_POINT = sys.platform != "darwin"


class InputReader:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._mouse = (0.0, 0.0)
        self._button: int | None = None

    def read(self, event: pygame.Event) -> Input | None:
        if event.type in _FINGER_ACTIONS and _FINGERS_POINT:
            width, height = self._screen.size
            action, finger = _FINGER_ACTIONS[event.type], 1 + abs(event.finger_id)
            return Pointer(action, event.x * width, event.y * height, finger, touch=True)
        if event.type in _MOUSE_EVENTS:
            # SDL repeats a touch as a mouse event, which must not be a second move.
            return None if _FINGERS_POINT and getattr(event, "touch", False) else self._read_mouse(event)
        if event.type == pygame.WINDOWLEAVE:
            return Pointer("leave", *self._mouse)
        if event.type == pygame.WINDOWFOCUSLOST:
            self._button = None  # its release may go to another window
        if event.type == pygame.MOUSEWHEEL:
            return Wheel(*self._mouse, getattr(event, "precise_y", event.y), getattr(event, "precise_x", 0))
        return _read_key(event) if event.type == pygame.KEYDOWN else None

    def _read_mouse(self, event: pygame.Event) -> Pointer | None:
        self._mouse = self._screen.from_points(event.pos)
        if event.type == pygame.MOUSEMOTION:
            return Pointer("move" if self._button else "hover", *self._mouse)
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        if pressed and (self._button, event.button) == (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return Pointer("chord", *self._mouse)
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT) or self._button not in (
            None,
            event.button,
        ):
            return None
        self._button = event.button if pressed else None
        return Pointer(
            "down" if pressed else "up", *self._mouse, secondary=event.button == pygame.BUTTON_RIGHT
        )


def _read_key(event: pygame.Event) -> Key | None:
    modifiers = getattr(event, "mod", 0)
    control = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    typed = getattr(event, "unicode", "")
    if control or not typed.isprintable() or not typed:
        typed = chr(event.key) if 32 < event.key < 127 else ""
    # In a layout without Latin letters, a shortcut is the key in its place.
    if (place := getattr(event, "scancode", 0) - pygame.KSCAN_A) in range(26) and not "" < typed <= "~":
        typed = chr(ord("a") + place)
    name = _KEY_NAMES.get(event.key, typed.lower())
    if not name or modifiers & pygame.KMOD_ALT:
        return None
    return Key(name, bool(modifiers & pygame.KMOD_SHIFT), control)
