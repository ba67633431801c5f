"""Colours, written "#rrggbb" or "#rrggbbaa", and gradients of them."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.tools.pictures.kit.shapes import Point

Field = NDArray[np.floating]

WHITE = "#ffffff"
SHADOW = "#1c1240"  # shadows lean to violet, which keeps them colourful


@lru_cache(maxsize=4096)
def channels(colour: str) -> tuple[int, int, int, int]:
    red, green, blue, alpha = bytes.fromhex(colour[1:].ljust(8, "f"))
    return red, green, blue, alpha


def from_channels(values: Sequence[float]) -> str:
    return "#" + bytes(min(255, max(0, round(value))) for value in values).hex()


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(channels(first), channels(second), strict=True)
    return from_channels([a + (b - a) * share for a, b in pairs])


def tone(colour: str, amount: float) -> str:
    """Lit (up to 1) or shaded (down to -1)."""
    return mix(colour, "#fffbe6" if amount > 0 else SHADOW, abs(amount))


def fade(colour: str, opacity: float = 0) -> str:
    return from_channels([*channels(colour)[:3], 255 * opacity])


def ramp(colours: Sequence[str], position: float) -> str:
    """The colour at `position`, from 0 to 1, along evenly spaced colours."""
    scaled = min(max(position, 0), 0.9999) * (len(colours) - 1)
    return mix(colours[int(scaled)], colours[int(scaled) + 1], scaled % 1)


class Gradient(NamedTuple):
    """Evenly spaced colours; `position(x, y)` says how far along them each place lies."""

    colours: Sequence[str]
    position: Callable[[Field, Field], Field]


Paint = str | Gradient


def linear(start: Point, end: Point, *colours: str) -> Gradient:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = math.hypot(dx, dy) ** 2
    return Gradient(colours, lambda x, y: ((x - start[0]) * dx + (y - start[1]) * dy) / length)


def vertical(top: float, bottom: float, *colours: str) -> Gradient:
    return linear((0, top), (0, bottom), *colours)


def sideways(middle: float, reach: float, *colours: str) -> Gradient:
    return linear((middle - reach, 0), (middle + reach, 0), *colours)


def radial(centre: Point, radius: float, *colours: str) -> Gradient:
    return Gradient(colours, lambda x, y: np.hypot(x - centre[0], y - centre[1]) / radius)
