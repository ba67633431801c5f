"""A closer look at a board whose cells are too small for a finger."""

from game.beam.drawing.geometry import Area, Geometry
from game.beam.pieces import Cell
from game.events import Pointer, Wheel
from game.paint.box import Box
from game.paint.camera import Camera, wheel_zoom
from game.paint.fingers import Fingers

_CLOSEST = 56  # CSS px of a cell
_WOBBLE = 10  # CSS px before a press is a pan


class Zoom:
    def __init__(self, fitted: Geometry, area: Area) -> None:
        self.fitted, ratio = fitted, fitted.ratio
        window, cell = Box(*(length / ratio for length in area)), fitted.cell / ratio
        world, origin = Box(0, 0, fitted.cols, fitted.rows), complex(fitted.x, fitted.y) / ratio
        self._camera = self.camera = Camera(window, world, origin, cell, ratio, (cell, max(cell, _CLOSEST)))
        self.geometry = fitted  # it lags behind `camera` during a pinch
        self._fingers = Fingers()
        self._start: complex | None = None  # of a press that has not moved yet

    @property
    def is_pinching(self) -> bool:
        return self._fingers.are_pinching and self.camera.cell != self._camera.cell

    def feed(self, pointer: Pointer, may_pan: bool) -> bool:
        """Whether the view is being moved, so that this is no tap."""
        fingers, point = self._fingers, complex(pointer.x, pointer.y)
        if pointer.action == "down":
            self._start = None if fingers.at else point
            fingers.press(pointer.id, point, self.camera)
        elif pointer.id not in fingers.at:
            return False
        elif pointer.action == "move":
            if self._start is None or (abs(point - self._start) > _WOBBLE and self.geometry != self.fitted):
                step, fingers.at[pointer.id], self._start = point - fingers.at[pointer.id], point, None
                self.camera = fingers.pinched() or self.camera.panned(step * may_pan)
                if not self.is_pinching:
                    self._settle()
        else:
            self._settle()
            fingers.lift(pointer.id, self.camera)
        return self._start is None

    def turn_wheel(self, wheel: Wheel) -> None:
        self.by(wheel_zoom(wheel.notches), complex(wheel.x, wheel.y))

    def by(self, factor: float, about: complex | None = None) -> None:
        side = self.geometry.cell
        wanted = max(side * factor, side + 2) if factor > 1 else min(side * factor, side - 2 * (factor < 1))
        self.camera = self.camera.zoomed(wanted / side, self.camera.window.centre if about is None else about)
        self._settle()

    def show(self, cell: Cell) -> None:
        camera = self.camera
        point = camera.point(complex(*cell) + 0.5 + 0.5j)
        self.camera = camera.panned(camera.window.inset(camera.cell * 1.5).clamp(point) - point)
        self._settle()

    def _settle(self) -> None:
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
        self._camera = self.camera = camera._replace(
            origin=complex(shown.x, shown.y) / ratio, cell=side / ratio
        )
