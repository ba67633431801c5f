"""Wins as they were played, so that one can be shared later."""

from typing import Any, NamedTuple

from game.element.challenge import Rival, parse_rival
from game.saves.checks import Json, expect
from game.saves.store import Store
from game.system.hashing import compact, digest


class SavedResult(NamedTuple):
    puzzle: Json
    own: Rival
    stars: int
    rival: Rival | None


def _parse(data: Any) -> SavedResult:
    puzzle, own, stars, rival = data
    if not 0 <= expect(stars, int) <= 3:
        raise ValueError(f"{stars} stars")
    return SavedResult(expect(puzzle, dict), parse_rival(own), stars, rival and parse_rival(rival))


class Results:
    """One game's: one for each puzzle's key, and one for each rival at it."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._prefix = store, f"result/{game}/"

    def _name(self, key: str, rival: Rival | None) -> str:
        return self._prefix + key + (f"/against-{digest(compact(rival))}" if rival else "")

    def keep(self, key: str, result: SavedResult) -> None:
        self._store.replace(self._name(key, result.rival), result)

    def of(self, key: str, rival: Rival | None) -> SavedResult | None:
        found = self._store.newest(self._name(key, rival), _parse)
        return found[1] if found else None

    def each(self, start: str) -> list[SavedResult]:
        """Those whose keys begin so."""
        return [result for _, result in self._store.read(self._store.find(self._prefix + start), _parse)]
