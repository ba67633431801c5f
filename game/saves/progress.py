"""All that is kept for a reader, as one element sees it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from game.element.attributes import Options
from game.host import Storage
from game.pictures.picture import Picture
from game.saves.bookmarks import Bookmark, Bookmarks, wipe_from_bookmarks
from game.saves.checks import expect
from game.saves.legacy import Upgraded
from game.saves.pictures import SavedPictures
from game.saves.plays import Plays
from game.saves.records import Records
from game.saves.results import Results
from game.saves.store import Store
from game.system.hashing import compact, digest
from game.system.time_and_chance import TimeAndChance

Setting = TypeVar("Setting", bool, int, str)


class Saves:
    def __init__(
        self,
        storage: Storage,
        options: Options,
        pictures: Sequence[Picture],
        warn: Callable[[str], None],
        time_and_chance: TimeAndChance,
    ) -> None:
        self._upgraded = Upgraded(storage, options, pictures)
        self.store = Store(self._upgraded, warn, time_and_chance)
        self.plays, self.pictures = Plays(self.store), SavedPictures(self.store)
        self.bookmarks = Bookmarks(self.store, options)
        self._settings: dict[str, Any] = {}

    def reread(self) -> None:
        """After entries have come from elsewhere."""
        self._settings.clear()
        self._upgraded.refresh()

    def stored_as(self, keys: Iterable[str]) -> list[str]:
        """The keys by which the host knows these entries."""
        return [self._upgraded.stored_as(key) for key in keys]

    def bookmark(self, screen: str) -> Bookmark:
        return self.bookmarks.place(screen) or self._upgraded.bookmark(self.plays, screen) or Bookmark(screen)

    def begin_visit(self, link: str) -> None:
        """From now on the bookmark is the link's, and no post's."""
        self.bookmarks = Bookmarks(self.store, Options(name=digest(link), spot=digest(link)))

    def setting(self, name: str, default: Setting) -> Setting:
        if name not in self._settings:
            found = self.store.newest(f"setting/{name}", lambda data: expect(data, type(default)))
            self._settings[name] = found[1] if found else default
        return expect(self._settings[name], type(default))

    def change_setting(self, name: str, value: Setting) -> None:
        self._settings[name] = value
        self.store.replace(f"setting/{name}", value)

    def records(self, game: str) -> Records:
        return Records(self.store, game)

    def results(self, game: str) -> Results:
        return Results(self.store, game)

    def erase_for_good(self, keys: set[str]) -> None:
        """These plays, with the reader's photos and drafts that only they hold."""
        erased = [saved for saved in self.plays.each() if saved.key in keys]
        for key in keys:
            self.plays.erase(key)
        for saved in erased:
            if "." in saved.screen:  # an editor's, whose puzzle may be a copy of the reader's own work
                wipe_from_bookmarks(self.store, compact(saved.id))
        self.pictures.erase_photos(str(saved.puzzle.get("picture")) for saved in erased)

    def erase_expired(self) -> None:
        self.plays.erase_expired()
        self.pictures.erase_unused()
