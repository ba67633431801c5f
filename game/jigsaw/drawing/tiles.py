"""A large picture, kept as squares that are painted when they come near the view."""

from pygame import Rect, Surface

SIDE = 256  # px

TileKey = tuple[int, int]


def keys_in(area: Rect) -> list[TileKey]:
    cols, rows = (
        range(area.left // SIDE, -(-area.right // SIDE)),
        range(area.top // SIDE, -(-area.bottom // SIDE)),
    )
    return [(col, row) for row in rows for col in cols]


def rect_of(key: TileKey) -> Rect:
    return Rect(key[0] * SIDE, key[1] * SIDE, SIDE, SIDE)


class Tiles:
    def __init__(self) -> None:
        self.painted: dict[TileKey, Surface] = {}
        self.stale: dict[TileKey, Rect] = {}  # the part of a painted tile that is out of date

    def touch(self, area: Rect) -> None:
        for key in self.painted:
            if part := area.clip(key[0] * SIDE, key[1] * SIDE, SIDE, SIDE):
                self.stale[key] = part.union(self.stale.get(key, part))

    def drop(self, key: TileKey) -> None:
        del self.painted[key]
        self.stale.pop(key, None)

    def keep_only(self, keys: list[TileKey]) -> None:
        for key in self.painted.keys() - keys:
            self.drop(key)
