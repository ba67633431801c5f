"""The stored plays. Each is a small head, which leads back through the parts of its log."""

from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from game.element.challenge import Rival, parse_rival
from game.saves.checks import Json, expect
from game.saves.rewards import Origin, parse_origin
from game.saves.store import Store, name_of, revision_of, stamp_of
from game.system import dates
from game.system.hashing import digest

HEADS, PARTS, CLOCKS, MARKS, WON = "play/", "log/", "clock/", "mark/", "won/"
RESTARTED, DELETED = "restarted", "deleted"
_WEEK = 7 * dates.DAY_SECONDS


class SavedPlay(NamedTuple):
    """One revision of a play, less its moves."""

    key: str
    screen: str
    id: str
    puzzle: Json
    date: str  # of the last move
    is_listed: bool  # it has a move or a hint in it
    rival: Rival | None
    origin: Origin | None
    began: str  # the date on which it was dealt
    is_hinted: bool

    @property
    def clock_name(self) -> str:
        return f"{CLOCKS}{self.id}/{revision_of(self.key)}"


class Part(NamedTuple):
    key: str
    end: int  # how many moves there are up to its end


class Plays:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._read: dict[str, SavedPlay] = {}  # no entry ever changes

    def each(self, screen: str = "") -> Iterator[SavedPlay]:
        """Those whose head can be read, from the one last moved in."""
        for key in self.store.find(f"{HEADS}{screen}/" if screen else HEADS):
            try:
                yield self.head(key)
            except Exception as error:
                self.store.report(key, error)

    def head(self, key: str, just_written: Json | None = None) -> SavedPlay:
        if key not in self._read:
            data = just_written or self.store.data(key)
            _, screen, play = name_of(key).split("/")
            if not dates.is_date(data["date"]):
                raise ValueError("no such date")
            is_listed = bool(data["moves"] or data["before"] or data["hints"])
            rival = parse_rival(data["rival"]) if data.get("rival") else None
            origin = parse_origin(data["origin"]) if data.get("origin") else None
            puzzle, began = expect(data["puzzle"], dict), expect(data.get("began", data["date"]), str)
            self._read[key] = SavedPlay(
                key, screen, play, puzzle, data["date"], is_listed, rival, origin, began, bool(data["hints"])
            )
        return self._read[key]

    def contents(self, saved: SavedPlay) -> tuple[Json, list[Part]]:
        """The head with all its moves, and the parts that they came from."""
        data = self.store.data(saved.key)
        logs: dict[str, list[Any]] = {}
        key = data["before"]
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
        elapsed = self.clock(saved) or data["elapsed"]
        return {**data, "moves": moves + expect(data["moves"], list), "elapsed": elapsed}, parts

    def clock(self, saved: SavedPlay) -> float:
        """Its seconds, if they have run on since its head was written, and else 0."""
        found = self.store.newest(saved.clock_name, lambda seconds: expect(seconds, float))
        return found[1] if found else 0.0

    # Marks are entries of their own, so that setting one makes no play newer, and forks none.

    def marked(self, mark: str) -> dict[str, str]:
        """The key of each such mark, by the revision of the head that bears it."""
        return {name_of(key).rpartition("/")[2]: key for key in self.store.find(f"{MARKS}{mark}/")}

    def pictures(self) -> list[str]:
        """The names of those that the plays show."""
        return [str(saved.puzzle.get("picture")) for saved in self.each()]

    def has_listed(self) -> bool:
        """Whether the shelf would show any. It shows those that cannot be read too."""
        unlisted = 0
        for saved in self.each():
            if saved.is_listed:
                return True
            unlisted += 1
        return unlisted < len(self.store.find(HEADS))

    def set_aside(self) -> set[str]:
        """The revisions that were restarted or deleted."""
        return {*self.marked(RESTARTED), *self.marked(DELETED)}

    def unfinished(self, screens: Container[str]) -> Iterator[SavedPlay]:
        set_aside = self.set_aside()
        listed = (saved for saved in self.each() if saved.is_listed and saved.screen in screens)
        return (saved for saved in listed if revision_of(saved.key) not in set_aside)

    def mark(self, key: str, mark: str) -> None:
        self.store.add(f"{MARKS}{mark}/{revision_of(key)}", None)

    def unmark(self, key: str, mark: str) -> None:
        self.store.remove(self.store.find(f"{MARKS}{mark}/{revision_of(key)}#"))

    # A play that is won is erased. `won/PUZZLE/ID` tells that to the bookmarks and backups which hold it.

    def mark_won(self, screen: str, puzzle_key: str, play: str) -> None:
        self.store.add(f"{WON}{digest(screen + puzzle_key)}/{play}", None, after=self.store.find(HEADS)[:1])

    def was_won(self, play: str | None) -> bool:
        return bool(play) and any(f"/{play}#" in key for key in self.store.find(WON))

    def since_last_win(self, screen: str, puzzle_key: str, plays: list[SavedPlay]) -> list[SavedPlay]:
        last = max(map(stamp_of, self.store.find(f"{WON}{digest(screen + puzzle_key)}/")), default=0)
        return [saved for saved in plays if stamp_of(saved.key) > last]

    def erase(self, key: str) -> None:
        """Two tabs that moved at the same moment have left two heads on one log."""
        store, name, ending = self.store, name_of(key), f"/{revision_of(key)}#"
        store.remove([key, *(each for each in store.find(CLOCKS, MARKS) if ending in each)])
        self._read.pop(key, None)
        if not store.find(name + "#"):
            play = name.rpartition("/")[2]
            store.remove(store.find(f"{PARTS}{play}#", f"{CLOCKS}{play}/"))

    def erase_expired(self) -> None:
        """What was deleted a week ago, and deals of that age in which no move was made."""
        store, deleted = self.store, self.marked(DELETED)
        unlisted = {saved.key for saved in self.each() if not saved.is_listed}
        for key in store.find(HEADS):
            since = key if key in unlisted else deleted.get(revision_of(key))
            if since and store.age(since) > _WEEK:
                self.erase(key)

    def erase_outgrown(self) -> None:
        """An import may bring an earlier or a later state of a play that is here, or that was won."""
        later: dict[str, list[SavedPlay]] = {}
        won = {name_of(key).rpartition("/")[2] for key in self.store.find(WON)}
        for saved in list(self.each()):
            if saved.id in won or any(self._has_outgrown(other, saved) for other in later.get(saved.id, ())):
                self.erase(saved.key)
            else:
                later.setdefault(saved.id, []).append(saved)

    def _has_outgrown(self, later: SavedPlay, earlier: SavedPlay) -> bool:
        try:
            new, old = (self.contents(saved)[0] for saved in (later, earlier))
            return bool(new["moves"][: len(old["moves"])] == old["moves"] and new["hints"] >= old["hints"])
        except Exception:
            return False
