"""What every screen can see and ask for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from game.cues import SOUNDS, Announce, Cue, FetchSaves, SaveFault, ShowReward
from game.element.attributes import Options
from game.events import Comments, StorageFailed, View
from game.host import Host
from game.paint.theme import Theme, accented
from game.panel import Button, Dialog
from game.pictures.loader import Loader
from game.pictures.offer import Offer
from game.pictures.picture import Picture
from game.saves import rewards
from game.saves.bookmarks import Bookmark
from game.saves.progress import Saves
from game.system import dates
from game.system.time_and_chance import TimeAndChance
from game.words.texts import TEXTS, Texts, translate

NOTICE_SECONDS = 8.0


class Modal:
    """A dialog that holds the clock and the board's input. A command that another takes closes it."""

    job: Iterator[object] | None = None  # as `Screen.job`
    keeps: tuple[str, ...] = ()  # commands for others, after which it stays open
    outlasts_screen = False  # it stays open if the screen under it changes

    def __init__(self, make_dialog: Callable[[], Dialog]) -> None:
        self.make_dialog = make_dialog

    def on_command(self, name: str, argument: str) -> bool:
        return False

    def meaning_of(self, command: str) -> str:
        """What a command stands for while this is open."""
        return command

    def on_new_saves(self) -> None:
        """As `Screen.on_new_saves`."""

    def update(self) -> float | None:
        """As `Screen.update`."""
        return None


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
        self.has_used_keys = False
        self.cues: list[Cue] = []
        self.modal: Modal | None = None
        self.notice: Notice | None = None
        self.destination: tuple[Bookmark, str] | None = None
        self.must_look_again = False  # what is on show may no longer be what is stored
        self.storage_failure: StorageFailed | None = None
        self.is_exporting = False
        self.comments = Comments()
        self._has_shown_reward = False
        self._warned: set[str] = set()
        self._tickets = 0
        self._awaiting: dict[int, Callable[[Any], None]] = {}
        self.use_pictures(options.pictures)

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

    def show_reward_if_won(self) -> None:
        if not self._has_shown_reward and rewards.claim(self.saves.store, self.element):
            self._has_shown_reward = True
            self.cues.append(ShowReward())

    def report_fault(self, key: str, error: Exception) -> None:
        """Of a stored play that the rules would not replay."""
        if key not in self._warned:
            self._warned.add(key)
            self.saves.store.report(key, error)
            self.cues.append(SaveFault(error))

    def _warn(self, key: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            self.notify(Words(self).text(key))

    def use_pictures(self, authors: Sequence[Picture]) -> None:
        """Again when an album has come. Old saves know a picture by its address, so they are read anew."""
        built_in = (Picture(each, "") if isinstance(each, str) else each for each in self.host.pictures)
        self.saves = Saves(self.host.storage, self.element, authors, self._warn, self.time_and_chance)
        self.pictures = Offer(
            authors, built_in, self.element.page, self.saves.pictures.url, self.element.picture
        )
        self.picture_loader = Loader(self.pictures, self, self.saves.pictures)

    # Waiting for the host

    def with_saves(self, keys: Iterable[str], then: Callable[[], None]) -> None:
        """Calls back once the host has read these entries, which may be at once."""
        if absent := tuple(key for key in self.saves.stored_as(keys) if self.host.storage.get(key) is None):
            self.cues.append(FetchSaves(self.ticket_for(lambda _: then()), absent))
        else:
            then()

    def run_with_saves(self, job: Iterator[tuple[str, ...]]) -> None:
        """At each `yield` the job waits until the host has stored all that it was given, or has said that it
        cannot, and has read the entries that the job yielded."""
        if (keys := next(job, None)) is not None:
            self.cues.append(FetchSaves(self.ticket_for(lambda _: self.run_with_saves(job)), keys))

    def on_answer(self, ticket: int, answer: object) -> None:
        if then := self._awaiting.pop(ticket, None):
            then(answer)

    def ticket_for(self, then: Callable[[Any], None]) -> int:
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

    def date(self, date: str) -> str:
        """With its year only if that is not this one."""
        year, month, day = dates.parts(date)
        key = "date" if year == dates.parts(self.context.host.today())[0] else "date.year"
        return self.text(key, year=year, name=self.text("months").split()[month - 1], day=day)
