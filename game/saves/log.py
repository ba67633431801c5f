"""Writes one play. A move costs a new head, and now and then a part: never the whole history."""

from game.saves.checks import Json
from game.saves.plays import HEADS, PARTS, Part, Plays, SavedPlay
from game.system.hashing import compact

_TAIL_BYTES = 700  # of moves that a head holds itself, and so writes again with each move


class Log:
    def __init__(
        self, plays: Plays, screen: str, saved: SavedPlay | None = None, parts: list[Part] | None = None
    ) -> None:
        self.saved = saved  # the revision that was last read or written here
        self._plays, self._store, self._screen = plays, plays.store, screen
        self._parts = parts or []

    @property
    def is_stored(self) -> bool:
        """False once another tab has moved on from this revision, or the storage was cleared."""
        return self.saved is not None and self._store.has(self.saved.key)

    @property
    def lacks_parts(self) -> bool:
        return not self._store.has(*(part.key for part in self._parts))

    def write(self, play: Json, unchanged: int) -> None:
        """So many of its first moves are as they were last written.
        The head comes after its parts and before any deletion, so that the writing can stop anywhere."""
        store, moves, old = self._store, play["moves"], self.saved if self.is_stored else None
        play_id = old.id if old else store.token() + store.token()
        parts = (
            [part for part in self._parts if part.end <= unchanged] if old and not self.lacks_parts else []
        )
        before, start = parts[-1] if parts else (None, 0)
        size = 0
        for end, move in enumerate(moves[start:], start + 1):
            if (size := size + len(compact(move))) > _TAIL_BYTES:
                before = store.add(PARTS + play_id, {"before": before, "moves": moves[start:end]})
                parts.append(Part(before, end))
                start, size = end, 0
        head = play | {"moves": moves[start:], "before": before}
        key = store.add(f"{HEADS}{self._screen}/{play_id}", head, after=store.find(HEADS)[:1])
        self.saved, self._parts = self._plays.head(key, head), parts
        if old:
            self._plays.erase(old.key)

    def write_clock(self, elapsed: float) -> None:
        """Apart from the head, since time that passes makes no play newer."""
        if self.saved and self.is_stored:
            self._store.replace(self.saved.clock_name, round(elapsed, 3))

    def erase(self) -> None:
        if self.saved and self.is_stored:
            self._plays.erase(self.saved.key)
        self.saved, self._parts = None, []
