"""What lasts beyond a play: settings, records and photos."""

from binascii import crc32
from typing import Any, NamedTuple, TypeVar

from game.checks import expect
from game.saves.plays import PLAYS
from game.store import Store, name_of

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


def _parse_photo(data: Any) -> str:
    url = expect(data, str)
    # An imported file must not make the page fetch an address of its choosing.
    if not url.startswith("data:image/"):
        raise ValueError("not a photo")
    return url


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._settings: dict[str, Any] = {}

    def setting(self, name: str, default: Setting) -> Setting:
        if name not in self._settings:
            found = self.store.newest(f"setting/{name}", lambda data: expect(data, type(default)))
            self._settings[name] = found[1] if found else default
        return expect(self._settings[name], type(default))

    def change_setting(self, name: str, value: Setting) -> None:
        self._settings[name] = value
        self.store.replace(f"setting/{name}", value)

    def records(self, game: str) -> dict[str, Record]:
        """By puzzle key. It reads the storage, so it is not for every frame."""
        prefix = f"record/{game}/"
        best: dict[str, Record] = {}
        for key, record in self.store.read(self.store.find(prefix), _parse_record):
            puzzle = name_of(key).removeprefix(prefix)
            best[puzzle] = record.best_with(best.get(puzzle, record))
        return best

    def add_record(self, game: str, puzzle: str, record: Record) -> None:
        best = self.records(game).get(puzzle)
        if best is None or best.best_with(record) != best:
            self.store.add(f"record/{game}/{puzzle}", record._asdict())

    def add_photo(self, data_url: str) -> str:
        """Keep a photo and return its name. Earlier photos go once no game or place uses them."""
        self.store.remove(
            key
            for key in self.store.find("photo/")
            if not any(self.store.mentions(prefix, name_of(key)) for prefix in (PLAYS, "place/"))
        )
        name = f"photo/{crc32(data_url.encode()):08x}"
        self.store.replace(name, data_url)
        return name

    def photo(self, name: str) -> str | None:
        found = self.store.newest(name, _parse_photo)
        return found[1] if found else None

    def merge(self, exported: str) -> None:
        self.store.merge(exported)
        self._settings.clear()
