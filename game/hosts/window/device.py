"""What the window asks of the device around it: a desktop, or pygbag's page in a browser."""

import sys
from collections.abc import Callable
from typing import Protocol, TypeVar

from pygame import Surface

from game.cues import Download
from game.events import Import, Photo
from game.hosts.window.fonts import Typesetter
from game.hosts.window.storage import Medium

IN_BROWSER = sys.platform == "emscripten"

T = TypeVar("T")


class DeviceError(Exception):
    """It cannot do what the player asked. The argument says why, in their language."""


class Screen(Protocol):
    """Lengths are CSS px, whatever the density."""

    @property
    def surface(self) -> Surface: ...

    @property
    def size(self) -> tuple[float, float]: ...

    @property
    def density(self) -> float: ...

    @property
    def fullscreen(self) -> bool: ...

    def from_points(self, position: tuple[float, float]) -> tuple[float, float]:
        """A mouse event's position."""

    def toggle_fullscreen(self) -> None: ...

    def flip(self) -> None: ...

    def close(self) -> None: ...


class Device(Protocol):
    lang: str
    theme: str
    reduced_motion: bool
    has_share_sheet: bool

    @property
    def screen(self) -> Screen: ...

    @property
    def typesetter(self) -> Typesetter: ...

    @property
    def medium(self) -> Medium: ...

    def now(self) -> float: ...

    async def pause(self, seconds: float) -> None:
        """Until it is time to look at the events again."""

    async def in_background(self, job: Callable[[], T]) -> T: ...

    async def choose_photo(self) -> Photo | None:
        """None if the player cancelled."""

    async def choose_progress(self) -> Import | None: ...

    async def paste(self) -> Import | None: ...

    async def copy(self, text: str) -> None: ...

    async def share(self, text: str) -> bool:
        """Whether the share sheet took it."""

    def download(self, cue: Download) -> str:
        """Gives what to tell the player, if anything."""
