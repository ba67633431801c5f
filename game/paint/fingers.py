"""The pointers that are down, and the pinch that two of them make."""

from game.paint.camera import Camera

_WOBBLE = 0.06  # of their distance; within it fingers that travel together only pan, which keeps all sharp


class Fingers:
    def __init__(self) -> None:
        self.at: dict[int, complex] = {}
        self._pinch: tuple[Camera, complex, float] | None = None
        self._zooms = False

    @property
    def are_pinching(self) -> bool:
        return self._pinch is not None

    def press(self, finger: int, point: complex, camera: Camera) -> None:
        self.at[finger] = point
        self._begin(camera)

    def lift(self, finger: int, camera: Camera) -> None:
        del self.at[finger]
        self._begin(camera)

    def pinched(self) -> Camera | None:
        """The camera that keeps under the two fingers what they began on."""
        if self._pinch is None:
            return None
        (camera, began_at, began_apart), (middle, apart) = self._pinch, self._spread()
        self._zooms |= abs(apart / began_apart - 1) > _WOBBLE
        zooms = self._zooms or abs(apart - began_apart) > abs(middle - began_at)
        zoomed = camera.zoomed(apart / began_apart, began_at) if zooms else camera
        return zoomed.panned(middle - began_at)

    def _begin(self, camera: Camera) -> None:
        self._pinch = (camera, *self._spread()) if len(self.at) > 1 else None
        self._zooms = False

    def _spread(self) -> tuple[complex, float]:
        first, second, *_ = self.at.values()
        return (first + second) / 2, max(abs(first - second), 10)
