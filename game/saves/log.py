"""Writes one play. A move costs a new head, and now and then a part: never the whole history."""

from typing import Any

from game.play.play import Play
from game.saves.doors import Door
from game.saves.places import PLACES
from game.saves.plays import CARRIED, CLOCKS, HEADS, MARKS, PARTS, Part, Plays, SavedPlay, clock_name
from game.store import compact

_TAIL_BYTES = 700  # of moves that a head holds itself, and so writes again with each move


class Log:
    def __init__(
        self, plays: Plays, owner: str, saved: SavedPlay | None = None, parts: list[Part] | None = None
    ) -> None:
        self.saved = saved  # the revision that was last read or written here
        self._plays, self._store, self._owner = plays, plays.store, owner
        self._parts = parts or []

    @property
    def is_stored(self) -> bool:
        """False once another tab has moved on from this revision, or the storage was cleared."""
        return self.saved is not None and self.saved.key in set(self._store.storage.keys())

    @property
    def lacks_parts(self) -> bool:
        return not set(self._store.storage.keys()).issuperset(part.key for part in self._parts)

    def write(self, play: Play[Any, Any], doors: tuple[Door, ...], date: str) -> None:
        """The head comes after its parts and before any deletion, so that it can stop anywhere."""
        store, history, old = self._store, play.history, self.saved
        goes_on = old and old.variant is None and self.is_stored
        play_id = old.id if old and goes_on else store.token() + store.token()
        usable = self._parts if goes_on and not self.lacks_parts else []
        parts = [part for part in usable if part.end <= history.unchanged]
        before, start = parts[-1] if parts else (None, 0)
        size = 0
        for end, move in enumerate(history.moves[start:], start + 1):
            if (size := size + len(compact(move))) > _TAIL_BYTES:
                before = store.add(PARTS + play_id, {"before": before, "moves": history.moves[start:end]})
                parts.append(Part(before, end))
                start, size = end, 0
        head = {
            **play.as_saved(),
            "moves": history.moves[start:],
            "before": before,
            "doors": doors,
            "date": date,
        }
        latest = [*self._plays.head_keys(self._owner)[:1], *store.find(PLACES)[:1]]
        key = store.add(f"{HEADS}{self._owner}/{play_id}", head, after=latest)
        self.saved, self._parts, history.unchanged = self._plays.head(key), parts, len(history.moves)
        if old and goes_on:
            self._plays.erase(old.key)
            store.remove(key for key in store.find(CLOCKS, MARKS) if f"/{old.label}#" in key)
        elif old and old.variant is not None:
            self._plays.mark(old.label, CARRIED)

    def write_clock(self, elapsed: float) -> None:
        """Apart from the head, since time that passes makes no play newer."""
        if self.saved and self.is_stored:
            self._store.replace(clock_name(self.saved), round(elapsed, 3))

    def end(self) -> None:
        if self.saved and self.is_stored:
            self._plays.end(self.saved)
        self.saved, self._parts = None, []
