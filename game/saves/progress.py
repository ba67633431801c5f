"""All that is kept for a reader: settings and records, and the way to their plays and pictures."""

from typing import Any, NamedTuple, TypeVar

from game.checks import expect
from game.saves import export
from game.saves.pictures import Pictures
from game.saves.plays import Plays
from game.store import Store, name_of

REWARDS = "reward/"  # a page looks for these itself, before any game runs

Setting = TypeVar("Setting", bool, int, str)


class Record(NamedTuple):
    """The best of a puzzle's wins. A lower score is better; None is a win that set no score."""

    stars: int
    score: float | None

    def best_with(self, other: "Record") -> "Record":
        scores = [score for score in (self.score, other.score) if score is not None]
        return Record(max(self.stars, other.stars), min(scores, default=None))


def _parse_record(data: Any) -> Record:
    stars, score = expect(data["stars"], int), data["score"]
    if not 0 <= stars <= 3:
        raise ValueError(f"{stars} stars")
    if score is not None:
        expect(score, float)
    return Record(stars, score)


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.plays = Plays(store)
        self.pictures = Pictures(store)
        self._settings: dict[str, Any] = {}

    def setting(self, name: str, default: Setting) -> Setting:
        if name not in self._settings:
            found = self.store.newest(f"setting/{name}", lambda data: expect(data, type(default)))
            self._settings[name] = found[1] if found else default
        return expect(self._settings[name], type(default))

    def change_setting(self, name: str, value: Setting) -> None:
        self._settings[name] = value
        self.store.replace(f"setting/{name}", value)

    def reread(self) -> None:
        self._settings.clear()

    def records(self, game: str) -> dict[str, Record]:
        """By puzzle key. It reads the storage, so it is not for every frame."""
        prefix = f"record/{game}/"
        best: dict[str, Record] = {}
        for key, record in self.store.read(self.store.find(prefix), _parse_record):
            puzzle = name_of(key).removeprefix(prefix)
            best[puzzle] = record.best_with(best.get(puzzle, record))
        return best

    def won_in_time(self, game: str) -> set[str]:
        """The keys of the puzzles with a win that was not late."""
        prefix = f"record/{game}/"
        wins = self.store.read(self.store.find(prefix), lambda data: not data.get("late"))
        return {name_of(key).removeprefix(prefix) for key, in_time in wins if in_time}

    def add_record(self, game: str, puzzle: str, record: Record, late: bool = False) -> None:
        """`late` is for a daily puzzle that is won after its day."""
        best = self.records(game).get(puzzle)
        if best is None or best.best_with(record) != best:
            self.store.add(f"record/{game}/{puzzle}", record._asdict() | ({"late": True} if late else {}))

    def has_reward(self, name: str) -> bool:
        return bool(self.store.find(f"{REWARDS}{name}#"))

    def add_reward(self, name: str) -> None:
        if not self.has_reward(name):
            self.store.add(REWARDS + name, None)

    def add_photo(self, data_url: str) -> str:
        """Keep a photo and return its name. Earlier photos go once no play or place uses them."""
        return self.pictures.add_photo(data_url)

    def photo(self, name: str) -> str | None:
        return self.pictures.photo(name)

    def merge(self, exported: str) -> None:
        export.merge(self.store, exported)
        self.plays.erase_outgrown()
        self.reread()
