"""The commands that every play takes, and their keys."""

from enum import Enum

from game.events import Key


class PlayCommand(Enum):
    RESTART = "restart"
    NEXT = "next"
    TAKE_BACK = "take-back"
    HOME = "home"
    PAUSE = "pause"
    RESUME = "resume"
    UNDO = "undo"
    REDO = "redo"


PLAY_COMMANDS = {command.value: command for command in PlayCommand}

SHORTCUTS = {
    Key("h"): "hint",
    Key("u"): "undo",
    Key("z", control=True): "undo",
    Key("y", control=True): "redo",
    Key("z", shift=True, control=True): "redo",
}
