"""The tools: which are offered, and what those that sort and show the pieces do."""

from game.jigsaw import rules
from game.jigsaw.play.commands import Tool
from game.jigsaw.play.narration import Narrator
from game.jigsaw.play.standing import Standing
from game.jigsaw.play.workspace import Workspace
from game.panel import MAX_TOOLS, Button, Labels

_WIDE_TOOL = 106  # px for a tool with its label beside it
_ORDER = (
    "hint", "turn", "undo", "redo", "peek", "tidy", "edges", "zoom-out", "zoom-in", "page-back", "page-on",
    "pause",
)  # fmt: skip


def offer_tools(
    labels: Labels, standing: Standing, workspace: Workspace
) -> tuple[tuple[Button, ...], tuple[Button, ...]]:
    """Those that fit the toolbar, and the less needed ones, which go in the menu."""
    plan, view, layout, playing = standing.plan, standing.view, workspace.layout, standing.phase == "playing"
    button, (undo, redo) = labels.button, standing.history_buttons
    tools = [button("hint", enabled=standing.can_hint, note=str(standing.hints_left))]
    if plan.turning:
        tools.append(button("turn", enabled=playing and workspace.selected is not None))
    if layout.paged:
        more = playing and len(workspace.pages) > 1
        tools += [button("page-back", "back", enabled=more), button("page-on", "next", enabled=more)]
    if len(workspace.zooms) > 1:
        tools.append(button("zoom-in", enabled=playing and layout.zoom < workspace.zooms[-1]))
        tools.append(button("zoom-out", enabled=playing and layout.zoom > 1))
    pause, tidy = button("pause", enabled=playing), button("tidy", enabled=playing)
    tools += [undo, button("peek", enabled=playing, pressed=workspace.peeking)]
    tools += [tidy, redo, pause] if standing.seconds_left is None else [pause, redo, tidy]
    if min(plan.cols, plan.rows) > 2:
        tools.append(button("edges", enabled=playing, pressed=workspace.edges_only))
    room = max(MAX_TOOLS, int(view.width // _WIDE_TOOL)) if view.height >= 400 else MAX_TOOLS
    return tuple(sorted(tools[:room], key=lambda tool: _ORDER.index(tool.command))), tuple(tools[room:])


def use_tool(tool: Tool, workspace: Workspace, narrator: Narrator) -> rules.Move | None:
    """Gives the move to make, if the tool makes one."""
    match tool:
        case Tool.PEEK:
            workspace.peeking = not workspace.peeking
        case Tool.TIDY:
            return _tidy(workspace)
        case Tool.EDGES:
            workspace.show_edges_only(not workspace.edges_only)
            if workspace.edges_only and workspace.layout.paged:
                return _tidy(workspace)  # or the edges would be spread thinly over all pages
        case Tool.PAGE_BACK | Tool.PAGE_ON:
            workspace.lift = None
            workspace.turn_page(1 if tool is Tool.PAGE_ON else -1)
            narrator.paged()
        case Tool.ZOOM_IN | Tool.ZOOM_OUT:
            workspace.zoom(1 if tool is Tool.ZOOM_IN else -1)
    return None


def _tidy(workspace: Workspace) -> rules.Move | None:
    if move := rules.tidy(workspace.jigsaw, edges_first=workspace.edges_only):
        workspace.lift, workspace.page = None, 0
    return move
