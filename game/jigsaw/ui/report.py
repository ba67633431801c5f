"""The pieces as the element's `state` lists them, and where a touch takes hold."""

from typing import Any

from game.events import View
from game.jigsaw.cut import TAB
from game.jigsaw.table import hit_testing
from game.jigsaw.table.workspace import Workspace
from game.jigsaw.ui.planes import Item, Plane, project
from game.paint.box import Box, around


class Report:
    """Only the entries of pieces that have changed are made anew. See `game.jigsaw.ui.planes`."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._items: list[Item] = [{}] * len(workspace.jigsaw.pieces)
        self._projected = self._items
        self._on: dict[str, set[int]] = {"table": set(), "tray": set(), "hand": set()}
        self._planes: dict[str, Plane] = {}
        self._grabs: list[Box] = []
        self._grabs_for: object = None

    def state(self, in_page: bool) -> dict[str, Any]:
        workspace = self._workspace
        (x, y, _, _), jigsaw = workspace.viewport.board, workspace.jigsaw
        cell = jigsaw.shape * workspace.viewport.camera.cell
        board = {
            "x": x,
            "y": y,
            "cell": cell.real,
            "cellHeight": cell.imag,
            "cols": jigsaw.cols,
            "rows": jigsaw.rows,
        }
        state = {"board": board, "selected": workspace.selected}
        changed = self._renew()
        before, self._planes = self._planes, self._lay_planes()
        if in_page:
            return state | {"pieces": self._items, "planes": self._planes}
        changed.update(*(self._on[name] for name, plane in self._planes.items() if plane != before.get(name)))
        if changed:
            self._projected = self._projected.copy()
            for piece in changed:
                self._projected[piece] = project(self._items[piece], self._planes)
        return state | {"pieces": self._projected}

    def grabs(self, view: View) -> list[Box]:
        workspace = self._workspace
        layout, lids = workspace.layout, [workspace.layout.lid] if workspace.layout.lid else []
        if not workspace.is_fixed and (view.fullscreen or view.fills_page or workspace.is_selecting):
            return [layout.canvas]
        if workspace.tray.way and layout.has_tray:
            lids.append(around((layout.tray.box.inset(-4).corner, layout.canvas.far_corner)))
        if view.in_page and not workspace.is_fixed:  # the page finds the pieces by their `reach`
            return lids
        made_for = workspace.jigsaw, workspace.viewport.camera, workspace.filter, workspace.cut
        if workspace.lift is None and made_for != self._grabs_for:
            self._grabs_for = made_for
            self._grabs = [box for piece in workspace.shown for box in hit_testing.grips(workspace, piece)]
        return self._grabs + lids

    def _renew(self) -> set[int]:
        changed = set(self._workspace.take_changed("report"))
        if changed:
            self._items = self._items.copy()
            for pieces in self._on.values():
                pieces -= changed
            for piece in changed:
                self._items[piece] = item = self._item(piece)
                self._on[item["plane"]].add(piece)
        return changed

    def _lay_planes(self) -> dict[str, Plane]:
        workspace = self._workspace
        camera, tray, lift = workspace.viewport.camera, workspace.tray, workspace.lift
        hand = workspace.pose(lift.piece).centre if lift else 0j
        return {
            "table": Plane(camera.origin.real, camera.origin.imag, camera.cell, camera.window),
            "tray": Plane(tray.offset.real, tray.offset.imag, 1, tray.box),
            "hand": Plane(hand.real, hand.imag, camera.cell, workspace.layout.canvas.inset(-camera.cell)),
        }

    def _item(self, piece: int) -> Item:
        workspace = self._workspace
        jigsaw, rest = workspace.jigsaw, workspace.rest(piece)
        (row, col), (_, turns, fit) = divmod(piece, jigsaw.cols), jigsaw.pieces[piece]
        if piece in workspace.carried:
            plane, point = "hand", workspace.carried[piece]
        else:
            plane = "table" if rest and rest.is_on_table else "tray"
            point = rest.point if rest else workspace.tray.box.corner
        size = workspace.tray.size if plane == "tray" else 1
        return {
            "row": row,
            "col": col,
            "x": point.real,
            "y": point.imag,
            "size": size * jigsaw.shape.real,
            "rotation": 90 * turns,
            "locked": fit == "locked",
            "wrong": fit == "wrong",
            "visible": rest is not None,
            "group": jigsaw.group(piece)[0],
            "plane": plane,
            "reach": 0 if fit == "locked" or workspace.is_fixed else size * (0.5 + TAB),
        }
