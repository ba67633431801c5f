"""Jigsaw's own commands, read from what a button, a key or a page sends."""

from enum import Enum
from typing import NamedTuple

from game.events import Key
from game.jigsaw import levels


class Tool(Enum):
    """These act on the jigsaw in play."""

    HINT = "hint"
    TURN = "turn"
    PEEK = "peek"
    TIDY = "tidy"
    EDGES = "edges"
    PAGE_BACK = "page-back"
    PAGE_ON = "page-on"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"


class Action(Enum):
    LEVELS = "levels"
    FREE_PLAY = "free"
    TURNING = "turning"
    ANOTHER = "another"
    RELOAD = "reload"
    SQUARE = "square"


class OpenLevel(NamedTuple):
    number: int


class StartFree(NamedTuple):
    side: int


Choice = Action | OpenLevel | StartFree

SHORTCUTS = {
    Key("v"): Tool.PEEK,
    Key("t"): Tool.TIDY,
    Key("e"): Tool.EDGES,
    Key("PageUp"): Tool.PAGE_BACK,
    Key("PageDown"): Tool.PAGE_ON,
    Key("+"): Tool.ZOOM_IN,
    Key("="): Tool.ZOOM_IN,
    Key("-"): Tool.ZOOM_OUT,
}

_BY_NAME: dict[str, Tool | Action] = {tool.value: tool for tool in Tool}
_BY_NAME |= {action.value: action for action in Action}


def read_command(name: str, argument: str) -> Tool | Choice | None:
    match name, int(argument) if argument.isdecimal() and len(argument) < 3 else None:
        case "level", int(number) if 1 <= number <= len(levels.campaign()):
            return OpenLevel(number)
        case "free", int(side) if side in levels.SIDES:
            return StartFree(side)
    return _BY_NAME.get(name)
