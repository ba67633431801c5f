"""Which tools are offered."""

from collections.abc import Iterator

from game.jigsaw.levels import grid_for
from game.jigsaw.table.workspace import Filter, Workspace
from game.jigsaw.ui.status import Status
from game.panel import Button, Labels
from game.play.tools import Tools, split_toolbar

_PHOTO_SIDES = (4, 6, 10, 16)
_ORDER = (
    "hint", "turn", "undo", "redo", "peek", "spread", "filter", "sweep", "tidy", "edges", "zoom-out",
    "zoom-in", "fit", "page-back", "page-on", "pause",
)  # fmt: skip


def offer_tools(labels: Labels, status: Status, workspace: Workspace) -> Tools:
    puzzle, playing = status.play.puzzle, status.phase == "playing"
    if status.context.options.is_photo and puzzle.size and not (status.play.is_touched or status.play.rival):
        return Tools((*_counts(labels, status), Button("gallery", labels.text("tools"), "more")), ())
    camera, (undo, redo) = workspace.viewport.camera, status.history_buttons

    def tool(name: str, icon: str = "", enabled: bool = True, pressed: bool | None = None) -> Button:
        return labels.button(name, icon, enabled=playing and enabled, pressed=pressed)

    tools = [labels.button("hint", enabled=playing and status.hints.is_ready, note=str(status.hints.left))]
    tools += [tool("turn", enabled=workspace.selected is not None)] if puzzle.turning else []
    tools += [undo, tool("peek", pressed=workspace.is_peeking)]
    pause, tidy = tool("pause"), tool("tidy")
    if workspace.is_fixed:
        tools += [tidy, redo, pause] if status.play.seconds_left is None else [pause, redo, tidy]
        tools += [tool("edges", pressed=workspace.filter.edges)] if min(puzzle.cols, puzzle.rows) > 2 else []
        return split_toolbar(labels, status.context.view, tools, _ORDER)
    has_pieces, fit = not workspace.is_tray_empty, tool("fit")
    spread = tool("spread", enabled=has_pieces)
    select = tool("select", pressed=workspace.is_selecting)._replace(command="sweep")  # as pages send it
    sift = tool("filter", enabled=has_pieces, pressed=workspace.filter != Filter())
    zooms = (
        tool("zoom-in", enabled=camera.cell < camera.cells[1] - 1),
        tool("zoom-out", enabled=camera.cell > camera.cells[0] + 1 / camera.ratio),
    )
    if not workspace.layout.has_tray:
        tools += [fit, tidy, select, *zooms, redo, pause]
    elif workspace.tray.way:
        pages = tool("page-back", "back"), tool("page-on", "next")
        tools += [fit, spread, sift, select, *zooms, tidy, redo, pause, *pages]
    else:
        tools += [fit, tidy, spread, redo, pause, sift, select, *zooms]
    return split_toolbar(labels, status.context.view, tools, _ORDER)


def _counts(labels: Labels, status: Status) -> Iterator[Button]:
    """Until the first press on a piece, a post's photo offers these in place of the tools."""
    puzzle = status.play.puzzle
    for side in _PHOTO_SIDES:
        cols, rows = grid_for(side, status.picture.aspect)
        label, is_dealt = labels.text("count", count=cols * rows), side == max(puzzle.cols, puzzle.rows)
        yield Button(f"free:{side}", label, "jigsaw", status.phase == "playing", pressed=is_dealt)
