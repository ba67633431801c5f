"""The entries about pictures: the reader's photos, the URLs of an author's, and which were solved."""

from collections.abc import Iterable
from typing import Any

from game.pictures import names
from game.pictures.names import without_seed
from game.saves.bookmarks import BOOKMARKS, wipe_from_bookmarks
from game.saves.checks import expect
from game.saves.plays import HEADS
from game.saves.store import Store, name_of
from game.system.hashing import digest

PHOTOS, URLS, SOLVED, OPENED = "image/", "link/", "solved/", "opened/"
_SOLVED_PHOTO = SOLVED + names.photo("")
_KEPT_SOLVED = 12  # the latest solved photos are kept for the gallery, though no play uses them


def _parse_photo(data: Any) -> str:
    if not expect(data, str).startswith("data:image/"):
        raise ValueError("not a photo")
    return str(data)


def _parse_solve(data: Any) -> tuple[int, int]:
    """Up to format 3 the entry was empty."""
    count, seconds = data or (0, 0)
    return expect(count, int), expect(seconds, int)


def _id_of(key: str) -> str:
    return name_of(key).rpartition("/")[2]


class SavedPictures:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add_photo(self, data_url: str) -> str:
        """Gives its name."""
        self.erase_unused()
        older = self.photo_keys(name := names.photo(digest(data_url)))
        self._store.add(PHOTOS + names.id_of(name), data_url, after=older)
        self._store.remove(older)
        return name

    def photos(self) -> list[str]:
        """Their names, the newest first."""
        self.erase_unused()
        return list(dict.fromkeys(names.photo(_id_of(key)) for key in self._store.find(PHOTOS)))

    def photo_keys(self, name: str) -> list[str]:
        return self._store.find(f"{PHOTOS}{names.id_of(name)}#")

    def photo(self, name: str) -> str | None:
        return next((data for _, data in self._store.read(self.photo_keys(name), _parse_photo)), None)

    def keep_photo(self, name: str, data_url: str) -> None:
        if not self.photo_keys(name):
            self._store.add(PHOTOS + names.id_of(name), data_url)

    def url(self, picture_id: str) -> str | None:
        found = self._store.newest(URLS + picture_id, lambda data: expect(data, str))
        return found and found[1]

    def keep_url(self, picture_id: str, url: str) -> None:
        """So that the play also opens in a post that does not list the picture."""
        if self.url(picture_id) != url:
            self._store.replace(URLS + picture_id, url)

    def mark_solved(self, name: str, count: int, seconds: float) -> None:
        """The wall shows the solve with the most pieces, and of those the quickest."""
        entry = SOLVED + without_seed(name)
        earlier = (solve for _, solve in self._store.read(self._store.find(entry + "#"), _parse_solve))
        self._store.replace(
            entry, max((count, int(seconds)), *earlier, (0, 0), key=lambda each: (each[0], -each[1]))
        )

    def solved(self) -> set[str]:
        """Their names, `without_seed`."""
        return {name_of(key).removeprefix(SOLVED) for key in self._store.find(SOLVED)}

    def mark_opened(self, date: str, album: str, name: str) -> None:
        """A daily puzzle, with its picture."""
        if name and (album, without_seed(name)) not in self.opened_on(date):
            self._store.add(f"{OPENED}{date}/{album}/{without_seed(name)}", None)

    def opened_on(self, date: str) -> list[tuple[str, str]]:
        """Each album and picture, the first to be opened first."""
        keys = reversed(self._store.find(prefix := f"{OPENED}{date}/"))
        return [name_of(key).removeprefix(prefix).partition("/")[::2] for key in keys]

    def forget_solved_photos(self) -> None:
        solved = self._store.find(_SOLVED_PHOTO)
        self._store.remove(solved)
        self.erase_photos(names.photo(_id_of(key)) for key in solved)

    def erase_photos(self, pictures: Iterable[str]) -> None:
        """Those of them that no play shows and New puzzle does not offer, though a board may show them."""
        ids = {names.id_of(name) for name in pictures if names.is_photo(name)}
        for photo_id in self._unused(ids, HEADS):
            wipe_from_bookmarks(self._store, names.photo(photo_id))
        self.erase_unused()

    def erase_unused(self) -> None:
        """The photos that no play or bookmark shows."""
        keys = self._store.find(PHOTOS)
        unused = self._unused({_id_of(key) for key in keys}, HEADS, BOOKMARKS)
        self._store.remove(key for key in keys if _id_of(key) in unused)

    def _unused(self, ids: set[str], *users: str) -> set[str]:
        store = self._store
        unused = ids - {_id_of(key) for key in store.find(_SOLVED_PHOTO)[:_KEPT_SOLVED]}
        for user in store.find(*users) if unused else ():
            if (text := store.storage.get(user)) is None:  # there is no telling what it uses
                return set()
            unused = {each for each in unused if each not in text}
        return unused
