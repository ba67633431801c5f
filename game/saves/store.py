"""Versioned entries over a host's storage.

No key is ever written twice. Each save is a new revision, `NAME#TIME-TOKEN`, and a writer deletes
only revisions that it has seen. So two tabs need no lock, and importing is a union.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from game.host import Storage
from game.system.hashing import compact
from game.system.time_and_chance import REAL, TimeAndChance

VERSION = 4
_TOLD = "mark/told/"

T = TypeVar("T")


class NotAtHandError(LookupError):
    """The storage does not give the entry now."""


class NewerError(ValueError):
    """A later version wrote the entry."""


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)


def name_of(key: str) -> str:
    return key.rpartition("#")[0]


def revision_of(key: str) -> str:
    return key.rpartition("#")[2]


def stamp_of(key: str) -> int:
    """In milliseconds since 1970."""
    digits = revision_of(key)[:13]
    return int(digits) if digits.isdecimal() else 0


class Store:
    def __init__(
        self, storage: Storage, warn: Callable[[str], None], time_and_chance: TimeAndChance = REAL
    ) -> None:
        self.storage = storage
        self._warn = warn
        self._wall_clock, _, self._random_bytes = time_and_chance

    def token(self) -> str:
        return self._random_bytes(4).hex()

    def age(self, key: str) -> float:
        """In seconds."""
        return self._wall_clock() - stamp_of(key) / 1000

    def find(self, *prefixes: str) -> list[str]:
        """The keys that start so, newest first."""
        keys = self.storage.keys()
        return sorted((key for key in keys if key.startswith(prefixes)), key=revision_of, reverse=True)

    def has(self, *keys: str) -> bool:
        return set(self.storage.keys()).issuperset(keys)

    def data(self, key: str) -> Any:
        text = self.storage.get(key)
        if text is None:
            raise NotAtHandError(key)
        entry = _DECODER.decode(text)
        if entry["version"] > VERSION:
            raise NewerError(key)
        return entry["data"]

    def read(self, keys: Iterable[str], parse: Callable[[Any], T]) -> Iterator[tuple[str, T]]:
        """Each entry that `parse` accepts. The others are left as they are."""
        for key in keys:
            try:
                value = parse(self.data(key))
            except Exception as error:
                self.report(key, error)
            else:
                yield key, value

    def report(self, key: str, error: Exception) -> None:
        """Tells the reader of an entry that did not open. Of damage, which lasts, they hear only once."""
        if not self.has(key):
            return
        if isinstance(error, NewerError | NotAtHandError):
            self._warn("save.newer" if isinstance(error, NewerError) else "save.unread")
        elif not self.find(told := _TOLD + revision_of(key)):
            self.add(told, None)
            self._warn("save.damaged")

    def newest(self, name: str, parse: Callable[[Any], T]) -> tuple[str, T] | None:
        return next(self.read(self.find(name + "#"), parse), None)

    def add(self, name: str, data: object, after: Iterable[str] = ()) -> str:
        """The new key is later than the keys `after`, even if the device's clock was put back."""
        stamp = max([int(self._wall_clock() * 1000), *(stamp_of(key) + 1 for key in after)])
        return self._put(name, stamp, data)

    def rewrite(self, key: str, data: object) -> None:
        """Changes an entry without making it newer."""
        self._put(name_of(key), stamp_of(key), data)
        self.remove([key])

    def _put(self, name: str, stamp: int, data: object) -> str:
        key = f"{name}#{stamp:013d}-{self.token()}"
        self.storage.put(key, compact({"version": VERSION, "data": data}))
        return key

    def replace(self, name: str, data: object, after: Iterable[str] = ()) -> str:
        """For values of which only the last matters. A revision that cannot be read stays."""
        older = self.find(name + "#")
        added = self.add(name, data, [*older[:1], *after])
        self.remove([key for key, _ in self.read(older, lambda data: data)])
        return added

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            self.storage.delete(key)
