"""Rectangles in any unit. Points are complex numbers, x + yj."""

from collections.abc import Iterable
from math import floor
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def corner(self) -> complex:
        return complex(self.x, self.y)

    @property
    def far_corner(self) -> complex:
        return complex(self.x + self.width, self.y + self.height)

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, by: float) -> "Box":
        """A negative `by` makes it larger."""
        across, down = min(by, self.width / 2), min(by, self.height / 2)
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def clamp(self, point: complex) -> complex:
        return complex(
            min(max(point.real, self.x), self.x + self.width),
            min(max(point.imag, self.y), self.y + self.height),
        )

    def holds(self, point: complex) -> bool:
        x, y, width, height = self
        return x <= point.real <= x + width and y <= point.imag <= y + height


def square(centre: complex, half: float) -> Box:
    return Box(centre.real - half, centre.imag - half, 2 * half, 2 * half)


def around(points: Iterable[complex]) -> Box:
    points = list(points)
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def whole_pixels(length: float, ratio: float) -> float:
    """Cells meet without a gap only if each is a whole number of device pixels."""
    return max(floor(length * ratio), 2) / ratio


def on_pixel(point: complex, ratio: float) -> complex:
    return complex(round(point.real * ratio), round(point.imag * ratio)) / ratio
