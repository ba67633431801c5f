"""The commands that sort, turn and show the pieces, and their keys."""

from enum import Enum

from game.events import Key
from game.jigsaw.input import move_builder
from game.jigsaw.input.hand import Hand
from game.jigsaw.rules import Move
from game.jigsaw.table.workspace import Filter, Workspace
from game.jigsaw.ui.narration import Narrator

_ZOOM_STEP = 1.5


class Tool(Enum):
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
    UNFILTER = "unfilter"


TOOLS = {tool.value: tool for tool in Tool}

SHORTCUTS = {
    Key("v"): "peek",
    Key("t"): "tidy",
    Key("l"): "spread",
    Key("e"): "edges",
    Key("PageUp"): "page-back",
    Key("PageDown"): "page-on",
    Key("+"): "zoom-in",
    Key("="): "zoom-in",
    Key("-"): "zoom-out",
    Key("0"): "fit",
    Key("s"): "sweep",
    Key("f"): "filter",
}


def applies(tool: Tool, workspace: Workspace, hand: Hand) -> bool:
    match tool:
        case Tool.TURN:
            return hand.may_turn and workspace.selected is not None
        case Tool.PAGE_BACK | Tool.PAGE_ON:
            return bool(workspace.tray.way)
        case Tool.SPREAD:
            return not (workspace.is_fixed or workspace.is_tray_empty)
        case Tool.ZOOM_IN | Tool.ZOOM_OUT | Tool.FIT | Tool.SELECT:
            return not workspace.is_fixed
    return True


def use(tool: Tool, workspace: Workspace, hand: Hand, narrator: Narrator) -> Move | None:
    viewport = workspace.viewport
    match tool:
        case Tool.TURN:
            return hand.turn()
        case Tool.PEEK:
            workspace.set_peeking(not workspace.is_peeking)
        case Tool.TIDY:
            workspace.let_go()
            return move_builder.tidy(workspace)
        case Tool.SPREAD:
            return move_builder.spread(workspace)
        case Tool.EDGES | Tool.UNFILTER:
            toggled = workspace.filter._replace(edges=not workspace.filter.edges)
            workspace.sift(toggled if tool is Tool.EDGES else Filter())
            narrator.filtered()
        case Tool.PAGE_BACK | Tool.PAGE_ON:
            workspace.turn_page(1 if tool is Tool.PAGE_ON else -1)
            narrator.scrolled()
        case Tool.ZOOM_IN | Tool.ZOOM_OUT:
            lift = workspace.lift
            about = viewport.camera.point(lift.place) if lift and lift.place is not None else None
            viewport.zoom(_ZOOM_STEP if tool is Tool.ZOOM_IN else 1 / _ZOOM_STEP, about)
        case Tool.FIT:
            workspace.fit_view()
        case Tool.SELECT:
            workspace.let_go()
            workspace.set_selecting(not workspace.is_selecting)
            if workspace.is_selecting and not workspace.has_several and not narrator.is_by_keys:
                workspace.select(None)
    return None
