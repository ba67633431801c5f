"""How a world, measured in cells, is seen through a window, measured in CSS px."""

from typing import NamedTuple

from game.paint.box import Box, around, on_pixel, whole_pixels


def wheel_zoom(notches: float) -> float:
    return float(1.3 ** min(max(notches, -4), 4))


class Camera(NamedTuple):
    window: Box
    world: Box
    origin: complex  # where the world's 0 is on the canvas
    cell: float
    ratio: float  # device pixels to a CSS px
    cells: tuple[float, float]  # the least and the greatest that `cell` may be

    def point(self, place: complex) -> complex:
        return self.origin + place * self.cell

    def place(self, point: complex) -> complex:
        return (point - self.origin) / self.cell

    def places(self, box: Box) -> Box:
        return around((self.place(box.corner), self.place(box.far_corner)))

    def panned(self, by: complex) -> "Camera":
        return self._at(self.origin + by, self.cell)

    def zoomed(self, factor: float, about: complex) -> "Camera":
        """What is at `about` stays there, if it can. See `settled`."""
        cell = min(max(self.cell * factor, self.cells[0]), self.cells[1])
        return self._at(about - self.place(about) * cell, cell)

    def settled(self) -> "Camera":
        """With cells of whole pixels, which can be drawn sharp."""
        cell, middle = max(2, round(self.cell * self.ratio)) / self.ratio, self.window.centre
        return self if cell == self.cell else self._at(middle - self.place(middle) * cell, cell)

    def looking_at(self, place: complex, cell: float, middle: complex) -> "Camera":
        cell = whole_pixels(min(max(cell, self.cells[0]), self.cells[1]) + 1e-9, self.ratio)
        return self._at(middle - place * cell, cell)

    def framing(self, places: Box, within: Box) -> "Camera":
        cell = min(within.width / places.width, within.height / places.height)
        return self.looking_at(places.centre, cell, within.centre)

    def _at(self, origin: complex, cell: float) -> "Camera":
        """The middle of the window never leaves the world."""
        middle = self.window.centre
        origin = middle - self.world.clamp((middle - origin) / cell) * cell
        return self._replace(origin=on_pixel(origin, self.ratio), cell=cell)
