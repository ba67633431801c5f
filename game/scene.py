"""One screen: a game, the editor or the chooser."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, ClassVar, TypeVar

import pygame

from game.context import Context
from game.events import Key, PictureFailed, PictureLoaded, Pointer, Wheel
from game.host import Box
from game.panel import Button, Panel
from game.texts import TEXTS, Texts, translate

# Half a display frame, so that input and animation go on during a long search.
WORK_SECONDS = 0.008

T = TypeVar("T")


class Scene(ABC):
    """Each frame the session passes in the events, then calls `update`, `draw`, `panel` and `state`."""

    texts: ClassVar[Texts] = {}

    def __init__(self, context: Context) -> None:
        self.context = context
        self.successor: Scene | None = None  # set it to hand the screen over
        self._work: Iterator[None] | None = None

    def text(self, key: str, **values: object) -> str:
        return translate(self.texts.get(key) or TEXTS[key], self.context.view.lang, **values)

    def button(self, command: str, icon: str = "", **fields: Any) -> Button:
        """A button whose label, and by default whose icon, is named as its command is."""
        return Button(command, self.text(command), icon or command, **fields)

    @property
    def takes_input(self) -> bool:
        """When this turns false, pointers that are down are cancelled."""
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        """Every down is followed by an up or a cancel."""

    def on_wheel(self, wheel: Wheel) -> None:
        """In a page, only in full screen or as `gestures` asks."""

    def on_key(self, key: Key) -> None:
        """Keys that `shortcut` did not claim."""

    def on_command(self, name: str, argument: str) -> None:
        """A page can send any command at any time, so ignore those that do not apply."""

    def on_view(self) -> None:
        """The size, theme or language changed, or the scene came on screen. A full repaint follows."""

    def on_picture(self, answer: PictureLoaded | PictureFailed) -> None:
        """The answer to `context.load_picture`."""

    def on_photo(self, source: str) -> None:
        """The reader picked or dropped a photo, which `context.load_picture(source, …)` will load."""

    def on_import(self) -> None:
        """Progress was imported."""

    def shortcut(self, key: Key) -> str | None:
        """The command that a key stands for."""
        return None

    def spend(self, seconds: float) -> None:
        """Time passed with the scene in view and no modal dialog open."""

    def save(self) -> None:
        """The scene is about to be suspended, left or closed."""

    def update(self) -> float | None:
        """Bring animations up to `context.now`. Return the seconds until the next change,
        `NEXT_FRAME` while something moves, or None to sleep until an event."""
        return None

    @abstractmethod
    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        """Repaint what changed, or everything, and return where. The surface keeps its pixels."""

    @abstractmethod
    def panel(self) -> Panel: ...

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """The element's `state`. Only values that changed are sent to the page, and of a list only
        the items that changed. So never change a value in place once it has been returned."""

    def menu(self) -> tuple[Button, ...]:
        return ()

    def help(self) -> tuple[str, ...]:
        return ()

    def grabs(self) -> Sequence[Box]:
        return ()

    def gestures(self) -> tuple[str, ...]:
        """See `Frame.gestures`."""
        return ()

    def cursor(self) -> str:
        return "default"

    @property
    def working(self) -> bool:
        return self._work is not None

    def start_work(self, steps: Generator[Any, None, T], then: Callable[[T], None]) -> None:
        """Run a long job between frames, in place of any other, and pass on what it returns."""

        def job() -> Iterator[None]:
            result = yield from steps
            self._work = None
            then(result)

        self._work = job()

    def stop_work(self) -> None:
        self._work = None

    def work(self) -> None:
        stopwatch = self.context.time_and_chance.stopwatch
        deadline = stopwatch() + WORK_SECONDS
        while self._work and stopwatch() < deadline:
            next(self._work, None)
