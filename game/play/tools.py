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
    """`order` has their commands, and `tools` for More, as they are to stand.

    A tool that can do nothing is hidden, unless it has a badge. So put such tools at the ends.
    """
    room = max(_FEWEST, min(_MOST_NARROW, int(view.width // _NARROW_TOOL)), int(view.width // _WIDE_TOOL))
    if view.width > view.height and view.height < 440:  # the bar may be two columns beside the canvas
        room = 7 if view.height >= 380 and view.width >= 700 else 5
    count = room - 1 if len(by_need) > room else room  # the last place is for More
    more = [tool for tool in by_need[count:] if tool.enabled]
    shown = [tool if tool.note else tool.if_useful() for tool in by_need[:count]]
    if by_need[count:]:
        shown.append(labels.button("tools", "more", enabled=bool(more)).if_useful())
    for tools in (shown, more):
        tools.sort(key=lambda tool: order.index(tool.command))
    return Tools(tuple(shown), tuple(more))
