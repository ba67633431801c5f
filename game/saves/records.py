"""The best result for each puzzle."""

from typing import Any, NamedTuple

from game.saves.checks import expect
from game.saves.store import Store, name_of


class Record(NamedTuple):
    """A lower score is better; None is a win that set no score."""

    stars: int
    score: float | None

    def best_with(self, other: "Record") -> "Record":
        scores = [score for score in (self.score, other.score) if score is not None]
        return Record(max(self.stars, other.stars), min(scores, default=None))


def _parse(data: Any) -> tuple[Record, bool]:
    stars, score = expect(data["stars"], int), data["score"]
    if not 0 <= stars <= 3:
        raise ValueError(f"{stars} stars")
    if score is not None:
        expect(score, float)
    return Record(stars, score), bool(data.get("late"))


class Records:
    """One game's, as they stand when this is made. It reads the storage, so it is not for every frame."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._prefix = store, f"record/{game}/"
        self.best: dict[str, Record] = {}  # by the puzzle's key
        self.in_time: set[str] = set()  # the keys with a win that was not late
        for key, (record, is_late) in store.read(store.find(self._prefix), _parse):
            self._note(name_of(key).removeprefix(self._prefix), record, is_late)

    def of(self, key: str) -> Record | None:
        """A record for `level-3` also counts for `level-3/` with any pictures or seed."""
        found = [self.best[each] for each in (key, key.partition("/")[0]) if each in self.best]
        return found[0].best_with(found[-1]) if found else None

    def add(self, key: str, record: Record, is_late: bool = False) -> None:
        """`is_late` is for a daily puzzle that is won after its day."""
        is_better = (best := self.best.get(key)) is None or best.best_with(record) != best
        if is_better or not (is_late or key in self.in_time):
            self._store.add(self._prefix + key, record._asdict() | ({"late": True} if is_late else {}))
            self._note(key, record, is_late)

    def _note(self, key: str, record: Record, is_late: bool) -> None:
        self.best[key] = record.best_with(self.best.get(key, record))
        if not is_late:
            self.in_time.add(key)
