"""What a host tells the loop. Lengths are CSS px from the canvas's top left corner."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # so that rules can be imported without pygame
    from pygame import Surface

# Bounds memory and the cost of a full repaint. A phone at ratio 3 stays under it.
MAX_PIXELS = 3_200_000


class View(NamedTuple):
    """The canvas and its surroundings; sent again whenever any part changes."""

    width: float
    height: float
    density: float = 1.0
    theme: str = "dark"
    lang: str = "en"
    reduced_motion: bool = False
    fullscreen: bool = False
    accent: str = ""  # an author's, as #rrggbb
    in_page: bool = False  # the host reads `state.planes`
    fills_page: bool = False  # as on the games' own page
    is_touch_only: bool = False  # there is no mouse, and so probably no keyboard
    has_share_sheet: bool = False
    is_in_app: bool = False  # in the browser of WeChat or the like, where a download does nothing
    safari: str = ""  # "tab", where a site's saves last a week, or "app", which has a storage of its own
    lacks_games_page: bool = False  # the loader is another site's, and so is that page

    @property
    def shares_page(self) -> bool:
        """One finger, and the wheel, may scroll what is around it."""
        return self.in_page and not (self.fullscreen or self.fills_page)

    @property
    def ratio(self) -> float:
        """Surface pixels to a CSS px: the screen's density, unless that is over the budget."""
        return float(min(self.density, (MAX_PIXELS / max(1.0, self.width * self.height)) ** 0.5))

    @property
    def pixels(self) -> tuple[int, int]:
        return max(1, round(self.width * self.ratio)), max(1, round(self.height * self.ratio))


class Pointer(NamedTuple):
    """`action` is down, move, up or cancel; a mouse with no button held gives hover and leave.
    Its right button gives chord while the left is held."""

    action: str
    x: float
    y: float
    id: int = 0
    touch: bool = False
    secondary: bool = False


class Wheel(NamedTuple):
    """Positive is away from the user. Outside full screen, a page sends it only as `Frame.gestures` asks."""

    x: float
    y: float
    notches: float
    sideways: float = 0.0  # notches to the right


class Key(NamedTuple):
    """`name` as the DOM spells it (ArrowLeft, Enter, Escape, " "), with letters in lower case."""

    name: str
    shift: bool = False
    control: bool = False


class Focus(NamedTuple):
    """The board gained or lost the focus; `visible` if it came by keyboard."""

    focused: bool
    visible: bool = False


class Command(NamedTuple):
    """A button's command, written `name` or `name:argument`."""

    text: str


class Visibility(NamedTuple):
    visible: bool


class PictureLoaded(NamedTuple):
    """Answers a `LoadPicture` cue: upright, opaque, uncropped, and in the screen's pixel format."""

    ticket: int
    surface: "Surface"


class PictureFailed(NamedTuple):
    """`reason` is refused (401 or 403), missing (another HTTP error), blocked (no CORS header, or no
    network), slow, large, unreadable, or guarded (the browser will not let pixels be read)."""

    ticket: int
    reason: str


class AlbumLoaded(NamedTuple):
    """Answers a `LoadAlbum` cue. `failure` is missing, blocked, slow, large, syntax, foreign (no list)
    or empty."""

    pictures: Sequence[str | Mapping[str, str]] = ()  # as `read_picture` takes them
    failure: str = ""
    detail: str = ""  # where the syntax error is


class Photo(NamedTuple):
    """The reader's own picture, as a data URL; empty for a `failure`, as in `PictureFailed`."""

    data: str
    failure: str = ""


class Import(NamedTuple):
    """What the reader chose or pasted as exported progress.

    Of a file that `is_too_large` for the host, `text` is the start. A host that is short of memory may put
    null in `text` for an entry's value, and give that value from `read(key)` until the `ImportEnded` cue.
    """

    text: str
    is_too_large: bool = False
    read: Callable[[str], str | None] | None = None


class Comments(NamedTuple):
    """What the page's comments hold; sent again whenever that changes."""

    results: Sequence[Sequence[str]] = ()  # each a commenter's name, and the fragment of a result's link
    has_box: bool = False  # the reader can write one


class StorageFailed(NamedTuple):
    """Storage is blocked or full. The host goes on in memory, and tries again."""

    full: bool = False


class StorageBack(NamedTuple):
    """Storage works after a failure, or was read afresh. `late` if the game began without it."""

    late: bool = False


class SavesChanged(NamedTuple):
    """Another element, tab or window may have changed the saves."""


class SavesFetched(NamedTuple):
    """Answers a `FetchSaves` cue, whether or not they could be read."""

    ticket: int


class Close(NamedTuple):
    """The game is being removed: save and stop."""


Input = Pointer | Wheel | Key
Event = (
    Input
    | View
    | Focus
    | Command
    | Visibility
    | PictureLoaded
    | PictureFailed
    | AlbumLoaded
    | Photo
    | Import
    | Comments
    | StorageFailed
    | StorageBack
    | SavesChanged
    | SavesFetched
    | Close
)
