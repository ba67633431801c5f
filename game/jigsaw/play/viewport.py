"""Aims the camera at the table."""

from collections.abc import Iterable

from game.jigsaw.play.layout import Layout
from game.paint.box import Box, around
from game.paint.camera import Camera

_SNAP = 30  # px


class Viewport:
    def __init__(self, layout: Layout, is_fixed: bool) -> None:
        self._layout, self._is_fixed = layout, is_fixed
        self.home = self.camera = layout.camera(is_fixed)

    @property
    def board(self) -> Box:
        origin, cell = self.camera.origin, self.camera.cell
        return Box(origin.real, origin.imag, self._layout.cols * cell, self._layout.rows * cell)

    @property
    def snap(self) -> float:
        """The snap distance, in cells."""
        return min(max(_SNAP / self.camera.cell, 1 / 5), 1 / 2)

    @property
    def focus(self) -> complex:
        return self.camera.place(self._layout.stage.centre)

    def aim(self, camera: Camera) -> None:
        if not self._is_fixed:
            self.camera = camera

    def look_at(self, focus: complex, cell: float) -> None:
        self.aim(self.home.looking_at(focus, cell, self._layout.stage.centre))

    def pan(self, by: complex) -> None:
        self.aim(self.camera.panned(by))

    def zoom(self, factor: float, about: complex | None = None) -> None:
        camera, about = self.camera, self._layout.stage.centre if about is None else about
        # The least step that whole pixels allow, or a touchpad's small ones would come to nothing.
        side = camera.cell * camera.ratio
        wanted = max(round(side * factor), side + 1) if factor > 1 else min(round(side * factor), side - 1)
        self.aim(camera.zoomed(wanted / side, about).settled())

    def fit(self, places: Iterable[complex]) -> None:
        """Shows the board and the pieces at these places."""
        grid, stage = complex(self._layout.cols, self._layout.rows), self._layout.stage
        pieces = around((*places, 0.5 + 0.5j, grid - 0.5 - 0.5j))
        seen = self.home.places(stage.inset(self.home.cell / 2 - 1))
        if seen.holds(pieces.corner) and seen.holds(pieces.far_corner):
            self.aim(self.home)
        else:
            self.aim(self.home.framing(pieces.inset(-0.75), stage.inset(4)))

    def bring_into_view(self, *places: complex) -> None:
        """By panning, and by zooming out if they are too far apart for that."""
        stage, wanted = self._layout.stage, around(places).inset(-0.5)
        if wanted.width * self.camera.cell > stage.width or wanted.height * self.camera.cell > stage.height:
            self.aim(self.camera.framing(wanted.inset(-0.5), stage))
        for place in places:
            if not stage.inset(self.camera.cell / 2 - 1).holds(point := self.camera.point(place)):
                self.pan(stage.inset(self.camera.cell * 0.75).clamp(point) - point)

    def resize(self, layout: Layout) -> None:
        was_home, focus, cell = self.camera == self.home, self.focus, self.camera.cell
        self._layout = layout
        self.home = self.camera = layout.camera(self._is_fixed)
        if not was_home:
            self.look_at(focus, cell)
