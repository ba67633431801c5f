"""Which of a game's tools are in the bar, and which wait behind its last button."""

from collections.abc import Sequence
from typing import NamedTuple

from game.events import View
from game.panel import Button, Labels

_WIDE_TOOL, _NARROW_TOOL = 112, 50  # CSS px for a tool with its label beside it, and below it
_FEWEST, _MOST_NARROW = 6, 7  # at 44 px each, the narrowest phone holds the first


class Tools(NamedTuple):
    shown: tuple[Button, ...]
    more: tuple[Button, ...]


def split_toolbar(labels: Labels, view: View, by_need: Sequence[Button], order: Sequence[str]) -> Tools:
    """`order` has their commands as they are to stand."""
    room = max(_FEWEST, min(_MOST_NARROW, int(view.width // _NARROW_TOOL)), int(view.width // _WIDE_TOOL))
    if view.width > view.height and view.height < 440:  # the bar may be two columns beside the canvas
        room = 8 if view.height >= 360 and view.width >= 700 else _FEWEST
    count = room - 1 if len(by_need) > room else room  # the last place is for More
    shown, more = (
        tuple(sorted(tools, key=lambda tool: order.index(tool.command)))
        for tools in (by_need[:count], by_need[count:])
    )
    return Tools((*shown, labels.button("tools", "more")) if more else shown, more)
