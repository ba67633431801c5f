"""The built-in pictures, one module each. The first is on the Jigsaw's poster."""

from collections.abc import Callable

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.scenes import koi_pond, rose_window

SCENES: dict[str, Callable[[Canvas], None]] = {
    "koi-pond": koi_pond.paint,
    "rose-window": rose_window.paint,
}
