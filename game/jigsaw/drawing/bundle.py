"""Pieces that fly as one: a single piece, a group, or a selection."""

from math import ceil, floor

from pygame import Rect, Surface

from game.jigsaw.drawing import tiles
from game.jigsaw.drawing.sprite_cache import SpriteCache
from game.jigsaw.drawing.sprites import Look, Sprite, transformed
from game.paint.box import Box, around
from game.paint.compositor import Stamp, stamp
from game.paint.surfaces import layer

_WHOLE = 1_200_000  # pixels; a larger bundle is drawn in tiles, as they come into view
_SUPPLE = 400_000  # and only one smaller than this can turn or grow in a frame
_SMOOTH_SIDE = 160  # filtering a larger sprite in motion would cost the frame rate


class Bundle:
    """`places` are in cells from the piece by which it is held."""

    def __init__(self, cache: SpriteCache, looks: list[Look], places: dict[int, complex]) -> None:
        self._cache, self._looks, self._places = cache, looks, places
        self.side = side = looks[0].side
        self._reach = cache.reach(side, may_be_lifted=True)
        x, y, width, height = around(place * side for place in places.values()).inset(-self._reach)
        self._bounds = Rect(floor(x), floor(y), ceil(width) + 1, ceil(height) + 1)
        self._pixels = self._bounds.width * self._bounds.height
        self._whole = cache.sprite(looks[0]) if len(looks) == 1 else None
        self._tiles: dict[tiles.TileKey, Surface | None] = {}

    def stamps(
        self, centre: complex, scale: float, turns: float, canvas: Rect, is_alone: bool
    ) -> list[Stamp]:
        if self._whole is None and self._pixels > _WHOLE:
            return self._tiled(round(centre.real), round(centre.imag), canvas)
        if self._whole is None:
            self._whole = Sprite(self._painted(self._bounds, self._looks), -complex(*self._bounds.topleft))
        sprite = self._whole
        if self._pixels < _SUPPLE or len(self._looks) == 1:
            sprite = transformed(sprite, scale, turns, is_alone and self._pixels < (2 * _SMOOTH_SIDE) ** 2)
        return [stamp(sprite.surface, centre - sprite.anchor)]

    def _tiled(self, x: int, y: int, canvas: Rect) -> list[Stamp]:
        keys = tiles.keys_in(canvas.move(-x, -y).clip(self._bounds))
        self._tiles = {key: self._tiles[key] if key in self._tiles else self._tile(key) for key in keys}
        return [
            Stamp(tile, x + col * tiles.SIDE, y + row * tiles.SIDE)
            for (col, row), tile in self._tiles.items()
            if tile
        ]

    def _tile(self, key: tiles.TileKey) -> Surface | None:
        near = Box(*tiles.rect_of(key)).inset(-self._reach)
        looks = [look for look in self._looks if near.holds(self._places[look.piece] * self.side)]
        return self._painted(tiles.rect_of(key), looks) if looks else None

    def _painted(self, area: Rect, looks: list[Look]) -> Surface:
        self._cache.lay(surface := layer(area.size), looks, self._places, -complex(*area.topleft))
        return surface
