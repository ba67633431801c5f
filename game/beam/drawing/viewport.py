"""A closer look at a board whose cells are too small for a finger."""

from game.beam.drawing.geometry import Area, Geometry
from game.beam.pieces import Cell
from game.paint.box import Box
from game.paint.camera import Camera

_CLOSEST = 56  # CSS px of a cell


class Viewport:
    def __init__(self, fitted: Geometry, area: Area) -> None:
        self.fitted, ratio = fitted, fitted.ratio
        window, cell = Box(*(length / ratio for length in area)), fitted.cell / ratio
        world, origin = Box(0, 0, fitted.cols, fitted.rows), complex(fitted.x, fitted.y) / ratio
        self._settled = self.camera = Camera(window, world, origin, cell, ratio, (cell, max(cell, _CLOSEST)))
        self.geometry = fitted  # it lags behind `camera` during a pinch

    @property
    def is_pinching(self) -> bool:
        return self.camera.cell != self._settled.cell

    @property
    def is_fitted(self) -> bool:
        return self.geometry == self.fitted

    def aim(self, camera: Camera, is_pinch: bool) -> None:
        self.camera = camera
        if not (is_pinch and self.is_pinching):
            self.settle()

    def zoom(self, factor: float, about: complex | None = None) -> None:
        side = self.geometry.cell
        wanted = side * factor
        if factor != 1:  # cells have an even number of pixels, so a smaller step would be rounded away
            wanted = max(wanted, side + 2) if factor > 1 else min(wanted, side - 2)
        self.camera = self.camera.zoomed(wanted / side, self.camera.window.centre if about is None else about)
        self.settle()

    def show(self, cell: Cell) -> None:
        camera = self.camera
        point = camera.point(complex(*cell) + 0.5 + 0.5j)
        self.camera = camera.panned(camera.window.inset(camera.cell * 1.5).clamp(point) - point)
        self.settle()

    def settle(self) -> None:
        """On cells of an even number of pixels, with no more than a margin of the window left empty."""
        camera, fitted = self.camera, self.fitted
        ratio, window = camera.ratio, camera.window
        side = max(fitted.cell, 2 * round(camera.cell * ratio / 2))
        corner = (window.centre - camera.place(window.centre) * side / ratio) * ratio

        def held(at: float, cells: int, start: float, length: float) -> int:
            spare = length * ratio - (cells + 0.6) * side
            least = start * ratio + 0.3 * side
            return round(least + spare / 2 if spare > 0 else min(max(at, least + spare), least))

        x = held(corner.real, fitted.cols, window.x, window.width)
        y = held(corner.imag, fitted.rows, window.y, window.height)
        self.geometry = shown = fitted._replace(x=x, y=y, cell=side) if side > fitted.cell else fitted
        self._settled = self.camera = camera._replace(
            origin=complex(shown.x, shown.y) / ratio, cell=side / ratio
        )
