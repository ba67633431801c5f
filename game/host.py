"""What the loop needs from the place where it runs."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.cues import Cue
from game.events import Event
from game.panel import Panel
from game.pictures.picture import Picture

if TYPE_CHECKING:  # so that rules can be imported without pygame
    from pygame import Rect, Surface

Box = tuple[float, float, float, float]  # x, y, width and height in CSS px
NEXT_FRAME = 0.0


class Frame(NamedTuple):
    surface: "Surface"
    dirty: "list[Rect]"  # in surface pixels; empty if nothing was drawn
    panel: Panel
    state: dict[str, Any]
    grabs: Sequence[Box]  # a touch that begins in one of these must not scroll the page
    cursor: str  # a CSS cursor: default, pointer, grab or grabbing
    cues: list[Cue]
    # What the scene takes from a page: `pinch` (also Ctrl and the wheel), and `wheel` while it has the focus.
    gestures: tuple[str, ...] = ()


class Storage(Protocol):
    """Texts by key. It never raises: on a failure it goes on in memory and sends `StorageFailed`.
    `get` may give None for a key that is listed, until a `FetchSaves` cue has been answered."""

    def keys(self) -> Iterable[str]: ...

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str) -> None: ...

    def delete(self, key: str) -> None: ...


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def pictures(self) -> Sequence[Picture | str]:
        """The site's own pictures. A name is enough, if none has a date from which it counts."""

    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def today(self) -> str:
        """The reader's date, as YYYY-MM-DD."""

    def day_left(self) -> float:
        """Seconds until the reader's midnight."""

    async def wait(self, seconds: float | None) -> Sequence[Event]:
        """Sleep until there are events or `seconds` have passed: None is for ever,
        and `NEXT_FRAME` is until the display's next frame."""

    def present(self, frame: Frame) -> None: ...
