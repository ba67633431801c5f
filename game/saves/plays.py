"""The stored plays. Each is a small head, which leads back through the parts of its log."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game import dates
from game.checks import expect
from game.play.play import Puzzle
from game.saves import version_1
from game.saves.doors import Door, parse_doors
from game.store import Store, name_of, revision_of, stamp_of

HEADS, PARTS, CLOCKS, MARKS = "play/", "log/", "clock/", "mark/"
RESTARTED, DELETED, CARRIED = "restarted", "deleted", "carried"
# How long an entry stays once it is marked so. A carried one is of version 1, and lives on as version 2.
_DAYS_KEPT = {DELETED: 7, CARRIED: 30}
_DAYS_UNLISTED = 7


class SavedPlay(NamedTuple):
    """One revision of a play, less its moves."""

    key: str
    owner: str  # the name of its game
    id: str
    label: str  # what marks and commands call this revision
    puzzle: Puzzle
    date: str  # of the last move
    is_listed: bool  # it has a move or a hint in it
    doors: tuple[Door, ...] = ()
    variant: str | None = None  # of version 1, in place of doors


class Part(NamedTuple):
    key: str
    end: int  # how many moves there are up to its end


class Plays:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._read: dict[str, SavedPlay] = {}  # no entry ever changes

    def head_keys(self, owner: str = "") -> list[str]:
        return self.store.find(f"{HEADS}{owner}/" if owner else HEADS, *version_1.prefixes(owner))

    def each(self, owner: str = "") -> Iterator[SavedPlay]:
        """Those whose head can be read, from the one last moved in."""
        for key in self.head_keys(owner):
            try:
                yield self.head(key)
            except Exception as error:
                self.store.report(key, error)

    def unfinished(self, owner: str) -> Iterator[SavedPlay]:
        """Those that a game may resume unasked."""
        marked = self.marks()
        return (saved for saved in self.each(owner) if saved.label not in marked)

    def head(self, key: str) -> SavedPlay:
        if key not in self._read:
            self._read[key] = _parse_head(key, self.store.data(key))
        return self._read[key]

    def contents(self, saved: SavedPlay) -> tuple[dict[str, Any], list[Part]]:
        """What `Play.restore` takes, and the parts that its moves came from."""
        data = self.store.data(saved.key)
        if saved.variant is not None:
            data = version_1.play(name_of(saved.key), data)[2]
        logs: dict[str, list[Any]] = {}
        key = data.get("before")
        while key is not None:
            if key in logs:
                raise ValueError("a log that goes in a circle")
            part = self.store.data(key)
            logs[key], key = expect(part["moves"], list), part["before"]
        moves: list[Any] = []
        parts = []
        for key in reversed(logs):
            moves += logs[key]
            parts.append(Part(key, len(moves)))
        clock = self.store.newest(clock_name(saved), lambda seconds: expect(seconds, float))
        elapsed = clock[1] if clock else data["elapsed"]
        return {**data, "moves": moves + expect(data["moves"], list), "elapsed": elapsed}, parts

    # Marks are entries of their own, so that setting one makes no play newer, and forks none.

    def marks(self) -> dict[str, set[str]]:
        """By label."""
        found: dict[str, set[str]] = {}
        for key in self.store.find(*(MARKS + mark for mark in (RESTARTED, DELETED, CARRIED))):
            mark, _, label = name_of(key).removeprefix(MARKS).partition("/")
            found.setdefault(label, set()).add(mark)
        return found

    def mark(self, label: str, mark: str) -> None:
        self.store.add(f"{MARKS}{mark}/{label}", None)

    def unmark(self, label: str, mark: str) -> None:
        self.store.remove(self.store.find(f"{MARKS}{mark}/{label}#"))

    def end(self, saved: SavedPlay) -> None:
        if saved.variant is None:
            self.erase(saved.key)
        else:
            self.mark(saved.label, CARRIED)

    def erase(self, key: str) -> None:
        """Two tabs that moved at the same moment have left two heads on one log."""
        store, name = self.store, name_of(key)
        store.remove([key])
        self._read.pop(key, None)
        if name.startswith(HEADS) and not store.find(name + "#"):
            play = name.rpartition("/")[2]
            store.remove(store.find(f"{PARTS}{play}#", f"{CLOCKS}{play}/"))

    def label_of(self, key: str) -> str:
        """Also of one that cannot be read."""
        try:
            return self.head(key).label
        except Exception:
            return revision_of(key)

    def erase_marked(self, mark: str, days: float | None = None) -> None:
        """All that are so marked, or those that have been for so many days."""
        store = self.store
        keys = store.find(f"{MARKS}{mark}/")
        due = [key for key in keys if days is None or store.age(key) > days * dates.DAY_SECONDS]
        labels = {name_of(key).rpartition("/")[2] for key in due}
        for key in self.head_keys() if labels else ():
            if self.label_of(key) in labels:
                self.erase(key)
        store.remove(key for key in store.find(MARKS, CLOCKS) if name_of(key).rpartition("/")[2] in labels)

    def sweep(self) -> None:
        """Nothing goes here that the reader could miss, whatever the device's clock says."""
        for mark, days in _DAYS_KEPT.items():
            self.erase_marked(mark, days)
        for saved in list(self.each()):
            is_old = self.store.age(saved.key) > _DAYS_UNLISTED * dates.DAY_SECONDS
            if is_old and not saved.is_listed and saved.variant is None:
                self.erase(saved.key)

    def erase_outgrown(self) -> None:
        """An import may bring an earlier state of a play that is here, or a later one."""
        later: dict[str, list[SavedPlay]] = {}
        for saved in list(self.each()):
            if any(self._has_outgrown(other, saved) for other in later.get(saved.id, ())):
                self.erase(saved.key)
            elif saved.variant is None:
                later.setdefault(saved.id, []).append(saved)

    def _has_outgrown(self, later: SavedPlay, earlier: SavedPlay) -> bool:
        try:
            new, old = (self.contents(saved)[0] for saved in (later, earlier))
            return bool(new["moves"][: len(old["moves"])] == old["moves"] and new["hints"] >= old["hints"])
        except Exception:
            return False


def clock_name(saved: SavedPlay) -> str:
    return f"{CLOCKS}{saved.id}/{saved.label}"


def _parse_head(key: str, data: Any) -> SavedPlay:
    name = name_of(key)
    if name.startswith(HEADS):
        owner, _, play = name.removeprefix(HEADS).rpartition("/")
        if not dates.is_date(data["date"]):
            raise ValueError("no such date")
        puzzle, doors = expect(data["puzzle"], dict), parse_doors(data["doors"])
        is_listed = bool(data["moves"] or data["before"] or data["hints"])
        return SavedPlay(key, owner, play, revision_of(key), puzzle, data["date"], is_listed, doors)
    owner, variant, data = version_1.play(name, data)
    label, date = version_1.label(name, data), dates.date_of(stamp_of(key) // 1000 // dates.DAY_SECONDS)
    is_listed = bool(data["moves"] or data["hints"]) or owner == version_1.DRAFTS_OWNER
    return SavedPlay(key, owner, label, label, data["puzzle"], date, is_listed, variant=variant)
