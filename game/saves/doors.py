"""An element is a door to the games. A play remembers the doors through which the reader has moved in it."""

from typing import Any, NamedTuple

from game.checks import expect


class Door(NamedTuple):
    """Only what decides the puzzle is here, so any other attribute can change under a play."""

    opens: str = ""  # the level or board that the element names
    seed: str = ""  # a digest
    pictures: tuple[str, ...] = ()  # a digest of each URL

    def deals_like(self, other: "Door") -> bool:
        """A list of pictures that was edited is still the same list."""
        shares_pictures = self.pictures == other.pictures or not set(self.pictures).isdisjoint(other.pictures)
        return self.seed == other.seed and shares_pictures

    def is_like(self, other: "Door") -> bool:
        return self.opens == other.opens and self.deals_like(other)


def parse_doors(data: Any) -> tuple[Door, ...]:
    return tuple(
        Door(expect(opens, str), expect(seed, str), tuple(expect(each, str) for each in pictures))
        for opens, seed, pictures in data
    )
