"""Aims the camera at the table."""

from collections.abc import Iterable

from game.jigsaw.table.layout import FINGER_PIECE, Layout
from game.paint.box import Box, around
from game.paint.camera import Camera
from game.paint.tween import ease_out

_SNAP = 30  # px
_TINY_CELL = 30  # px; a finger cannot aim at a smaller one
_GLIDE_SECONDS = 0.25


class Viewport:
    def __init__(self, layout: Layout, is_fixed: bool, shape: complex) -> None:
        self._layout, self._is_fixed, self._shorter = layout, is_fixed, min(shape.real, shape.imag)
        self.home = self._fitted = self.camera = layout.camera(is_fixed)
        self._glide: tuple[Camera, Camera, float] | None = None  # from, to, and when it starts

    @property
    def board(self) -> Box:
        origin, size = self.camera.origin, self._layout.extent * self.camera.cell
        return Box(origin.real, origin.imag, size.real, size.imag)

    @property
    def snap(self) -> float:
        """The snap distance, in cells."""
        return min(max(_SNAP / self.camera.cell, 1 / 5), self._shorter / 2)

    @property
    def focus(self) -> complex:
        return self.camera.place(self._layout.table.centre)

    @property
    def is_fitted(self) -> bool:
        """The player has not moved it since it last showed all the pieces."""
        return self.camera == self._fitted

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    @property
    def has_tiny_cells(self) -> bool:
        return self.camera.cell < _TINY_CELL and not self._is_fixed

    def aim(self, camera: Camera) -> None:
        if not self._is_fixed:
            self.camera, self._glide = camera, None

    def glide(self, camera: Camera, start: float) -> None:
        self._glide = self.camera, camera, start

    def advance(self, now: float, is_still: bool) -> float | None:
        """Brings a glide up to now, and gives the seconds until its next step."""
        if self._glide is None:
            return None
        source, target, start = self._glide
        if now < start:
            return start - now
        if is_still or now >= start + _GLIDE_SECONDS:
            self.aim(target)
            return None
        left = 1 - ease_out((now - start) / _GLIDE_SECONDS)
        origin = target.origin + (source.origin - target.origin) * left
        self.camera = target._replace(origin=origin, cell=target.cell + (source.cell - target.cell) * left)
        return 0

    def close_to(self, point: complex) -> Camera:
        """With cells that suit a finger, and the same place at `point`."""
        return self.home.looking_at(self.camera.place(point), FINGER_PIECE, point)

    def look_at(self, focus: complex, cell: float) -> None:
        self.aim(self.home.looking_at(focus, cell, self._layout.table.centre))

    def pan(self, by: complex) -> None:
        self.aim(self.camera.panned(by))

    def zoom(self, factor: float, about: complex | None = None) -> None:
        camera, about = self.camera, self._layout.table.centre if about is None else about
        # The least step that whole pixels allow, or a touchpad's small ones would come to nothing.
        side = camera.cell * camera.ratio
        wanted = max(round(side * factor), side + 1) if factor > 1 else min(round(side * factor), side - 1)
        self.aim(camera.zoomed(wanted / side, about).settled())

    def fit(self, places: Iterable[complex]) -> None:
        """Shows the board and the pieces at these places."""
        table, half = self._layout.table, self._shorter / 2
        pieces = around((*places, half * (1 + 1j), self._layout.extent - half * (1 + 1j)))
        seen = self.home.places(table.inset(self.home.cell * half - 1))
        is_at_home = seen.holds(pieces.corner) and seen.holds(pieces.far_corner)
        self.aim(self.home if is_at_home else self.home.framing(pieces.inset(-0.75), table.inset(4)))
        self._fitted = self.camera

    def bring_into_view(self, *places: complex) -> None:
        """By panning, and by zooming out if they are too far apart for that."""
        table, wanted = self._layout.table, around(places).inset(-self._shorter / 2)
        if wanted.width * self.camera.cell > table.width or wanted.height * self.camera.cell > table.height:
            self.aim(self.camera.framing(wanted.inset(-0.5), table))
        for place in places:
            if not table.inset(self.camera.cell * self._shorter / 2 - 1).holds(
                point := self.camera.point(place)
            ):
                self.pan(table.inset(self.camera.cell * 0.75).clamp(point) - point)

    def resize(self, layout: Layout) -> None:
        was_home, focus, cell = self.camera == self.home, self.focus, self.camera.cell
        self._layout, self._glide = layout, None
        self.home = self._fitted = self.camera = layout.camera(self._is_fixed)
        if not was_home:
            self.look_at(focus, cell)
