"""The commands of Beam and of its editor, read from what a button or a page sends."""

from enum import Enum
from typing import NamedTuple

from game.beam.generator import DIFFICULTIES
from game.beam.play.brushes import BRUSHES


class Action(Enum):
    HINT = "hint"
    LEVELS = "levels"
    DIFFICULTIES = "endless"
    SHARE = "share"
    EDIT = "edit"


class OpenLevel(NamedTuple):
    number: int


class StartEndless(NamedTuple):
    difficulty: str


class EditorAction(Enum):
    BRUSHES = "brushes"
    UNDO = "undo"
    REDO = "redo"
    NEW = "edit.new"
    CLEAR = "clear"
    COPY_PUZZLE = "edit.copy"
    SIZE = "size"
    SHARE = "share"
    PLAY = "play"
    LEAVE = "edit.leave"


class ChooseBrush(NamedTuple):
    brush: str


class Resize(NamedTuple):
    more_cols: int
    more_rows: int


class LeaveFor(NamedTuple):
    """A command for the game, which chooses a puzzle."""

    name: str
    argument: str


_ACTIONS = {action.value: action for action in Action}
_EDITOR_ACTIONS = {action.value: action for action in EditorAction}


def read_command(name: str, argument: str, level_count: int) -> Action | OpenLevel | StartEndless | None:
    if name == "level" and argument in map(str, range(1, level_count + 1)):
        return OpenLevel(int(argument))
    if name == "endless" and argument in DIFFICULTIES:
        return StartEndless(argument)
    return _ACTIONS.get(name)


def read_editor_command(name: str, argument: str) -> EditorAction | ChooseBrush | Resize | LeaveFor | None:
    if name == "brush" and argument in BRUSHES:
        return ChooseBrush(argument)
    if name in ("cols", "rows"):
        change = 1 if argument == "more" else -1
        return Resize(change, 0) if name == "cols" else Resize(0, change)
    if name in ("level", "daily", "calendar", "endless"):
        return LeaveFor(name, argument)
    return _EDITOR_ACTIONS.get(name)
