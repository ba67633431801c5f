"""What fills the canvas: a game's view, or the chooser."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import pygame

from game.events import Key, Pointer, Wheel
from game.host import Box
from game.panel import Button, Panel, Section
from game.play.context import Words


class LegendEntry(NamedTuple):
    name: str
    note: str
    picture: str | Callable[[int], pygame.Surface]  # an icon, or what draws a square of so many px


class Screen(Words):
    """Each frame the session passes in the events, then calls `update`, `draw`, `panel` and `state`."""

    job: Iterator[object] | None = None  # set it to a generator, to run a long job between frames

    def on_pointer(self, pointer: Pointer) -> None:
        """Every down is followed by an up or a cancel. No input comes unless the phase is `playing`."""

    def on_chord(self) -> None:
        """The mouse's right button was pressed while the left is held."""

    def on_wheel(self, wheel: Wheel) -> None:
        """In a page, only in full screen or as `gestures` asks."""

    def on_key(self, key: Key) -> None:
        """Keys that are no shortcut."""

    def shortcut(self, key: Key) -> str | None:
        """The command that a key stands for."""
        return None

    def on_command(self, name: str, argument: str) -> bool:
        """Whether it acted. A page can send any command at any time."""
        return False

    def on_view(self) -> None:
        """The size, theme or language changed. A full repaint follows."""

    def on_photo(self, name: str) -> None:
        """The reader picked or dropped a photo, in a game that `takes_photos`. Any dialog is still open."""

    def on_new_saves(self) -> None:
        """Something else may have changed the saves, and this screen stays on show."""

    def save(self) -> None:
        """The screen is about to be suspended, left or closed."""

    def update(self) -> float | None:
        """Bring animations up to `context.now`. Return the seconds until the next change,
        `NEXT_FRAME` while something moves, or None to sleep until an event."""
        return None

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        """Repaint what changed, or everything, and return where. The surface keeps its pixels."""
        return [surface.fill(self.context.theme.background)] if everything else []

    def panel(self) -> Panel:
        return Panel(self.text("lightplay"))

    def state(self) -> dict[str, Any]:
        """Fields of the element's `state`. Only values that changed are sent to the page, and of a list
        only the items that changed. So never change a value in place once it has been returned."""
        return {}

    def menu(self) -> tuple[Button, ...]:
        """The ways to play."""
        return ()

    def more_tools(self) -> tuple[Button, ...]:
        """What the command `tools` offers."""
        return ()

    def settings(self) -> tuple[Button, ...]:
        return ()

    def choices(self) -> tuple[Section, ...]:
        """Settings that are no switches."""
        return ()

    def help(self) -> tuple[str, ...]:
        """A line or two above the legend."""
        return ()

    def legend(self) -> Sequence[LegendEntry]:
        return ()

    def key_help(self) -> Sequence[tuple[str, str]]:
        """Each key or group of keys, and what it does."""
        return ()

    def grabs(self) -> Sequence[Box]:
        """See `Frame.grabs`."""
        return ()

    def gestures(self) -> tuple[str, ...]:
        """See `Frame.gestures`."""
        return ()

    def cursor(self) -> str:
        return "default"
