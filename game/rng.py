"""Seeded randomness that is the same on every platform and Python version."""

from binascii import crc32
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Rng:
    """SplitMix64. The `random` module keeps only `random()` stable between Python versions,
    and a daily puzzle must be the same for everyone."""

    def __init__(self, *seed: int | str) -> None:
        self._state = crc32("\x1f".join(map(str, seed)).encode(errors="replace"))

    def random(self) -> float:
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return ((bits ^ bits >> 31) >> 11) / (1 << 53)

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
