"""The pieces as the element's `state` lists them."""

from typing import Any

from game.jigsaw.arrangement import Pose
from game.jigsaw.desk import Desk


class Report:
    """While a piece is dragged, only its own entry is made anew."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._made_for: list[int] | None = None
        self._resting: list[dict[str, Any]] = []

    def board(self) -> dict[str, float]:
        layout = self._desk.layout
        x, y, _, _ = layout.board
        return {"x": x, "y": y, "cell": layout.cell, "cols": layout.cols, "rows": layout.rows}

    def pieces(self) -> list[dict[str, Any]]:
        desk = self._desk
        if desk.shown is not self._made_for:
            self._made_for, shown = desk.shown, set(desk.shown)
            self._resting = [
                self._entry(piece, desk.arrangement.poses[piece], piece in shown)
                for piece in range(len(desk.jigsaw.pieces))
            ]
        if desk.lift is None:
            return self._resting
        pieces, lifted = self._resting.copy(), desk.lift.piece
        pieces[lifted] = self._entry(lifted, desk.pose(lifted), True)
        return pieces

    def _entry(self, piece: int, pose: Pose, shown: bool) -> dict[str, Any]:
        jigsaw = self._desk.jigsaw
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
