"""Working the panel's buttons by pointer and keyboard: hover, press, focus and scrolling."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.events import Command, Event, Focus, Key, Pointer
from game.hosts.window.panel.dialogs import Card
from game.hosts.window.panel.marks import Control, Part

_DRAG = 10  # a press that moves this far scrolls instead
SCROLL_STEP = 60
_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1j, "ArrowDown": 1j}


def _controls(parts: Sequence[Part]) -> list[Control]:
    return [part for part in parts if isinstance(part, Control)]


def _same(control: Control | None, among: Sequence[Control]) -> Control | None:
    """Its successor in a new layout: the one with its command, or else the one in its place."""
    if control is None:
        return None
    by_command = (other for other in among if other.button.command == control.button.command)
    return next(by_command, None) or next((other for other in among if other.box == control.box), None)


class Controls:
    def __init__(self) -> None:
        self.all: list[Control] = []  # those that can be reached, in the order of Tab
        self.focused: Control | None = None  # None while the board has the focus
        self.hovered: Control | None = None
        self.pressed: Control | None = None
        self.shows_focus = False
        self.scroll = 0.0
        self._card: Card | None = None
        self._press: Pointer | None = None
        self._scroll_at_press = 0.0
        self._drag_rate = 0.0  # px of scrolling for each px that the press moves down

    def replace(self, bars: Sequence[Part], card: Card | None, is_new_dialog: bool) -> None:
        self._card = card
        body, frame = (_controls(card.body), _controls(card.frame)) if card else ([], [])
        self.all = [*body, *frame, *_controls(bars)]
        if is_new_dialog:
            self.focused, self.hovered, self.pressed, self.scroll = None, None, None, 0
        self.focused, self.hovered, self.pressed = (
            _same(c, self.all) for c in (self.focused, self.hovered, self.pressed)
        )
        self.scroll_by(0)
        if card and not self.focused:
            usable = [control for control in body + frame if control.button.enabled]
            current = [c for c in usable if c.button.primary or c.button in card.here]
            self._focus(next(iter(current + usable), None))

    def box_of(self, control: Control) -> FRect:
        """Where it is seen now; empty if it is scrolled out of view."""
        if self._card and control in self._card.body:
            return control.box.move(0, -self.scroll).clip(self._card.viewport)
        return control.box

    def scroll_by(self, distance: float) -> None:
        self.scroll = max(0, min(self.scroll + distance, self._card.overflow if self._card else 0))

    def let_go(self) -> None:
        self._press = self.pressed = self.hovered = None

    def at(self, pointer: Pointer) -> Control | None:
        under = [
            c for c in self.all if c.button.enabled and self.box_of(c).collidepoint(pointer.x, pointer.y)
        ]
        return min(under, key=lambda control: control.box.w, default=None)  # one may lie on another

    def point(self, pointer: Pointer) -> list[Event]:
        target = self.at(pointer)
        self.hovered = None if pointer.touch or pointer.action == "leave" else target
        press = self._press
        if pointer.action == "down" and not pointer.secondary and (press is None or press.id == pointer.id):
            self._press, self.pressed, self.shows_focus = pointer, target, False
            self._scroll_at_press, self._drag_rate = self.scroll, self._rate_at(pointer)
        elif press and press.id == pointer.id and pointer.action == "move":
            moved = pointer.y - press.y
            if self._drag_rate and (abs(moved) > _DRAG or not self.pressed):
                self.pressed = None
                self.scroll_by(self._scroll_at_press + moved * self._drag_rate - self.scroll)
        elif press and press.id == pointer.id and pointer.action == "up":
            clicked = target if target is self.pressed else None
            self._press = self.pressed = None
            if clicked:
                self.focused = clicked if self._card else None
                return [Command(clicked.button.command)]
        return []

    def key(self, key: Key) -> list[Event]:
        """What comes of it. A key that is not the panel's is passed on."""
        focused, card = self.focused, self._card
        self.shows_focus = True
        if key.name == "Tab":
            order: list[Control | None] = [
                *([] if card else [None]),
                *(c for c in self.all if c.button.enabled or c is focused),
            ]
            if order:
                index = order.index(focused) if focused in order else 0
                self._focus(order[(index + (-1 if key.shift else 1)) % len(order)])
            return [Focus(self.focused is None, visible=True)]
        if focused is None:
            return [key]
        if key.name in ("Enter", " "):
            return [Command(focused.button.command)] if focused.button.enabled else []
        if key.name in _ARROWS:
            self._step(focused, _ARROWS[key.name])
        elif card and key.name in ("PageUp", "PageDown", "Home", "End"):
            distance = card.viewport.h - SCROLL_STEP if key.name.startswith("Page") else card.overflow
            self.scroll_by(distance if key.name in ("PageDown", "End") else -distance)
        elif not card and key.name == "Escape":
            self.focused = None
            return [Focus(True, visible=True)]
        else:
            return [key]
        return []

    def _rate_at(self, pointer: Pointer) -> float:
        """The body follows a drag on it; the scroll bar beside it works the other way."""
        card = self._card
        if not card or not card.overflow or not card.viewport.collidepoint(pointer.x, pointer.y):
            return 0
        return 1 + card.overflow / card.viewport.h if pointer.x > card.viewport.right - 16 else -1

    def _step(self, start: Control, direction: complex) -> None:
        """Focus the nearest button that way in the same group, or else scroll."""

        def distance(control: Control) -> float:
            offset = (complex(*control.box.center) - complex(*start.box.center)) / direction
            is_in_line = direction.imag or abs(offset.imag) < 1
            return offset.real + 2 * abs(offset.imag) if offset.real > 1 and is_in_line else math.inf

        group = _controls(self._card.body) if self._card else self.all
        reachable = [control for control in group if control.button.enabled and distance(control) < math.inf]
        if reachable:
            self._focus(min(reachable, key=distance))
        else:
            self.scroll_by(SCROLL_STEP * direction.imag)

    def _focus(self, control: Control | None) -> None:
        self.focused, card = control, self._card
        if control and card and control in card.body:
            box = control.box.move(0, -self.scroll).inflate(0, 48)
            self.scroll_by(min(0, box.top - card.viewport.top) or max(0, box.bottom - card.viewport.bottom))
