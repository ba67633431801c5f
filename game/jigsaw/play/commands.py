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
    FIT = "fit"
    SWEEP = "sweep"
    FILTER = "filter"
    UNFILTER = "unfilter"


class Action(Enum):
    LEVELS = "levels"
    FREE_PLAY = "free"
    TURNING = "turning"
    ANOTHER = "another"
    RELOAD = "reload"
    SQUARE = "square"
    GUIDE = "guide"
    FORGET_PHOTOS = "forget-photos"


class OpenLevel(NamedTuple):
    number: int


class StartFree(NamedTuple):
    side: int


class OpenGallery(NamedTuple):
    page: int


class PickPicture(NamedTuple):
    number: int


class PickColour(NamedTuple):
    name: str


Choice = Action | OpenLevel | StartFree | OpenGallery | PickPicture | PickColour

SHORTCUTS = {
    Key("v"): Tool.PEEK,
    Key("t"): Tool.TIDY,
    Key("e"): Tool.EDGES,
    Key("PageUp"): Tool.PAGE_BACK,
    Key("PageDown"): Tool.PAGE_ON,
    Key("+"): Tool.ZOOM_IN,
    Key("="): Tool.ZOOM_IN,
    Key("-"): Tool.ZOOM_OUT,
    Key("0"): Tool.FIT,
    Key("s"): Tool.SWEEP,
    Key("f"): Tool.FILTER,
}

_BY_NAME: dict[str, Tool | Action] = {tool.value: tool for tool in Tool}
_BY_NAME |= {action.value: action for action in Action}


def read_command(name: str, argument: str) -> Tool | Choice | None:
    match name, int(argument) if argument.isdecimal() and len(argument) < 8 else None:
        case "level", int(number) if 1 <= number <= len(levels.campaign()):
            return OpenLevel(number)
        case "free", int(side) if side in levels.SIDES:
            return StartFree(side)
        case "gallery", page:
            return OpenGallery(page or 0)
        case "picture", int(number):
            return PickPicture(number)
        case "colour", _:
            return PickColour(argument)
    return _BY_NAME.get(name)
