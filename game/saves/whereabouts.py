"""One game's plays and places, as one element sees them."""

from functools import partial
from typing import Any

from game.options import Options
from game.saves import version_1
from game.saves.doors import Door
from game.saves.places import PLACES, Place, parse_place
from game.saves.plays import Plays, SavedPlay
from game.store import compact, digest, name_of

_MOST_DOORS = 6  # they are written with each move
_MOST_PICTURES = 12


class Whereabouts:
    def __init__(self, plays: Plays, owner: str, options: Options, door: Door, is_seeded: bool) -> None:
        self.door = door
        self._plays, self._owner, self._options, self._is_seeded = plays, owner, options, is_seeded
        self._variants = version_1.variants(options)

    def could_have_dealt(self, saved: SavedPlay) -> bool:
        return not self._is_seeded or any(map(self.door.deals_like, self.doors_of(saved)))

    def has_led_to(self, saved: SavedPlay) -> bool:
        return any(map(self.door.is_like, self.doors_of(saved)))

    def doors_of(self, saved: SavedPlay) -> tuple[Door, ...]:
        return saved.doors if saved.variant is None else self._doors_of_variant(saved.variant)

    def was_untimed(self, saved: SavedPlay) -> bool:
        """Version 1 kept that in the variant."""
        return saved.variant in self._variants and not self._variants[saved.variant].timed

    def doors_with_this(self, known: tuple[Door, ...], is_authors: bool) -> tuple[Door, ...]:
        """An element that names nothing leads to every puzzle but an author's own."""
        here = self.door._replace(pictures=self.door.pictures[:_MOST_PICTURES])
        mine = (here,) if is_authors else (here, here._replace(opens=""))
        return tuple(dict.fromkeys((*mine, *known)))[:_MOST_DOORS]

    def last_place(self) -> tuple[str, Place] | None:
        store = self._plays.store
        for key in store.find(f"{PLACES}{self._owner}/", f"{version_1.PLACES}{self._owner}/"):
            name = name_of(key)
            parse = parse_place if name.startswith(PLACES) else partial(self._parse_old_place, name)
            for _, place in store.read([key], parse):
                if place and any(map(self.door.is_like, place.doors)):
                    return key, place
        return None

    def keep_place(self, place: Place) -> None:
        store = self._plays.store
        latest = [*self._plays.head_keys(self._owner)[:1], *store.find(PLACES, version_1.PLACES)[:1]]
        store.replace(f"{PLACES}{self._owner}/{digest(compact(self.door))}", place, after=latest)

    def _doors_of_variant(self, variant: str) -> tuple[Door, ...]:
        if variant not in self._variants:
            return ()
        return (self.door if self._options.board else self.door._replace(opens=""),)

    def _parse_old_place(self, name: str, data: Any) -> Place | None:
        """One that ends in a level is what the reader played instead, in an element that names it."""
        _, _, variant, *level = name.split("/")
        if data is None or variant not in self._variants:
            return None
        puzzle = version_1.puzzle(data, variant)
        if level:
            return Place(puzzle, (self.door._replace(opens=level[0]),), is_firm=True)
        return Place(puzzle, self._doors_of_variant(variant))
