"""Draws what rests on the table, from tiles. In a pinch, or until a tile is ready, it stretches previews."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.jigsaw.drawing import tiles
from game.jigsaw.drawing.backdrop import Ground, in_pixels
from game.jigsaw.drawing.draft import Draft
from game.jigsaw.drawing.sprite_cache import SpriteCache
from game.jigsaw.drawing.sprites import Look
from game.jigsaw.drawing.tiles import TileKey, Tiles
from game.jigsaw.table.workspace import Workspace
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.compositor import merged
from game.paint.stretched_preview import StretchedPreview
from game.paint.surfaces import layer

_AT_ONCE = 150  # sprites; a change that needs more is drawn over several frames

HasTime = Callable[[], bool]


class TableView:
    """Lengths are device px. `damage` gathers where the canvas has to be painted again."""

    def __init__(self, workspace: Workspace, cache: SpriteCache, ground: Ground, artwork: Artwork) -> None:
        self._workspace, self._cache, self._ground, self._artwork = workspace, cache, ground, artwork
        self._camera = camera = workspace.viewport.camera
        self._window = in_pixels(camera.window, camera.ratio)
        self._tiles, self._side = Tiles(), round(camera.cell * camera.ratio)
        self._draft: Draft | None = None
        self._last_sharp: list[StretchedPreview] = []  # the tiles that were in view before a zoom
        self._has_no_gaps = False  # between those
        self._missing: list[TileKey] | None = None  # in view; None until it is worked out
        self._cut: set[Look] = set()  # for the next tile, which may need more than the cache can hold
        self._is_new = True
        self.hidden: set[int] = set()  # in the air
        self.damage: list[Rect] = []

    @property
    def is_sharp(self) -> bool:
        """False between two sizes of cell, as in a pinch."""
        return abs(self._camera.cell * self._camera.ratio - self._side) < 1e-6

    @property
    def is_complete(self) -> bool:
        return self.is_sharp and self._missing == [] and not self._tiles.stale

    @property
    def _origin(self) -> tuple[int, int]:
        origin = self._camera.origin * self._camera.ratio
        return round(origin.real), round(origin.imag)

    @property
    def _in_view(self) -> Rect:
        return self._window.move(-self._origin[0], -self._origin[1])

    @property
    def _near(self) -> list[TileKey]:
        """In view, or within half a tile of it."""
        return tiles.keys_in(self._in_view.inflate(tiles.SIDE, tiles.SIDE))

    def follow(self) -> bool:
        """Whether the camera has moved."""
        camera = self._workspace.viewport.camera
        if camera == self._camera:
            return False
        if camera.cell != self._camera.cell and self.is_sharp:
            known = self._tiles
            previews = [
                StretchedPreview(known.painted[key], -complex(*key) * tiles.SIDE, self._side)
                for key in tiles.keys_in(self._in_view)
                if key in known.painted and key not in known.stale
            ]
            if not (self._last_sharp and self._has_no_gaps):
                self._last_sharp = (self._last_sharp + previews)[-len(self._near) :]
                self._has_no_gaps = self.is_complete
        self._camera, self._missing, self.damage = camera, None, [self._window]
        side = camera.cell * camera.ratio
        if abs(side - round(side)) < 1e-6 and round(side) != self._side:
            self._cache.forget(self._side)
            self._tiles, self._side = Tiles(), round(side)
        return True

    def touch(self, centres: Box) -> None:
        """Pieces with their centres here, in cells, have come, gone or changed."""
        places = centres.inset(-self._cache.reach(self._side) / self._side)
        self._tiles.touch(in_pixels(places, self._side).inflate(2, 2))
        if self._draft:
            self._draft.touch(places)
        if self._last_sharp or self._missing or not self.is_sharp:
            self._last_sharp, self.damage = [], [self._window]

    def catch_up(self, has_time: HasTime) -> bool:
        """Paints the tiles in view, and says whether all are ready."""
        if not self.is_sharp or self.is_complete:
            return True
        known, in_view = self._tiles, tiles.keys_in(self._in_view)
        known.keep_only(self._near)
        is_few = self._is_new and len(self._workspace.table.at) <= _AT_ONCE // 3
        allowance = iter(range(_AT_ONCE))
        for key, area in list(known.stale.items()):
            if key not in in_view or not self._paint(key, area, lambda: next(allowance, None) is not None):
                known.drop(key)
                self._note(tiles.rect_of(key))
        middle = complex(*self._in_view.center) / tiles.SIDE - 0.5 - 0.5j
        missing = sorted(set(in_view).difference(known.painted), key=lambda key: -abs(complex(*key) - middle))
        may_go_on: HasTime = (lambda: True) if is_few or self._workspace.is_fixed else has_time
        while missing and self._paint(missing[-1], tiles.rect_of(missing[-1]), may_go_on):
            missing.pop()
            if not may_go_on():
                break
        if not missing:
            self._last_sharp = []
            if self._missing is None and not self._is_new:  # to keep ahead of a pan
                self._paint_near(has_time)
        self._missing, self._is_new = missing, False
        return not missing

    def prepare(self, has_time: HasTime) -> bool:
        """Gets ready for a pan or a zoom, and says whether it is."""
        if not self.is_sharp:
            return True
        if self._draft is None or self._draft.changes:
            self._drafted()
        return self._paint_near(has_time)

    def _paint_near(self, has_time: HasTime) -> bool:
        missing = (key for key in self._near if key not in self._tiles.painted)
        return all(has_time() and self._paint(key, tiles.rect_of(key), has_time) for key in missing)

    def paint(self, surface: Surface, area: Rect) -> None:
        if not (area := area.clip(self._window)):
            return
        (x, y), painted = self._origin, self._tiles.painted if self.is_sharp else {}
        keys = tiles.keys_in(area.move(-x, -y)) if self.is_sharp else []
        gaps = [tiles.rect_of(key).move(x, y).clip(area) for key in keys if key not in painted]
        for gap in [area] if len(gaps) > len(keys) // 2 or not keys else merged(gaps):
            self._stand_in(surface, gap)
        surface.set_clip(area)
        side = tiles.SIDE
        surface.blits(
            ((painted[key], (key[0] * side + x, key[1] * side + y)) for key in keys if key in painted), False
        )
        surface.set_clip(None)

    def _stand_in(self, surface: Surface, area: Rect) -> None:
        origin, side = self._camera.origin * self._camera.ratio, self._camera.cell * self._camera.ratio
        draft, shown = self._drafted(), [each.shown_at(origin, side) for each in self._last_sharp]
        table = draft.shown_at(origin, side)
        covered = shown[0].union(shown[-1]) if shown and self._has_no_gaps else Rect(0, 0, 0, 0)
        for part in _outside(area, covered):
            if drafted := part.clip(table):
                draft.stretch(surface, drafted, origin, side)
            for rest in _outside(part, table):
                surface.fill(self._ground.material.beyond, rest)
        for index in area.collidelistall(shown):
            self._last_sharp[index].stretch(surface, area.clip(shown[index]), origin, side)

    def _new_tile(self) -> Surface:
        """Previews that new tiles hide make room for it, or a zoom would need memory for two views."""
        painted = self._tiles.painted
        if len(painted) + len(self._last_sharp) >= len(self._near):
            gaps = [tiles.rect_of(key) for key in tiles.keys_in(self._in_view) if key not in painted]
            self._last_sharp = [
                each for each in self._last_sharp if each.shown_at(0j, self._side).collidelist(gaps) >= 0
            ]
            self._has_no_gaps = False
        return layer((tiles.SIDE, tiles.SIDE))

    def _drafted(self) -> StretchedPreview:
        self._draft = self._draft or Draft(self._workspace, self._ground, self._artwork)
        return self._draft.renewed(self.hidden)

    def _paint(self, key: TileKey, area: Rect, may_cut: HasTime) -> bool:
        """False if it had to stop before it had all the sprites."""
        looks, known, corner = self._looks_in(area), self._tiles, tiles.rect_of(key)
        for look in looks:
            if self._cache.lacks(look) and look not in self._cut:
                self._cut.add(look)
                self._cache.sprite(look)
                if not may_cut():
                    return False
        self._cut.clear()
        tile = known.painted.get(key) or self._new_tile()
        tile.set_alpha(255)
        tile.set_clip(area.move(-corner.x, -corner.y))
        self._ground.paint(tile, -complex(*corner.topleft), self._side, self._camera.ratio)
        self._cache.lay(tile, looks, self._workspace.table.at, -complex(*corner.topleft))
        tile.set_alpha(None)  # so that blitting it is a plain copy
        known.painted[key] = tile
        known.stale.pop(key, None)
        self._note(area)
        return True

    def _looks_in(self, area: Rect) -> list[Look]:
        table, side = self._workspace.table, self._side
        near = table.within(Box(*(length / side for length in area)).inset(-self._cache.reach(side) / side))
        return self._cache.looks(table.stacked(piece for piece in near if piece not in self.hidden), side)

    def _note(self, area: Rect) -> None:
        self.damage.append(area.move(self._origin).clip(self._window))


def _outside(area: Rect, hole: Rect) -> list[Rect]:
    if not (hole := hole.clip(area)):
        return [area]
    parts = (
        Rect(area.x, area.y, area.w, hole.top - area.top),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        Rect(area.x, hole.y, hole.left - area.left, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
    )
    return list(filter(None, parts))
