"""Which tools are offered. A small puzzle has about three in its bar, and a few more in the menu."""

from collections.abc import Iterator

from game.jigsaw.levels import grid_for
from game.jigsaw.table.layout import SMALL_PUZZLE
from game.jigsaw.table.workspace import Filter, Workspace
from game.jigsaw.ui.status import Status
from game.panel import Button, Labels
from game.play.tools import Tools, split_toolbar

_PHOTO_SIDES = (4, 6, 10, 16)
_ORDER = (
    "fit", "undo", "hint", "peek", "pause", "spread", "filter", "sweep", "edges", "zoom-out", "zoom-in",
    "page-back", "page-on", "tools", "tidy", "turn", "redo",
)  # fmt: skip


def offer_tools(labels: Labels, status: Status, workspace: Workspace) -> Tools:
    puzzle = status.play.puzzle
    if status.context.options.is_photo and puzzle.size and not (status.play.is_touched or status.play.rival):
        return Tools((*_counts(labels, status), Button("gallery", labels.text("tools"), "more")), ())
    tools = _all_tools(labels, status, workspace)
    names = ["hint", "turn", "undo"] if puzzle.turning else ["hint", "undo"]
    if len(workspace.jigsaw.pieces) <= SMALL_PUZZLE:
        names += ["peek" if status.play.seconds_left is None else "pause"]
        names += ["redo"] if workspace.is_fixed else ["fit"] if puzzle.turning else ["fit", "redo"]
    elif not workspace.layout.has_tray:
        names += ["peek", "fit", "tidy", "sweep", "zoom-in", "zoom-out", "redo", "pause"]
    else:
        names += ["peek", "fit", "spread", "filter", "sweep", "zoom-in", "zoom-out", "tidy", "redo", "pause"]
        names += ["page-back", "page-on"] if workspace.tray.way else []
    return split_toolbar(labels, status.context.view, [tools[name] for name in names], _ORDER)


def in_menu(labels: Labels, status: Status, workspace: Workspace) -> tuple[Button, ...]:
    """The tools of a small puzzle that are seldom needed."""
    if len(workspace.jigsaw.pieces) > SMALL_PUZZLE:
        return ()
    tools = _all_tools(labels, status, workspace)
    in_bar = {tool.command for tool in offer_tools(labels, status, workspace).shown}
    others = (tools[name] for name in ("peek", "redo", "tidy", "edges") if name not in in_bar)
    return tuple(tool for tool in others if tool.enabled)


def _all_tools(labels: Labels, status: Status, workspace: Workspace) -> dict[str, Button]:
    jigsaw, viewport, hints, playing = (
        workspace.jigsaw,
        workspace.viewport,
        status.hints,
        status.phase == "playing",
    )
    camera, has_pieces = viewport.camera, not workspace.is_tray_empty

    def tool(name: str, enabled: bool = True, pressed: bool | None = None, icon: str = "") -> Button:
        return labels.button(name, icon, enabled=playing and enabled, pressed=pressed)

    tools = (
        *status.history_buttons,
        tool("hint", hints.is_ready)._replace(note=str(hints.left) if hints.left and playing else ""),
        tool("turn", workspace.selected is not None),
        tool("peek", pressed=workspace.is_peeking),
        tool("pause"),
        tool("tidy", workspace.has_singles),
        tool("edges", has_pieces and min(jigsaw.cols, jigsaw.rows) > 3, workspace.filter.edges),
        tool("fit", not (viewport.is_fitted and camera == viewport.home)),
        tool("spread", has_pieces),
        tool("select", pressed=workspace.is_selecting)._replace(command="sweep"),  # as pages send it
        tool("filter", has_pieces, workspace.filter != Filter()),
        tool("zoom-in", camera.cell < camera.cells[1] - 1),
        tool("zoom-out", camera.cell > camera.cells[0] + 1 / camera.ratio),
        tool("page-back", icon="back"),
        tool("page-on", icon="next"),
    )
    return {each.command: each for each in tools}


def _counts(labels: Labels, status: Status) -> Iterator[Button]:
    """Until the first press on a piece, a post's photo offers these in place of the tools."""
    puzzle = status.play.puzzle
    for side in _PHOTO_SIDES:
        cols, rows = grid_for(side, status.picture.aspect)
        label, is_dealt = labels.text("count", count=cols * rows), side == max(puzzle.cols, puzzle.rows)
        yield Button(f"free:{side}", label, "jigsaw", status.phase == "playing", pressed=is_dealt)
