"""The commands of Beam and of its editor, read from what a button or a page sends."""

from enum import Enum
from typing import NamedTuple

from game.attributes import whole_number
from game.beam.play.brushes import BRUSHES, STOCKED
from game.beam.play.puzzles import ENDLESS


class Action(Enum):
    HINT = "hint"
    TAKE = "take"
    DIFFICULTIES = "endless"
    SHARE = "share"
    EDIT = "edit"


class OpenLevel(NamedTuple):
    number: int


class OpenMap(NamedTuple):
    page: int | None


class ChoosePiece(NamedTuple):
    kind: str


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


class Restock(NamedTuple):
    kind: str
    more: bool


class LeaveFor(NamedTuple):
    """A command for the game, which chooses a puzzle."""

    name: str
    argument: str


Command = Action | OpenLevel | OpenMap | ChoosePiece | StartEndless
EditorCommand = EditorAction | ChooseBrush | Resize | Restock | LeaveFor

_ACTIONS = {action.value: action for action in Action}
_EDITOR_ACTIONS = {action.value: action for action in EditorAction}


def read_command(name: str, argument: str, level_count: int) -> Command | None:
    if name == "level" and 0 < (number := whole_number(argument) or 0) <= level_count:
        return OpenLevel(number)
    if name == "levels":
        return OpenMap(whole_number(argument))
    if name == "piece" and argument in STOCKED:
        return ChoosePiece(argument)
    if name == "endless" and argument in ENDLESS:
        return StartEndless(argument)
    return _ACTIONS.get(name)


def read_editor_command(name: str, argument: str) -> EditorCommand | None:
    if name.startswith("stock.") and (kind := name.removeprefix("stock.")) in STOCKED:
        return Restock(kind, argument != "fewer")
    if name == "brush" and argument in BRUSHES:
        return ChooseBrush(argument)
    if name in ("cols", "rows"):
        change = 1 if argument == "more" else -1
        return Resize(change, 0) if name == "cols" else Resize(0, change)
    if name in ("level", "daily", "calendar", "endless"):
        return LeaveFor(name, argument)
    return _EDITOR_ACTIONS.get(name)
