"""Unfinished plays, and the place where the player left off."""

import json
from binascii import crc32
from collections.abc import Callable
from typing import Any

from game.options import Options
from game.play.play import Play, Puzzle
from game.store import Store

MAX_PLAYS = 100
PLAYS = "hand/"  # what the saved format calls them


class SavedPlay:
    """It replaces only the revision that it read or wrote, so another tab with its puzzle keeps its own."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self.name = PLAYS + name
        self._key: str | None = None

    def take(self, restore: Callable[[Any], None], suits: Callable[[Any], bool]) -> bool:
        """Restores the newest revision whose puzzle suits."""
        held = self._store.read(self._store.find(self.name + "#"), lambda data: suits(data["puzzle"]))
        found = next(self._store.read((key for key, suitable in held if suitable), restore), None)
        self._key = found[0] if found else None
        return found is not None

    def write(self, data: object) -> None:
        key = self._store.add(self.name, data)
        if self._key is None:
            self._store.remove(self._store.find(PLAYS)[MAX_PLAYS:])
        self.discard()
        self._key = key

    def discard(self) -> None:
        if self._key:
            self._store.remove([self._key])
        self._key = None


class PlaySaves:
    """What one game keeps under one set of attributes."""

    def __init__(self, store: Store, game: str, options: Options) -> None:
        variant = json.dumps([options.seed, options.board, options.pictures, options.timed, *options.others])
        self.scope = f"{game}/{crc32(variant.encode()):08x}"
        self.current = SavedPlay(store, "")
        self.elapsed = 0.0  # of the current play, when it was last read or written
        self._store = store
        self._place: Puzzle | None = None

    def last_place(self, check: Callable[[Any], Puzzle | None]) -> Puzzle | None:
        found = self._store.newest(f"place/{self.scope}", check)
        return found and found[1]

    def turn_to(self, key: str) -> None:
        self._place = None
        saved = SavedPlay(self._store, f"{self.scope}/{key}")
        if saved.name != self.current.name:
            self.current = saved

    def write(self, play: Play[Any, Any]) -> None:
        if not play.ending:
            self.elapsed = play.elapsed
            self.current.write(play.as_saved())
            self.keep_place(play.puzzle)

    def keep_place(self, puzzle: Puzzle) -> None:
        if puzzle != self._place:
            self._place = puzzle
            self._store.replace(f"place/{self.scope}", puzzle)
