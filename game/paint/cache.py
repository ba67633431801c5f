"""Sprites that are kept while there is room, since wasm memory never shrinks."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Cache(Generic[Key, Value]):
    """Past `room` pixels, it forgets what was used longest ago."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: dict[Key, tuple[Value, int]] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._kept

    def get(self, key: Key) -> Value | None:
        if (found := self._kept.pop(key, None)) is None:
            return None
        self._kept[key] = found
        return found[0]

    def forget(self, is_useless: Callable[[Key], bool]) -> None:
        for key in list(filter(is_useless, self._kept)):
            self._room += self._kept.pop(key)[1]

    def put(self, key: Key, value: Value, pixels: int) -> Value:
        self._room += self._kept.pop(key, (value, 0))[1] - pixels
        while self._room < 0 and self._kept:
            self._room += self._kept.pop(next(iter(self._kept)))[1]
        self._kept[key] = value, pixels
        return value
