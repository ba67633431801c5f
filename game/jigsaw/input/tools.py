"""The commands that act on the jigsaw in play, and their keys."""

from enum import Enum

from game.events import Key


class Tool(Enum):
    HINT = "hint"
    TURN = "turn"
    PEEK = "peek"
    TIDY = "tidy"
    SPREAD = "spread"
    EDGES = "edges"
    PAGE_BACK = "page-back"
    PAGE_ON = "page-on"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    FIT = "fit"
    SELECT = "sweep"
    FILTER = "filter"
    UNFILTER = "unfilter"


TOOLS = {tool.value: tool for tool in Tool}

SHORTCUTS = {
    Key("v"): Tool.PEEK,
    Key("t"): Tool.TIDY,
    Key("l"): Tool.SPREAD,
    Key("e"): Tool.EDGES,
    Key("PageUp"): Tool.PAGE_BACK,
    Key("PageDown"): Tool.PAGE_ON,
    Key("+"): Tool.ZOOM_IN,
    Key("="): Tool.ZOOM_IN,
    Key("-"): Tool.ZOOM_OUT,
    Key("0"): Tool.FIT,
    Key("s"): Tool.SELECT,
    Key("f"): Tool.FILTER,
}
