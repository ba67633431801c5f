"""What every screen can see and ask for."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from game.cues import SOUNDS, Announce, Cue, FetchAhead, FetchSaves, KeepPictures, LoadPicture
from game.element.attributes import Options
from game.element.links import filled, link_to
from game.events import PictureFailed, PictureLoaded, StorageFailed, View
from game.host import Host
from game.paint.theme import Theme, accented
from game.panel import Button, Dialog
from game.saves.bookmarks import Bookmark
from game.saves.progress import Saves
from game.system.dates import is_date
from game.system.time_and_chance import TimeAndChance
from game.words.texts import TEXTS, Texts, translate

if TYPE_CHECKING:
    from pygame import Surface

NOTICE_SECONDS = 8.0
LINKED = ("link:", "builtin:photo-")  # the pictures that an installed app may not have brought with it
_NO_PHOTO = "data:image/jpeg;base64,"  # fails as unreadable, where its name would be fetched as a URL


class Modal:
    """A dialog that holds the clock and the board's input. A command that another takes closes it."""

    job: Iterator[object] | None = None  # as `Screen.job`
    keeps: tuple[str, ...] = ()  # commands for others, after which it stays open

    def __init__(self, make_dialog: Callable[[], Dialog]) -> None:
        self.make_dialog = make_dialog

    def on_command(self, name: str, argument: str) -> bool:
        return False


class Notice(NamedTuple):
    """A line that takes the place of the screen's message for a few seconds."""

    text: str
    action: Button | None
    ends: float
    modal: Modal | None  # what was open when it came
    holds: Callable[[], bool] | None  # it goes early once this is false


class Context:
    def __init__(self, host: Host, options: Options, view: View, time_and_chance: TimeAndChance) -> None:
        self.host, self.view, self.time_and_chance = host, view, time_and_chance
        self.element = self.options = options  # all that the element asks for; what is for the game on show
        self.now = host.now()  # fixed for the length of a frame
        self.keyboard = False  # the player is using keys, so show where the focus is
        self.cues: list[Cue] = []
        self.modal: Modal | None = None
        self.notice: Notice | None = None
        self.destination: tuple[Bookmark, str] | None = None
        self.storage_failure: StorageFailed | None = None
        self._warned: set[str] = set()
        self._tickets = 0
        self._awaiting: dict[int, Callable[[Any], None]] = {}
        self._photo_in_play = "", ""  # its name and data, should the storage lose it
        self.use_pictures(options.pictures, dict(options.copies))

    @property
    def theme(self) -> Theme:
        return accented(self.view.accent)

    def fresh_seed(self) -> str:
        return str(int.from_bytes(self.time_and_chance.random_bytes(4)))

    def go_to(self, bookmark: Bookmark, command: str = "") -> None:
        """Once the event in hand is dealt with, shows that screen and gives it the command."""
        self.destination = bookmark, command

    # Telling the reader

    def sound(self, name: str) -> None:
        if self.saves.setting("sound", False):
            self.cues.append(SOUNDS[name])

    def announce(self, *sentences: str) -> None:
        self.cues.append(Announce(" ".join(filter(None, sentences))))

    def notify(
        self,
        text: str,
        action: Button | None = None,
        holds: Callable[[], bool] | None = None,
        seconds: float = NOTICE_SECONDS,
    ) -> None:
        self.notice = Notice(text, action, self.now + seconds, self.modal, holds)
        self.announce(text)

    def open_dialog(self, make_dialog: Callable[[], Dialog]) -> None:
        self.modal = Modal(make_dialog)

    def _warn(self, key: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            self.notify(Words(self).text(key))

    # Pictures, by their names as in `game.saves.pictures`

    def use_pictures(self, urls: Iterable[str], copies: dict[str, str], since: Iterable[str] = ()) -> None:
        """An author's pictures take the place of the site's. `since` is as in `AlbumLoaded`."""
        links = [link_to(url, copies.get(url), self.element.page) for url in urls]
        self._urls = {link.id: link.url for link in links}
        self._built_in = [f"builtin:{name}" for name in self.host.pictures]
        self.pictures = [f"link:{link.id}" for link in links] or self._built_in  # without their seeds
        dated = zip(self.pictures, since if links else self.element.since, strict=False)
        self.pictures_since = dict.fromkeys(self.pictures, "") | {
            name: day for name, day in dated if is_date(day)
        }
        self.saves = Saves(self.host.storage, self.element, links, self._warn, self.time_and_chance)

    def picture_source(self, name: str) -> str:
        """Empty if the picture has left the site."""
        kind, link_id, seed, *_ = *name.split(":", 2), "", ""
        if kind == "link":
            return filled(self._urls.get(link_id) or self.saves.pictures.link(link_id) or "", seed)
        return name if name.startswith("photo/") or name in self._built_in else ""

    def load_picture(
        self,
        name: str,
        longest: int,
        then: Callable[[PictureLoaded | PictureFailed], None],
        in_play: bool = False,
    ) -> None:
        """Of a picture that has a `picture_source`."""
        ticket, pictures = self._await(then), self.saves.pictures

        def load_photo() -> None:
            data = pictures.photo(name) or dict([self._photo_in_play]).get(name)
            if data and in_play:
                self._photo_in_play = name, data
            self.cues.append(LoadPicture(ticket, data or _NO_PHOTO, longest))

        if name.startswith("photo/"):
            self.with_saves(self.saves.stored_as(pictures.photo_keys(name)), load_photo)
        else:
            self.cues.append(LoadPicture(ticket, self.picture_source(name), longest, in_play))

    def with_picture(self, name: str, longest: int, then: Callable[["Surface | None"], None]) -> None:
        """For a drawing that can do without it."""
        if self.picture_source(name):
            self.load_picture(
                name,
                longest,
                lambda answer: then(answer.surface if isinstance(answer, PictureLoaded) else None),
            )
        else:
            then(None)

    def fetch_ahead(self, name: str) -> None:
        if not name.startswith("photo/") and (source := self.picture_source(name)):
            self.cues.append(FetchAhead(source))

    def keep_for_offline(self, is_worth_fetching: Callable[[str], bool]) -> None:
        names = (str(saved.puzzle.get("picture")) for saved in self.saves.plays.each())
        sources = tuple(
            filter(None, {self.picture_source(name) for name in names if name.startswith(LINKED)})
        )
        self.cues.append(KeepPictures(sources, tuple(filter(is_worth_fetching, sources))))

    def adopt_picture(self, url: str) -> str:
        """One that the element does not list. Gives its name."""
        link = link_to(url, None, self.element.page)
        self._urls[link.id] = link.url
        return f"link:{link.id}:"

    def keep_picture(self, name: str) -> None:
        """Stores what a play of it needs."""
        if name and name == self._photo_in_play[0]:
            self.saves.pictures.keep_photo(*self._photo_in_play)
        elif name.startswith("link:") and (link_id := name.split(":")[1]) in self._urls:
            self.saves.pictures.keep_link(link_id, self._urls[link_id])

    # Waiting for the host

    def with_saves(self, keys: Iterable[str], then: Callable[[], None]) -> None:
        """Calls back once the host has read these entries, which may be at once."""
        if absent := tuple(key for key in keys if self.host.storage.get(key) is None):
            self.cues.append(FetchSaves(self._await(lambda _: then()), absent))
        else:
            then()

    def after_writes(self, then: Callable[[], None]) -> None:
        """Calls back once the host has stored all that it was given, or has said that it cannot."""
        self.cues.append(FetchSaves(self._await(lambda _: then()), ()))

    def on_answer(self, ticket: int, answer: object) -> None:
        if then := self._awaiting.pop(ticket, None):
            then(answer)

    def _await(self, then: Callable[[Any], None]) -> int:
        self._tickets += 1
        self._awaiting[self._tickets] = then
        return self._tickets


class Words:
    """A game's texts and the shared ones, in the reader's language."""

    def __init__(self, context: Context, texts: Texts | None = None) -> None:
        self.context, self._texts = context, texts or {}

    def text(self, key: str, **values: object) -> str:
        return translate(self._texts.get(key) or TEXTS[key], self.context.view.lang, **values)

    def button(self, command: str, icon: str = "", **fields: Any) -> Button:
        """A button whose label, and by default whose icon, is named as its command is."""
        return Button(command, self.text(command), icon or command, **fields)
