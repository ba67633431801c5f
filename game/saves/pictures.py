"""Keeps what a play's picture needs, for as long as any play uses it.

A picture's name is `builtin:NAME`, `photo/ID` for the reader's own, or `link:ID:SEED` for a URL of the
`pictures` attribute. A play thus holds no URL, and an imported one cannot make the page fetch anything.
"""

from typing import Any

from game.checks import expect
from game.saves import version_1
from game.saves.places import PLACES
from game.saves.plays import HEADS
from game.store import Store, digest, name_of

# Version 1 deletes each `photo/` that none of its own plays uses, so these go by another name.
PHOTOS, LINKS = "image/", "link/"
SOLVED = "solved/"
_SOLVED_PHOTOS = 12  # the latest of them are kept for the gallery, though no play uses them


def _parse_photo(data: Any) -> str:
    url = expect(data, str)
    if not url.startswith("data:image/"):
        raise ValueError("not a photo")
    return url


def _id_of(name: str) -> str:
    return name.rpartition("/")[2]


def without_seed(name: str) -> str:
    return ":".join(name.split(":")[:2])


class Pictures:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_play: dict[str, str] = {}  # one entry's data by its name, should the storage lose it

    def add_photo(self, data_url: str) -> str:
        entry = PHOTOS + digest(data_url)
        self.sweep()
        self._store.replace(entry, data_url)
        return f"photo/{_id_of(entry)}"

    def photos(self) -> list[str]:
        """Their names, the newest first."""
        self.sweep()
        keys = self._store.find(PHOTOS, version_1.PHOTOS)
        return list(dict.fromkeys(f"photo/{_id_of(name_of(key))}" for key in keys))

    def mark_solved(self, name: str) -> None:
        self._store.replace(SOLVED + without_seed(name), None)

    def solved(self) -> set[str]:
        """Their names, `without_seed`."""
        return {name_of(key).removeprefix(SOLVED) for key in self._store.find(SOLVED)}

    def forget_solved_photos(self) -> None:
        self._store.remove(self._store.find(SOLVED + "photo/"))

    def photo_keys(self, name: str) -> list[str]:
        return self._store.find(*(f"{kind}{_id_of(name)}#" for kind in (PHOTOS, version_1.PHOTOS)))

    def photo(self, name: str) -> str | None:
        found = next(self._store.read(self.photo_keys(name), _parse_photo), None)
        return found[1] if found else self._in_play.get(PHOTOS + _id_of(name))

    def link(self, link_id: str) -> str | None:
        found = self._store.newest(LINKS + link_id, lambda data: expect(data, str))
        return found and found[1]

    def hold_photo(self, name: str, data_url: str) -> None:
        self._in_play = {PHOTOS + _id_of(name): data_url}

    def hold_link(self, link_id: str, url: str) -> None:
        """So that the play also opens in a post that does not list the URL."""
        self._in_play = {LINKS + link_id: url}

    def keep(self, name: str) -> None:
        """Stores this picture, if it is the one held and is not stored."""
        for entry, data in self._in_play.items():
            if _id_of(entry) in name and not self._store.find(entry + "#"):
                self._store.add(entry, data)

    def sweep(self) -> None:
        store = self._store
        keys = store.find(PHOTOS, LINKS, version_1.PHOTOS)
        users = store.find(HEADS, PLACES, version_1.PLAYS, version_1.PLACES) if keys else []
        unused = {_id_of(name_of(key)) for key in keys}
        unused -= {_id_of(name_of(key)) for key in store.find(SOLVED + "photo/")[:_SOLVED_PHOTOS]}
        for user in users:
            if (text := store.storage.get(user)) is None:  # there is no telling what it uses
                return
            unused = {each for each in unused if each not in text}
        store.remove(key for key in keys if _id_of(name_of(key)) in unused)
