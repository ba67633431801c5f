"""What every scene can see and ask for."""

from collections.abc import Callable, Iterable

from game.cues import SOUNDS, Announce, Cue, FetchSaves, LoadPicture, Vibrate
from game.events import View
from game.host import Host, KnowsTheHour
from game.options import Options
from game.paint.theme import THEMES, Theme, accented
from game.panel import Button, Dialog
from game.saves import Saves
from game.store import Store
from game.texts import TEXTS, translate
from game.time_and_chance import REAL, TimeAndChance

NOTICE_SECONDS = 8.0
_NO_PHOTO = "data:image/jpeg;base64,"  # fails as unreadable, where its name would be fetched as a URL


class Context:
    def __init__(
        self, host: Host, options: Options, view: View, time_and_chance: TimeAndChance = REAL
    ) -> None:
        self.options = options
        self.view = view
        self.now = host.now()  # fixed for the length of a frame
        self.time_and_chance = time_and_chance
        self.today = host.today
        self.day_left = host.day_left if isinstance(host, KnowsTheHour) else lambda: None
        self.keyboard = False  # the player is using keys, so show where the focus is
        self.pictures = tuple(f"builtin:{name}" for name in host.pictures)
        self.album: tuple[str, ...] = ()
        self.copies = dict(options.copies)  # what to fetch for a URL of `links`, or for the album's
        self.saves = Saves(Store(host.storage, self.warn, time_and_chance))
        self.cues: list[Cue] = []
        # Set this to open a dialog that holds the clock and the board's input. A command may close it.
        self.modal: Callable[[], Dialog] | None = None
        self.notice = ""
        self.notice_action: Button | None = None
        self.notice_ends = 0.0
        self.notice_holds: Callable[[], bool] | None = None  # it goes early once this is false
        self.notice_modal: Callable[[], Dialog] | None = None  # what was open when it came
        self._warned: set[str] = set()
        self._tickets = 0
        self._awaiting_saves: dict[int, Callable[[], None]] = {}

    @property
    def theme(self) -> Theme:
        return accented(THEMES[self.view.theme], self.view.accent)

    @property
    def links(self) -> tuple[str, ...]:
        """The URLs of the author's pictures, which take the place of the site's."""
        return self.options.pictures or self.album

    @property
    def sheet(self) -> Callable[[], Dialog] | None:
        """A released name for `modal`."""
        return self.modal

    @sheet.setter
    def sheet(self, dialog: Callable[[], Dialog] | None) -> None:
        self.modal = dialog

    def text(self, key: str, **values: object) -> str:
        return translate(TEXTS[key], self.view.lang, **values)

    def fresh_seed(self) -> str:
        return str(int.from_bytes(self.time_and_chance.random_bytes(4)))

    def sound(self, name: str) -> None:
        if self.saves.setting("sound", False):
            self.cues.append(SOUNDS[name])

    def vibrate(self, milliseconds: int) -> None:
        self.cues.append(Vibrate(milliseconds))

    def announce(self, text: str) -> None:
        self.cues.append(Announce(text))

    def notify(self, text: str, action: Button | None = None) -> None:
        """Show a line for a few seconds, in place of the scene's message."""
        self.notice, self.notice_action, self.notice_ends = text, action, self.now + NOTICE_SECONDS
        self.notice_holds, self.notice_modal = None, self.modal
        self.announce(text)

    def warn(self, key: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            self.notify(self.text(key))

    def load_picture(self, source: str, longest: int, in_play: bool = True) -> int:
        """Ask for a URL, one of `pictures` or a saved photo. The answer bears the returned ticket."""
        ticket, pictures = self._ticket(), self.saves.pictures

        def load_photo() -> None:
            data = pictures.photo(source)
            if data and in_play:
                pictures.hold_photo(source, data)
            self.cues.append(LoadPicture(ticket, data or _NO_PHOTO, longest))

        if source.startswith("photo/"):
            self.with_saves(pictures.photo_keys(source), load_photo)
        else:
            self.cues.append(LoadPicture(ticket, source, longest))
        return ticket

    def with_saves(self, keys: Iterable[str], then: Callable[[], None]) -> None:
        """Calls back once the host has brought these entries to hand, which may be at once."""
        if absent := tuple(key for key in keys if self.saves.store.storage.get(key) is None):
            self.cues.append(FetchSaves(ticket := self._ticket(), absent))
            self._awaiting_saves[ticket] = then
        else:
            then()

    def on_saves_fetched(self, ticket: int) -> None:
        if then := self._awaiting_saves.pop(ticket, None):
            then()

    def _ticket(self) -> int:
        self._tickets += 1
        return self._tickets
