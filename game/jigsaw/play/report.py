"""The pieces as the element's `state` lists them."""

from typing import Any

from game.jigsaw.play.arrangement import Pose
from game.jigsaw.play.workspace import Workspace


class Report:
    """While a piece is dragged, only its own entry is made anew."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._made_for: list[int] | None = None
        self._resting: list[dict[str, Any]] = []

    def board(self) -> dict[str, float]:
        layout = self._workspace.layout
        x, y, _, _ = layout.board
        return {"x": x, "y": y, "cell": layout.cell, "cols": layout.cols, "rows": layout.rows}

    def pieces(self) -> list[dict[str, Any]]:
        workspace = self._workspace
        if workspace.shown is not self._made_for:
            self._made_for, shown = workspace.shown, set(workspace.shown)
            self._resting = [
                self._entry(piece, workspace.arrangement.poses[piece], piece in shown)
                for piece in range(len(workspace.jigsaw.pieces))
            ]
        if workspace.lift is None:
            return self._resting
        pieces, lifted = self._resting.copy(), workspace.lift.piece
        pieces[lifted] = self._entry(lifted, workspace.pose(lifted), True)
        return pieces

    def _entry(self, piece: int, pose: Pose, shown: bool) -> dict[str, Any]:
        jigsaw = self._workspace.jigsaw
        (row, col), fit = jigsaw.row_col(piece), jigsaw.pieces[piece].fit
        return {
            "row": row,
            "col": col,
            "x": round(pose.centre.real, 2),
            "y": round(pose.centre.imag, 2),
            "size": pose.size,
            "rotation": 90 * int(pose.turns),
            "locked": fit == "locked",
            "wrong": fit == "wrong",
            "visible": shown or fit == "locked",
        }
