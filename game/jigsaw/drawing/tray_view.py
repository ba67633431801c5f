"""Draws the tray: its floor, the pieces that are in view, and a bar that shows how far it is scrolled."""

from collections.abc import Callable, Container

from pygame import Rect, Surface

from game.jigsaw.drawing.backdrop import in_pixels, paint_tray
from game.jigsaw.drawing.materials import Material
from game.jigsaw.drawing.motion import GLIDE_SECONDS
from game.jigsaw.drawing.sprite_cache import SpriteCache
from game.jigsaw.table.tray import Strip
from game.jigsaw.table.workspace import Workspace
from game.paint.compositor import Stamp, stamp
from game.paint.shapes import rounded_box
from game.paint.surfaces import layer
from game.paint.tween import ease_out

_THUMB = 4  # px wide


class TrayView:
    def __init__(self, workspace: Workspace, cache: SpriteCache, material: Material) -> None:
        self._workspace, self._cache, self._material = workspace, cache, material
        layout = workspace.layout
        self._ratio, self._side = layout.ratio, round(layout.tray.size * layout.ratio)
        whole, table = in_pixels(layout.canvas, layout.ratio), in_pixels(layout.table, layout.ratio)
        self._area = whole.move((0, table.bottom) if table.height < whole.height else (table.right, 0)).clip(
            whole
        )
        self._thumb: tuple[int, Surface] | None = None
        self._slide = (0.0, -GLIDE_SECONDS)  # how far it lagged behind a jump, and when

    def paint(self, surface: Surface, area: Rect) -> None:
        if part := area.clip(self._area):
            surface.set_clip(part)
            self._material.paint(surface, complex(*self._area.topleft))
            paint_tray(surface, self._workspace.layout, self._material)

    def slide(self, distance: float, now: float) -> None:
        """Eases a jump of the scroll."""
        self._slide = distance + self.lag(now), now

    def lag(self, now: float) -> float:
        return self._slide[0] * (1 - ease_out((now - self._slide[1]) / GLIDE_SECONDS))

    def stamps(self, hidden: Container[int], now: float) -> list[Stamp]:
        tray, ratio, lag = self._workspace.tray, self._ratio, self.lag(now)
        pieces = [piece for piece in tray.near_view(abs(lag)) if piece not in hidden]
        stamps = []
        for look in self._cache.looks(pieces, self._side):
            centre = (tray.point(look.piece) or 0j) + tray.offset + lag * tray.way
            if tray.box.inset(-tray.size).holds(centre):
                sprite, anchor = self._cache.sprite(look)
                stamps.append(stamp(sprite, centre * ratio - anchor))
        if not isinstance(tray, Strip):
            return stamps
        floor = in_pixels(tray.box.inset(-3), ratio)
        return [*(each.within(floor) for each in stamps if floor.colliderect(each.rect)), *self._bar(tray)]

    def prepare(self, has_time: Callable[[], bool]) -> bool:
        """Cuts the pieces that a scroll would bring, and says whether all are ready."""
        tray = self._workspace.tray
        # Much zoomed in, the table's sprites would only push them out again.
        is_close = self._workspace.viewport.camera.cell > 1.5 * tray.size
        ahead = tray.near_view(tray.length) if isinstance(tray, Strip) and not is_close else []
        return all(
            has_time() and self._cache.sprite(look)
            for look in filter(self._cache.lacks, self._cache.looks(ahead, self._side))
        )

    def _bar(self, strip: Strip) -> list[Stamp]:
        if not strip.furthest:
            return []
        track = strip.length - 16
        length = max(36, track * strip.length / (strip.length + strip.furthest))
        pixels, width = round(length * self._ratio), round(_THUMB * self._ratio)
        if not self._thumb or self._thumb[0] != pixels:
            thumb = layer((pixels, width) if strip.way == 1 else (width, pixels))
            rounded_box(thumb, self._material.line, thumb.get_rect(), width / 2)
            self._thumb = pixels, thumb
        along = 8 + (track - length) * strip.scroll / strip.furthest
        corner = strip.bar.corner + along * strip.way + 6 * (1 + 1j - strip.way)
        return [stamp(self._thumb[1], corner * self._ratio)]
