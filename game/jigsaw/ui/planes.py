"""Keeps a large `state` cheap to send while a camera moves.

An item of a list in `state` may name a `plane`, and give its `x`, `y` and `size` in that plane's units. Then
only `state["planes"]` changes as the planes move, and the page's `state.js` works out the CSS px, as
`project` does here. A touch takes hold of an item within its `reach`, unless that is 0.
"""

from typing import Any, NamedTuple

from game.host import Box

Item = dict[str, Any]


class Plane(NamedTuple):
    x: float
    y: float
    scale: float
    window: Box  # an item is `visible` only if its centre is in here


def project(item: Item, planes: dict[str, Plane]) -> Item:
    shown = item.copy()
    left, top, scale, (x, y, width, height) = planes[shown.pop("plane")]
    del shown["reach"]
    across, down = left + item["x"] * scale, top + item["y"] * scale
    shown["x"], shown["y"], shown["size"] = round(across, 2), round(down, 2), item["size"] * scale
    shown["visible"] = item["visible"] and x <= across <= x + width and y <= down <= y + height
    return shown
