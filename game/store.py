"""Versioned entries over a host's storage.

No key is ever written twice. Each save is a new revision, `NAME#TIME-TOKEN`, and a writer deletes
only revisions that it has seen. So two tabs need no lock, and importing is a union.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from game.host import Storage
from game.time_and_chance import REAL, TimeAndChance

VERSION = 1
MAX_EXPORT = 20_000_000
_FORMAT = "lightplay-progress"
_ASIDE = "aside/"

# What reading JSON of the wrong shape can raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)

T = TypeVar("T")


class ImportRefusedError(ValueError):
    """The argument is the key of the text that says why."""


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


def name_of(key: str) -> str:
    return key.rpartition("#")[0]


def revision_of(key: str) -> str:
    return key.rpartition("#")[2]


def _is_entry(key: str, text: object) -> bool:
    """A key without its time would sort as the newest for ever."""
    return bool(name_of(key)) and revision_of(key)[:13].isdecimal() and isinstance(text, str)


class Store:
    def __init__(
        self, storage: Storage, warn: Callable[[str], None], time_and_chance: TimeAndChance = REAL
    ) -> None:
        self._storage = storage
        self._warn = warn
        self._wall_clock, _, self._random_bytes = time_and_chance

    def find(self, prefix: str) -> list[str]:
        """The keys that start so, newest first."""
        keys = self._storage.keys()
        return sorted((key for key in keys if key.startswith(prefix)), key=revision_of, reverse=True)

    def read(self, keys: Iterable[str], parse: Callable[[Any], T]) -> Iterator[tuple[str, T]]:
        """Each entry that `parse` accepts. Damaged ones are set aside, and newer ones left alone."""
        for key in keys:
            text = self._storage.get(key)
            if text is None:
                continue
            try:
                entry = json.loads(text, parse_constant=_refuse_constant)
                if entry["version"] > VERSION:
                    self._warn("save.newer")
                    continue
                value = parse(entry["data"])
            except DAMAGE:
                self._storage.put(_ASIDE + key, text)
                self._storage.delete(key)
                self._warn("save.damaged")
            else:
                yield key, value

    def newest(self, name: str, parse: Callable[[Any], T]) -> tuple[str, T] | None:
        return next(self.read(self.find(name + "#"), parse), None)

    def add(self, name: str, data: object) -> str:
        stamps = (revision_of(key)[:13] for key in self.find(name + "#"))
        # Later than every revision so far, even if the device's clock was put back.
        stamp = max([int(self._wall_clock() * 1000), *(int(s) + 1 for s in stamps if s.isdecimal())])
        key = f"{name}#{stamp:013d}-{self._random_bytes(4).hex()}"
        self._storage.put(key, json.dumps({"version": VERSION, "data": data}, separators=(",", ":")))
        return key

    def replace(self, name: str, data: object) -> None:
        """For values of which only the last matters."""
        older = self.find(name + "#")
        self.add(name, data)
        self.remove(older)

    def remove(self, keys: Iterable[str]) -> None:
        for key, _ in list(self.read(keys, lambda data: data)):
            self._storage.delete(key)

    def mentions(self, prefix: str, word: str) -> bool:
        return any(word in (self._storage.get(key) or "") for key in self.find(prefix))

    def export(self) -> str:
        entries = {key: self._storage.get(key) for key in sorted(self.find(""))}
        return json.dumps({"format": _FORMAT, "version": VERSION, "entries": entries}, indent=1)

    def merge(self, exported: str) -> None:
        """Add the exported entries that are missing here. Nothing is replaced."""
        if len(exported) > MAX_EXPORT:
            raise ImportRefusedError("import.large")
        try:
            file = json.loads(exported.lstrip("\ufeff"))
            ours, newer = file["format"] == _FORMAT, file["version"] > VERSION
            entries = {} if newer else dict(file["entries"].items())
        except DAMAGE:
            raise ImportRefusedError("import.foreign") from None
        if not ours or not all(_is_entry(key, text) for key, text in entries.items()):
            raise ImportRefusedError("import.foreign")
        if newer:
            raise ImportRefusedError("import.newer")
        for key, text in entries.items():
            if self._storage.get(key) is None:
                self._storage.put(key, text)
